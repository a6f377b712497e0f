//! The tools and the keypad.

use yew::prelude::*;

use super::View;
use super::icons::Icon;
use super::widgets::{Button, classes, element};
use crate::board::Digit;
use crate::game::Colour;
use crate::model::{Action, Activity, Help, Key, Pen, Write};

impl View<'_> {
    pub(super) fn tools(&self) -> Html {
        let (model, history) = (self.model, self.model.game().history());
        let (can_undo, can_redo, playing) = match &model.activity {
            Activity::Editing(editor) => (editor.can_undo(), editor.can_redo(), false),
            Activity::Paused => (false, false, false),
            Activity::Playing | Activity::Guided(_) => (!history.done().is_empty(), history.can_redo(), true),
        };
        let tool = |label, icon, action, enabled| self.button(label, action).icon(icon).class("tool").enabled(enabled);
        let noting = model.pen != Pen::Digit;
        let notes = Action::Write(Write::TakePen(if noting { Pen::Digit } else { Pen::Notes }));
        let tools = vec![
            tool("Undo", Icon::UNDO, Action::Write(Write::Undo), can_undo).done(),
            tool("Redo", Icon::REDO, Action::Write(Write::Redo), can_redo).done(),
            tool("Notes", Icon::PENCIL, notes, playing).pressed(noting).done(),
            tool("Hint", Icon::HINT, Action::Help(Help::Hint), playing).done(),
            tool("Finish", Icon::FINISH, Action::Help(Help::Finish), playing).done(),
        ];
        element("div", "tools", tools)
    }

    pub(super) fn keypad(&self) -> Html {
        let model = self.model;
        let erase = self.key("Erase", Key::Erase).icon(Icon::ERASE).class("key erase").done();
        let class =
            classes(&[("keypad", true), ("notes", model.pen == Pen::Notes), ("centred", model.pen == Pen::Centre)]);
        let keys: Html = Digit::all().map(|digit| self.digit_key(digit)).chain([erase]).collect();
        html! { <div {class} role="group" aria-label="Keypad">{ keys }</div> }
    }

    fn key(&self, label: &str, key: Key) -> Button {
        let button = self.button(label, Action::Write(Write::Keypad(key)));
        let button = button.enabled(!matches!(self.model.activity, Activity::Paused));
        if self.model.settings.digit_first { button.pressed(self.model.held == Some(key)) } else { button }
    }

    fn digit_key(&self, digit: Digit) -> Html {
        let key = self.key(&digit.to_string(), Key::Digit(digit));
        if self.model.pen == Pen::Colour {
            let key = key.class("key");
            return match Colour::on_key(digit) {
                Some(colour) => key
                    .with("data-colour", colour.name())
                    .with("aria-label", &format!("{digit}, {}", colour.name()))
                    .done(),
                None => key.enabled(false).done(),
            };
        }
        let (left, id) = (self.model.left_to_place(digit), format!("left-{digit}"));
        let key = key.class(&classes(&[("key", true), ("spent", left == 0)]));
        let key = key.with("data-key", &digit.to_string()).with("aria-describedby", &id);
        key.child(html! { <small {id} aria-hidden="true">{ format!("{left} left") }</small> }).done()
    }
}
