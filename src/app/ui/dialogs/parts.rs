//! The pieces that several dialogs share.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::app::model::page::dialogs::{PAGE_LENGTH, Paging};
use crate::app::model::{Action, Dialog, words};
use crate::app::ui::button::{Button, ButtonKind};
use crate::app::ui::icons::Icon;
use crate::app::ui::use_send;

/// A wide button with an icon.
pub(super) fn entry(icon: Icon, label: &str, action: Action) -> Html {
    entry_if(true, icon, label, action)
}

pub(super) fn entry_if(enabled: bool, icon: Icon, label: &str, action: Action) -> Html {
    html! { <Button {icon} label={label.to_owned()} {enabled} {action} /> }
}

/// A button that shows only its icon.
pub(super) fn icon_button(icon: Icon, name: String, action: Action) -> Html {
    html! { <Button class="bare" {icon} {name} {action} /> }
}

/// Turns the pages of a list that has more than one.
pub(super) fn pager(Paging { first, count }: Paging, page: fn(usize) -> Dialog) -> Option<Html> {
    let turn = |icon, name: &'static str, to: usize| {
        html! { <Button class="bare" {icon} {name} kind={ButtonKind::Repeats} enabled={to != first} action={Action::Show(page(to))} /> }
    };
    let [from, to, of] = [first + 1, count.min(first + PAGE_LENGTH), count].map(words::number);
    (count > PAGE_LENGTH).then(|| {
        html! {
            <div class="pager">
                { turn(Icon::BACK, "Previous page", first.saturating_sub(PAGE_LENGTH)) }
                <span>{ format!("{from}–{to} of {of}") }</span>
                { turn(Icon::FORWARD, "Next page", if first + PAGE_LENGTH < count { first + PAGE_LENGTH } else { first }) }
            </div>
        }
    })
}

#[derive(PartialEq, Properties)]
pub(super) struct FieldFormProps {
    pub(super) class: &'static str,
    pub(super) submit: &'static str,
    pub(super) action: Callback<String, Action>,
    pub(super) children: Html,
}

/// A form that sends the text of its one field.
#[component]
pub(super) fn FieldForm(FieldFormProps { class, submit, action, children }: &FieldFormProps) -> Html {
    let action = action.clone();
    let onsubmit = use_send().reform(move |event: SubmitEvent| {
        event.prevent_default();
        // A text area has a `value` just as an input has.
        let field = event.target_unchecked_into::<Element>().query_selector("input, textarea").ok().flatten();
        action.emit(field.map(|field| field.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default())
    });
    html! { <form class={*class} {onsubmit} novalidate=true>{ children.clone() }<button>{ submit }</button></form> }
}
