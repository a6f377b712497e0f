//! What the worker finds out about a puzzle in the background.

use serde::{Deserialize, Serialize};

use crate::app::game::Game;
use crate::engine::board::{Grid, Kind, Puzzle};
use crate::engine::logic::{Rating, Technique};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Analysis {
    pub(crate) puzzle: Puzzle,
    pub(crate) verdict: Verdict,
    /// Once it has been rated. Even then a full board has no grade.
    pub(crate) grade: Option<Option<Grade>>,
}

/// How many solutions it has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    None,
    One(Grid),
    /// With the kind as which it would have just one, if there is any.
    Many(Option<Kind>),
}

/// Its hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Grade {
    pub(crate) rating: Rating,
    pub(crate) technique: Technique,
}

impl Analysis {
    /// The one solution, rotated as the game's board is.
    pub(crate) fn solution(&self, game: &Game) -> Option<Grid> {
        let Verdict::One(solution) = self.verdict else { return None };
        Some(if game.board().is_rotated() { self.puzzle.rules.rotate(&solution) } else { solution })
    }
}
