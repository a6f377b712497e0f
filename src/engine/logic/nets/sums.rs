//! The sums that a net follows: the cages, and the smaller of those that the rule of 45 gives.

use crate::engine::board::{Cell, CellSet, DigitSet};
use crate::engine::logic::cages::{Arranger, CellDigits, Sum};
use crate::engine::logic::survey::Survey;

/// Larger sums from the rule of 45 make a net slow to find, and hard to follow.
const MOST_HIDDEN_CELLS: usize = 3;

pub(super) struct NetSum {
    pub(super) sum: Sum,
    pub(super) arranger: Arranger,
}

impl NetSum {
    /// The cages come first, since their steps are the easier to tell.
    pub(super) fn all(survey: &Survey) -> Vec<Self> {
        let hidden = survey.hidden_sums().iter().copied().filter(|sum| sum.cells.len() <= MOST_HIDDEN_CELLS);
        let sums = survey.open_cages().iter().map(|cage| cage.sum()).chain(hidden);
        // A sum of one cell is a step of its own, and no supposition changes it.
        sums.filter(|sum| sum.cells.len() > 1).map(|sum| Self { sum, arranger: Arranger::new(&sum, survey) }).collect()
    }

    pub(super) fn cells(&self) -> CellSet {
        self.sum.cells
    }

    /// Puts back as many cells' candidates from the `start` as leave the removal true, so that its proof needs few.
    pub(super) fn premises(&self, removal: &SumRemoval, start: CellDigits) -> CellDigits {
        let at = self.cells().iter().take_while(|&cell| cell != removal.cell).count();
        let mut needed = removal.before;
        needed[at] = start[at];
        for other in 0..self.cells().len() {
            let mut wider = needed;
            wider[other] = start[other];
            if wider != needed && (self.arranger.fitting(wider)[at] & removal.digits).is_empty() {
                needed = wider;
            }
        }
        needed
    }
}

/// Candidates of one cell that fitted no arrangement of a sum.
#[derive(Clone, Copy)]
pub(super) struct SumRemoval {
    /// Its index among the net's.
    pub(super) sum: usize,
    /// What the sum's cells could be at that time.
    pub(super) before: CellDigits,
    pub(super) cell: Cell,
    pub(super) digits: DigitSet,
}
