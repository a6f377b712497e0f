//! The card of a hint, of mistakes, and of a listed step.

use yew::prelude::*;

use super::singles::PlainSingle;
use super::{Hint, HintMessage};
use crate::app::board::{Input, Scene};
use crate::app::features::play::PlayMessage;
use crate::app::session::Session;
use crate::app::shell::Message;
use crate::app::steps::{ShownStep, StepList, StepView, controls, legend, list_switch, step_buttons};
use crate::app::ui::{Button, ButtonKind, Icon, Prose, actions, close_button, paragraph};
use crate::app::wording;
use crate::app::worker::Mistakes;
use crate::engine::board::{Candidate, Cell, DigitSet};
use crate::language::{Text, text};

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
    close_button(text!(CloseExplanation), Message::CloseStage)
}

fn nudge(list: &StepList, session: &Session) -> Html {
    let Some(ShownStep { explanation, .. }) = &list.shown else { return Html::default() };
    let (title, text) = match PlainSingle::of(list, session.board()) {
        Some(single) => (single.title, single.nudge),
        None => (explanation.technique.name(), explanation.nudge.clone()),
    };
    let title = match list.steps.len() {
        1 => text!(HintTitle { technique: title }),
        number => text!(HintTitleOfFirstStep { technique: title, number }),
    };
    html! {
        <div class="card inline nudge" key="nudge">
            <p><strong>{ title }</strong>{ " " }<Prose {text} /></p>
            <Button class="primary" label={text!(ShowMe)} action={Input::Hint} />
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
        text!(HintListedAside)
    } else if list.steps.iter().all(|step| step.place.is_empty()) {
        text!(HintNoDigitAside)
    } else if leads_on {
        text!(HintMoreStepsAside)
    } else {
        Text::EMPTY
    };
    let buttons = html! {
        <>
            if is_listed || list.steps.len() > 1 {
                { step_buttons(list, list.steps.len() - 1, leads_on) }
            }
            <Button class={if leads_on { "" } else { "primary" }} label={text!(HintApply)} action={HintMessage::Apply} />
            if is_listed {
                <Button class="bare" icon={Icon::COPY} name={text!(CopyForForum)} kind={ButtonKind::OpensDialog} action={HintMessage::ShowPost} />
                { list_switch(list) }
            }
        </>
    };
    let wording = PlainSingle::of(list, session.board()).filter(|_| !is_listed).map(|it| (it.title, it.reason));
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
    let struck_cells = mistakes.struck_cells();
    let wrong = (!entries.is_empty()).then(|| text!(MistakeDigits { count: entries.len(), cells: *entries }));
    let lost = (!struck.is_empty()).then(|| text!(MistakeNotes { cells: struck_cells }));
    let text = Text::sentences(wrong.into_iter().chain(lost));
    let (title, mend) = match (entries.len(), struck.len()) {
        (1, 0) => (text!(MistakeTitle), text!(MistakeEraseIt)),
        (0, 1) => (text!(MistakeTitle), text!(MistakeRestoreNote)),
        (_, 0) => (text!(MistakesTitle), text!(MistakeEraseThem)),
        _ => (text!(MistakesTitle), text!(MistakeFixThem)),
    };
    let back = before.map(|done| (text!(MistakeRewind), PlayMessage::GoTo(done).into()));
    decision(title, text, actions(back.into_iter().chain([(mend, HintMessage::MendMistakes.into())]).collect()))
}

fn choice(cell: Cell, digits: DigitSet) -> Html {
    let buttons = html! {
        <div class="actions">
            for digit in digits {
                <Button label={text!(ChoiceTake { digit })} action={HintMessage::Choose(Candidate::new(cell, digit))} />
            }
        </div>
    };
    decision(text!(ChoiceTitle), text!(ChoiceText { cell, digits }), buttons)
}

fn decision(title: Text, text: Text, buttons: Html) -> Html {
    html! {
        <div class="card guide decision" key={wording::word(&title)}>
            <div class="reading" tabindex="0"><h2>{ title }</h2>{ paragraph(text) }</div>
            { buttons }
            { close() }
        </div>
    }
}
