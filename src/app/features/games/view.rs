use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{GamesMessage, preview};
use crate::app::features::backup::{AfterBackup, BackupMessage};
use crate::app::features::open::OpenMessage;
use crate::app::features::review::{ReviewMessage, Spoilers};
use crate::app::game::Outcome;
use crate::app::saves::{DAYS_KEPT, Damage, Damaged, GameId, Summary};
use crate::app::session::Session;
use crate::app::shell::{Dialog, Message, Picker};
use crate::app::ui::{Button, ButtonKind, FieldForm, Icon, PAGE_LENGTH, Preview, entry, icon_button, pager};
use crate::app::words;

/// The page of a list that begins at `first`, or its last page.
fn page_of<'a>(games: &'a [&Summary], first: usize) -> (usize, &'a [&'a Summary]) {
    let first = first.min(games.len().saturating_sub(1) / PAGE_LENGTH * PAGE_LENGTH);
    (first, &games[first..games.len().min(first + PAGE_LENGTH)])
}

pub(crate) fn dialog(first: usize, renaming: Option<GameId>, session: &Session) -> Html {
    let (games, damaged) = (session.library().index().games(), session.damaged().len());
    let (first, rows) = page_of(&games, first);
    let row = |row: &&Summary| {
        let (id, name) = (row.id(), row.name.to_string());
        let cancel = Message::Show(Dialog::Games { first, renaming: None });
        let rename = Message::Show(Dialog::Games { first, renaming: Some(id) });
        html! {
            <li key={id.prefix()}>
                if renaming == Some(id) {
                    <FieldForm key="renaming" class="renaming" submit="Save" action={move |name| Message::Games(GamesMessage::Rename { id, name, first })}>
                        <NameField name={name.clone()} />
                    </FieldForm>
                    <Button key="cancel" label="Cancel" action={cancel} />
                } else {
                    { game(row, None, GamesMessage::Resume(id), session) }
                    { icon_button(Icon::TREND, format!("Review {name}"), ReviewMessage::Game(id, Spoilers::Unwanted)) }
                    { icon_button(Icon::PENCIL, format!("Rename {name}"), rename) }
                    { icon_button(Icon::DELETE, format!("Delete {name}"), Message::Games(GamesMessage::Delete(id))) }
                }
            </li>
        }
    };
    let deleted = (!session.library().index().deleted().is_empty())
        .then(|| entry(Icon::DELETE, "Recently deleted", Message::Show(Dialog::Deleted { first: 0 })));
    let damaged = (damaged > 0)
        .then(|| entry(Icon::HELP, &words::count(damaged, "damaged record"), Message::Show(Dialog::Damaged)));
    html! {
        <>
            { pager(first, games.len(), |first| Dialog::Games { first, renaming: None }) }
            if rows.is_empty() {
                <p class="lead">{ "No games yet. A puzzle appears here with its first move." }</p>
            } else {
                <ul class="games">{ for rows.iter().map(row) }</ul>
            }
            <div class="entries">
                { entry(Icon::DOWNLOAD, "Back up all games", BackupMessage::Write(AfterBackup::KeepGames)) }
                { entry(Icon::OPEN, "Restore a backup", OpenMessage::Pick(Picker::AnyFile)) }
                { deleted }
                { damaged }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct NameProps {
    name: String,
}

/// It takes the focus as it appears, with the old name selected.
#[component]
fn NameField(NameProps { name }: &NameProps) -> Html {
    let field = use_node_ref();
    use_effect_with(field.clone(), |field| {
        field.cast::<HtmlInputElement>().into_iter().for_each(|field| _ = field.focus().map(|()| field.select()));
    });
    // Yew's `value` would put the old name back whenever it draws.
    html! { <input type="text" aria-label="Name" ref={field} ~defaultValue={name.clone()} /> }
}

pub(crate) fn deleted_dialog(first: usize, session: &Session) -> Html {
    let games = session.library().index().deleted();
    let (first, rows) = page_of(&games, first);
    let lead = match rows {
        [] => "None are left.".to_owned(),
        _ => format!("Choose a game to bring it back. Each is kept for {DAYS_KEPT} days, unless its room is needed."),
    };
    let empty = (!rows.is_empty())
        .then(|| entry(Icon::DELETE, "Delete them all for good", Message::Show(Dialog::EmptyDeleted)));
    html! {
        <>
            <p class="lead">{ lead }</p>
            { pager(first, games.len(), |first| Dialog::Deleted { first }) }
            <ul class="games">
                for row in rows {
                    <li key={row.id().prefix()}>{ game(row, Some(Icon::UNDO), GamesMessage::Undelete(row.id()), session) }</li>
                }
            </ul>
            <div class="entries">{ entry(Icon::BACK, "Your games", Message::Show(Dialog::GAMES)) }{ empty }</div>
        </>
    }
}

pub(crate) fn confirm_emptying(session: &Session) -> Html {
    let count = session.library().index().deleted().len();
    html! {
        <>
            <p>{ format!("{} will be gone, with no way back. Wins stay in your statistics.", words::count(count, "deleted game")) }</p>
            <div class="entries">
                { entry(Icon::BACK, "Keep them", Message::Show(Dialog::Deleted { first: 0 })) }
                { entry(Icon::DELETE, "Delete for good", Message::Games(GamesMessage::EmptyDeleted)) }
            </div>
        </>
    }
}

fn game(summary: &Summary, icon: Option<Icon>, action: GamesMessage, session: &Session) -> Html {
    let (filled, to_fill) = (summary.entries.filled().len(), (!summary.givens.filled()).len());
    let progress = match summary.outcome {
        Outcome::Won(_) => "Won".to_owned(),
        Outcome::Finished => "Finished, but not won".to_owned(),
        Outcome::Open => format!("{}{filled} of {to_fill} filled", if summary.paused { "Paused · " } else { "" }),
    };
    let level = summary.level.map_or_else(String::new, |level| format!("{level} · "));
    let [givens, entries] = preview(summary, session);
    html! {
        <Button class="game" label={summary.name.to_string()} {icon} kind={ButtonKind::Item(summary.id() == session.saved().id())} {action}>
            <small>{ format!("{level}{progress} · {}\n{}", summary.time, (session.local_day)(summary.played)) }</small>
            <Preview {givens} {entries} />
        </Button>
    }
}

pub(crate) fn damaged_dialog(session: &Session) -> Html {
    let records = &session.damaged()[..];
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
                        <Button label="Download" action={Message::Games(GamesMessage::DownloadDamaged(key.clone()))} />
                        <Button label="Delete for good" action={Message::Games(GamesMessage::DiscardDamaged(key.clone()))} />
                    </li>
                }
            </ul>
        </>
    }
}
