//! The player's position, held against the solutions.

use serde::{Deserialize, Serialize};

use crate::app::game::{Claim, Game};
use crate::engine::board::{Candidate, Candidates, CellSet, Grid, Kind, Position, Puzzle};
use crate::engine::explain::uniqueness;
use crate::engine::logic::Uniqueness;
use crate::engine::search::{Solutions, solve_position};

/// Where a player stands: the givens, and what they have made of them, oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlayerPosition {
    puzzle: Puzzle,
    claims: Vec<Claim>,
}

impl From<&Game> for PlayerPosition {
    fn from(game: &Game) -> Self {
        Self { puzzle: game.board().puzzle(), claims: game.claims() }
    }
}

impl From<&Position> for PlayerPosition {
    fn from(position: &Position) -> Self {
        Self { puzzle: position.puzzle(), claims: Claim::all_of(position) }
    }
}

/// Help is only given for a position that can still be completed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Advice<T> {
    NoSolution,
    Mistakes(Mistakes),
    Sound(T),
}

/// The player's mistakes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mistakes {
    pub(crate) entries: CellSet,
    /// True candidates that were taken out of the notes.
    pub(crate) struck: Vec<Candidate>,
}

impl Mistakes {
    pub(crate) fn struck_cells(&self) -> CellSet {
        self.struck.iter().map(|it| it.cell).collect()
    }
}

pub(crate) struct Audit {
    pub(crate) mistakes: Mistakes,
    /// The position without its mistakes, from which every deduction is sound.
    pub(crate) sound: Position,
    /// One of those that `sound` leads to.
    pub(crate) solution: Grid,
    pub(crate) uniqueness: Uniqueness,
}

impl Audit {
    /// `None` if the givens have no solution.
    ///
    /// Where solutions differ, a claim is a choice among them. The one at fault is the first that leaves none.
    pub(crate) fn of(PlayerPosition { puzzle, claims }: &PlayerPosition) -> Option<Self> {
        let solutions = puzzle.solve();
        let (solution, uniqueness) = (solutions.any()?, uniqueness(&solutions));
        let mut audit = Self { mistakes: Mistakes::default(), sound: puzzle.clone().into(), solution, uniqueness };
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
            (None, Claim::Entered(wrong)) => self.mistakes.entries.insert(wrong.cell),
            (None, Claim::Struck(wrong)) => self.mistakes.struck.push(wrong),
        }
    }

    pub(crate) fn advise<T>(position: &PlayerPosition, help: impl FnOnce(Self) -> T) -> Advice<T> {
        match Self::of(position) {
            None => Advice::NoSolution,
            Some(audit) if audit.mistakes != Mistakes::default() => Advice::Mistakes(audit.mistakes),
            Some(audit) => Advice::Sound(help(audit)),
        }
    }
}

/// The kind as which a classic puzzle with many solutions has just one. Its extra rule is easily lost in copying.
pub(crate) fn unique_as(puzzle: &Puzzle) -> Option<Kind> {
    let solve_as = |kind: &Kind| kind.rules().map(|rules| Puzzle { rules, givens: puzzle.givens }.solve());
    let mut kinds = [Kind::Diagonal, Kind::Windoku].into_iter().filter(|_| puzzle.rules.is_classic());
    kinds.find(|kind| matches!(solve_as(kind), Some(Solutions::One(_))))
}

/// For each cell, the digits that it has in at least one solution.
pub(crate) fn possible_digits(position: &Position) -> Candidates {
    let mut possible = Candidates::NONE;
    for candidate in position.candidates().iter() {
        if !possible[candidate.cell].contains(candidate.digit) {
            let mut trial = position.clone();
            trial.entries.set(candidate.cell, Some(candidate.digit));
            let solution = solve_position(&trial).any();
            solution.iter().flat_map(Grid::digits).for_each(|(cell, digit)| possible[cell].insert(digit));
        }
    }
    possible
}
