//! All stored games.
//!
//! `localStorage` has no locks, so a tab can never know that a value is still the one that it last read. Hence no
//! game record is ever overwritten. A save goes under a new key, and only then are the records that it includes
//! removed. Two tabs that race leave two records, which the next reader merges.

use std::rc::Rc;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::record::{Damage, Record};
use super::saved_game::{GAME_KEYS, Source};
use super::{GameId, PuzzleId, SavedGame, Shelf, Store, StoreError};

pub(crate) struct Library {
    pub(super) store: Rc<dyn Store>,
    pub(super) random: SplitMix64,
    shelf: Shelf,
    /// Keys that have yet to be read into the shelf.
    unread: Vec<String>,
    /// Games that the store has refused, oldest first.
    pub(super) waiting: Vec<SavedGame>,
    trouble: Option<StoreError>,
    damaged: Vec<Damaged>,
}

/// A value that cannot be read. It stays as it is until the player discards it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Damaged {
    pub(crate) key: String,
    pub(crate) damage: Damage,
}

pub(crate) struct Loaded {
    pub(crate) saved: SavedGame,
    /// Whether moves that could not be merged have just become a copy.
    pub(crate) copied: bool,
}

impl Library {
    pub(crate) fn new(store: Rc<dyn Store>, seed: u64) -> Self {
        let (unread, random) = (store.keys(GAME_KEYS), SplitMix64::seed_from_u64(seed));
        Self { store, random, shelf: Shelf::default(), unread, waiting: Vec::new(), trouble: None, damaged: Vec::new() }
    }

    pub(crate) fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    /// Why games are waiting to be stored, if any are.
    pub(crate) fn trouble(&self) -> Option<StoreError> {
        self.trouble
    }

    pub(crate) fn damaged(&self) -> &[Damaged] {
        &self.damaged
    }

    pub(crate) fn has_unread(&self) -> bool {
        !self.unread.is_empty()
    }

    /// Lists a few more records. Start-up does this in slices, so that a thousand games do not hold up the board.
    pub(crate) fn read_some(&mut self, count: usize) {
        for key in self.unread.split_off(self.unread.len().saturating_sub(count)) {
            self.read(&key);
        }
    }

    /// Another tab has changed this key, or with `None` has cleared the store.
    pub(crate) fn notice(&mut self, key: Option<&str>) {
        self.damaged.retain(|damaged| key.is_some_and(|key| damaged.key != key));
        match key {
            Some(key) if key.starts_with(GAME_KEYS) => {
                self.shelf.remove_record(key);
                self.read(key);
            }
            Some(_) => {}
            None => {
                self.shelf.remove_all_records();
                self.unread = self.store.keys(GAME_KEYS);
            }
        }
    }

    /// The game as all its records have it, and `own` too, the state that this tab holds.
    pub(crate) fn load(&mut self, id: GameId, own: Option<SavedGame>) -> Option<Loaded> {
        let mut kept: Vec<SavedGame> = self.waiting.iter().filter(|saved| saved.id() == id).cloned().collect();
        for key in self.store.keys(&id.keys()) {
            kept.extend(self.read(&key));
        }
        let mut kept = kept.into_iter();
        let Some(mut saved) = kept.next() else {
            return own.map(|own| Loaded { saved: SavedGame { sources: Vec::new(), ..own }, copied: false });
        };
        let mut copies: Vec<SavedGame> = kept.filter_map(|version| saved.absorb(version)).collect();
        let stored = saved.game.history().clone();
        copies.extend(own.and_then(|own| saved.absorb(own)));
        // This tab has merged in a move that no record of the game holds any more.
        let ahead = *saved.game.history() != stored;
        saved.sources.retain(|source| self.store.get(&source.key).is_some());
        let copied = !copies.is_empty();
        if copied || ahead {
            // The copies queue first, so the records that they came from outlast any failure to store them.
            self.forget_waiting(id);
            copies.into_iter().for_each(|mut copy| self.save(&mut copy));
            self.save(&mut saved);
        }
        Some(Loaded { saved, copied })
    }

    /// The games of one puzzle.
    pub(crate) fn games_of(&mut self, puzzle: PuzzleId) -> Vec<Loaded> {
        let mut ids: Vec<GameId> = self.waiting.iter().map(SavedGame::id).collect();
        for key in self.store.keys(&puzzle.keys()) {
            ids.extend(self.read(&key).map(|saved| saved.id()));
        }
        let mut games = Vec::new();
        for (index, &id) in ids.iter().enumerate() {
            if id.puzzle == puzzle && !ids[..index].contains(&id) {
                games.extend(self.load(id, None));
            }
        }
        games
    }

    /// Stores the game, or keeps it waiting until the store takes it.
    pub(crate) fn save(&mut self, saved: &mut SavedGame) {
        if self.waiting.is_empty() && self.write(saved).is_ok() {
            return;
        }
        self.shelf.add(saved, None);
        let outdated = |old: &&mut SavedGame| old.id() == saved.id() && saved.revision.covers(&old.revision);
        match self.waiting.iter_mut().find(outdated) {
            Some(old) => *old = saved.clone(),
            None => self.waiting.push(saved.clone()),
        }
        self.retry();
    }

    /// Stores the waiting games, in order, as far as the store takes them.
    pub(crate) fn retry(&mut self) {
        self.trouble = None;
        for mut saved in std::mem::take(&mut self.waiting) {
            if self.trouble.is_none() {
                self.trouble = self.write(&mut saved).err();
            }
            if self.trouble.is_some() {
                self.waiting.push(saved);
            }
        }
    }

    /// Removes the game, and returns it so that it can be saved again.
    pub(crate) fn delete(&mut self, id: GameId) -> Option<SavedGame> {
        let mut saved = self.load(id, None)?.saved;
        self.forget_waiting(id);
        self.remove_sources(&mut saved);
        self.retry();
        Some(saved)
    }

    pub(crate) fn raw(&self, key: &str) -> Option<String> {
        self.store.get(key)
    }

    pub(crate) fn discard_damaged(&mut self, key: &str) {
        self.store.remove(key);
        self.notice(Some(key));
    }

    pub(super) fn report(&mut self, key: &str, damage: Damage) {
        if self.damaged.iter().all(|known| known.key != key) {
            self.damaged.push(Damaged { key: key.to_owned(), damage });
        }
    }

    fn forget_waiting(&mut self, id: GameId) {
        self.waiting.retain(|saved| saved.id() != id);
        self.shelf.remove_waiting(id);
    }

    fn read(&mut self, key: &str) -> Option<SavedGame> {
        let raw = self.store.get(key)?;
        let under_own_key = |saved: SavedGame| key.starts_with(&saved.id().keys()).then_some(saved);
        let read = SavedGame::from_record(&raw).and_then(|saved| under_own_key(saved).ok_or(Damage::Unreadable));
        let mut saved = read.map_err(|damage| self.report(key, damage)).ok()?;
        saved.sources.push(Source { key: key.to_owned(), raw: raw.into() });
        self.shelf.add(&saved, Some(key));
        Some(saved)
    }

    fn write(&mut self, saved: &mut SavedGame) -> Result<(), StoreError> {
        let (key, raw) = (format!("{}{}", saved.id().keys(), self.random.next_u32()), saved.to_record());
        self.store.set(&key, &raw)?;
        self.remove_sources(saved);
        self.shelf.remove_waiting(saved.id());
        self.shelf.add(saved, Some(&key));
        saved.sources.push(Source { key, raw: raw.into() });
        Ok(())
    }

    fn remove_sources(&mut self, saved: &mut SavedGame) {
        for Source { key, raw } in saved.sources.drain(..) {
            // A value that has changed since it was read has been damaged, and is kept.
            if self.store.get(&key).as_deref() == Some(&raw) {
                self.store.remove(&key);
            }
            self.shelf.remove_record(&key);
        }
    }
}
