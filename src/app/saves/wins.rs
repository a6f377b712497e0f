//! Wins outlast their games: deleting a won game leaves a small record of the win.

use serde::{Deserialize, Serialize};

use super::record::{Record, plain_record};
use super::{Library, PuzzleId, SavedGame};
use crate::engine::board::Grid;
use crate::engine::logic::Rating;

pub(super) const WIN_KEYS: &str = "nonet:win:";

/// What the statistics know of a win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WonGame {
    pub(crate) puzzle: Grid,
    /// In milliseconds.
    pub(crate) time: u64,
    pub(crate) hints: u32,
    /// Whether it was a whole solve, whose time counts.
    pub(crate) whole: bool,
    pub(crate) rating: Option<Rating>,
    pub(crate) daily: Option<u32>,
    pub(crate) played: u64,
}

plain_record!(WonGame, 2);

impl WonGame {
    pub(super) fn of(saved: &SavedGame) -> Option<Self> {
        let (game, win) = (&saved.game, saved.game.score().win?);
        let (puzzle, whole, &SavedGame { rating, daily, played, .. }) = (*game.puzzle(), game.is_whole_solve(), saved);
        Some(Self { puzzle, time: win.time.0, hints: win.hints, whole, rating, daily, played })
    }

    /// A game, its copies and its record are one win, since no two solves take the same millisecond.
    fn is_same_as(&self, other: &Self) -> bool {
        self.time == other.time && self.puzzle == other.puzzle
    }
}

impl Library {
    /// Every win once, whether its game is in the list or not.
    pub(crate) fn wins(&self) -> Vec<&WonGame> {
        let mut wins: Vec<&WonGame> = Vec::new();
        for won in self.records_of_wins() {
            if !wins.iter().any(|other| other.is_same_as(won)) {
                wins.push(won);
            }
        }
        wins
    }

    /// The wins of daily puzzles. One may come more than once.
    pub(crate) fn daily_wins(&self) -> impl Iterator<Item = &WonGame> {
        self.records_of_wins().filter(|won| won.daily.is_some())
    }

    fn records_of_wins(&self) -> impl Iterator<Item = &WonGame> {
        self.shelf.listings().filter_map(|listing| listing.won.as_ref()).chain(&self.kept_wins)
    }

    /// Stores the win, unless its key is taken. It counts for this visit either way.
    pub(super) fn keep_win(&mut self, won: WonGame) -> bool {
        let key = format!("{}{}", PuzzleId::of(&won.puzzle).keys(WIN_KEYS), won.time);
        let stored = self.store.get(&key).is_some() || self.store.set(&key, &won.to_record()).is_ok();
        self.know_win(won);
        stored
    }

    pub(super) fn know_win(&mut self, won: WonGame) {
        if !self.kept_wins.iter().any(|other| other.is_same_as(&won)) {
            self.kept_wins.push(won);
        }
    }
}
