//! The buttons that go through steps. They stand above the text, so they neither cover it nor move as its length changes.

use yew::prelude::*;

use super::list::{Browse, ShownStep, StepList};
use crate::app::board::Input;
use crate::app::ui::{Button, ButtonKind, Icon};
use crate::language::{Text, text};

/// Previous, the place, and Next. `last` is the furthest index, and with `leads_on` Next is the card's main button.
pub(crate) fn step_buttons(list: &StepList, last: usize, leads_on: bool) -> Html {
    let (index, count, go) = (list.index, list.steps.len(), |to| Input::Browse(Browse::Step(to)));
    let number = count.min(index + 1);
    html! {
        <>
            <Button class="bare" icon={Icon::BACK} name={text!(PreviousStep)} kind={ButtonKind::Repeats} enabled={index > 0}
                action={go(index.saturating_sub(1))} />
            { place(text!(PlaceAmong { number, total_number: count }), number, count) }
            <Button class={if leads_on { "primary next" } else { "bare" }} icon={Icon::FORWARD} name={text!(NextStep)}
                label={if leads_on { text!(Next) } else { Text::EMPTY }} kind={ButtonKind::Repeats} enabled={index < last} action={go(index + 1)} />
        </>
    }
}

pub(crate) fn list_switch(list: &StepList) -> Html {
    html! {
        <Button class="bare list-switch" icon={Icon::LIST} name={text!(StepsList)} kind={ButtonKind::Toggle(list.listing)}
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
            <Button class="bare" icon={Icon::BACK} name={text!(StepsPreviousLink)} kind={ButtonKind::Repeats} enabled={link > 0}
                action={show(link.checked_sub(1))} />
            { place(text!(StepsLinkPlace { number: link + 1, total_number: links }), link + 1, links) }
            <Button class="bare takes-focus" icon={Icon::FORWARD} name={text!(StepsNextLink)} kind={ButtonKind::Repeats}
                enabled={link + 1 < links} action={show(Some(link + 1))} />
            <Button label={text!(StepsWholeStep)} action={show(None)} />
            { close }
        </div>
    }
}

/// "3 of 75", padded with spaces of a digit's width, so that the button after it stands still.
fn place(text: Text, number: usize, total_number: usize) -> Html {
    let width = |number: usize| number.max(1).ilog10() as usize;
    let padding = "\u{2007}".repeat(width(total_number).saturating_sub(width(number)));
    html! { <span>{ text }{ padding }</span> }
}
