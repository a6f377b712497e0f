//! Deleted games. Deleting only marks a game, so that it can be brought back for some days; purging removes it.

use super::results::ResultRecord;
use super::{GameId, Library, PuzzleId, SavedGame, StoreError, Summary, legacy};
use crate::app::day::MILLIS_PER_DAY;
use crate::app::game::Outcome;

pub(crate) const DAYS_KEPT: u64 = 30;

/// Few enough that a slice never holds up a key press.
const PURGED_AT_ONCE: usize = 25;

impl Library {
    /// Takes the game off the list, and gives it.
    pub(crate) fn delete(&mut self, id: GameId, now: u64) -> Option<SavedGame> {
        let mut saved = self.load(id, None)?.saved;
        self.keep_help(&saved);
        saved.deleted.set(Some(now));
        self.save(&mut saved);
        self.mark_untidy();
        Some(saved)
    }

    pub(crate) fn undelete(&mut self, id: GameId) -> Option<SavedGame> {
        let displaced = self.displaced.iter().position(|saved| saved.id() == id).map(|at| self.displaced.remove(at));
        let mut saved = self.load(id, displaced)?.saved;
        saved.undelete();
        self.save(&mut saved);
        Some(saved)
    }

    /// The puzzles that [`Self::empty_deleted`] works on.
    pub(crate) fn puzzles_with_deleted_games(&self) -> Vec<PuzzleId> {
        self.index.deleted().iter().map(|game| game.id().puzzle).collect()
    }

    pub(crate) fn empty_deleted(&mut self) {
        let deleted: Vec<GameId> = self.index.deleted().into_iter().map(Summary::id).collect();
        deleted.into_iter().for_each(|id| _ = self.purge_if(id, SavedGame::is_deleted));
    }

    /// Removes every game that is over but this one, to make room, and gives their number. Their wins stay.
    pub(crate) fn purge_finished(&mut self, ids: &[GameId], shown: GameId) -> usize {
        let is_over = |saved: &SavedGame| saved.game.outcome() != Outcome::Open;
        let purged = ids.iter().filter(|&&id| id != shown && self.purge_if(id, is_over).is_some()).count();
        self.storage.retry();
        self.mark_untidy();
        purged
    }

    /// A player who deletes games to make room must get it, so the deleted ones give way, the oldest first.
    pub(crate) fn make_room(&mut self) {
        self.storage.retry();
        while self.storage.trouble() == Some(StoreError::Full) {
            let oldest = self.index.deleted().last().map(|game| game.id());
            let Some(saved) = oldest.and_then(|id| self.purge_if(id, SavedGame::is_deleted)) else { return };
            self.displaced.push(saved);
            self.storage.retry();
        }
    }

    /// Removes some of the games that were deleted, or only glanced at, long ago. Says whether that was all of them.
    pub(super) fn purge_expired(&mut self, shown: &[GameId], now: u64) -> bool {
        let is_expired = |game: &Summary| {
            let since = game.deleted.or((!game.listed).then_some(game.played));
            since.is_some_and(|since| now.saturating_sub(since) > DAYS_KEPT * MILLIS_PER_DAY)
        };
        let expired = self.index.all().filter(|game| is_expired(game) && !shown.contains(&game.id()));
        let ids: Vec<GameId> = expired.take(PURGED_AT_ONCE).map(Summary::id).collect();
        if !self.fetch_now(&ids.iter().map(|id| id.puzzle).collect::<Vec<_>>()) {
            return false;
        }
        let purged = ids.iter().filter_map(|&id| self.purge_if(id, |saved| is_expired(&Summary::of(saved)))).count();
        purged < PURGED_AT_ONCE
    }

    /// The test is made on the game's merged records, which another tab may just have added to.
    fn purge_if(&mut self, id: GameId, test: impl Fn(&SavedGame) -> bool) -> Option<SavedGame> {
        let mut saved = self.merge_records(id, None).map(|loaded| loaded.saved).filter(test)?;
        self.keep_help(&saved);
        self.remove_sources(&mut saved);
        self.remove_stray_chunks(id);
        let (prefix, old_chunks) = (id.prefix(), legacy::chunk_prefix(id));
        self.storage
            .free(|key| key.starts_with(&prefix) || key.starts_with(&old_chunks) || GameId::of_record(key) == Some(id));
        Some(saved)
    }

    /// Chunks stay while the game has any record, for even a damaged one may need them.
    pub(super) fn remove_stray_chunks(&mut self, id: GameId) {
        let keys = self.storage.keys(&id.prefix());
        if keys.iter().all(|key| GameId::of_record(key).is_none()) {
            for key in keys {
                self.storage.remove(&key);
                self.written_chunks.remove(&key);
            }
        }
    }

    /// Deleting a game must not make its puzzle look unhelped.
    fn keep_help(&mut self, saved: &SavedGame) {
        if self.results.win_of(saved.id().puzzle).is_none() {
            self.record(ResultRecord::Helped(saved.id().puzzle, saved.game.score().help));
        }
    }
}
