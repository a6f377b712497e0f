use yew::prelude::*;

use super::button::Button;
use super::icons::Icon;
use super::use_send;
use crate::app::game::Colour;
use crate::app::model::page::Keypad;
use crate::app::model::{Action, Key, Pen, Tool, Write};
use crate::engine::board::Digit;

#[derive(PartialEq, Properties)]
pub(super) struct KeypadProps {
    pub(super) keypad: Keypad,
}

#[component]
pub(super) fn KeypadView(&KeypadProps { keypad }: &KeypadProps) -> Html {
    let Keypad { pen, tint, keys_hold, can_skip, held, left } = keypad;
    let face = |key| match (key, left) {
        (_, None) => Face::Off,
        (Key::Erase, _) => Face::Plain,
        (Key::Digit(digit), _) if pen == Pen::Colour => Colour::on_key(digit).map_or(Face::Off, Face::Colour),
        (Key::Digit(digit), Some(left)) => Face::Left(left[digit.index()]),
    };
    let class = match pen {
        Pen::Digit | Pen::Colour => "keypad",
        Pen::Tool(Tool::Light) => "keypad lighting",
        Pen::Tool(Tool::Link(_)) => "keypad notes linking",
        Pen::Notes | Pen::Centre | Pen::Tool(Tool::Tint) => "keypad notes",
    };
    html! {
        <div {class} role="group" aria-label="Keypad" data-tint={tint.map(Colour::name)}>
            for which in Digit::all().map(Key::Digit).chain([Key::Erase]) {
                <KeyView {which} face={face(which)} held={keys_hold.then_some(held == Some(which))} />
            }
            if can_skip {
                <Button class="key skip" label="Skip" icon={Icon::SKIP} action={Action::Write(Write::Confirm)} />
            }
        </div>
    }
}

/// What a key shows beside its label.
#[derive(Clone, Copy, PartialEq)]
enum Face {
    Plain,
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
        (Key::Erase, _) => ("key erase", "Erase".to_owned()),
        (Key::Digit(digit), Face::Left(0)) => ("key spent", digit.to_string()),
        (Key::Digit(digit), _) => ("key", digit.to_string()),
    };
    let colour = if let Face::Colour(colour) = face { Some(colour.name()) } else { None };
    let left = if let Face::Left(left) = face { Some((format!("left-{label}"), left)) } else { None };
    html! {
        <button type="button" {class} data-key={left.as_ref().map(|_| label.clone())} data-colour={colour}
            aria-label={colour.map(|colour| format!("{label}, {colour}"))}
            aria-describedby={left.as_ref().map(|(id, _)| id.clone())}
            aria-pressed={held.map(|held| if held { "true" } else { "false" })}
            aria-disabled={(face == Face::Off).then_some("true")}
            onclick={send.reform(move |_| Action::Write(Write::Keypad(which)))}>
            { (which == Key::Erase).then(|| Icon::ERASE.draw()) }
            <span class="label">{ &label }</span>
            if let Some((id, left)) = left {
                <small {id} aria-hidden="true">{ format!("{left} left") }</small>
            }
        </button>
    }
}
