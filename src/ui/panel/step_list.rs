//! The list under a step: of a solution's steps, or of all that a position offers.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::jobs::StepCard;
use crate::model::{Action, Browse, Tour, words};
use crate::ui::button::{Button, ButtonKind};

/// A position can offer thousands of steps; the list holds those around the one on show.
const LISTED_STEPS: usize = 90;

#[derive(PartialEq, Properties)]
pub(super) struct StepListProps {
    pub(super) tour: Tour,
    /// Lists only the first step of each technique but the one on show, for a position offers hundreds.
    pub(super) folded: bool,
}

#[component]
pub(super) fn StepList(StepListProps { tour, folded }: &StepListProps) -> Html {
    let list = use_node_ref();
    use_effect_with((list.clone(), tour.index, tour.listing), |(list, ..)| _ = reveal_current_step(list));
    html! {
        <ol class="steps" ref={list}>
            for (index, label, detail) in lines(tour, *folded) {
                <li key={index}>
                    <Button {label} kind={ButtonKind::Item(index == tour.index)} action={Action::Browse(Browse::Step(index))}>
                        <small>{ detail }</small>
                    </Button>
                </li>
            }
        </ol>
    }
}

fn reveal_current_step(list: &NodeRef) -> Option<()> {
    let list: Element = list.cast()?;
    let line: HtmlElement = list.query_selector("[aria-current=true]").ok()??.parent_element()?.unchecked_into();
    let (top, shown) = (line.offset_top(), list.scroll_top());
    // A line that is in view stays where it is, since the pointer may be on it.
    if top < shown || top + line.offset_height() > shown + list.client_height() {
        list.set_scroll_top(top - list.client_height() / 3);
    }
    Some(())
}

fn lines(tour: &Tour, folded: bool) -> Vec<(usize, String, String)> {
    // It moves in whole pages, so that the list does not shift under the pointer.
    let first = (tour.index / (LISTED_STEPS / 3)).saturating_sub(1) * (LISTED_STEPS / 3);
    let open = tour.steps.get(tour.index).map(|step| step.technique);
    let (mut lines, mut seen) = (Vec::new(), Vec::new());
    for (index, step) in tour.steps.iter().enumerate() {
        let (technique, name) = (step.technique, step.technique.name());
        if !folded || open == Some(technique) {
            let listed = (first..first + LISTED_STEPS).contains(&index);
            lines.extend(listed.then(|| (index, format!("{}. {name}", index + 1), effect(step))));
        } else if !seen.contains(&technique) {
            seen.push(technique);
            let count = tour.steps.iter().filter(|it| it.technique == technique).count();
            lines.push((index, name.to_owned(), words::count(count, "step")));
        }
    }
    lines
}

/// "r1c5 is 8", or "r4c5 is not 6 (+2)".
fn effect(step: &StepCard) -> String {
    let (verb, candidates) = if step.place.is_empty() { ("is not", &step.remove) } else { ("is", &step.place) };
    match &candidates[..] {
        [] => String::new(),
        [only] => format!("{} {verb} {}", only.cell, only.digit),
        [first, rest @ ..] => format!("{} {verb} {} (+{})", first.cell, first.digit, rest.len()),
    }
}
