//! The pieces that several cards and dialogs share.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::button::{Button, ButtonKind};
use super::icons::Icon;
use super::use_send;
use crate::app::shell::{Dialog, Message};
use crate::app::wording;
use crate::language::{Text, text};

/// How many things a list shows at once.
pub(crate) const PAGE_LENGTH: usize = 24;

/// A row of plain buttons. Each has its own element, so none inherits another's focus.
pub(crate) fn actions(offers: Vec<(Text, Message)>) -> Html {
    html! {
        <div class="actions">
            for (label, action) in offers {
                <Button key={wording::word(&label)} label={label.clone()} {action} />
            }
        </div>
    }
}

pub(crate) fn close_button(name: Text, action: Message) -> Html {
    html! { <Button class="bare dismiss" icon={Icon::CLOSE} {name} {action} /> }
}

/// A wide button with an icon.
pub(crate) fn entry(icon: Icon, label: Text, action: impl Into<Message>) -> Html {
    entry_if(true, icon, label, action.into())
}

pub(crate) fn entry_if(enabled: bool, icon: Icon, label: Text, action: Message) -> Html {
    html! { <Button {icon} {label} {enabled} {action} /> }
}

/// A button that shows only its icon.
pub(crate) fn icon_button(icon: Icon, name: Text, action: impl Into<Message>) -> Html {
    html! { <Button class="bare" {icon} {name} action={action.into()} /> }
}

/// A row that turns something on or off.
pub(crate) fn switch<M: Into<Message>>(label: Text, is_on: bool, set: impl FnOnce(bool) -> M) -> Html {
    html! { <Button class="switch" {label} kind={ButtonKind::Switch(is_on)} action={set(!is_on).into()} /> }
}

/// Turns the pages of a list that has more than one.
pub(crate) fn pager(first: usize, count: usize, page: fn(usize) -> Dialog) -> Option<Html> {
    let turn = |icon, name: Text, to: usize| {
        html! { <Button class="bare" {icon} {name} kind={ButtonKind::Repeats} enabled={to != first} action={page(to)} /> }
    };
    let last_number = count.min(first + PAGE_LENGTH);
    (count > PAGE_LENGTH).then(|| {
        html! {
            <div class="pager">
                { turn(Icon::BACK, text!(PreviousPage), first.saturating_sub(PAGE_LENGTH)) }
                <span>{ text!(PagerPlace { first_number: first + 1, last_number, total_number: count }) }</span>
                { turn(Icon::FORWARD, text!(NextPage), if first + PAGE_LENGTH < count { first + PAGE_LENGTH } else { first }) }
            </div>
        }
    })
}

#[derive(PartialEq, Properties)]
pub(crate) struct FieldFormProps {
    pub(crate) class: &'static str,
    pub(crate) submit: Text,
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
