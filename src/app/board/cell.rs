//! One cell. It is a component of its own, so that a move redraws only the cells that it changes.

use std::rc::Rc;

use yew::prelude::*;

use super::drawing::ToolMarks;
use super::scene::{CandidateMark, CellScene, Emphasis, Flag, Motion, NoteKind};
use crate::app::game::{Colour, Origin};
use crate::engine::board::{Digit, DigitSet};
use crate::engine::logic::Role;
use crate::language::Text;

/// The sets' letters. The CSS has a colour for each of the first six, and then goes round.
const SETS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// What the rules alone make of a cell.
#[derive(PartialEq, Eq)]
pub(crate) struct CellPlace {
    /// The number of its colour.
    pub(super) hue: usize,
    /// Its cage, and its houses that cannot be told from its place, in words.
    pub(super) houses: Text,
    /// What a cage writes in its corner.
    pub(super) sum: Option<String>,
}

#[derive(PartialEq, Properties)]
pub(crate) struct CellProps {
    pub(crate) scene: CellScene,
    /// The links that end here, in words.
    pub(crate) links: Text,
    pub(crate) place: Rc<CellPlace>,
    /// Whether each digit has a look of its own, by colour or by shape.
    pub(crate) digit_colours: bool,
}

#[component]
pub(crate) fn CellView(CellProps { scene, links, place, digit_colours }: &CellProps) -> Html {
    let origin = scene.entry.map(|(_, origin)| match origin {
        Origin::Given => "given",
        Origin::Player => "player",
        Origin::Solver => "solver",
    });
    let class = classes!(
        "cell",
        (scene.emphasis == Some(Emphasis::Peer)).then_some("peer"),
        (scene.emphasis == Some(Emphasis::SameDigit)).then_some("same"),
        scene.flag.map(|flag| match flag {
            Flag::Clash => "clash",
            Flag::Wrong => "wrong",
            Flag::Marked => "marked",
        }),
        scene.tools.lit.map(|_| "lit"),
        scene.tools.two.map(|_| "two"),
        scene.doubtful.then_some("doubtful"),
        scene.guess.then_some("guess"),
        scene.pointed.then_some("pointed"),
        (scene.motion == Some(Motion::Entered)).then_some("entered"),
    );
    let digit = scene.entry.map(|(digit, _)| numeral(digit));
    let first_set = if let Some(Role::Set(set)) = scene.role { Some(set) } else { None };
    html! {
        <div role="gridcell" {class}
            tabindex={if scene.cursor { "0" } else { "-1" }}
            aria-label={Text::series([scene.describe(), place.houses.clone(), links.clone()])}
            aria-selected={if scene.emphasis == Some(Emphasis::Selected) { "true" } else { "false" }}
            aria-readonly={(origin == Some("given")).then_some("true")}
            aria-invalid={matches!(scene.flag, Some(Flag::Clash | Flag::Wrong)).then_some("true")}
            data-cell={scene.cell.index().to_string()}
            data-box={place.hue.to_string()}
            data-sweep={if let Some(Motion::Swept(distance)) = scene.motion { Some(distance.to_string()) } else { None }}
            data-digit={digit}
            data-origin={origin}
            data-colour={scene.colour.map(Colour::attribute)}
            data-role={scene.role.map(role_name)}
            data-house={scene.house_role.map(role_name)}
            data-sets={first_set.map(|set| [set].into_iter().chain(scene.other_set).map(set_letter).collect::<String>())}>
            if let Some(digit) = digit {
                // A new digit gets a new element, and so its own animation.
                <span key={digit} class="digit">{ digit }</span>
            } else {
                { notes(scene, *digit_colours) }
            }
            if let Some((class, digit)) = scene.placing.map(|it| ("placed", it)).or(scene.replaced.map(|it| ("replaced", it))) {
                <span {class}>{ numeral(digit) }</span>
            }
            if let Some(sum) = &place.sum {
                <span class="sum">{ sum }</span>
            }
        </div>
    }
}

pub(crate) fn role_name(role: Role) -> &'static str {
    match role {
        Role::Main => "main",
        Role::Other => "other",
        Role::Special => "special",
        Role::Plain => "plain",
        Role::Set(set) => ["set-a", "set-b", "set-c", "set-d", "set-e", "set-f"][usize::from(set) % 6],
    }
}

pub(crate) fn mark_name(mark: CandidateMark) -> &'static str {
    match mark {
        CandidateMark::Role(role) => role_name(role),
        CandidateMark::Removed => "removed",
        CandidateMark::RemovedEarlier => "removed-earlier",
    }
}

fn set_letter(set: u8) -> &'static str {
    SETS.get(usize::from(set)..=usize::from(set)).unwrap_or_default()
}

fn notes(scene: &CellScene, digit_colours: bool) -> Html {
    let ToolMarks { revealed, tints, lit, .. } = scene.tools;
    let shown = scene.small | revealed;
    let note = |digit: Digit| {
        let class = scene.marks[digit.index()]
            .map(mark_name)
            .or((scene.matching == Some(digit)).then_some("matching"))
            .or((lit == Some(digit)).then_some("lit"));
        html! {
            <span {class} data-note={numeral(digit)} data-tint={tints[digit.index()].map(Colour::attribute)}
                data-revealed={revealed.contains(digit).then_some("")}>{ numeral(digit) }</span>
        }
    };
    let place = |digit| {
        if shown.contains(digit) {
            note(digit)
        } else {
            html! { <span /> }
        }
    };
    let small = match (scene.note_kind == NoteKind::Sparse, scene.centre.is_empty()) {
        (true, true) => "small sparse",
        (true, false) => "small sparse shared",
        (false, true) => "small",
        (false, false) => "small shared",
    };
    let centre = match scene.centre.len() {
        ..=4 => "centre",
        5..=6 => "centre long",
        _ => "centre longest",
    };
    let alike = !digit_colours
        && scene.matching.is_none()
        && scene.marks == [None; 9]
        && revealed.is_empty()
        && lit.is_none()
        && tints == [None; 9];
    html! {
        <>
            if !shown.is_empty() {
                <span class={small} data-text={alike.then_some("")}>
                    { if alike { three_by_three(scene.small).into() } else { Html::from_iter(Digit::all().map(place)) } }
                </span>
            }
            if !scene.centre.is_empty() {
                <span class={centre}>{ for scene.centre.iter().map(note) }</span>
            }
        </>
    }
}

/// Notes that all look alike are one text, with a digit's width of space for each that is missing. A board full of them
/// is then fifty elements to lay out and paint, rather than five hundred.
fn three_by_three(notes: DigitSet) -> String {
    let mut text = String::new();
    for digit in Digit::all() {
        text.push(if notes.contains(digit) { digit.to_char() } else { '\u{2007}' });
        text.extend(matches!(digit.get(), 3 | 6).then_some('\n'));
    }
    text
}

fn numeral(digit: Digit) -> &'static str {
    &"123456789"[digit.index()..=digit.index()]
}
