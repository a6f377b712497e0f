//! The card of a hint, of mistakes, and of a listed step.

use yew::prelude::*;

use super::singles::PlainSingle;
use super::{Hint, HintMessage};
use crate::app::board::{Input, Scene};
use crate::app::features::play::PlayMessage;
use crate::app::session::Session;
use crate::app::shell::Message;
use crate::app::steps::{
    CLOSE_EXPLANATION, ShownStep, StepList, StepView, controls, legend, list_switch, step_buttons,
};
use crate::app::ui::{Button, ButtonKind, Icon, Prose, actions, close_button, paragraph};
use crate::app::words;
use crate::app::worker::Mistakes;
use crate::engine::board::{Candidate, Cell, DigitSet};

pub(super) fn card(hint: &Hint, session: &Session, scene: &Scene) -> Html {
    match hint {
        Hint::Nudge(list) => nudge(list, session),
        Hint::Mistakes(found, before) => mistakes(found, *before),
        Hint::Choice(cell, digits) => choice(*cell, *digits),
        Hint::Steps(list) => step(list, false, session, scene),
        Hint::EveryStep(list) => step(list, true, session, scene),
    }
}

fn close() -> Html {
    close_button(CLOSE_EXPLANATION, Message::CloseStage)
}

fn nudge(list: &StepList, session: &Session) -> Html {
    let Some(ShownStep { explanation, .. }) = &list.shown else { return Html::default() };
    let of = if list.steps.len() > 1 { format!(", step 1 of {}", list.steps.len()) } else { String::new() };
    let (title, text) = match PlainSingle::of(list, session.board()) {
        Some(single) => (single.title, single.nudge),
        None => (explanation.technique.name(), explanation.nudge.clone()),
    };
    html! {
        <div class="card inline nudge" key="nudge">
            <p><strong>{ title }</strong><Prose text={format!("{of}. {text}")} /></p>
            <Button class="primary" label="Show me" action={Input::Hint} />
            { close() }
        </div>
    }
}

/// `is_listed` says that the steps are all that the position offers, and not one hint's.
fn step(list: &StepList, is_listed: bool, session: &Session, scene: &Scene) -> Html {
    let Some(shown) = list.shown.clone() else { return Html::default() };
    // A hint leads on to its next step until the last is on show.
    let leads_on = !is_listed && !list.is_at_last();
    let aside = if is_listed {
        "Each step in this list can be made right now, by itself."
    } else if list.steps.iter().all(|step| step.place.is_empty()) {
        "This step places no digit yet, but brings one nearer. Apply writes the notes that record it."
    } else if leads_on {
        "More steps follow. Apply makes them all, and places the digit that they lead to."
    } else {
        ""
    };
    let buttons = html! {
        <>
            if is_listed || list.steps.len() > 1 {
                { step_buttons(list, list.steps.len() - 1, leads_on) }
            }
            <Button class={if leads_on { "" } else { "primary" }} label="Apply" action={HintMessage::Apply} />
            if is_listed {
                <Button class="bare" icon={Icon::COPY} name="Copy for a forum" kind={ButtonKind::OpensDialog} action={HintMessage::ShowPost} />
                { list_switch(list) }
            }
        </>
    };
    let wording = PlainSingle::of(list, session.board()).filter(|_| !is_listed).map(|it| (it.title, it.reason.into()));
    let has_pages = list.steps.len() > 1 || !shown.explanation.proof.is_empty();
    let class = match (is_listed, has_pages) {
        (true, _) => "card guide",
        (false, true) => "card guide words-first hint-steps",
        (false, false) => "card guide words-first hint-step",
    };
    html! {
        <div {class} key="steps">
            { controls(Some(&shown), buttons, close()) }
            <StepView {shown} {wording} {aside} legend={legend(scene)} {is_listed} eureka={list.eureka()} />
        </div>
    }
}

fn mistakes(mistakes @ Mistakes { entries, struck }: &Mistakes, before: Option<usize>) -> Html {
    let mut text = match entries.len() {
        0 => String::new(),
        1 => format!("The digit in {} is wrong. ", words::cells(*entries)),
        _ => format!("The digits in {} are wrong. ", words::cells(*entries)),
    };
    if !struck.is_empty() {
        let cells = words::cells(mistakes.struck_cells());
        text += &format!("The right digit has been struck out in {cells}.");
    }
    let (title, back, mend) = match (entries.len(), struck.len()) {
        (1, 0) => ("A mistake", "Go back to before it", "Just take it out"),
        (0, 1) => ("A mistake", "Go back to before it", "Just put it back"),
        (_, 0) => ("Mistakes", "Go back to before them", "Just take them out"),
        _ => ("Mistakes", "Go back to before them", "Just mend them"),
    };
    let back = before.map(|done| (back, PlayMessage::GoTo(done, "Went back").into()));
    decision(title, &text, actions(back.into_iter().chain([(mend, HintMessage::MendMistakes.into())]).collect()))
}

fn choice(cell: Cell, digits: DigitSet) -> Html {
    let options = words::list(digits, "or");
    let text = format!(
        "This board has several solutions, and reasoning ends here. {cell} can be {options}; each leads to one."
    );
    let buttons = html! {
        <div class="actions">
            for digit in digits {
                <Button label={format!("Take {digit}")} action={HintMessage::Choose(Candidate::new(cell, digit))} />
            }
        </div>
    };
    decision("A choice is needed", &text, buttons)
}

fn decision(title: &'static str, text: &str, buttons: Html) -> Html {
    html! {
        <div class="card guide decision" key={title}>
            <div class="reading" tabindex="0"><h2>{ title }</h2>{ paragraph(text) }</div>
            { buttons }
            { close() }
        </div>
    }
}
