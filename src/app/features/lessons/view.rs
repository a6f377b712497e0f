//! The card of a lesson or a drill.

use yew::prelude::*;

use super::LessonMessage;
use super::drill::DrillKind;
use super::prompt::Prompt;
use super::state::{DrillAttempt, Lesson, LessonPage, LessonReading};
use super::topic::Topic;
use crate::app::board::Scene;
use crate::app::saves::Mastery;
use crate::app::session::Session;
use crate::app::shell::Message;
use crate::app::steps::{StepView, controls, legend};
use crate::app::ui::{Button, ButtonKind, Icon, close_button, paragraph};

pub(super) fn card(lesson: &Lesson, session: &Session, scene: &Scene) -> Html {
    let step = |lead: String| {
        let shown = lesson.shown().cloned();
        shown.map(|shown| html! { <StepView {shown} legend={legend(scene)} {lead} /> }).unwrap_or_default()
    };
    let mastery = session.profile.mastery(lesson.topic().id());
    let (buttons, body) = match lesson {
        Lesson::Reading(reading) if reading.page == LessonPage::Example => {
            (page_buttons(reading), step("An example".to_owned()))
        }
        Lesson::Reading(reading) => (page_buttons(reading), page(reading)),
        Lesson::Drilling(attempt) => {
            let body = attempt.prompt().map_or_else(|| step(attempt.verdict(mastery)), prompt);
            (drill_buttons(attempt, mastery), body)
        }
    };
    html! {
        <div class="card guide study" key="study">
            { controls(lesson.shown(), buttons, close_button("Close the lesson", Message::CloseStage)) }
            { body }
        </div>
    }
}

fn learn(class: &'static str, label: &'static str, action: LessonMessage) -> Html {
    html! { <Button key={label} {class} {label} {action} /> }
}

fn page_buttons(reading: &LessonReading) -> Html {
    let pages = reading.pages();
    let index = pages.iter().position(|&page| page == reading.page).unwrap_or(0);
    let turn = |to: usize| Message::Lesson(LessonMessage::Turn(pages.get(to).copied().unwrap_or(reading.page)));
    let is_last = index + 1 == pages.len();
    html! {
        <key="pages">
            if pages.len() > 1 {
                <Button class="bare" icon={Icon::BACK} name="Previous page" enabled={index > 0} action={turn(index.saturating_sub(1))} />
                <span>{ format!("{} of {}", index + 1, pages.len()) }</span>
                <Button class={if is_last { "next" } else { "primary next takes-focus" }} icon={Icon::FORWARD}
                    label="Next" name="Next page" kind={ButtonKind::Repeats} enabled={!is_last} action={turn(index + 1)} />
            }
            if reading.topic.has_drills() {
                { learn(if is_last { "primary takes-focus" } else { "" }, "Try it", LessonMessage::Practise(reading.topic)) }
            }
        </>
    }
}

fn page(LessonReading { topic, content, page, .. }: &LessonReading) -> Html {
    match (page, &content.miss) {
        (LessonPage::NearMiss, Some(miss)) => {
            html! { <div class="reading" key="miss"><h2>{ "When it does not work yet" }</h2>{ paragraph(&miss.text) }</div> }
        }
        _ => html! {
            <div class="reading" key={topic.id()} tabindex="0">
                <h2>{ "The idea: " }{ topic.title() }</h2>
                for line in content.idea.lines() {
                    <p>{ line }</p>
                }
                if let Some(spot) = &content.spot {
                    <p><strong>{ "How to spot it. " }</strong>{ spot }</p>
                }
            </div>
        },
    }
}

fn drill_buttons(attempt: &DrillAttempt, mastery: Mastery) -> Html {
    let is_over = attempt.shown.is_some();
    let onward = |topic: Topic| topic.next().filter(|_| mastery == Mastery::Mastered);
    let buttons = match attempt.drill.kind {
        DrillKind::Rules(round) if is_over && round + 1 == DrillKind::RULES.len() => vec![
            html! { <Button key="Play" class="primary takes-focus" label="Play" action={Message::CloseStage} /> },
            learn("", "First lesson", LessonMessage::Next),
        ],
        DrillKind::Rules(_) if !is_over => vec![learn("", "Show me", LessonMessage::ShowMe)],
        DrillKind::Named(topic) if is_over => match onward(topic) {
            Some(next) => vec![
                learn("primary takes-focus", "Next lesson", LessonMessage::Read(next, LessonPage::Idea)),
                learn("", "Another", LessonMessage::Next),
            ],
            None => vec![learn("primary takes-focus", "Next", LessonMessage::Next)],
        },
        _ if is_over => vec![learn("primary takes-focus", "Next", LessonMessage::Next)],
        _ => vec![
            learn("", "Nudge", LessonMessage::Nudge),
            learn("", "Show me", LessonMessage::ShowMe),
            learn("", "Another", LessonMessage::Next),
        ],
    };
    let lesson = LessonMessage::Read(attempt.credited_topic(), LessonPage::Idea);
    let is_named = matches!(attempt.drill.kind, DrillKind::Named(_))
        || is_over && matches!(attempt.drill.kind, DrillKind::Mixed(_));
    html! {
        <key="drill">
            <>{ for buttons }</>
            if is_named {
                <Button class="bare" icon={Icon::LEARN} name="Read the lesson" action={lesson} />
            }
        </>
    }
}

fn prompt(Prompt { heading, text, is_right }: Prompt) -> Html {
    let class = classes!("reading", is_right.map(|is_right| if is_right { "right" } else { "wrong-answer" }));
    html! { <div {class} key="drill"><h2>{ heading }</h2>{ paragraph(&text) }</div> }
}
