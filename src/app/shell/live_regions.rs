//! The toast, the notices and the job that the player is waiting for, where a screen reader hears them.

use yew::prelude::*;

use super::message::Message;
use super::notices::Notice;
use super::tasks::{Purpose, Task};
use super::toast::{Toast, Tone};
use crate::app::ui::{Button, actions, close_button, paragraph};
use crate::language::text;

/// The regions must be in the page before their text is. An open dialog has its own.
pub(super) fn live_regions(toast: Option<&Toast>, task: Option<Task>, notices: &[Notice], card: Option<Html>) -> Html {
    let of_tone = |tone| toast.filter(|toast| toast.tone == tone).map(toast_card);
    html! {
        <>
            <div role="alert" aria-atomic="false">{ of_tone(Tone::Fault) }<>{ for notices.iter().map(notice_card) }</></div>
            <div role="status" aria-atomic="false">{ task.map(task_card) }{ of_tone(Tone::Plain) }{ card }</div>
        </>
    }
}

fn toast_card(toast: &Toast) -> Html {
    html! {
        <div class={if toast.tone == Tone::Fault { "card message fault" } else { "card message" }}>
            if toast.is_about_board {
                { paragraph(toast.text.clone()) }
            } else {
                <p>{ &toast.text }</p>
            }
            { actions(toast.offers.clone()) }
            { close_button(text!(Dismiss), Message::DismissToast) }
        </div>
    }
}

fn notice_card(Notice { text, offers }: &Notice) -> Html {
    html! { <div class="card notice"><p>{ text }</p>{ actions(offers.clone()) }</div> }
}

fn task_card(Task { purpose, label, percent }: Task) -> Html {
    html! {
        <div class="card task">
            <p>{ &label }</p>
            <progress max="100" value={percent.map(|percent| percent.to_string())} aria-label={label} />
            if purpose != Purpose::Storage {
                <Button label={text!(Cancel)} action={Message::CancelTask} />
            }
        </div>
    }
}
