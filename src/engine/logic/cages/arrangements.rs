//! Which digit can stand in which cell of a sum.

use std::ops::{Index, IndexMut};

use super::Sum;
use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::engine::logic::state::{CandidateSet, State};

/// Some digits for each cell of a sum, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine::logic) struct CellDigits([DigitSet; 9]);

impl CellDigits {
    pub(in crate::engine::logic) const NONE: Self = Self([DigitSet::EMPTY; 9]);

    pub(in crate::engine::logic) fn of(cells: CellSet, digits: impl Fn(Cell) -> DigitSet) -> Self {
        let mut all = Self::NONE;
        all.0.iter_mut().zip(cells).for_each(|(own, cell)| *own = digits(cell));
        all
    }

    /// The state's candidates in these cells that are not among them.
    pub(super) fn others(self, cells: CellSet, state: &State) -> CandidateSet {
        let lost = |(cell, kept)| (state.digits(cell) - kept).iter().map(move |digit| Candidate::new(cell, digit));
        cells.iter().zip(self.0).flat_map(lost).collect()
    }

    /// Adds to `fitting` each digit that has a place in some order of the combination, and says whether there is one.
    pub(super) fn fit_combination(&self, count: usize, combination: DigitSet, fitting: &mut Self) -> bool {
        /// `known` remembers the answer for each set of digits that is left, or nine cells would take 9! tries.
        fn fills(
            cells: &[DigitSet],
            left: DigitSet,
            fitting: &mut [DigitSet],
            known: &mut [Option<bool>; 512],
        ) -> bool {
            let Some((&first, rest)) = cells.split_first() else { return true };
            // Most cages are pairs, and every other ends in one.
            if let &[second] = rest {
                let partners =
                    |digits: DigitSet| if digits == left || digits.is_empty() { digits } else { left - digits };
                let firsts = first & partners(second & left);
                (fitting[0], fitting[1]) = (fitting[0] | firsts, fitting[1] | partners(firsts));
                return !firsts.is_empty();
            }
            if let Some(fits) = known[usize::from(left.bits())] {
                return fits;
            }
            let leaves_a_way = |&digit: &Digit| fills(rest, left - DigitSet::of(digit), &mut fitting[1..], known);
            let digits: DigitSet = (first & left).iter().filter(leaves_a_way).collect();
            fitting[0] |= digits;
            known[usize::from(left.bits())] = Some(!digits.is_empty());
            !digits.is_empty()
        }
        let cells = &self.0[..count];
        cells.iter().all(|&digits| !(digits & combination).is_empty())
            && fills(cells, combination, &mut fitting.0, &mut [None; 512])
    }
}

impl Index<usize> for CellDigits {
    type Output = DigitSet;

    fn index(&self, at: usize) -> &DigitSet {
        &self.0[at]
    }
}

impl IndexMut<usize> for CellDigits {
    fn index_mut(&mut self, at: usize) -> &mut DigitSet {
        &mut self.0[at]
    }
}

/// A sum, ready to have digits tried in it.
pub(in crate::engine::logic) struct Arranger {
    total: isize,
    terms: Vec<Term>,
    /// If its digits are distinct.
    combinations: Option<Vec<DigitSet>>,
}

struct Term {
    /// 1 or -1.
    sign: isize,
    /// The earlier terms whose cells it sees.
    sees: Vec<usize>,
}

impl Arranger {
    pub(in crate::engine::logic) fn new(sum: &Sum, state: &State) -> Self {
        let term = |cell: Cell| {
            let earlier = sum.cells.iter().take_while(|&other| other < cell).enumerate();
            Term {
                sign: if sum.subtracted.contains(cell) { -1 } else { 1 },
                sees: earlier.filter(|&(_, other)| state.rules().sees(cell, other)).map(|(at, _)| at).collect(),
            }
        };
        let combinations = sum.has_distinct_digits(state).then(|| sum.all_combinations(state).collect());
        Self { total: sum.total, terms: sum.cells.iter().map(term).collect(), combinations }
    }

    /// Those of the digits that are part of some arrangement.
    pub(in crate::engine::logic) fn fitting(&self, digits: CellDigits) -> CellDigits {
        let mut fitting = CellDigits::NONE;
        match &self.combinations {
            Some(combinations) => combinations.iter().for_each(|&combination| {
                digits.fit_combination(self.terms.len(), combination, &mut fitting);
            }),
            None => self.each(digits, &mut |arrangement| {
                arrangement.iter().enumerate().for_each(|(at, &digit)| fitting[at].insert(digit));
            }),
        }
        fitting
    }

    /// Visits each arrangement. It is for sums of a few cells.
    pub(super) fn each(&self, digits: CellDigits, visit: &mut impl FnMut(&[Digit])) {
        self.extend(&digits, &mut [Digit::at(0); 9], 0, self.total, visit);
    }

    fn extend(
        &self,
        digits: &CellDigits,
        chosen: &mut [Digit; 9],
        at: usize,
        rest: isize,
        visit: &mut impl FnMut(&[Digit]),
    ) {
        let Term { sign, sees } = &self.terms[at];
        let options = sees.iter().fold(digits[at], |options, &earlier| options - DigitSet::of(chosen[earlier]));
        if at + 1 < self.terms.len() {
            for digit in options {
                chosen[at] = digit;
                self.extend(digits, chosen, at + 1, rest - sign * isize::from(digit.get()), visit);
            }
        } else if let Some(last) = digit_worth(sign * rest).filter(|&last| options.contains(last)) {
            chosen[at] = last;
            visit(&chosen[..=at]);
        }
    }
}

pub(super) fn digit_worth(value: isize) -> Option<Digit> {
    Digit::new(u8::try_from(value).ok()?)
}
