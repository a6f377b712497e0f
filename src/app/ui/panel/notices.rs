//! What stays until it is put right.

use yew::prelude::*;

use super::remarks::actions;
use crate::app::model::page::panel::Notices;
use crate::app::model::{Action, AfterBackup, Dialog, Export, Games, Open, Picker, words};
use crate::app::saves::StoreError;

pub(super) fn cards(notices: &Notices) -> Html {
    let Notices { unsaved, nearly_full, archive_unreachable, restore_unfinished, damaged, new_release } = notices;
    let clear = ("Back up and clear finished games", Action::Games(Games::Backup(AfterBackup::ClearFinished)));
    let download = ("Download this game", Action::Export(Export::DownloadGame));
    let room = match (*unsaved, nearly_full) {
        (Some(trouble @ StoreError::Full), _) => Some(notice(&not_saved(trouble), vec![download, clear])),
        (Some(trouble), _) => Some(notice(
            &not_saved(trouble),
            vec![download, ("Back up all games", Action::Games(Games::Backup(AfterBackup::KeepGames)))],
        )),
        (None, true) => Some(notice("The browser's storage is nearly full.", vec![clear])),
        (None, false) => None,
    };
    let archive = archive_unreachable.then(|| {
        notice(
            "Your older games and wins cannot be reached just now, so lists and streaks may lack them.",
            vec![("Reload", Action::Reload)],
        )
    });
    let restore = restore_unfinished.then(|| {
        notice(
            "A restore has not finished, so some of its games are missing. Open the backup again: no game is added twice.",
            vec![("Restore a backup", Action::Open(Open::Pick(Picker::AnyFile))), ("Leave it", Action::Games(Games::ForgetRestore))],
        )
    });
    let unreadable = damaged.first().map(|first| {
        let records = words::count(damaged.len(), "saved record");
        let download = Action::Games(Games::DownloadDamaged(first.key.clone()));
        notice(
            &format!("{records} could not be read: damaged, or from a newer version. Nothing is overwritten."),
            vec![("Download the record", download), ("Details", Action::Show(Dialog::Damaged))],
        )
    });
    let release = new_release.then(|| notice("A new version of Nonet is ready.", vec![("Reload", Action::Reload)]));
    html! { <>{ room }{ archive }{ restore }{ unreadable }{ release }</> }
}

/// What an open dialog says of it, since the panel is then out of sight.
pub(in crate::app::ui) fn unsaved_in_dialog(trouble: StoreError) -> Html {
    let cure = if trouble == StoreError::Full { " Deleting games makes room." } else { "" };
    notice(&(not_saved(trouble) + cure), Vec::new())
}

fn not_saved(trouble: StoreError) -> String {
    let why = if trouble == StoreError::Full { "the browser's storage is full" } else { "the browser blocks storage" };
    format!("Your changes are not being saved: {why}.")
}

fn notice(text: &str, offers: Vec<(&'static str, Action)>) -> Html {
    html! { <div class="card notice"><p>{ text }</p>{ actions(offers) }</div> }
}
