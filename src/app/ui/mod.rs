//! The widgets that features share.

mod badge;
mod button;
mod icons;
mod parts;
mod pointer;
mod preview;
mod prose;
mod qr_code;

use yew::prelude::*;

pub(crate) use badge::Badge;
pub(crate) use button::{Button, ButtonKind, Dropdown, RadioGroup};
pub(crate) use icons::Icon;
pub(crate) use parts::{FieldForm, PAGE_LENGTH, actions, close_button, entry, entry_if, icon_button, pager, switch};
pub(crate) use pointer::{percent, place_in};
pub(crate) use preview::{Preview, digits};
pub(crate) use prose::{Prose, paragraph};
pub(crate) use qr_code::QrCode;

use crate::app::shell::Message;

/// The way to the model, which the root puts in every component's context.
#[hook]
pub(crate) fn use_send() -> Callback<Message> {
    use_context().unwrap_or_default()
}
