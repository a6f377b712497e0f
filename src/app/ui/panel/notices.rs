//! What stays until it is put right.

use yew::prelude::*;

use super::remarks::actions;
use crate::app::model::page::panel::Notices;
use crate::app::model::{Action, Dialog, Export, Games, words};
use crate::app::saves::StoreError;

pub(super) fn cards(Notices { unsaved, unsaved_draft, damaged, new_release }: &Notices) -> Html {
    let unsaved = unsaved.map(|trouble| {
        notice(
            &not_saved("This game is", trouble),
            vec![
                ("Download this game", Action::Export(Export::DownloadGame)),
                ("Back up all games", Action::Games(Games::Backup)),
            ],
        )
    });
    let draft = unsaved_draft.map(|trouble| notice(&not_saved("What you typed is", trouble), Vec::new()));
    let unreadable = damaged.first().map(|first| {
        let records = words::count(damaged.len(), "saved record");
        let download = Action::Games(Games::DownloadDamaged(first.key.clone()));
        notice(
            &format!("{records} could not be read: damaged, or from a newer version. Nothing is overwritten."),
            vec![("Download the record", download), ("Details", Action::Show(Dialog::Damaged))],
        )
    });
    let release = new_release.then(|| notice("A new version of Nonet is ready.", vec![("Reload", Action::Reload)]));
    html! { <>{ unsaved }{ draft }{ unreadable }{ release }</> }
}

/// What an open dialog says of it, since the panel is then out of sight.
pub(in crate::app::ui) fn unsaved_in_dialog(trouble: StoreError) -> Html {
    let cure = if trouble == StoreError::Full { " Deleting games makes room." } else { "" };
    notice(&(not_saved("Your changes are", trouble) + cure), Vec::new())
}

fn not_saved(what: &str, trouble: StoreError) -> String {
    let why = if trouble == StoreError::Full { "the browser's storage is full" } else { "the browser blocks storage" };
    format!("{what} not being saved: {why}.")
}

fn notice(text: &str, offers: Vec<(&'static str, Action)>) -> Html {
    html! { <div class="card notice"><p>{ text }</p>{ actions(offers) }</div> }
}
