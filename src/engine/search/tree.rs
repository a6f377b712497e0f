//! The search: narrow, guess, and start again with better guesses when that takes too long.

use std::ops::ControlFlow::{self, Break, Continue};

use super::Solutions;
use super::blame::Blame;
use super::haste::Haste;
use super::kernel::{Kernel, Narrowed};
use crate::engine::board::{Candidate, Grid};

/// The guesses that [`Haste`] gets: enough for nearly all of the hardest known puzzles.
pub(super) const HASTY_GUESSES: u64 = 1024;
/// The guesses of the first try with [`Blame`]. Each further try gets half as many again, so one of them ends.
const FIRST_CAREFUL_GUESSES: u64 = 16;

/// A way to choose guesses.
pub(super) trait Guesser {
    /// A candidate of an unsolved cell, on a board that is [`Narrowed::Stuck`].
    fn guess(&mut self, kernel: &Kernel) -> Candidate;

    /// Hears that placing or removing this candidate led straight to a dead end.
    fn failed(&mut self, _guess: Candidate) {}
}

/// Why a search stops before the end of its tree.
#[derive(PartialEq)]
pub(super) enum Stop {
    SecondSolution,
    OutOfGuesses,
}

/// What a search has found, and what that took.
pub(super) struct Search {
    pub(super) found: Solutions,
    pub(super) guesses: u64,
    /// The count of guesses at which this try is given up.
    limit: u64,
}

impl Search {
    pub(super) fn run(grid: &Grid) -> Self {
        Self::with_hasty_guesses(grid, HASTY_GUESSES)
    }

    pub(super) fn with_hasty_guesses(grid: &Grid, limit: u64) -> Self {
        Self::from_root(Kernel::new(grid), limit)
    }

    /// Searches only the solutions that have none of the struck candidates.
    pub(super) fn without(grid: &Grid, struck: impl Iterator<Item = Candidate>) -> Self {
        let mut root = Kernel::new(grid);
        struck.for_each(|candidate| root.remove(candidate));
        Self::from_root(root, HASTY_GUESSES)
    }

    // Inlined, so that the root is built in place: a copy becomes `memory.copy`, which is a call out of wasm.
    #[inline(always)]
    fn from_root(mut root: Kernel, limit: u64) -> Self {
        let mut search = Self { found: Solutions::None, guesses: 0, limit };
        if search.descend(&mut root, &mut Haste, None) == Break(Stop::OutOfGuesses) {
            search.retry(&mut root);
        }
        search
    }

    /// Tries until one try ends. Each starts from the blame so far, and without the root's guesses that are settled.
    #[cold]
    fn retry(&mut self, root: &mut Kernel) {
        let mut blame = Blame::new();
        let mut allowance = FIRST_CAREFUL_GUESSES;
        loop {
            self.limit = self.guesses + allowance;
            if self.descend(root, &mut blame, None) != Break(Stop::OutOfGuesses) {
                return;
            }
            allowance += allowance / 2;
            blame.fade();
        }
    }

    /// Searches all that follows from the board. The `last` guess is the one that led to it.
    ///
    /// Each level fills a cell, so it goes at most 81 deep.
    fn descend(
        &mut self,
        kernel: &mut Kernel,
        guesser: &mut impl Guesser,
        mut last: Option<Candidate>,
    ) -> ControlFlow<Stop> {
        loop {
            match kernel.narrow() {
                Narrowed::DeadEnd => {
                    if let Some(guess) = last {
                        guesser.failed(guess);
                    }
                    return Continue(());
                }
                Narrowed::Solved => return self.record(kernel.solution()),
                Narrowed::Stuck if self.guesses == self.limit => return Break(Stop::OutOfGuesses),
                Narrowed::Stuck => {
                    self.guesses += 1;
                    let guess = guesser.guess(kernel);
                    last = Some(guess);
                    self.descend(&mut kernel.with(guess), guesser, last)?;
                    kernel.remove(guess);
                }
            }
        }
    }

    fn record(&mut self, solution: Grid) -> ControlFlow<Stop> {
        match self.found {
            // A new try may find the first solution again.
            Solutions::One(first) if first != solution => {
                self.found = Solutions::Many(first);
                Break(Stop::SecondSolution)
            }
            _ => {
                self.found = Solutions::One(solution);
                Continue(())
            }
        }
    }
}
