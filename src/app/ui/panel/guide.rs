//! Hints, mistakes, lists of steps and the walk through a solution.
//!
//! A card's buttons stand above its text, so they neither cover it nor move as its length changes.

use yew::prelude::*;

use super::prose::{Prose, paragraph};
use super::remarks::{actions, dismiss};
use super::step::StepView;
use crate::app::jobs::Slips;
use crate::app::model::page::panel::GuideCard;
use crate::app::model::{Action, Browse, Dialog, Excerpt, Guide, Help, ShownStep, Tour, Walk, Write, words};
use crate::app::ui::button::{Button, ButtonKind};
use crate::app::ui::icons::Icon;
use crate::engine::board::{Candidate, Cell, DigitSet};

const CLOSE: &str = "Close the explanation";

pub(super) fn card(card: &GuideCard) -> Html {
    match &card.guide {
        Guide::Nudge(tour) => nudge(tour),
        Guide::Slips { slips, before } => mistakes(slips, *before),
        Guide::Choice(cell, digits) => choice(*cell, *digits),
        Guide::Hint(tour) | Guide::Steps(tour) | Guide::Walk(Walk { tour, .. }) => steps(card, tour),
    }
}

fn nudge(tour: &Tour) -> Html {
    let Some(ShownStep { explanation, .. }) = &tour.shown else { return Html::default() };
    let of = if tour.steps.len() > 1 { format!(", step 1 of {}", tour.steps.len()) } else { String::new() };
    html! {
        <div class="card inline nudge" key="nudge">
            <p><strong>{ explanation.technique.name() }</strong><Prose text={format!("{of}. {}", explanation.nudge)} /></p>
            <Button class="primary" label="Show me" action={Action::Help(Help::Hint)} />
            { dismiss(CLOSE) }
        </div>
    }
}

fn steps(GuideCard { guide, legend, all_candidates }: &GuideCard, tour: &Tour) -> Html {
    let aside = match guide {
        Guide::Hint(_) if tour.steps.iter().all(|step| step.place.is_empty()) => {
            "This step places no digit yet, but brings one nearer. Apply writes the notes that record it."
        }
        Guide::Hint(_) if !tour.is_at_last() => {
            "More steps follow. Apply makes them all, and places the digit that they lead to."
        }
        Guide::Steps(_) => "Each step in this list can be made right now, by itself.",
        _ => "",
    };
    let is_listed = !matches!(guide, Guide::Hint(_));
    let eureka = tour.step().filter(|step| step.is_chained).map(|step| step.notation.clone());
    html! {
        <div class="card guide" key="steps">
            if let Some(link) = tour.shown.as_ref().and_then(ShownStep::place_in_proof) {
                { link_controls(link, CLOSE) }
            } else {
                { step_controls(guide, tour) }
            }
            if let Some(shown) = tour.shown.clone() {
                <StepView {shown} {aside} legend={legend.clone()} all_candidates={*all_candidates} {is_listed} {eureka}>
                    if let Some(next) = tour.past_the_singles().filter(|_| matches!(guide, Guide::Walk(_))) {
                        <Button class="leads-on" label="Skip the singles" action={Action::Browse(Browse::Step(next))} />
                    }
                </StepView>
            } else {
                <div class="reading">
                    <h2>{ "The end" }</h2>
                    <p>{ format!("That is all of it: {}.", words::count(tour.steps.len(), "step")) }</p>
                </div>
            }
        </div>
    }
}

fn step_controls(guide: &Guide, tour: &Tour) -> Html {
    let (index, count) = (tour.index, tour.steps.len());
    let go = |to| Action::Browse(Browse::Step(to));
    let (label, main, more) = match guide {
        Guide::Walk(Walk { playing, .. }) => {
            (if playing.is_some() { "Stop" } else { "Play" }, Action::Browse(Browse::ToggleAutoplay), index < count)
        }
        _ => ("Apply", Action::Help(Help::Apply), !tour.is_at_last()),
    };
    let hint = matches!(guide, Guide::Hint(_));
    // A hint leads on to its next step until the last is on show.
    let leads_on = hint && more;
    html! {
        <div class="controls" key="of-steps">
            if !hint || count > 1 {
                <Button class="bare" icon={Icon::BACK} name="Previous step" kind={ButtonKind::Repeats} enabled={index > 0}
                    action={go(index.saturating_sub(1))} />
                <span>{ place(count.min(index + 1), count) }</span>
                <Button class={if leads_on { "primary next" } else { "bare" }} icon={Icon::FORWARD} name="Next step"
                    label={leads_on.then_some("Next")} kind={ButtonKind::Repeats} enabled={more} action={go(index + 1)} />
            }
            <Button class={if leads_on { "" } else { "primary" }} {label} action={main} />
            if matches!(guide, Guide::Steps(_)) {
                <Button class="bare" icon={Icon::COPY} name="Copy for a forum" kind={ButtonKind::OpensDialog}
                    action={Action::Show(Dialog::Post(Excerpt::Step))} />
            }
            if !hint {
                <Button class="bare list-switch" icon={Icon::LIST} name="List of steps" kind={ButtonKind::Toggle(tour.listing)}
                    action={Action::Browse(Browse::ToggleList)} />
            }
            { dismiss(CLOSE) }
        </div>
    }
}

pub(super) fn link_controls((link, links): (usize, usize), close: &'static str) -> Html {
    let show = |link| Action::Browse(Browse::Link(link));
    html! {
        <div class="controls" key="of-links">
            <Button class="bare" icon={Icon::BACK} name="Previous link" kind={ButtonKind::Repeats} enabled={link > 0}
                action={show(link.checked_sub(1))} />
            <span>{ format!("Link {}", place(link + 1, links)) }</span>
            <Button class="bare takes-focus" icon={Icon::FORWARD} name="Next link" kind={ButtonKind::Repeats}
                enabled={link + 1 < links} action={show(Some(link + 1))} />
            <Button label="Whole step" action={show(None)} />
            { dismiss(close) }
        </div>
    }
}

/// "3 of 75", padded with spaces of a digit's width, so that the button after it stands still.
fn place(place: usize, count: usize) -> String {
    let (place, count) = (words::number(place), words::number(count));
    format!("{place} of {count}{}", "\u{2007}".repeat(count.len().saturating_sub(place.len())))
}

fn mistakes(slips @ Slips { entries, struck }: &Slips, before: Option<usize>) -> Html {
    let mut text = match entries.len() {
        0 => String::new(),
        1 => format!("The digit in {} is wrong. ", words::cells(*entries)),
        _ => format!("The digits in {} are wrong. ", words::cells(*entries)),
    };
    if !struck.is_empty() {
        let cells = words::cells(slips.struck_cells());
        text += &format!("The right digit has been struck out in {cells}.");
    }
    let (title, back, mend) = match (entries.len(), struck.len()) {
        (1, 0) => ("A mistake", "Go back to before it", "Just take it out"),
        (0, 1) => ("A mistake", "Go back to before it", "Just put it back"),
        (_, 0) => ("Mistakes", "Go back to before them", "Just take them out"),
        _ => ("Mistakes", "Go back to before them", "Just mend them"),
    };
    let back = before.map(|done| (back, Action::Write(Write::GoTo(done))));
    decision(title, &text, actions(back.into_iter().chain([(mend, Action::Help(Help::MendSlips))]).collect()))
}

fn choice(cell: Cell, digits: DigitSet) -> Html {
    let options = words::list(digits, "or");
    let text = format!(
        "This board has several solutions, and reasoning ends here. {cell} can be {options}; each leads to one."
    );
    let buttons = html! {
        <div class="actions">
            for digit in digits {
                <Button label={format!("Take {digit}")} action={Action::Help(Help::Choose(Candidate::new(cell, digit)))} />
            }
        </div>
    };
    decision("A choice is needed", &text, buttons)
}

fn decision(title: &'static str, text: &str, buttons: Html) -> Html {
    html! { <div class="card decision" key={title}><h2>{ title }</h2>{ paragraph(text) }{ buttons }{ dismiss(CLOSE) }</div> }
}
