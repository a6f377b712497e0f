//! Taking a backup's games into the library. Each has one counterpart here at most, so no two ever become one.

use super::record::Record;
use super::{Backup, Library, SavedGame, StoreError, WonGame};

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
    /// Whether one of the two is the other, played on.
    pub(super) fn is_version_of(&self, other: &Self) -> bool {
        self.game.start() == other.game.start()
            && (self.revision.covers(&other.revision) || other.revision.covers(&self.revision))
    }
}

/// The signs that a game here is one of the backup's, the surest first. It has another attempt if it was once restored
/// as a copy. A game without moves is an earlier form of every other, so that proves nothing.
const LIKENESSES: [fn(&SavedGame, &SavedGame) -> bool; 3] = [
    |here, theirs| here.attempt == theirs.attempt,
    |here, theirs| here.revision.covers(&theirs.revision) && theirs.revision.covers(&here.revision),
    |here, theirs| !here.revision.is_first() && !theirs.revision.is_first(),
];

impl Library {
    /// Takes in the games of one puzzle. A game that was played on in both places is kept twice, never mixed.
    pub(crate) fn restore(&mut self, records: &[String]) -> Vec<Restored> {
        let mut incoming: Vec<SavedGame> = records.iter().filter_map(|raw| SavedGame::from_record(raw).ok()).collect();
        let mut results = vec![Restored::Unreadable; records.len() - incoming.len()];
        let Some(puzzle) = incoming.first().map(|saved| saved.id().puzzle) else { return results };
        self.read_some(usize::MAX);
        let mut unmatched: Vec<SavedGame> =
            self.listed(&|id| id.puzzle == puzzle).into_iter().map(|it| it.saved).collect();
        for alike in LIKENESSES {
            for theirs in std::mem::take(&mut incoming) {
                match unmatched.iter().position(|here| alike(here, &theirs) && here.is_version_of(&theirs)) {
                    Some(index) => results.push(self.bring_up_to_date(unmatched.remove(index), theirs)),
                    None => incoming.push(theirs),
                }
            }
        }
        for mut saved in incoming {
            if self.shelf.has(saved.id()) {
                saved = saved.into_copy(self.new_attempt());
            }
            self.step_aside_for_deleted(&mut saved);
            results.push(self.store_restored(saved));
        }
        results
    }

    /// Takes in the wins of deleted games, and says whether all were stored.
    pub(crate) fn restore_wins(&mut self, backup: &Backup) -> bool {
        let wins = backup.wins.iter().filter_map(|raw| WonGame::from_record(raw).ok());
        wins.filter(|won| !self.keep_win(won.clone())).count() == 0
    }

    fn bring_up_to_date(&mut self, here: SavedGame, theirs: SavedGame) -> Restored {
        let mut merged = here.clone();
        merged.absorb(SavedGame { attempt: here.attempt, ..theirs });
        if merged.to_record() == here.to_record() { Restored::AlreadyHere } else { self.store_restored(merged) }
    }

    /// The file still has what does not fit, so nothing waits in memory to be taken for stored.
    fn store_restored(&mut self, mut saved: SavedGame) -> Restored {
        match self.write(&mut saved) {
            Ok(()) => {
                self.forget_deleted(saved.id());
                Restored::Added
            }
            Err(trouble) => {
                // Some of a long game's chunks may have fitted.
                self.remove_stray_chunks(saved.id());
                Restored::Refused(trouble)
            }
        }
    }
}
