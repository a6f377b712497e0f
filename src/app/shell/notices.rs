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
use crate::language::{Text, text};

pub(super) struct Notice {
    pub(super) text: Text,
    pub(super) offers: Vec<(Text, Message)>,
}

impl Model {
    pub(super) fn notices(&self) -> Vec<Notice> {
        let (session, mut notices) = (&self.session, Vec::new());
        let mut add = |text, offers| notices.push(Notice { text, offers });
        let download = (text!(NoticeDownloadGame), ShareMessage::SaveGame.into());
        let back_up = (text!(BackUpAllGames), BackupMessage::Write(AfterBackup::KeepGames).into());
        let clear = (text!(NoticeBackUpAndClear), BackupMessage::Write(AfterBackup::ClearFinished).into());
        match session.storage.trouble() {
            Some(trouble @ StoreError::Full) => add(not_saved(trouble), vec![download, clear]),
            Some(trouble @ StoreError::Blocked) => add(not_saved(trouble), vec![download, back_up]),
            None if session.library().is_nearly_full() => add(text!(NoticeNearlyFull), vec![clear]),
            None => {}
        }
        if session.storage.is_archive_unreachable() {
            let text = text!(NoticeUnreachable);
            add(text, vec![(text!(NoticeReload), Message::Reload)]);
        }
        if session.profile.is_restore_unfinished() && !self.backups.is_restoring() {
            add(
                text!(NoticeRestoreUnfinished),
                vec![
                    (text!(RestoreBackup), OpenMessage::Pick(Picker::AnyFile).into()),
                    (text!(NoticeLeaveIt), BackupMessage::ForgetRestore.into()),
                ],
            );
        }
        if let (damaged @ [first, ..], false) = (&session.damaged()[..], self.is_damage_seen) {
            add(
                text!(NoticeDamaged { count: damaged.len() }),
                vec![
                    (text!(NoticeDownloadDamaged), GamesMessage::DownloadDamaged(first.key.clone()).into()),
                    (text!(NoticeDetails), Dialog::Damaged.into()),
                ],
            );
        }
        // A reload would drop what waits to be stored.
        if self.has_new_release && !self.has_unsaved_work() {
            add(text!(NoticeNewVersion), vec![(text!(NoticeReload), Message::Reload)]);
        }
        notices
    }

    /// The one that an open dialog repeats, since the panel is then out of sight.
    pub(super) fn notice_in_dialog(&self) -> Option<Notice> {
        let trouble = self.session.storage.trouble()?;
        let cure = if trouble == StoreError::Full { text!(NoticeMakeRoom) } else { Text::EMPTY };
        Some(Notice { text: not_saved(trouble).then(cure), offers: Vec::new() })
    }
}

fn not_saved(trouble: StoreError) -> Text {
    match trouble {
        StoreError::Full => text!(NoticeStorageFull),
        StoreError::Blocked => text!(NoticeStorageBlocked),
    }
}
