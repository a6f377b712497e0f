//! What a player would work out about a Killer's cages on the side.

use super::BoardState;
use crate::engine::board::{Cage, CellSet, DigitSet};

impl BoardState {
    /// The combinations that the cage's digits and its cells' candidates still allow, struck ones included.
    pub(crate) fn combinations(&self, cage: Cage) -> Vec<DigitSet> {
        let (grid, candidates) = (self.grid(), self.candidates());
        let options: Vec<DigitSet> =
            cage.cells.iter().map(|it| grid.get(it).map_or(candidates[it], DigitSet::of)).collect();
        self.rules().digits().combinations(cage.cells.len(), cage.sum).filter(|&it| can_fill(&options, it)).collect()
    }

    /// What these cells add up to as far as cages and digits say, and how many of them that leaves out.
    pub(crate) fn total(&self, cells: CellSet) -> (usize, usize) {
        let (grid, empty) = (self.grid(), self.empty_cells());
        let (mut total, mut unknown) = (grid.total(cells), cells & empty);
        for cage in self.rules().cages().iter().filter(|cage| (cage.cells & empty).is_subset(cells)) {
            if !(cage.cells & empty).is_empty() {
                total += cage.sum.saturating_sub(grid.total(cage.cells));
                unknown -= cage.cells;
            }
        }
        (total, unknown.len())
    }
}

/// Whether each cell can have another of the digits: no few cells may have fewer of them to share.
fn can_fill(cells: &[DigitSet], digits: DigitSet) -> bool {
    (1..1_u32 << cells.len()).all(|chosen| {
        let options = cells.iter().enumerate().filter(|(at, _)| chosen >> at & 1 == 1).map(|(_, &it)| it & digits);
        options.fold(DigitSet::EMPTY, |all, more| all | more).len() >= chosen.count_ones() as usize
    })
}
