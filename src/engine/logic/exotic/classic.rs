//! The houses of the classic board, which is the only one that has the exotic patterns.

use crate::engine::board::{Cell, CellSet, House, Rules};
use crate::engine::logic::geometry::touching;

pub(super) fn row(number: usize) -> House {
    Rules::classic().rows()[number]
}

pub(super) fn column(number: usize) -> House {
    Rules::classic().columns()[number]
}

pub(super) fn box_of(cell: Cell) -> House {
    Rules::classic().region_of(cell)
}

/// The box of the first of these cells.
pub(super) fn first_box(cells: CellSet) -> House {
    box_of(cells.first().unwrap_or_default())
}

/// The boxes that these cells lie in.
pub(super) fn boxes_touching(cells: CellSet) -> Vec<House> {
    touching(Rules::classic().regions(), cells)
}
