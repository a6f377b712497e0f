//! Seeded puzzles of a chosen level.

mod fill;
mod jigsaw;
mod killer;
mod level;
mod random;

pub use level::Level;

use crate::engine::board::{Grid, Kind, Puzzle};
use crate::engine::logic::{self, Rating, Uniqueness};
use crate::engine::search::Solutions;
use random::Random;

/// The rarest puzzle, an Expert 6x6, takes about five hundred attempts, so this many do not all fail.
const ATTEMPTS: usize = 20_000;
/// Just below the nested nets, which are slow to find. Sparse boards of the other kinds need them now and then.
const HARDEST_VARIANT: Rating = Rating::from_tenths(98);
/// Just below the forcing nets, which are slow to find among cages.
const HARDEST_KILLER: Rating = Rating::from_tenths(87);

/// A classic puzzle of this level with one solution, whose givens look the same when it is turned by 180 degrees.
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
    Puzzle::generate(Kind::Classic, level, seed).map(|puzzle| puzzle.givens)
}

impl Puzzle {
    /// As [`generate`], for any kind. A jigsaw gets a layout of its own, which also looks the same when turned. A
    /// Killer gets cages that cover the board, and has givens only at [`Level::Easy`].
    ///
    /// It is `None` for a level that is not among [`Kind::levels`].
    ///
    /// ```
    /// use nonet::{Kind, Level, Puzzle, Solutions};
    ///
    /// let puzzle = Puzzle::generate(Kind::Jigsaw, Level::Medium, 7).unwrap();
    /// assert_eq!(puzzle.rules().kind(), Some(Kind::Jigsaw));
    /// assert!(matches!(puzzle.solve(), Solutions::One(_)));
    /// assert_eq!(Puzzle::generate(Kind::Four, Level::Master, 7), None);
    /// ```
    pub fn generate(kind: Kind, level: Level, seed: u64) -> Option<Self> {
        with_rating(kind, level, seed).map(|(puzzle, _)| puzzle)
    }
}

pub(crate) fn with_rating(kind: Kind, level: Level, seed: u64) -> Option<(Puzzle, Rating)> {
    if !kind.levels().contains(&level) {
        return None;
    }
    // Each kind and level has a stream of its own, or one seed's puzzles would share their solution.
    let mut random = Random::new(seed ^ ((level as u64) << 56) ^ ((kind as u64) << 48));
    let rules = kind.rules();
    let ceiling = level.ceiling().min(match kind {
        Kind::Classic => Rating::MAX,
        Kind::Killer => HARDEST_KILLER,
        _ => HARDEST_VARIANT,
    });
    let attempt = |_| {
        if kind == Kind::Killer && level > Level::Easy {
            return killer::without_givens(level, |puzzle| rating(puzzle, ceiling), &mut random);
        }
        let puzzle = match kind {
            Kind::Killer => killer::full(&mut random)?,
            _ => {
                let rules = rules.clone().or_else(|| jigsaw::layout(&mut random))?;
                Puzzle { givens: fill::solution(&rules, &mut random)?, rules }
            }
        };
        let puzzle = thinned(puzzle, fewest_givens(kind, level), &mut random);
        let rating = rating(&puzzle, ceiling)?;
        (Level::of(rating) == level).then_some((puzzle, rating))
    };
    (0..ATTEMPTS).find_map(attempt)
}

/// The easier levels keep more givens than they need, so that there is always a choice of next steps.
fn fewest_givens(kind: Kind, level: Level) -> usize {
    match (kind, level) {
        (Kind::Four, _) => 8,
        (Kind::Six, Level::Easy) => 18,
        (Kind::Six, _) => 0,
        (Kind::Killer, _) => 22,
        (_, Level::Easy) => 37,
        (_, Level::Medium) => 28,
        _ => 0,
    }
}

/// Empties opposite cells of a puzzle with one solution, for as long as that stays so and enough givens remain.
fn thinned(mut puzzle: Puzzle, fewest_givens: usize, random: &mut Random) -> Puzzle {
    let rules = puzzle.rules.clone();
    for cell in random.shuffled(rules.cells().iter().filter(|&cell| cell <= rules.opposite(cell))) {
        let mut sparser = puzzle.clone();
        sparser.givens.set(cell, None);
        sparser.givens.set(rules.opposite(cell), None);
        if sparser.givens.filled().len() >= fewest_givens && matches!(sparser.solve(), Solutions::One(_)) {
            puzzle = sparser;
        }
    }
    puzzle
}

/// The rating of a puzzle with one solution, unless it is above the ceiling.
fn rating(puzzle: &Puzzle, ceiling: Rating) -> Option<Rating> {
    let (mut filled, mut hardest) = (puzzle.givens.filled().len(), None);
    for step in logic::path(&puzzle.clone().into(), Uniqueness::Proven, ceiling) {
        filled += step.placements().len();
        hardest = hardest.max(Some(step.rating()));
    }
    hardest.filter(|_| filled == puzzle.rules.cells().len())
}
