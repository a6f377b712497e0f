//! All that one cell can hold.

use crate::engine::board::{Digit, DigitSet};

/// Where a digit on the board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Given,
    Player,
    Solver,
}

/// Who enters a digit. Nobody enters a given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Author {
    Player,
    Solver,
}

/// The three sets of digits that a cell can carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoteLayer {
    /// Sparse small notes, each in its fixed place. They prove nothing by what they leave out.
    Notes,
    Centre,
    /// The candidates that have been ruled out.
    Struck,
}

impl NoteLayer {
    pub(crate) const ALL: [Self; 3] = [Self::Notes, Self::Centre, Self::Struck];
    pub(crate) const SPARSE: [Self; 2] = [Self::Notes, Self::Centre];
}

/// A colour that the player paints with. Each goes by the digit on its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(Digit);

impl Colour {
    const NAMES: [&str; 6] = ["yellow", "green", "blue", "pink", "orange", "purple"];

    /// The one that is so many places on, going round.
    pub(crate) fn step(self, by: i8) -> Self {
        Self(Digit::at((self.0.index() as isize + isize::from(by)).rem_euclid(Self::NAMES.len() as isize) as usize))
    }

    pub(crate) fn on_key(key: Digit) -> Option<Self> {
        (key.index() < Self::NAMES.len()).then_some(Self(key))
    }

    pub(crate) fn key(self) -> Digit {
        self.0
    }

    /// What the style sheets call it.
    pub(crate) fn attribute(self) -> &'static str {
        Self::NAMES[self.0.index()]
    }
}

impl Default for Colour {
    fn default() -> Self {
        Self(Digit::at(0))
    }
}

/// Notes stay under a digit, and show again when it is erased.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellState {
    pub(crate) entry: Option<(Digit, Origin)>,
    /// The player's wrong digit that the solver's has taken the place of.
    pub(crate) replaced: Option<Digit>,
    pub(crate) colour: Option<Colour>,
    pub(super) marks: [DigitSet; 3],
    pub(super) complete: bool,
    /// The colours of single candidates.
    pub(super) tints: [Option<Colour>; 9],
}

impl CellState {
    pub(super) fn with_given(given: Option<Digit>) -> Self {
        Self { entry: given.map(|digit| (digit, Origin::Given)), ..Self::default() }
    }

    pub(crate) fn digit(&self) -> Option<Digit> {
        self.entry.map(|(digit, _)| digit)
    }

    pub(crate) fn is_given(&self) -> bool {
        matches!(self.entry, Some((_, Origin::Given)))
    }

    pub(crate) fn marks(&self, layer: NoteLayer) -> DigitSet {
        self.marks[layer as usize]
    }

    /// Whether its small notes are all of its candidates. A cell with a strike lists them, so no strike is hidden.
    ///
    /// Such notes are worked out from the board, never stored, so they follow every digit that is entered or erased.
    pub(crate) fn lists_candidates(&self) -> bool {
        self.complete || !self.marks(NoteLayer::Struck).is_empty()
    }

    pub(super) fn enter(&mut self, entry: Option<(Digit, Author)>) {
        self.replaced = match (self.entry, entry) {
            (Some((old, Origin::Player)), Some((new, Author::Solver))) if old != new => Some(old),
            _ => None,
        };
        self.entry = entry.map(|(digit, author)| match author {
            Author::Player => (digit, Origin::Player),
            Author::Solver => (digit, Origin::Solver),
        });
    }
}
