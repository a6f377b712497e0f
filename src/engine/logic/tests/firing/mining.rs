//! Adds to `positions.txt` until each technique fires on enough puzzles:
//! `cargo test --release --lib fill_the_pool -- --ignored`.

use std::collections::{BTreeMap, BTreeSet};

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;

use super::near::pick;
use super::pool::{POOL, PUZZLES, line, steps};
use super::rare::{PLAIN_NETS, needing_nested_nets, planted};
use crate::engine::board::{Position, Rules};
use crate::engine::generate::Level;
use crate::engine::logic::ladder::LADDER;
use crate::engine::logic::tests::soundness::puzzle;
use crate::engine::logic::{Family, Technique, Uniqueness, path};

/// Until this seed, only positions without a single are taken, as patterns beside singles are often trivial.
const CHOOSY: u64 = 400;

#[derive(Default)]
struct Mine {
    lines: Vec<String>,
    /// The puzzles on which each technique has fired.
    fired: BTreeMap<Technique, BTreeSet<String>>,
}

impl Mine {
    /// The techniques that are still short of puzzles.
    fn wanted(&self) -> Vec<Technique> {
        let is_short = |technique: &Technique| self.fired.get(technique).is_none_or(|on| on.len() < PUZZLES);
        LADDER
            .iter()
            .filter(|rung| rung.applies_to(Rules::classic()))
            .map(|rung| rung.technique)
            .filter(is_short)
            .collect()
    }

    /// The wanted ones among these techniques, to which the position would give a new puzzle.
    fn gains(&self, position: &Position, among: impl Fn(Technique) -> bool) -> Vec<Technique> {
        let puzzle = position.givens.to_string();
        let is_new = |technique| !self.fired.get(&technique).is_some_and(|on| on.contains(&puzzle));
        self.wanted().into_iter().filter(|&it| among(it) && is_new(it) && !steps(position, it).is_empty()).collect()
    }

    fn keep(&mut self, position: &Position) {
        for technique in self.gains(position, |_| true) {
            self.fired.entry(technique).or_default().insert(position.givens.to_string());
        }
        self.lines.push(line(position));
    }

    fn offer(&mut self, position: &Position, among: impl Fn(Technique) -> bool) {
        if !self.gains(position, among).is_empty() {
            self.keep(position);
        }
    }

    fn solve(&mut self, seed: u64, random: &mut SplitMix64) {
        let (givens, solution) = puzzle([Level::Master, Level::Expert, Level::Hard][seed as usize % 3], seed);
        let mut position = Position::from(givens);
        for step in path(&position, Uniqueness::Proven, PLAIN_NETS) {
            let is_fit = seed > CHOOSY || step.kind().family() != Family::Singles;
            self.offer(&position, |it| is_generated(it) && (is_fit || it.family() == Family::Singles));
            step.apply(&mut position);
        }
        // A player fills cells in any order, which leaves avoidable rectangles far more often.
        let mut position = Position::from(givens);
        while let Some(cell) = pick(!position.grid().filled(), random).filter(|_| seed > CHOOSY) {
            position.entries.set(cell, solution.get(cell));
            self.offer(&position, |it| it.family() == Family::Uniqueness);
        }
    }
}

/// Whether generated puzzles have the technique often enough.
fn is_generated(technique: Technique) -> bool {
    technique != Technique::NestedForcingNet && technique.family() != Family::Exotic
}

#[test]
#[ignore = "takes minutes, and writes positions.txt"]
fn fill_the_pool() {
    let (mut mine, mut random) = (Mine::default(), SplitMix64::seed_from_u64(0));
    POOL.iter().for_each(|(position, _)| mine.keep(position));
    let (mut seeds, mut hardest) = (0.., needing_nested_nets(SplitMix64::seed_from_u64(1)));
    while let Some(&technique) = mine.wanted().first() {
        match technique {
            _ if is_generated(technique) => mine.solve(seeds.next().unwrap(), &mut random),
            Technique::NestedForcingNet => mine.offer(&hardest.next().unwrap(), |it| it == technique),
            _ => mine.offer(&planted(technique, &mut random), |it| it == technique),
        }
    }
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/src/engine/logic/tests/firing/positions.txt");
    std::fs::write(file, mine.lines.join("\n") + "\n").unwrap();
}
