//! The same logic on a board that looks nothing like it: other digits, and rows and columns in another order.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::{Cage, Candidates, Cell, Digit, Grid, Position};

pub(crate) fn shuffled(position: &Position, seed: u64) -> Position {
    let mut random = SplitMix64::seed_from_u64(seed);
    let is_mirrored = random.next_u32() & 1 == 1 && (position.rules.size() == 9 || !position.rules.has_boxes());
    let mut order = |count: usize| {
        let mut items: Vec<usize> = (0..count).collect();
        items.sort_by_cached_key(|_| random.next_u32());
        items
    };
    let rules = &position.rules;
    // Sums survive no other digits but those counted down from the top. So a Killer may be turned round as well.
    let (is_inverted, is_turned) = (rules.has_cages() && seed & 1 == 1, rules.has_cages() && seed & 2 == 2);
    let digits = match rules.has_cages() {
        true => (0..rules.size()).map(|index| if is_inverted { rules.size() - 1 - index } else { index }).collect(),
        false => order(rules.size()),
    };
    // Lines move only within their band, and bands as wholes, so boxes stay boxes.
    let mut lines = || order(3).iter().flat_map(|band| order(3).into_iter().map(move |line| 3 * band + line)).collect();
    let (rows, columns): (Vec<_>, Vec<_>) = match rules.is_classic() {
        true => (lines(), lines()),
        // Other houses would lose their shapes.
        false => ((0..9).collect(), (0..9).collect()),
    };
    let from = |cell: Cell| {
        let cell = if is_turned { rules.opposite(cell) } else { cell };
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        if is_mirrored { Cell::meeting(column, row) } else { Cell::meeting(row, column) }
    };
    let renamed = |digit: Digit| Digit::at(digits[digit.index()]);
    let grid = |grid: &Grid| Grid::from_fn(|cell| grid.get(from(cell)).map(renamed));
    let marks = |marks: &Candidates| Candidates::from_fn(|cell| marks[from(cell)].iter().map(renamed).collect());
    let moved = if rules.is_classic() { rules.clone() } else { rules.moved(from) };
    let sum = |cage: &Cage| if is_inverted { cage.cells.len() * (rules.size() + 1) - cage.sum } else { cage.sum };
    Position {
        rules: moved.with_only_cages(moved.cages().iter().map(|cage| Cage { sum: sum(cage), ..*cage }).collect()),
        givens: grid(&position.givens),
        entries: grid(&position.entries),
        notes: marks(&position.notes),
        struck: marks(&position.struck),
    }
}
