use yew::prelude::*;

use super::parts::{FieldForm, entry, icon_button, pager};
use crate::app::browser::local_day;
use crate::app::coach::review::Spoilers;
use crate::app::game::Outcome;
use crate::app::model::page::dialogs::{GameRow, GamesPage, PAGE_LENGTH, Paging};
use crate::app::model::{Action, AfterBackup, Dialog, Games, Open, Picker, Revisit, words};
use crate::app::saves::{DAYS_KEPT, Damage, Damaged};
use crate::app::ui::button::{Button, ButtonKind};
use crate::app::ui::icons::Icon;
use crate::app::ui::preview::Preview;
use crate::engine::board::Grid;

pub(super) fn list(GamesPage { rows, paging, renaming, deleted, damaged }: &GamesPage) -> Html {
    let row = |row: &GameRow| {
        let (id, name) = (row.listing.id(), row.listing.name.to_string());
        let cancel = Action::Show(Dialog::Games { first: paging.first, renaming: None });
        let rename = Action::Show(Dialog::Games { first: paging.first, renaming: Some(id) });
        html! {
            <li key={id.prefix()}>
                if *renaming == Some(id) {
                    <FieldForm key="renaming" class="renaming" submit="Save" action={move |name| Action::Games(Games::Rename(id, name))}>
                        // It only seeds the field. Yew's `value` would put the old name back whenever it draws.
                        <input type="text" aria-label="Name" ~defaultValue={name.clone()} />
                    </FieldForm>
                    <Button key="cancel" label="Cancel" action={cancel} />
                } else {
                    { game(row, None, Games::Resume(id)) }
                    { icon_button(Icon::TREND, format!("Review {name}"), Action::Review(Revisit::Game(id, Spoilers::Unwanted))) }
                    { icon_button(Icon::PENCIL, format!("Rename {name}"), rename) }
                    { icon_button(Icon::DELETE, format!("Delete {name}"), Action::Games(Games::Delete(id))) }
                }
            </li>
        }
    };
    let deleted =
        (*deleted > 0).then(|| entry(Icon::DELETE, "Recently deleted", Action::Show(Dialog::Deleted { first: 0 })));
    let damaged = (*damaged > 0)
        .then(|| entry(Icon::HELP, &words::count(*damaged, "damaged record"), Action::Show(Dialog::Damaged)));
    html! {
        <>
            { pager(*paging, |first| Dialog::Games { first, renaming: None }) }
            if rows.is_empty() {
                <p class="lead">{ "No games yet. A puzzle appears here with its first move." }</p>
            } else {
                <ul class="games">{ for rows.iter().map(row) }</ul>
            }
            <div class="entries">
                { entry(Icon::DOWNLOAD, "Back up all games", Action::Games(Games::Backup(AfterBackup::KeepGames))) }
                { entry(Icon::OPEN, "Restore a backup", Action::Open(Open::Pick(Picker::AnyFile))) }
                { deleted }
                { damaged }
            </div>
        </>
    }
}

pub(super) fn deleted(rows: &[GameRow], paging: Paging) -> Html {
    let lead = match rows {
        [] => "None are left.".to_owned(),
        _ => format!("Choose a game to bring it back. Each is kept for {DAYS_KEPT} days, unless its room is needed."),
    };
    let empty =
        (!rows.is_empty()).then(|| entry(Icon::DELETE, "Delete them all for good", Action::Show(Dialog::EmptyDeleted)));
    html! {
        <>
            <p class="lead">{ lead }</p>
            { pager(paging, |first| Dialog::Deleted { first }) }
            <ul class="games">
                for row in rows {
                    <li key={row.listing.id().prefix()}>{ game(row, Some(Icon::UNDO), Games::Undelete(row.listing.id())) }</li>
                }
            </ul>
            <div class="entries">{ entry(Icon::BACK, "Your games", Action::Show(Dialog::GAMES)) }{ empty }</div>
        </>
    }
}

pub(super) fn ask_to_empty(count: usize) -> Html {
    html! {
        <>
            <p>{ format!("{} will be gone, with no way back. Wins stay in your statistics.", words::count(count, "deleted game")) }</p>
            <div class="entries">
                { entry(Icon::BACK, "Keep them", Action::Show(Dialog::Deleted { first: 0 })) }
                { entry(Icon::DELETE, "Delete for good", Action::Games(Games::EmptyDeleted)) }
            </div>
        </>
    }
}

fn game(GameRow { listing, current, hidden }: &GameRow, icon: Option<Icon>, action: Games) -> Html {
    let (filled, to_fill) = (listing.entries.filled().len(), (!listing.givens.filled()).len());
    let progress = match listing.outcome {
        Outcome::Won(_) => "Won".to_owned(),
        Outcome::Finished => "Finished, but not won".to_owned(),
        Outcome::Open => format!("{}{filled} of {to_fill} filled", if listing.paused { "Paused · " } else { "" }),
    };
    let level = listing.level.map_or_else(String::new, |level| format!("{level} · "));
    let [givens, entries] = [listing.givens, listing.entries].map(|grid| if *hidden { Grid::EMPTY } else { grid });
    html! {
        <Button class="game" label={listing.name.to_string()} {icon} kind={ButtonKind::Item(*current)} action={Action::Games(action)}>
            <small>{ format!("{level}{progress} · {}\n{}", listing.time, local_day(listing.played)) }</small>
            <Preview {givens} {entries} />
        </Button>
    }
}

pub(super) fn damaged(records: &[Damaged]) -> Html {
    let lead = match records {
        [] => "None are left.",
        _ => "These stay exactly as they are until you delete them. Your other games are not affected.",
    };
    let cause = |damage| match damage {
        Damage::Unreadable => "Damaged or cut short",
        Damage::Newer => "From a newer version of Nonet",
    };
    html! {
        <>
            <p class="lead">{ lead }</p>
            <ul class="records">
                for Damaged { key, damage } in records.iter().take(PAGE_LENGTH) {
                    <li key={key.as_str()}>
                        <p>{ cause(*damage) }<small>{ key }</small></p>
                        <Button label="Download" action={Action::Games(Games::DownloadDamaged(key.clone()))} />
                        <Button label="Delete for good" action={Action::Games(Games::DiscardDamaged(key.clone()))} />
                    </li>
                }
            </ul>
        </>
    }
}
