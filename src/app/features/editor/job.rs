//! What is wrong with the editor's givens.

use serde::{Deserialize, Serialize};

use crate::app::worker::{Host, Job, possible_digits};
use crate::engine::board::{Cell, CellSet, Grid};
use crate::engine::search::{Solutions, solve};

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
                let possible = possible_digits(&givens.into());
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

fn without(grid: &Grid, cells: CellSet) -> Grid {
    Grid::from_fn(|cell| grid.get(cell).filter(|_| !cells.contains(cell)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::worker::{TestHost, two_solutions};
    use crate::engine::board::Position;
    use crate::engine::generate::{Level, generate};

    fn run(job: Diagnose) -> Diagnosis {
        job.run(&TestHost::default())
    }

    #[test]
    fn the_editor_is_told_which_cells_differ() {
        assert_eq!(run(Diagnose(two_solutions())), Diagnosis::Many(!two_solutions().filled()));
    }

    #[test]
    fn the_editor_is_told_which_givens_to_remove() {
        let mut givens = generate(Level::Medium, 3).unwrap();
        let solution = solve(&givens).any().unwrap();
        let wrong =
            Position::from(givens).candidates().iter().find(|it| solution.get(it.cell) != Some(it.digit)).unwrap();
        givens.set(wrong.cell, Some(wrong.digit));
        let Diagnosis::RemoveOneOf(culprits) = run(Diagnose(givens)) else { panic!("no culprit") };
        assert!(culprits.contains(wrong.cell));
        for cell in givens.filled() {
            assert_eq!(solve(&without(&givens, CellSet::of(cell))).any().is_some(), culprits.contains(cell));
        }
    }

    #[test]
    fn two_separate_faults_are_both_pointed_out() {
        // Neither r1c9 nor r9c1 has a digit left.
        let givens: Grid = format!("{:0<63}{}", "123456780000000009", "010000000034567892").parse().unwrap();
        let Diagnosis::RemoveAll(culprits) = run(Diagnose(givens)) else { panic!("{:?}", run(Diagnose(givens))) };
        assert!(culprits.len() >= 2 && solve(&without(&givens, culprits)).any().is_some());
    }
}
