//! Writing a backup, a slice at a time, since its games may have to come from the database.

use std::collections::BTreeSet;

use super::backup::FORMAT;
use super::record::{Record, VERSION};
use super::{GameId, Library, Profile, PuzzleId};

/// Few enough that a slice never holds up a key press.
const PUZZLES_AT_ONCE: usize = 60;

pub(crate) struct BackupWriter {
    text: String,
    /// Those still to be written, the newest last.
    puzzles: Vec<PuzzleId>,
    total: usize,
    written: Vec<GameId>,
}

impl BackupWriter {
    /// The small parts come first and the newest games next, so they are the last that a break would cost.
    pub(crate) fn new(library: &Library, profile: &Profile) -> Self {
        let [settings, course] = profile.for_backup().map(|raw| raw.unwrap_or_else(|| "null".to_owned()));
        let results = library.results.records().map(|it| it.to_record()).collect::<Vec<_>>().join(",\n");
        let text = format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n\"settings\":{settings},\n\"course\":{course},\n\
             \"results\":[{results}],\n\"games\":["
        );
        let mut seen = BTreeSet::new();
        let mut puzzles: Vec<PuzzleId> = library.index.games().iter().map(|game| game.id().puzzle).collect();
        puzzles.retain(|puzzle| seen.insert(puzzle.games_prefix()));
        puzzles.reverse();
        Self { text, total: puzzles.len(), puzzles, written: Vec::new() }
    }

    /// Writes the next few puzzles' games, if they are at hand. Says whether all are written.
    pub(crate) fn go_on(&mut self, library: &mut Library) -> bool {
        let rest = self.puzzles.len().saturating_sub(PUZZLES_AT_ONCE);
        if library.fetch(&self.puzzles[rest..]) {
            for puzzle in self.puzzles.split_off(rest).into_iter().rev() {
                for saved in library.indexed_games_of(puzzle).iter().filter(|it| it.listed && !it.is_deleted()) {
                    self.text.extend([if self.written.is_empty() { "\n" } else { ",\n" }, &saved.to_record()]);
                    self.written.push(saved.id());
                }
            }
        }
        self.puzzles.is_empty()
    }

    pub(crate) fn percent(&self) -> u8 {
        (100 * (self.total - self.puzzles.len()) / self.total.max(1)) as u8
    }

    /// The file, and the games in it.
    pub(crate) fn finish(self) -> (String, Vec<GameId>) {
        (self.text + "\n]}\n", self.written)
    }
}
