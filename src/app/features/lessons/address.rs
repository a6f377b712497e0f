//! `#lesson=x-wing&page=2` and `#drill=x-wing`. A drill's address leads to a new position of its kind.

use super::LessonMessage;
use super::drill::DrillKind;
use super::state::{Lesson, LessonPage, LessonReading};
use super::topic::Topic;
use crate::app::shell::{Dialog, Message};
use crate::app::words;

const PAGES: [LessonPage; 3] = [LessonPage::Idea, LessonPage::Example, LessonPage::NearMiss];

impl Lesson {
    pub(super) fn fragment(&self) -> String {
        match self {
            Self::Reading(LessonReading { topic, page: LessonPage::Idea, .. }) => format!("lesson={}", topic.id()),
            Self::Reading(LessonReading { topic, page, .. }) => {
                format!("lesson={}&page={}", topic.id(), *page as usize + 1)
            }
            Self::Drilling(attempt) => match attempt.drill.kind {
                DrillKind::Named(topic) => format!("drill={}", topic.id()),
                DrillKind::Mixed(_) => "drill=mixed".to_owned(),
                DrillKind::Rules(rule) => format!("drill=rules&page={}", rule + 1),
            },
        }
    }
}

/// `None` if the fragment names no lesson or drill.
pub(crate) fn follow_address(fragment: &str) -> Option<Message> {
    let field = |name| words::link_field(fragment, name);
    let page = field("page").and_then(|page| page.parse::<usize>().ok()).map_or(0, |page| page.clamp(1, 3) - 1);
    let message = match (field("lesson"), field("drill")) {
        (None, None) => return None,
        (None, Some("mixed")) => Some(LessonMessage::Mixed),
        (None, Some("rules")) => Some(LessonMessage::Rules(page)),
        (None, Some(id)) => Topic::with_id(id).map(LessonMessage::Practise),
        (Some(id), _) => Topic::with_id(id).map(|topic| LessonMessage::Read(topic, PAGES[page])),
    };
    Some(message.map_or(Dialog::Course.into(), Message::from))
}
