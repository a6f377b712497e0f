//! Whole solves and scans, with every step held against the exact solver and the checker.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{checker, explanations, position};
use crate::engine::board::{Candidate, Cell, Digit, Grid, Position};
use crate::engine::generate::{Level, generate};
use crate::engine::logic::{Family, Rating, Step, Technique, Uniqueness, path, scan, way_to_digit};
use crate::engine::search::{Solutions, solve};

/// Found by varying random puzzles towards higher ratings.
pub(super) const NEEDS_NESTED_NETS: &str =
    "000000300008400700700008042400000207080600000060002450000005000200090000005070003";

/// Holds the step against the solution, and then against the checker.
pub(super) fn check_logic(step: &Step, solution: &Grid) -> Result<(), String> {
    let is_true = |it: &Candidate| solution.get(it.cell) == Some(it.digit);
    if !step.place.iter().all(is_true) || step.remove.iter().any(is_true) {
        return Err(format!("{} goes against the solution: {}", step.technique(), step.text()));
    }
    checker::check(step)
}

pub(super) fn check(step: &Step, solution: &Grid) {
    check_logic(step, solution).unwrap();
    explanations::check(step);
}

/// Follows the path to its end, checking each step, and gives the position there.
fn follow(mut position: Position, solution: &Grid, ceiling: Rating) -> Position {
    for step in path(&position, Uniqueness::Proven, ceiling) {
        check(&step, solution);
        assert!(step.rating() <= ceiling);
        step.apply(&mut position);
    }
    position
}

pub(super) fn puzzle(level: Level, seed: u64) -> (Grid, Grid) {
    let givens = generate(level, seed).unwrap();
    (givens, solve(&givens).any().unwrap())
}

fn candidates(most: usize) -> impl Strategy<Value = Vec<Candidate>> {
    let candidate =
        (0..81_usize, 0..9_usize).prop_map(|(cell, digit)| Candidate::new(Cell::at(cell), Digit::at(digit)));
    prop::collection::vec(candidate, 0..most)
}

#[test]
fn generated_puzzles_are_explained_soundly_to_the_end() {
    for (level, seed) in Level::ALL.iter().copied().flat_map(|level| (0..12).map(move |seed| (level, seed))) {
        let (givens, solution) = puzzle(level, seed);
        assert_eq!(follow(givens.into(), &solution, Rating::MAX).grid(), solution);
    }
}

#[test]
fn nested_nets_finish_what_plain_ones_cannot() {
    let givens: Grid = NEEDS_NESTED_NETS.parse().unwrap();
    let solution = solve(&givens).any().unwrap();
    let stalled = follow(givens.into(), &solution, Rating::from_tenths(98));
    assert_eq!(path(&stalled, Uniqueness::Proven, Rating::MAX).next().unwrap().kind(), Technique::NestedForcingNet);
    assert!(path(&stalled, Uniqueness::Unproven, Rating::MAX).next().is_none());
    assert_eq!(follow(stalled, &solution, Rating::MAX).grid(), solution);
}

#[test]
fn an_empty_a_full_and_a_broken_board_offer_nothing() {
    let full = puzzle(Level::Easy, 0).1.to_string();
    for sketch in ["", &full, "r1c1#5 r1c9=5", "r1c1: r5c5:7", "5@r1: r5c5:7"] {
        assert!(path(&position(sketch), Uniqueness::Unproven, Rating::MAX).next().is_none(), "{sketch}");
        assert!(scan(&position(sketch), Uniqueness::Unproven).is_empty(), "{sketch}");
    }
}

#[test]
fn a_players_notes_are_not_taken_for_candidates() {
    let mut noted = position("");
    noted.notes[Cell::at(0)].insert(Digit::at(0));
    assert!(scan(&noted, Uniqueness::Unproven).is_empty());
}

/// A seed does not shrink to a simpler puzzle, so shrinking is off.
fn config() -> Config {
    Config {
        cases: 48,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(config())]

    /// Uniqueness steps above all must survive entries, and candidates struck for no reason that they know.
    #[test]
    fn every_step_is_sound_whatever_was_rightly_entered_or_struck(
        seed: u64, entered in candidates(4), struck in candidates(250), ceiling in 0..45_u8,
    ) {
        let (givens, solution) = puzzle(Level::Expert, seed);
        let mut position = Position::from(givens);
        for cell in entered.iter().map(|it| it.cell).filter(|&cell| givens.get(cell).is_none()) {
            position.entries.set(cell, solution.get(cell));
        }
        for it in struck.iter().filter(|it| solution.get(it.cell) != Some(it.digit)) {
            position.struck[it.cell].insert(it.digit);
        }
        let position = follow(position, &solution, Rating::from_tenths(ceiling));
        let steps = scan(&position, Uniqueness::Proven);
        steps.iter().for_each(|step| check(step, &solution));
        prop_assert!(steps.is_sorted_by_key(Step::rating));
        prop_assert!(!steps.iter().any(|step| step.technique().to_lowercase().contains("forcing")));
        let hint = path(&position, Uniqueness::Proven, Rating::from_tenths(75)).next();
        prop_assert_eq!(hint.map(|it| it.rating()), steps.first().map(Step::rating).filter(|it| it.tenths() <= 75));
    }

    #[test]
    fn with_several_solutions_every_step_holds_in_all_of_them(seed: u64, dropped in candidates(16)) {
        let (mut givens, _) = puzzle(Level::Hard, seed);
        dropped.iter().for_each(|it| givens.set(it.cell, None));
        let mut position = Position::from(givens);
        let mut steps: Vec<Step> = path(&position, Uniqueness::Unproven, Rating::MAX).collect();
        steps.iter().for_each(|step| step.apply(&mut position));
        steps.extend(scan(&givens.into(), Uniqueness::Unproven));
        prop_assert!(steps.iter().all(|step| step.kind().family() != Family::Uniqueness));
        steps.iter().for_each(|step| checker::check(step).unwrap());
        let mut denied: Vec<Candidate> = steps.iter().flat_map(|step| step.remove.clone()).collect();
        for placed in steps.iter().flat_map(Step::placements) {
            denied.extend(Digit::all().filter(|&it| it != placed.digit).map(|it| Candidate::new(placed.cell, it)));
        }
        for Candidate { cell, digit } in denied {
            let mut tried = givens;
            tried.set(cell, Some(digit));
            prop_assert_eq!(solve(&tried), Solutions::None);
        }
    }

    #[test]
    fn a_position_with_mistakes_ends_without_a_panic(seed: u64, struck in candidates(40), cell in 0..81_usize) {
        let (givens, solution) = puzzle(Level::Expert, seed);
        let mut position = Position::from(givens);
        let cell = (!givens.filled()).iter().cycle().nth(cell).unwrap();
        position.struck[cell].insert(solution.get(cell).unwrap());
        struck.iter().for_each(|it| position.struck[it.cell].insert(it.digit));
        let steps: Vec<Step> = path(&position, Uniqueness::Proven, Rating::MAX).collect();
        prop_assert!(givens.filled().len() + steps.iter().flat_map(Step::placements).count() < 81);
        let way = way_to_digit(&position, Uniqueness::Proven, None);
        for step in steps.iter().chain(&scan(&position, Uniqueness::Proven)).chain(&way) {
            prop_assert!(!step.explanation().text.is_empty());
        }
    }
}
