//! How far the player has come with each lesson and technique.

use serde::{Deserialize, Serialize};

use super::record::plain_record;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CourseProgress {
    topics: Vec<TopicProgress>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct TopicProgress {
    /// A lesson's or a technique's.
    id: String,
    read: bool,
    /// Drills answered rightly, wrongly, and rightly in a row up to the last.
    right: u32,
    wrong: u32,
    streak: u32,
    /// When its last drill was answered, in milliseconds since 1970.
    changed: u64,
}

plain_record!(CourseProgress);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrillResult {
    Right,
    /// A wrong answer, or a look at the right one.
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mastery {
    New,
    /// With how many drills in a row were right.
    Begun(u32),
    /// The last drill was wrong.
    Missed,
    Mastered,
}

impl Mastery {
    /// So many drills right in a row master a topic.
    pub(crate) const STREAK: u32 = 3;
}

impl CourseProgress {
    pub(super) fn mastery(&self, id: &str) -> Mastery {
        match self.topics.iter().find(|topic| topic.id == id) {
            None => Mastery::New,
            Some(TopicProgress { streak: Mastery::STREAK.., .. }) => Mastery::Mastered,
            Some(TopicProgress { streak: 0, wrong: 1.., .. }) => Mastery::Missed,
            Some(topic) => Mastery::Begun(topic.streak),
        }
    }

    /// It leaves `changed` alone, for opening a lesson on a new device must not outweigh the drills in a backup.
    pub(super) fn mark_read(&mut self, id: &str) {
        self.topic(id).read = true;
    }

    pub(super) fn record_drill(&mut self, id: &str, result: DrillResult, now: u64) {
        let topic = self.topic(id);
        match result {
            DrillResult::Right => {
                (topic.right, topic.streak) = (topic.right.saturating_add(1), topic.streak.saturating_add(1))
            }
            DrillResult::Wrong => (topic.wrong, topic.streak) = (topic.wrong.saturating_add(1), 0),
        }
        topic.changed = now;
    }

    fn topic(&mut self, id: &str) -> &mut TopicProgress {
        let index = self.topics.iter().position(|topic| topic.id == id).unwrap_or(self.topics.len());
        if index == self.topics.len() {
            self.topics.push(TopicProgress { id: id.to_owned(), ..TopicProgress::default() });
        }
        &mut self.topics[index]
    }

    /// Each topic as it stood last, in either.
    pub(super) fn absorb(&mut self, other: Self) {
        for theirs in other.topics {
            match self.topics.iter_mut().find(|own| own.id == theirs.id) {
                Some(own) if own.changed < theirs.changed => *own = theirs,
                Some(_) => {}
                None => self.topics.push(theirs),
            }
        }
    }
}
