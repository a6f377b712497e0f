//! The row of buttons by the keypad.

use yew::prelude::*;

use super::input::{Input, InputMode};
use crate::app::features::play::PlayMessage;
use crate::app::session::Session;
use crate::app::shell::Message;
use crate::app::ui::{Button, ButtonKind, Icon};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Toolbar {
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
    /// Whether the game is there to be played on.
    pub(crate) can_play: bool,
    /// Whether the board can be cleared and rotated.
    pub(crate) can_change: bool,
    pub(crate) is_noting: bool,
}

impl Toolbar {
    pub(crate) fn of_game(session: &Session) -> Self {
        let (history, can_play) = (session.game().history(), !session.current.is_paused());
        Self {
            can_undo: can_play && !history.done().is_empty(),
            can_redo: can_play && history.can_redo(),
            can_play,
            can_change: can_play,
            is_noting: session.input.mode != InputMode::Digit,
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ToolbarProps {
    pub(crate) toolbar: Toolbar,
    /// Stands in place of the buttons that need a game.
    pub(crate) switch: Option<Html>,
}

/// Finish gives everything away, so it stands as far from Hint as it can.
#[component]
pub(crate) fn ToolbarView(ToolbarProps { toolbar, switch }: &ToolbarProps) -> Html {
    let Toolbar { can_undo, can_redo, can_play, is_noting, .. } = *toolbar;
    let notes = PlayMessage::SetMode(if is_noting { InputMode::Digit } else { InputMode::Notes });
    let buttons: [(_, _, Message, _, _); 5] = [
        ("Hint", Icon::HINT, Input::Hint.into(), can_play, ButtonKind::Plain),
        ("Notes", Icon::PENCIL, notes.into(), can_play, ButtonKind::Toggle(is_noting)),
        ("Undo", Icon::UNDO, Input::Undo.into(), can_undo, ButtonKind::Repeats),
        ("Redo", Icon::REDO, Input::Redo.into(), can_redo, ButtonKind::Repeats),
        ("Finish", Icon::FINISH, PlayMessage::Finish.into(), can_play, ButtonKind::Plain),
    ];
    let [_, _, undo_and_redo @ .., _] = &buttons;
    let shown = if switch.is_some() { &undo_and_redo[..] } else { &buttons };
    html! {
        <div class="tools">
            { switch.clone() }
            for (label, icon, action, enabled, kind) in shown.iter().cloned() {
                <Button class="tool" {label} {icon} {action} {enabled} {kind} />
            }
        </div>
    }
}
