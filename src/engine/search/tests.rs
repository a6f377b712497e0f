//! Holds `solve_position` against a plain backtracker. `tests/solver.rs` does the same for `solve`.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Solutions, general, solve, solve_position};
use crate::engine::board::{Cell, Digit, DigitSet, Kind, Position, Puzzle};
use crate::engine::generate::{Level, generate};

/// Counts solutions up to two.
fn backtrack(position: &mut Position, found: &mut usize) {
    let candidates = position.candidates();
    let Some(cell) = position.empty_cells().iter().min_by_key(|&cell| candidates[cell].len()) else {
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
    for rules in Kind::ALL.iter().filter_map(|kind| kind.rules()) {
        for house in rules.houses() {
            let mut position = Position::from(Puzzle::empty(rules.clone()));
            house.cells().iter().for_each(|cell| position.struck[cell].insert(Digit::at(house.number())));
            assert_eq!(solve_position(&position), Solutions::None, "{house:?}");
        }
    }
}

#[test]
fn strikes_in_filled_cells_and_notes_play_no_part() {
    let mut position = Position::from(generate(Level::Easy, 0).unwrap());
    position.givens.filled().iter().for_each(|cell| position.struck[cell] = DigitSet::ALL);
    Cell::all().for_each(|cell| position.notes[cell].insert(Digit::at(0)));
    assert_eq!(solve_position(&position), solve(&position.givens));
}

#[test]
fn a_killer_keeps_to_its_entries_and_strikes() {
    let start = Position::from(Puzzle::generate(Kind::Killer, Level::Hard, 0).unwrap());
    let solution = solve_position(&start).any().unwrap();
    for candidate in start.candidates().iter().step_by(7) {
        let (mut entered, mut struck) = (start.clone(), start.clone());
        entered.entries.set(candidate.cell, Some(candidate.digit));
        struck.struck[candidate.cell].insert(candidate.digit);
        let is_true = solution.get(candidate.cell) == Some(candidate.digit);
        assert_eq!(
            [entered, struck].map(|it| count(solve_position(&it))),
            [usize::from(is_true), usize::from(!is_true)]
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 900,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Dropped givens let solutions in, and strikes shut them out again. Only the slips can hit the first solution.
    #[test]
    fn positions_have_as_many_solutions_as_a_backtracker_finds(
        kind in prop::sample::select(Kind::ALL).prop_filter("it knows no sums", |&kind| kind != Kind::Killer),
        seed: u64,
        dropped in prop::collection::vec(0..81_usize, 0..50),
        entered in prop::collection::vec(0..81_usize, 0..6),
        struck in prop::collection::vec((0..81_usize, 0..9_usize), 0..500),
        slips in 0..12_usize,
    ) {
        let mut position = Position::from(Puzzle::generate(kind, Level::Easy, seed).unwrap());
        let solution = solve_position(&position).any().unwrap();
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
        // Only the worst boards come to templates by themselves.
        let by_templates = general::Search::with_plain_guesses(&position, 0).found;
        for answer in [solve_position(&position), by_templates] {
            prop_assert_eq!(count(answer), expected);
            if let Some(found) = answer.any() {
                let (grid, candidates) = (position.grid(), position.candidates());
                prop_assert!(position.rules.is_solved(&found) && grid.is_within(&found));
                let mut filled = found.digits().filter(|&(cell, _)| grid.get(cell).is_none());
                prop_assert!(filled.all(|(cell, digit)| candidates[cell].contains(digit)));
            }
        }
    }
}
