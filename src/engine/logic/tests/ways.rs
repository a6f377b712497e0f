//! The way to the next digit.

use super::position;
use super::soundness::{NEEDS_NESTED_NETS, check, puzzle};
use crate::engine::board::{Cell, Grid, Position};
use crate::engine::generate::Level;
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::survey::{Survey, Want};
use crate::engine::logic::{Family, Rating, Step, Technique, Uniqueness, path, scan, way_to_digit};
use crate::engine::search::solve;

fn way(position: &Position) -> Vec<Step> {
    way_to_digit(position, Uniqueness::Proven, None)
}

fn easiest_first(position: &Position) -> Vec<Step> {
    let mut placed = false;
    let before_a_digit = |step: &Step| !std::mem::replace(&mut placed, !step.place.is_empty());
    path(position, Uniqueness::Proven, Rating::MAX).take_while(before_a_digit).collect()
}

fn hardest(steps: &[Step]) -> Option<Rating> {
    steps.iter().map(Step::rating).max()
}

/// Whether the step's technique, asked afresh, removes or places all that the step does. Chains of one length may
/// stand in for each other, so any technique will do for those.
pub(super) fn is_on_offer(step: &Step, position: &Position) -> bool {
    let afresh =
        |ceiling| Survey::new(&State::new(position).unwrap(), Want::All).steps([step.rung].into_iter(), ceiling);
    let offered = match step.kind().family() {
        // Only a sample of these is ever on offer. The checker replays their proofs.
        _ if step.rung.is_last_resort() => return true,
        Family::Forcing => afresh(Rating::MAX),
        Family::Chains | Family::AlmostLockedSets => scan(position, Uniqueness::Proven),
        _ => afresh(step.rating),
    };
    let removable: CandidateSet = offered.iter().map(Step::removed).collect();
    (step.removed() - removable).is_empty() && step.place.iter().all(|&it| offered.iter().any(|by| by.place == [it]))
}

/// Checks the way from this position, and gives it.
fn checked_way(start: &Position, solution: &Grid) -> Vec<Step> {
    let (steps, plain) = (way(start), easiest_first(start));
    assert!(steps.len() <= plain.len() && hardest(&steps) <= hardest(&plain));
    let mut position = start.clone();
    for (index, step) in steps.iter().enumerate() {
        let later = &steps[index + 1..];
        check(step, solution);
        assert_eq!(step.context().unwrap().1.state.candidates(), position.candidates().iter().collect());
        assert!(is_on_offer(step, &position), "{}", step.text());
        assert_eq!(step.place.is_empty(), !later.is_empty());
        assert!(later.is_empty() || later.iter().any(|it| !(it.scope() & step.removed()).is_empty()));
        step.apply(&mut position);
    }
    steps
}

/// Asks again after each first step, as the page does on a long way.
fn solve_by_first_steps(mut position: Position, solution: &Grid) {
    while let Some(first) = checked_way(&position, solution).first() {
        first.apply(&mut position);
    }
    assert_eq!(position.grid(), *solution);
}

#[test]
fn asking_again_after_each_first_step_solves_the_puzzle() {
    for (level, seed) in Level::ALL[1..].iter().flat_map(|&level| (0..10).map(move |seed| (level, seed))) {
        let (givens, solution) = puzzle(level, seed);
        solve_by_first_steps(givens.into(), &solution);
    }
}

#[test]
fn whole_ways_solve_a_puzzle_that_needs_nested_nets() {
    let mut position = Position::from(NEEDS_NESTED_NETS.parse::<Grid>().unwrap());
    let solution = solve(&position.givens).any().unwrap();
    while position.grid() != solution {
        let steps = checked_way(&position, &solution);
        assert!(!steps.is_empty());
        steps.iter().for_each(|step| step.apply(&mut position));
    }
}

#[test]
fn on_christmas_day_2026_the_claiming_does_without_the_three_pointings() {
    use Technique::{Claiming, Pointing};
    let mut position = Position::from(puzzle(Level::Medium, 20812).0);
    let removing = |steps: Vec<Step>| steps.iter().filter(|it| it.place.is_empty()).map(Step::kind).collect::<Vec<_>>();
    while removing(easiest_first(&position)) != [Pointing, Pointing, Pointing, Claiming] {
        path(&position, Uniqueness::Proven, Rating::MAX).next().expect("the stall is gone").apply(&mut position);
    }
    assert_eq!(removing(way(&position)), [Claiming]);
}

#[test]
fn of_equal_ways_the_nearest_digit_is_taken() {
    let placed = |sketch, near| {
        way_to_digit(&position(sketch), Uniqueness::Unproven, Cell::new(near)).pop().unwrap().place[0].cell
    };
    for sketch in ["5@b1:1 7@b9:9", "5@b1:12 5@b2:15 7@b9:89 7@b8:59"] {
        assert!(placed(sketch, 0).row() < 3 && placed(sketch, 80).row() > 5, "{sketch}");
    }
}

#[test]
fn a_near_digit_does_not_beat_an_easier_one() {
    let steps = way_to_digit(&position("5@b1:1 7@r9:9 r8c8:3"), Uniqueness::Unproven, Cell::new(80));
    assert_eq!(steps[0].place[0].cell, Cell::at(0));
}

#[test]
fn there_is_no_way_where_reasoning_reaches_no_digit() {
    let full = puzzle(Level::Easy, 0).1.to_string();
    for sketch in ["", &full, "5@b1:12", "r1c1#5 r1c9=5", "r1c1: r5c5:7", "5@r1: r5c5:7"] {
        assert!(way_to_digit(&position(sketch), Uniqueness::Unproven, None).is_empty(), "{sketch}");
    }
}
