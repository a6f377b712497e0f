use yew::prelude::*;

use super::collection::CollectionTile;
use super::{OpenMessage, collection};
use crate::app::features::editor::EditorMessage;
use crate::app::game::Outcome;
use crate::app::saves::Title;
use crate::app::session::Session;
use crate::app::shell::{Dialog, Message, Picker};
use crate::app::ui::{Button, FieldForm, Icon, PAGE_LENGTH, Preview, entry, pager};
use crate::app::words;
use crate::engine::board::Grid;

const LEAD: &str = "Text files, spreadsheets, pictures and other programs' saves all open, and never leave this device. \
    You can also drop or paste one anywhere on the page.";

pub(crate) fn dialog(session: &Session) -> Html {
    let pick = OpenMessage::Pick;
    let list = session.profile.collection().map(|boards| {
        let first = boards.index_of(session.saved().original_givens()).unwrap_or(0) / PAGE_LENGTH * PAGE_LENGTH;
        let label = format!("{} ({})", Title::of_file(boards.name()), words::count(boards.len(), "board"));
        entry(Icon::LIST, &label, Dialog::Collection { first })
    });
    html! {
        <>
            <Button class="primary" label="Choose a file" icon={Icon::OPEN} action={pick(Picker::AnyFile)} />
            <p class="lead">{ LEAD }</p>
            <div class="choices">
                <Button class="with-touch" label="Take a photo" icon={Icon::CAMERA} action={pick(Picker::Camera)} />
                { entry(Icon::PICTURE, "Choose a picture", pick(Picker::Picture)) }
                { entry(Icon::PENCIL, "Type in a puzzle", EditorMessage::Type) }
                for (index, draft) in session.profile.picture_drafts().enumerate() {
                    { entry(Icon::PICTURE, &reading(index, draft.givens), EditorMessage::Confirm(draft.picture, None)) }
                }
                { list }
            </div>
            <FieldForm class="pasting" submit="Read this text" action={|text| Message::Open(OpenMessage::Text(text))}>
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

/// With its title.
pub(crate) fn collection_dialog(first: usize, session: &Session) -> (AttrValue, Html) {
    // Another tab can put a list in this one's place whose boards are not at hand.
    let Some(boards) = session.profile.collection() else { return ("Open a board".into(), dialog(session)) };
    let (first, count) = (first.min(boards.len().saturating_sub(1)), boards.len());
    let page = |first| Dialog::Collection { first };
    let jump = move |number: String| {
        Message::Show(page(number.trim().parse().map_or(first, |number: usize| number.max(1) - 1)))
    };
    let body = html! {
        <>
            <div class="bar">
                if let Some(pager) = pager(first, count, page) {
                    { pager }
                    <FieldForm class="jumping" submit="Go" action={jump}>
                        <label>{ "Go to no." }<input type="number" min="1" /></label>
                    </FieldForm>
                } else {
                    <p class="lead">{ words::count(count, "board") }</p>
                }
            </div>
            <div class="boards">{ for collection::tiles(boards, first, session).into_iter().map(tile) }</div>
        </>
    };
    (Title::of_file(boards.name()).to_string().into(), body)
}

fn tile(CollectionTile { index, givens, entries, title, outcome }: CollectionTile) -> Html {
    let (class, state) = match outcome {
        Some(Outcome::Won(_)) => ("solved", "Solved"),
        Some(Outcome::Finished) => ("begun", "By the solver"),
        Some(Outcome::Open) => ("begun", "Begun"),
        None => ("", title.as_str()),
    };
    html! {
        <Button {class} label={format!("No. {}", words::number(index + 1))} action={OpenMessage::FromCollection(index)}>
            <Preview {givens} {entries} />
            <small>{ state }</small>
        </Button>
    }
}
