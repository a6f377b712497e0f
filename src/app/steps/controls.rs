//! The buttons that go through steps. They stand above the text, so they neither cover it nor move as its length changes.

use yew::prelude::*;

use super::list::{Browse, ShownStep, StepList};
use crate::app::board::Input;
use crate::app::ui::{Button, ButtonKind, Icon};
use crate::app::words;

pub(crate) const CLOSE_EXPLANATION: &str = "Close the explanation";

/// Previous, the place, and Next. `last` is the furthest index, and with `leads_on` Next is the card's main button.
pub(crate) fn step_buttons(list: &StepList, last: usize, leads_on: bool) -> Html {
    let (index, count, go) = (list.index, list.steps.len(), |to| Input::Browse(Browse::Step(to)));
    html! {
        <>
            <Button class="bare" icon={Icon::BACK} name="Previous step" kind={ButtonKind::Repeats} enabled={index > 0}
                action={go(index.saturating_sub(1))} />
            <span>{ place(count.min(index + 1), count) }</span>
            <Button class={if leads_on { "primary next" } else { "bare" }} icon={Icon::FORWARD} name="Next step"
                label={leads_on.then_some("Next")} kind={ButtonKind::Repeats} enabled={index < last} action={go(index + 1)} />
        </>
    }
}

pub(crate) fn list_switch(list: &StepList) -> Html {
    html! {
        <Button class="bare list-switch" icon={Icon::LIST} name="List of steps" kind={ButtonKind::Toggle(list.listing)}
            action={Input::Browse(Browse::ToggleList)} />
    }
}

/// The card's own buttons, or those of the proof while that is followed link by link.
pub(crate) fn controls(shown: Option<&ShownStep>, own: Html, close: Html) -> Html {
    let Some((link, links)) = shown.and_then(ShownStep::place_in_proof) else {
        return html! { <div class="controls" key="own">{ own }{ close }</div> };
    };
    let show = |link| Input::Browse(Browse::Link(link));
    html! {
        <div class="controls" key="of-links">
            <Button class="bare" icon={Icon::BACK} name="Previous link" kind={ButtonKind::Repeats} enabled={link > 0}
                action={show(link.checked_sub(1))} />
            <span>{ format!("Link {}", place(link + 1, links)) }</span>
            <Button class="bare takes-focus" icon={Icon::FORWARD} name="Next link" kind={ButtonKind::Repeats}
                enabled={link + 1 < links} action={show(Some(link + 1))} />
            <Button label="Whole step" action={show(None)} />
            { close }
        </div>
    }
}

/// "3 of 75", padded with spaces of a digit's width, so that the button after it stands still.
fn place(place: usize, count: usize) -> String {
    let (place, count) = (words::number(place), words::number(count));
    format!("{place} of {count}{}", "\u{2007}".repeat(count.len().saturating_sub(place.len())))
}
