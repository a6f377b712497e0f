//! The key map. Digits go by the key's place and letters by what it types, which suits every layout.

use super::input::{Input, Key};
use crate::app::features::share::ShareMessage;
use crate::app::shell::{Dialog, Message};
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
    pub(crate) fn message(&self) -> Option<Message> {
        let input = match (self.command, self.alt) {
            (false, false) if self.key == "?" => return Some(Dialog::Keys.into()),
            (false, false) => self.number().or_else(|| self.plain())?,
            (true, false) => match self.letter()? {
                's' if !self.shift => return Some(ShareMessage::Save.into()),
                'z' if !self.shift => Input::Undo,
                'z' | 'y' => Input::Redo,
                _ => return None,
            },
            _ => return None,
        };
        Some(input.into())
    }

    fn number(&self) -> Option<Input> {
        let number = |text: &str| text.parse::<u8>().ok().filter(|_| text.len() == 1);
        let (typed, pad) = (number(self.key), self.code.strip_prefix("Numpad").and_then(number));
        let (number, note) = match (pad, self.code.strip_prefix("Digit").and_then(number)) {
            // Windows hides Shift on the number pad, and sends the key as if Num Lock were off.
            (Some(number), _) => (number, self.shift || (typed.is_none() && self.num_lock)),
            // On AZERTY, Shift is how the digit is typed, so it makes no note.
            (None, Some(number)) => (number, self.shift && typed.is_none()),
            (None, None) => (typed?, false),
        };
        Some(match Digit::new(number) {
            Some(digit) if note => Input::Note(digit),
            Some(digit) => Input::Key(Key::Digit(digit)),
            None => Input::Zero,
        })
    }

    fn plain(&self) -> Option<Input> {
        let arrow = |rows, columns| Input::Arrow { rows, columns, extend: self.shift };
        Some(match self.key {
            "ArrowUp" => arrow(-1, 0),
            "ArrowDown" => arrow(1, 0),
            "ArrowLeft" => arrow(0, -1),
            "ArrowRight" => arrow(0, 1),
            "Home" => arrow(0, -8),
            "End" => arrow(0, 8),
            "PageUp" => arrow(-8, 0),
            "PageDown" => arrow(8, 0),
            "Backspace" => Input::Key(Key::Erase),
            "Delete" => Input::Delete,
            "." => Input::Zero,
            " " | "Enter" => Input::Confirm,
            "Escape" => Input::Escape,
            _ => match self.letter().filter(char::is_ascii_alphabetic)? {
                'h' => Input::Hint,
                'p' => Input::Pause,
                letter if self.shift => Input::Letter(letter.to_ascii_uppercase()),
                letter => Input::Letter(letter),
            },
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
    const DIGIT: Option<Message> = Some(Message::Input(Input::Key(Key::Digit(THREE))));
    const NOTE: Option<Message> = Some(Message::Input(Input::Note(THREE)));

    fn press<'a>(code: &'a str, key: &'a str) -> KeyPress<'a> {
        KeyPress { code, key, ..KeyPress::default() }
    }

    fn shifted(code: &str, key: &str) -> Option<Message> {
        KeyPress { shift: true, ..press(code, key) }.message()
    }

    #[test]
    fn shift_makes_a_note_on_qwerty_and_qwertz() {
        assert_eq!(
            [press("Digit3", "3").message(), shifted("Digit3", "#"), shifted("Digit3", "§")],
            [DIGIT, NOTE, NOTE]
        );
    }

    #[test]
    fn azerty_types_a_digit_with_or_without_shift() {
        assert_eq!([press("Digit3", "\"").message(), shifted("Digit3", "3")], [DIGIT, DIGIT]);
    }

    #[test]
    fn the_number_pad_never_navigates() {
        assert_eq!([press("Numpad3", "3").message(), press("Numpad3", "PageDown").message()], [DIGIT, DIGIT]);
        assert_eq!(KeyPress { num_lock: true, ..press("Numpad3", "PageDown") }.message(), NOTE);
        assert_eq!(shifted("Numpad3", "3"), NOTE);
    }

    #[test]
    fn undo_is_the_key_that_says_z() {
        let command = |code, key| KeyPress { command: true, ..press(code, key) }.message();
        let [undo, redo] = [Input::Undo, Input::Redo].map(|input| Some(Message::Input(input)));
        assert_eq!([command("KeyY", "z"), command("KeyW", "z"), command("KeyZ", "я")], [(); 3].map(|()| undo.clone()));
        assert_eq!(command("KeyZ", "y"), redo);
        assert_eq!(KeyPress { command: true, shift: true, ..press("KeyZ", "Z") }.message(), redo);
    }

    #[test]
    fn control_s_saves_to_a_file() {
        assert_eq!(KeyPress { command: true, ..press("KeyS", "s") }.message(), Some(ShareMessage::Save.into()));
    }

    #[test]
    fn the_browsers_shortcuts_are_left_alone() {
        assert_eq!(KeyPress { command: true, ..press("Digit3", "3") }.message(), None);
        assert_eq!(KeyPress { alt: true, ..press("ArrowLeft", "ArrowLeft") }.message(), None);
        assert_eq!([press("F5", "F5").message(), press("NumLock", "NumLock").message()], [None, None]);
    }
}
