//! The famous patterns, a file to each. They are extras on the ladder: see [`Rung::extra`](super::rung::Rung::extra).
//!
//! Their arguments are no chains, so they carry no proof. They are told in stages instead.

mod cover;
pub(super) mod exocet;
pub(super) mod medusa;
pub(super) mod multi_sector;
mod sequel;
pub(super) mod sk_loop;
mod tally;
pub(super) mod tridagon;

use super::words::houses;
use crate::board::{Cell, CellSet, House};

/// The pairs among the three bands, or among the three stacks.
const TWO_OF_THREE: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];

fn cells_of(houses: &[House]) -> CellSet {
    houses.iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells())
}

fn box_of(cell: Cell) -> House {
    House::block(cell.block())
}

/// "boxes 1, 2 and 3", for the boxes that these cells lie in.
fn boxes_around(cells: CellSet) -> String {
    houses(&(0..9).map(House::block).filter(|it| !(it.cells() & cells).is_empty()).collect::<Vec<_>>())
}
