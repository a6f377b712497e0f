//! Which cells of a state's board see each other, and which houses they lie in.

use std::borrow::Borrow;

use super::state::State;
use crate::engine::board::{Cell, CellSet, House, HouseKind, Rules};

impl State {
    /// The rows, the columns, the regions, and then any others.
    pub(super) fn houses(&self) -> impl DoubleEndedIterator<Item = House> + Clone {
        self.rules().houses().iter().copied()
    }

    /// See [`is_regular`].
    pub(super) fn is_regular(&self) -> bool {
        is_regular(self.rules())
    }

    pub(super) fn peers(&self, cell: Cell) -> CellSet {
        self.rules().peers(cell)
    }

    /// The cells that see every one of these.
    pub(super) fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::ALL, |common, cell| common & self.peers(cell))
    }

    /// The cells that see at least one of these.
    pub(super) fn any_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | self.peers(cell))
    }

    /// The houses that hold every one of these cells, lines first.
    pub(super) fn houses_around(&self, cells: CellSet) -> impl Iterator<Item = House> {
        let first = cells.first();
        let houses = self.rules().houses_of(first.unwrap_or_default());
        houses.filter(move |house| first.is_some() && cells.is_subset(house.cells()))
    }

    /// Whether one row or one column holds all these cells.
    pub(super) fn is_in_line(&self, cells: CellSet) -> bool {
        self.houses_around(cells).any(House::is_line)
    }

    /// The cell's row and its column.
    pub(super) fn lines_of(&self, cell: Cell) -> [House; 2] {
        [self.rules().rows()[cell.row()], self.rules().columns()[cell.column()]]
    }

    /// The box or region of the first of these cells.
    pub(super) fn first_region(&self, cells: CellSet) -> House {
        self.rules().region_of(cells.first().unwrap_or_default())
    }

    /// The boxes or regions that these cells lie in.
    pub(super) fn regions_touching(&self, cells: CellSet) -> Vec<House> {
        touching(self.rules().regions(), cells)
    }
}

/// Whether rows, columns and boxes are the only houses, at any size, and there are no cages.
///
/// Only then may a text say "row, column or box". And only then do cells that all see each other always share a house.
pub(super) fn is_regular(rules: &Rules) -> bool {
    rules.extras().is_empty() && rules.has_boxes() && !rules.has_cages()
}

/// Whether it is a box, or a jigsaw's region.
pub(super) fn is_region(house: House) -> bool {
    matches!(house.kind(), HouseKind::Box | HouseKind::Region)
}

/// Those of the houses that have one of the cells.
pub(super) fn touching(houses: &[House], cells: CellSet) -> Vec<House> {
    houses.iter().copied().filter(|house| !(house.cells() & cells).is_empty()).collect()
}

pub(super) fn cells_of(houses: impl IntoIterator<Item = impl Borrow<House>>) -> CellSet {
    houses.into_iter().fold(CellSet::EMPTY, |cells, house| cells | house.borrow().cells())
}
