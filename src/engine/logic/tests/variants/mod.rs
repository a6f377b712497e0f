//! Small boards, jigsaws, diagonals and windows, with every step held against a solution and the checker.

pub(super) mod puzzles;
mod shapes;

use std::collections::{BTreeMap, BTreeSet};

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::firing::near::{changed, played_on};
use super::soundness::check_logic;
use super::{checker, explanations};
use crate::engine::board::{Candidate, Grid, House, Position};
use crate::engine::logic::ladder::LADDER;
use crate::engine::logic::{
    Family, Rating, Step, Technique, Uniqueness, all_steps, instances, path, scan, short_way, way_to_digit,
};
use puzzles::{PUZZLES, in_any_order, solutions};

/// Holds the step against the solution and the checker, and its words against the board.
fn check(step: &Step, position: &Position, solution: &Grid) {
    check_logic(step, solution).unwrap_or_else(|fault| panic!("{fault}\nin {}", position.puzzle()));
    explanations::check(step);
    let (rules, shown) = (&position.rules, step.explanation());
    for text in [shown.nudge, shown.text].into_iter().chain(shown.proof.into_iter().map(|frame| frame.text)) {
        let text = text.english();
        assert!(rules.has_boxes() || !text.to_lowercase().contains("box"), "{text}");
        assert!(
            rules.extras().is_empty() || !(text.contains("column or box") || text.contains("column and box")),
            "{text}"
        );
        assert!(rules.digits().len() == 9 || !text.contains('9'), "{text}");
    }
}

/// Takes the steps, checking each, and gives the position after them.
fn follow(start: &Position, steps: impl IntoIterator<Item = Step>, solution: &Grid) -> Position {
    let mut position = start.clone();
    for step in steps {
        check(&step, &position, solution);
        step.apply(&mut position);
    }
    position
}

/// Each position where easiest-first needs more than a single.
fn stalls(start: &Position) -> Vec<Position> {
    let (mut position, mut stalls) = (start.clone(), Vec::new());
    for step in path(start, Uniqueness::Proven, Rating::MAX) {
        if !step.kind().is_single() {
            stalls.push(position.clone());
        }
        step.apply(&mut position);
    }
    stalls
}

#[test]
fn every_kind_is_explained_soundly_to_the_end() {
    for (puzzle, solution) in PUZZLES.iter() {
        let start = Position::from(puzzle.clone());
        let steps = path(&start, Uniqueness::Proven, Rating::MAX);
        assert_eq!(follow(&start, steps, solution).grid(), *solution, "{puzzle}");
    }
}

#[test]
fn hints_and_short_ways_solve_every_kind() {
    for (puzzle, solution) in PUZZLES.iter().step_by(5) {
        let mut position = Position::from(puzzle.clone());
        assert_eq!(follow(&position, short_way(&position, Uniqueness::Proven, drop), solution).grid(), *solution);
        while position.grid() != *solution {
            let way = way_to_digit(&position, Uniqueness::Proven, None);
            assert!(!way.is_empty(), "{puzzle}");
            position = follow(&position, way, solution);
        }
    }
}

/// Checks a few steps of each technique, as there can be thousands, and gives the techniques.
fn sample(steps: Vec<Step>, position: &Position, solution: &Grid, random: &mut SplitMix64) -> Vec<Technique> {
    let mut seen = BTreeMap::<Technique, usize>::new();
    for step in in_any_order(steps, random) {
        let count = seen.entry(step.kind()).or_default();
        *count += 1;
        if *count <= 4 {
            check(&step, position, solution);
        }
    }
    seen.into_keys().collect()
}

/// The techniques that are due and have not fired.
fn missing(fired: &BTreeSet<Technique>, is_due: impl Fn(Family) -> bool) -> Vec<Technique> {
    let techniques = LADDER.iter().filter(|rung| !rung.is_last_resort()).map(|rung| rung.technique);
    techniques.filter(|it| is_due(it.family()) && !it.needs_cages() && !fired.contains(it)).collect()
}

#[test]
fn every_technique_fires_and_is_sound_where_singles_run_out() {
    let (mut random, mut fired) = (SplitMix64::seed_from_u64(1), BTreeSet::new());
    for (puzzle, solution) in PUZZLES.iter() {
        let start = Position::from(puzzle.clone());
        let stall = in_any_order(stalls(&start), &mut random).pop().unwrap_or(start);
        let mut steps = scan(&stall, Uniqueness::Proven);
        for rung in LADDER.iter().filter(|rung| rung.technique.family() == Family::Forcing && !rung.is_last_resort()) {
            steps.extend(instances(&stall, rung.technique));
        }
        fired.extend(sample(steps, &stall, solution, &mut random));
    }
    assert_eq!(missing(&fired, |it| !matches!(it, Family::Singles | Family::Uniqueness | Family::Exotic)), []);
}

/// Strikes false candidates for as long as that leaves no new single, which tends towards loops and graves.
fn thinned(position: &Position, solution: &Grid, random: &mut SplitMix64) -> Position {
    let (mut thinned, mut left) = (position.clone(), position.candidates());
    for Candidate { cell, digit } in in_any_order(position.candidates().iter(), random) {
        let is_crowded = |house: House| house.cells().iter().filter(|&it| left[it].contains(digit)).count() > 2;
        if solution.get(cell) != Some(digit) && left[cell].len() > 2 && position.rules.houses_of(cell).all(is_crowded) {
            left[cell].remove(digit);
            thinned.struck[cell].insert(digit);
        }
    }
    thinned
}

#[test]
fn uniqueness_steps_are_sound_whatever_was_rightly_entered_or_struck() {
    let (mut random, mut fired) = (SplitMix64::seed_from_u64(5), BTreeSet::new());
    for (puzzle, solution) in PUZZLES.iter() {
        let start = Position::from(puzzle.clone());
        let mut positions = stalls(&start);
        let late: Vec<Position> = positions.iter().rev().take(3).chain([&start]).cloned().collect();
        for position in late.iter().cycle().take(24) {
            positions.extend([played_on(position, solution, &mut random), thinned(position, solution, &mut random)]);
        }
        for position in &positions {
            let family = LADDER.iter().filter(|rung| rung.technique.family() == Family::Uniqueness);
            fired.extend(sample(all_steps(position, family, Rating::MAX), position, solution, &mut random));
        }
    }
    assert_eq!(missing(&fired, |it| it == Family::Uniqueness), []);
}

#[test]
fn the_law_of_leftovers_is_sound_where_it_fires_and_nearby() {
    let (mut random, mut puzzles) = (SplitMix64::seed_from_u64(2), 0);
    for (puzzle, solution) in PUZZLES.iter() {
        let position = Position::from(puzzle.clone());
        let steps = instances(&position, Technique::LawOfLeftovers);
        assert!(steps.is_empty() || !puzzle.rules.has_boxes());
        puzzles += usize::from(!steps.is_empty());
        for step in &steps {
            check(step, &position, solution);
            let near = changed(&position, step, solution, &mut random);
            instances(&near, Technique::LawOfLeftovers).iter().for_each(|step| check(step, &near, solution));
        }
    }
    assert!(puzzles >= 24, "{puzzles}");
}

#[test]
fn with_several_solutions_every_step_holds_in_those_that_are_found() {
    let mut random = SplitMix64::seed_from_u64(3);
    for (puzzle, solution) in PUZZLES.iter().step_by(2) {
        let mut givens = puzzle.givens;
        in_any_order(givens.filled(), &mut random).into_iter().take(2).for_each(|cell| givens.set(cell, None));
        let others = solutions(&puzzle.rules, &givens, 8, &mut random).unwrap_or_default();
        for step in path(&puzzle.with_givens(givens).into(), Uniqueness::Unproven, Rating::MAX) {
            assert_ne!(step.kind().family(), Family::Uniqueness);
            checker::check(&step).unwrap();
            for solution in others.iter().chain([solution]) {
                assert!(step.place.iter().all(|it| solution.get(it.cell) == Some(it.digit)));
                assert!(step.remove.iter().all(|it| solution.get(it.cell) != Some(it.digit)));
            }
        }
    }
}

#[test]
fn a_position_with_mistakes_ends_without_a_panic() {
    let mut random = SplitMix64::seed_from_u64(4);
    for (puzzle, solution) in PUZZLES.iter().step_by(3) {
        let mut position = Position::from(puzzle.clone());
        let cell = in_any_order(position.empty_cells(), &mut random)[0];
        position.struck[cell].insert(solution.get(cell).unwrap());
        for struck in position.candidates().iter().filter(|_| random.next_u32().is_multiple_of(16)) {
            position.struck[struck.cell].insert(struck.digit);
        }
        let steps: Vec<Step> = path(&position, Uniqueness::Proven, Rating::MAX).collect();
        assert!(steps.iter().flat_map(Step::placements).count() < position.empty_cells().len());
        for step in steps.iter().chain(&scan(&position, Uniqueness::Proven)) {
            assert!(!step.explanation().text.is_empty());
        }
    }
}
