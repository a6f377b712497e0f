//! From what the player means to the edits that do it.

use super::history::Recent;
use super::{Author, BoardState, CellState, Change, Colour, Edit, Game, Move, NoteLayer, Origin};
use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet};

/// How many edits to look through for notes to give back: a long game's worth, yet no drag on a key press.
const LOOK_BACK: usize = 1000;

/// Which small notes the board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SmallNotes {
    Written,
    /// Every cell's candidates. The written notes wait beneath them.
    Automatic,
}

/// A move in the making. It keeps only the edits that change something.
pub(crate) struct MoveBuilder<'a> {
    game: &'a Game,
    shown: SmallNotes,
    board: BoardState,
    edits: Vec<Edit>,
}

impl Game {
    /// The move that these gestures make.
    pub(crate) fn build_move(&self, shown: SmallNotes, make: impl FnOnce(&mut MoveBuilder)) -> Move {
        let mut builder = MoveBuilder { game: self, shown, board: self.board.clone(), edits: Vec::new() };
        make(&mut builder);
        Move::Edits(builder.edits)
    }
}

impl MoveBuilder<'_> {
    pub(crate) fn change(&mut self, cell: Cell, change: Change) {
        let touched = |board: &BoardState| match change {
            Change::Link(digit, to, _) => (*board.cell(cell), board.link_between(Candidate::new(cell, digit), to)),
            _ => (*board.cell(cell), None),
        };
        let (edit, before) = (Edit { cell, change }, touched(&self.board));
        self.board.edit(edit);
        if touched(&self.board) != before {
            self.edits.push(edit);
        }
    }

    /// The board as the move has left it so far.
    pub(super) fn board(&self) -> &BoardState {
        &self.board
    }

    /// Enters the player's digit, and clears the notes that it rules out.
    pub(crate) fn enter(&mut self, Candidate { cell, digit }: Candidate) {
        let state = *self.board.cell(cell);
        if state.is_given() || state.digit() == Some(digit) {
            return;
        }
        self.replace(cell, Change::Enter(digit, Author::Player));
        for peer in self.board.rules().peers(cell) {
            self.unnote(Candidate::new(peer, digit));
        }
    }

    /// Rules a candidate out. Its cell lists the others from then on.
    pub(crate) fn strike(&mut self, candidate: Candidate) {
        self.change(candidate.cell, Change::Add(NoteLayer::Struck, DigitSet::of(candidate.digit)));
        self.unnote(candidate);
    }

    pub(crate) fn unstrike(&mut self, Candidate { cell, digit }: Candidate) {
        // Without this, a cell that was listed only for its one strike would go blank.
        if self.shown == SmallNotes::Written {
            self.change(cell, Change::Complete(true));
        }
        self.change(cell, Change::Remove(NoteLayer::Struck, DigitSet::of(digit)));
    }

    pub(crate) fn erase_digits(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.replace(cell, Change::Erase));
    }

    /// Erases the uppermost thing that any of the cells shows: digits, then notes, then colours and links.
    pub(crate) fn erase(&mut self, cells: CellSet) {
        self.erase_digits(cells);
        if self.edits.is_empty() {
            cells.iter().for_each(|cell| self.erase_notes(cell));
        }
        if self.edits.is_empty() {
            self.paint(cells, None);
            self.erase_drawing(cells);
        }
    }

    fn erase_notes(&mut self, cell: Cell) {
        for layer in NoteLayer::ALL {
            if layer != NoteLayer::Notes || self.shown == SmallNotes::Written {
                self.change(cell, Change::Remove(layer, self.board.cell(cell).marks(layer)));
            }
        }
        if self.shown == SmallNotes::Written {
            self.change(cell, Change::Complete(false));
        }
    }

    /// Writes a small note in the empty cells, or takes it out if all of them have it.
    ///
    /// A cell that lists its candidates takes no digit that the board rules out.
    pub(crate) fn toggle_note(&mut self, cells: CellSet, digit: Digit) {
        let (grid, candidates) = (self.board.grid(), self.board.candidates());
        let possible = self.board.rules().candidates(&grid);
        let erased = self.erased_from_complete_notes();
        let takes_it =
            |&cell: &Cell| !(self.lists_candidates(cell) || erased.contains(cell)) || possible[cell].contains(digit);
        let cells: CellSet = (cells - grid.filled()).iter().filter(takes_it).collect();
        let shows_it = |cell: Cell| match self.lists_candidates(cell) {
            true => candidates[cell].contains(digit),
            false => self.board.cell(cell).marks(NoteLayer::Notes).contains(digit),
        };
        let lacking: CellSet = cells.iter().filter(|&cell| !shows_it(cell)).collect();
        if !lacking.is_empty() {
            for cell in lacking & erased {
                self.change(cell, Change::Complete(true));
                self.change(cell, Change::Add(NoteLayer::Struck, possible[cell]));
            }
            return lacking.iter().for_each(|cell| self.write_note(Candidate::new(cell, digit)));
        }
        // Whoever has written out every candidate by hand means as much by taking one out as anyone does.
        let is_deduction = cells.iter().any(|cell| candidates[cell].contains(digit));
        if is_deduction && self.shown == SmallNotes::Written && self.board.is_fully_noted() {
            self.complete(self.board.empty_cells());
        }
        for cell in cells {
            if self.lists_candidates(cell) {
                self.change(cell, Change::Add(NoteLayer::Struck, DigitSet::of(digit)));
            } else {
                self.change(cell, Change::Remove(NoteLayer::Notes, DigitSet::of(digit)));
                self.undraw_if_unnoted(Candidate::new(cell, digit));
            }
        }
    }

    /// The blank cells of a board whose notes are otherwise complete. What is written in them is complete too, or a
    /// true digit that is left out would go unnoticed.
    fn erased_from_complete_notes(&self) -> CellSet {
        let empty = self.board.empty_cells();
        let blank = empty - self.board.cells_where(CellState::lists_candidates);
        let has_sparse_notes = blank.iter().any(|cell| !self.board.cell(cell).marks(NoteLayer::Notes).is_empty());
        let is_complete = self.shown == SmallNotes::Written && 2 * blank.len() < empty.len() && !has_sparse_notes;
        if is_complete { blank } else { CellSet::EMPTY }
    }

    fn write_note(&mut self, note: Candidate) {
        match self.lists_candidates(note.cell) {
            true => self.unstrike(note),
            false => self.change(note.cell, Change::Add(NoteLayer::Notes, DigitSet::of(note.digit))),
        }
    }

    /// Writes a centre note in the empty cells, or takes it out if all of them have it.
    pub(crate) fn toggle_centre(&mut self, cells: CellSet, digit: Digit) {
        let cells = cells - self.board.grid().filled();
        let all_have_it = cells.iter().all(|cell| self.board.cell(cell).marks(NoteLayer::Centre).contains(digit));
        let change = if all_have_it { Change::Remove } else { Change::Add };
        for cell in cells {
            self.change(cell, change(NoteLayer::Centre, DigitSet::of(digit)));
            self.undraw_if_unnoted(Candidate::new(cell, digit));
        }
    }

    /// Paints the cells, or takes the colour off if all of them have it.
    pub(crate) fn paint(&mut self, cells: CellSet, colour: Option<Colour>) {
        let colour = colour.filter(|_| cells.iter().any(|cell| self.board.cell(cell).colour != colour));
        cells.iter().for_each(|cell| self.change(cell, Change::Paint(colour)));
    }

    /// Makes these cells list their candidates, for the player to go on with by hand.
    pub(crate) fn complete(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.change(cell, Change::Complete(true)));
    }

    pub(super) fn lists_candidates(&self, cell: Cell) -> bool {
        self.shown == SmallNotes::Automatic || self.board.cell(cell).lists_candidates()
    }

    fn unnote(&mut self, Candidate { cell, digit }: Candidate) {
        for layer in NoteLayer::SPARSE {
            self.change(cell, Change::Remove(layer, DigitSet::of(digit)));
        }
    }

    /// Overwrites or erases a digit, and gives the neighbours back the notes that it cost them.
    fn replace(&mut self, cell: Cell, change: Change) {
        let state = *self.board.cell(cell);
        self.change(cell, change);
        let Some((old, Origin::Player)) = state.entry else { return };
        let peers = |cell| self.board.rules().peers(cell);
        let freed = self.board.grid().cells_with(old).iter().fold(peers(cell), |free, other| free - peers(other));
        for layer in NoteLayer::SPARSE {
            for peer in self.cleared_by_entry(freed, layer, old) {
                self.change(peer, Change::Add(layer, DigitSet::of(old)));
            }
        }
    }

    /// Of these cells, those whose note was last touched by entering that digit nearby, not by the player's own hand.
    fn cleared_by_entry(&self, mut cells: CellSet, layer: NoteLayer, digit: Digit) -> CellSet {
        let entering = Change::Enter(digit, Author::Player);
        let mut cleared = CellSet::EMPTY;
        for Recent { made, edit, .. } in self.game.recent_edits().take(LOOK_BACK) {
            if let Change::Add(touched, digits) | Change::Remove(touched, digits) = edit.change
                && touched == layer
                && digits.contains(digit)
                && cells.contains(edit.cell)
            {
                cells.remove(edit.cell);
                if made.edits().iter().any(|edit| edit.change == entering) {
                    cleared.insert(edit.cell);
                }
            }
        }
        cleared
    }
}
