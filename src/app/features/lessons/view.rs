//! The card of a lesson or a drill.

use yew::prelude::*;

use super::LessonMessage;
use super::drill::DrillKind;
use super::prompt::Prompt;
use super::state::{DrillAttempt, Lesson, LessonPage, LessonReading};
use super::topic::Topic;
use crate::app::board::Scene;
use crate::app::features::new::NewMessage;
use crate::app::saves::Mastery;
use crate::app::session::Session;
use crate::app::shell::Message;
use crate::app::steps::{StepView, controls, legend};
use crate::app::ui::{Button, ButtonKind, Icon, close_button, paragraph};
use crate::app::wording;
use crate::engine::board::Kind;
use crate::engine::generate::Level;
use crate::language::{Text, text};

pub(super) fn card(lesson: &Lesson, session: &Session, scene: &Scene) -> Html {
    let step = |lead: Text| {
        let shown = lesson.shown().cloned();
        shown.map(|shown| html! { <StepView {shown} legend={legend(scene)} {lead} /> }).unwrap_or_default()
    };
    let mastery = session.profile.mastery(lesson.topic().id());
    let (buttons, body) = match lesson {
        Lesson::Reading(reading) if reading.page == LessonPage::Example => {
            (page_buttons(reading), step(text!(LessonExample)))
        }
        Lesson::Reading(reading) => (page_buttons(reading), page(reading)),
        Lesson::Drilling(attempt) => {
            let body = attempt.prompt().map_or_else(|| step(attempt.verdict(mastery)), prompt);
            (drill_buttons(attempt, mastery), body)
        }
    };
    html! {
        <div class="card guide study" key="study">
            { controls(lesson.shown(), buttons, close_button(text!(LessonClose), Message::CloseStage)) }
            { body }
        </div>
    }
}

fn learn(class: &'static str, label: Text, action: LessonMessage) -> Html {
    let key = wording::word(&label);
    html! { <Button {key} {class} {label} {action} /> }
}

fn page_buttons(reading: &LessonReading) -> Html {
    let pages = reading.pages();
    let index = pages.iter().position(|&page| page == reading.page).unwrap_or(0);
    let turn = |to: usize| Message::Lesson(LessonMessage::Turn(pages.get(to).copied().unwrap_or(reading.page)));
    let is_last = index + 1 == pages.len();
    html! {
        <key="pages">
            if pages.len() > 1 {
                <Button class="bare" icon={Icon::BACK} name={text!(PreviousPage)} enabled={index > 0} action={turn(index.saturating_sub(1))} />
                <span>{ text!(PlaceAmong { number: index + 1, total_number: pages.len() }) }</span>
                <Button class={if is_last { "next" } else { "primary next takes-focus" }} icon={Icon::FORWARD}
                    label={text!(Next)} name={text!(NextPage)} kind={ButtonKind::Repeats} enabled={!is_last} action={turn(index + 1)} />
            }
            if reading.topic.has_drills() {
                { learn(if is_last { "primary takes-focus" } else { "" }, text!(LessonTryIt), LessonMessage::Practise(reading.topic)) }
            }
        </>
    }
}

fn page(LessonReading { topic, content, page, .. }: &LessonReading) -> Html {
    match (page, &content.miss) {
        (LessonPage::NearMiss, Some(miss)) => {
            html! { <div class="reading" key="miss"><h2>{ text!(LessonMissHeading) }</h2>{ paragraph(miss.text.clone()) }</div> }
        }
        _ => html! {
            <div class="reading" key={topic.id()} tabindex="0">
                <h2>{ text!(LessonIdeaHeading { title: topic.title() }) }</h2>
                for text in &content.idea {
                    <p>{ text }</p>
                }
                if let Some(spot) = &content.spot {
                    <p><strong>{ text!(LessonSpotHeading) }</strong>{ " " }{ spot }</p>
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
            html! {
                <Button key="play" class="primary takes-focus" label={text!(RulesPlayMini)}
                    action={NewMessage::Generate(Kind::Four, Level::Easy)} />
            },
            learn("", text!(RulesFirstLesson), LessonMessage::Next),
            html! { <Button key="back" label={text!(RulesBackToGame)} action={Message::CloseStage} /> },
        ],
        DrillKind::Rules(_) if !is_over => vec![learn("", text!(ShowMe), LessonMessage::ShowMe)],
        DrillKind::Named(topic) if is_over => match onward(topic) {
            Some(next) => vec![
                learn("primary takes-focus", text!(DrillNextLesson), LessonMessage::Read(next, LessonPage::Idea)),
                learn("", text!(DrillAnother), LessonMessage::Next),
            ],
            None => vec![learn("primary takes-focus", text!(Next), LessonMessage::Next)],
        },
        _ if is_over => vec![learn("primary takes-focus", text!(Next), LessonMessage::Next)],
        _ => vec![
            learn("", text!(DrillNudge), LessonMessage::Nudge),
            learn("", text!(ShowMe), LessonMessage::ShowMe),
            learn("", text!(DrillAnother), LessonMessage::Next),
        ],
    };
    let lesson = LessonMessage::Read(attempt.credited_topic(), LessonPage::Idea);
    let is_named = matches!(attempt.drill.kind, DrillKind::Named(_))
        || is_over && matches!(attempt.drill.kind, DrillKind::Mixed(_));
    html! {
        <key="drill">
            <>{ for buttons }</>
            if is_named {
                <Button class="bare" icon={Icon::LEARN} name={text!(DrillReadLesson)} action={lesson} />
            }
        </>
    }
}

fn prompt(Prompt { heading, text, is_right }: Prompt) -> Html {
    let class = classes!("reading", is_right.map(|is_right| if is_right { "right" } else { "wrong-answer" }));
    html! { <div {class} key="drill"><h2>{ heading }</h2>{ paragraph(text) }</div> }
}
