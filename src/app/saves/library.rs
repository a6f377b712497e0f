//! All stored games.
//!
//! `localStorage` has no locks, so a tab can never know that a value is still the one that it last read. Hence no
//! game record is ever overwritten. A save goes under a new key, and only then are the records that it includes
//! removed. Two tabs that race leave two records, which the next reader merges.
//!
//! A puzzle's games may be in the database alone. Call [`Library::fetch`] before working with them.

use std::collections::BTreeSet;
use std::rc::Rc;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::archive::Archive;
use super::index::GameIndex;
use super::record::{Damage, Damaged, Record, hash};
use super::results::ResultRecord;
use super::saved_game::StoredRecord;
use super::{GameId, PuzzleId, Results, SavedGame, Storage, StoreError, Summary, WinRecord, keys, legacy};
use crate::app::game::HelpUsed;

pub(crate) struct Library {
    pub(super) storage: Rc<Storage>,
    pub(super) index: GameIndex,
    pub(super) results: Results,
    pub(super) archive: Archive,
    /// Keys of `localStorage` that have yet to be read.
    pub(super) unread: Vec<String>,
    /// The chunks that this tab has stored, which a move need not store again.
    pub(super) written_chunks: BTreeSet<String>,
    /// Deleted games whose room was needed. They can be brought back until the page closes.
    pub(super) displaced: Vec<SavedGame>,
    damaged: Vec<Damaged>,
    /// Whether a copy has been made that the player has yet to hear of.
    copied: bool,
    random: SplitMix64,
}

pub(crate) struct Loaded {
    pub(crate) saved: SavedGame,
    /// Whether moves that could not be merged have just become a copy.
    pub(crate) copied: bool,
}

impl Library {
    pub(crate) fn new(storage: Rc<Storage>, seed: u64) -> Self {
        Self {
            unread: storage.keys(keys::ALL).into_iter().collect(),
            storage,
            index: GameIndex::default(),
            results: Results::default(),
            archive: Archive::default(),
            written_chunks: BTreeSet::new(),
            displaced: Vec::new(),
            damaged: Vec::new(),
            copied: false,
            random: SplitMix64::seed_from_u64(seed),
        }
    }

    pub(crate) fn index(&self) -> &GameIndex {
        &self.index
    }

    pub(crate) fn results(&self) -> &Results {
        &self.results
    }

    pub(crate) fn damaged(&self) -> &[Damaged] {
        &self.damaged
    }

    pub(crate) fn take_copied(&mut self) -> bool {
        std::mem::take(&mut self.copied)
    }

    /// Another tab has changed this key of `localStorage`, or with `None` has cleared it.
    pub(crate) fn notice(&mut self, key: Option<&str>) {
        let Some(key) = key else {
            let known = self.index.all().flat_map(|game| self.index.keys_of(game.id()));
            self.unread = known.chain(self.storage.keys(keys::ALL)).collect();
            self.written_chunks.clear();
            return self.damaged.clear();
        };
        self.damaged.retain(|damaged| damaged.key != key);
        self.written_chunks.remove(key);
        self.read(key);
    }

    /// The game as all its records have it, and `own` too, the state that this tab holds.
    pub(crate) fn load(&mut self, id: GameId, own: Option<SavedGame>) -> Option<Loaded> {
        self.look_for_records(id.puzzle);
        self.merge_records(id, own)
    }

    /// The games of one puzzle, but for the deleted.
    pub(crate) fn games_of(&mut self, puzzle: PuzzleId) -> Vec<SavedGame> {
        self.look_for_records(puzzle);
        self.indexed_games_of(puzzle).into_iter().filter(|saved| !saved.is_deleted()).collect()
    }

    /// The attempt for a new game of the puzzle. It never shares one with a deleted game, which may come back.
    pub(crate) fn attempt_at(&mut self, puzzle: PuzzleId) -> u32 {
        if self.record_keys(puzzle).is_empty() && self.index.of_puzzle(puzzle).next().is_none() {
            0
        } else {
            self.new_attempt()
        }
    }

    pub(crate) fn new_attempt(&mut self) -> u32 {
        self.random.next_u32().max(1)
    }

    /// The help used in any game of the puzzle. Once that is won, a replay starts from none.
    pub(crate) fn help_with(&self, puzzle: PuzzleId) -> HelpUsed {
        let all = self.index.of_puzzle(puzzle).fold(self.results.help_with(puzzle), |all, game| all.with(game.help));
        if self.results.win_of(puzzle).is_some() { HelpUsed::default() } else { all }
    }

    /// Records the game's win, unless its puzzle has one. That one gains a level or a day if it lacks them.
    pub(crate) fn record_win(&mut self, saved: &SavedGame, now: u64) {
        let first = self.results.win_of(saved.id().puzzle).copied();
        let completed =
            first.map(|it| WinRecord { level: it.level.or(saved.level()), daily: saved.daily.or(it.daily), ..it });
        completed.or(WinRecord::of(saved, Some(now))).into_iter().for_each(|won| self.record(ResultRecord::Won(won)));
    }

    pub(crate) fn save(&mut self, saved: &mut SavedGame) {
        let stored = self.write(saved, &|storage, key, value| {
            storage.set(key, value);
            Ok(())
        });
        debug_assert!(stored.is_ok());
    }

    pub(crate) fn discard_damaged(&mut self, key: &str) {
        self.remove_record(key);
        self.notice(Some(key));
    }

    pub(super) fn record(&mut self, result: ResultRecord) {
        if self.results.is_news(&result) {
            self.storage.set(&result.key(), &result.to_record());
            self.results.add(result);
        }
    }

    /// Stores the game by means of `set`, and then removes the records that it replaces.
    pub(super) fn write(
        &mut self,
        saved: &mut SavedGame,
        set: &dyn Fn(&Storage, &str, &str) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let (id, (raw, chunks)) = (saved.id(), saved.to_chunked());
        for chunk in chunks {
            let key = id.chunk_key(chunk.number);
            if !self.written_chunks.contains(&key) {
                set(&self.storage, &key, chunk.text)?;
                self.written_chunks.insert(key);
            }
        }
        let key = id.record_key(self.random.next_u32());
        set(&self.storage, &key, &raw)?;
        self.store_summary(&key, Summary::of(saved));
        self.remove_sources(saved);
        saved.sources.push(StoredRecord { key, checksum: hash(raw.as_bytes()) });
        Ok(())
    }

    pub(super) fn store_summary(&mut self, record_key: &str, summary: Summary) {
        keys::summary_of(record_key)
            .iter()
            .for_each(|key| self.storage.change_in_database(key, Some(&summary.to_record())));
        self.index.add(record_key, summary, !self.storage.lacks_database());
    }

    pub(super) fn remove_sources(&mut self, saved: &mut SavedGame) {
        let was_migrated = saved.sources.iter().any(|source| legacy::after_game_prefix(&source.key).is_some());
        for StoredRecord { key, checksum } in saved.sources.drain(..) {
            // A value that has changed since it was read has been damaged, and is kept.
            if self.storage.get(&key).is_none_or(|raw| hash(raw.as_bytes()) == checksum) {
                self.remove_record(&key);
            }
        }
        let is_old =
            |key: &String| legacy::after_game_prefix(key).is_some() && GameId::of_record(key) == Some(saved.id());
        if was_migrated && !self.storage.keys(keys::ALL).iter().any(is_old) {
            self.storage.keys(&legacy::chunk_prefix(saved.id())).iter().for_each(|key| self.storage.remove(key));
        }
    }

    fn remove_record(&mut self, key: &str) {
        self.storage.remove(key);
        keys::summary_of(key).iter().for_each(|key| self.storage.change_in_database(key, None));
        GameId::of_record(key).into_iter().for_each(|id| self.index.remove(id, key));
    }

    pub(super) fn record_keys(&self, puzzle: PuzzleId) -> Vec<String> {
        let is_record = |key: &String| GameId::of_record(key).is_some_and(|id| id.puzzle == puzzle);
        self.storage.keys(keys::ALL).into_iter().filter(is_record).collect()
    }

    /// Indexes the puzzle's records and results that start-up has not reached, or that this tab has yet to hear of.
    fn look_for_records(&mut self, puzzle: PuzzleId) {
        let results = puzzle.results_prefix();
        for key in self.storage.keys(keys::ALL) {
            let id = GameId::of_record(&key).filter(|id| id.puzzle == puzzle);
            if key.starts_with(&results) || id.is_some_and(|id| !self.index.has_record(id, &key)) {
                self.read(&key);
            }
        }
    }

    /// It spares a look through all keys, for work on many puzzles once the index is complete.
    pub(super) fn indexed_games_of(&mut self, puzzle: PuzzleId) -> Vec<SavedGame> {
        let (mut games, mut seen) = (Vec::new(), Vec::new());
        // Merging can add a copy to the index, so it is asked again each time.
        while let Some(id) = self.next_game(puzzle, &seen) {
            seen.push(id);
            games.extend(self.merge_records(id, None).map(|loaded| loaded.saved));
        }
        games
    }

    fn next_game(&self, puzzle: PuzzleId, seen: &[GameId]) -> Option<GameId> {
        self.index.of_puzzle(puzzle).map(Summary::id).find(|id| !seen.contains(id))
    }

    pub(super) fn merge_records(&mut self, id: GameId, own: Option<SavedGame>) -> Option<Loaded> {
        let records: Vec<SavedGame> = self.index.keys_of(id).iter().filter_map(|key| self.read(key)).collect();
        let mut records = records.into_iter();
        let Some(mut saved) = records.next() else {
            return own.map(|saved| Loaded { saved, copied: false });
        };
        let mut copies: Vec<SavedGame> = records.filter_map(|record| saved.absorb(record)).collect();
        let stored = saved.game.history().clone();
        copies.extend(own.and_then(|own| saved.absorb(own)));
        // This tab has merged in a move that no record of the game holds any more.
        let ahead = *saved.game.history() != stored;
        saved.sources.retain(|source| self.storage.get(&source.key).is_some());
        if saved.sources.len() > 1 {
            // Until a save makes them one, each record is listed as what they come to together.
            saved.sources.iter().for_each(|source| self.index.add(&source.key, Summary::of(&saved), false));
        }
        let copied = !copies.is_empty();
        self.copied |= copied;
        if copied || ahead {
            // The copies go first, so the records that they came from outlast any failure to store them.
            copies.into_iter().for_each(|mut copy| self.save(&mut copy));
            self.save(&mut saved);
        }
        Some(Loaded { saved, copied })
    }

    /// Takes note of whatever the key holds, and gives it if it is a game.
    pub(super) fn read(&mut self, key: &str) -> Option<SavedGame> {
        let id = GameId::of_record(key);
        let is_result = key.starts_with(keys::RESULTS) || key.starts_with(legacy::WINS);
        let Some(raw) = (id.is_some() || is_result).then(|| self.storage.get(key))? else {
            let id = id?;
            match self.storage.is_loaded(&id.puzzle.games_prefix()) {
                true => self.index.remove(id, key),
                false => self.index.remove_unless_in_database(id, key),
            }
            return None;
        };
        let read = match id {
            Some(id) => self.read_game(id, key, &raw).map(Some),
            None => ResultRecord::from_record(&raw).map(|result| self.results.add(result)).map(|()| None),
        };
        match (read, id) {
            (Ok(saved), _) => return saved,
            // Its chunks may be in the database, and it is read again when they come.
            (Err(Damage::Unreadable), Some(id)) if !self.fetch_now(&[id.puzzle]) => self.unread.push(key.to_owned()),
            (Err(damage), _) => {
                id.into_iter().for_each(|id| self.index.remove(id, key));
                self.damaged.retain(|known| known.key != key);
                self.damaged.push(Damaged { key: key.to_owned(), damage });
            }
        }
        None
    }

    fn read_game(&mut self, id: GameId, key: &str, raw: &str) -> Result<SavedGame, Damage> {
        let is_old = legacy::after_game_prefix(key).is_some();
        let chunk_key =
            |number| if is_old { format!("{}{number}", legacy::chunk_prefix(id)) } else { id.chunk_key(number) };
        let mut saved = SavedGame::from_chunked(raw, &|number| self.storage.get(&chunk_key(number)))?;
        if saved.id() != id {
            return Err(Damage::Unreadable);
        }
        if let Some(when) = legacy::time_of_deletion(key) {
            saved.deleted.set(Some(when));
        }
        // Versions 1 and 2 kept a win in its game alone.
        WinRecord::of(&saved, None).filter(|_| is_old).into_iter().for_each(|won| self.record(ResultRecord::Won(won)));
        saved.sources.push(StoredRecord { key: key.to_owned(), checksum: hash(raw.as_bytes()) });
        self.index.add(key, Summary::of(&saved), false);
        Ok(saved)
    }
}
