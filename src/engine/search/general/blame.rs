//! Guesses that go where the contradictions are, as in the classic solver's `blame`, for any houses.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::board::Board;
use crate::engine::board::{Candidate, Cell, Digit, House, Rules};

/// A solution meets each of these once.
#[derive(Clone, Copy)]
enum Demand {
    DigitFor(Cell),
    PlaceFor(Digit, House),
}

impl Demand {
    fn index(self) -> usize {
        match self {
            Self::DigitFor(cell) => cell.index(),
            Self::PlaceFor(digit, house) => 81 + 9 * house.index() + digit.index(),
        }
    }
}

/// Guesses at the demand with the most dead ends to its name, for the fewest candidates.
pub(super) struct Blame {
    /// For each demand. At least 1, so that the fewest candidates decide until there is any blame.
    dead_ends: Vec<u64>,
    /// Picks among a demand's candidates, so that tries differ. Its seed is fixed, and so are the answers.
    dice: SplitMix64,
}

impl Blame {
    pub(super) fn new(rules: &Rules) -> Self {
        Self { dead_ends: vec![1; 81 + 9 * rules.houses().len()], dice: SplitMix64::seed_from_u64(0) }
    }

    /// Forgets three quarters, so that one try's bad luck does not steer all that follow.
    pub(super) fn fade(&mut self) {
        self.dead_ends.iter_mut().for_each(|count| *count = count.div_ceil(4));
    }

    /// Hears that placing or removing this candidate led straight to a dead end.
    pub(super) fn failed(&mut self, Candidate { cell, digit }: Candidate, rules: &Rules) {
        let demands = rules.houses_of(cell).map(|house| Demand::PlaceFor(digit, house)).chain([Demand::DigitFor(cell)]);
        demands.for_each(|demand| self.dead_ends[demand.index()] += 1);
    }

    /// A candidate of a narrowed board, unless it is full.
    pub(super) fn guess(&mut self, board: &Board) -> Option<Candidate> {
        Some(match self.most_blamed(board)? {
            Demand::DigitFor(cell) => Candidate::new(cell, self.pick(board.digits(cell).iter())?),
            Demand::PlaceFor(digit, house) => {
                Candidate::new(self.pick((board.places(digit) & house.cells()).iter())?, digit)
            }
        })
    }

    fn most_blamed(&self, board: &Board) -> Option<Demand> {
        let (mut best, mut best_dead_ends, mut best_ways) = (None, 0, 1);
        let mut weigh = |demand: Demand, ways: usize| {
            let (dead_ends, ways) = (self.dead_ends[demand.index()], ways as u64);
            if ways > 1 && dead_ends * best_ways > best_dead_ends * ways {
                (best, best_dead_ends, best_ways) = (Some(demand), dead_ends, ways);
            }
        };
        board.empty_cells().iter().for_each(|cell| weigh(Demand::DigitFor(cell), board.digits(cell).len()));
        for digit in board.rules().digits() {
            for &house in board.rules().houses() {
                weigh(Demand::PlaceFor(digit, house), (board.places(digit) & house.cells()).len());
            }
        }
        best
    }

    fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let nth = (self.dice.next_u32() as usize).checked_rem(items.clone().count())?;
        items.nth(nth)
    }
}
