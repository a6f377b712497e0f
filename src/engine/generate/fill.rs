//! Random full grids. They are not left to the exact solver, so that a faster solver never changes a seed's puzzle.

use super::random::Random;
use crate::engine::board::{Cell, CellSet, DigitSet, Grid, Rules};

/// The digits that one start may try, unless the rules are classic. A fresh start is quicker than digging out of an
/// early mistake.
const MOST_TRIES: usize = 500;
/// A jigsaw's layout may have no solution at all.
const MOST_STARTS: usize = 40;

/// A full grid, unless it was given up. A classic one never is.
pub(super) fn solution(rules: &Rules, random: &mut Random) -> Option<Grid> {
    let tries_left = if rules.is_classic() { usize::MAX } else { MOST_TRIES };
    (0..MOST_STARTS).find_map(|_| {
        let mut filler = Filler { rules, random, grid: Grid::EMPTY, tries_left };
        filler.fill(rules.cells(), &[rules.digits(); 81]).then_some(filler.grid)
    })
}

struct Filler<'a> {
    rules: &'a Rules,
    random: &'a mut Random,
    grid: Grid,
    tries_left: usize,
}

impl Filler<'_> {
    /// Fills the empty cells from their candidates, and says whether that was done.
    fn fill(&mut self, empty: CellSet, candidates: &[DigitSet; 81]) -> bool {
        let Some(cell) = self.next_cell(empty, candidates) else { return true };
        let (empty, mut left) = (empty - CellSet::of(cell), candidates[cell.index()]);
        while let Some(digit) = self.random.one_of(left.iter()).filter(|_| self.tries_left > 0) {
            self.tries_left -= 1;
            left.remove(digit);
            self.grid.set(cell, Some(digit));
            let mut narrowed = *candidates;
            (self.rules.peers(cell) & empty).iter().for_each(|peer| narrowed[peer.index()].remove(digit));
            if self.fill(empty, &narrowed) {
                return true;
            }
        }
        false
    }

    /// Classic seeds rest on reading order. Under other rules it would meet its contradictions too late.
    fn next_cell(&self, empty: CellSet, candidates: &[DigitSet; 81]) -> Option<Cell> {
        if self.rules.is_classic() {
            empty.first()
        } else {
            empty.iter().min_by_key(|cell| candidates[cell.index()].len())
        }
    }
}
