//! Puzzles under every kind of rules, made with a plain backtracker that shares nothing with the engine.

use std::sync::LazyLock;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::engine::board::{Cell, DigitSet, Grid, Puzzle, Rules};

/// A search that takes more guesses than this is given up.
const PATIENCE: usize = 3000;

/// Each puzzle, with its only solution.
pub(in crate::engine::logic::tests) static PUZZLES: LazyLock<Vec<(Puzzle, Grid)>> = LazyLock::new(|| {
    let mut random = SplitMix64::seed_from_u64(0);
    let mut puzzles = Vec::new();
    for (rules, is_jigsaw) in kinds() {
        let count = if rules.size() == 9 { 8 } else { 5 };
        puzzles.extend((0..count).map(|_| puzzle(&rules, is_jigsaw, &mut random)));
    }
    puzzles
});

/// Rules, and whether their regions are to be redrawn.
fn kinds() -> Vec<(Rules, bool)> {
    let boxes = |size| Rules::of_size(size).unwrap();
    // Some regions stay whole rows, or nearly so.
    let rows = |size: u8| Rules::with_regions(&(0..size * size).map(|it| it / size).collect::<Vec<_>>()).unwrap();
    let diagonal = |size| boxes(size).with_diagonals().unwrap();
    let windoku = boxes(9).with_windows().unwrap();
    let centres = boxes(9).with_house(&[10, 13, 16, 37, 40, 43, 64, 67, 70]).unwrap();
    let both = windoku.with_diagonals().unwrap();
    let kept = [boxes(4), boxes(6), boxes(8), diagonal(4), diagonal(6), diagonal(9), windoku.clone(), centres, both];
    let redrawn = [boxes(4), rows(5), boxes(6), rows(7), boxes(8), boxes(9), rows(9), diagonal(9), windoku];
    kept.into_iter().map(|rules| (rules, false)).chain(redrawn.map(|rules| (rules, true))).collect()
}

fn puzzle(rules: &Rules, is_jigsaw: bool, random: &mut SplitMix64) -> (Puzzle, Grid) {
    let solution =
        std::iter::repeat_with(|| solutions(rules, &Grid::EMPTY, 1, random)?.pop()).flatten().next().unwrap();
    let rules = if is_jigsaw { redrawn(rules, &solution, random) } else { rules.clone() };
    let mut givens = solution;
    for cell in in_any_order(rules.cells(), random) {
        givens.set(cell, None);
        if solutions(&rules, &givens, 2, random).is_none_or(|found| found.len() > 1) {
            givens.set(cell, solution.get(cell));
        }
    }
    (Puzzle { rules, givens }, solution)
}

/// Pairs of cells with one digit trade regions, each joining one that it borders. The solution stays one.
fn redrawn(rules: &Rules, solution: &Grid, random: &mut SplitMix64) -> Rules {
    let (size, digits, mut labels) = (rules.size(), rules.cells_of(solution), rules.region_map());
    let touch =
        |one: usize, other: usize| (one / size).abs_diff(other / size) + (one % size).abs_diff(other % size) == 1;
    let pairs = (0..size * size).flat_map(|one| (0..one).map(move |other| (one, other)));
    let mut trades = size;
    for (one, other) in in_any_order(pairs.filter(|&(one, other)| digits[one] == digits[other]), random) {
        let borders = |cell, region| (0..size * size).any(|it| labels[it] == region && touch(cell, it));
        if trades > 0 && borders(one, labels[other]) && borders(other, labels[one]) {
            labels.swap(one, other);
            trades -= 1;
        }
    }
    let extras = rules.extra_houses();
    extras.iter().fold(Rules::with_regions(&labels).unwrap(), |rules, house| rules.with_house(house).unwrap())
}

pub(in crate::engine::logic::tests) fn in_any_order<T>(
    items: impl IntoIterator<Item = T>,
    random: &mut SplitMix64,
) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort_by_cached_key(|_| random.next_u32());
    items
}

/// Up to `most` solutions, unless it runs out of patience.
pub(super) fn solutions(rules: &Rules, givens: &Grid, most: usize, random: &mut SplitMix64) -> Option<Vec<Grid>> {
    let houses_of = |cell| (0..rules.houses().len()).filter(|&it| rules.houses()[it].cells().contains(cell)).collect();
    let held = rules.houses().iter().map(|house| house.cells().iter().filter_map(|it| givens.get(it)).collect());
    let mut search = Backtracker {
        digits: rules.digits(),
        houses: Cell::all().map(houses_of).collect(),
        held: held.collect(),
        guesses: 0,
        most,
        found: Vec::new(),
    };
    search.fill(*givens, &rules.empty_cells(givens).iter().collect::<Vec<_>>(), random);
    (search.guesses < PATIENCE).then_some(search.found)
}

struct Backtracker {
    digits: DigitSet,
    /// For each cell, the indices of its houses.
    houses: Vec<Vec<usize>>,
    /// For each house, its digits so far.
    held: Vec<DigitSet>,
    guesses: usize,
    most: usize,
    found: Vec<Grid>,
}

impl Backtracker {
    fn options(&self, cell: Cell) -> DigitSet {
        self.houses[cell.index()].iter().fold(self.digits, |left, &house| left - self.held[house])
    }

    fn fill(&mut self, mut grid: Grid, empty: &[Cell], random: &mut SplitMix64) {
        let Some(&cell) = empty.iter().min_by_key(|&&cell| self.options(cell).len()) else {
            return self.found.push(grid);
        };
        let rest: Vec<Cell> = empty.iter().copied().filter(|&it| it != cell).collect();
        for digit in in_any_order(self.options(cell), random) {
            if self.found.len() == self.most || self.guesses == PATIENCE {
                return;
            }
            self.guesses += 1;
            grid.set(cell, Some(digit));
            self.houses[cell.index()].iter().for_each(|&house| self.held[house].insert(digit));
            self.fill(grid, &rest, random);
            self.houses[cell.index()].iter().for_each(|&house| self.held[house].remove(digit));
        }
    }
}
