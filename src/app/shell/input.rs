//! The selection and digit-first play, which work alike on every stage.

use super::command::{Command, FOCUS_BOARD, send};
use super::message::Message;
use super::model::Model;
use crate::app::board::{Input, KeyStyle, Select, SelectionStyle};
use crate::engine::board::CellSet;

impl Model {
    pub(super) fn select(&mut self, select: Select) -> Vec<Command> {
        if self.stages.screen().controls(&self.session).selection == SelectionStyle::Locked {
            return Vec::new();
        }
        let (rules, input) = (self.stages.screen().rules(&self.session), &mut self.session.input);
        let (before, is_tap) = (input.cursor(), input.select(select, &rules));
        let selected =
            Input::Selected { has_moved: input.cursor() != before, is_press: matches!(select, Select::Press(..)) };
        let tapped = match (input.held(), select) {
            (Some(key), _) => Some(Input::Held(key)),
            (None, Select::Click(candidate)) => Some(Input::Click(candidate)),
            (None, _) => None,
        };
        let inputs = [Some(selected), tapped.filter(|_| is_tap)].into_iter().flatten();
        inputs.map(send).chain([Command::Point(CellSet::EMPTY), FOCUS_BOARD]).collect()
    }

    pub(super) fn input(&mut self, input: Input) -> Vec<Command> {
        let (session, screen) = (&mut self.session, self.stages.screen());
        let has_key = |digit| {
            screen.rules(session).digits().contains(digit)
                || screen.controls(session).keypad.style == KeyStyle::Numerals
        };
        let input = match input {
            Input::Escape => return self.escape(),
            _ if input.digit().is_some_and(|digit| !has_key(digit)) => return Vec::new(),
            // Whoever has selected several cells has chosen the cells first.
            Input::Keypad(key)
                if session.input.cells().len() == 1 && screen.controls(session).keypad.holds_keys(session) =>
            {
                session.input.toggle_held(key);
                return Vec::new();
            }
            Input::Keypad(key) => Input::Key(key),
            Input::Confirm => session.input.held().map_or(input, Input::Held),
            _ => input,
        };
        match (screen.on_input(input, session), input) {
            (Some(message), Input::Selected { .. }) => vec![send(message)],
            // The text that was pointed at may be about to go. A dialog that sent this has served.
            (Some(message), _) => vec![Command::CloseDialog, Command::Point(CellSet::EMPTY), send(message)],
            (None, Input::Arrow { rows, columns, extend }) => self.select(Select::Step { rows, columns, extend }),
            (None, _) => Vec::new(),
        }
    }

    /// Each press takes back one thing.
    fn escape(&mut self) -> Vec<Command> {
        if self.tasks.awaited().is_some() {
            return vec![send(Message::CancelTask)];
        }
        let message = match self.toasts.shown() {
            Some(_) => Some(Message::DismissToast),
            None => self.stages.screen().on_input(Input::Escape, &self.session),
        };
        let input = &mut self.session.input;
        input.release_key();
        input.move_to(input.cursor());
        message.map(send).into_iter().chain([FOCUS_BOARD]).collect()
    }
}
