//! A backup that is being taken in, a slice at a time.

use super::{Action, Message, words};
use crate::app::saves::{Backup, Library, Profile, Restored, Settings, StoreError};

/// Few enough that a slice never holds up a key press.
const PUZZLES_AT_ONCE: usize = 60;

pub(super) struct Restoring {
    backup: Backup,
    /// The backup's settings, where the player has others here.
    settings: Option<Settings>,
    results: Vec<Restored>,
    /// What is to be said after the report.
    afterwards: Option<Message>,
}

impl Restoring {
    pub(super) fn new(backup: Backup, settings: Option<Settings>, afterwards: Option<Message>) -> Self {
        Self { backup, settings, results: Vec::new(), afterwards }
    }

    /// Gives the report once all is done. The newest games go first, in case not all fit.
    pub(super) fn go_on(&mut self, library: &mut Library, profile: &Profile) -> Option<Message> {
        let rest_stored = library.restore_wins(&self.backup) && profile.is_stored();
        let count = self.backup.puzzles.len().min(PUZZLES_AT_ONCE);
        self.results.extend(self.backup.puzzles.drain(..count).flat_map(|games| library.restore(&games)));
        let report = self.backup.puzzles.is_empty().then(|| self.report(rest_stored))?;
        Some(self.afterwards.take().into_iter().fold(report, |report, more| more.after(Some(report))))
    }

    fn report(&self, rest_stored: bool) -> Message {
        let count = |wanted| self.results.iter().filter(|&&result| result == wanted).count();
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
        if !rest_stored {
            text += " Not all of its settings, statistics and progress could be stored.";
        }
        if self.backup.cut_short {
            text += " The file breaks off, so whatever came after the break is missing.";
        }
        let message = if text.len() > whole { Message::fault(&text) } else { Message::plain(&text) };
        match self.settings {
            Some(settings) => message.offer("Use its settings too", Action::Settings(settings)),
            None => message,
        }
    }
}
