//! Writes `bank.txt` and `killers.txt` from generated puzzles:
//! `cargo test --release --features page --lib write_the -- --ignored`.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::bank::{BankPosition, house_of};
use super::content::spoilt;
use super::topic::Topic;
use crate::engine::board::{Candidates, Grid, HouseKind, Kind, Position, Puzzle};
use crate::engine::generate::{Level, generate};
use crate::engine::logic;
use crate::engine::logic::{Family, Rating, Step, Technique, Uniqueness};

const PUZZLES: u64 = 9000;
const JIGSAWS: u64 = 300;
const KILLERS: u64 = 400;
const ON_A_SHELF: usize = 10;
/// A Killer takes four times the room.
const KILLERS_ON_A_SHELF: usize = 6;
/// A drill is answered by making every removal, and a sum can make dozens.
const FEW_REMOVALS: usize = 4;
/// A drill replays the steps before its position, and must not keep the player waiting.
const MOST_HARD_STEPS: usize = 4;
const HARD: Rating = Rating::from_tenths(60);
/// A short cage chain.
const HARDEST_OWN: Rating = Rating::from_tenths(73);

/// The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct TeachingMerit {
    /// How much harder it is than the easiest step of its position, in tenths.
    above_easiest: u8,
    /// Removals beyond a few, in a Killer.
    toil: usize,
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
        let jigsaw = Puzzle::generate(Kind::Jigsaw, Level::Hard, seed).unwrap();
        mine_own(jigsaw.into(), |technique| technique == Technique::LawOfLeftovers, &mut shelves);
    }
    write(shelves, "bank.txt", ON_A_SHELF);
}

#[test]
#[ignore = "takes a minute, and writes killers.txt"]
fn write_the_killers() {
    let mut shelves = Shelves::new();
    for seed in 0..KILLERS {
        let level = if seed % 8 == 7 { Level::Master } else { Level::ALL[seed as usize % 4] };
        mine_own(Puzzle::generate(Kind::Killer, level, seed).unwrap().into(), Technique::needs_cages, &mut shelves);
    }
    write(shelves, "killers.txt", KILLERS_ON_A_SHELF);
}

fn write(shelves: Shelves, file: &str, most: usize) {
    let mut bank = String::new();
    for ((technique, shelf), found) in shelves {
        println!(
            "{} {shelf}: {}, {} of them the easiest step",
            technique.id(),
            found.len(),
            found.iter().filter(|it| it.0.above_easiest == 0).count()
        );
        for (_, BankPosition { puzzle, steps }) in found.into_iter().take(most) {
            writeln!(bank, "{} {shelf} {steps} {puzzle}", technique.id()).unwrap();
        }
    }
    std::fs::write(format!("{}/src/app/features/lessons/{file}", env!("CARGO_MANIFEST_DIR")), bank).unwrap();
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

/// For the techniques that are a kind's own. Every other is drilled on classic puzzles.
fn mine_own(puzzle: Position, is_own: fn(Technique) -> bool, shelves: &mut Shelves) {
    let mut way = vec![puzzle.clone()];
    // It needs no notes, and so is taught before a step has written any.
    for step in logic::instances(&puzzle, Technique::RuleOf45).iter().take(1).filter(|_| puzzle.givens == Grid::EMPTY) {
        shelve(&way, step, step.rating(), shelves);
    }
    for step in logic::path(&puzzle, Uniqueness::Proven, HARDEST_OWN) {
        if is_own(step.kind()) {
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
    let is_bare = technique.is_single() || !Topic::of(technique).has_notes();
    let is_unfit = is_bare && (position.struck != Candidates::NONE || candidates < 80);
    if is_unfit || !Topic::of(technique).has_drills() {
        return;
    }
    let shelf = house_of(step).map_or("any", |kind| if kind == HouseKind::Box { "box" } else { "line" });
    let found = shelves.entry((technique, shelf)).or_default();
    let merit = TeachingMerit {
        above_easiest: step.rating().tenths().saturating_sub(easiest.tenths()),
        toil: if technique.needs_cages() { step.removals().len().saturating_sub(FEW_REMOVALS) } else { 0 },
        rating: step.rating(),
        has_no_near_miss: false,
        clutter: candidates.saturating_sub(100),
    };
    let is_outdone = |merit: TeachingMerit| found.len() == ON_A_SHELF && found.iter().all(|it| it.0 <= merit);
    if is_outdone(merit) || found.iter().any(|it| it.1.puzzle == position.puzzle()) {
        return;
    }
    let is_lesson = Topic::of(technique).lesson().is_some_and(|lesson| !lesson.miss.is_empty());
    let shown = is_lesson.then(|| logic::instances(position, technique).into_iter().next()).flatten();
    let has_no_near_miss = shown.is_none_or(|step| spoilt(way, &step).is_none());
    found.push((
        TeachingMerit { has_no_near_miss, ..merit },
        BankPosition { puzzle: position.puzzle(), steps: way.len() - 1 },
    ));
    found.sort_by_key(|it| it.0);
    found.truncate(ON_A_SHELF);
}
