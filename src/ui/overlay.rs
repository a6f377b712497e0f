//! The layer over the board: the links of a chain, and the notes that match the selected digit.

use yew::prelude::*;

use super::widgets::classes;
use crate::board::Candidate;
use crate::logic::Arrow;
use crate::model::Scene;

/// The layer is 900 units square, so a cell is 100.
const CELL: f32 = 100.0;
const NOTE: f32 = 31.0;
/// An arrow starts and ends this far from a candidate's middle, to leave it readable.
const GAP: f32 = 16.0;

type Point = (f32, f32);

pub(super) fn overlay(scene: &Scene) -> Html {
    let patch = |&note: &Candidate| {
        let (x, y) = centre(note);
        format!("M{} {}h28v28h-28z", x as i32 - 14, y as i32 - 14)
    };
    let draw = |&(arrow, earlier): &(Arrow, bool)| {
        let class = classes(&[("strong", arrow.strong), ("weak", !arrow.strong), ("earlier", earlier)]);
        html! { <path {class} d={curve(centre(arrow.from), centre(arrow.to))} /> }
    };
    let apart = |(arrow, _): &&(Arrow, bool)| arrow.from != arrow.to;
    html! {
        <svg class="overlay" viewBox="0 0 900 900" aria-hidden="true">
            <marker id="head" viewBox="0 0 10 10" refX="8" refY="5" markerWidth="4.5" markerHeight="4.5" orient="auto">
                <path d="M0 0l10 5-10 5z" />
            </marker>
            <g class="matches"><path d={scene.matching.iter().map(patch).collect::<String>()} /></g>
            { scene.arrows.iter().filter(apart).map(draw).collect::<Html>() }
        </svg>
    }
}

fn centre(Candidate { cell, digit }: Candidate) -> Point {
    let along = |cell: usize, note: usize| CELL * (cell as f32 + 0.5) + NOTE * (note as f32 - 1.0);
    (along(cell.column(), digit.index() % 3), along(cell.row(), digit.index() / 3))
}

/// Bowed, so that a link along a row does not run through the candidates between its ends.
fn curve(from: Point, to: Point) -> String {
    let length = distance(from, to);
    let bow = (14.0 + length / 16.0) / length;
    let bend = (from.0.midpoint(to.0) + bow * (to.1 - from.1), from.1.midpoint(to.1) - bow * (to.0 - from.0));
    let inset = |end: Point| {
        let share = (GAP / distance(end, bend)).min(0.6);
        (end.0 + share * (bend.0 - end.0), end.1 + share * (bend.1 - end.1))
    };
    // Whole numbers keep float formatting out of the wasm.
    let [from, bend, to] = [inset(from), bend, inset(to)].map(|(x, y)| format!("{} {}", x as i32, y as i32));
    format!("M{from}Q{bend} {to}")
}

fn distance(a: Point, b: Point) -> f32 {
    ((a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)).sqrt()
}
