//! What is written on the board at one moment.

use super::{Author, Change, Colour, DrawnLink, Edit, Layer, Link, Move, Origin, Square};
use crate::engine::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sheet {
    squares: [Square; 81],
    /// The links that the player has drawn, in the order of their ends.
    links: Vec<DrawnLink>,
    rotated: bool,
}

impl Sheet {
    pub(crate) fn new(givens: Grid) -> Self {
        let squares = std::array::from_fn(|index| Square::with_given(givens.get(Cell::at(index))));
        Self { squares, links: Vec::new(), rotated: false }
    }

    /// The givens, with these edits made.
    pub(crate) fn edited(givens: Grid, edits: &[Edit]) -> Self {
        let mut sheet = Self::new(givens);
        edits.iter().for_each(|&edit| sheet.edit(edit));
        sheet
    }

    pub(crate) fn showing(position: &Position) -> Self {
        Self::edited(position.givens, Move::progress_of(position).edits())
    }

    pub(crate) fn square(&self, cell: Cell) -> &Square {
        &self.squares[cell.index()]
    }

    pub(super) fn links(&self) -> &[DrawnLink] {
        &self.links
    }

    /// Every digit on the board.
    pub(crate) fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.square(cell).digit())
    }

    pub(crate) fn givens(&self) -> Grid {
        Grid::from_fn(|cell| self.square(cell).digit().filter(|_| self.square(cell).is_given()))
    }

    pub(crate) fn entries(&self) -> Grid {
        Grid::from_fn(|cell| self.square(cell).digit().filter(|_| !self.square(cell).is_given()))
    }

    /// What each empty cell can still hold.
    pub(crate) fn candidates(&self) -> Candidates {
        let possible = Candidates::of(&self.grid());
        Candidates::from_fn(|cell| possible[cell] - self.square(cell).marks(Layer::Struck))
    }

    /// The small notes that the empty cells show: all candidates where the notes are complete.
    pub(crate) fn small_notes(&self) -> Candidates {
        let candidates = self.candidates();
        self.of_empty_cells(|cell, square| match square.lists_candidates() {
            true => candidates[cell],
            false => square.marks(Layer::Notes),
        })
    }

    /// Whether every empty cell shows all of its candidates, however they were written.
    pub(crate) fn is_fully_noted(&self) -> bool {
        let notes = self.small_notes();
        self.candidates().iter().all(|it| notes[it.cell].contains(it.digit))
    }

    pub(crate) fn position(&self) -> Position {
        let small = self.small_notes();
        Position {
            givens: self.givens(),
            entries: self.entries(),
            notes: self.of_empty_cells(|cell, square| small[cell] | square.marks(Layer::Centre)),
            struck: self.of_empty_cells(|_, square| square.marks(Layer::Struck)),
        }
    }

    fn of_empty_cells(&self, digits: impl Fn(Cell, &Square) -> DigitSet) -> Candidates {
        Candidates::from_fn(|cell| match self.square(cell) {
            square if square.entry.is_none() => digits(cell, square),
            _ => DigitSet::EMPTY,
        })
    }

    pub(crate) fn cells_where(&self, test: impl Fn(&Square) -> bool) -> CellSet {
        Cell::all().filter(|&cell| test(self.square(cell))).collect()
    }

    pub(crate) fn filled_by_solver(&self) -> CellSet {
        self.cells_where(|square| matches!(square.entry, Some((_, Origin::Solver))))
    }

    pub(crate) fn is_rotated(&self) -> bool {
        self.rotated
    }

    /// The same sheet, lying as the puzzle was opened or else turned by 180 degrees.
    pub(crate) fn lying(&self, rotated: bool) -> Self {
        let mut sheet = self.clone();
        if rotated != self.rotated {
            sheet.apply(&Move::Rotate);
        }
        sheet
    }

    /// The same marks on the puzzle that this one is when it is turned by 180 degrees.
    pub(crate) fn turned(&self) -> Self {
        Self { rotated: self.rotated, ..self.lying(!self.rotated) }
    }

    pub(crate) fn apply(&mut self, made: &Move) {
        match made {
            Move::Edits(edits) => edits.iter().for_each(|&edit| self.edit(edit)),
            Move::Clear => *self = Self { rotated: self.rotated, ..Self::new(self.givens()) },
            Move::Rotate => {
                self.squares.reverse();
                self.rotated = !self.rotated;
                let turned = |it: Candidate| Candidate::new(it.cell.opposite(), it.digit);
                for DrawnLink { ends: [from, to], kind } in std::mem::take(&mut self.links) {
                    self.link(turned(from), turned(to), Some(kind));
                }
            }
        }
    }

    /// Every change to a cell comes through here, so this is what keeps the givens as they are.
    pub(crate) fn edit(&mut self, Edit { cell, change }: Edit) {
        let square = &mut self.squares[cell.index()];
        match change {
            Change::Paint(colour) => square.colour = colour,
            _ if square.is_given() => {}
            Change::Enter(digit, author) => square.enter(Some((digit, author))),
            Change::Erase => square.enter(None),
            Change::Add(layer, digits) => square.marks[layer as usize] |= digits,
            Change::Remove(layer, digits) => square.marks[layer as usize] -= digits,
            Change::Complete(complete) => square.complete = complete,
            Change::Tint(digit, colour) => square.tints[digit.index()] = colour,
            Change::Link(digit, to, link) => self.link(Candidate::new(cell, digit), to, link),
        }
    }

    fn link(&mut self, one: Candidate, other: Candidate, kind: Option<Link>) {
        let ends = [one.min(other), one.max(other)];
        self.links.retain(|link| link.ends != ends);
        let place = self.links.partition_point(|link| link.ends < ends);
        if let Some(kind) = kind {
            self.links.insert(place, DrawnLink { ends, kind });
        }
    }

    /// The edits that turn this sheet into another of the same puzzle, which lies the same way.
    pub(crate) fn edits_to(&self, other: &Self) -> Vec<Edit> {
        let mut edits = Vec::new();
        for cell in Cell::all().filter(|&cell| self.square(cell) != other.square(cell)) {
            let changes = changes_between(self.square(cell), other.square(cell));
            edits.extend(changes.into_iter().map(|change| Edit { cell, change }));
        }
        let link = |from: Candidate, to, link| Edit { cell: from.cell, change: Change::Link(from.digit, to, link) };
        for &DrawnLink { ends: [from, to], .. } in &self.links {
            if other.link_between(from, to).is_none() {
                edits.push(link(from, to, None));
            }
        }
        let drawn = other.links.iter().filter(|drawn| !self.links.contains(drawn));
        edits.extend(drawn.map(|&DrawnLink { ends: [from, to], kind }| link(from, to, Some(kind))));
        edits
    }
}

fn changes_between(old: &Square, new: &Square) -> Vec<Change> {
    let mut changes = Vec::new();
    match new.entry {
        entry if entry == old.entry => {}
        Some((digit, Origin::Solver)) => changes.push(Change::Enter(digit, Author::Solver)),
        Some((digit, _)) => changes.push(Change::Enter(digit, Author::Player)),
        None => changes.push(Change::Erase),
    }
    for layer in Layer::ALL {
        let (added, removed) = (new.marks(layer) - old.marks(layer), old.marks(layer) - new.marks(layer));
        changes.extend((!added.is_empty()).then_some(Change::Add(layer, added)));
        changes.extend((!removed.is_empty()).then_some(Change::Remove(layer, removed)));
    }
    changes.extend((old.complete != new.complete).then_some(Change::Complete(new.complete)));
    changes.extend((old.colour != new.colour).then_some(Change::Paint(new.colour)));
    let tint = |square: &Square, digit: Digit| -> Option<Colour> { square.tints[digit.index()] };
    let tinted = Digit::all().filter(|&digit| tint(old, digit) != tint(new, digit));
    changes.extend(tinted.map(|digit| Change::Tint(digit, tint(new, digit))));
    changes
}
