//! Positions in which a chosen technique is the next step.

use std::ops::ControlFlow;

use super::random::Random;
use crate::board::{Candidate, Grid, Position};
use crate::logic::{self, Rating, Technique, Uniqueness};

/// How many puzzles one attempt looks through.
const PUZZLES: usize = 60;

/// How many pairs of givens a variation adds. With more, too little of the parent's difficulty carries over.
const ADDED_PAIRS: usize = 3;

/// One short attempt at a position whose easiest step is of this technique.
///
/// Rare techniques come up where easy ones stall early. So each puzzle is a variation of the one that has so far
/// stalled with the most candidates left.
pub(crate) fn practice(technique: Technique, seed: u64) -> Option<Position> {
    // The slack lets in instances that are a little longer than the plainest.
    let ceiling = Rating::from_tenths(logic::rating_of(technique)?.tenths() + 4);
    let mut random = Random::new(seed);
    let solution = random.solution();
    let mut hunt = Hunt { technique, ceiling, solution, random };
    let (mut parent, mut most_left) = (solution, 0);
    for _ in 0..PUZZLES {
        let puzzle = hunt.vary(parent);
        match hunt.walk(puzzle.into()) {
            ControlFlow::Break(position) => return Some(position),
            ControlFlow::Continue(left) if left >= most_left.max(1) => (parent, most_left) = (puzzle, left),
            ControlFlow::Continue(_) => {}
        }
    }
    None
}

struct Hunt {
    technique: Technique,
    ceiling: Rating,
    solution: Grid,
    random: Random,
}

impl Hunt {
    /// Adds a few givens, and takes away all that can then go.
    fn vary(&mut self, mut puzzle: Grid) -> Grid {
        for cell in self.random.shuffled(!puzzle.filled()).into_iter().take(ADDED_PAIRS) {
            [cell, cell.opposite()].into_iter().for_each(|cell| puzzle.set(cell, self.solution.get(cell)));
        }
        self.random.thinned(puzzle, 0)
    }

    /// Solves until the technique comes up, or else gives the most candidates with which the easier ones stalled.
    ///
    /// Where they stall, it strikes a false candidate instead of looking for a harder step: that is quicker, and each
    /// small change is another chance.
    fn walk(&mut self, mut position: Position) -> ControlFlow<Position, usize> {
        let mut most_left = 0;
        loop {
            for step in logic::path(&position, Uniqueness::Proven, self.ceiling) {
                if step.kind() == self.technique {
                    return ControlFlow::Break(position);
                }
                step.apply(&mut position);
            }
            let is_false = |candidate: &Candidate| self.solution.get(candidate.cell) != Some(candidate.digit);
            let wrong = self.random.shuffled(position.candidates().iter().filter(is_false));
            most_left = most_left.max(wrong.len());
            let Some(struck) = wrong.first() else { return ControlFlow::Continue(most_left) };
            position.struck[struck.cell].insert(struck.digit);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Solutions, solve};

    #[test]
    fn the_technique_is_the_next_step_of_a_sound_position() {
        use Technique::*;
        for technique in [FullHouse, NakedSingle, Swordfish, UniqueRectangleType1, WWing, AlsXz] {
            let position =
                (0..100).find_map(|seed| practice(technique, seed)).unwrap_or_else(|| panic!("{technique:?}"));
            let next = logic::path(&position, Uniqueness::Proven, Rating::MAX).next().unwrap();
            assert_eq!(next.kind(), technique);
            let Solutions::One(solution) = solve(&position.givens) else { panic!("{technique:?}") };
            assert!(position.entries.is_within(&solution));
            assert!(position.struck.iter().all(|struck| solution.get(struck.cell) != Some(struck.digit)));
        }
    }

    #[test]
    fn search_has_no_position() {
        assert_eq!(practice(Technique::Search, 0), None);
    }
}
