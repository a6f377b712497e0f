//! The layer over the board: the links of a chain, and the notes that match the selected digit.

use yew::prelude::*;

use crate::board::Candidate;
use crate::model::page::arrows::Curve;

#[derive(PartialEq, Properties)]
pub(super) struct OverlayProps {
    pub(super) arrows: Vec<Curve>,
    pub(super) matching: Vec<Candidate>,
}

#[component]
pub(super) fn Overlay(OverlayProps { arrows, matching }: &OverlayProps) -> Html {
    let patch = |&note: &Candidate| {
        let (x, y) = Curve::place_of(note);
        format!("M{} {}h28v28h-28z", x - 14, y - 14)
    };
    html! {
        <svg class="overlay" viewBox="0 0 900 900" aria-hidden="true">
            <marker id="head" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="4.2" markerHeight="4.2" orient="auto">
                <path d="M0 0l10 5-10 5z" />
            </marker>
            <g class="matches"><path d={matching.iter().map(patch).collect::<String>()} /></g>
            { for arrows.iter().map(arrow) }
        </svg>
    }
}

fn arrow(curve: &Curve) -> Html {
    let [from, bend, to] = curve.points.map(|(x, y)| format!("{x} {y}"));
    let class = classes!(
        if curve.strong { "strong" } else { "weak" },
        curve.earlier.then_some("earlier"),
        curve.within_cell.then_some("short"),
    );
    html! { <path {class} d={format!("M{from}Q{bend} {to}")} /> }
}
