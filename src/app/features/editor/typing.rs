//! What is written in the editor at one moment.

use super::layout::Layout;
use crate::app::saves::Draft;
use crate::engine::board::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, Position, Puzzle, Rules};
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
    /// Its rules are the layout's, as far as those are finished.
    pub(super) position: Position,
    layout: Layout,
    /// The cells that a picture left in doubt, and that the player has not set since.
    pub(super) doubtful: CellSet,
    /// Whether it lies the other way up from the picture.
    pub(super) rotated: bool,
}

impl Typing {
    pub(super) fn of(draft: &Draft) -> Self {
        let mut typing = Self::from(Puzzle::empty(draft.rules.clone()));
        typing.position.givens = draft.givens;
        for cell in draft.rules.empty_cells(&draft.givens) {
            match draft.entries.get(cell) {
                None => typing.position.notes[cell] = draft.notes[cell],
                entry => typing.position.entries.set(cell, entry),
            }
        }
        typing.doubtful = draft.doubtful.iter().copied().collect();
        let painted = draft.painted.map(|map| cropped(&map, &draft.rules));
        typing.with_layout(Layout { base: draft.rules.clone(), painted })
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Without the cells and the digits that its board does not have.
    pub(super) fn with_layout(self, layout: Layout) -> Self {
        let (rules, Position { givens, entries, notes, .. }) = (layout.rules_so_far(), self.position);
        let (cells, digits) = (rules.cells(), rules.digits());
        let position = Position {
            givens: cropped(&givens, &rules),
            entries: cropped(&entries, &rules),
            notes: Candidates::from_fn(
                |cell| if cells.contains(cell) { notes[cell] & digits } else { DigitSet::EMPTY },
            ),
            ..Puzzle::empty(rules).into()
        };
        Self { position, layout, doubtful: self.doubtful & cells, rotated: self.rotated }
    }

    /// With these cells in that region, or in none.
    pub(super) fn painting(&self, cells: CellSet, region: Option<Digit>) -> Self {
        self.clone().with_layout(self.layout.painting(cells, region))
    }

    /// With the cages of these rules in place of its own.
    pub(super) fn with_cages(&self, rules: &Rules) -> Self {
        self.clone().with_layout(self.layout.clone().with_cages_of(rules))
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.position.rules.has_cages()
            && self.position.grid() == Grid::EMPTY
            && self.position.notes == Candidates::NONE
    }

    /// The rules stay.
    pub(super) fn clear(&mut self) {
        self.position.rules.cells().iter().for_each(|cell| self.erase(cell));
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
        let Position { rules, givens, entries, notes, .. } = &mut self.position;
        (*givens, *entries) = (rules.rotate(givens), rules.rotate(entries));
        *notes = Candidates::from_fn(|cell| notes[rules.opposite(cell)]);
        self.doubtful = self.doubtful.iter().map(|cell| rules.opposite(cell)).collect();
        self.layout = self.layout.rotated();
        *rules = self.layout.rules_so_far();
        self.rotated = !self.rotated;
    }
}

impl From<Puzzle> for Typing {
    fn from(puzzle: Puzzle) -> Self {
        Self { layout: puzzle.rules.clone().into(), position: puzzle.into(), doubtful: CellSet::EMPTY, rotated: false }
    }
}

fn cropped(grid: &Grid, rules: &Rules) -> Grid {
    Grid::from_fn(|cell| grid.get(cell).filter(|&digit| rules.cells().contains(cell) && rules.digits().contains(digit)))
}
