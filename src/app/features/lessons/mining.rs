//! Writes `bank.txt` from generated puzzles: `cargo test --release --lib write_the_bank -- --ignored`.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::bank::{BankPosition, house_of};
use super::content::spoilt;
use super::topic::Topic;
use crate::engine::board::{Candidates, HouseKind, Kind, Position, Puzzle};
use crate::engine::generate::{Level, generate};
use crate::engine::logic;
use crate::engine::logic::{Family, Rating, Step, Technique, Uniqueness};

const PUZZLES: u64 = 9000;
const JIGSAWS: u64 = 300;
const ON_A_SHELF: usize = 10;
/// A drill replays the steps before its position, and must not keep the player waiting.
const MOST_HARD_STEPS: usize = 4;
const HARD: Rating = Rating::from_tenths(60);

/// The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct TeachingMerit {
    /// How much harder it is than the easiest step of its position, in tenths.
    above_easiest: u8,
    /// Of equal patterns, the plainest.
    rating: Rating,
    has_no_near_miss: bool,
    /// Candidates beyond a number that is easy to look over.
    clutter: usize,
}

type Shelves = BTreeMap<(Technique, &'static str), Vec<(TeachingMerit, BankPosition)>>;

#[test]
#[ignore = "takes minutes, and writes bank.txt"]
fn write_the_bank() {
    let mut shelves = Shelves::new();
    for seed in 0..PUZZLES {
        let level =
            [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Hard, Level::Master][seed as usize % 6];
        let level = if seed > 600 && level < Level::Hard { Level::Master } else { level };
        mine(generate(level, seed).unwrap().into(), &mut shelves);
    }
    for seed in 0..JIGSAWS {
        mine_leftovers(Puzzle::generate(Kind::Jigsaw, Level::Hard, seed).unwrap().into(), &mut shelves);
    }
    let mut bank = String::new();
    for ((technique, shelf), found) in shelves {
        println!(
            "{} {shelf}: {}, {} of them the easiest step",
            technique.id(),
            found.len(),
            found.iter().filter(|it| it.0.above_easiest == 0).count()
        );
        for (_, BankPosition { puzzle, steps }) in found {
            writeln!(bank, "{} {shelf} {steps} {puzzle}", technique.id()).unwrap();
        }
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/app/features/lessons/bank.txt"), bank).unwrap();
}

fn mine(puzzle: Position, shelves: &mut Shelves) {
    let (mut way, mut hard_steps) = (vec![puzzle.clone()], 0);
    for easiest in logic::path(&puzzle, Uniqueness::Proven, Rating::from_tenths(93)) {
        let mut position = way[way.len() - 1].clone();
        // A rare technique is seldom the easiest step, so it is taken wherever the singles have run out.
        let is_wanted = |&&technique: &&Technique| {
            let is_short = |found: &Vec<(TeachingMerit, BankPosition)>| {
                found.len() < ON_A_SHELF || found.iter().any(|it| it.0.above_easiest > 0)
            };
            let is_beside = !easiest.kind().is_single() && !technique.is_single();
            let is_quick = technique.family() != Family::Forcing && Topic::of(technique).has_drills();
            technique == easiest.kind()
                || (is_beside && is_quick && shelves.get(&(technique, "any")).is_none_or(is_short))
        };
        for technique in Technique::ALL.iter().filter(is_wanted).collect::<Vec<_>>() {
            let step = if *technique == easiest.kind() {
                Some(easiest.clone())
            } else {
                logic::instances(&position, *technique).into_iter().next()
            };
            step.into_iter().for_each(|step| shelve(&way, &step, easiest.rating(), shelves));
        }
        hard_steps += usize::from(easiest.rating() > HARD);
        if hard_steps > MOST_HARD_STEPS {
            break;
        }
        easiest.apply(&mut position);
        way.push(position);
    }
}

/// Every other technique is drilled on classic puzzles.
fn mine_leftovers(jigsaw: Position, shelves: &mut Shelves) {
    let mut way = vec![jigsaw.clone()];
    for step in logic::path(&jigsaw, Uniqueness::Proven, HARD) {
        if step.kind() == Technique::LawOfLeftovers {
            shelve(&way, &step, step.rating(), shelves);
        }
        let mut position = way[way.len() - 1].clone();
        step.apply(&mut position);
        way.push(position);
    }
}

fn shelve(way: &[Position], step: &Step, easiest: Rating, shelves: &mut Shelves) {
    let (position, technique) = (&way[way.len() - 1], step.kind());
    let candidates = position.candidates().iter().count();
    // The first lessons' boards show no notes, and must have enough left on them to be a puzzle.
    let is_unfit = technique.is_single() && (position.struck != Candidates::NONE || candidates < 80);
    if is_unfit || !Topic::of(technique).has_drills() {
        return;
    }
    let shelf = house_of(step).map_or("any", |kind| if kind == HouseKind::Box { "box" } else { "line" });
    let found = shelves.entry((technique, shelf)).or_default();
    let merit = TeachingMerit {
        above_easiest: step.rating().tenths().saturating_sub(easiest.tenths()),
        rating: step.rating(),
        has_no_near_miss: false,
        clutter: candidates.saturating_sub(100),
    };
    let is_outdone = |merit: TeachingMerit| found.len() == ON_A_SHELF && found.iter().all(|it| it.0 <= merit);
    if is_outdone(merit) || found.iter().any(|it| it.1.puzzle.givens == position.givens) {
        return;
    }
    let is_lesson = Topic::of(technique).lesson().is_some();
    let shown = is_lesson.then(|| logic::instances(position, technique).into_iter().next()).flatten();
    let has_no_near_miss = shown.is_none_or(|step| spoilt(way, &step).is_none());
    found.push((
        TeachingMerit { has_no_near_miss, ..merit },
        BankPosition { puzzle: position.puzzle(), steps: way.len() - 1 },
    ));
    found.sort_by_key(|it| it.0);
    found.truncate(ON_A_SHELF);
}
