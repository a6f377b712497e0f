//! Taking a backup's games into the library. Each has one counterpart here at most, so no two ever become one.

use super::record::Record;
use super::results::ResultRecord;
use super::{Library, SavedGame, Storage, StoreError};

/// What became of one game of a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Restored {
    /// A new game, or more of one that was here.
    Added,
    AlreadyHere,
    Unreadable,
    Refused(StoreError),
}

impl SavedGame {
    /// Whether one of the two is the other, played on. A deleted game comes back only as the backup has it.
    fn is_version_of(&self, theirs: &Self) -> bool {
        self.game.start() == theirs.game.start()
            && (theirs.revision.covers(&self.revision)
                || (self.revision.covers(&theirs.revision) && !self.is_deleted()))
    }
}

/// The signs that a game here is one of the backup's, the surest first. It has another attempt if it was once restored
/// beside another. A game without moves is an earlier form of every other, so that proves nothing.
const LIKENESSES: [fn(&SavedGame, &SavedGame) -> bool; 3] = [
    |here, theirs| here.attempt == theirs.attempt,
    |here, theirs| here.revision.covers(&theirs.revision) && theirs.revision.covers(&here.revision),
    |here, theirs| here.is_begun() && theirs.is_begun(),
];

impl Library {
    /// Takes in the games of one puzzle. A game that was played on in both places is kept twice, never mixed.
    pub(crate) fn restore(&mut self, records: &[String]) -> Vec<Restored> {
        let mut incoming: Vec<SavedGame> = records.iter().filter_map(|raw| SavedGame::from_record(raw).ok()).collect();
        let mut results = vec![Restored::Unreadable; records.len() - incoming.len()];
        let Some(puzzle) = incoming.first().map(|saved| saved.id().puzzle) else { return results };
        let mut unmatched = self.indexed_games_of(puzzle);
        for alike in LIKENESSES {
            for theirs in std::mem::take(&mut incoming) {
                match unmatched.iter().position(|here| alike(here, &theirs) && here.is_version_of(&theirs)) {
                    Some(index) => results.push(self.bring_up_to_date(unmatched.remove(index), theirs)),
                    None => incoming.push(theirs),
                }
            }
        }
        for mut saved in incoming {
            // Games that only share their puzzle are no copies of each other.
            if unmatched.iter().any(|here| !here.is_deleted() && here.revision.shares_a_writer(&saved.revision)) {
                saved.name.value = saved.name.value.copied();
            }
            if self.index.get(saved.id()).is_some() {
                saved.attempt = self.new_attempt();
            }
            results.push(self.store_restored(saved));
        }
        results
    }

    /// Takes in wins and help, and says whether all were stored. They count for this visit either way.
    pub(crate) fn restore_results(&mut self, records: &[String]) -> bool {
        let mut all_stored = true;
        for result in records.iter().flat_map(|raw| ResultRecord::from_record(raw)) {
            if self.results.is_news(&result) {
                all_stored &= self.storage.import(&result.key(), &result.to_record()).is_ok();
                self.results.add(result);
            }
        }
        all_stored
    }

    fn bring_up_to_date(&mut self, here: SavedGame, theirs: SavedGame) -> Restored {
        let (mut merged, theirs) = (here.clone(), SavedGame { attempt: here.attempt, ..theirs });
        if theirs.is_begun() && !here.is_begun() {
            // A board that was only looked at has no date or clock to give to a game that was played.
            merged = SavedGame { sources: merged.sources, deleted: merged.deleted, ..theirs };
            merged.game.add_help(here.game.score().help);
        } else {
            merged.absorb(theirs);
        }
        merged.undelete();
        if merged.to_record() == here.to_record() { Restored::AlreadyHere } else { self.store_restored(merged) }
    }

    /// The file still has what does not fit, so nothing waits in memory to be taken for stored.
    fn store_restored(&mut self, mut saved: SavedGame) -> Restored {
        if self.claim_local_room(saved.game.outcome()) {
            self.save(&mut saved);
            return Restored::Added;
        }
        let stored = self.write(&mut saved, &Storage::import);
        self.written_chunks.retain(|key| !key.starts_with(&saved.id().prefix()));
        match stored {
            Ok(()) => Restored::Added,
            Err(trouble) => {
                // Some of a long game's chunks may have fitted.
                self.remove_stray_chunks(saved.id());
                Restored::Refused(trouble)
            }
        }
    }
}
