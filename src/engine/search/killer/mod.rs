//! The exact solver for a puzzle with cages: add the sums that they imply, narrow, and guess where the dead ends are.

mod board;
mod combinations;
mod sums;

use std::ops::ControlFlow::{self, Break, Continue};

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::tree::Stop;
use super::{Solutions, general};
use crate::engine::board::{Candidate, Cell, CellSet, DigitSet, Grid, Kind, Position};
use board::{Board, DeadEnd};
use sums::Sums;

/// The guesses of the first try. Each further try gets three times as many, so one of them ends.
const FIRST_GUESSES: u64 = 200;
/// Until there are dead ends to go by, each sum shares this much blame among its cells.
const FIRST_BLAME: u64 = 24;

pub(super) fn solve(position: &Position) -> Solutions {
    let search = || Sums::of(&position.rules).map_or(Solutions::None, |sums| Search::run(position, &sums));
    if position.rules.kind() == Some(Kind::Killer) && position.grid() == Grid::EMPTY {
        return search();
    }
    // That solver knows no sums, but is far better at a contradiction among givens and odd houses.
    match general::Search::run(position).found {
        Solutions::One(only) if position.rules.is_solved(&only) => Solutions::One(only),
        Solutions::One(_) | Solutions::None => Solutions::None,
        Solutions::Many(_) => search(),
    }
}

struct Search {
    found: Solutions,
    /// The guesses until this try is given up.
    guesses_left: u64,
    /// For each cell, the dead ends that it had a part in.
    blame: [u64; 81],
    /// Picks among a cell's digits, so that tries differ. Its seed is fixed, and so are the answers.
    dice: SplitMix64,
}

impl Search {
    /// Tries until one try ends. Each starts from the blame so far, and without the root's guesses that are settled.
    fn run(position: &Position, sums: &Sums) -> Solutions {
        let Ok(mut root) = Board::new(position, sums) else { return Solutions::None };
        let dice = SplitMix64::seed_from_u64(0);
        let mut search = Self { found: Solutions::None, guesses_left: FIRST_GUESSES, blame: [1; 81], dice };
        sums.iter().for_each(|sum| search.add_blame(sum.cells, FIRST_BLAME / sum.cells.len() as u64));
        let mut allowance = FIRST_GUESSES;
        while search.descend(&mut root, None) == Break(Stop::OutOfGuesses) {
            allowance *= 3;
            search.guesses_left = allowance;
        }
        search.found
    }

    /// Searches all that follows from the board. The `last` guess is the one that led to it.
    fn descend(&mut self, board: &mut Board, mut last: Option<Cell>) -> ControlFlow<Stop> {
        loop {
            if let Err(DeadEnd(cells)) = board.narrow() {
                self.add_blame(cells, 1);
                self.add_blame(last.into_iter().collect(), 1);
                return Continue(());
            }
            let Some(Candidate { cell, digit }) = self.guess(board) else { return self.record(board.solution()) };
            let Some(left) = self.guesses_left.checked_sub(1) else { return Break(Stop::OutOfGuesses) };
            (self.guesses_left, last) = (left, Some(cell));
            let mut guessed = board.clone();
            guessed.remove(cell, !DigitSet::of(digit));
            self.descend(&mut guessed, last)?;
            board.remove(cell, DigitSet::of(digit));
        }
    }

    fn add_blame(&mut self, cells: CellSet, amount: u64) {
        cells.iter().for_each(|cell| self.blame[cell.index()] += amount);
    }

    /// A digit of the cell that has the most blame for the fewest digits, unless the board is full.
    fn guess(&mut self, board: &Board) -> Option<Candidate> {
        let score = |cell: &Cell| (self.blame[cell.index()] << 10) / (board.digits(*cell).len() as u64).pow(2);
        let cell = board.empty_cells().iter().max_by_key(score)?;
        let digits = board.digits(cell);
        Some(Candidate::new(cell, digits.iter().nth(self.dice.next_u32() as usize % digits.len())?))
    }

    fn record(&mut self, solution: Grid) -> ControlFlow<Stop> {
        // A new try may find the first solution again.
        let first = self.found.any().unwrap_or(solution);
        if first != solution {
            self.found = Solutions::Many(first);
            return Break(Stop::SecondSolution);
        }
        self.found = Solutions::One(first);
        Continue(())
    }
}
