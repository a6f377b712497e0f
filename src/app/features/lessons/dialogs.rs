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
    let lead = format!(
        "{mastered} of {} lessons mastered. Get {} drills right in a row to master one. Take them in any order.",
        syllabus.0.len(),
        Mastery::STREAK
    );
    html! {
        <>
            <p class="lead">{ lead }</p>
            <div class="entries">
                if let Some(next) = next {
                    <Button class="primary" icon={Icon::PLAY} label={format!("Next: {}", next.title())}
                        action={LessonMessage::Read(next, LessonPage::Idea)} />
                }
                { entry(Icon::HELP, "Learn the rules", LessonMessage::Rules(0)) }
                { entry(Icon::ROTATE, "Mixed drill", LessonMessage::Mixed) }
                { entry(Icon::HINT, "Practise a technique", Message::Show(Dialog::Practice)) }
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
            <p class="lead">{ "Choose one, and find it on a board. Your answer is marked at once." }</p>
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

fn row(label: &'static str, picture: Option<Html>, mastery: Mastery, is_next: bool, action: LessonMessage) -> Html {
    let state = match mastery {
        Mastery::Mastered => {
            html! { <small class="mastered">{ Icon::CHECK.draw() }<span class="unseen">{ "Mastered" }</span></small> }
        }
        _ if is_next => html! { <small>{ "Next" }</small> },
        Mastery::Begun(streak) => html! { <small>{ format!("{streak} of {}", Mastery::STREAK) }</small> },
        Mastery::Missed => html! { <small>{ "Again" }</small> },
        Mastery::New => Html::default(),
    };
    html! { <Button {label} kind={ButtonKind::Item(is_next)} {action}>{ picture }{ state }</Button> }
}
