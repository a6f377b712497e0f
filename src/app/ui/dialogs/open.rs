use yew::prelude::*;

use super::parts::{FieldForm, entry, pager};
use crate::app::game::Outcome;
use crate::app::model::page::dialogs::{CollectionPage, OpenPage, Paging, Tile, TileState};
use crate::app::model::{Action, Dialog, Editing, Open, Picker, words};
use crate::app::ui::button::Button;
use crate::app::ui::icons::Icon;
use crate::app::ui::preview::Preview;
use crate::engine::board::Grid;

const LEAD: &str = "Screenshots, photos, text grids, CSV, JSON and other programs' saves all open, and never leave this \
    device. You can also drop or paste one anywhere on the page.";

pub(super) fn ways(OpenPage { collection, readings }: &OpenPage) -> Html {
    let pick = |picker| Action::Open(Open::Pick(picker));
    let list = collection.as_ref().map(|&(ref name, Paging { first, count })| {
        entry(
            Icon::LIST,
            &format!("{name} ({})", words::count(count, "board")),
            Action::Show(Dialog::Collection { first }),
        )
    });
    html! {
        <>
            <p class="lead">{ LEAD }</p>
            <div class="entries">
                <Button class="primary with-touch" label="Take a photo" icon={Icon::CAMERA} action={pick(Picker::Camera)} />
                <Button class="primary" label="Choose a picture" icon={Icon::PICTURE} action={pick(Picker::Picture)} />
                { entry(Icon::OPEN, "Choose a file", pick(Picker::AnyFile)) }
                { entry(Icon::PENCIL, "Type in a puzzle", Action::Editing(Editing::Type)) }
                for (index, &(picture, givens)) in readings.iter().enumerate() {
                    { entry(Icon::PICTURE, &reading(index, givens), Action::Editing(Editing::Confirm(picture, None))) }
                }
                { list }
            </div>
            <FieldForm class="pasting" submit="Read this text" action={|text| Action::Open(Open::Text(text))}>
                <label>{ "Or paste a board or a link" }<textarea rows="6" spellcheck="false" /></label>
            </FieldForm>
        </>
    }
}

fn reading(index: usize, givens: Grid) -> String {
    match index {
        0 => "The last picture's board".to_owned(),
        _ => format!("An earlier picture's board ({})", words::count(givens.filled().len(), "given")),
    }
}

pub(super) fn collection(CollectionPage { paging, tiles, .. }: &CollectionPage) -> Html {
    let Paging { first, count } = *paging;
    let page = |first| Dialog::Collection { first };
    let jump = move |number: String| {
        Action::Show(page(number.trim().parse().map_or(first, |number: usize| number.max(1) - 1)))
    };
    html! {
        <>
            <div class="bar">
                if let Some(pager) = pager(*paging, page) {
                    { pager }
                    <FieldForm class="jumping" submit="Go" action={jump}>
                        <label>{ "Go to no." }<input type="number" min="1" /></label>
                    </FieldForm>
                } else {
                    <p class="lead">{ words::count(count, "board") }</p>
                }
            </div>
            <div class="boards">{ for tiles.iter().map(tile) }</div>
        </>
    }
}

fn tile(&Tile { index, givens, entries, ref state }: &Tile) -> Html {
    let (class, standing) = match state {
        TileState::Played(Outcome::Won(_)) => ("solved", "Solved"),
        TileState::Played(Outcome::Finished) => ("begun", "By the solver"),
        TileState::Played(Outcome::Open) => ("begun", "Begun"),
        TileState::Unplayed(title) => ("", title.as_str()),
    };
    html! {
        <Button {class} label={format!("No. {}", words::number(index + 1))} action={Action::Open(Open::FromCollection(index))}>
            <Preview {givens} {entries} />
            <small>{ standing }</small>
        </Button>
    }
}
