//! Fresh cages for Killers: small ones at first, which are merged until the puzzle is hard enough.

use super::random::Random;
use super::{Level, fill};
use crate::engine::board::{Cage, Cell, CellSet, Grid, Puzzle, Rules};
use crate::engine::logic::Rating;
use crate::engine::search::Solutions;

/// The sizes that the first cages are drawn from.
const FIRST_SIZES: [usize; 7] = [2, 2, 2, 2, 3, 3, 4];
const LARGEST_CAGE: usize = 6;
/// After this many merges that overshot the level, another grid is the better bet.
const MOST_OVERSHOOTS: usize = 3;

/// A solution, with small cages that it fits.
pub(super) fn full(random: &mut Random) -> Option<Puzzle> {
    let givens = fill::solution(Rules::classic(), random)?;
    Some(Puzzle { rules: small_cages(Rules::classic(), &givens, random)?, givens })
}

/// One try at a Killer of this level. `rate` gives `None` for a puzzle that is too hard.
pub(super) fn without_givens(
    level: Level,
    rate: impl Fn(&Puzzle) -> Option<Rating>,
    random: &mut Random,
) -> Option<(Puzzle, Rating)> {
    let mut puzzle = Puzzle::empty(full(random)?.rules);
    let Solutions::One(solution) = puzzle.solve() else { return None };
    let (mut rating, mut overshoots) = (rate(&puzzle)?, 0);
    while Level::of(rating) < level && overshoots < MOST_OVERSHOOTS {
        // Rating costs far more than merging, so a puzzle that is far too easy gets several merges at once.
        let merges = level as usize - Level::of(rating) as usize;
        let harder = (0..merges).try_fold(puzzle.clone(), |puzzle, _| merged(&puzzle.rules, &solution, random))?;
        match rate(&harder) {
            Some(harder_rating) => (puzzle, rating) = (harder, harder_rating),
            None => overshoots += 1,
        }
    }
    (Level::of(rating) == level).then_some((puzzle, rating))
}

fn has_one_solution(puzzle: &Puzzle) -> bool {
    matches!(puzzle.solve(), Solutions::One(_))
}

/// The puzzle with two neighbouring cages made one, if any can be without a second solution. Small ones are tried first.
fn merged(rules: &Rules, solution: &Grid, random: &mut Random) -> Option<Puzzle> {
    let cages = rules.cages();
    let pairs = cages.iter().enumerate().flat_map(|(at, one)| cages[..at].iter().map(move |other| (one, other)));
    let touching = pairs.filter(|(one, other)| !(one.cells.beside() & other.cells).is_empty());
    let mut unions =
        random.shuffled(touching.map(|(one, other)| Cage { cells: one.cells | other.cells, sum: one.sum + other.sum }));
    unions.retain(|union| union.cells.len() <= LARGEST_CAGE && union.digits(solution).len() == union.cells.len());
    unions.sort_by_key(|union| union.cells.len().max(5));
    let with = |union: Cage| {
        let others = cages.iter().copied().filter(|cage| !cage.cells.is_subset(union.cells));
        Puzzle::empty(rules.with_only_cages(others.chain([union]).collect()))
    };
    unions.into_iter().map(with).find(has_one_solution)
}

/// Cages that cover the board and that the solution fits, unless a cell was left alone. That would be a given.
fn small_cages(rules: &Rules, solution: &Grid, random: &mut Random) -> Option<Rules> {
    let (mut free, mut cages) = (rules.cells(), Vec::<CellSet>::new());
    let can_join = |cage: CellSet, cell: Cell| cage.iter().all(|other| solution.get(other) != solution.get(cell));
    while let Some(start) = most_enclosed(free, random) {
        let mut cage = CellSet::of(start);
        for _ in 1..random.one_of(FIRST_SIZES.into_iter())? {
            let options = ((cage.beside() & free) - cage).iter().filter(|&cell| can_join(cage, cell));
            cage |= random.one_of(options).into_iter().collect();
        }
        free -= cage;
        if cage.len() > 1 {
            cages.push(cage);
        } else {
            let neighbours = cages.iter_mut().filter(|it| it.beside().contains(start) && can_join(**it, start));
            neighbours.min_by_key(|neighbour| neighbour.len())?.insert(start);
        }
    }
    rules.with_cages(cages.into_iter().map(|cells| Cage { cells, sum: solution.total(cells) })).ok()
}

/// A free cell that is about to be cut off, or else any.
fn most_enclosed(free: CellSet, random: &mut Random) -> Option<Cell> {
    let is_enclosed = |cell: &Cell| (CellSet::of(*cell).beside() & free).len() <= 1;
    random.one_of(free.iter().filter(is_enclosed)).or_else(|| random.one_of(free.iter()))
}
