//! What reaches the page as a whole: keys, pastes, drops, other tabs, and being hidden.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{BeforeUnloadEvent, ClipboardEvent, DataTransfer, DragEvent, Element, KeyboardEvent, StorageEvent};
use yew::Callback;

use super::{chosen_file, document, find, is_visible, window};
use crate::app::board::{Input, KeyPress};
use crate::app::features::install::InstallMessage;
use crate::app::features::open::OpenMessage;
use crate::app::shell::{Event, Message};

const TEXT_FIELDS: &str = "textarea, input[type=text], input[type=number]";

type Handler = fn(&web_sys::Event) -> Option<Event>;

pub(super) fn listen(send: &Callback<Event>) -> Option<Vec<EventListener>> {
    let handlers: [(&'static str, Handler); 10] = [
        ("keydown", |event| key_down(event.dyn_ref()?)),
        ("paste", |event| take(event, &event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?)),
        ("drop", |event| take(event, &event.dyn_ref::<DragEvent>()?.data_transfer()?)),
        ("dragover", |event| {
            event.prevent_default();
            None
        }),
        ("storage", |event| Some(Event::Stored(event.dyn_ref::<StorageEvent>()?.key()))),
        ("pagehide", |_| Some(Event::Visible(false))),
        ("pageshow", |_| Some(Event::Visible(is_visible()))),
        ("nonet-release", |_| Some(Event::NewRelease)),
        ("nonet-installable", |_| Some(Event::Message(InstallMessage::Possible.into()))),
        ("visibilitychange", |_| Some(Event::Visible(is_visible()))),
    ];
    let (window, document) = (window()?, document()?);
    let listener = |(name, handler): (&'static str, Handler)| {
        let target: &web_sys::EventTarget = if name == "visibilitychange" { &document } else { &window };
        let send = send.clone();
        EventListener::new_with_options(target, name, EventListenerOptions::enable_prevent_default(), move |event| {
            handler(event).into_iter().for_each(|event| send.emit(event));
        })
    };
    Some(handlers.into_iter().map(listener).collect())
}

pub(super) fn ask_before_leaving() -> Option<EventListener> {
    let options = EventListenerOptions::enable_prevent_default();
    Some(EventListener::new_with_options(window()?.as_ref(), "beforeunload", options, |event| {
        event.prevent_default();
        // Older browsers ask only if this is set. None shows it.
        event.unchecked_ref::<BeforeUnloadEvent>().set_return_value("true");
    }))
}

/// Whether the focus is in an explanation that is too long to be seen at once.
fn is_in_long_text(event: &web_sys::Event) -> bool {
    let text = event.target().and_then(|target| target.dyn_ref::<Element>()?.closest(".reading").ok()?);
    text.is_some_and(|text| text.scroll_height() > text.client_height())
}

fn is_on(event: &web_sys::Event, selector: &str) -> bool {
    event.target().and_then(|target| target.dyn_ref::<Element>()?.matches(selector).ok()).unwrap_or(false)
}

fn key_down(event: &KeyboardEvent) -> Option<Event> {
    // Enter that is held down presses again and again, whatever has the focus by then. Only turning pages is meant so.
    if event.repeat() && event.key() == "Enter" && is_on(event, "button:not([data-repeats])") {
        event.prevent_default();
    }
    if is_on(event, TEXT_FIELDS) || find("dialog[open]").is_some() {
        return None;
    }
    let press = KeyPress {
        code: &event.code(),
        key: &event.key(),
        shift: event.shift_key(),
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        num_lock: event.get_modifier_state("NumLock"),
    };
    let message = press.message().filter(|message| match message {
        // Space and Enter press the focused control, and up and down scroll a focused explanation.
        Message::Input(Input::Confirm) => !is_on(event, "button, input, summary"),
        // A slider has its own use for the arrows.
        Message::Input(Input::Arrow { .. }) if is_on(event, "input[type=range]") => false,
        Message::Input(Input::Arrow { rows, .. }) => *rows == 0 || !is_in_long_text(event),
        // A key that is held down would flicker a note, or run through hints.
        Message::Input(Input::Undo | Input::Redo) => true,
        _ => !event.repeat(),
    })?;
    event.prevent_default();
    Some(Event::Message(message))
}

/// A file or a text that was pasted or dropped.
fn take(event: &web_sys::Event, data: &DataTransfer) -> Option<Event> {
    let (files, text) =
        (data.files().filter(|files| files.length() > 0), data.get_data("text/plain").unwrap_or_default());
    // Cells copied from a spreadsheet come with a picture of themselves, so in a paste the text counts first.
    let files = files.filter(|_| text.is_empty() || event.type_() == "drop" || !text.contains('\n'));
    if files.is_none() && (text.is_empty() || is_on(event, TEXT_FIELDS)) {
        return None;
    }
    event.prevent_default();
    match files {
        Some(files) => chosen_file(&files).map(Event::Message),
        None => Some(Event::Message(OpenMessage::Text(text).into())),
    }
}
