//! How a game has gone.

use serde::{Deserialize, Serialize};

use super::Time;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Score {
    pub(crate) clock: Time,
    pub(crate) help: HelpUsed,
    /// The first win. It stands, whatever is done to the board afterwards.
    pub(crate) win: Option<Win>,
}

/// The help used on the game's puzzle, in this game and in others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct HelpUsed {
    pub(crate) hints: u32,
    /// By Finish or Watch the solution.
    pub(crate) solution_seen: bool,
}

impl HelpUsed {
    /// Each game counts on from the puzzle's total, so the larger count includes the other.
    pub(crate) fn with(self, other: Self) -> Self {
        Self { hints: self.hints.max(other.hints), solution_seen: self.solution_seen || other.solution_seen }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Win {
    pub(crate) time: Time,
    pub(crate) hints: u32,
    /// Whether it was a whole solve with little help, whose time counts.
    pub(crate) whole: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    Open,
    /// The player has filled the board by the rules.
    Won(Win),
    /// The solver filled it, or it came that way.
    Finished,
}
