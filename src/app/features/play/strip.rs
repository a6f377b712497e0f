//! The switches next to the keypad.

use yew::prelude::*;

use super::PlayMessage;
use crate::app::board::InputMode;
use crate::app::features::settings::SettingsMessage;
use crate::app::session::Session;
use crate::app::shell::Dialog;
use crate::app::ui::{Button, ButtonKind, Icon};
use crate::app::words;
use crate::engine::board::{Cell, DigitSet};

/// What the selected cell can hold, if it is empty and the player wants to be told.
pub(super) fn possible_values(session: &Session) -> Option<(Cell, DigitSet)> {
    let is_asked = |&cell: &Cell| session.settings().possible_values && session.board().cell(cell).entry.is_none();
    session.input.cells().only().filter(is_asked).map(|cell| (cell, session.board().candidates()[cell]))
}

pub(super) fn strip(session: &Session) -> Html {
    let (settings, mode) = (session.settings(), session.input.mode);
    let small = if settings.candidates { "Strike" } else { "Small" };
    html! {
        <div class="strip">
            if mode == InputMode::Digit {
                <Button class="possible" label="Possible values" kind={ButtonKind::Toggle(settings.possible_values)}
                    action={SettingsMessage::PossibleValues(!settings.possible_values)}>
                    if let Some((cell, digits)) = possible_values(session) {
                        { format!(" in {cell}: ") }<b>{ if digits.is_empty() { "none".to_owned() } else { words::list(digits, "or") } }</b>
                    }
                </Button>
                <Button class="tool to-daily" label="Daily" icon={Icon::CALENDAR} kind={ButtonKind::OpensDialog}
                    action={Dialog::Calendar(None)} />
            } else {
                <div class="segments">
                    for (label, option) in [(small, InputMode::Notes), ("Centre", InputMode::Centre), ("Colour", InputMode::Colour)] {
                        <Button {label} kind={ButtonKind::Toggle(mode == option)} action={PlayMessage::SetMode(option)} />
                    }
                </div>
            }
            if session.saved().has_checkpoint() {
                <Button class="tool" label="Checkpoint" name="Back to checkpoint" icon={Icon::PIN} action={PlayMessage::ToCheckpoint} />
            }
            <Button class="switch" label="Candidates" kind={ButtonKind::Switch(settings.candidates)}
                action={SettingsMessage::Candidates(!settings.candidates)} />
        </div>
    }
}
