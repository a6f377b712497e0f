//! From what the player means to the edits that do it.

use super::history::Recent;
use super::{Change, Colour, Edit, Game, Layer, Move, Origin, Sheet};
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet};

/// How many edits to look through for notes to give back: a long game's worth, yet no drag on a key press.
const LOOK_BACK: usize = 1000;

/// A move in the making. It keeps only the edits that change something.
pub(crate) struct Draft<'a> {
    game: &'a Game,
    sheet: Sheet,
    edits: Vec<Edit>,
}

impl Game {
    pub(crate) fn draft(&self) -> Draft<'_> {
        Draft { game: self, sheet: self.sheet.clone(), edits: Vec::new() }
    }
}

impl Draft<'_> {
    pub(crate) fn finish(self) -> Move {
        Move::Edits(self.edits)
    }

    pub(crate) fn change(&mut self, cell: Cell, change: Change) {
        let (edit, before) = (Edit { cell, change }, *self.sheet.square(cell));
        self.sheet.edit(edit);
        if *self.sheet.square(cell) != before {
            self.edits.push(edit);
        }
    }

    /// Enters the player's digit, and clears the notes that it rules out.
    pub(crate) fn enter(&mut self, Candidate { cell, digit }: Candidate) {
        let square = *self.sheet.square(cell);
        if square.is_given() || square.digit() == Some(digit) {
            return;
        }
        self.replace(cell, Change::Enter(digit, Origin::Player));
        for peer in cell.peers() {
            self.unnote(Candidate::new(peer, digit));
        }
    }

    /// Rules a candidate out, among the automatic ones and the notes alike.
    pub(crate) fn strike(&mut self, candidate: Candidate) {
        self.change(candidate.cell, Change::Add(Layer::Struck, DigitSet::of(candidate.digit)));
        self.unnote(candidate);
    }

    /// Erases the uppermost thing that any of the cells holds: digits, then the marks of these layers, then colours.
    pub(crate) fn erase(&mut self, cells: CellSet, layers: &[Layer]) {
        for cell in cells {
            self.replace(cell, Change::Erase);
        }
        if self.edits.is_empty() {
            for cell in cells {
                for &layer in layers {
                    self.change(cell, Change::Remove(layer, self.sheet.square(cell).marks(layer)));
                }
            }
        }
        if self.edits.is_empty() {
            self.paint(cells, None);
        }
    }

    /// Marks the digit in the empty cells, or takes it out if all of them have it.
    pub(crate) fn toggle(&mut self, cells: CellSet, layer: Layer, digit: Digit) {
        let cells = cells - self.sheet.grid().filled();
        let all_have_it = cells.iter().all(|cell| self.sheet.square(cell).marks(layer).contains(digit));
        let change = if all_have_it { Change::Remove } else { Change::Add };
        for cell in cells {
            self.change(cell, change(layer, DigitSet::of(digit)));
        }
    }

    /// Paints the cells, or takes the colour off if all of them have it.
    pub(crate) fn paint(&mut self, cells: CellSet, colour: Option<Colour>) {
        let colour = colour.filter(|_| cells.iter().any(|cell| self.sheet.square(cell).colour != colour));
        for cell in cells {
            self.change(cell, Change::Paint(colour));
        }
    }

    fn unnote(&mut self, Candidate { cell, digit }: Candidate) {
        for layer in Layer::WRITTEN {
            self.change(cell, Change::Remove(layer, DigitSet::of(digit)));
        }
    }

    /// Overwrites or erases a digit, and gives the neighbours back the notes that it cost them.
    fn replace(&mut self, cell: Cell, change: Change) {
        let square = *self.sheet.square(cell);
        self.change(cell, change);
        let Some((old, Origin::Player)) = square.entry else { return };
        let freed = self.sheet.grid().cells_with(old).iter().fold(cell.peers(), |free, other| free - other.peers());
        for layer in Layer::WRITTEN {
            for peer in self.cleared_by_entry(freed, layer, old) {
                self.change(peer, Change::Add(layer, DigitSet::of(old)));
            }
        }
    }

    /// Of these cells, those whose note was last touched by entering that digit nearby, not by the player's own hand.
    fn cleared_by_entry(&self, mut cells: CellSet, layer: Layer, digit: Digit) -> CellSet {
        let entering = Change::Enter(digit, Origin::Player);
        let mut cleared = CellSet::EMPTY;
        for Recent { made, edit, .. } in self.game.history.recent_edits().take(LOOK_BACK) {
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

    /// Writes every candidate as a small note, for the player to go on with by hand.
    pub(crate) fn note_all(&mut self, candidates: &Candidates) {
        for cell in Cell::all() {
            self.change(cell, Change::Add(Layer::Notes, candidates[cell]));
        }
    }
}
