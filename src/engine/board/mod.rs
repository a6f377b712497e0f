//! The nouns of Sudoku. Nothing here solves anything.

mod area;
mod cage;
mod candidates;
mod cell;
mod digit;
mod error;
mod grid;
mod house;
mod layouts;
mod position;
mod puzzle;
mod rules;
mod sets;
mod shuffle;
#[cfg(test)]
mod tests;

pub(crate) use area::Area;
pub(crate) use cage::{Cage, sums_of};
pub use candidates::Candidate;
pub(crate) use candidates::Candidates;
pub(crate) use cell::Cell;
pub(crate) use digit::Digit;
pub use error::RulesError;
pub use grid::{Grid, ParseGridError};
pub(crate) use house::{House, HouseKind};
pub use layouts::Kind;
pub(crate) use layouts::size_with;
pub use position::Position;
pub use puzzle::Puzzle;
pub use rules::Rules;
pub(crate) use sets::{CellSet, DigitSet};
pub(crate) use shuffle::shuffled;

/// No classic puzzle with one solution has fewer.
pub(crate) const FEWEST_GIVENS: usize = 17;
