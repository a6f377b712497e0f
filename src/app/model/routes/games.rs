//! The list of games: resume, rename, delete, back up and restore.

use crate::app::model::{Action, Dialog, Effect, Games, Message, Model, Restoring};
use crate::app::saves::Backup;

/// Few enough that a slice never holds up a key press.
const LISTED_AT_ONCE: usize = 50;

pub(super) fn manage(model: &mut Model, action: Games) {
    let Model { current, screen, profile, effects, .. } = model;
    match action {
        Games::Resume(id) => current.resume(id),
        Games::Rename(id, name) => {
            if let Some(Dialog::Games { first, .. }) = screen.dialog() {
                screen.show(Dialog::Games { first, renaming: None });
            }
            if !name.trim().is_empty() {
                current.rename(id, &name);
            }
        }
        Games::Delete(id) => {
            if let Some(deleted) = current.delete(id) {
                let (name, undo) = (deleted.name(), Action::Games(Games::Undelete(deleted.id())));
                screen.say(Message::plain(&format!("Deleted “{name}”.")).offer("Undo delete", undo));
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
        Games::Backup => {
            let text = current.with_library(|library| Backup::write(library, profile));
            effects.push(Effect::Download { name: "nonet-backup.json".to_owned(), text });
        }
        Games::DownloadDamaged(key) => {
            let text = current.library().raw(&key).unwrap_or_default();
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
    // One at a time, so that each gets a true report.
    while model.restoring.is_some() {
        catch_up(model);
    }
    let settings = model.profile.restore(&backup);
    model.restoring = Some(Restoring::new(backup, settings, afterwards));
    model.screen.show(Dialog::GAMES);
    model.screen.say(Message::plain("Restoring the backup…"));
}

/// Does a slice of the work that can wait.
pub(super) fn catch_up(model: &mut Model) {
    model.current.read_some(LISTED_AT_ONCE);
    if let Some(restoring) = &mut model.restoring
        && let Some(report) = model.current.with_library(|library| restoring.go_on(library, &model.profile))
    {
        model.restoring = None;
        model.screen.say(report);
        model.effects.push(Effect::AskToPersist);
    }
}
