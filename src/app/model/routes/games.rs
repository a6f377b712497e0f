//! The list of games: resume, rename, delete, back up and restore.

use super::storing::{Needs, once_ready};
use crate::app::model::{Action, AfterBackup, Dialog, Effect, Games, Message, Model, Restoring, words};
use crate::app::saves::{Backup, BackupWriter, GameId, Name, Title};

pub(super) fn manage(model: &mut Model, action: Games) {
    let needs = match &action {
        Games::Resume(id) | Games::Rename(id, _) | Games::Delete(id) | Games::Undelete(id) => {
            Needs::Games(vec![id.puzzle])
        }
        Games::EmptyDeleted => Needs::Games(model.current.library().puzzles_with_deleted_games()),
        Games::Backup(_) => Needs::Index,
        Games::DownloadDamaged(key) | Games::DiscardDamaged(key) => {
            Needs::Games(GameId::of_record(key).map(|id| id.puzzle).into_iter().collect())
        }
        Games::ForgetRestore => Needs::Games(Vec::new()),
    };
    once_ready(model, needs, |model| carry_out(model, action));
}

fn carry_out(model: &mut Model, action: Games) {
    let Model { current, screen, profile, effects, .. } = model;
    match action {
        Games::Resume(id) => current.resume(id),
        Games::Rename(_, name) if name.trim().chars().count() > Name::LONGEST => {
            screen.say(Message::fault(&format!(
                "That name is too long. It can have up to {} characters.",
                Name::LONGEST
            )));
        }
        Games::Rename(id, name) => {
            if let Some(Dialog::Games { first, .. }) = screen.dialog() {
                screen.show(Dialog::Games { first, renaming: None });
                screen.drop_message();
            }
            if !name.trim().is_empty() {
                current.rename(id, Title::Text(name.trim().to_owned()).into());
            }
        }
        Games::Delete(id) => {
            if let Some(name) = current.delete(id) {
                screen.say(
                    Message::plain(&format!("Deleted “{name}”."))
                        .offer("Undo delete", Action::Games(Games::Undelete(id))),
                );
            }
        }
        Games::Undelete(id) => screen.say(match current.undelete(id) {
            Some(name) => Message::plain(&format!("“{name}” is back.")),
            None => Message::plain("That game is no longer among the deleted ones."),
        }),
        Games::EmptyDeleted => {
            current.with_library(|library| library.empty_deleted());
            screen.show(Dialog::GAMES);
        }
        Games::Backup(after) => model.backup = Some((current.with_library(|it| BackupWriter::new(it, profile)), after)),
        Games::ForgetRestore => profile.set_restore_unfinished(false),
        Games::DownloadDamaged(key) => {
            let text = model.storage.get(&key).unwrap_or_default();
            effects.push(Effect::Download { name: "nonet-record.txt".to_owned(), text });
        }
        Games::DiscardDamaged(key) => {
            current.with_library(|library| library.discard_damaged(&key));
            current.notice(Some(&key));
            profile.notice(&key);
        }
    }
}

pub(super) fn restore(model: &mut Model, backup: Backup, afterwards: Option<Message>) {
    model.profile.set_restore_unfinished(true);
    let settings = model.profile.restore(&backup);
    model.restores.push(Restoring::new(backup, settings, afterwards));
    model.screen.show(Dialog::GAMES);
}

/// Whether [`do_chores`] has something to do now.
pub(super) fn has_chores(model: &Model) -> bool {
    let has_transfer = model.backup.is_some() || !model.restores.is_empty();
    model.current.library().has_chores()
        || (has_transfer && model.current.library().is_complete() && !model.storage.is_busy())
}

/// Does a slice of the work that can wait.
pub(super) fn do_chores(model: &mut Model) {
    if model.current.library().has_chores() {
        model.current.do_chores();
    } else if !has_chores(model) {
    } else if !model.restores.is_empty() {
        go_on_restoring(model);
    } else if let Some((mut writer, after)) = model.backup.take() {
        match model.current.transfer(|library| writer.go_on(library)) {
            true => finish_backup(model, writer, after),
            false => model.backup = Some((writer, after)),
        }
    }
}

/// One at a time, so that each gets a true report.
fn go_on_restoring(model: &mut Model) {
    let trouble = model.storage.trouble();
    let Some(report) = model.current.transfer(|library| model.restores[0].go_on(library, trouble)) else { return };
    model.restores.remove(0);
    model.profile.set_restore_unfinished(!model.restores.is_empty());
    model.current.give_way_to_stored_game();
    model.screen.say(report);
    model.effects.push(Effect::AskToPersist);
}

fn finish_backup(model: &mut Model, writer: BackupWriter, after: AfterBackup) {
    let (text, games) = writer.finish();
    model.effects.push(Effect::Download { name: "nonet-backup.json".to_owned(), text });
    if model.storage.is_archive_unreachable() {
        let text =
            "This backup lacks your older games and wins, which cannot be reached now. Reload, and back up again.";
        model.screen.say(Message::fault(text));
    } else if after == AfterBackup::ClearFinished {
        let shown = model.current.saved().id();
        let cleared = words::count(model.current.with_library(|it| it.purge_finished(&games, shown)), "finished game");
        let text =
            format!("Backed up all games, and cleared {cleared}. Keep the file. Your statistics and streak stay.");
        model.screen.say(Message::plain(&text));
    }
}
