//! Positions in which a chosen technique is the next step.

use super::random::Random;
use crate::board::Position;
use crate::logic::{self, Rating, Uniqueness};

/// One short attempt at a position whose easiest step is of this technique.
pub(crate) fn practice(technique: &str, seed: u64) -> Option<Position> {
    let mut random = Random::new(seed);
    let solution = random.solution();
    let puzzle = random.puzzle(&solution, 0);
    logic::path(&puzzle.into(), Uniqueness::Proven, Rating::MAX).find(|step| step.technique() == technique)?.position()
}
