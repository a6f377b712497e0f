//! The course, and the drills of every technique.

use yew::prelude::*;

use super::LessonMessage;
use super::state::LessonPage;
use super::thumbnail::thumbnail;
use super::topic::Topic;
use crate::app::saves::Mastery;
use crate::app::session::Session;
use crate::app::shell::{Dialog, Message};
use crate::app::ui::{Button, ButtonKind, Icon, entry};
use crate::engine::logic::Family;
use crate::language::{Text, text};

/// Each topic, with how far the player has come in it.
pub(super) struct Syllabus(Vec<(Topic, Mastery)>);

impl Syllabus {
    pub(super) fn of(topics: impl Iterator<Item = Topic>, session: &Session) -> Self {
        Self(topics.map(|topic| (topic, session.profile.mastery(topic.id()))).collect())
    }

    /// The first that is not mastered after the last that is, for a player may have begun further on.
    pub(super) fn next(&self) -> Option<Topic> {
        let is_open = |(_, mastery): &&(Topic, Mastery)| *mastery != Mastery::Mastered;
        let onwards = self.0.iter().rev().take_while(is_open).last();
        onwards.or(self.0.iter().find(is_open)).map(|&(topic, _)| topic)
    }
}

pub(crate) fn course_dialog(session: &Session) -> Html {
    let syllabus = Syllabus::of(Topic::course(), session);
    let next = syllabus.next();
    let mastered = syllabus.0.iter().filter(|(_, mastery)| *mastery == Mastery::Mastered).count();
    let lead = text!(CourseMastered { count: syllabus.0.len(), mastered_number: mastered })
        .then(text!(CourseHowToMaster { count: Mastery::STREAK as usize }));
    html! {
        <>
            <p class="lead">{ lead }</p>
            <div class="entries">
                if let Some(next) = next {
                    <Button class="primary" icon={Icon::PLAY} label={text!(CourseNext { title: next.title() })}
                        action={LessonMessage::Read(next, LessonPage::Idea)} />
                }
                { entry(Icon::HELP, text!(LearnTheRules), LessonMessage::Rules(0)) }
                { entry(Icon::ROTATE, text!(DrillMixed), LessonMessage::Mixed) }
                { entry(Icon::HINT, text!(PractiseTechnique), Message::Show(Dialog::Practice)) }
            </div>
            for part in syllabus.0.chunk_by(|_, (topic, _)| topic.part().is_none()) {
                <h3>{ part.first().and_then(|(topic, _)| topic.part()) }</h3>
                <div class="choices topics path">
                    for &(topic, mastery) in part {
                        { row(topic.title(), topic.lesson().map(thumbnail), mastery, Some(topic) == next, LessonMessage::Read(topic, LessonPage::Idea)) }
                    }
                </div>
            }
        </>
    }
}

pub(crate) fn practice_dialog(session: &Session) -> Html {
    let Syllabus(topics) = Syllabus::of(Topic::all(), session);
    let of = |family| {
        topics.iter().filter(move |(it, _)| it.technique().family() == family && Topic::of(it.technique()) == *it)
    };
    html! {
        <>
            <p class="lead">{ text!(CoursePracticeLead) }</p>
            for family in Family::TAUGHT {
                <h3>{ family.name() }</h3>
                <div class="choices topics">
                    for &(topic, mastery) in of(family) {
                        { row(topic.technique().name(), None, mastery, false, LessonMessage::Practise(topic)) }
                    }
                </div>
            }
        </>
    }
}

fn row(label: Text, picture: Option<Html>, mastery: Mastery, is_next: bool, action: LessonMessage) -> Html {
    let state = match mastery {
        Mastery::Mastered => {
            html! { <small class="mastered">{ Icon::CHECK.draw() }<span class="unseen">{ text!(CourseStateMastered) }</span></small> }
        }
        _ if is_next => html! { <small>{ text!(CourseStateNext) }</small> },
        Mastery::Begun(streak) => {
            let progress = text!(PlaceAmong { number: streak as usize, total_number: Mastery::STREAK as usize });
            html! { <small>{ progress }</small> }
        }
        Mastery::Missed => html! { <small>{ text!(CourseStateAgain) }</small> },
        Mastery::New => Html::default(),
    };
    html! { <Button {label} kind={ButtonKind::Item(is_next)} {action}>{ picture }{ state }</Button> }
}
