use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Cell, Digit, DigitSet};

/// A digit in a cell, as something to place or to rule out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Candidate {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
}

impl Candidate {
    pub(crate) const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// The row, 1 to 9.
    pub fn row(self) -> u8 {
        self.cell.row() as u8 + 1
    }

    /// The column, 1 to 9.
    pub fn column(self) -> u8 {
        self.cell.column() as u8 + 1
    }

    /// The digit, 1 to 9.
    pub fn digit(self) -> u8 {
        self.digit.get()
    }
}

/// A set of digits for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Candidates([DigitSet; 81]);

impl Candidates {
    pub(crate) const NONE: Self = Self([DigitSet::EMPTY; 81]);

    pub(crate) fn from_fn(mut digits: impl FnMut(Cell) -> DigitSet) -> Self {
        Self(std::array::from_fn(|index| digits(Cell::at(index))))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Candidate> {
        Cell::all().flat_map(|cell| self[cell].iter().map(move |digit| Candidate::new(cell, digit)))
    }
}

impl Index<Cell> for Candidates {
    type Output = DigitSet;

    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Candidates {
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}

// Serde derives nothing for arrays this long.
impl Serialize for Candidates {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.as_slice().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Candidates {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer)?.try_into().map(Self).map_err(|_| de::Error::custom("not 81 cells"))
    }
}
