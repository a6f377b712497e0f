use yew::prelude::*;

use super::input::{Input, InputMode, Key};
use crate::app::game::Colour;
use crate::app::session::Session;
use crate::app::ui::{Button, Icon, use_send};
use crate::app::words;
use crate::engine::board::{Digit, Grid};
use crate::language::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Keypad {
    pub(crate) style: KeyStyle,
    /// How many of each digit are on the board, where that means something.
    pub(crate) placed: Option<[u8; 9]>,
    pub(crate) can_skip: bool,
}

/// What the keys do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum KeyStyle {
    Off,
    Digits,
    Notes,
    CellColours,
    CandidateColour(Colour),
    Links,
    /// They choose the digit that is lit, which is this one.
    Light(Option<Digit>),
    /// They type a number, with all ten numerals on any board.
    Numerals,
}

impl Keypad {
    pub(crate) const OFF: Self = Self { style: KeyStyle::Off, placed: None, can_skip: false };

    pub(crate) fn new(style: KeyStyle, grid: &Grid) -> Self {
        let placed = std::array::from_fn(|index| grid.cells_with(Digit::at(index)).len() as u8);
        Self { style, placed: Some(placed), can_skip: false }
    }

    pub(crate) fn of_game(session: &Session) -> Self {
        let style = match session.input.mode {
            _ if session.current.is_paused() => return Self::OFF,
            InputMode::Digit => KeyStyle::Digits,
            InputMode::Notes | InputMode::Centre => KeyStyle::Notes,
            InputMode::Colour => KeyStyle::CellColours,
        };
        Self::new(style, &session.board().grid())
    }

    /// Whether a key is picked first, and then its cells.
    pub(crate) fn holds_keys(self, session: &Session) -> bool {
        session.settings().digit_first && !matches!(self.style, KeyStyle::Off | KeyStyle::Light(_) | KeyStyle::Numerals)
    }

    /// Where keys stay down, which one is.
    pub(crate) fn held_key(self, session: &Session) -> Option<Option<Key>> {
        match self.style {
            KeyStyle::Light(digit) => Some(digit.map(Key::Digit)),
            _ => self.holds_keys(session).then(|| session.input.held()),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct KeypadProps {
    /// The board's.
    pub(crate) size: usize,
    pub(crate) keypad: Keypad,
    pub(crate) held: Option<Option<Key>>,
}

#[component]
pub(crate) fn KeypadView(
    &KeypadProps { size, keypad: Keypad { style, placed, can_skip }, held }: &KeypadProps,
) -> Html {
    let face = |key| match (key, style) {
        (_, KeyStyle::Off) => Face::Off,
        (Key::Erase, _) => Face::Plain,
        (Key::Digit(_), KeyStyle::Numerals) => Face::Numeral,
        (Key::Digit(digit), KeyStyle::CellColours) => Colour::on_key(digit).map_or(Face::Off, Face::Colour),
        (Key::Digit(digit), _) => {
            placed.map_or(Face::Plain, |placed| Face::Left((size as u8).saturating_sub(placed[digit.index()])))
        }
    };
    let (class, colour) = match style {
        KeyStyle::Off | KeyStyle::Digits | KeyStyle::CellColours => ("keypad", None),
        KeyStyle::Light(_) => ("keypad lighting", None),
        KeyStyle::Numerals => ("keypad numerals", None),
        KeyStyle::Links => ("keypad notes linking", None),
        KeyStyle::Notes => ("keypad notes", None),
        KeyStyle::CandidateColour(colour) => ("keypad notes", Some(colour.attribute())),
    };
    html! {
        <div {class} role="group" aria-label={text!(KeypadLabel)} data-tint={colour}>
            for which in Digit::all().take(if style == KeyStyle::Numerals { 9 } else { size }).map(Key::Digit).chain([Key::Erase]) {
                <KeyView {which} face={face(which)} held={held.map(|held| held == Some(which))} />
            }
            if style == KeyStyle::Numerals {
                <Button class="key zero" label={Text::from(0)} action={Input::Zero} />
            } else if can_skip {
                <Button class="key skip" label={text!(KeypadSkip)} icon={Icon::SKIP} action={Input::Skip} />
            }
        </div>
    }
}

/// What a key shows beside its label.
#[derive(Clone, Copy, PartialEq)]
enum Face {
    Plain,
    /// Never a colour or a shape, as it is no digit of the board.
    Numeral,
    Off,
    /// How many of its digit are still to be placed.
    Left(u8),
    Colour(Colour),
}

#[derive(PartialEq, Properties)]
struct KeyProps {
    which: Key,
    face: Face,
    /// Where keys stay down, whether this one is.
    held: Option<bool>,
}

#[component]
fn KeyView(&KeyProps { which, face, held }: &KeyProps) -> Html {
    let send = use_send();
    let (class, label) = match (which, face) {
        (Key::Erase, _) => ("key erase", text!(KeypadErase)),
        (Key::Digit(digit), Face::Left(0)) => ("key spent", digit.into()),
        (Key::Digit(digit), _) => ("key", digit.into()),
    };
    let colour = if let Face::Colour(colour) = face { Some(colour) } else { None };
    let left = if let (Key::Digit(digit), Face::Left(left)) = (which, face) { Some((digit, left)) } else { None };
    let written = match (which, face) {
        (Key::Digit(digit), Face::Plain | Face::Left(_)) => Some(digit),
        _ => None,
    };
    let id = left.map(|(digit, _)| format!("left-{digit}"));
    html! {
        <button type="button" {class} data-key={written.map(|digit| digit.to_string())} data-colour={colour.map(Colour::attribute)}
            aria-label={colour.map_or(Text::EMPTY, |colour| Text::series([label.clone(), words::colour(colour)]))}
            aria-describedby={id.clone()}
            aria-pressed={held.map(|held| if held { "true" } else { "false" })}
            aria-disabled={(face == Face::Off).then_some("true")}
            onclick={send.reform(move |_| Input::Keypad(which).into())}>
            { (which == Key::Erase).then(|| Icon::ERASE.draw()) }
            <span class="label">{ &label }</span>
            if let Some((_, left)) = left {
                <small aria-hidden="true">{ left }</small>
                <span {id} hidden=true>{ text!(KeypadLeft { count: left.into() }) }</span>
            }
        </button>
    }
}
