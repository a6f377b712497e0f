//! One cell. It is a component of its own, so that a move redraws only the cells that it changes.

use yew::prelude::*;

use super::widgets::{classes, element, text};
use crate::board::Digit;
use crate::game::Origin;
use crate::logic::Role;
use crate::model::{CellScene, Emphasis, Flag, Mark};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) scene: CellScene,
}

pub(super) struct CellView;

impl Component for CellView {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let scene = &context.props().scene;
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
        let digit = scene.entry.map(|(digit, _)| digit.to_string());
        html! {
            <div role="gridcell" {class}
                tabindex={if scene.cursor { "0" } else { "-1" }}
                aria-label={scene.describe()}
                aria-selected={if scene.emphasis == Some(Emphasis::Selected) { "true" } else { "false" }}
                aria-readonly={(origin == Some("given")).then_some("true")}
                aria-invalid={matches!(scene.flag, Some(Flag::Clash | Flag::Wrong)).then_some("true")}
                data-cell={scene.cell.index().to_string()}
                data-digit={digit.clone()}
                data-origin={origin}
                data-colour={scene.colour.map(|colour| colour.name())}
                data-role={scene.role.map(role_name)}
                data-house={scene.house_role.map(role_name)}>
                { digit.map_or_else(|| notes(scene), |digit| text("span", "digit", &digit)) }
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
        html! { <span {class} data-note={digit.to_string()}>{ digit.to_string() }</span> }
    };
    let centre = match scene.centre.len() {
        0 => None,
        1..=4 => Some("centre"),
        5..=6 => Some("centre long"),
        _ => Some("centre longest"),
    };
    let small = (!scene.small.is_empty()).then_some("small");
    let layer = |(class, digits): (Option<_>, _)| Some(element("span", class?, Iterator::map(digits, note).collect()));
    [(small, scene.small.iter()), (centre, scene.centre.iter())].into_iter().filter_map(layer).collect()
}
