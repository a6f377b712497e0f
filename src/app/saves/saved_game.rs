use std::rc::Rc;

use super::latest::Latest;
use super::record::hash;
use super::revision::{Revision, Writer};
use crate::app::game::{Game, History, Score, Sheet, Timeline};
use crate::engine::board::Grid;
use crate::engine::logic::Rating;

/// Version 1 would take today's records for damage, and offer to delete them. So they lie where it does not look.
pub(super) const GAME_KEYS: &str = "nonet:2:game:";
pub(super) const OLD_GAME_KEYS: &str = "nonet:game:";
const LONGEST_NAME: usize = 80;

/// A hash of the givens, so that a puzzle's games are found by key, without reading any record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PuzzleId(u64);

impl PuzzleId {
    pub(crate) fn of(puzzle: &Grid) -> Self {
        Self(hash(puzzle.numbers()))
    }

    /// Whether the key is of a record of one of its games.
    pub(super) fn has_record_at(self, key: &str) -> bool {
        after_game_keys(key).and_then(|rest| rest.split(':').next()?.parse().ok()) == Some(self.0)
    }

    /// What the keys of one kind of value begin with, for this puzzle.
    pub(super) fn keys(self, kind: &str) -> String {
        format!("{kind}{}:", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameId {
    pub(crate) puzzle: PuzzleId,
    /// 0 for a puzzle's first game, so that two tabs that open one puzzle share a game. Random for the others.
    pub(crate) attempt: u32,
}

impl GameId {
    pub(crate) fn has_record_at(self, key: &str) -> bool {
        self.puzzle.has_record_at(key) && after_game_keys(key).is_some_and(|rest| rest.starts_with(&self.keys_of("")))
    }

    /// What the keys of this game's new records begin with.
    pub(crate) fn keys(self) -> String {
        self.keys_of(GAME_KEYS)
    }

    pub(super) fn keys_of(self, kind: &str) -> String {
        format!("{}{}:", self.puzzle.keys(kind), self.attempt)
    }
}

/// A stored record, as it was read.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Source {
    pub(super) key: String,
    pub(super) raw: Rc<str>,
    /// The chunks that it refers to.
    pub(super) chunks: Vec<u32>,
}

/// A game, with what the list of games and other tabs need to know of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame {
    pub(crate) game: Game,
    pub(crate) rating: Option<Rating>,
    /// The day whose daily puzzle this is, counted from 1970.
    pub(crate) daily: Option<u32>,
    pub(super) attempt: u32,
    pub(super) name: Latest<String>,
    pub(super) paused: Latest<bool>,
    /// It lies as the puzzle was opened.
    pub(super) checkpoint: Latest<Option<Box<Sheet>>>,
    /// When it was last played, in milliseconds since 1970.
    pub(super) played: u64,
    pub(super) revision: Revision,
    /// The records that hold nothing more than this does, and may go once this is stored.
    pub(super) sources: Vec<Source>,
}

impl SavedGame {
    pub(crate) fn new(game: Game, name: &str, attempt: u32, now: u64) -> Self {
        Self {
            game,
            rating: None,
            daily: None,
            attempt,
            name: Latest::new(0, tidy(name)),
            paused: Latest::default(),
            checkpoint: Latest::default(),
            played: now,
            revision: Revision::default(),
            sources: Vec::new(),
        }
    }

    pub(crate) fn id(&self) -> GameId {
        GameId { puzzle: PuzzleId::of(self.game.puzzle()), attempt: self.attempt }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name.value
    }

    pub(crate) fn rename(&mut self, name: &str) {
        self.name.set(tidy(name));
    }

    pub(crate) fn played(&self) -> u64 {
        self.played
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.paused.value
    }

    pub(crate) fn set_paused(&mut self, paused: bool) {
        self.paused.set(paused);
    }

    /// The position to come back to, lying as the board does now.
    pub(crate) fn checkpoint(&self) -> Option<Sheet> {
        self.checkpoint.value.as_ref().map(|sheet| sheet.lying(self.game.sheet().is_rotated()))
    }

    pub(crate) fn set_checkpoint(&mut self, sheet: Option<&Sheet>) {
        self.checkpoint.set(sheet.map(|sheet| Box::new(sheet.lying(false))));
    }

    /// Notes that the game's history has changed.
    pub(crate) fn touch(&mut self, writer: Writer, now: u64) {
        self.revision.advance(writer);
        self.played = now;
    }

    /// Enough to find the game again, and all there is of one that has no moves.
    pub(crate) fn without_moves(&self) -> Self {
        if self.game.history().moves().is_empty() {
            return Self { sources: Vec::new(), ..self.clone() };
        }
        let (puzzle, start) = (*self.game.puzzle(), self.game.start().clone());
        let game = Game::resume(puzzle, start, History::default(), Score::default(), Some(Timeline::default()));
        Self { rating: self.rating, daily: self.daily, ..Self::new(game, self.name(), self.attempt, self.played) }
    }

    /// The same game on mended givens, which lie as the board does now.
    pub(crate) fn mended(&self, givens: Grid, attempt: u32) -> Self {
        let mut mended = Self::new(self.game.on_givens(givens), self.name(), attempt, self.played);
        let marks = self.checkpoint.value.as_ref().map(|sheet| Sheet::new(*self.game.puzzle()).edits_to(sheet));
        mended.checkpoint.value = marks.map(|edits| Box::new(Sheet::edited(*mended.game.puzzle(), &edits)));
        mended
    }

    /// This game as one of its own, beside the one that it came from.
    pub(super) fn into_copy(mut self, attempt: u32) -> Self {
        self.name.value += " (copy)";
        Self { attempt, sources: Vec::new(), ..self }
    }
}

fn after_game_keys(key: &str) -> Option<&str> {
    key.strip_prefix(GAME_KEYS).or_else(|| key.strip_prefix(OLD_GAME_KEYS))
}

fn tidy(name: &str) -> String {
    name.trim().chars().take(LONGEST_NAME).collect()
}
