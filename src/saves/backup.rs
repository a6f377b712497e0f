//! All games in one file, and back.

use rand_xoshiro::rand_core::RngCore;
use serde::Deserialize;

use super::record::{Damage, Record, VERSION, parse};
use super::saved_game::GAME_KEYS;
use super::{Library, SavedGame};

/// What sets a backup apart from a board file, near its start.
const MARK: &str = "\"nonet-backup\"";

/// What became of one record of a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Restored {
    /// A new game, or more of one that was here.
    Added,
    AlreadyHere,
    Unreadable,
}

/// The records of a backup file, or `None` if the file is something else.
pub(crate) fn read_backup(bytes: &[u8]) -> Option<Result<Vec<String>, Damage>> {
    #[derive(Deserialize)]
    struct Backup {
        games: Vec<serde_json::Value>,
    }
    bytes.windows(MARK.len()).take(100).any(|window| window == MARK.as_bytes()).then(|| {
        let backup: Backup = parse(String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}'))?;
        Ok(backup.games.iter().map(ToString::to_string).collect())
    })
}

impl Library {
    /// Every game, those that wait for room too. Reading the whole shelf first keeps damaged records out.
    pub(crate) fn backup(&mut self) -> String {
        self.read_some(usize::MAX);
        let sound = |key: &String| self.damaged().iter().all(|damaged| damaged.key != *key);
        let stored = self.store.keys(GAME_KEYS).into_iter().filter(sound).filter_map(|key| self.store.get(&key));
        let records: Vec<String> = stored.chain(self.waiting.iter().map(Record::to_record)).collect();
        format!("{{\"format\":{MARK},\"version\":{VERSION},\"games\":[\n{}\n]}}\n", records.join(",\n"))
    }

    /// Takes in one record. A game that was played on in both places is kept twice, never mixed.
    pub(crate) fn restore(&mut self, record: &str) -> Restored {
        let Ok(mut incoming) = SavedGame::from_record(record) else { return Restored::Unreadable };
        let games: Vec<SavedGame> = self.games_of(incoming.id().puzzle).into_iter().map(|game| game.saved).collect();
        let taken = games.iter().any(|here| here.attempt == incoming.attempt);
        let covers = |later: &SavedGame, earlier: &SavedGame| {
            // Games without a move have no revision to tell them apart, but the progress that they began with can.
            let unplayed = earlier.revision.is_first() && earlier.game.start().edits().is_empty();
            let related = later.attempt == earlier.attempt || !unplayed;
            related && later.game.start() == earlier.game.start() && later.revision.covers(&earlier.revision)
        };
        let later = games.iter().position(|here| covers(here, &incoming));
        let mut saved = match later.or_else(|| games.iter().position(|here| covers(&incoming, here))) {
            Some(index) => {
                let mut here = games[index].clone();
                incoming.attempt = here.attempt;
                here.absorb(incoming);
                if here == games[index] {
                    return Restored::AlreadyHere;
                }
                here
            }
            None if taken => incoming.into_copy(self.random.next_u32()),
            None => incoming,
        };
        self.save(&mut saved);
        Restored::Added
    }
}
