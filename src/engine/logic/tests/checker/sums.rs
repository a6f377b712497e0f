//! Sums, worked out again from the rules, and a brute force over some cells that must keep to them.

use super::needs::clash;
use crate::engine::board::{Cage, Candidate, Cell, CellSet, DigitSet, Grid, House, Rules};

/// Each empty cell's digit, times its weight, adds up to the total.
#[derive(Clone, Debug)]
pub(super) struct Equation {
    pub(super) weights: Vec<(Cell, isize)>,
    total: isize,
}

impl Equation {
    /// The houses less the cages. With only a cage, both sides are negative, which comes to the same.
    pub(super) fn of(rules: &Rules, grid: &Grid, houses: &[House], cages: &[Cage]) -> Self {
        let each: isize = (1..=rules.size() as isize).sum();
        let parts =
            houses.iter().map(|it| (it.cells(), each, 1)).chain(cages.iter().map(|it| (it.cells, it.sum as isize, -1)));
        let (mut weights, mut total) = ([0; 81], 0);
        for (cells, sum, sign) in parts {
            total += sign * sum;
            cells.iter().for_each(|cell| weights[cell.index()] += sign);
        }
        for (cell, digit) in grid.digits() {
            total -= std::mem::take(&mut weights[cell.index()]) * isize::from(digit.get());
        }
        Self { weights: Cell::all().zip(weights).filter(|it| it.1 != 0).collect(), total }
    }

    pub(super) fn cells(&self) -> CellSet {
        self.weights.iter().map(|it| it.0).collect()
    }
}

/// Some cells, each with the digits that it may take, and what they must keep to besides not clashing.
#[derive(Clone)]
pub(super) struct Problem<'a> {
    pub(super) rules: &'a Rules,
    pub(super) cells: Vec<(Cell, DigitSet)>,
    pub(super) equations: Vec<Equation>,
    /// Of each of these lists, one is true.
    pub(super) demands: Vec<Vec<Candidate>>,
}

impl Problem<'_> {
    pub(super) fn restricted(&self, cell: Cell, digits: DigitSet) -> Self {
        let mut problem = self.clone();
        problem.cells.iter_mut().filter(|it| it.0 == cell).for_each(|it| it.1 &= digits);
        problem.cells.sort_by_key(|it| it.0 != cell);
        problem
    }

    pub(super) fn has_solution(&self) -> bool {
        // Trying each equation alone first keeps those that have nothing to do with a failure from multiplying it.
        self.fills(&self.cells, &mut Vec::new(), &|chosen| {
            self.equations.iter().all(|equation| {
                let is_left = |it: &&(Cell, DigitSet)| {
                    equation.cells().contains(it.0) && chosen.iter().all(|done| done.cell != it.0)
                };
                let left: Vec<_> = self.cells.iter().filter(is_left).copied().collect();
                self.fills(&left, &mut chosen.to_vec(), &|chosen| is_within_reach(equation, chosen))
            }) && self.demands.iter().all(|options| {
                options.iter().any(|option| chosen.iter().all(|done| done.cell != option.cell || done == option))
            })
        })
    }

    fn fills(
        &self,
        cells: &[(Cell, DigitSet)],
        chosen: &mut Vec<Candidate>,
        may_hold: &dyn Fn(&[Candidate]) -> bool,
    ) -> bool {
        let Some((&(cell, digits), rest)) = cells.split_first() else { return may_hold(chosen) };
        may_hold(chosen)
            && digits.iter().map(|digit| Candidate::new(cell, digit)).any(|next| {
                let is_free = chosen.iter().all(|&done| !clash(self.rules, done, next));
                chosen.push(next);
                let is_found = is_free && self.fills(rest, chosen, may_hold);
                chosen.pop();
                is_found
            })
    }
}

/// Whether it holds, if the cells that are not chosen yet may be anything from 1 to 9.
fn is_within_reach(equation: &Equation, chosen: &[Candidate]) -> bool {
    let (least, most) = equation.weights.iter().fold((0, 0), |(least, most), &(cell, weight)| {
        let digit = chosen.iter().find(|it| it.cell == cell).map(|it| isize::from(it.digit.get()));
        let [low, high] = [1, 9].map(|bound| weight * digit.unwrap_or(bound));
        (least + low.min(high), most + low.max(high))
    });
    (least..=most).contains(&equation.total)
}

/// The digits that no filled cell rules out of this one.
pub(super) fn unblocked(rules: &Rules, grid: &Grid, cell: Cell) -> DigitSet {
    let is_free = |&digit: &_| {
        grid.cells_with(digit)
            .iter()
            .all(|other| !clash(rules, Candidate::new(cell, digit), Candidate::new(other, digit)))
    };
    rules.digits().iter().filter(is_free).collect()
}
