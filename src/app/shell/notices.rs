//! What stays beside the board until it is put right.

use super::dialog::Dialog;
use super::event::Picker;
use super::message::Message;
use super::model::Model;
use crate::app::features::backup::{AfterBackup, BackupMessage};
use crate::app::features::games::GamesMessage;
use crate::app::features::open::OpenMessage;
use crate::app::features::share::ShareMessage;
use crate::app::saves::StoreError;
use crate::app::words;

pub(super) struct Notice {
    pub(super) text: String,
    pub(super) offers: Vec<(&'static str, Message)>,
}

impl Model {
    pub(super) fn notices(&self) -> Vec<Notice> {
        let (session, mut notices) = (&self.session, Vec::new());
        let mut add = |text: &str, offers| notices.push(Notice { text: text.to_owned(), offers });
        let download = ("Download this game", ShareMessage::SaveGame.into());
        let back_up = ("Back up all games", BackupMessage::Write(AfterBackup::KeepGames).into());
        let clear = ("Back up and clear finished games", BackupMessage::Write(AfterBackup::ClearFinished).into());
        match session.storage.trouble() {
            Some(trouble @ StoreError::Full) => add(not_saved(trouble), vec![download, clear]),
            Some(trouble @ StoreError::Blocked) => add(not_saved(trouble), vec![download, back_up]),
            None if session.library().is_nearly_full() => add("The browser's storage is nearly full.", vec![clear]),
            None => {}
        }
        if session.storage.is_archive_unreachable() {
            let text = "Your older games and wins cannot be reached just now, so lists and streaks may lack them.";
            add(text, vec![("Reload", Message::Reload)]);
        }
        if session.profile.is_restore_unfinished() && !self.backups.is_restoring() {
            add(
                "A restore has not finished, so some of its games are missing. Open the backup again: no game is added twice.",
                vec![
                    ("Restore a backup", OpenMessage::Pick(Picker::AnyFile).into()),
                    ("Leave it", BackupMessage::ForgetRestore.into()),
                ],
            );
        }
        if let (damaged @ [first, ..], false) = (&session.damaged()[..], self.is_damage_seen) {
            let records = words::count(damaged.len(), "saved record");
            add(
                &format!("{records} could not be read: damaged, or from a newer version. Nothing is overwritten."),
                vec![
                    ("Download the record", GamesMessage::DownloadDamaged(first.key.clone()).into()),
                    ("Details", Dialog::Damaged.into()),
                ],
            );
        }
        // A reload would drop what waits to be stored.
        if self.has_new_release && !self.has_unsaved_work() {
            add("A new version of Nonet is ready.", vec![("Reload", Message::Reload)]);
        }
        notices
    }

    /// The one that an open dialog repeats, since the panel is then out of sight.
    pub(super) fn notice_in_dialog(&self) -> Option<Notice> {
        let trouble = self.session.storage.trouble()?;
        let cure = if trouble == StoreError::Full { " Deleting games makes room." } else { "" };
        Some(Notice { text: format!("{}{cure}", not_saved(trouble)), offers: Vec::new() })
    }
}

fn not_saved(trouble: StoreError) -> &'static str {
    match trouble {
        StoreError::Full => "Your changes are not being saved: the browser's storage is full.",
        StoreError::Blocked => "Your changes are not being saved: the browser blocks storage.",
    }
}
