//! The solver's tools, and the switches of the one in hand.

use yew::prelude::*;

use crate::app::game::{Colour, Link};
use crate::app::model::page::toolbox::ToolboxCard;
use crate::app::model::{Action, Lights, Pen, Tool, Toolbox, Write};
use crate::app::ui::button::{Button, ButtonKind};
use crate::app::ui::icons::Icon;
use crate::engine::board::Digit;

#[derive(PartialEq, Properties)]
pub(super) struct ToolboxProps {
    pub(super) card: ToolboxCard,
}

#[component]
pub(super) fn ToolboxView(ToolboxProps { card }: &ToolboxProps) -> Html {
    let (tool, lights) = (card.tool, card.lights);
    let link = tool.filter(|tool| matches!(tool, Tool::Link(_))).unwrap_or(Tool::Link(Link::Strong));
    let pen = |pen| (tool == Some(pen), Toolbox::ToggleTool(pen));
    let buttons = [
        (Icon::LIGHT, "Digit", "Digit to light up", pen(Tool::Light)),
        (
            Icon::TWO,
            "Two left",
            "Two left: cells with two candidates",
            (lights.cells_with_two, Toolbox::ToggleCellsWithTwo),
        ),
        (
            Icon::STRONG,
            "Strong links",
            "Strong links of the lit digit",
            (lights.strong_links, Toolbox::ToggleStrongLinks),
        ),
        (Icon::DROP, "Colour", "Colour candidates", pen(Tool::Tint)),
        (Icon::JOIN, "Draw links", "Draw links", pen(link)),
    ];
    html! {
        <>
            if let Some(tool) = tool {
                <div class="strip in-hand">{ switches(card, tool) }</div>
            }
            <div class="toolbox" role="group" aria-label="Solver's tools">
                for (icon, label, name, (on, action)) in buttons {
                    <Button class="tool" {icon} {label} {name} kind={ButtonKind::Toggle(on)} action={Action::Toolbox(action)} />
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
        Tool::Tint => {
            "Click a candidate, or go to its cell with the arrows and press its digit. X takes the next colour."
        }
        Tool::Link(_) => "Click each end, or use the arrows and press its digit. Drawing a link again removes it.",
    }
}

fn switches(card: &ToolboxCard, tool: Tool) -> Html {
    let clear = |label: &'static str, name: &'static str, icon, enabled, action| {
        html! { <Button class="tool" {label} {name} {icon} {enabled} action={Action::Toolbox(action)} /> }
    };
    let order = if card.digit_first { "Pick a digit, then a cell." } else { "Pick a cell, then a digit." };
    match tool {
        Tool::Light => html! {
            <>
                <p>{ if card.lights == Lights::OFF { "Press a digit to light up where it can go." } else { &card.findings } }</p>
                { clear("Lights off", "Lights off", Icon::CLOSE, card.lights != Lights::OFF, Toolbox::LightsOff) }
            </>
        },
        Tool::Tint => html! {
            <>
                for colour in Digit::all().filter_map(Colour::on_key) {
                    <Button class="swatch" name={colour.name()} kind={ButtonKind::Toggle(colour == card.tint)}
                        action={Action::Toolbox(Toolbox::TakeTint(colour))}>
                        <i data-tint={colour.name()} />
                    </Button>
                }
                { clear("Clear", "Clear colours", Icon::DELETE, card.has_tints, Toolbox::ClearTints) }
            </>
        },
        Tool::Link(_) => html! {
            <>
                for (label, class, kind) in [("Strong", "kind", Link::Strong), ("Weak", "kind weak", Link::Weak)] {
                    <Button {label} {class} kind={ButtonKind::Toggle(tool == Tool::Link(kind))}
                        action={Action::Write(Write::TakePen(Pen::Tool(Tool::Link(kind))))} />
                }
                <p>{ card.link_start.map_or(order.to_owned(), |it| format!("From {} in {} to…", it.digit, it.cell)) }</p>
                { clear("Cancel", "Cancel the link", Icon::CLOSE, card.link_start.is_some(), Toolbox::DropLink) }
                { clear("Clear", "Clear links", Icon::DELETE, card.has_links, Toolbox::ClearLinks) }
            </>
        },
    }
}
