//! What the player draws on single candidates: colours and links.
//!
//! Like notes under a digit, they stay in the board when their candidate goes, and show again when it is back. So no
//! move, whether the player's, a hint's or another tab's, has to tidy up after them.

use super::patterns::places;
use super::{BoardState, Change, Colour, Link, MoveBuilder, NoteLayer};
use crate::engine::board::{Candidate, Cell, CellSet, Digit};

/// A link, from its lower end to its higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DrawnLink {
    pub(crate) ends: [Candidate; 2],
    pub(crate) kind: Link,
}

/// The colours and links whose candidates stand.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Drawing {
    pub(crate) tints: Vec<(Candidate, Colour)>,
    pub(crate) links: Vec<DrawnLink>,
}

impl BoardState {
    pub(crate) fn drawing(&self) -> Drawing {
        // Most players never draw, and should not pay for it with every key.
        if self.links().is_empty() && Cell::all().all(|cell| self.cell(cell).tints == [None; 9]) {
            return Drawing::default();
        }
        let candidates = self.candidates();
        let stands = |link: &&DrawnLink| link.ends.iter().all(|end| candidates[end.cell].contains(end.digit));
        Drawing {
            tints: candidates.iter().filter_map(|it| Some((it, self.tint(it)?))).collect(),
            links: self.links().iter().filter(stands).copied().collect(),
        }
    }

    pub(crate) fn tint(&self, Candidate { cell, digit }: Candidate) -> Option<Colour> {
        self.cell(cell).tints[digit.index()]
    }

    pub(crate) fn link_between(&self, one: Candidate, other: Candidate) -> Option<Link> {
        self.links().iter().find(|link| link.ends == [one.min(other), one.max(other)]).map(|link| link.kind)
    }
}

impl MoveBuilder<'_> {
    /// Colours the digit wherever these cells can hold it, or takes the colour off if all of those have it.
    pub(crate) fn toggle_tint(&mut self, cells: CellSet, digit: Digit, colour: Colour) {
        let cells = cells & places(&self.board().candidates(), digit);
        let lacking = cells.iter().any(|cell| self.board().tint(Candidate::new(cell, digit)) != Some(colour));
        cells.iter().for_each(|cell| self.change(cell, Change::Tint(digit, lacking.then_some(colour))));
    }

    /// Joins two candidates, or parts them if they have this link already. Whether the link holds is the player's
    /// business: it may stand for a group or a set.
    pub(crate) fn toggle_link(&mut self, from: Candidate, to: Candidate, kind: Link) {
        let link = Some(kind).filter(|_| self.board().link_between(from, to) != Some(kind));
        self.change(from.cell, Change::Link(from.digit, to, link));
    }

    pub(crate) fn erase_tints(&mut self, cells: CellSet) {
        for cell in cells {
            Digit::all().for_each(|digit| self.change(cell, Change::Tint(digit, None)));
        }
    }

    /// Those with an end in these cells.
    pub(crate) fn erase_links(&mut self, cells: CellSet) {
        self.unlink(&|end| cells.contains(end.cell));
    }

    /// Those of the cells that show any, so that no Erase is a move that nobody can see.
    pub(super) fn erase_drawing(&mut self, cells: CellSet) {
        let Drawing { tints, links } = self.board().drawing();
        self.erase_tints(cells & tints.iter().map(|(it, _)| it.cell).collect());
        self.erase_links(cells & links.iter().flat_map(|link| link.ends).map(|end| end.cell).collect());
    }

    /// A sparse note that is taken out is still a candidate, which its colour or link would keep on the board.
    pub(super) fn undraw_if_unnoted(&mut self, note: Candidate) {
        let is_noted = |layer| self.board().cell(note.cell).marks(layer).contains(note.digit);
        if !self.lists_candidates(note.cell) && !NoteLayer::SPARSE.into_iter().any(is_noted) {
            self.change(note.cell, Change::Tint(note.digit, None));
            self.unlink(&|end| end == note);
        }
    }

    fn unlink(&mut self, is_wanted: &dyn Fn(Candidate) -> bool) {
        for DrawnLink { ends: [from, to], .. } in self.board().links().to_vec() {
            if is_wanted(from) || is_wanted(to) {
                self.change(from.cell, Change::Link(from.digit, to, None));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::game::tests::at;
    use crate::app::game::{Game, Move, SmallNotes};
    use crate::engine::board::Grid;

    fn play(game: &mut Game, make: impl FnOnce(&mut MoveBuilder)) -> bool {
        game.play(game.build_move(SmallNotes::Written, make))
    }

    fn tint(game: &mut Game, cells: &[usize], digit: u8) -> bool {
        let cells = cells.iter().map(|&cell| Cell::at(cell)).collect();
        play(game, |it| it.toggle_tint(cells, at(0, digit).digit, Colour::default()))
    }

    /// An empty board, on which the 5 in r1c1 is coloured, and linked to the 5 in r1c9.
    fn drawn_on() -> Game {
        let mut game = Game::new(&BoardState::new(&Grid::EMPTY.into()));
        tint(&mut game, &[0], 5);
        play(&mut game, |it| it.toggle_link(at(8, 5), at(0, 5), Link::Strong));
        game
    }

    fn counts(game: &Game) -> (usize, usize) {
        let drawing = game.board().drawing();
        (drawing.tints.len(), drawing.links.len())
    }

    #[test]
    fn a_colour_and_a_link_go_with_their_candidate_and_come_back_with_undo() {
        let ways: [fn(&mut MoveBuilder); 4] =
            [|it| it.strike(at(0, 5)), |it| it.enter(at(0, 5)), |it| it.enter(at(0, 6)), |it| it.enter(at(9, 5))];
        for way in ways {
            let mut game = drawn_on();
            play(&mut game, way);
            assert_eq!(counts(&game), (0, 0));
            game.go_to(2);
            assert_eq!(game.board().drawing(), drawn_on().board().drawing());
        }
    }

    #[test]
    fn erase_takes_the_digit_and_then_the_drawing_that_lay_under_it() {
        let mut game = drawn_on();
        play(&mut game, |it| it.enter(at(0, 6)));
        for left in [(1, 1), (0, 0)] {
            assert!(play(&mut game, |it| it.erase(CellSet::of(Cell::at(0)))));
            assert_eq!(counts(&game), left);
        }
    }

    #[test]
    fn erase_makes_no_move_of_a_drawing_that_does_not_show() {
        let mut game = drawn_on();
        play(&mut game, |it| it.enter(at(9, 5)));
        assert!(!play(&mut game, |it| it.erase(CellSet::of(Cell::at(0)))));
    }

    #[test]
    fn a_candidates_last_sparse_note_takes_its_drawing_along() {
        let small: fn(&mut MoveBuilder) = |it| it.toggle_note(CellSet::of(Cell::at(0)), at(0, 5).digit);
        let centre: fn(&mut MoveBuilder) = |it| it.toggle_centre(CellSet::of(Cell::at(0)), at(0, 5).digit);
        for (first, last) in [(small, centre), (centre, small)] {
            let mut game = drawn_on();
            for (toggle, left) in [(first, 1), (last, 1), (first, 1), (last, 0)] {
                play(&mut game, toggle);
                assert_eq!(counts(&game), (left, left));
            }
            game.go_to(5);
            assert_eq!(counts(&game), (1, 1));
        }
    }

    #[test]
    fn a_colour_goes_only_on_candidates_and_comes_off_once_all_have_it() {
        let mut game = drawn_on();
        play(&mut game, |it| it.strike(at(2, 5)));
        assert!(!tint(&mut game, &[2], 5));
        for coloured in [2, 0] {
            tint(&mut game, &[0, 1, 2], 5);
            assert_eq!(counts(&game).0, coloured);
        }
    }

    #[test]
    fn drawing_a_link_again_changes_its_kind_or_removes_it() {
        let mut game = drawn_on();
        for kind in [Some(Link::Weak), None] {
            play(&mut game, |it| it.toggle_link(at(0, 5), at(8, 5), Link::Weak));
            assert_eq!(game.board().link_between(at(8, 5), at(0, 5)), kind);
        }
    }

    #[test]
    fn the_drawing_turns_with_the_board() {
        let mut game = drawn_on();
        game.play(Move::Rotate);
        let links = vec![DrawnLink { ends: [at(72, 5), at(80, 5)], kind: Link::Strong }];
        assert_eq!(game.board().drawing(), Drawing { tints: vec![(at(80, 5), Colour::default())], links });
    }
}
