use std::rc::Rc;

use super::revision::{Revision, Writer};
use crate::board::Grid;
use crate::game::{Game, History};
use crate::logic::Rating;

pub(super) const GAME_KEYS: &str = "nonet:game:";
const LONGEST_NAME: usize = 80;

/// A hash of the givens, so that a puzzle's games are found by key, without reading any record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleId(u64);

impl PuzzleId {
    /// FNV-1a, which must never change: it is part of every stored key.
    pub(crate) fn of(puzzle: &Grid) -> Self {
        let mix = |hash: u64, &number: &u8| (hash ^ u64::from(number)).wrapping_mul(0x100_0000_01b3);
        Self(puzzle.numbers().iter().fold(0xcbf2_9ce4_8422_2325, mix))
    }

    pub(super) fn keys(self) -> String {
        format!("{GAME_KEYS}{}:", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameId {
    pub(crate) puzzle: PuzzleId,
    /// 0 for a puzzle's first game, so that two tabs that open one puzzle share a game. Random for the others.
    pub(crate) attempt: u32,
}

impl GameId {
    /// What the keys of this game's records begin with.
    pub(crate) fn keys(self) -> String {
        format!("{}{}:", self.puzzle.keys(), self.attempt)
    }
}

/// A stored record, as it was read.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Source {
    pub(super) key: String,
    pub(super) raw: Rc<str>,
}

/// A game, with what the list of games and other tabs need to know of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame {
    pub(crate) game: Game,
    pub(crate) rating: Option<Rating>,
    pub(super) attempt: u32,
    pub(super) name: String,
    /// Of two names, the one with more renames behind it stands.
    pub(super) renames: u32,
    /// When it was last played, in milliseconds since 1970.
    pub(super) played: u64,
    pub(super) revision: Revision,
    /// The records that hold nothing more than this does, and may go once this is stored.
    pub(super) sources: Vec<Source>,
}

impl SavedGame {
    pub(crate) fn new(game: Game, name: &str, attempt: u32, now: u64) -> Self {
        let (name, revision) = (tidy(name), Revision::default());
        Self { game, rating: None, attempt, name, renames: 0, played: now, revision, sources: Vec::new() }
    }

    pub(crate) fn id(&self) -> GameId {
        GameId { puzzle: PuzzleId::of(self.game.puzzle()), attempt: self.attempt }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn played(&self) -> u64 {
        self.played
    }

    pub(crate) fn rename(&mut self, name: &str) {
        self.name = tidy(name);
        self.renames = self.renames.saturating_add(1);
    }

    /// Notes that the game's history has changed.
    pub(crate) fn touch(&mut self, writer: Writer, now: u64) {
        self.revision.advance(writer);
        self.played = now;
    }

    /// The game as it was before its first move.
    pub(crate) fn without_moves(&self) -> Self {
        let mut game = Game::resume(*self.game.puzzle(), self.game.start().clone(), History::default());
        if self.game.history().moves().is_empty() {
            (game.clock, game.hints) = (self.game.clock, self.game.hints);
        }
        Self { rating: self.rating, ..Self::new(game, &self.name, self.attempt, self.played) }
    }

    /// This game as one of its own, beside the one that it came from.
    pub(super) fn into_copy(mut self, attempt: u32) -> Self {
        self.name = format!("{} (copy)", self.name);
        Self { attempt, sources: Vec::new(), ..self }
    }
}

fn tidy(name: &str) -> String {
    name.trim().chars().take(LONGEST_NAME).collect()
}
