//! The card of a lesson or a drill.

use yew::prelude::*;

use super::guide::link_controls;
use super::prose::paragraph;
use super::remarks::dismiss;
use super::step::StepView;
use crate::app::coach::{Goal, Mark, Order, Subject};
use crate::app::model::page::study::StudyCard;
use crate::app::model::{Action, Attempt, Leaf, Learn, Reading, ShownStep, Study};
use crate::app::saves::Mastery;
use crate::app::ui::button::{Button, ButtonKind};
use crate::app::ui::icons::Icon;

const CLOSE: &str = "Close the lesson";
const RULES: [&str; 3] = [
    "Every row holds the digits 1 to 9, once each. One digit is missing from the green row. Press it.",
    "Every column also holds 1 to 9, once each. Select the gap in the green column, and press the missing digit.",
    "Every box of three by three holds 1 to 9 as well. Fill the gap in the green box.",
];
const ALL_THE_RULES: &str = "That is all there is to it: fill the board so that no row, column or box has a digit twice. \
    Bold digits come with the puzzle, and blue ones are yours. You never need to guess.";

pub(super) fn card(card: &StudyCard) -> Html {
    let place = card.study.shown().and_then(ShownStep::place_in_proof);
    let (controls, body) = match &card.study {
        Study::Reading(reading) => (leaf_controls(reading), leaf(card, reading)),
        Study::Drilling(attempt) => (drill_controls(attempt, card.mastery), drill(card, attempt)),
    };
    html! {
        <div class="card guide study" key="study">
            { place.map_or(controls, |place| link_controls(place, CLOSE)) }
            { body }
        </div>
    }
}

fn learn(class: &'static str, label: &'static str, learn: Learn) -> Html {
    html! { <Button key={label} {class} {label} action={Action::Learn(learn)} /> }
}

fn leaf_controls(reading: &Reading) -> Html {
    let leaves = reading.leaves();
    let index = leaves.iter().position(|&leaf| leaf == reading.leaf).unwrap_or(0);
    let turn = |to: usize| Action::Learn(Learn::Turn(leaves.get(to).copied().unwrap_or(reading.leaf)));
    let is_last = index + 1 == leaves.len();
    html! {
        <div class="controls" key="of-leaves">
            if leaves.len() > 1 {
                <Button class="bare" icon={Icon::BACK} name="Previous page" enabled={index > 0} action={turn(index.saturating_sub(1))} />
                <span>{ format!("{} of {}", index + 1, leaves.len()) }</span>
                <Button class={if is_last { "next" } else { "primary next takes-focus" }} icon={Icon::FORWARD}
                    label="Next" name="Next page" kind={ButtonKind::Repeats} enabled={!is_last} action={turn(index + 1)} />
            }
            if reading.subject.has_drills() {
                { learn(if is_last { "primary takes-focus" } else { "" }, "Try it", Learn::Practise(reading.subject)) }
            }
            { dismiss(CLOSE) }
        </div>
    }
}

fn step(StudyCard { study, legend, .. }: &StudyCard, lead: String) -> Option<Html> {
    let shown = study.shown()?.clone();
    Some(html! { <StepView {shown} aside="" legend={legend.clone()} all_candidates=true {lead} /> })
}

fn leaf(card: &StudyCard, Reading { subject, primer, leaf, .. }: &Reading) -> Html {
    match (leaf, &primer.miss) {
        (Leaf::Example, _) => step(card, "An example".to_owned()).unwrap_or_default(),
        (Leaf::NearMiss, Some(miss)) => {
            html! { <div class="reading" key="miss"><h2>{ "When it does not work yet" }</h2>{ paragraph(&miss.text) }</div> }
        }
        _ => html! {
            <div class="reading" key={subject.id()} tabindex="0">
                <h2>{ "The idea: " }{ subject.title() }</h2>
                for line in primer.idea.lines() {
                    <p>{ line }</p>
                }
                if let Some(spot) = &primer.spot {
                    <p><strong>{ "How to spot it. " }</strong>{ spot }</p>
                }
            </div>
        },
    }
}

fn drill_controls(attempt: &Attempt, mastery: Mastery) -> Html {
    let is_over = attempt.shown.is_some();
    let onward = |subject: Subject| subject.next().filter(|_| mastery == Mastery::Mastered);
    let buttons = match attempt.drill.order {
        Order::Rules(round) if is_over && round + 1 == RULES.len() => vec![
            html! { <Button key="Play" class="primary takes-focus" label="Play" action={Action::Dismiss} /> },
            learn("", "First lesson", Learn::Next),
        ],
        Order::Rules(_) if !is_over => vec![learn("", "Show me", Learn::ShowMe)],
        Order::Named(subject) if is_over => match onward(subject) {
            Some(next) => vec![
                learn("primary takes-focus", "Next lesson", Learn::Subject(next)),
                learn("", "Another", Learn::Next),
            ],
            None => vec![learn("primary takes-focus", "Next", Learn::Next)],
        },
        _ if is_over => vec![learn("primary takes-focus", "Next", Learn::Next)],
        _ => vec![
            learn("", "Nudge", Learn::Nudge),
            learn("", "Show me", Learn::ShowMe),
            learn("", "Another", Learn::Next),
        ],
    };
    let lesson = Action::Learn(Learn::Subject(attempt.drill.order.subject()));
    let is_named =
        matches!(attempt.drill.order, Order::Named(_)) || is_over && matches!(attempt.drill.order, Order::Mixed(_));
    html! {
        <div class="controls" key="of-drill">
            <>{ for buttons }</>
            if is_named {
                <Button class="bare" icon={Icon::LEARN} name="Read the lesson" action={lesson} />
            }
            { dismiss(CLOSE) }
        </div>
    }
}

fn drill(card: &StudyCard, attempt: &Attempt) -> Html {
    let order = attempt.drill.order;
    let (heading, find) = match order {
        Order::Rules(round) if attempt.shown.is_some() => {
            let last = if round + 1 == RULES.len() { ALL_THE_RULES } else { "Now it has all nine." };
            (if attempt.is_solved() { "Right" } else { "Here it is" }, last)
        }
        Order::Rules(round) => (["Rows", "Columns", "Boxes"][round % 3], RULES[round % 3]),
        _ if attempt.shown.is_some() => return step(card, verdict(attempt, card.mastery)).unwrap_or_default(),
        Order::Mixed(_) if attempt.drill.goal == Goal::Place => ("Place a digit", "Find a cell that you are sure of."),
        Order::Mixed(_) => ("Remove candidates", "Find a pattern."),
        Order::Named(subject) => (subject.technique().name(), subject.task().unwrap_or("Find one.")),
    };
    let task = match (order, attempt.drill.goal) {
        (Order::Rules(_), _) => find.to_owned(),
        (_, Goal::Place) => format!("{find} Select the cell, and press its digit."),
        (_, Goal::Remove) => format!("{find} Then select each cell that loses a note, and press that note."),
    };
    let nudge = attempt.aim().filter(|_| attempt.is_nudged && !matches!(order, Order::Rules(_)));
    let (class, text) = match attempt.last.as_ref().map(|(_, mark)| mark) {
        Some(Mark::Begun(1)) => ("right", "Right. The same step removes one more.".to_owned()),
        Some(Mark::Begun(left)) => ("right", format!("Right. The same step removes {left} more.")),
        Some(Mark::Wrong(why)) => ("wrong-answer", format!("No. {why}")),
        Some(Mark::Aside(text) | Mark::Void(text)) => ("", text.clone()),
        Some(Mark::Solved(_)) | None => ("", nudge.map_or(task, |it| it.nudge.clone())),
    };
    html! { <div class={classes!("reading", class)} key="drill"><h2>{ heading }</h2>{ paragraph(&text) }</div> }
}

fn verdict(attempt: &Attempt, mastery: Mastery) -> String {
    match (attempt.is_solved(), mastery, attempt.drill.order) {
        (false, ..) => "The answer".to_owned(),
        (true, Mastery::Mastered, Order::Named(_)) => "Right, and mastered".to_owned(),
        (true, Mastery::Begun(streak @ 1..), Order::Named(_)) => {
            format!("Right, {streak} of {} in a row", Mastery::STREAK)
        }
        (true, ..) => "Right".to_owned(),
    }
}
