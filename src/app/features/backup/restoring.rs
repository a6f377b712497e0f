//! A backup that is being taken in, a slice at a time.

use crate::app::features::settings::SettingsMessage;
use crate::app::saves::{Backup, Library, Restored, Settings, StoreError};
use crate::app::shell::Toast;
use crate::app::words;

// Few enough that a slice never holds up a key press.
const PUZZLES_AT_ONCE: usize = 60;
const RESULTS_AT_ONCE: usize = 500;

pub(super) struct Restoring {
    backup: Backup,
    total: usize,
    /// The backup's settings, where the player has others here.
    settings: Option<Settings>,
    outcomes: Vec<Restored>,
    /// Where the last slice's outcomes begin. Only the next slice learns whether they were stored.
    last_slice: usize,
    rest_stored: bool,
}

impl Restoring {
    pub(super) fn new(backup: Backup, settings: Option<Settings>) -> Self {
        let total = backup.puzzles.len();
        Self { backup, total, settings, outcomes: Vec::new(), last_slice: 0, rest_stored: true }
    }

    pub(super) fn percent(&self) -> u8 {
        (100 * (self.total - self.backup.puzzles.len()) / self.total.max(1)) as u8
    }

    /// The database has refused the last slice.
    pub(super) fn last_slice_failed(&mut self) {
        let added = self.outcomes[self.last_slice..].iter_mut().filter(|outcome| **outcome == Restored::Added);
        added.for_each(|outcome| *outcome = Restored::Refused(StoreError::Full));
    }

    /// Gives the report once all is done. The wins go first and the newest games next, in case not all fit.
    pub(super) fn go_on(&mut self, library: &mut Library, trouble: Option<StoreError>) -> Option<Toast> {
        let Backup { results, puzzles, .. } = &mut self.backup;
        self.last_slice = self.outcomes.len();
        if !results.is_empty() {
            self.rest_stored &=
                library.restore_results(&results.split_off(results.len().saturating_sub(RESULTS_AT_ONCE)));
        } else if !puzzles.is_empty() {
            let count = puzzles.len().min(PUZZLES_AT_ONCE);
            if library.fetch(&puzzles[..count].iter().map(|it| it.0).collect::<Vec<_>>()) {
                self.outcomes.extend(puzzles.drain(..count).flat_map(|(_, games)| library.restore(&games)));
            }
        } else {
            self.rest_stored &= trouble.is_none();
            return Some(self.report());
        }
        None
    }

    fn report(&self) -> Toast {
        let count = |wanted| self.outcomes.iter().filter(|&&result| result == wanted).count();
        let mut text = format!("Restored {}", words::count(count(Restored::Added), "game"));
        if count(Restored::AlreadyHere) > 0 {
            text += &format!("; {} already here", words::number(count(Restored::AlreadyHere)));
        }
        text += ".";
        let whole = text.len();
        let losses = [
            (count(Restored::Refused(StoreError::Full)), "did not fit: the browser's storage is full. Keep the file."),
            (count(Restored::Refused(StoreError::Blocked)), "could not be stored: the browser blocks storage."),
            (self.backup.unreadable + count(Restored::Unreadable), "in the file could not be read."),
        ];
        for (games, fate) in losses.into_iter().filter(|&(games, _)| games > 0) {
            text += &format!(" {} {fate}", words::count(games, "game"));
        }
        if !self.rest_stored {
            text += " Not all of its settings, statistics and progress could be stored.";
        }
        if self.backup.cut_short {
            text += " The file breaks off, so whatever came after the break is missing.";
        }
        let toast = if text.len() > whole { Toast::fault(&text) } else { Toast::plain(&text) };
        match self.settings {
            Some(settings) => toast.offer("Use its settings too", SettingsMessage::All(settings)),
            None => toast,
        }
    }
}
