//! The row of buttons by the keypad.

use yew::prelude::*;

use super::input::{Input, InputMode};
use crate::app::features::play::PlayMessage;
use crate::app::session::Session;
use crate::app::ui::{Button, ButtonKind, Icon};
use crate::language::text;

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

#[component]
pub(crate) fn ToolbarView(ToolbarProps { toolbar, switch }: &ToolbarProps) -> Html {
    let Toolbar { can_undo, can_redo, can_play, is_noting, .. } = *toolbar;
    let notes = PlayMessage::SetMode(if is_noting { InputMode::Digit } else { InputMode::Notes });
    html! {
        <div class="tools">
            { switch.clone() }
            <Button class="tool" label={text!(Undo)} icon={Icon::UNDO} enabled={can_undo} kind={ButtonKind::Repeats} action={Input::Undo} />
            <Button class="tool" label={text!(Redo)} icon={Icon::REDO} enabled={can_redo} kind={ButtonKind::Repeats} action={Input::Redo} />
            if switch.is_none() {
                <Button class="tool" label={text!(Notes)} icon={Icon::PENCIL} enabled={can_play} kind={ButtonKind::Toggle(is_noting)} action={notes} />
                <Button class="tool hint" label={text!(Hint)} icon={Icon::HINT} enabled={can_play} action={Input::Hint} />
            }
        </div>
    }
}
