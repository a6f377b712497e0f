//! The cages, and the further sums that the rule of 45 gives.

use super::combinations::Combinations;
use crate::engine::board::{Area, Cage, Cell, CellSet, DigitSet, Rules};

/// A set of sums has a bit for each.
const MOST_SUMS: usize = u128::BITS as usize;
/// Larger sums than these cost more to check than they save.
const MOST_DISTINCT_CELLS: usize = 6;
const MOST_REPEATING_CELLS: usize = 5;
const MOST_CELLS_OF_DIFFERENCE: usize = 4;

/// The digits of `added`, less those of `subtracted`, make the total.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Equation {
    added: CellSet,
    subtracted: CellSet,
    total: isize,
}

impl Equation {
    /// What is left of the area once these cages are taken from it, with the larger side added.
    fn of(area: Area, counted: impl Iterator<Item = Cage>, rules: &Rules) -> Self {
        let (mut covered, mut total) = (CellSet::EMPTY, (area.house_count() * rules.house_total()) as isize);
        for cage in counted {
            covered |= cage.cells;
            total -= cage.sum as isize;
        }
        match (area.cells - covered, covered - area.cells) {
            (innies, outies) if (innies.len(), innies) >= (outies.len(), outies) => {
                Self { added: innies, subtracted: outies, total }
            }
            (innies, outies) => Self { added: outies, subtracted: innies, total: -total },
        }
    }

    /// Of an area's innies, of its outies, and of the smaller part of each cage that crosses its edge.
    fn all_of(area: Area, rules: &Rules) -> [Self; 3] {
        let tests: [fn(usize, usize) -> bool; 3] =
            [|_, outside| outside == 0, |inside, _| inside > 0, |inside, outside| inside > outside];
        tests.map(|is_counted| {
            let is_counted = |cage: &Cage| is_counted((cage.cells & area.cells).len(), (cage.cells - area.cells).len());
            Self::of(area, rules.cages().iter().copied().filter(is_counted), rules)
        })
    }

    fn size(&self) -> usize {
        (self.added | self.subtracted).len()
    }

    fn has_distinct_digits(&self, rules: &Rules) -> bool {
        self.subtracted.is_empty() && self.added.iter().all(|cell| self.added - rules.peers(cell) == CellSet::of(cell))
    }

    fn is_worth_checking(&self, rules: &Rules) -> bool {
        match self.size() {
            0 => false,
            size if !self.subtracted.is_empty() => size <= MOST_CELLS_OF_DIFFERENCE,
            size => size <= MOST_REPEATING_CELLS || (size <= MOST_DISTINCT_CELLS && self.has_distinct_digits(rules)),
        }
    }
}

/// An equation, ready to be checked.
pub(super) struct Sum {
    pub(super) cells: CellSet,
    /// The same cells, with those that are subtracted first.
    pub(super) list: Vec<Cell>,
    pub(super) form: Form,
}

pub(super) enum Form {
    /// No digit can repeat.
    Distinct(Combinations),
    /// A cell that is subtracted counts as 10 less its digit, so that no total is negative. Bit `n` of `totals` says
    /// that they may add up to `n`, and at most one is set.
    Repeating { subtracted: usize, totals: u64 },
}

impl Sum {
    fn new(equation: Equation, rules: &Rules) -> Self {
        let Equation { added, subtracted, total } = equation;
        let total = u32::try_from(total + 10 * subtracted.len() as isize).unwrap_or(u32::MAX);
        let form = match equation.has_distinct_digits(rules) {
            true => Form::Distinct(Combinations::new(DigitSet::ALL.combinations(added.len(), total as usize))),
            false => Form::Repeating { subtracted: subtracted.len(), totals: 1_u64.checked_shl(total).unwrap_or(0) },
        };
        Self { cells: added | subtracted, list: subtracted.iter().chain(added).collect(), form }
    }
}

/// All of a puzzle's sums, the smallest first.
pub(super) struct Sums {
    sums: Vec<Sum>,
    /// For each cell, a bit for each sum that it is in.
    by_cell: [u128; 81],
}

impl Sums {
    /// `None` if some cages fill whole houses, and have the wrong total for those.
    pub(super) fn of(rules: &Rules) -> Option<Self> {
        let mut implied: Vec<Equation> = rules.areas().iter().flat_map(|&area| Equation::all_of(area, rules)).collect();
        if implied.iter().any(|equation| equation.size() == 0 && equation.total != 0) {
            return None;
        }
        implied.retain(|equation| equation.is_worth_checking(rules));
        implied.sort_by_key(Equation::size);
        let of_cage =
            |cage: &Cage| Equation { added: cage.cells, subtracted: CellSet::EMPTY, total: cage.sum as isize };
        let mut equations: Vec<Equation> = rules.cages().iter().map(of_cage).collect();
        for equation in implied {
            if equations.len() < MOST_SUMS && !equations.contains(&equation) {
                equations.push(equation);
            }
        }
        equations.sort_by_key(Equation::size);
        let sums: Vec<Sum> = equations.into_iter().map(|equation| Sum::new(equation, rules)).collect();
        let mut by_cell = [0; 81];
        for (index, sum) in sums.iter().enumerate() {
            sum.cells.iter().for_each(|cell| by_cell[cell.index()] |= 1 << index);
        }
        Some(Self { sums, by_cell })
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Sum> {
        self.sums.iter()
    }

    pub(super) fn get(&self, index: usize) -> &Sum {
        &self.sums[index]
    }

    pub(super) fn with_cell(&self, cell: Cell) -> u128 {
        self.by_cell[cell.index()]
    }
}
