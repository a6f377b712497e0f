//! Short solutions.

use super::exotic::{EASTER_MONSTER, GOLDEN_NUGGET};
use super::position;
use super::soundness::{NEEDS_NESTED_NETS, check, puzzle};
use super::ways::is_on_offer;
use crate::engine::board::{Grid, Position, shuffled};
use crate::engine::generate::Level;
use crate::engine::logic::state::CandidateSet;
use crate::engine::logic::{Rating, Step, Technique, Uniqueness, path, short_way};
use crate::engine::search::solve;

fn advanced(steps: &[Step]) -> usize {
    steps.iter().filter(|step| step.kind().is_advanced()).count()
}

/// Whether leaving out this step leaves a candidate where a later one allows none.
fn is_needed(index: usize, steps: &[Step], start: &Position) -> bool {
    let mut position = start.clone();
    steps.iter().enumerate().filter(|&(other, _)| other != index).any(|(_, step)| {
        let is_spoiled = !step.spoilers(&position).is_empty();
        step.apply(&mut position);
        is_spoiled
    })
}

/// Checks the short way from this position, and gives it beside easiest-first.
fn checked(start: &Position) -> (Vec<Step>, Vec<Step>) {
    let solution = solve(&start.givens).any().unwrap();
    let steps = short_way(start, Uniqueness::Proven, drop);
    let plain: Vec<Step> = path(start, Uniqueness::Proven, Rating::MAX).collect();
    assert!(steps.iter().map(Step::rating).max() <= plain.iter().map(Step::rating).max());
    assert!(advanced(&steps) <= advanced(&plain));
    let mut position = start.clone();
    for (index, step) in steps.iter().enumerate() {
        check(step, &solution);
        assert_eq!(step.state().unwrap().candidates(), position.candidates().iter().collect::<CandidateSet>());
        assert!(is_on_offer(step, &position), "{}", step.text());
        assert!(!step.place.is_empty() || is_needed(index, &steps, start), "{}: {}", start.givens, step.text());
        step.apply(&mut position);
    }
    assert_eq!(position.grid(), solution);
    (steps, plain)
}

#[test]
fn below_master_a_short_way_is_sound_and_needs_each_of_its_steps() {
    for (level, seed) in Level::ALL[..4].iter().flat_map(|&level| (0..15).map(move |seed| (level, seed))) {
        checked(&puzzle(level, seed).0.into());
    }
}

#[test]
fn master_puzzles_take_at_most_half_the_advanced_steps() {
    let ways: Vec<_> = (0..10).map(|seed| checked(&puzzle(Level::Master, seed).0.into())).collect();
    let (short, plain) =
        ways.iter().fold((0, 0), |sums, ways| (sums.0 + advanced(&ways.0), sums.1 + advanced(&ways.1)));
    assert!(2 * short <= plain, "{short} for {plain}");
}

#[test]
fn a_short_way_goes_on_from_entries_and_struck_candidates() {
    for seed in 0..4 {
        let mut position = Position::from(puzzle(Level::Master, seed).0);
        let steps: Vec<Step> = path(&position, Uniqueness::Proven, Rating::MAX).collect();
        let first_advanced = steps.iter().position(|step| step.kind().is_advanced()).unwrap();
        steps[..=first_advanced].iter().for_each(|step| step.apply(&mut position));
        assert!(!checked(&position).0.is_empty());
    }
}

#[test]
fn nested_nets_are_shortened_too() {
    let (short, plain) = checked(&NEEDS_NESTED_NETS.parse::<Grid>().unwrap().into());
    assert!(advanced(&short) < advanced(&plain));
}

#[test]
fn the_famous_puzzles_use_their_patterns_however_they_are_shuffled() {
    for (puzzle, technique, seeds) in
        [(EASTER_MONSTER, Technique::SkLoop, 0..2), (GOLDEN_NUGGET, Technique::JuniorExocet, 2..4)]
    {
        for seed in seeds {
            let (steps, _) = checked(&shuffled(&position(puzzle), seed));
            assert!(steps.iter().any(|step| step.kind() == technique), "{technique:?} {seed}");
        }
    }
}

#[test]
fn with_several_solutions_it_fills_what_easiest_first_fills_and_stops_there() {
    let placed = |steps: &[Step]| steps.iter().flat_map(|step| step.place.clone()).collect::<CandidateSet>();
    let mut several = 0;
    for seed in 0..12 {
        let mut givens = puzzle(Level::Expert, seed).0;
        givens.set(givens.filled().first().unwrap(), None);
        let plain: Vec<Step> = path(&givens.into(), Uniqueness::Unproven, Rating::MAX).collect();
        let steps = short_way(&givens.into(), Uniqueness::Unproven, drop);
        assert_eq!(placed(&steps), placed(&plain));
        assert!(steps.last().is_none_or(|last| !last.place.is_empty()));
        several += usize::from(placed(&plain).len() + givens.filled().len() < 81);
    }
    assert!(several >= 6);
}

#[test]
fn an_empty_a_full_and_a_clashing_board_have_no_short_way() {
    for sketch in ["", &puzzle(Level::Easy, 0).1.to_string(), "r1c1#5 r1c9=5"] {
        assert!(short_way(&position(sketch), Uniqueness::Unproven, drop).is_empty(), "{sketch}");
    }
}

#[test]
fn a_removal_that_leads_to_no_digit_is_dropped() {
    let pointing = position("5@b1:12");
    assert_eq!(path(&pointing, Uniqueness::Unproven, Rating::MAX).count(), 1);
    assert!(short_way(&pointing, Uniqueness::Unproven, drop).is_empty());
}

#[test]
fn progress_only_goes_forward() {
    let mut told = Vec::new();
    short_way(&puzzle(Level::Master, 3).0.into(), Uniqueness::Proven, |percent| told.push(percent));
    assert!(told.is_sorted() && told.first() < told.last() && told.last() <= Some(&100), "{told:?}");
}
