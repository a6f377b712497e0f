//! Random grids and puzzles, the same from one seed on every platform.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::engine::board::{Cell, Digit, DigitSet, Grid};
use crate::engine::search::{Solutions, solve};

pub(super) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number below the bound. It is worked out in 64 bits, so the width of `usize` plays no part.
    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub(super) fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }

    /// A full grid. It is not left to the exact solver, so that a faster solver never changes a seed's puzzle.
    pub(super) fn solution(&mut self) -> Grid {
        let mut grid = Grid::EMPTY;
        self.fill(&mut grid, &mut [DigitSet::EMPTY; 27], 0);
        grid
    }

    /// Fills the cells from this index on, and says whether that was possible.
    fn fill(&mut self, grid: &mut Grid, taken: &mut [DigitSet; 27], index: usize) -> bool {
        let Some(cell) = Cell::new(index) else { return true };
        let mut left = cell.houses().iter().fold(DigitSet::ALL, |left, house| left - taken[house.index()]);
        while let Some(digit) = self.digit_of(left) {
            left.remove(digit);
            grid.set(cell, Some(digit));
            cell.houses().iter().for_each(|house| taken[house.index()].insert(digit));
            if self.fill(grid, taken, index + 1) {
                return true;
            }
            cell.houses().iter().for_each(|house| taken[house.index()].remove(digit));
        }
        false
    }

    fn digit_of(&mut self, digits: DigitSet) -> Option<Digit> {
        digits.iter().nth(self.below(digits.len()))
    }

    /// Empties opposite cells of a grid with one solution, for as long as that stays so and enough givens remain.
    pub(super) fn thinned(&mut self, mut puzzle: Grid, fewest_givens: usize) -> Grid {
        for cell in self.shuffled(puzzle.filled().iter().filter(|&cell| cell <= cell.opposite())) {
            let mut sparser = puzzle;
            sparser.set(cell, None);
            sparser.set(cell.opposite(), None);
            if sparser.filled().len() >= fewest_givens && matches!(solve(&sparser), Solutions::One(_)) {
                puzzle = sparser;
            }
        }
        puzzle
    }
}
