//! Looking back over a game: its replay, its chart, and the few moments that mattered.
//!
//! A [`Review`] is plain data in the player's words, so that none of the analysis is linked into the page.

mod chart;
mod judge;
mod moments;
mod replay;
mod stalls;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use chart::{Chart, Mark, Point};
use judge::Judge;
pub(crate) use moments::{Moment, MomentKind};
use replay::Replay;
use serde::{Deserialize, Serialize};
pub(crate) use stalls::{WeakSpot, weak_spots};

use crate::app::game::notation::write_move;
use crate::app::game::{Game, Move, Outcome};
use crate::engine::board::Grid;

/// All of it lies as the game's board does now.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Review {
    pub(crate) givens: Grid,
    /// The first is the start, so there is always one.
    pub(crate) frames: Vec<Frame>,
    pub(crate) chart: Chart,
    pub(crate) summary: String,
    pub(crate) findings: Findings,
}

/// One stop of the replay.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Frame {
    /// What has changed since the frame before, in the notation of moves.
    pub(crate) edits: String,
    pub(crate) text: String,
    pub(crate) point: Point,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Findings {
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
        let judge = Judge::of(replay.givens);
        let withheld = judge.is_some() && game.outcome() == Outcome::Open && spoilers == Spoilers::Unwanted;
        let judge = judge.filter(|_| !withheld);
        let moments = judge.map(|judge| moments::of(&replay, judge)).unwrap_or_default();
        let frames = replay.beats.iter().enumerate().map(|(index, beat)| Frame {
            edits: write_move(&Move::Edits(beat.edits.clone())),
            text: words::beat(&replay, index, judge),
            point: chart::point(&replay, index),
        });
        Self {
            givens: replay.givens,
            frames: frames.collect(),
            chart: Chart::of(&replay, judge, &moments),
            summary: words::summary(game, &replay, judge),
            findings: match judge {
                Some(judge) => Findings::Judged { solution: judge.solution, moments },
                None if withheld => Findings::Withheld,
                None => Findings::Unjudged,
            },
        }
    }
}
