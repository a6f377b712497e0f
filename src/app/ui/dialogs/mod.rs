//! The page's one native dialog, and what can be in it.

mod corners;
mod daily;
mod export;
mod games;
mod keys;
mod learn;
mod menu;
mod new;
mod open;
mod parts;
mod post;
mod settings;
mod statistics;

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::button::Button;
use super::icons::Icon;
use super::panel::{LiveRegions, unsaved_in_dialog};
use super::use_send;
use crate::app::browser::find;
use crate::app::model::Action;
use crate::app::model::page::Remarks;
use crate::app::model::page::dialogs::DialogPage;
use crate::app::saves::StoreError;

#[derive(PartialEq, Properties)]
pub(super) struct DialogProps {
    pub(super) page: Option<Rc<DialogPage>>,
    pub(super) remarks: Remarks,
    pub(super) unsaved: Option<StoreError>,
}

#[component]
pub(super) fn DialogView(DialogProps { page, remarks, unsaved }: &DialogProps) -> Html {
    let send = use_send();
    let close_if = |closes: fn(&HtmlDialogElement) -> bool| {
        let send = send.clone();
        Callback::from(move |event: Event| {
            if event.target().and_then(|target| target.dyn_into().ok()).is_some_and(|dialog| closes(&dialog)) {
                send.emit(Action::CloseDialog);
            }
        })
    };
    // Only the backdrop has the dialog itself as its target; a slip there must not cost what was typed.
    let onclick =
        close_if(|_| find("dialog :is(textarea, input, canvas):not([type=radio])").is_none()).reform(MouseEvent::into);
    // A late `close` must not shut the next dialog.
    let onclose = close_if(|dialog| !dialog.open());
    html! {
        <dialog aria-labelledby="dialog-title" {onclick} {onclose}>
            if let Some((title, body)) = page.as_deref().map(|page| content(page, &send)) {
                // The key gives each dialog fresh elements, so none inherits another's focus or scroll position.
                <div key={title} class="sheet">
                    <div class="top">
                        <h2 id="dialog-title" tabindex="-1">{ title }</h2>
                        <Button class="bare" icon={Icon::CLOSE} name="Close" action={Action::CloseDialog} />
                    </div>
                    <LiveRegions remarks={remarks.clone()} notices={unsaved.map(unsaved_in_dialog).unwrap_or_default()} />
                    <div class="body" tabindex="0">{ body }</div>
                </div>
            }
        </dialog>
    }
}

fn content<'a>(page: &'a DialogPage, send: &Callback<Action>) -> (&'a str, Html) {
    match page {
        DialogPage::New(starters) => ("New puzzle", new::new_puzzle(starters)),
        DialogPage::Daily(page) => ("Daily puzzles", daily::sheet(page)),
        DialogPage::ConfirmFinish => ("Finish this daily puzzle?", daily::confirm_finish()),
        DialogPage::Learn(syllabus) => ("Learn", learn::course(syllabus)),
        DialogPage::Practice(syllabus) => ("Practise a technique", learn::practice(syllabus)),
        DialogPage::Open(page) => ("Open a board", open::ways(page)),
        DialogPage::Corners(shot) => ("Place the corners", corners::sheet(shot, send)),
        DialogPage::Collection(page) => (&page.name, open::collection(page)),
        DialogPage::Games(page) => ("Your games", games::list(page)),
        DialogPage::Deleted(rows, paging) => ("Recently deleted", games::deleted(rows, *paging)),
        DialogPage::EmptyDeleted(count) => ("Delete for good?", games::ask_to_empty(*count)),
        DialogPage::Damaged(records) => ("Records that cannot be read", games::damaged(records)),
        DialogPage::Menu(page) => ("Menu", menu::menu(*page)),
        DialogPage::Export(extent, forms) => ("Export and print", export::export(*extent, forms)),
        DialogPage::Post(post) => ("Copy for a forum", post::sheet(post.as_ref())),
        DialogPage::Settings(now) => ("Settings", settings::settings(*now)),
        DialogPage::Statistics(levels, spots) => ("Statistics", statistics::table(levels, spots.as_deref())),
        DialogPage::Keys => ("Rules and keys", keys::sheet()),
    }
}
