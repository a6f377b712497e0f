//! Moving games from `localStorage` to the database, and reading them from there.

use super::record::Record;
use super::results::ResultRecord;
use super::{DatabaseReply, DatabaseRequest, GameId, Library, PuzzleId, Summary, keys, legacy};
use crate::app::day::MILLIS_PER_DAY;
use crate::app::game::Outcome;

// Few enough that a slice never holds up a key press.
const READ_AT_ONCE: usize = 50;
const PAGE_LENGTH: u32 = 400;
const MOVED_AT_ONCE: usize = 25;

/// A game in progress stays in `localStorage` for this long after its last move, if it is among this many newest.
const STAYS_FOR: u64 = 30 * MILLIS_PER_DAY;
const MOST_STAYING: usize = 100;

#[derive(Default)]
pub(super) struct Archive {
    paging: Paging,
    is_tidy: bool,
    is_nearly_full: bool,
    /// How many restored games have gone to `localStorage`.
    restored: usize,
}

/// How far the database's index has been read.
#[derive(Default, PartialEq)]
enum Paging {
    #[default]
    NotBegun,
    Waiting,
    After(String),
    Done,
}

impl Library {
    /// Whether the index and the results have every game.
    pub(crate) fn is_complete(&self) -> bool {
        self.unread.is_empty() && (self.archive.paging == Paging::Done || !self.storage.has_archive())
    }

    /// Whether nothing has been played in this browser. It does not wait for the index.
    pub(crate) fn is_new(&self) -> bool {
        let is_played = |key: &String| GameId::of_record(key).is_some() || key.starts_with(keys::RESULTS);
        self.index.is_empty() && !self.unread.iter().any(is_played)
    }

    /// Whether `localStorage` is running out, with no database to take its games.
    pub(crate) fn is_nearly_full(&self) -> bool {
        self.archive.is_nearly_full
    }

    /// Says whether all games of these puzzles can be loaded now. If not, the database is asked for them.
    pub(crate) fn fetch(&self, puzzles: &[PuzzleId]) -> bool {
        let is_at_hand =
            |game: &Summary| self.index.keys_of(game.id()).iter().all(|key| self.storage.get(key).is_some());
        let is_missing = |puzzle: &PuzzleId| !self.is_complete() || !self.index.of_puzzle(*puzzle).all(is_at_hand);
        self.fetch_now(&puzzles.iter().copied().filter(is_missing).collect::<Vec<_>>()) || !self.storage.has_archive()
    }

    /// The same, whatever the index says.
    pub(crate) fn fetch_now(&self, puzzles: &[PuzzleId]) -> bool {
        self.storage.load(puzzles.iter().flat_map(|&puzzle| prefixes(puzzle)))
    }

    /// Gives back the memory of the games that were fetched, but for this puzzle's.
    pub(crate) fn release_all_but(&self, puzzle: PuzzleId) {
        self.storage.unload_except(&prefixes(puzzle));
    }

    /// Takes in the database's answer, and gives the keys that it has changed for this tab.
    pub(crate) fn receive(&mut self, reply: DatabaseReply) -> Vec<String> {
        match &reply {
            DatabaseReply::Page(values) => {
                let last = values.last().filter(|_| values.len() == PAGE_LENGTH as usize);
                self.archive.paging = last.map_or(Paging::Done, |(key, _)| Paging::After(key.clone()));
            }
            DatabaseReply::Unreachable | DatabaseReply::WriteFailed => self.archive.is_tidy = false,
            _ => {}
        }
        let changes = self.storage.receive(reply);
        changes.iter().for_each(|(key, value)| self.take_change(key, value.as_deref()));
        changes.into_iter().map(|(key, _)| key).filter(|key| !key.starts_with(keys::INDEX)).collect()
    }

    fn take_change(&mut self, key: &str, value: Option<&str>) {
        let summarised = keys::record_of(key).and_then(|record| Some((GameId::of_record(&record)?, record)));
        match (summarised, value) {
            (Some((id, record)), None) => {
                self.index.remove(id, &record);
                self.read(&record);
            }
            (Some((id, record)), Some(raw)) => match Summary::from_record(raw) {
                Ok(summary) if summary.id() == id => self.index.add(&record, summary, true),
                // A summary only repeats its record, which is read in its place.
                _ => {
                    self.fetch_now(&[id.puzzle]);
                }
            },
            (None, Some(raw)) if key.starts_with(keys::RESULTS) => {
                ResultRecord::from_record(raw).into_iter().for_each(|result| self.results.add(result));
            }
            (None, _) if GameId::of_record(key).is_none_or(|id| !self.index.has_record(id, key)) => _ = self.read(key),
            (None, _) => {}
        }
    }

    /// Whether a restored game is to go to `localStorage`, as the first few in progress do.
    pub(super) fn claim_local_room(&mut self, outcome: Outcome) -> bool {
        let stays = outcome == Outcome::Open && self.archive.restored < MOST_STAYING && !self.storage.lacks_database();
        self.archive.restored += usize::from(stays);
        stays
    }

    /// Another game is on the board, so the last one may be due for the database.
    pub(crate) fn mark_untidy(&mut self) {
        self.archive.is_tidy = false;
    }

    /// Whether [`Self::do_chores`] has something to do now, rather than when the database has answered.
    pub(crate) fn has_chores(&self) -> bool {
        let is_paging = self.storage.has_archive() && self.archive.paging != Paging::Done;
        let can_go_on = if is_paging { self.archive.paging != Paging::Waiting } else { !self.archive.is_tidy };
        (!self.unread.is_empty() || can_go_on) && !self.storage.is_busy()
    }

    /// Does a slice of the work that can wait. The games in `shown` are on a board, and stay where they are.
    pub(crate) fn do_chores(&mut self, shown: &[GameId], now: u64) {
        if !self.unread.is_empty() {
            for key in self.unread.split_off(self.unread.len().saturating_sub(READ_AT_ONCE)) {
                self.read(&key);
            }
        } else if !self.is_complete() {
            self.read_next_page();
        } else if !self.archive.is_tidy {
            let is_done =
                self.purge_expired(shown, now) && (self.storage.lacks_database() || self.archive_some(shown, now));
            self.archive.is_tidy = is_done;
            self.archive.is_nearly_full = self.storage.lacks_database() && self.storage.is_nearly_full();
        }
    }

    fn read_next_page(&mut self) {
        let after = match &self.archive.paging {
            Paging::NotBegun => keys::INDEX.to_owned(),
            Paging::After(key) => key.clone(),
            Paging::Waiting | Paging::Done => return,
        };
        self.storage.request(DatabaseRequest::ReadPage { prefix: keys::INDEX, after, count: PAGE_LENGTH });
        self.archive.paging = Paging::Waiting;
    }

    /// Says whether that was the last of them.
    fn archive_some(&mut self, shown: &[GameId], now: u64) -> bool {
        let local = self.storage.local_keys(keys::ALL);
        let results = local.iter().filter(|key| key.starts_with(keys::RESULTS) || key.starts_with(legacy::WINS));
        results.for_each(|key| self.archive_result(key));
        let is_active = |game: &&Summary| game.outcome == Outcome::Open && now.saturating_sub(game.played) < STAYS_FOR;
        let staying: Vec<GameId> =
            self.index.games().into_iter().filter(is_active).take(MOST_STAYING).map(Summary::id).collect();
        let is_sound = |key: &&String| self.damaged().iter().all(|damaged| damaged.key != **key);
        let mut due: Vec<GameId> = local.iter().filter(is_sound).filter_map(|key| GameId::of_record(key)).collect();
        due.retain(|id| !shown.contains(id) && !staying.contains(id));
        due.dedup();
        due.iter().take(MOVED_AT_ONCE).for_each(|&id| self.archive_game(id));
        due.len() <= MOVED_AT_ONCE
    }

    /// A damaged one stays where the next visit finds it, and reports it.
    fn archive_result(&self, key: &str) {
        let Some(Ok(result)) = self.storage.get(key).map(|raw| ResultRecord::from_record(&raw)) else { return };
        if result.key() != key {
            self.storage.set(&result.key(), &result.to_record());
            self.storage.remove(key);
        }
        self.storage.archive(&result.key());
    }

    fn archive_game(&mut self, id: GameId) {
        let Some(mut saved) = self.load(id, None).map(|loaded| loaded.saved) else { return };
        let key = match &saved.sources[..] {
            [only] if only.key.starts_with(keys::PUZZLES) => only.key.clone(),
            _ => {
                self.save(&mut saved);
                saved.sources.iter().map(|source| source.key.clone()).collect()
            }
        };
        self.store_summary(&key, Summary::of(&saved));
        for chunk in self.storage.local_keys(&id.prefix()).iter().filter(|key| GameId::of_record(key).is_none()) {
            self.written_chunks.remove(chunk);
            self.storage.archive(chunk);
        }
        self.storage.archive(&key);
    }
}

fn prefixes(puzzle: PuzzleId) -> [String; 2] {
    [puzzle.games_prefix(), puzzle.results_prefix()]
}
