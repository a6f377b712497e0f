use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the 81 cells, counted in reading order. A smaller board has those of the top left corner. Displays as `r3c5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Cell(u8);

impl Cell {
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    pub(crate) const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self(index as u8)) } else { None }
    }

    /// The cell with this index, 0 to 80. Input from outside goes through [`Cell::new`].
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// The cell where a row and a column, each 0 to 8, meet.
    pub(crate) const fn meeting(row: usize, column: usize) -> Self {
        Self::at(9 * row + column)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn row(self) -> usize {
        self.index() / 9
    }

    pub(crate) const fn column(self) -> usize {
        self.index() % 9
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::new(index.into()).ok_or("not a cell")
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}
