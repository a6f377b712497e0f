//! The exact solver for any rules: narrow, guess by blame, and start again with templates when that takes too long.

mod blame;
mod board;
#[cfg(test)]
mod stalls;
mod templates;

use std::ops::ControlFlow::{self, Break, Continue};

use super::Solutions;
use super::tree::Stop;
use crate::engine::board::{Candidate, Grid, Position};
use blame::Blame;
use board::Board;

/// The guesses of the first try. Each further try gets half as many again, so one of them ends.
const FIRST_GUESSES: u64 = 64;
/// The guesses after which templates are worth listing. Real puzzles seldom take so many.
const PLAIN_GUESSES: u64 = 1000;

/// What a search has found, and what that took.
pub(super) struct Search {
    pub(super) found: Solutions,
    guesses: u64,
    /// The count of guesses at which this try is given up.
    limit: u64,
    blame: Blame,
    /// Whether two digits start with the same places. Swapping them then turns any solution into a second.
    has_twins: bool,
}

impl Search {
    pub(super) fn run(position: &Position) -> Self {
        Self::with_plain_guesses(position, PLAIN_GUESSES)
    }

    /// Tries until one try ends. Each starts from the blame so far, and without the root's guesses that are settled.
    pub(super) fn with_plain_guesses(position: &Position, plain_guesses: u64) -> Self {
        let (rules, mut root) = (&position.rules, Board::new(position));
        let has_twins = rules.digits().iter().any(|digit| root.twins(digit).len() > 1);
        let mut search = Self { found: Solutions::None, guesses: 0, limit: 0, blame: Blame::new(rules), has_twins };
        let mut allowance = FIRST_GUESSES;
        loop {
            if search.guesses >= plain_guesses && !root.has_templates() {
                root.list_templates();
                allowance = FIRST_GUESSES;
            }
            search.limit = search.guesses + allowance;
            if search.descend(&mut root, None) != Break(Stop::OutOfGuesses) {
                return search;
            }
            allowance += allowance / 2;
            search.blame.fade();
        }
    }

    /// Searches all that follows from the board. The `last` guess is the one that led to it.
    ///
    /// Each level fills a cell, so it goes at most 81 deep.
    fn descend(&mut self, board: &mut Board, mut last: Option<Candidate>) -> ControlFlow<Stop> {
        while board.narrow().is_ok() {
            let Some(guess) = self.blame.guess(board) else { return self.record(board.solution()) };
            if self.guesses == self.limit {
                return Break(Stop::OutOfGuesses);
            }
            self.guesses += 1;
            last = Some(guess);
            self.descend(&mut board.with(guess), last)?;
            // A twin would fail just as the guess did. Without this, an empty board is refuted 9! times over.
            if self.found == Solutions::None {
                board.twins(guess.digit).iter().for_each(|digit| board.remove(Candidate::new(guess.cell, digit)));
            }
            board.remove(guess);
        }
        if let Some(guess) = last {
            self.blame.failed(guess, board.rules());
        }
        Continue(())
    }

    fn record(&mut self, solution: Grid) -> ControlFlow<Stop> {
        // A new try may find the first solution again.
        let first = self.found.any().unwrap_or(solution);
        if first != solution || self.has_twins {
            self.found = Solutions::Many(first);
            return Break(Stop::SecondSolution);
        }
        self.found = Solutions::One(first);
        Continue(())
    }
}
