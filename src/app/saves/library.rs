//! All stored games.
//!
//! `localStorage` has no locks, so a tab can never know that a value is still the one that it last read. Hence no
//! game record is ever overwritten. A save goes under a new key, and only then are the records that it includes
//! removed. Two tabs that race leave two records, which the next reader merges.

use std::rc::Rc;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::chunks::CHUNK_KEYS;
use super::deleted::{DELETED_KEYS, Deleted};
use super::game_record::Chunked;
use super::listing::Shelf;
use super::record::{Damage, Damaged, Record};
use super::saved_game::{GAME_KEYS, OLD_GAME_KEYS, Source};
use super::wins::WIN_KEYS;
use super::{GameId, PuzzleId, SavedGame, Store, StoreError, WonGame};

pub(crate) struct Library {
    pub(super) store: Rc<dyn Store>,
    random: SplitMix64,
    /// When the page was opened, in milliseconds since 1970.
    pub(super) opened: u64,
    pub(super) shelf: Shelf,
    /// Oldest first.
    pub(super) deleted: Vec<Deleted>,
    /// The wins of deleted games.
    pub(super) kept_wins: Vec<WonGame>,
    /// Keys that have yet to be read.
    unread: Vec<String>,
    /// Games that the store has refused, oldest first.
    waiting: Vec<SavedGame>,
    trouble: Option<StoreError>,
    damaged: Vec<Damaged>,
    /// Whether a copy has been made that the player has yet to hear of.
    copied: bool,
}

pub(crate) struct Loaded {
    pub(crate) saved: SavedGame,
    /// Whether moves that could not be merged have just become a copy.
    pub(crate) copied: bool,
}

impl Library {
    pub(crate) fn new(store: Rc<dyn Store>, seed: u64, now: u64) -> Self {
        Self {
            unread: store.keys("nonet:"),
            store,
            random: SplitMix64::seed_from_u64(seed),
            opened: now,
            shelf: Shelf::default(),
            deleted: Vec::new(),
            kept_wins: Vec::new(),
            waiting: Vec::new(),
            trouble: None,
            damaged: Vec::new(),
            copied: false,
        }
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

    pub(crate) fn take_copied(&mut self) -> bool {
        std::mem::take(&mut self.copied)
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
        self.shelf.forget(key);
        self.notice_deleted(key);
        match key {
            Some(key) => _ = self.read(key),
            None => (self.kept_wins, self.unread) = (Vec::new(), self.store.keys("nonet:")),
        }
    }

    /// The game as all its records have it, and `own` too, the state that this tab holds.
    pub(crate) fn load(&mut self, id: GameId, own: Option<SavedGame>) -> Option<Loaded> {
        self.load_from(&self.keys_where(&|key| id.has_record_at(key)), id, own)
    }

    /// The games of one puzzle.
    pub(crate) fn games_of(&mut self, puzzle: PuzzleId) -> Vec<Loaded> {
        for key in self.keys_where(&|key| puzzle.has_record_at(key)) {
            self.read(&key);
        }
        self.listed(&|id| id.puzzle == puzzle)
    }

    /// The games that were played last, newest first.
    pub(crate) fn latest(&mut self, count: usize) -> Vec<Loaded> {
        let ids: Vec<GameId> = self.shelf.listings().take(count).map(|listing| listing.id).collect();
        self.listed(&|id| ids.contains(&id))
    }

    /// The wanted games that are on the shelf, newest first. It spares a look through all keys for each of them.
    pub(super) fn listed(&mut self, wanted: &dyn Fn(GameId) -> bool) -> Vec<Loaded> {
        let mut ids: Vec<GameId> = Vec::new();
        for listing in self.shelf.listings().filter(|listing| wanted(listing.id)) {
            if !ids.contains(&listing.id) {
                ids.push(listing.id);
            }
        }
        ids.into_iter().filter_map(|id| self.load_from(&self.shelf.keys_of(id), id, None)).collect()
    }

    /// The attempt for a new game of the puzzle. It never shares one with a deleted game, which may come back.
    pub(crate) fn attempt_at(&mut self, puzzle: PuzzleId) -> u32 {
        let deleted = puzzle.keys(DELETED_KEYS);
        let stored = !self.keys_where(&|key| puzzle.has_record_at(key) || key.starts_with(&deleted)).is_empty();
        let held = self.shelf.listings().any(|listing| listing.id.puzzle == puzzle);
        if stored || held { self.new_attempt() } else { 0 }
    }

    pub(crate) fn new_attempt(&mut self) -> u32 {
        self.random.next_u32().max(1)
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

    pub(crate) fn raw(&self, key: &str) -> Option<String> {
        self.store.get(key)
    }

    pub(crate) fn discard_damaged(&mut self, key: &str) {
        self.store.remove(key);
        self.notice(Some(key));
    }

    pub(super) fn keys_where(&self, wanted: &dyn Fn(&str) -> bool) -> Vec<String> {
        self.store.keys("nonet:").into_iter().filter(|key| wanted(key)).collect()
    }

    fn load_from(&mut self, keys: &[String], id: GameId, own: Option<SavedGame>) -> Option<Loaded> {
        let mut kept: Vec<SavedGame> = self.waiting.iter().filter(|saved| saved.id() == id).cloned().collect();
        kept.extend(keys.iter().filter_map(|key| self.read(key)));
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
        if saved.sources.len() > 1 {
            // Until a save makes them one, each record is listed as what they come to together.
            saved.sources.iter().for_each(|source| self.shelf.add(&saved, Some(&source.key)));
        }
        let copied = !copies.is_empty();
        self.copied |= copied;
        if copied || ahead {
            // The copies queue first, so the records that they came from outlast any failure to store them.
            self.forget_waiting(id);
            copies.into_iter().for_each(|mut copy| self.save(&mut copy));
            self.save(&mut saved);
        }
        Some(Loaded { saved, copied })
    }

    pub(super) fn forget_waiting(&mut self, id: GameId) {
        self.waiting.retain(|saved| saved.id() != id);
        self.shelf.remove(id, None);
    }

    /// Takes note of whatever the key holds, and gives it if it is a game of the list.
    fn read(&mut self, key: &str) -> Option<SavedGame> {
        let kind = [GAME_KEYS, OLD_GAME_KEYS, DELETED_KEYS, WIN_KEYS].into_iter().find(|kind| key.starts_with(kind))?;
        let raw = self.store.get(key)?;
        let read = match kind {
            GAME_KEYS | OLD_GAME_KEYS => self.read_game(key, raw).map(Some),
            DELETED_KEYS => self.read_deleted(key, &raw).map(|()| None),
            _ => WonGame::from_record(&raw).map(|won| self.know_win(won)).map(|()| None),
        };
        read.unwrap_or_else(|damage| {
            if self.damaged.iter().all(|known| known.key != key) {
                self.damaged.push(Damaged { key: key.to_owned(), damage });
            }
            None
        })
    }

    fn read_game(&mut self, key: &str, raw: String) -> Result<SavedGame, Damage> {
        let (mut saved, chunks) = SavedGame::from_chunked(&raw, &|id, number| self.store.get(&chunk_key(id, number)))?;
        if !saved.id().has_record_at(key) {
            return Err(Damage::Unreadable);
        }
        saved.sources.push(Source { key: key.to_owned(), raw: raw.into(), chunks });
        self.shelf.add(&saved, Some(key));
        Ok(saved)
    }

    /// Stores the game now, or says why not.
    pub(super) fn write(&mut self, saved: &mut SavedGame) -> Result<(), StoreError> {
        let (id, Chunked { raw, chunks, new }) = (saved.id(), saved.to_chunked());
        let key = format!("{}{}", id.keys(), self.random.next_u32());
        for chunk in new {
            self.set(&chunk_key(id, chunk.number), &chunk.text)?;
        }
        self.set(&key, &raw)?;
        self.remove_sources(saved);
        self.shelf.remove(id, None);
        self.shelf.add(saved, Some(&key));
        saved.sources.push(Source { key, raw: raw.into(), chunks });
        Ok(())
    }

    /// A player who deletes games to make room must get it, so the deleted ones give way.
    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        loop {
            match self.store.set(key, value) {
                Err(StoreError::Full) if self.make_room() => {}
                result => return result,
            }
        }
    }

    pub(super) fn remove_sources(&mut self, saved: &mut SavedGame) {
        let id = saved.id();
        for Source { key, raw, .. } in saved.sources.drain(..) {
            // A value that has changed since it was read has been damaged, and is kept.
            if self.store.get(&key).as_deref() == Some(&raw) {
                self.store.remove(&key);
            }
            self.shelf.remove(id, Some(&key));
        }
    }
}

fn chunk_key(id: GameId, number: u32) -> String {
    format!("{}{number}", id.keys_of(CHUNK_KEYS))
}
