//! Logic and search together. Search says whether the solution is unique, and takes over where logic ends.

use crate::engine::board::{Candidate, Grid, Position, Puzzle};
use crate::engine::logic::{self, Rating, Step, Uniqueness};
use crate::engine::search::{Solutions, solve_position};

/// The steps from the givens to a full grid, the easiest first at each point.
///
/// A puzzle with several solutions ends in a step named "Search". One with none has no steps.
pub fn explain(givens: &Grid) -> Vec<Step> {
    Puzzle::from(*givens).explain()
}

/// As [`explain`], but with the fewest advanced steps that a bounded search finds. A step is advanced if it is more than a
/// single, an intersection or a subset.
///
/// No step is rated above the puzzle, and the rest cannot do without any of them. A later release may find another way.
///
/// ```
/// let puzzle = nonet::generate(nonet::Level::Master, 1).unwrap();
/// let steps = nonet::short_solution(&puzzle);
/// assert!(steps.len() < nonet::explain(&puzzle).len());
/// assert!(steps.iter().map(nonet::Step::rating).max() <= nonet::rate(&puzzle));
/// ```
pub fn short_solution(givens: &Grid) -> Vec<Step> {
    Puzzle::from(*givens).short_solution()
}

/// A puzzle's rating: that of the hardest step in its explanation.
///
/// Only a grid with an empty cell and exactly one solution has a rating.
///
/// ```
/// let puzzle = nonet::generate(nonet::Level::Easy, 3).unwrap();
/// assert!(nonet::rate(&puzzle).is_some_and(|rating| rating.tenths() <= 15));
/// assert_eq!(nonet::rate(&nonet::Grid::from_cells([0; 81]).unwrap()), None);
/// ```
pub fn rate(givens: &Grid) -> Option<Rating> {
    Puzzle::from(*givens).rate()
}

impl Puzzle {
    /// As [`explain`], by its own rules.
    ///
    /// ```
    /// let puzzle: nonet::Puzzle = "12..3.....43...1".parse()?;
    /// assert_eq!(puzzle.explain().iter().flat_map(|step| step.placements()).count(), 10);
    /// # Ok::<(), nonet::RulesError>(())
    /// ```
    pub fn explain(&self) -> Vec<Step> {
        let solutions = self.solve();
        solutions
            .any()
            .map_or_else(Vec::new, |solution| steps_to(&solution, &self.clone().into(), uniqueness(&solutions)))
    }

    /// As [`short_solution`], by its own rules.
    pub fn short_solution(&self) -> Vec<Step> {
        let (solutions, start) = (self.solve(), Position::from(self.clone()));
        let way = |solution| completed(logic::short_way(&start, uniqueness(&solutions), drop), &start, &solution);
        solutions.any().map_or_else(Vec::new, way)
    }

    /// As [`rate`], by its own rules.
    pub fn rate(&self) -> Option<Rating> {
        let Solutions::One(solution) = self.solve() else { return None };
        steps_to(&solution, &self.clone().into(), Uniqueness::Proven).iter().map(Step::rating).max()
    }
}

/// Every step that the position offers, easiest first, forcing chains and nets aside.
///
/// A position that cannot be completed, with its entries and without its struck candidates, offers none.
pub fn scan(position: &Position) -> Vec<Step> {
    if_solvable(position).map_or_else(Vec::new, |uniqueness| logic::scan(position, uniqueness))
}

/// The way to the next digit, which the last step places.
///
/// It has only the steps that this digit needs, and none that is harder than taking the easiest step each time would
/// have called for. It is empty where the position cannot be completed, or reasoning reaches no digit.
///
/// ```
/// let puzzle = nonet::generate(nonet::Level::Hard, 1).unwrap();
/// let way = nonet::hint(&puzzle.into());
/// assert_eq!(way.last().unwrap().placements().len(), 1);
/// ```
pub fn hint(position: &Position) -> Vec<Step> {
    if_solvable(position).map_or_else(Vec::new, |uniqueness| logic::way_to_digit(position, uniqueness, None))
}

/// What reasoning may assume of the puzzle, unless an entry or a struck candidate has left it no solution.
fn if_solvable(position: &Position) -> Option<Uniqueness> {
    solve_position(position).any().map(|_| uniqueness(&position.puzzle().solve()))
}

pub(crate) fn uniqueness(solutions: &Solutions) -> Uniqueness {
    match solutions {
        Solutions::One(_) => Uniqueness::Proven,
        _ => Uniqueness::Unproven,
    }
}

/// Reasons as far as it can, then takes the rest from the solution.
fn steps_to(solution: &Grid, position: &Position, uniqueness: Uniqueness) -> Vec<Step> {
    completed(logic::path(position, uniqueness, Rating::MAX).collect(), position, solution)
}

/// The steps from the position, and then a search for the cells that they leave empty.
pub(crate) fn completed(mut steps: Vec<Step>, position: &Position, solution: &Grid) -> Vec<Step> {
    let mut filled = position.grid().filled();
    steps.iter().flat_map(Step::placements).for_each(|placed| filled.insert(placed.cell));
    let rest = solution.digits().filter(|&(cell, _)| !filled.contains(cell));
    let rest: Vec<Candidate> = rest.map(|(cell, digit)| Candidate::new(cell, digit)).collect();
    if !rest.is_empty() {
        steps.push(Step::search(rest));
    }
    steps
}
