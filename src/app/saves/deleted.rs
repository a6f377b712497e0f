//! Deleted games, which can be brought back for some days.

use super::chunks::CHUNK_KEYS;
use super::record::{Damage, Record};
use super::{GameId, Library, Listing, SavedGame, WonGame};

pub(super) const DELETED_KEYS: &str = "nonet:deleted:";
pub(crate) const DAYS_KEPT: u64 = 30;

pub(super) struct Deleted {
    /// In milliseconds since 1970.
    when: u64,
    saved: SavedGame,
    /// False once it has given up its room. It is then kept until the page closes.
    stored: bool,
}

impl Deleted {
    fn key(&self) -> String {
        format!("{}{}", self.saved.id().keys_of(DELETED_KEYS), self.when)
    }
}

impl Library {
    /// The deleted games, the last one first.
    pub(crate) fn deleted(&self) -> Vec<Listing> {
        self.deleted.iter().rev().map(|deleted| Listing::of(&deleted.saved)).collect()
    }

    /// Takes the game off the list, and gives it as it lies among the deleted. Its win stays.
    pub(crate) fn delete(&mut self, id: GameId, now: u64) -> Option<SavedGame> {
        let mut saved = self.load(id, None)?.saved;
        let mut deleted =
            Deleted { when: now, saved: SavedGame { sources: Vec::new(), ..saved.clone() }, stored: false };
        self.step_aside_for_deleted(&mut deleted.saved);
        self.forget_deleted(deleted.saved.id());
        // A kill must never find the game in neither place. In a full store, though, only its going makes room.
        self.put_aside(&mut deleted);
        self.discard(&mut saved);
        self.put_aside(&mut deleted);
        let put_aside = deleted.saved.clone();
        self.deleted.push(deleted);
        self.retry();
        Some(put_aside)
    }

    /// Brings a deleted game back, as one of its own if another has taken its place.
    pub(crate) fn undelete(&mut self, id: GameId) -> Option<SavedGame> {
        let mut saved = self.deleted.iter().rfind(|deleted| deleted.saved.id() == id)?.saved.clone();
        match self.load(id, None).map(|here| here.saved) {
            Some(mut here) if here.is_version_of(&saved) => {
                here.absorb(saved);
                saved = here;
            }
            Some(_) => saved.attempt = self.new_attempt(),
            None => {}
        }
        self.save(&mut saved);
        self.forget_deleted(id);
        Some(saved)
    }

    /// Deletes the deleted games for good.
    pub(crate) fn empty_deleted(&mut self) {
        self.deleted.drain(..).for_each(|deleted| self.store.remove(&deleted.key()));
    }

    /// Removes the records that the games' own deletion has overtaken, as after a crash. Gives those games.
    pub(crate) fn discard_deleted(&mut self) -> Vec<GameId> {
        let deleted: Vec<_> = self.deleted.iter().map(|it| (it.saved.id(), it.saved.revision.clone())).collect();
        let mut gone = Vec::new();
        for (id, revision) in deleted {
            match self.load(id, None).map(|loaded| loaded.saved) {
                Some(saved) if !revision.covers(&saved.revision) => continue,
                Some(mut saved) => self.discard(&mut saved),
                None => {}
            }
            gone.push(id);
        }
        gone
    }

    /// A game takes the place of a deleted one with its id only if it has all of that one's moves.
    pub(super) fn step_aside_for_deleted(&mut self, saved: &mut SavedGame) {
        let is_ahead = |it: &Deleted| !(saved.is_version_of(&it.saved) && saved.revision.covers(&it.saved.revision));
        if self.deleted.iter().any(|it| it.saved.id() == saved.id() && is_ahead(it)) {
            saved.attempt = self.new_attempt();
        }
    }

    /// Frees the room of the game that was deleted longest ago, if there is one.
    pub(super) fn make_room(&mut self) -> bool {
        let Some(oldest) = self.deleted.iter_mut().find(|deleted| deleted.stored) else { return false };
        oldest.stored = false;
        self.store.remove(&oldest.key());
        true
    }

    pub(super) fn read_deleted(&mut self, key: &str, raw: &str) -> Result<(), Damage> {
        let when = key.rsplit(':').next().and_then(|when| when.parse().ok()).ok_or(Damage::Unreadable)?;
        let deleted = Deleted { when, saved: SavedGame::from_record(raw)?, stored: true };
        if self.opened.saturating_sub(when) > DAYS_KEPT * 86_400_000 {
            self.store.remove(key);
        } else if self.deleted.iter().all(|known| known.key() != key) {
            self.deleted.insert(self.deleted.partition_point(|older| older.when <= when), deleted);
        }
        Ok(())
    }

    pub(super) fn notice_deleted(&mut self, key: Option<&str>) {
        self.deleted.retain(|deleted| key.is_some_and(|key| deleted.key() != key));
    }

    pub(super) fn forget_deleted(&mut self, id: GameId) {
        self.deleted.extract_if(.., |deleted| deleted.saved.id() == id).for_each(|gone| self.store.remove(&gone.key()));
    }

    fn put_aside(&mut self, deleted: &mut Deleted) {
        if let Some(won) = WonGame::of(&deleted.saved) {
            self.keep_win(won);
        }
        deleted.stored = deleted.stored || self.store.set(&deleted.key(), &deleted.saved.to_record()).is_ok();
    }

    fn discard(&mut self, saved: &mut SavedGame) {
        self.forget_waiting(saved.id());
        self.remove_sources(saved);
        self.remove_stray_chunks(saved.id());
    }

    /// They stay while the game has any record, for even a damaged one may need them.
    pub(super) fn remove_stray_chunks(&self, id: GameId) {
        if self.keys_where(&|key| id.has_record_at(key)).is_empty() {
            self.store.keys(&id.keys_of(CHUNK_KEYS)).iter().for_each(|key| self.store.remove(key));
        }
    }
}
