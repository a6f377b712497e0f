//! What is wrong with the editor's givens.

use serde::{Deserialize, Serialize};

use super::caging;
use crate::app::worker::{Host, Job, unique_as};
use crate::engine::board::{CellSet, Grid, Kind, Position, Puzzle, Rules};
use crate::engine::search::{Solutions, solve_position};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Diagnose(pub(crate) Puzzle);

/// A verdict for the editor, with the cells to look at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Diagnosis {
    Clash(CellSet),
    /// No grid fits the rules, whatever the givens.
    ImpossibleRules,
    /// Nor does any fit these cages. One of those in these cells is to blame, if any single one is.
    ImpossibleCages(CellSet),
    /// Taking out any one of these gives the board a solution.
    RemoveOneOf(CellSet),
    /// No single given is to blame, but taking out all of these gives it a solution.
    RemoveAll(CellSet),
    One,
    /// The cells that differ between the solutions.
    Many(CellSet),
    /// Many as a classic puzzle, but just one as this kind.
    UniqueAs(Kind),
}

impl Job for Diagnose {
    type Reply = Diagnosis;

    fn run(self, _: &dyn Host) -> Diagnosis {
        let puzzle = &self.0;
        let clashes = puzzle.rules.clashes(&puzzle.givens);
        match puzzle.solve() {
            Solutions::One(_) => Diagnosis::One,
            // Half a Killer differs everywhere, and is slow to solve again for every cell.
            Solutions::Many(_) if puzzle.rules.has_cages() && puzzle.rules.caged_cells() != puzzle.rules.cells() => {
                Diagnosis::Many(puzzle.rules.cells())
            }
            Solutions::Many(solution) => {
                unique_as(puzzle).map_or_else(|| Diagnosis::Many(differing(puzzle, &solution)), Diagnosis::UniqueAs)
            }
            Solutions::None if !clashes.is_empty() => Diagnosis::Clash(clashes),
            Solutions::None if puzzle.givens == Grid::EMPTY || !is_solvable(&without(puzzle, puzzle.rules.cells())) => {
                match puzzle.rules.has_cages() && is_solvable(&puzzle.without_clues()) {
                    true => Diagnosis::ImpossibleCages(lone_wrong_cages(&puzzle.rules)),
                    false => Diagnosis::ImpossibleRules,
                }
            }
            Solutions::None => match lone_culprits(puzzle) {
                CellSet::EMPTY => Diagnosis::RemoveAll(misfits(puzzle)),
                culprits => Diagnosis::RemoveOneOf(culprits),
            },
        }
    }
}

/// The cells in which some other solution differs from this one.
fn differing(puzzle: &Puzzle, solution: &Grid) -> CellSet {
    let mut differing = CellSet::EMPTY;
    for (cell, digit) in solution.digits().filter(|&(cell, _)| puzzle.givens.get(cell).is_none()) {
        if !differing.contains(cell) {
            let mut trial = Position::from(puzzle.clone());
            trial.struck[cell].insert(digit);
            differing |= solve_position(&trial).any().map_or(CellSet::EMPTY, |other| other.differing(solution));
        }
    }
    differing
}

/// The givens without any one of which the puzzle has a solution.
fn lone_culprits(puzzle: &Puzzle) -> CellSet {
    puzzle.givens.filled().iter().filter(|&cell| is_solvable(&without(puzzle, CellSet::of(cell)))).collect()
}

/// The cells of the cages without any one of which the rules have a solution.
fn lone_wrong_cages(rules: &Rules) -> CellSet {
    let is_culprit = |cells: &CellSet| is_solvable(&Puzzle::empty(caging::without(rules, *cells)));
    rules.cages().iter().map(|cage| cage.cells).filter(is_culprit).flatten().collect()
}

/// Takes the givens one by one, and returns the cells of those that would leave no solution.
fn misfits(puzzle: &Puzzle) -> CellSet {
    let (mut kept, mut misfits) = (puzzle.with_givens(Grid::EMPTY), CellSet::EMPTY);
    for (cell, digit) in puzzle.givens.digits() {
        kept.givens.set(cell, Some(digit));
        if !is_solvable(&kept) {
            kept.givens.set(cell, None);
            misfits.insert(cell);
        }
    }
    misfits
}

fn is_solvable(puzzle: &Puzzle) -> bool {
    puzzle.solve().any().is_some()
}

fn without(puzzle: &Puzzle, cells: CellSet) -> Puzzle {
    puzzle.with_givens(Grid::from_fn(|cell| puzzle.givens.get(cell).filter(|_| !cells.contains(cell))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::worker::{TestHost, two_solutions};
    use crate::engine::generate::{Level, generate};
    use crate::engine::search::solve;

    fn run(givens: Grid) -> Diagnosis {
        Diagnose(givens.into()).run(&TestHost::default())
    }

    #[test]
    fn the_editor_is_told_which_cells_differ() {
        assert_eq!(run(two_solutions()), Diagnosis::Many(!two_solutions().filled()));
    }

    #[test]
    fn the_editor_is_told_which_givens_to_remove() {
        let mut givens = generate(Level::Medium, 3).unwrap();
        let solution = solve(&givens).any().unwrap();
        let wrong =
            Position::from(givens).candidates().iter().find(|it| solution.get(it.cell) != Some(it.digit)).unwrap();
        givens.set(wrong.cell, Some(wrong.digit));
        let Diagnosis::RemoveOneOf(culprits) = run(givens) else { panic!("no culprit") };
        assert!(culprits.contains(wrong.cell));
        for cell in givens.filled() {
            assert_eq!(is_solvable(&without(&givens.into(), CellSet::of(cell))), culprits.contains(cell));
        }
    }

    #[test]
    fn two_separate_faults_are_both_pointed_out() {
        // Neither r1c9 nor r9c1 has a digit left.
        let givens: Grid = format!("{:0<63}{}", "123456780000000009", "010000000034567892").parse().unwrap();
        let Diagnosis::RemoveAll(culprits) = run(givens) else { panic!("{:?}", run(givens)) };
        assert!(culprits.len() >= 2 && is_solvable(&without(&givens.into(), culprits)));
    }
}
