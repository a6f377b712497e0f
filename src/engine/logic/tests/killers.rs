//! Cages on every kind of board, with every step held against a solution, the checker and its own arithmetic.

use std::collections::BTreeMap;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::variants::puzzles::{PUZZLES, in_any_order};
use super::{checker, position, soundness};
use crate::engine::board::{Cage, Candidate, CellSet, Digit, Grid, Kind, Position, Puzzle, Rules};
use crate::engine::generate::Level;
use crate::engine::logic::{
    Family, Rating, Step, Technique, Uniqueness, instances, path, scan, short_way, way_to_digit,
};

/// Cages that the solution fits. Some cells have none, and some cages touch only at corners, or not at all.
fn caged(rules: &Rules, solution: &Grid, random: &mut SplitMix64) -> Rules {
    let (mut free, mut cages) = (rules.cells(), Vec::new());
    for start in in_any_order(rules.cells(), random) {
        let mut cells = CellSet::of(start) & free;
        for _ in 0..1 + random.next_u32() % 4 {
            let near = if random.next_u32().is_multiple_of(12) { cells.beside().beside() } else { cells.beside() };
            let is_new = |&cell: &_| cells.iter().all(|other| solution.get(other) != solution.get(cell));
            cells |= in_any_order((near & free).iter().filter(is_new), random).into_iter().take(1).collect();
        }
        free -= cells;
        if !cells.is_empty() && !random.next_u32().is_multiple_of(20) {
            cages.push(Cage { cells, sum: solution.total(cells) });
        }
    }
    rules.with_cages(cages).unwrap()
}

/// Each "45 − 38 − 3 = 4" of a text must be true.
fn check_arithmetic(text: &str) {
    let words: Vec<&str> = text.split(' ').map(|word| word.trim_end_matches(['.', ','])).collect();
    let number = |at: usize| words[at].replace('−', "-").parse::<isize>().ok();
    for equals in (0..words.len()).filter(|&at| words[at] == "=" && number(at - 1).is_some()) {
        let start = (1..equals).rev().step_by(2).find(|&at| !["+", "−", "×"].contains(&words[at - 1])).unwrap();
        let value = (start + 2..equals).step_by(2).fold(number(start).unwrap(), |value, at| match words[at - 1] {
            "+" => value + number(at).unwrap(),
            "−" => value - number(at).unwrap(),
            _ => value * number(at).unwrap(),
        });
        assert_eq!(Some(value), number(equals + 1), "{text}");
    }
}

fn check(step: &Step, solution: &Grid) {
    soundness::check(step, solution);
    check_arithmetic(&step.text());
    assert!(step.notation().is_ascii(), "{}", step.notation());
}

fn generated(level: Level, seed: u64) -> (Position, Grid) {
    let puzzle = Puzzle::generate(Kind::Killer, level, seed).unwrap();
    (puzzle.clone().into(), puzzle.solve().any().unwrap())
}

#[test]
fn every_technique_fires_and_is_sound_on_cages_of_any_shape_under_any_rules() {
    let (mut random, mut fired) = (SplitMix64::seed_from_u64(1), BTreeMap::<Technique, usize>::new());
    for (puzzle, solution) in PUZZLES.iter().step_by(2) {
        let mut position = Position::from(Puzzle::empty(caged(&puzzle.rules, solution, &mut random)));
        for (index, step) in path(&position.clone(), Uniqueness::Unproven, Rating::from_tenths(50)).enumerate() {
            let offered = Technique::ALL.iter().filter(|it| it.needs_cages() && index % 16 == 15);
            let offered = offered.filter_map(|&it| in_any_order(instances(&position, it), &mut random).pop());
            for step in offered.chain((index % 4 == 0).then(|| step.clone())) {
                check(&step, solution);
                *fired.entry(step.kind()).or_default() += 1;
            }
            step.apply(&mut position);
        }
    }
    for technique in Technique::ALL.iter().filter(|it| it.needs_cages()) {
        assert!(fired.get(technique).is_some_and(|&count| count >= 30), "{technique:?}: {fired:?}");
    }
}

#[test]
fn classic_steps_chains_and_nets_are_sound_among_cages() {
    let (mut random, mut nets_through_sums) = (SplitMix64::seed_from_u64(2), 0);
    for (mut position, solution) in (0..4).map(|seed| generated(Level::Master, seed)) {
        let easier: Vec<Step> = path(&position, Uniqueness::Proven, Rating::from_tenths(70)).collect();
        easier.iter().for_each(|step| step.apply(&mut position));
        let (mut seen, nets) =
            (BTreeMap::<Technique, usize>::new(), [Technique::ForcingNet, Technique::NishioForcingNet]);
        let steps =
            scan(&position, Uniqueness::Proven).into_iter().chain(nets.iter().flat_map(|&it| instances(&position, it)));
        for step in in_any_order(steps, &mut random) {
            assert_ne!(step.kind().family(), Family::Uniqueness);
            let count = seen.entry(step.kind()).or_default();
            *count += 1;
            if *count <= 12 {
                check(&step, &solution);
                nets_through_sums +=
                    usize::from(step.kind() == Technique::ForcingNet && step.notation().matches("<>").count() > 1);
            }
        }
    }
    assert!(nets_through_sums >= 30, "{nets_through_sums}");
}

#[test]
fn the_whole_way_hints_and_a_short_way_each_solve_a_killer() {
    for (start, solution) in [Level::Easy, Level::Hard, Level::Master].map(|level| generated(level, 7)) {
        let follow = |mut position: Position, steps: Vec<Step>| {
            assert!(!steps.is_empty());
            for step in steps {
                check(&step, &solution);
                step.apply(&mut position);
            }
            position
        };
        assert_eq!(follow(start.clone(), path(&start, Uniqueness::Proven, Rating::MAX).collect()).grid(), solution);
        assert_eq!(follow(start.clone(), short_way(&start, Uniqueness::Proven, drop)).grid(), solution);
        let mut position = start;
        while position.grid() != solution {
            position = follow(position.clone(), way_to_digit(&position, Uniqueness::Proven, None));
        }
    }
}

#[test]
fn the_checker_refuses_a_removal_that_the_sums_do_not_give() {
    let (start, solution) = generated(Level::Expert, 1);
    let mut refused = Vec::new();
    for step in path(&start, Uniqueness::Proven, Rating::MAX).filter(|step| step.kind().needs_cages()) {
        if let Some(&Candidate { cell, .. }) = step.remove.first() {
            let wrong = Step { remove: vec![Candidate::new(cell, solution.get(cell).unwrap())], ..step };
            assert!(checker::check(&wrong).unwrap_err().contains("does not follow"), "{}", wrong.text());
            refused.push(wrong.kind());
        }
    }
    assert!(refused.len() >= 40);
}

#[test]
fn a_position_with_mistakes_ends_without_a_panic() {
    let mut random = SplitMix64::seed_from_u64(4);
    for (start, _) in (0..6).map(|seed| generated(Level::Medium, seed)) {
        let mut position = start.clone();
        for struck in start.candidates().iter().filter(|_| random.next_u32().is_multiple_of(6)) {
            position.struck[struck.cell].insert(struck.digit);
        }
        let steps: Vec<Step> = path(&position, Uniqueness::Proven, Rating::MAX).collect();
        assert!(
            steps.iter().chain(&scan(&position, Uniqueness::Proven)).all(|step| !step.explanation().text.is_empty())
        );
    }
}

fn sketched(cages: &str, marks: &str) -> Position {
    position(&format!("{:0<81}-k{} {marks}", "", cages.replace(' ', "")))
}

#[test]
fn the_rule_of_45_shows_its_arithmetic_with_filled_cells_on_both_sides() {
    let position = sketched("12 2 1112  09 2 1314  16 3 151626", "r1c7=1 r1c8=9 r2c6=8");
    let step = instances(&position, Technique::RuleOf45).remove(0);
    assert_eq!(
        step.text(),
        "Row 1 must add up to 45. The lit cages make 12 + 9 + 16 = 37. Other cells, already filled, add 1 + 9 = 10. \
         The filled cell that sticks out takes away 8. That leaves 45 − 37 − 10 + 8 = 6 for r1c9. So r1c9 must be 6."
    );
}

#[test]
fn outies_may_repeat_a_digit_only_if_they_do_not_see_each_other() {
    let threes = |cages| {
        let steps = instances(&sketched(cages, ""), Technique::InniesAndOuties);
        steps.iter().flat_map(|step| step.remove.clone()).any(|it| it.digit == Digit::at(1) && it.cell.index() == 3)
    };
    // The two cells that stick out of box 1 make 4.
    assert!(!threes("20 5 1112131421  29 6 222331323341"));
    assert!(threes("20 5 1112131421  29 6 222331323324"));
}

#[test]
fn the_smallest_cage_with_the_shortest_list_comes_first() {
    let position = sketched("10 4 11121314  23 3 212223  03 2 3132", "");
    let first = path(&position, Uniqueness::Unproven, Rating::MAX).next().unwrap();
    assert!(first.text().starts_with("The 3 cage at r3c1 has two cells. Only 1+2 makes 3"), "{}", first.text());
}
