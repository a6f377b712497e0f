//! Yew components: they draw the model and send actions.

mod app;
mod board;
mod cell;
mod controls;
mod dialogs;
mod focus;
mod guide;
mod head_start;
mod header;
mod icons;
mod overlay;
mod panel;
mod widgets;

use yew::Callback;

use crate::browser;
use crate::model::{Action, Model};

/// What every part of the page is drawn from.
#[derive(Clone, Copy)]
struct View<'a> {
    model: &'a Model,
    send: &'a Callback<Action>,
    head_start: &'a head_start::HeadStart,
}

/// Draws the page, and keeps it going.
pub fn run_page() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        browser::show_crash();
        web_sys::console::error_1(&panic.to_string().into());
    }));
    if let Some(root) = browser::find("#app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
