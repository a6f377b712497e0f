//! Questions about the givens alone.

use serde::{Deserialize, Serialize};

use super::{Host, Job};
use crate::engine::board::{Candidates, Cell, CellSet, Grid, Position};
use crate::engine::explain::explain;
use crate::engine::logic::{Rating, Technique};
use crate::engine::search::{Solutions, solve, solve_position};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Judge(pub(crate) Grid);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    None,
    One(Grid),
    Many,
}

impl Job for Judge {
    type Reply = Verdict;

    fn run(self, _: &dyn Host) -> Verdict {
        match solve(&self.0) {
            Solutions::None => Verdict::None,
            Solutions::One(solution) => Verdict::One(solution),
            Solutions::Many(_) => Verdict::Many,
        }
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rate(pub(crate) Grid);

/// A puzzle's hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Grade {
    pub(crate) rating: Rating,
    pub(crate) technique: Technique,
}

impl Job for Rate {
    /// A full board has no step.
    type Reply = Option<Grade>;

    fn run(self, _: &dyn Host) -> Option<Grade> {
        let hardest = explain(&self.0).into_iter().max_by_key(|step| step.rating())?;
        Some(Grade { rating: hardest.rating(), technique: hardest.kind() })
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Diagnose(pub(crate) Grid);

/// A verdict for the editor, with the cells to look at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Diagnosis {
    Clash(CellSet),
    /// Taking out any one of these gives the board a solution.
    RemoveOneOf(CellSet),
    /// No single given is to blame, but taking out all of these gives it a solution.
    RemoveAll(CellSet),
    One,
    /// The cells that differ between the solutions.
    Many(CellSet),
}

impl Job for Diagnose {
    type Reply = Diagnosis;

    fn run(self, _: &dyn Host) -> Diagnosis {
        let (givens, clashes) = (self.0, self.0.clashes());
        match solve(&givens) {
            Solutions::One(_) => Diagnosis::One,
            Solutions::Many(_) => {
                let possible = possible(&givens.into());
                Diagnosis::Many(Cell::all().filter(|&cell| possible[cell].len() > 1).collect())
            }
            Solutions::None if !clashes.is_empty() => Diagnosis::Clash(clashes),
            Solutions::None => match lone_culprits(&givens) {
                CellSet::EMPTY => Diagnosis::RemoveAll(misfits(&givens)),
                culprits => Diagnosis::RemoveOneOf(culprits),
            },
        }
    }
}

/// For each cell, the digits that it has in at least one solution.
pub(super) fn possible(position: &Position) -> Candidates {
    let mut possible = Candidates::NONE;
    for candidate in position.candidates().iter() {
        if !possible[candidate.cell].contains(candidate.digit) {
            let mut trial = position.clone();
            trial.entries.set(candidate.cell, Some(candidate.digit));
            let solution = solve_position(&trial).any();
            solution.iter().flat_map(Grid::digits).for_each(|(cell, digit)| possible[cell].insert(digit));
        }
    }
    possible
}

/// The digits without any one of which the grid has a solution.
fn lone_culprits(grid: &Grid) -> CellSet {
    grid.filled().iter().filter(|&cell| solve(&without(grid, CellSet::of(cell))).any().is_some()).collect()
}

/// Takes the digits one by one, and returns the cells of those that would leave no solution.
fn misfits(grid: &Grid) -> CellSet {
    let (mut kept, mut misfits) = (Grid::EMPTY, CellSet::EMPTY);
    for (cell, digit) in grid.digits() {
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
