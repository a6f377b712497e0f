//! The page's one native dialog, and what can be in it.

mod games;
mod keys;
mod menu;
mod new;
mod open;
mod settings;
mod statistics;

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlInputElement};
use yew::prelude::*;

use super::View;
use super::icons::Icon;
use super::widgets::{element, text};
use crate::browser::find;
use crate::model::{Action, Dialog, words};

/// How many boards a list shows at once.
const PAGE: usize = 24;

impl View<'_> {
    pub(super) fn dialog(&self) -> Html {
        let content = self.model.dialog.map_or_else(Html::default, |dialog| {
            let (title, body) = self.dialog_content(dialog);
            let top = vec![
                html! { <h2 id="dialog-title" tabindex="-1">{ title }</h2> },
                self.icon_button(Icon::CLOSE, "Close", Action::CloseDialog).done(),
            ];
            // The key gives each dialog fresh elements, so none inherits another's focus or scroll position.
            html! {
                <div key={title} class="sheet">
                    { element("div", "top", top) }
                    { self.live(true, Html::default(), Html::default()) }
                    <div class="body" tabindex="0">{ Html::from_iter(body) }</div>
                </div>
            }
        });
        let close_if = |closes: fn(&HtmlDialogElement) -> bool| {
            let send = self.send.clone();
            move |event: &Event| {
                if event.target().and_then(|target| target.dyn_into().ok()).is_some_and(|dialog| closes(&dialog)) {
                    send.emit(Action::CloseDialog);
                }
            }
        };
        // Only the backdrop has the dialog itself as its target; a slip there must not cost what was typed.
        // A late `close` must not shut the next dialog.
        let (backdrop, closed) = (
            close_if(|_| find("dialog :is(textarea, input):not([type=radio])").is_none()),
            close_if(|dialog| !dialog.open()),
        );
        html! {
            <dialog aria-labelledby="dialog-title"
                onclick={move |event: MouseEvent| backdrop(&event)} onclose={move |event| closed(&event)}>
                { content }
            </dialog>
        }
    }

    fn dialog_content(&self, dialog: Dialog) -> (&str, Vec<Html>) {
        match dialog {
            Dialog::New => ("New puzzle", self.new_puzzle()),
            Dialog::Practice => ("Practise a technique", self.practice()),
            Dialog::Open => ("Open a board", self.open()),
            Dialog::Collection { first } => self.collection(first),
            Dialog::Games { first, renaming } => ("Your games", self.games(first, renaming)),
            Dialog::Damaged => ("Records that cannot be read", self.damaged()),
            Dialog::Menu => ("Menu", self.menu()),
            Dialog::Export(extent) => ("Export and print", self.export(extent)),
            Dialog::Settings => ("Settings", self.settings()),
            Dialog::Statistics => ("Statistics", self.statistics()),
            Dialog::Keys => ("Rules and keys", keys::sheet()),
        }
    }

    /// A wide button with an icon.
    fn entry(&self, icon: Icon, label: &str, action: Action) -> Html {
        self.button(label, action).icon(icon).done()
    }

    /// Turns the pages of a list of `count` boards, of which `first` is on top.
    fn pager(&self, first: usize, count: usize, page: fn(usize) -> Dialog) -> Html {
        if count <= PAGE {
            return Html::default();
        }
        let turn =
            |icon, name, to: usize| self.icon_button(icon, name, Action::Show(page(to))).enabled(to != first).done();
        let [from, to, of] = [first + 1, count.min(first + PAGE), count].map(words::number);
        let parts = vec![
            turn(Icon::BACK, "Previous page", first.saturating_sub(PAGE)),
            text("span", "", &format!("{from}–{to} of {of}")),
            turn(Icon::FORWARD, "Next page", if first + PAGE < count { first + PAGE } else { first }),
        ];
        element("div", "pager", parts)
    }

    /// A form that sends the text of its one field.
    fn form(
        &self,
        class: &'static str,
        field: Html,
        submit: &'static str,
        action: Box<dyn Fn(String) -> Action>,
    ) -> Html {
        let onsubmit = self.send.reform(move |event: SubmitEvent| {
            event.prevent_default();
            // A text area has a `value` just as an input has.
            let field = find(&format!("form.{class} [name=field]"));
            action(field.map(|field| field.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default())
        });
        html! { <form {class} {onsubmit} novalidate=true>{ field }{ text("button", "", submit) }</form> }
    }
}
