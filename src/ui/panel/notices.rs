//! What stays until it is put right.

use yew::prelude::*;

use super::remarks::actions;
use crate::model::page::panel::Notices;
use crate::model::{Action, Dialog, Export, Extent, Games, words};
use crate::saves::StoreError;
use crate::text::Form;

pub(super) fn cards(Notices { unsaved, damaged, new_release }: &Notices) -> Html {
    let unsaved = unsaved.map(|trouble| {
        let text = match trouble {
            StoreError::Full => {
                "This game is not being saved: the browser's storage is full. Deleting games makes room."
            }
            StoreError::Blocked => "This game is not being saved: the browser blocks storage.",
        };
        let download = Action::Export(Export::Download(Form::Sdk, Extent::Position));
        notice(text, vec![("Download this game", download), ("Back up all games", Action::Games(Games::Backup))])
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
    html! { <>{ unsaved }{ unreadable }{ release }</> }
}

fn notice(text: &str, offers: Vec<(&'static str, Action)>) -> Html {
    html! { <div class="card notice"><p>{ text }</p>{ actions(offers) }</div> }
}
