//! Guesses that go where the contradictions are.
//!
//! A sparse board can hide a contradiction in a few cells. A search that guesses elsewhere first meets it again under
//! each of millions of idle guesses. Blame moves those few cells to the top of the tree, where they are refuted once.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::kernel::Kernel;
use super::tree::Guesser;
use crate::engine::board::{Candidate, Cell, Digit};

/// A solution meets each of these demands once: that a cell has a digit (81), and that a house has a digit (27 × 9).
const DEMANDS: usize = 81 + 27 * 9;

/// The four demands that a candidate would meet.
fn demands(Candidate { cell, digit }: Candidate) -> [usize; 4] {
    let houses = [cell.row(), 9 + cell.column(), 18 + cell.row() / 3 * 3 + cell.column() / 3];
    let [row, column, block] = houses.map(|house| 81 + 9 * house + digit.index());
    [cell.index(), row, column, block]
}

/// One of the nine candidates that would meet a demand.
fn candidate(demand: usize, way: usize) -> Candidate {
    let (number, digit) = (demand % 81 / 9, Digit::at(demand % 9));
    match demand / 81 {
        0 => Candidate::new(Cell::at(demand), Digit::at(way)),
        1 => Candidate::new(Cell::meeting(number, way), digit),
        2 => Candidate::new(Cell::meeting(way, number), digit),
        _ => Candidate::new(Cell::meeting(number / 3 * 3 + way / 3, number % 3 * 3 + way % 3), digit),
    }
}

/// How many candidates of the unsolved cells would meet each demand.
fn ways(kernel: &Kernel) -> [u8; DEMANDS] {
    let mut ways = [0; DEMANDS];
    for (cell, digits) in Cell::all().map(|cell| (cell, kernel.digits(cell))).filter(|(_, digits)| digits.len() > 1) {
        for digit in digits {
            demands(Candidate::new(cell, digit)).into_iter().for_each(|demand| ways[demand] += 1);
        }
    }
    ways
}

/// Guesses at the demand with the most dead ends to its name, for the fewest candidates.
pub(super) struct Blame {
    /// At least 1, so that the fewest candidates decide until there is any blame.
    dead_ends: [u32; DEMANDS],
    /// Breaks ties, since any one order has boards that stall it. Its seed is fixed, and so are the answers.
    dice: SplitMix64,
}

impl Blame {
    pub(super) fn new() -> Self {
        Self { dead_ends: [1; DEMANDS], dice: SplitMix64::seed_from_u64(0) }
    }

    /// Forgets three quarters, so that one try's bad luck does not steer all that follow.
    pub(super) fn fade(&mut self) {
        self.dead_ends = self.dead_ends.map(|count| count.div_ceil(4));
    }

    /// The open demand with the most dead ends for each way to meet it.
    fn most_blamed(&mut self, ways: &[u8; DEMANDS]) -> usize {
        // 2520 / ways, to spare a division, and nothing for a demand that is met.
        const WEIGHT: [u64; 10] = [0, 0, 1260, 840, 630, 504, 420, 360, 315, 280];
        let start = self.roll(DEMANDS);
        let score = |demand: &usize| u64::from(self.dead_ends[*demand]) * WEIGHT[usize::from(ways[*demand])];
        (start..DEMANDS).chain(0..start).max_by_key(score).unwrap_or(start)
    }

    fn roll(&mut self, sides: usize) -> usize {
        self.dice.next_u32() as usize % sides
    }
}

impl Guesser for Blame {
    fn guess(&mut self, kernel: &Kernel) -> Candidate {
        let demand = self.most_blamed(&ways(kernel));
        loop {
            let candidate = candidate(demand, self.roll(9));
            if kernel.digits(candidate.cell).contains(candidate.digit) {
                return candidate;
            }
        }
    }

    fn failed(&mut self, guess: Candidate) {
        demands(guess).into_iter().for_each(|demand| self.dead_ends[demand] += 1);
    }
}
