//! The solver's tools beside the board.

use super::scene::Scene;
use crate::app::game::{Colour, patterns};
use crate::app::model::{Lights, Model, Tool, words};
use crate::engine::board::Candidate;

#[derive(Clone, PartialEq)]
pub(crate) struct ToolboxCard {
    pub(crate) tool: Option<Tool>,
    pub(crate) lights: Lights,
    /// What the lights show, in words.
    pub(crate) findings: String,
    pub(crate) tint: Colour,
    pub(crate) link_start: Option<Candidate>,
    pub(crate) digit_first: bool,
    /// Whether the board shows any, to be cleared.
    pub(crate) has_tints: bool,
    pub(crate) has_links: bool,
}

impl ToolboxCard {
    pub(super) fn of(model: &Model, scene: &Scene) -> Self {
        Self {
            tool: model.input.pen().tool(),
            lights: model.input.lights(),
            findings: findings(model),
            tint: model.input.tint(),
            link_start: model.input.link_start(),
            digit_first: model.profile.settings().digit_first,
            has_tints: scene.cells.iter().any(|cell| cell.tools.tints != [None; 9]),
            has_links: !scene.lines.drawn.is_empty(),
        }
    }
}

/// "5 can go in 12 cells, with 3 strong links. Two left in 4 cells."
pub(in crate::app::model) fn findings(model: &Model) -> String {
    let (lights, candidates) = (model.input.lights(), model.current.sheet().candidates());
    let mut parts = Vec::new();
    if let Some(digit) = lights.digit {
        let places = words::count(patterns::places(&candidates, digit).len(), "cell");
        let links = words::count(patterns::strong_links(&candidates, digit).len(), "strong link");
        let links = if lights.strong_links { format!(", with {links}") } else { String::new() };
        parts.push(format!("{digit} can go in {places}{links}."));
    } else if lights.strong_links {
        parts.push("Light up a digit to see its strong links.".to_owned());
    }
    if lights.cells_with_two {
        parts.push(format!("Two left in {}.", words::count(patterns::cells_with_two(&candidates).len(), "cell")));
    }
    if parts.is_empty() { "Nothing is lit.".to_owned() } else { parts.join(" ") }
}
