use std::fmt;

use serde::{Deserialize, Serialize};

use super::{CellSet, House};

/// One of the 81 cells, counted in reading order. Displays as `r3c5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Cell(u8);

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell::at(index).houses();
        let houses = row.cells().bits() | column.cells().bits() | block.cells().bits();
        peers[index] = CellSet::from_bits(houses & !(1 << index));
        index += 1;
    }
    peers
};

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

    /// The cell's box, 0 to 8 in reading order. (`box` is a keyword.)
    pub(crate) const fn block(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// Its row, column and box.
    pub(crate) const fn houses(self) -> [House; 3] {
        [House::row(self.row()), House::column(self.column()), House::block(self.block())]
    }

    /// The twenty other cells that share a house with it.
    pub(crate) fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    pub(crate) fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }

    /// Where it lands when the board is turned by 180 degrees.
    pub(crate) const fn opposite(self) -> Self {
        Self(80 - self.0)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_sees_its_row_column_and_box() {
        for cell in Cell::all() {
            for other in Cell::all() {
                let shares =
                    cell.row() == other.row() || cell.column() == other.column() || cell.block() == other.block();
                assert_eq!(cell.sees(other), shares && cell != other);
            }
            assert_eq!(cell.peers().len(), 20);
        }
    }
}
