//! The solver's tools, and the switches of the one in hand.

use yew::prelude::*;

use super::lights::Lights;
use super::{Tool, Tools, ToolsMessage};
use crate::app::board::Scene;
use crate::app::game::{Colour, Link};
use crate::app::session::Session;
use crate::app::shell::Message;
use crate::app::ui::{Button, ButtonKind, Icon};
use crate::app::words;
use crate::engine::board::Digit;
use crate::language::{Text, text};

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
        (Icon::LIGHT, text!(ToolsDigit), text!(ToolsDigitName), toggle(Tool::Light)),
        (Icon::TWO, text!(ToolsTwo), text!(ToolsTwoName), (lights.cells_with_two, ToolsMessage::ToggleCellsWithTwo)),
        (
            Icon::STRONG,
            text!(ToolsStrongLinks),
            text!(ToolsStrongLinksName),
            (lights.strong_links, ToolsMessage::ToggleStrongLinks),
        ),
        (Icon::DROP, text!(ToolsColour), text!(ToolsColourName), toggle(Tool::Colour)),
        (Icon::JOIN, text!(ToolsDrawLinks), text!(ToolsDrawLinks), toggle(link)),
    ];
    html! {
        <>
            if let Some(tool) = tool {
                <div class="strip in-hand">{ switches(tools, tool, session, scene) }</div>
            }
            <div class="toolbox" role="group" aria-label={text!(SolversTools)}>
                for (icon, label, name, (on, action)) in buttons {
                    <Button class="tool" {icon} {label} {name} kind={ButtonKind::Toggle(on)}
                        action={Message::Tools(action)} />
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
fn advice(tool: Tool) -> Text {
    match tool {
        Tool::Light => text!(ToolsHighlightAdvice),
        Tool::Colour => text!(ToolsColourAdvice),
        Tool::Link(_) => text!(ToolsLinkAdvice),
    }
}

fn switches(tools: &Tools, tool: Tool, session: &Session, scene: &Scene) -> Html {
    let has_colours = scene.cells.iter().any(|cell| cell.tools.tints != [None; 9]);
    let clear = |label: Text, name: Text, icon, enabled, action| {
        html! { <Button class="tool" {label} {name} {icon} {enabled} action={Message::Tools(action)} /> }
    };
    let order = if session.settings().digit_first { text!(ToolsDigitThenCell) } else { text!(ToolsCellThenDigit) };
    match tool {
        Tool::Light => html! {
            <>
                <p>{ if tools.lights == Lights::OFF { text!(ToolsPressDigit) } else { tools.lights.describe(session.board()) } }</p>
                { clear(text!(ToolsClear), text!(ToolsClearHighlights), Icon::CLOSE, tools.lights != Lights::OFF, ToolsMessage::LightsOff) }
            </>
        },
        Tool::Colour => html! {
            <>
                for colour in Digit::all().filter_map(Colour::on_key) {
                    <Button class="swatch" name={words::colour(colour)} kind={ButtonKind::Toggle(colour == tools.colour)}
                        action={ToolsMessage::TakeColour(colour)}>
                        <i data-tint={colour.attribute()} />
                    </Button>
                }
                { clear(text!(ToolsClear), text!(ToolsClearColours), Icon::DELETE, has_colours, ToolsMessage::ClearColours) }
            </>
        },
        Tool::Link(_) => html! {
            <>
                for (label, class, kind) in [(text!(ToolsStrong), "kind", Link::Strong), (text!(ToolsWeak), "kind weak", Link::Weak)] {
                    <Button {label} {class} kind={ButtonKind::Toggle(tool == Tool::Link(kind))}
                        action={ToolsMessage::Take(Tool::Link(kind))} />
                }
                <p>{ tools.link_start.map_or(order, |it| text!(ToolsLinkFrom { digit: it.digit, cell: it.cell })) }</p>
                { clear(text!(Cancel), text!(ToolsCancelLink), Icon::CLOSE, tools.link_start.is_some(), ToolsMessage::DropLink) }
                { clear(text!(ToolsClear), text!(ToolsClearLinks), Icon::DELETE, !scene.lines.drawn.is_empty(), ToolsMessage::ClearLinks) }
            </>
        },
    }
}
