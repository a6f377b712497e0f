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
use crate::app::{wording, words};
use crate::engine::board::{Kind, Puzzle, Rules};
use crate::language::{Text, text};

/// The page of a list that begins at `first`, or its last page.
fn page_of<'a>(games: &'a [&Summary], first: usize) -> (usize, &'a [&'a Summary]) {
    let first = first.min(games.len().saturating_sub(1) / PAGE_LENGTH * PAGE_LENGTH);
    (first, &games[first..games.len().min(first + PAGE_LENGTH)])
}

pub(crate) fn dialog(first: usize, renaming: Option<GameId>, session: &Session) -> Html {
    let (games, damaged) = (session.library().index().games(), session.damaged().len());
    let (first, rows) = page_of(&games, first);
    let row = |row: &&Summary| {
        let (id, name) = (row.id(), row.name.text());
        let cancel = Message::Show(Dialog::Games { first, renaming: None });
        let rename = Message::Show(Dialog::Games { first, renaming: Some(id) });
        html! {
            <li key={id.prefix()}>
                if renaming == Some(id) {
                    <FieldForm key="renaming" class="renaming" submit={text!(GamesSaveName)} action={move |name| Message::Games(GamesMessage::Rename { id, name, first })}>
                        <NameField name={wording::word(&name)} />
                    </FieldForm>
                    <Button key="cancel" label={text!(Cancel)} action={cancel} />
                } else {
                    { game(row, None, GamesMessage::Resume(id), session) }
                    { icon_button(Icon::TREND, text!(GamesReview { name: name.clone() }), ReviewMessage::Game(id, Spoilers::Unwanted)) }
                    { icon_button(Icon::PENCIL, text!(GamesRename { name: name.clone() }), rename) }
                    { icon_button(Icon::DELETE, text!(GamesDelete { name }), Message::Games(GamesMessage::Delete(id))) }
                }
            </li>
        }
    };
    let deleted = (!session.library().index().deleted().is_empty())
        .then(|| entry(Icon::DELETE, text!(RecentlyDeleted), Message::Show(Dialog::Deleted { first: 0 })));
    let damaged = (damaged > 0)
        .then(|| entry(Icon::HELP, text!(GamesDamagedCount { count: damaged }), Message::Show(Dialog::Damaged)));
    html! {
        <>
            { pager(first, games.len(), |first| Dialog::Games { first, renaming: None }) }
            if rows.is_empty() {
                <p class="lead">{ text!(GamesNone) }</p>
            } else {
                <ul class="games">{ for rows.iter().map(row) }</ul>
            }
            <div class="entries">
                { entry(Icon::DOWNLOAD, text!(BackUpAllGames), BackupMessage::Write(AfterBackup::KeepGames)) }
                { entry(Icon::OPEN, text!(RestoreBackup), OpenMessage::Pick(Picker::AnyFile)) }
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
    html! { <input type="text" aria-label={text!(GamesNameField)} ref={field} ~defaultValue={name.clone()} /> }
}

pub(crate) fn deleted_dialog(first: usize, session: &Session) -> Html {
    let games = session.library().index().deleted();
    let (first, rows) = page_of(&games, first);
    let lead = match rows {
        [] => text!(GamesNoneLeft),
        _ => text!(GamesDeletedLead { count: DAYS_KEPT as usize }),
    };
    let empty =
        (!rows.is_empty()).then(|| entry(Icon::DELETE, text!(GamesEmptyDeleted), Message::Show(Dialog::EmptyDeleted)));
    html! {
        <>
            <p class="lead">{ lead }</p>
            { pager(first, games.len(), |first| Dialog::Deleted { first }) }
            <ul class="games">
                for row in rows {
                    <li key={row.id().prefix()}>{ game(row, Some(Icon::UNDO), GamesMessage::Undelete(row.id()), session) }</li>
                }
            </ul>
            <div class="entries">{ entry(Icon::BACK, text!(DialogGames), Message::Show(Dialog::GAMES)) }{ empty }</div>
        </>
    }
}

pub(crate) fn confirm_emptying(session: &Session) -> Html {
    let count = session.library().index().deleted().len();
    html! {
        <>
            <p>{ text!(GamesConfirmEmptying { count }) }</p>
            <div class="entries">
                { entry(Icon::BACK, text!(GamesKeepDeleted), Message::Show(Dialog::Deleted { first: 0 })) }
                { entry(Icon::DELETE, text!(GamesDeletePermanently), Message::Games(GamesMessage::EmptyDeleted)) }
            </div>
        </>
    }
}

fn game(summary: &Summary, icon: Option<Icon>, action: GamesMessage, session: &Session) -> Html {
    let day = (session.local_day)(summary.played).in_full();
    let (puzzle, entries) = preview(summary, session);
    html! {
        <Button class="game" label={summary.name.text()} {icon} kind={ButtonKind::Item(summary.id() == session.saved().id())} {action}>
            <small>{ format!("{}\n{}", details(summary), wording::word(&day)) }</small>
            <Preview {puzzle} {entries} />
        </Button>
    }
}

/// "Jigsaw · Hard · Paused · 12 of 53 filled · 4:07"
fn details(summary: &Summary) -> String {
    let Puzzle { rules, givens } = &summary.givens;
    let (number, total_number) = (summary.entries.filled().len(), rules.empty_cells(givens).len());
    let progress = match summary.outcome {
        Outcome::Won(_) => text!(GamesWon),
        Outcome::Finished => text!(GamesFinished),
        Outcome::Open => text!(GamesFilled { number, total_number }),
    };
    let paused = (summary.paused && summary.outcome == Outcome::Open).then_some(text!(BoardPaused));
    let details = [summary.level.map(words::level), paused, Some(progress), Some(summary.time.into())];
    kind_labels(rules).iter().chain(details.iter().flatten()).map(wording::word).collect::<Vec<_>>().join(" · ")
}

/// None for a classic puzzle. Rules of no one kind go by their size and their parts.
fn kind_labels(rules: &Rules) -> Vec<Text> {
    match rules.kind() {
        Some(Kind::Classic) => Vec::new(),
        Some(kind) => vec![words::kind(kind)],
        None => {
            let parts = [
                rules.has_cages().then_some(Kind::Killer),
                (!rules.has_boxes()).then_some(Kind::Jigsaw),
                rules.has_diagonals().then_some(Kind::Diagonal),
                rules.has_windows().then_some(Kind::Windoku),
            ];
            let size = words::size(rules.size());
            [size].into_iter().chain(parts.into_iter().flatten().map(words::kind)).collect()
        }
    }
}

pub(crate) fn damaged_dialog(session: &Session) -> Html {
    let records = &session.damaged()[..];
    let lead = match records {
        [] => text!(GamesNoneLeft),
        _ => text!(GamesDamagedLead),
    };
    let cause = |damage| match damage {
        Damage::Unreadable => text!(GamesRecordDamaged),
        Damage::Newer => text!(GamesRecordNewer),
    };
    html! {
        <>
            <p class="lead">{ lead }</p>
            <ul class="records">
                for Damaged { key, damage } in records.iter().take(PAGE_LENGTH) {
                    <li key={key.as_str()}>
                        <p>{ cause(*damage) }<small>{ key }</small></p>
                        <Button label={text!(GamesDownloadRecord)} action={Message::Games(GamesMessage::DownloadDamaged(key.clone()))} />
                        <Button label={text!(GamesDeletePermanently)} action={Message::Games(GamesMessage::DiscardDamaged(key.clone()))} />
                    </li>
                }
            </ul>
        </>
    }
}
