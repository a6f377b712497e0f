//! Questions about a grid that the exact solver answers.

use super::{Diagnosis, Grade, Verdict};
use crate::board::{Candidates, Cell, CellSet, Grid};
use crate::explain::explain;
use crate::search::{Solutions, solve};

pub(super) fn verdict(givens: &Grid) -> Verdict {
    match solve(givens) {
        Solutions::None => Verdict::None,
        Solutions::One(solution) => Verdict::One(solution),
        Solutions::Many(_) => Verdict::Many,
    }
}

pub(super) fn grade(givens: &Grid) -> Option<Grade> {
    let hardest = explain(givens).into_iter().max_by_key(|step| step.rating())?;
    Some(Grade { rating: hardest.rating(), technique: hardest.technique().to_owned() })
}

pub(super) fn diagnose(givens: &Grid) -> Diagnosis {
    let clashes = givens.clashes();
    match solve(givens) {
        Solutions::One(_) => Diagnosis::One,
        Solutions::Many(_) => {
            let possible = possible(givens);
            Diagnosis::Many(Cell::all().filter(|&cell| possible[cell].len() > 1).collect())
        }
        Solutions::None if !clashes.is_empty() => Diagnosis::Clash(clashes),
        Solutions::None => match lone_culprits(givens, givens.filled()) {
            CellSet::EMPTY => Diagnosis::RemoveAll(misfits(&Grid::EMPTY, givens)),
            culprits => Diagnosis::RemoveOneOf(culprits),
        },
    }
}

/// For each cell, the digits that it has in at least one solution.
pub(super) fn possible(grid: &Grid) -> Candidates {
    let mut possible = Candidates::NONE;
    for candidate in Candidates::of(grid).iter() {
        if !possible[candidate.cell].contains(candidate.digit) {
            let mut trial = *grid;
            trial.set(candidate.cell, Some(candidate.digit));
            solve(&trial).any().iter().flat_map(Grid::digits).for_each(|(cell, digit)| possible[cell].insert(digit));
        }
    }
    possible
}

/// The suspects without any one of which the grid has a solution.
pub(super) fn lone_culprits(grid: &Grid, suspects: CellSet) -> CellSet {
    suspects.iter().filter(|&cell| solve(&without(grid, CellSet::of(cell))).any().is_some()).collect()
}

/// Adds digits to a solvable grid one by one, and returns the cells of those that would leave no solution.
pub(super) fn misfits(solvable: &Grid, additions: &Grid) -> CellSet {
    let mut kept = *solvable;
    let mut misfits = CellSet::EMPTY;
    for (cell, digit) in additions.digits() {
        kept.set(cell, Some(digit));
        if solve(&kept).any().is_none() {
            kept.set(cell, None);
            misfits.insert(cell);
        }
    }
    misfits
}

pub(super) fn without(grid: &Grid, cells: CellSet) -> Grid {
    Grid::from_fn(|cell| grid.get(cell).filter(|_| !cells.contains(cell)))
}
