//! Which feature has the screen, what the player is told, which jobs are under way, and the root component.
//!
//! [`Model::update`] takes an [`Event`] and the time, and gives [`Effect`]s for the browser to carry out. Nothing in it
//! touches the browser, so a late reply or two racing tabs is a native test.

mod command;
mod dialog;
mod event;
mod header;
mod history;
mod input;
mod layout;
mod live_regions;
mod message;
mod model;
mod notices;
mod root;
mod screen;
mod stages;
mod tasks;
#[cfg(test)]
pub(crate) mod tests;
mod toast;
mod update;
mod view;

pub(crate) use command::{Command, FOCUS_BOARD, announce, postpone, say, send};
pub(crate) use dialog::Dialog;
pub(crate) use event::{Attachment, Cue, Effect, Event, FileHandle, Picker};
pub(crate) use header::Heading;
pub(crate) use history::Location;
pub(crate) use layout::{KeypadPlace, LayoutKind, PageLayout};
pub(crate) use message::Message;
pub(crate) use model::Start;
pub(crate) use screen::{Export, Panel, Screen};
pub(crate) use stages::Stage;
pub(crate) use tasks::{JobCall, JobId, Purpose, Task, WorkerKind};
pub(crate) use toast::Toast;

use crate::app::browser;

/// Draws the page, and keeps it going.
pub fn run_page() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        browser::show_crash();
        web_sys::console::error_1(&panic.to_string().into());
    }));
    wasm_bindgen_futures::spawn_local(async {
        if let (true, Some(root)) = (browser::language::install_first().await, browser::find("#app")) {
            yew::Renderer::<root::Root>::with_root(root).render();
        }
    });
}
