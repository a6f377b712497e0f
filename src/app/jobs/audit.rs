//! The player's position, held against the solutions.

use serde::{Deserialize, Serialize};

use crate::app::game::{Claim, Game};
use crate::engine::board::{Candidate, CellSet, Grid, Position};
use crate::engine::explain::uniqueness;
use crate::engine::logic::Uniqueness;
use crate::engine::search::{solve, solve_position};

/// Where a player stands: the givens, and what they have made of them, oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Standing {
    givens: Grid,
    claims: Vec<Claim>,
}

impl From<&Game> for Standing {
    fn from(game: &Game) -> Self {
        Self { givens: game.sheet().givens(), claims: game.claims() }
    }
}

impl From<&Position> for Standing {
    fn from(position: &Position) -> Self {
        Self { givens: position.givens, claims: Claim::all_of(position) }
    }
}

/// Help is only given for a position that can still be completed.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Advice<T> {
    NoSolution,
    Slips(Slips),
    Sound(T),
}

/// The player's mistakes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Slips {
    pub(crate) entries: CellSet,
    /// True candidates that were taken out of the notes.
    pub(crate) struck: Vec<Candidate>,
}

impl Slips {
    pub(crate) fn struck_cells(&self) -> CellSet {
        self.struck.iter().map(|it| it.cell).collect()
    }
}

pub(super) struct Audit {
    pub(super) slips: Slips,
    /// The position without its slips, from which every deduction is sound.
    pub(super) sound: Position,
    /// One of those that `sound` leads to.
    pub(super) solution: Grid,
    pub(super) uniqueness: Uniqueness,
}

impl Audit {
    /// `None` if the givens have no solution.
    ///
    /// Where solutions differ, a claim is a choice among them. The one at fault is the first that leaves none.
    pub(super) fn of(Standing { givens, claims }: &Standing) -> Option<Self> {
        let solutions = solve(givens);
        let (solution, uniqueness) = (solutions.any()?, uniqueness(&solutions));
        let mut audit = Self { slips: Slips::default(), sound: (*givens).into(), solution, uniqueness };
        claims.iter().for_each(|&claim| audit.take(claim));
        Some(audit)
    }

    fn take(&mut self, claim: Claim) {
        let mut trial = self.sound.clone();
        let holds = match claim {
            Claim::Entered(Candidate { cell, digit }) => {
                trial.entries.set(cell, Some(digit));
                self.solution.get(cell) == Some(digit)
            }
            Claim::Struck(Candidate { cell, digit }) => {
                trial.struck[cell].insert(digit);
                self.solution.get(cell) != Some(digit)
            }
        };
        match (if holds { Some(self.solution) } else { solve_position(&trial).any() }, claim) {
            (Some(solution), _) => (self.sound, self.solution) = (trial, solution),
            (None, Claim::Entered(wrong)) => self.slips.entries.insert(wrong.cell),
            (None, Claim::Struck(wrong)) => self.slips.struck.push(wrong),
        }
    }

    pub(super) fn advise<T>(standing: &Standing, help: impl FnOnce(Self) -> T) -> Advice<T> {
        match Self::of(standing) {
            None => Advice::NoSolution,
            Some(audit) if audit.slips != Slips::default() => Advice::Slips(audit.slips),
            Some(audit) => Advice::Sound(help(audit)),
        }
    }
}
