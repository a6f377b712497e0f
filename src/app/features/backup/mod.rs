//! Writing a backup and restoring one. Both go a slice at a time, so that neither holds up the page.

mod restoring;
#[cfg(test)]
mod tests;

use restoring::Restoring;

use crate::app::saves::{Backup, BackupWriter};
use crate::app::session::Session;
use crate::app::shell::{Command, Dialog, Effect, Purpose, Task, Toast, postpone, say};
use crate::language::text;

#[derive(Default)]
pub(crate) struct Backups {
    /// One at a time, so that each gets a true report.
    restores: Vec<Restoring>,
    writing: Option<(BackupWriter, AfterBackup)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AfterBackup {
    KeepGames,
    ClearFinished,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BackupMessage {
    Write(AfterBackup),
    Restore(Box<Backup>),
    /// Drops the notice of a restore that was cut short.
    ForgetRestore,
}

pub(crate) fn update(backups: &mut Backups, message: BackupMessage, session: &mut Session) -> Vec<Command> {
    match message {
        BackupMessage::Write(_) if !session.library().is_complete() => return postpone(message),
        BackupMessage::Write(after) => {
            backups.writing = Some((session.current.with_library(|it| BackupWriter::new(it, &session.profile)), after));
        }
        BackupMessage::Restore(backup) => {
            session.profile.set_restore_unfinished(true);
            let other_settings = session.profile.restore(&backup);
            backups.restores.push(Restoring::new(*backup, other_settings));
            return vec![Command::Show(Dialog::GAMES)];
        }
        BackupMessage::ForgetRestore => session.profile.set_restore_unfinished(false),
    }
    Vec::new()
}

impl Backups {
    pub(crate) fn is_restoring(&self) -> bool {
        !self.restores.is_empty()
    }

    pub(crate) fn task(&self) -> Option<Task> {
        let restoring = self.restores.first().map(|restoring| (text!(BackupRestoring), restoring.percent()));
        let (label, percent) =
            restoring.or(self.writing.as_ref().map(|(writer, _)| (text!(BackupWriting), writer.percent())))?;
        Some(Task::new(Purpose::Storage, label).at(percent))
    }

    pub(crate) fn last_write_failed(&mut self) {
        self.restores.iter_mut().take(1).for_each(Restoring::last_slice_failed);
    }

    /// Whether there is a slice to do now, rather than when the database has answered.
    pub(crate) fn can_go_on(&self, session: &Session) -> bool {
        self.task().is_some() && session.library().is_complete() && !session.storage.is_busy()
    }

    pub(crate) fn go_on(&mut self, session: &mut Session) -> Vec<Command> {
        if !self.can_go_on(session) {
            return Vec::new();
        }
        let trouble = session.storage.trouble();
        if let Some(restoring) = self.restores.first_mut() {
            let Some(report) = session.current.transfer(|library| restoring.go_on(library, trouble)) else {
                return Vec::new();
            };
            self.restores.remove(0);
            session.profile.set_restore_unfinished(self.is_restoring());
            session.current.give_way_to_stored_game();
            return vec![report.into(), Command::Effect(Effect::AskToPersist)];
        }
        let written = self.writing.take_if(|(writer, _)| session.current.transfer(|library| writer.go_on(library)));
        written.map_or_else(Vec::new, |(writer, after)| download(writer, after, session))
    }
}

fn download(writer: BackupWriter, after: AfterBackup, session: &mut Session) -> Vec<Command> {
    let (text, games) = writer.finish();
    let mut commands = vec![Command::Effect(Effect::Download { name: "nonet-backup.json".to_owned(), text })];
    if session.storage.is_archive_unreachable() {
        commands.push(Toast::fault(text!(BackupIncomplete)).into());
    } else if after == AfterBackup::ClearFinished {
        let shown = session.saved().id();
        let count = session.current.with_library(|it| it.purge_finished(&games, shown));
        commands.push(say(text!(BackupCleared { count })));
    }
    commands
}
