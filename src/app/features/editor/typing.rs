//! What is written in the editor at one moment.

use crate::app::saves::Draft;
use crate::engine::board::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, Position};
use crate::language::{Text, text};

/// What a digit key writes in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditorMode {
    Givens,
    Entries,
    Notes,
}

impl EditorMode {
    pub(crate) const ALL: [Self; 3] = [Self::Givens, Self::Entries, Self::Notes];

    pub(crate) fn name(self) -> Text {
        match self {
            Self::Givens => text!(EditorModeGivens),
            Self::Entries => text!(EditorModeEntries),
            Self::Notes => text!(Notes),
        }
    }
}

/// Mends a picture whose givens were not told from the player's digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Regrouping {
    AllGivens,
    Swap,
}

/// A cell holds a given, an entry or notes, and never two of them.
#[derive(Clone, PartialEq)]
pub(super) struct Typing {
    pub(super) position: Position,
    /// The cells that a picture left in doubt, and that the player has not set since.
    pub(super) doubtful: CellSet,
    /// Whether it lies the other way up from the picture.
    pub(super) rotated: bool,
}

impl Typing {
    pub(super) fn of(draft: &Draft) -> Self {
        let mut typing = Self::from(draft.givens);
        for cell in !draft.givens.filled() {
            match draft.entries.get(cell) {
                None => typing.position.notes[cell] = draft.notes[cell],
                entry => typing.position.entries.set(cell, entry),
            }
        }
        Self { doubtful: draft.doubtful.iter().copied().collect(), ..typing }
    }

    /// A digit takes the place of whatever the cell holds. A note is turned on or off, if the cell has no digit.
    pub(super) fn write(&mut self, cell: Cell, mode: EditorMode, digit: Digit) {
        let notes = self.position.notes[cell];
        if mode == EditorMode::Notes && self.position.grid().get(cell).is_some() {
            return;
        }
        self.erase(cell);
        match mode {
            EditorMode::Givens => self.position.givens.set(cell, Some(digit)),
            EditorMode::Entries => self.position.entries.set(cell, Some(digit)),
            EditorMode::Notes if notes.contains(digit) => self.position.notes[cell] = notes - DigitSet::of(digit),
            EditorMode::Notes => self.position.notes[cell] = notes | DigitSet::of(digit),
        }
    }

    pub(super) fn erase(&mut self, cell: Cell) {
        self.position.givens.set(cell, None);
        self.position.entries.set(cell, None);
        self.position.notes[cell] = DigitSet::EMPTY;
        self.doubtful.remove(cell);
    }

    /// Erases only what this mode has written, so that a second pass over the board spares the first.
    pub(super) fn erase_kind(&mut self, cell: Cell, mode: EditorMode) {
        let held = [self.position.givens, self.position.entries].map(|grid| grid.get(cell).is_some());
        match (held, mode) {
            ([true, _], EditorMode::Entries | EditorMode::Notes)
            | ([_, true], EditorMode::Givens | EditorMode::Notes) => {}
            ([false, false], EditorMode::Givens | EditorMode::Entries) => self.doubtful.remove(cell),
            _ => self.erase(cell),
        }
    }

    /// The solver checks a given, so one that was in doubt as the player's digit is in doubt no more.
    pub(super) fn regroup(&mut self, regrouping: Regrouping) {
        let Position { givens, entries, .. } = self.position;
        self.doubtful -= entries.filled();
        (self.position.givens, self.position.entries) = match regrouping {
            Regrouping::AllGivens => (self.position.grid(), Grid::EMPTY),
            Regrouping::Swap => (entries, givens),
        };
    }

    pub(super) fn rotate(&mut self) {
        let Position { givens, entries, notes, .. } = &mut self.position;
        (*givens, *entries) = (givens.rotated(), entries.rotated());
        *notes = Candidates::from_fn(|cell| notes[cell.opposite()]);
        self.doubtful = self.doubtful.iter().map(Cell::opposite).collect();
        self.rotated = !self.rotated;
    }
}

impl From<Grid> for Typing {
    fn from(givens: Grid) -> Self {
        Self { position: givens.into(), doubtful: CellSet::EMPTY, rotated: false }
    }
}
