//! Seeded puzzles of a chosen level.

mod level;
mod random;

pub use level::Level;

use crate::engine::board::Grid;
use crate::engine::logic::{self, Rating, Uniqueness};
use random::Random;

/// More than one puzzle in fifty is of any given level, so this many attempts do not all fail.
const ATTEMPTS: usize = 5000;

/// A puzzle of this level with one solution, whose givens look the same when the board is turned by 180 degrees.
///
/// A level and a seed give the same puzzle on every platform. The search is bounded, and `None` says that it ran out,
/// which is not expected of any seed.
///
/// ```
/// use nonet::{Level, Solutions};
///
/// let puzzle = nonet::generate(Level::Medium, 7).unwrap();
/// assert!(matches!(nonet::solve(&puzzle), Solutions::One(_)));
/// ```
pub fn generate(level: Level, seed: u64) -> Option<Grid> {
    with_rating(level, seed).map(|(puzzle, _)| puzzle)
}

pub(crate) fn with_rating(level: Level, seed: u64) -> Option<(Grid, Rating)> {
    // Each level has a stream of its own, or one seed's puzzles would share their solution.
    let mut random = Random::new(seed ^ ((level as u64) << 56));
    let fewest_givens = match level {
        Level::Easy => 37,
        Level::Medium => 28,
        _ => 0,
    };
    let attempt = |_| {
        let solution = random.solution();
        random.thinned(solution, fewest_givens)
    };
    let rated = |puzzle| Some((puzzle, rating(&puzzle, level.ceiling())?));
    (0..ATTEMPTS).map(attempt).filter_map(rated).find(|&(_, rating)| Level::of(rating) == level)
}

/// The rating of a puzzle with one solution, unless it is above the ceiling.
fn rating(puzzle: &Grid, ceiling: Rating) -> Option<Rating> {
    let (mut filled, mut hardest) = (puzzle.filled().len(), None);
    for step in logic::path(&(*puzzle).into(), Uniqueness::Proven, ceiling) {
        filled += step.placements().len();
        hardest = hardest.max(Some(step.rating()));
    }
    hardest.filter(|_| filled == 81)
}
