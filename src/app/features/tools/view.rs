//! The solver's tools, and the switches of the one in hand.

use yew::prelude::*;

use super::lights::Lights;
use super::{Tool, Tools, ToolsMessage};
use crate::app::board::Scene;
use crate::app::game::{Colour, Link};
use crate::app::session::Session;
use crate::app::shell::Message;
use crate::app::ui::{Button, ButtonKind, Icon};
use crate::engine::board::Digit;

impl Tools {
    pub(crate) fn view(&self, session: &Session, scene: &Scene) -> Option<Html> {
        session.settings().toolbox.then(|| toolbox(self, session, scene))
    }
}

fn toolbox(tools: &Tools, session: &Session, scene: &Scene) -> Html {
    let (tool, lights) = (tools.in_hand, tools.lights);
    let link = tool.filter(|tool| matches!(tool, Tool::Link(_))).unwrap_or(Tool::Link(Link::Strong));
    let toggle = |which| (tool == Some(which), ToolsMessage::ToggleTool(which));
    let buttons = [
        (Icon::LIGHT, "Digit", "Digit to light up", toggle(Tool::Light)),
        (
            Icon::TWO,
            "Two left",
            "Two left: cells with two candidates",
            (lights.cells_with_two, ToolsMessage::ToggleCellsWithTwo),
        ),
        (
            Icon::STRONG,
            "Strong links",
            "Strong links of the lit digit",
            (lights.strong_links, ToolsMessage::ToggleStrongLinks),
        ),
        (Icon::DROP, "Colour", "Colour candidates", toggle(Tool::Colour)),
        (Icon::JOIN, "Draw links", "Draw links", toggle(link)),
    ];
    html! {
        <>
            if let Some(tool) = tool {
                <div class="strip in-hand">{ switches(tools, tool, session, scene) }</div>
            }
            <div class="toolbox" role="group" aria-label="Solver's tools">
                for (icon, label, name, (on, action)) in buttons {
                    <Button class="tool" {icon} {label} {name} kind={ButtonKind::Toggle(on)} action={Message::Tools(action)} />
                }
                <b aria-hidden="true">{ lights.digit.map(|digit| digit.to_string()) }</b>
            </div>
            if let Some(tool) = tool {
                <p class="advice">{ advice(tool) }</p>
            }
        </>
    }
}

/// Shown where there is room for it.
fn advice(tool: Tool) -> &'static str {
    match tool {
        Tool::Light => "Press Digit again, or F, to write with the light left on.",
        Tool::Colour => {
            "Click a candidate, or go to its cell with the arrows and press its digit. X takes the next colour."
        }
        Tool::Link(_) => "Click each end, or use the arrows and press its digit. Drawing a link again removes it.",
    }
}

fn switches(tools: &Tools, tool: Tool, session: &Session, scene: &Scene) -> Html {
    let has_colours = scene.cells.iter().any(|cell| cell.tools.tints != [None; 9]);
    let clear = |label: &'static str, name: &'static str, icon, enabled, action| {
        html! { <Button class="tool" {label} {name} {icon} {enabled} action={Message::Tools(action)} /> }
    };
    let order =
        if session.settings().digit_first { "Pick a digit, then a cell." } else { "Pick a cell, then a digit." };
    match tool {
        Tool::Light => html! {
            <>
                <p>{ if tools.lights == Lights::OFF { "Press a digit to light up where it can go.".to_owned() } else { tools.lights.describe(session.board()) } }</p>
                { clear("Lights off", "Lights off", Icon::CLOSE, tools.lights != Lights::OFF, ToolsMessage::LightsOff) }
            </>
        },
        Tool::Colour => html! {
            <>
                for colour in Digit::all().filter_map(Colour::on_key) {
                    <Button class="swatch" name={colour.name()} kind={ButtonKind::Toggle(colour == tools.colour)}
                        action={ToolsMessage::TakeColour(colour)}>
                        <i data-tint={colour.name()} />
                    </Button>
                }
                { clear("Clear", "Clear colours", Icon::DELETE, has_colours, ToolsMessage::ClearColours) }
            </>
        },
        Tool::Link(_) => html! {
            <>
                for (label, class, kind) in [("Strong", "kind", Link::Strong), ("Weak", "kind weak", Link::Weak)] {
                    <Button {label} {class} kind={ButtonKind::Toggle(tool == Tool::Link(kind))}
                        action={ToolsMessage::Take(Tool::Link(kind))} />
                }
                <p>{ tools.link_start.map_or(order.to_owned(), |it| format!("From {} in {} to…", it.digit, it.cell)) }</p>
                { clear("Cancel", "Cancel the link", Icon::CLOSE, tools.link_start.is_some(), ToolsMessage::DropLink) }
                { clear("Clear", "Clear links", Icon::DELETE, !scene.lines.drawn.is_empty(), ToolsMessage::ClearLinks) }
            </>
        },
    }
}
