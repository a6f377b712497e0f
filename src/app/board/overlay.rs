//! The layer over the board: the links of a chain, the player's own, and the notes that match the selected digit.

use yew::prelude::*;

use super::arrows::{Curve, NoteLayout};
use super::drawing::DrawnLines;
use super::scene::TurnNumber;
use crate::engine::board::Candidate;
use crate::engine::logic::ArrowKind;

#[derive(PartialEq, Properties)]
pub(crate) struct OverlayProps {
    pub(crate) layout: NoteLayout,
    pub(crate) arrows: Vec<Curve>,
    pub(crate) numbers: Vec<TurnNumber>,
    pub(crate) lines: DrawnLines,
    pub(crate) matching: Vec<Candidate>,
}

#[component]
pub(crate) fn Overlay(OverlayProps { layout, arrows, numbers, lines, matching }: &OverlayProps) -> Html {
    let ring = |place: &(i16, i16)| ring(*place, layout.ring());
    let disc = |&note: &Candidate| ring(&layout.place_of(note));
    let line = |(_, curve): &(_, Curve)| arrow(curve);
    html! {
        <svg class="overlay" viewBox={format!("0 0 {0} {0}", 100 * layout.size)} aria-hidden="true">
            <marker id="head" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="4.2" markerHeight="4.2" orient="auto">
                <path d="M0 0l10 5-10 5z" />
            </marker>
            <g class="matches"><path d={matching.iter().map(disc).collect::<String>()} /></g>
            <g class="lit-links">{ for lines.lit.iter().map(line) }</g>
            <g class="drawn-links">{ for lines.drawn.iter().map(line) }</g>
            <g class="link-ends"><path d={lines.ends.iter().map(ring).collect::<String>()} /></g>
            <g class="link-start">{ lines.start.map(|start| html! { <path d={ring(&start)} /> }) }</g>
            { for arrows.iter().map(arrow) }
            { for numbers.iter().map(|turn| number(turn, *layout)) }
        </svg>
    }
}

/// The sign keeps it from being taken for a note.
fn number(&TurnNumber { cell, line, turn }: &TurnNumber, layout: NoteLayout) -> Html {
    let place = format!(
        "translate({} {})",
        100 * cell.column() + 50,
        100 * cell.row() + layout.line_height(cell, line) as usize
    );
    html! {
        <g class="number" transform={place}>
            <rect x="-28" y="-13" width="56" height="26" rx="13" /><text y="7">{ format!("#{turn}") }</text>
        </g>
    }
}

fn ring((x, y): (i16, i16), radius: i16) -> String {
    format!("M{x} {}a{radius} {radius} 0 1 0 .1 0z", y - radius)
}

fn arrow(curve: &Curve) -> Html {
    let [from, bend, to] = curve.points.map(|(x, y)| format!("{x} {y}"));
    let class =
        classes!(arrow_name(curve.kind), curve.earlier.then_some("earlier"), curve.within_cell.then_some("short"),);
    html! { <path {class} d={format!("M{from}Q{bend} {to}")} /> }
}

pub(crate) fn arrow_name(kind: ArrowKind) -> &'static str {
    match kind {
        ArrowKind::Strong => "strong",
        ArrowKind::Weak => "weak",
        ArrowKind::Twins => "twins",
        ArrowKind::Leap => "leap",
    }
}
