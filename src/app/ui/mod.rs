//! Yew components: they draw the model's page and send actions. Each takes only the part of the page that it draws,
//! so it is drawn again only when that part changes.

mod app;
mod board;
mod button;
mod cell;
mod dialogs;
mod focus;
mod header;
mod icons;
mod keypad;
mod overlay;
mod panel;
mod picture;
mod preview;
mod tools;

use yew::prelude::*;

use crate::app::browser;
use crate::app::model::Action;

/// The way to the model, which the app puts in every component's context.
#[hook]
fn use_send() -> Callback<Action> {
    use_context().unwrap_or_default()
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
