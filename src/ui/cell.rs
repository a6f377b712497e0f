//! One cell. It is a component of its own, so that a move redraws only the cells that it changes.

use yew::prelude::*;

use super::head_start::HeadStart;
use super::widgets::{classes, element, text};
use crate::board::{Digit, DigitSet};
use crate::game::Origin;
use crate::logic::Role;
use crate::model::{CellScene, Emphasis, Flag, Mark};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) scene: CellScene,
    pub(super) head_start: HeadStart,
}

pub(super) struct CellView {
    /// Newer than the props, for the one frame of a head start.
    ahead: Option<CellScene>,
}

impl Component for CellView {
    type Message = Option<CellScene>;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { ahead: None }
    }

    fn update(&mut self, context: &Context<Self>, ahead: Option<CellScene>) -> bool {
        self.ahead = ahead.filter(|scene| scene.cell == context.props().scene.cell);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let scene = self.ahead.as_ref().unwrap_or(&context.props().scene);
        if context.props().scene.cursor {
            context.props().head_start.follow(context.link());
        }
        let origin = scene.entry.map(|(_, origin)| match origin {
            Origin::Given => "given",
            Origin::Player => "player",
            Origin::Solver => "solver",
        });
        let class = classes(&[
            ("cell", true),
            ("tinted", scene.cell.block() % 2 == 1),
            ("peer", scene.emphasis == Some(Emphasis::Peer)),
            ("same", scene.emphasis == Some(Emphasis::SameDigit)),
            ("clash", scene.flag == Some(Flag::Clash)),
            ("wrong", scene.flag == Some(Flag::Wrong)),
            ("marked", scene.flag == Some(Flag::Marked)),
            ("automatic", scene.automatic),
        ]);
        let digit = scene.entry.map(|(digit, _)| numeral(digit));
        html! {
            <div role="gridcell" {class}
                tabindex={if scene.cursor { "0" } else { "-1" }}
                aria-label={scene.describe()}
                aria-selected={if scene.emphasis == Some(Emphasis::Selected) { "true" } else { "false" }}
                aria-readonly={(origin == Some("given")).then_some("true")}
                aria-invalid={matches!(scene.flag, Some(Flag::Clash | Flag::Wrong)).then_some("true")}
                data-cell={scene.cell.index().to_string()}
                data-digit={digit}
                data-origin={origin}
                data-colour={scene.colour.map(|colour| colour.name())}
                data-role={scene.role.map(role_name)}
                data-house={scene.house_role.map(role_name)}>
                { digit.map_or_else(|| notes(scene), |digit| text("span", "digit", digit)) }
            </div>
        }
    }
}

fn role_name(role: Role) -> &'static str {
    match role {
        Role::Main => "main",
        Role::Other => "other",
        Role::Special => "special",
    }
}

fn notes(scene: &CellScene) -> Html {
    let note = |digit: Digit| {
        let class = match scene.marks[digit.index()] {
            Some(Mark::Role(role)) => Some(role_name(role)),
            Some(Mark::Placed) => Some("placed"),
            Some(Mark::Removed) => Some("removed"),
            None => (scene.matching == Some(digit)).then_some("matching"),
        };
        html! { <span {class} data-note={numeral(digit)}>{ Html::from(AttrValue::Static(numeral(digit))) }</span> }
    };
    let layer = |class, digits: DigitSet, notes: &mut dyn Iterator<Item = Html>| match digits.is_empty() {
        true => Html::default(),
        false => element("span", class, notes.collect()),
    };
    // Each digit keeps its place, so that taking one out touches no other.
    let place = |digit| if scene.small.contains(digit) { note(digit) } else { element("span", "", Vec::new()) };
    let centre = match scene.centre.len() {
        ..=4 => "centre",
        5..=6 => "centre long",
        _ => "centre longest",
    };
    let small = if scene.centre.is_empty() { "small" } else { "small shared" };
    Html::from_iter([
        layer(small, scene.small, &mut Digit::all().map(place)),
        layer(centre, scene.centre, &mut scene.centre.iter().map(note)),
    ])
}

fn numeral(digit: Digit) -> &'static str {
    &"123456789"[digit.index()..=digit.index()]
}
