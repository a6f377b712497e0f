//! A summary of every game, kept in memory so that showing a list reads no record.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::record::plain_record;
use super::{Daily, GameId, Name, PuzzleId, SavedGame};
use crate::app::game::{HelpUsed, Outcome, Time};
use crate::engine::board::{Grid, Puzzle};
use crate::engine::generate::Level;

/// A game's line in the list. The database holds one beside each record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    puzzle: PuzzleId,
    attempt: u32,
    pub(crate) name: Name,
    /// With their rules, as the board lies.
    pub(crate) givens: Puzzle,
    pub(crate) entries: Grid,
    pub(crate) time: Time,
    pub(crate) outcome: Outcome,
    pub(crate) level: Option<Level>,
    pub(crate) daily: Option<Daily>,
    pub(crate) paused: bool,
    /// In milliseconds since 1970, as is `deleted`.
    pub(crate) played: u64,
    pub(super) deleted: Option<u64>,
    pub(super) listed: bool,
    pub(super) help: HelpUsed,
    mended_from: Option<PuzzleId>,
    /// Grows with every change, and so tells the later of two records of one game.
    changes: u32,
}

plain_record!(Summary);

impl Summary {
    pub(super) fn of(saved: &SavedGame) -> Self {
        let (game, GameId { puzzle, attempt }) = (&saved.game, saved.id());
        let changes = [saved.revision.total(), saved.name.changes, saved.paused.changes, saved.deleted.changes];
        Self {
            puzzle,
            attempt,
            name: saved.name().clone(),
            givens: game.board().puzzle(),
            entries: game.board().entries(),
            time: game.time(),
            outcome: game.outcome(),
            level: saved.level(),
            daily: saved.daily,
            paused: saved.is_paused(),
            played: saved.played,
            deleted: saved.deleted.value,
            listed: saved.listed,
            help: game.score().help,
            mended_from: saved.mended_from.as_ref().map(PuzzleId::of),
            changes: changes.into_iter().fold(0, u32::saturating_add),
        }
    }

    pub(crate) fn id(&self) -> GameId {
        GameId { puzzle: self.puzzle, attempt: self.attempt }
    }

    fn is_in_list(&self) -> bool {
        self.listed && self.deleted.is_none()
    }
}

/// One record. A game has several only until it is next saved.
struct IndexEntry {
    key: String,
    summary: Summary,
    /// Whether the database has the record, which then outlasts its key in `localStorage`.
    in_database: bool,
}

#[derive(Default)]
pub(crate) struct GameIndex {
    games: BTreeMap<GameId, Vec<IndexEntry>>,
    /// The games whose givens were mended, each with the puzzle that it came from.
    mended: Vec<(PuzzleId, GameId)>,
}

impl GameIndex {
    /// The list of games, newest first.
    pub(crate) fn games(&self) -> Vec<&Summary> {
        sorted(self.all().filter(|game| game.is_in_list()).collect())
    }

    /// The last to be deleted first.
    pub(crate) fn deleted(&self) -> Vec<&Summary> {
        sorted(self.all().filter(|game| game.deleted.is_some()).collect())
    }

    pub(crate) fn is_empty(&self) -> bool {
        !self.all().any(Summary::is_in_list)
    }

    pub(crate) fn get(&self, id: GameId) -> Option<&Summary> {
        latest(self.games.get(&id)?)
    }

    pub(crate) fn has_paused(&self, puzzle: PuzzleId) -> bool {
        self.of_puzzle(puzzle).any(|game| game.paused && game.is_in_list())
    }

    /// A puzzle's won game if it has one, or else its newest. A game on mended givens still counts as the puzzle's.
    pub(crate) fn best_of(&self, puzzle: PuzzleId) -> Option<&Summary> {
        let mended = self.mended.iter().filter(|it| it.0 == puzzle).filter_map(|it| self.get(it.1));
        let games = self.of_puzzle(puzzle).chain(mended).filter(|game| game.is_in_list());
        games.max_by_key(|game| (matches!(game.outcome, Outcome::Won(_)), game.played))
    }

    /// Deleted and unlisted games too.
    pub(super) fn all(&self) -> impl Iterator<Item = &Summary> {
        self.games.values().filter_map(|entries| latest(entries))
    }

    pub(super) fn of_puzzle(&self, puzzle: PuzzleId) -> impl Iterator<Item = &Summary> {
        let games = self.games.range(GameId { puzzle, attempt: 0 }..=GameId { puzzle, attempt: u32::MAX });
        games.filter_map(|(_, entries)| latest(entries))
    }

    pub(super) fn keys_of(&self, id: GameId) -> Vec<String> {
        self.games.get(&id).into_iter().flatten().map(|entry| entry.key.clone()).collect()
    }

    pub(super) fn has_record(&self, id: GameId, key: &str) -> bool {
        self.games.get(&id).is_some_and(|entries| entries.iter().any(|entry| entry.key == key))
    }

    pub(super) fn add(&mut self, key: &str, summary: Summary, in_database: bool) {
        if let Some(mended) =
            summary.mended_from.map(|from| (from, summary.id())).filter(|it| !self.mended.contains(it))
        {
            self.mended.push(mended);
        }
        let entries = self.games.entry(summary.id()).or_default();
        match entries.iter_mut().find(|entry| entry.key == key) {
            Some(entry) => (entry.summary, entry.in_database) = (summary, entry.in_database || in_database),
            None => entries.push(IndexEntry { key: key.to_owned(), summary, in_database }),
        }
    }

    pub(super) fn remove(&mut self, id: GameId, key: &str) {
        self.retain(id, &|entry| entry.key != key);
    }

    /// The record has left `localStorage`, either for good or for the database.
    pub(super) fn remove_unless_in_database(&mut self, id: GameId, key: &str) {
        self.retain(id, &|entry| entry.key != key || entry.in_database);
    }

    fn retain(&mut self, id: GameId, is_kept: &dyn Fn(&IndexEntry) -> bool) {
        if let Some(entries) = self.games.get_mut(&id) {
            entries.retain(is_kept);
        }
    }
}

fn latest(entries: &[IndexEntry]) -> Option<&Summary> {
    entries.iter().map(|entry| &entry.summary).max_by_key(|it| (it.changes, it.time, it.listed))
}

fn sorted(mut games: Vec<&Summary>) -> Vec<&Summary> {
    games.sort_unstable_by_key(|game| (Reverse(game.deleted.unwrap_or(game.played)), game.id()));
    games
}
