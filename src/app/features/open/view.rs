use yew::prelude::*;

use super::collection::CollectionTile;
use super::{OpenMessage, collection};
use crate::app::features::editor::EditorMessage;
use crate::app::features::print::{PrintMessage, Source};
use crate::app::game::Outcome;
use crate::app::saves::Title;
use crate::app::session::Session;
use crate::app::shell::{Dialog, Message, Picker};
use crate::app::ui::{Button, FieldForm, Icon, PAGE_LENGTH, Preview, entry, icon_button, pager};
use crate::engine::board::Grid;
use crate::language::{Text, text};

pub(crate) fn dialog(session: &Session) -> Html {
    let pick = OpenMessage::Pick;
    let list = session.profile.collection().map(|boards| {
        let first = boards.index_of(session.saved().original_puzzle()).unwrap_or(0) / PAGE_LENGTH * PAGE_LENGTH;
        let label = text!(OpenLastList { name: Title::of_file(boards.name()).text(), count: boards.len() });
        entry(Icon::LIST, label, Dialog::Collection { first })
    });
    html! {
        <>
            <Button class="primary" label={text!(OpenChooseFile)} icon={Icon::OPEN} action={pick(Picker::AnyFile)} />
            <p class="lead">{ text!(OpenLead) }</p>
            <div class="choices">
                <Button class="with-touch" label={text!(OpenTakePhoto)} icon={Icon::CAMERA} action={pick(Picker::Camera)} />
                { entry(Icon::PICTURE, text!(OpenChoosePicture), pick(Picker::Picture)) }
                { entry(Icon::PENCIL, text!(TypeInPuzzle), EditorMessage::Type) }
                for (index, draft) in session.profile.picture_drafts().enumerate() {
                    { entry(Icon::PICTURE, reading(index, draft.givens), EditorMessage::Confirm(draft.picture, None)) }
                }
                { list }
            </div>
            <FieldForm class="pasting" submit={text!(OpenReadText)} action={|text| Message::Open(OpenMessage::Text(text))}>
                <label>{ text!(OpenPasteLabel) }<textarea rows="6" spellcheck="false" /></label>
            </FieldForm>
        </>
    }
}

fn reading(index: usize, givens: Grid) -> Text {
    match index {
        0 => text!(OpenLastPicture),
        _ => text!(OpenEarlierPicture { count: givens.filled().len() }),
    }
}

/// With its title.
pub(crate) fn collection_dialog(first: usize, session: &Session) -> (Text, Html) {
    // Another tab can put a list in this one's place whose boards are not at hand.
    let Some(boards) = session.profile.collection() else { return (text!(DialogOpen), dialog(session)) };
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
                    <FieldForm class="jumping" submit={text!(OpenJump)} action={jump}>
                        <label>{ text!(OpenJumpLabel) }<input type="number" min="1" /></label>
                    </FieldForm>
                } else {
                    <p class="lead">{ text!(OpenBoardCount { count }) }</p>
                }
                { icon_button(Icon::PRINT, text!(Print), PrintMessage::Open(Source::Collection)) }
            </div>
            <div class="boards">{ for collection::tiles(boards, first, session).into_iter().map(tile) }</div>
        </>
    };
    (Title::of_file(boards.name()).text(), body)
}

fn tile(CollectionTile { index, puzzle, entries, title, outcome }: CollectionTile) -> Html {
    let (class, state) = match outcome {
        Some(Outcome::Won(_)) => ("solved", text!(OpenTileSolved)),
        Some(Outcome::Finished) => ("begun", text!(OpenTileBySolver)),
        Some(Outcome::Open) => ("begun", text!(OpenTileStarted)),
        None => ("", Text::verbatim(title)),
    };
    html! {
        <Button {class} label={text!(OpenBoardNumber { number: index + 1 })} action={OpenMessage::FromCollection(index)}>
            <Preview {puzzle} {entries} />
            <small>{ state }</small>
        </Button>
    }
}
