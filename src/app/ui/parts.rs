//! The pieces that several cards and dialogs share.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::button::{Button, ButtonKind};
use super::icons::Icon;
use super::use_send;
use crate::app::shell::{Dialog, Message};
use crate::app::words;

/// How many things a list shows at once.
pub(crate) const PAGE_LENGTH: usize = 24;

/// A row of plain buttons. Each has its own element, so none inherits another's focus.
pub(crate) fn actions(offers: Vec<(&'static str, Message)>) -> Html {
    html! {
        <div class="actions">
            for (label, action) in offers {
                <Button key={label} {label} {action} />
            }
        </div>
    }
}

pub(crate) fn close_button(name: &'static str, action: Message) -> Html {
    html! { <Button class="bare dismiss" icon={Icon::CLOSE} {name} {action} /> }
}

/// A wide button with an icon.
pub(crate) fn entry(icon: Icon, label: &str, action: impl Into<Message>) -> Html {
    entry_if(true, icon, label, action.into())
}

pub(crate) fn entry_if(enabled: bool, icon: Icon, label: &str, action: Message) -> Html {
    html! { <Button {icon} label={label.to_owned()} {enabled} {action} /> }
}

/// A button that shows only its icon.
pub(crate) fn icon_button(icon: Icon, name: String, action: impl Into<Message>) -> Html {
    html! { <Button class="bare" {icon} {name} action={action.into()} /> }
}

/// Turns the pages of a list that has more than one.
pub(crate) fn pager(first: usize, count: usize, page: fn(usize) -> Dialog) -> Option<Html> {
    let turn = |icon, name: &'static str, to: usize| {
        html! { <Button class="bare" {icon} {name} kind={ButtonKind::Repeats} enabled={to != first} action={page(to)} /> }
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
pub(crate) struct FieldFormProps {
    pub(crate) class: &'static str,
    pub(crate) submit: &'static str,
    pub(crate) action: Callback<String, Message>,
    pub(crate) children: Html,
}

/// A form that sends the text of its one field.
#[component]
pub(crate) fn FieldForm(FieldFormProps { class, submit, action, children }: &FieldFormProps) -> Html {
    let action = action.clone();
    let onsubmit = use_send().reform(move |event: SubmitEvent| {
        event.prevent_default();
        // A text area has a `value` just as an input has.
        let field = event.target_unchecked_into::<Element>().query_selector("input, textarea").ok().flatten();
        action.emit(field.map(|field| field.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default())
    });
    html! { <form class={*class} {onsubmit} novalidate=true>{ children.clone() }<button>{ submit }</button></form> }
}
