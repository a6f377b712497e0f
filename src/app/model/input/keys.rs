//! The key map. Digits go by the key's place and letters by what it types, which suits every layout.

use super::{Key, Pen, Tool};
use crate::app::game::Link;
use crate::app::model::{Action, Dialog, Help, Ink, Select, Toolbox, Write};
use crate::engine::board::Digit;

/// A `keydown`, as the browser describes it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct KeyPress<'a> {
    pub(crate) code: &'a str,
    pub(crate) key: &'a str,
    pub(crate) shift: bool,
    /// Ctrl, or Cmd on a Mac.
    pub(crate) command: bool,
    pub(crate) alt: bool,
    pub(crate) num_lock: bool,
}

impl KeyPress<'_> {
    pub(crate) fn action(&self) -> Option<Action> {
        match (self.command, self.alt) {
            (false, false) => self.number().or_else(|| self.plain()),
            (true, false) => match self.letter()? {
                'z' if !self.shift => Some(Action::Write(Write::Undo)),
                'z' | 'y' => Some(Action::Write(Write::Redo)),
                _ => None,
            },
            _ => None,
        }
    }

    fn number(&self) -> Option<Action> {
        let number = |text: &str| text.parse::<u8>().ok().filter(|_| text.len() == 1);
        let (typed, pad) = (number(self.key), self.code.strip_prefix("Numpad").and_then(number));
        let (number, note) = match (pad, self.code.strip_prefix("Digit").and_then(number)) {
            // Windows hides Shift on the number pad, and sends the key as if Num Lock were off.
            (Some(number), _) => (number, self.shift || (typed.is_none() && self.num_lock)),
            // On AZERTY, Shift is how the digit is typed, so it makes no note.
            (None, Some(number)) => (number, self.shift && typed.is_none()),
            (None, None) => (typed?, false),
        };
        Some(Action::Write(match Digit::new(number) {
            Some(digit) if note => Write::Note(digit),
            Some(digit) => Write::Keyboard(Key::Digit(digit)),
            None => Write::Zero,
        }))
    }

    fn plain(&self) -> Option<Action> {
        let step = |rows, columns| Action::Select(Select::Step { rows, columns, extend: self.shift });
        Some(match self.key {
            "ArrowUp" => step(-1, 0),
            "ArrowDown" => step(1, 0),
            "ArrowLeft" => step(0, -1),
            "ArrowRight" => step(0, 1),
            "Home" => step(0, -8),
            "End" => step(0, 8),
            "PageUp" => step(-8, 0),
            "PageDown" => step(8, 0),
            "Backspace" => Action::Write(Write::Keyboard(Key::Erase)),
            "Delete" => Action::Write(Write::Delete),
            "." => Action::Write(Write::Zero),
            " " | "Enter" => Action::Write(Write::Confirm),
            "Escape" => Action::Dismiss,
            "?" => Action::Show(Dialog::Keys),
            _ => match self.letter()? {
                'n' => Action::Write(Write::TogglePen(Pen::Notes)),
                'c' => Action::Write(Write::TogglePen(Pen::Centre)),
                'v' => Action::Write(Write::TogglePen(Pen::Colour)),
                'g' => Action::Write(Write::TakeInk(Ink::Givens)),
                'm' => Action::Write(Write::TakeInk(Ink::Entries)),
                'h' => Action::Help(Help::Hint),
                'p' => Action::Pause,
                letter => Action::Toolbox(self.toolbox(letter)?),
            },
        })
    }

    fn toolbox(&self, letter: char) -> Option<Toolbox> {
        Some(match letter {
            't' => Toolbox::Toggle,
            'f' => Toolbox::ToggleTool(Tool::Light),
            'b' => Toolbox::ToggleCellsWithTwo,
            's' => Toolbox::ToggleStrongLinks,
            'k' if self.shift => Toolbox::ClearTints,
            'k' => Toolbox::ToggleTool(Tool::Tint),
            'x' => Toolbox::StepTint(if self.shift { -1 } else { 1 }),
            'l' if self.shift => Toolbox::ClearLinks,
            'l' => Toolbox::ToggleTool(Tool::Link(Link::Strong)),
            'w' => Toolbox::ToggleTool(Tool::Link(Link::Weak)),
            _ => return None,
        })
    }

    /// The letter that the key types. A layout without Latin letters goes by the key's place.
    fn letter(&self) -> Option<char> {
        let symbol = if self.key.is_ascii() { self.key } else { self.code.strip_prefix("Key")? };
        symbol.chars().next().filter(|_| symbol.len() == 1).map(|letter| letter.to_ascii_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const THREE: Digit = Digit::at(2);
    const DIGIT: Option<Action> = Some(Action::Write(Write::Keyboard(Key::Digit(THREE))));
    const NOTE: Option<Action> = Some(Action::Write(Write::Note(THREE)));

    fn press<'a>(code: &'a str, key: &'a str) -> KeyPress<'a> {
        KeyPress { code, key, ..KeyPress::default() }
    }

    fn shifted(code: &str, key: &str) -> Option<Action> {
        KeyPress { shift: true, ..press(code, key) }.action()
    }

    #[test]
    fn shift_makes_a_note_on_qwerty_and_qwertz() {
        assert_eq!(
            [press("Digit3", "3").action(), shifted("Digit3", "#"), shifted("Digit3", "§")],
            [DIGIT, NOTE, NOTE]
        );
    }

    #[test]
    fn azerty_types_a_digit_with_or_without_shift() {
        assert_eq!([press("Digit3", "\"").action(), shifted("Digit3", "3")], [DIGIT, DIGIT]);
    }

    #[test]
    fn the_number_pad_never_navigates() {
        assert_eq!([press("Numpad3", "3").action(), press("Numpad3", "PageDown").action()], [DIGIT, DIGIT]);
        assert_eq!(KeyPress { num_lock: true, ..press("Numpad3", "PageDown") }.action(), NOTE);
        assert_eq!(shifted("Numpad3", "3"), NOTE);
    }

    #[test]
    fn undo_is_the_key_that_says_z() {
        let command = |code, key| KeyPress { command: true, ..press(code, key) }.action();
        let [undo, redo] = [Write::Undo, Write::Redo].map(|write| Some(Action::Write(write)));
        assert_eq!([command("KeyY", "z"), command("KeyW", "z"), command("KeyZ", "я")], [(); 3].map(|()| undo.clone()));
        assert_eq!(command("KeyZ", "y"), redo);
        assert_eq!(KeyPress { command: true, shift: true, ..press("KeyZ", "Z") }.action(), redo);
    }

    #[test]
    fn the_browsers_shortcuts_are_left_alone() {
        assert_eq!(KeyPress { command: true, ..press("Digit3", "3") }.action(), None);
        assert_eq!(KeyPress { alt: true, ..press("ArrowLeft", "ArrowLeft") }.action(), None);
        assert_eq!([press("F5", "F5").action(), press("NumLock", "NumLock").action()], [None, None]);
    }
}
