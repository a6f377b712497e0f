//! Holds `solve_position` against a plain backtracker. `tests/solver.rs` does the same for `solve`.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Solutions, solve, solve_position};
use crate::engine::board::{Cell, Digit, DigitSet, Grid, House, Position};
use crate::engine::generate::{Level, generate};

/// Counts solutions up to two.
fn backtrack(position: &mut Position, found: &mut usize) {
    let candidates = position.candidates();
    let Some(cell) = (!position.grid().filled()).iter().min_by_key(|&cell| candidates[cell].len()) else {
        return *found += 1;
    };
    for digit in candidates[cell] {
        if *found < 2 {
            position.entries.set(cell, Some(digit));
            backtrack(position, found);
            position.entries.set(cell, None);
        }
    }
}

fn count(solutions: Solutions) -> usize {
    match solutions {
        Solutions::None => 0,
        Solutions::One(_) => 1,
        Solutions::Many(_) => 2,
    }
}

#[test]
fn a_house_with_no_place_for_a_digit_has_no_solution() {
    for house in House::all() {
        let mut position = Position::from(Grid::EMPTY);
        house.cells().iter().for_each(|cell| position.struck[cell].insert(Digit::at(house.number())));
        assert_eq!(solve_position(&position), Solutions::None, "{house:?}");
    }
}

#[test]
fn strikes_in_filled_cells_and_notes_play_no_part() {
    let mut position = Position::from(generate(Level::Easy, 0).unwrap());
    position.givens.filled().iter().for_each(|cell| position.struck[cell] = DigitSet::ALL);
    Cell::all().for_each(|cell| position.notes[cell].insert(Digit::at(0)));
    assert_eq!(solve_position(&position), solve(&position.givens));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Dropped givens let solutions in, and strikes shut them out again. Only the slips can hit the first solution.
    #[test]
    fn positions_have_as_many_solutions_as_a_backtracker_finds(
        seed: u64,
        dropped in prop::collection::vec(0..81_usize, 0..40),
        entered in prop::collection::vec(0..81_usize, 0..6),
        struck in prop::collection::vec((0..81_usize, 0..9_usize), 0..500),
        slips in 0..12_usize,
    ) {
        let mut position = Position::from(generate(Level::Easy, seed).unwrap());
        let solution = solve(&position.givens).any().unwrap();
        dropped.into_iter().for_each(|index| position.givens.set(Cell::at(index), None));
        for cell in entered.into_iter().map(Cell::at).filter(|&cell| position.givens.get(cell).is_none()) {
            position.entries.set(cell, solution.get(cell));
        }
        for (nth, (cell, digit)) in struck.into_iter().enumerate() {
            let (cell, digit) = (Cell::at(cell), Digit::at(digit));
            if nth < slips || solution.get(cell) != Some(digit) {
                position.struck[cell].insert(digit);
            }
        }
        let mut expected = 0;
        backtrack(&mut position, &mut expected);
        let answer = solve_position(&position);
        prop_assert_eq!(count(answer), expected);
        if let Some(found) = answer.any() {
            let (grid, candidates) = (position.grid(), position.candidates());
            prop_assert!(found.is_solved() && grid.is_within(&found));
            let mut filled = found.digits().filter(|&(cell, _)| grid.get(cell).is_none());
            prop_assert!(filled.all(|(cell, digit)| candidates[cell].contains(digit)));
        }
    }
}
