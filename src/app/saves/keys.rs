//! The keys of stored values, and the ids in them.
//!
//! A key is written once and then only removed. So the same key in `localStorage` and in the database holds the same
//! value, and one that comes back after a crash is merely out of date.

use serde::{Deserialize, Serialize};

use super::legacy;
use super::record::hash;
use crate::engine::board::Puzzle;

pub(super) const ALL: &str = "nonet:";
/// Settings and the like, which every visit reads.
pub(super) const PROFILE: &str = "nonet:3:profile:";
/// The small records that lists are made from, which every visit reads in the background.
pub(super) const INDEX: &str = "nonet:3:index:";
pub(super) const RESULTS: &str = "nonet:3:index:result:";
const SUMMARIES: &str = "nonet:3:index:summary:";
/// Games and their chunks, which are read for one puzzle at a time.
pub(super) const PUZZLES: &str = "nonet:3:puzzle:";

/// A hash of the givens and the rules, so that a puzzle's games are found by key. Classic rules add nothing to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct PuzzleId(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameId {
    pub(crate) puzzle: PuzzleId,
    /// 0 for a puzzle's first game, so that two tabs that open one puzzle share a game. Random for the others.
    pub(crate) attempt: u32,
}

impl PuzzleId {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        Self(if puzzle.rules.is_classic() {
            hash(puzzle.givens.numbers())
        } else {
            hash(puzzle.to_string().as_bytes())
        })
    }

    pub(super) fn games_prefix(self) -> String {
        format!("{PUZZLES}{}:", self.0)
    }

    pub(super) fn results_prefix(self) -> String {
        format!("{RESULTS}{}:", self.0)
    }
}

// As text in JSON, since a JavaScript number cannot hold 64 bits.
impl From<PuzzleId> for String {
    fn from(id: PuzzleId) -> Self {
        id.0.to_string()
    }
}

impl TryFrom<String> for PuzzleId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

impl GameId {
    /// The game whose record has this key, in any version of the format.
    pub(crate) fn of_record(key: &str) -> Option<Self> {
        let current = key.strip_prefix(PUZZLES).filter(|rest| rest.contains(":game:"));
        let mut parts = current.or_else(|| legacy::after_game_prefix(key))?.split(':');
        Some(Self { puzzle: PuzzleId(parts.next()?.parse().ok()?), attempt: parts.next()?.parse().ok()? })
    }

    /// What the keys of its records and chunks begin with.
    pub(crate) fn prefix(self) -> String {
        format!("{}{}:", self.puzzle.games_prefix(), self.attempt)
    }

    pub(super) fn record_key(self, stamp: u32) -> String {
        format!("{}game:{stamp}", self.prefix())
    }

    pub(super) fn chunk_key(self, number: u32) -> String {
        format!("{}chunk:{number}", self.prefix())
    }
}

/// `None` for a record of an older version, which has no summary.
pub(super) fn summary_of(record_key: &str) -> Option<String> {
    record_key.strip_prefix(PUZZLES).map(|rest| format!("{SUMMARIES}{rest}"))
}

pub(super) fn record_of(summary_key: &str) -> Option<String> {
    summary_key.strip_prefix(SUMMARIES).map(|rest| format!("{PUZZLES}{rest}"))
}
