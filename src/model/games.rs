//! The list of games: resume, rename, delete, back up and restore.

use rand_xoshiro::rand_core::RngCore;

use super::{Action, Activity, Dialog, Effect, Games, Message, Model, words};
use crate::jobs::Request;
use crate::saves::{GameId, Restored};

/// Few enough that a slice never holds up a key press.
const LISTED_AT_ONCE: usize = 50;
const RESTORED_AT_ONCE: usize = 8;

/// A backup that is being taken in.
pub(super) struct Restoring {
    records: Vec<String>,
    results: Vec<Restored>,
}

impl Model {
    pub(super) fn manage(&mut self, action: Games) {
        match action {
            Games::Resume(id) => {
                self.save_clock();
                if let Some(loaded) = self.library.load(id, None) {
                    self.make_current(loaded);
                }
            }
            Games::Rename(id, name) => self.rename(id, &name),
            Games::Delete(id) => self.delete(id),
            Games::Undelete => self.undelete(),
            Games::Backup => {
                self.save_clock();
                let text = self.library.backup();
                self.effects.push(Effect::Download { name: "nonet-backup.json".to_owned(), text });
            }
            Games::DownloadDamaged(key) => {
                let text = self.library.raw(&key).unwrap_or_default();
                self.effects.push(Effect::Download { name: "nonet-record.txt".to_owned(), text });
            }
            Games::DiscardDamaged(key) => self.library.discard_damaged(&key),
        }
    }

    fn rename(&mut self, id: GameId, name: &str) {
        if let Some(Dialog::Games { renaming, .. }) = &mut self.dialog {
            *renaming = None;
        }
        if name.trim().is_empty() {
            return;
        }
        if id == self.current.id() {
            self.current.rename(name);
            self.save();
        } else if let Some(mut loaded) = self.library.load(id, None) {
            loaded.saved.rename(name);
            self.library.save(&mut loaded.saved);
        }
    }

    fn delete(&mut self, id: GameId) {
        self.save_clock();
        let Some(saved) = self.library.delete(id) else { return };
        if id == self.current.id() {
            // The board is never empty: the puzzle stays, as one that was only looked at.
            let attempt = self.random.next_u32();
            self.keeping_screen(|model| model.begin(&(*saved.game.puzzle()).into(), saved.name(), attempt));
        }
        self.deleted.push(saved);
        self.offer_undelete();
    }

    fn undelete(&mut self) {
        let Some(mut saved) = self.deleted.pop() else { return };
        self.library.save(&mut saved);
        if !self.is_listed() && self.game().puzzle() == saved.game.puzzle() {
            self.keeping_screen(|model| model.manage(Games::Resume(saved.id())));
        }
        self.say(Message::plain(&format!("“{}” is back.", saved.name())));
        self.offer_undelete();
    }

    /// Changes the current game behind the open dialog, and behind the editor if that is in use.
    fn keeping_screen(&mut self, change: impl FnOnce(&mut Self)) {
        let (dialog, activity) = (self.dialog, std::mem::replace(&mut self.activity, Activity::Playing));
        change(self);
        self.dialog = dialog;
        if let Activity::Editing(editor) = &activity {
            self.start_background(Request::Diagnose(editor.grid()));
            self.activity = activity;
        }
    }

    pub(super) fn offer_undelete(&mut self) {
        if let Some(saved) = self.deleted.last() {
            let text = format!("Deleted “{}”.", saved.name());
            self.say(Message::plain(&text).offer("Undo delete", Action::Games(Games::Undelete)));
        }
    }

    pub(super) fn restore(&mut self, records: Vec<String>) {
        self.save_clock();
        self.restoring.get_or_insert(Restoring { records: Vec::new(), results: Vec::new() }).records.extend(records);
        self.show(Dialog::GAMES);
        self.say(Message::plain("Restoring the backup…"));
        self.catch_up();
    }

    /// Does a slice of the work that can wait, and asks to be called again if more is left.
    pub(super) fn catch_up(&mut self) {
        self.library.read_some(LISTED_AT_ONCE);
        if let Some(Restoring { records, results }) = &mut self.restoring {
            let slice = records.split_off(records.len().saturating_sub(RESTORED_AT_ONCE));
            results.extend(slice.iter().map(|record| self.library.restore(record)));
            self.follow_store();
        }
        if let Some(done) = self.restoring.take_if(|restoring| restoring.records.is_empty()) {
            self.say(done.report());
        }
        if self.library.has_unread() || self.restoring.is_some() {
            self.effects.push(Effect::Soon);
        }
    }
}

impl Restoring {
    fn report(&self) -> Message {
        let count = |wanted| self.results.iter().filter(|&&result| result == wanted).count();
        let mut text = format!("Restored {}", words::count(count(Restored::Added), "game"));
        for (result, words) in [(Restored::AlreadyHere, "already here"), (Restored::Unreadable, "could not be read")] {
            if count(result) > 0 {
                text += &format!("; {} {words}", count(result));
            }
        }
        Message::plain(&(text + "."))
    }
}
