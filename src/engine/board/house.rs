use serde::{Deserialize, Serialize};

use super::CellSet;

/// A row, a column or a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct House(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
}

const CELLS: [CellSet; 27] = {
    let (row, mut column, block) = (0o777_u128, 0_u128, 0o007_007_007_u128);
    let mut cells = [CellSet::EMPTY; 27];
    let mut n = 0;
    while n < 9 {
        column |= 1 << (9 * n);
        n += 1;
    }
    while n > 0 {
        n -= 1;
        cells[n] = CellSet::from_bits(row << (9 * n));
        cells[9 + n] = CellSet::from_bits(column << n);
        cells[18 + n] = CellSet::from_bits(block << (n / 3 * 27 + n % 3 * 3));
    }
    cells
};

impl House {
    /// The rows, then the columns, then the boxes.
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    pub(crate) const fn row(number: usize) -> Self {
        Self(number as u8)
    }

    pub(crate) const fn column(number: usize) -> Self {
        Self(9 + number as u8)
    }

    pub(crate) const fn block(number: usize) -> Self {
        Self(18 + number as u8)
    }

    /// Its place in [`House::all`].
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Which of its kind it is, 0 to 8.
    pub(crate) const fn number(self) -> usize {
        self.index() % 9
    }

    pub(crate) const fn kind(self) -> HouseKind {
        match self.0 / 9 {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    pub(crate) const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }
}

impl TryFrom<u8> for House {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if index < 27 { Ok(Self(index)) } else { Err("not a house") }
    }
}
