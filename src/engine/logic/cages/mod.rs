//! A Killer's techniques. Each starts from a [`Sum`]: a cage, or cells whose total the rule of 45 gives.

mod arrangements;
pub(super) mod conflicts;
pub(super) mod hidden;
pub(super) mod killer_subsets;
pub(super) mod links;
pub(super) mod single;
mod sum;
mod sum_step;

pub(super) use arrangements::{Arranger, CellDigits};
#[cfg(test)]
pub(super) use sum::Source;
pub(super) use sum::Sum;

use super::state::State;
use crate::engine::board::{Cage, CellSet, Digit, DigitSet};

/// A cage that has an empty cell, with what the candidates still allow it.
#[derive(Clone, Debug)]
pub(super) struct OpenCage {
    pub(super) cage: Cage,
    sum: Sum,
    /// The sets of digits that can fill its empty cells, in some order.
    combinations: Vec<DigitSet>,
    /// For each empty cell, the candidates that some arrangement has there.
    fitting: CellDigits,
}

impl OpenCage {
    pub(super) fn all(state: &State) -> Vec<Self> {
        let open = |&cage: &Cage| {
            let sum = Sum::of_cage(state, cage)?;
            let (fitting, combinations) = sum.arrange(state);
            Some(Self { cage, sum, combinations, fitting })
        };
        state.rules().cages().iter().filter_map(open).collect()
    }

    pub(super) fn sum(&self) -> Sum {
        self.sum
    }

    fn cells(&self) -> CellSet {
        self.sum.cells
    }

    fn places(&self, state: &State, digit: Digit) -> CellSet {
        state.places(digit) & self.cells()
    }
}

fn in_any(combinations: &[DigitSet]) -> DigitSet {
    combinations.iter().fold(DigitSet::EMPTY, |digits, &combination| digits | combination)
}

fn in_all(combinations: &[DigitSet]) -> DigitSet {
    combinations.iter().fold(in_any(combinations), |digits, &combination| digits & combination)
}
