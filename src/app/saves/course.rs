//! How far the player has come with each lesson and technique.

use serde::{Deserialize, Serialize};

use super::record::plain_record;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Course {
    topics: Vec<Progress>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Progress {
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

plain_record!(Course);

/// What a player can do in a topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feat {
    Read,
    Right,
    /// A wrong answer to a drill, or a look at the right one.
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

impl Course {
    pub(super) fn mastery(&self, id: &str) -> Mastery {
        match self.topics.iter().find(|topic| topic.id == id) {
            None => Mastery::New,
            Some(Progress { streak: Mastery::STREAK.., .. }) => Mastery::Mastered,
            Some(Progress { streak: 0, wrong: 1.., .. }) => Mastery::Missed,
            Some(topic) => Mastery::Begun(topic.streak),
        }
    }

    pub(super) fn record(&mut self, id: &str, feat: Feat, now: u64) {
        let known = self.topics.iter().position(|topic| topic.id == id).map(|index| self.topics.remove(index));
        let mut topic = known.unwrap_or_else(|| Progress { id: id.to_owned(), ..Progress::default() });
        match feat {
            Feat::Read => topic.read = true,
            Feat::Right => {
                (topic.right, topic.streak) = (topic.right.saturating_add(1), topic.streak.saturating_add(1))
            }
            Feat::Wrong => (topic.wrong, topic.streak) = (topic.wrong.saturating_add(1), 0),
        }
        // Opening a lesson on a new device must not outweigh the drills in a backup.
        if feat != Feat::Read {
            topic.changed = now;
        }
        self.topics.push(topic);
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
