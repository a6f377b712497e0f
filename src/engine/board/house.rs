use serde::{Deserialize, Serialize};

use super::CellSet;

/// Cells that hold each digit once. It carries them, so that a step can be worded and drawn without its puzzle's rules.
///
/// Chains copy houses by the thousand, so the index, kind and number lie in the spare bits above the 81 cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct House(u128);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
    /// A jigsaw's, in place of a box.
    Region,
    /// Number 0 falls from the top left, and number 1 rises to the top right.
    Diagonal,
    /// Any other house beyond those, such as a windoku's.
    Window,
}

const NUMBER_AT: u32 = 88;
const KIND_AT: u32 = 96;
const INDEX_AT: u32 = 104;

impl House {
    pub(super) const fn new(index: usize, kind: HouseKind, number: usize, cells: CellSet) -> Self {
        Self((index as u128) << INDEX_AT | (kind as u128) << KIND_AT | (number as u128) << NUMBER_AT | cells.bits())
    }

    /// Its place in [`super::Rules::houses`].
    pub(crate) const fn index(self) -> usize {
        (self.0 >> INDEX_AT) as u8 as usize
    }

    /// Which of its kind it is, from 0.
    pub(crate) const fn number(self) -> usize {
        (self.0 >> NUMBER_AT) as u8 as usize
    }

    pub(crate) const fn kind(self) -> HouseKind {
        match (self.0 >> KIND_AT) as u8 {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            2 => HouseKind::Box,
            3 => HouseKind::Region,
            4 => HouseKind::Diagonal,
            _ => HouseKind::Window,
        }
    }

    pub(crate) const fn is_line(self) -> bool {
        matches!(self.kind(), HouseKind::Row | HouseKind::Column)
    }

    /// Whether it is a row, a column or a box.
    pub(crate) const fn is_usual(self) -> bool {
        self.is_line() || matches!(self.kind(), HouseKind::Box)
    }

    pub(crate) const fn cells(self) -> CellSet {
        CellSet::from_bits(self.0)
    }
}

impl std::fmt::Debug for House {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?} {}", self.kind(), self.number() + 1)
    }
}
