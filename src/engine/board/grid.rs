use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Cell, CellSet, Digit};

/// Nine rows of nine cells, each empty or holding a digit. The digits may clash. A smaller [`Puzzle`](super::Puzzle)
/// lies in the top left corner, and leaves the rest empty.
///
/// It parses from 81 characters, with `0` or `.` for an empty cell, and displays as 81 digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([u8; 81]);

/// Why a text is not 81 cells.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// The text has this many characters.
    #[error("The board has {0} {cells}; it needs 81.", cells = if *.0 == 1 { "cell" } else { "cells" })]
    Length(usize),
    /// This character is neither a digit nor `.`.
    #[error("“{0}” is not a digit or an empty cell.")]
    Symbol(char),
}

impl Grid {
    pub(crate) const EMPTY: Self = Self([0; 81]);

    /// The grid with these cells in reading order, 0 for an empty one. `None` if a number is above 9.
    ///
    /// ```
    /// use nonet::Grid;
    ///
    /// let mut cells = [0; 81];
    /// cells[1] = 7;
    /// assert!(Grid::from_cells(cells).unwrap().to_string().starts_with("070"));
    /// assert_eq!(Grid::from_cells([10; 81]), None);
    /// ```
    pub fn from_cells(cells: [u8; 81]) -> Option<Self> {
        cells.iter().all(|&number| number <= 9).then_some(Self(cells))
    }

    /// The cells in reading order, 0 for an empty one.
    ///
    /// ```
    /// let grid: nonet::Grid = format!("{:.<81}", "4.7").parse()?;
    /// assert_eq!(grid.cells()[..3], [4, 0, 7]);
    /// # Ok::<(), nonet::ParseGridError>(())
    /// ```
    pub fn cells(&self) -> [u8; 81] {
        self.0
    }

    pub(crate) fn from_fn(mut digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|index| digit(Cell::at(index)).map_or(0, Digit::get)))
    }

    /// From a number for each cell, 0 for empty. The caller keeps them to 9 or less.
    pub(crate) fn from_numbers(numbers: [u8; 81]) -> Self {
        debug_assert!(numbers.iter().all(|&number| number <= 9));
        Self(numbers)
    }

    /// A number for each cell, 0 for empty.
    pub(crate) fn numbers(&self) -> &[u8; 81] {
        &self.0
    }

    pub(crate) fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    pub(crate) fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// The filled cells with their digits, in reading order.
    pub(crate) fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Cell::all().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.digits().map(|(cell, _)| cell).collect()
    }

    pub(crate) fn cells_with(&self, digit: Digit) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) == Some(digit)).collect()
    }

    /// This grid, with its empty cells taken from the other.
    pub(crate) fn over(&self, other: &Self) -> Self {
        Self::from_fn(|cell| self.get(cell).or(other.get(cell)))
    }

    /// Whether the other grid has every digit of this one.
    pub(crate) fn is_within(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(&own, &theirs)| own == 0 || own == theirs)
    }

    pub(crate) fn differing(&self, other: &Self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }

    /// The filled cells where the other grid has something else.
    pub(crate) fn not_in(&self, other: &Self) -> CellSet {
        self.filled() & self.differing(other)
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let mut numbers = [0; 81];
        for (number, symbol) in numbers.iter_mut().zip(text.chars()) {
            *number = match symbol {
                '.' => 0,
                '0'..='9' => symbol as u8 - b'0',
                _ => return Err(ParseGridError::Symbol(symbol)),
            };
        }
        if text.len() == 81 { Ok(Self(numbers)) } else { Err(ParseGridError::Length(text.chars().count())) }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(std::str::from_utf8(&self.0.map(|number| b'0' + number)).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parsing_names_what_is_wrong() {
        assert_eq!("123".parse::<Grid>(), Err(ParseGridError::Length(3)));
        assert_eq!("0".repeat(82).parse::<Grid>(), Err(ParseGridError::Length(82)));
        assert_eq!(format!("é{}", "0".repeat(79)).parse::<Grid>(), Err(ParseGridError::Symbol('é')));
    }
}
