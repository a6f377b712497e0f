//! The nouns of Sudoku. Nothing here solves anything.

mod candidates;
mod cell;
mod digit;
mod grid;
mod house;
mod position;
mod sets;
mod shuffle;

pub use candidates::Candidate;
pub(crate) use candidates::Candidates;
pub(crate) use cell::Cell;
pub(crate) use digit::Digit;
pub use grid::{Grid, ParseGridError};
pub(crate) use house::{House, HouseKind};
pub use position::Position;
pub(crate) use sets::{CellSet, DigitSet};
pub(crate) use shuffle::shuffled;

/// No puzzle with one solution has fewer.
pub(crate) const FEWEST_GIVENS: usize = 17;
