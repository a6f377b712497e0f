//! The switches next to the keypad.

use yew::prelude::*;

use super::PlayMessage;
use crate::app::board::InputMode;
use crate::app::session::Session;
use crate::app::shell::Dialog;
use crate::app::ui::{Button, ButtonKind, Icon, entry};
use crate::engine::board::{Cell, DigitSet};
use crate::language::text;

/// What the selected cell can hold, if it is empty and the player wants to be told.
pub(super) fn possible_values(session: &Session) -> Option<(Cell, DigitSet)> {
    let is_asked = |&cell: &Cell| session.settings().possible_values && session.board().cell(cell).entry.is_none();
    session.input.cells().only().filter(is_asked).map(|cell| (cell, session.board().candidates()[cell]))
}

/// It has only what the player has asked for, and so is empty at first.
pub(super) fn strip(session: &Session) -> Html {
    let mode = session.input.mode;
    let small = if session.settings().candidates { text!(StripStrike) } else { text!(StripSmall) };
    html! {
        <div class="strip">
            if mode != InputMode::Digit {
                <div class="segments">
                    for (label, option) in [(small, InputMode::Notes), (text!(StripCentre), InputMode::Centre), (text!(StripColour), InputMode::Colour)] {
                        <Button {label} kind={ButtonKind::Toggle(mode == option)} action={PlayMessage::SetMode(option)} />
                    }
                </div>
                <Button class="tool" label={text!(StripOptions)} name={text!(OptionsForNotes)} icon={Icon::SETTINGS}
                    kind={ButtonKind::OpensDialog} action={Dialog::Notes} />
            } else if let Some((cell, digits)) = possible_values(session) {
                <p class="possible">
                    { if digits.is_empty() { text!(StripNothingFits { cell }) } else { text!(StripPossibleValues { cell, digits }) } }
                </p>
            }
            if session.saved().has_checkpoint() {
                <Button class="tool" label={text!(Checkpoint)} name={text!(CheckpointGoBack)} icon={Icon::PIN} action={PlayMessage::ToCheckpoint} />
            }
        </div>
    }
}

/// For a game that has a checkpoint already.
pub(crate) fn checkpoint_dialog() -> Html {
    html! {
        <div class="choices">
            { entry(Icon::UNDO, text!(CheckpointGoBack), PlayMessage::ToCheckpoint) }
            { entry(Icon::PIN, text!(CheckpointMove), PlayMessage::SetCheckpoint) }
            { entry(Icon::CLOSE, text!(CheckpointRemove), PlayMessage::DropCheckpoint) }
        </div>
    }
}
