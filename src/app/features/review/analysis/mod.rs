//! Looking back over a game: its replay, its chart, and the few moments that mattered.
//!
//! A [`Review`] is plain data with its texts chosen, so that none of the analysis is linked into the page.

mod chart;
mod judge;
mod moments;
mod replay;
mod stalls;
#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};

use chart::Chart;
pub(crate) use chart::{ChartMark, ChartPoint};
use judge::KnownSolution;
pub(crate) use moments::{Moment, MomentKind};
use replay::Replay;
pub(crate) use stalls::{WeakSpot, weak_spots};

use crate::app::game::notation::write_move;
use crate::app::game::{Game, Move, Outcome, Time};
use crate::engine::board::{Grid, Puzzle};
use crate::language::{Text, text};

/// All of it lies as the game's board does now.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Review {
    pub(crate) puzzle: Puzzle,
    /// The first is the start, so there is always one.
    pub(crate) frames: Vec<ReplayFrame>,
    pub(crate) chart: Chart,
    pub(crate) summary: Text,
    pub(crate) findings: ReviewFindings,
}

/// One stop of the replay.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReplayFrame {
    /// What has changed since the frame before, in the notation of moves.
    pub(crate) edits: String,
    /// `None` in a game without times.
    at: Option<Time>,
    /// A game can have thousands of frames, so the time is joined to this only for the one on show.
    event: Text,
    pub(crate) point: ChartPoint,
}

impl ReplayFrame {
    /// "1:05 · 5 in r1c2", for the frame with this index.
    pub(crate) fn caption(&self, index: usize) -> Text {
        let event = self.event.clone();
        match (index, self.at) {
            (0, _) => event,
            (_, Some(time)) => text!(ReviewAtTime { time: time.into(), event }),
            (number, None) => text!(ReviewAtMove { number, event }),
        }
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ReviewFindings {
    /// They would give away part of a game that is still being played.
    Withheld,
    /// The puzzle has no solution, or several, so no digit is simply right or wrong.
    Unjudged,
    Judged {
        solution: Grid,
        moments: Vec<Moment>,
    },
}

/// Whether the player has asked to hear what is right and wrong in an unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Spoilers {
    Unwanted,
    Wanted,
}

impl Review {
    pub(crate) fn of(game: &Game, spoilers: Spoilers) -> Self {
        let replay = Replay::of(game);
        let judge = KnownSolution::of(&replay.puzzle);
        let withheld = judge.is_some() && game.outcome() == Outcome::Open && spoilers == Spoilers::Unwanted;
        let judge = judge.filter(|_| !withheld);
        let moments = judge.map(|judge| moments::of(&replay, judge)).unwrap_or_default();
        let frames = replay.entries.iter().enumerate().map(|(index, entry)| ReplayFrame {
            edits: write_move(&Move::Edits(entry.edits.clone())),
            at: replay.time_of(index),
            event: words::event(entry, judge),
            point: chart::point(&replay, index),
        });
        Self {
            puzzle: replay.puzzle.clone(),
            frames: frames.collect(),
            chart: Chart::of(&replay, judge, &moments),
            summary: words::summary(game, &replay, judge),
            findings: match judge {
                Some(judge) => ReviewFindings::Judged { solution: judge.solution, moments },
                None if withheld => ReviewFindings::Withheld,
                None => ReviewFindings::Unjudged,
            },
        }
    }
}
