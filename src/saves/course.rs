//! How far the player has come with each lesson and technique.

use serde::{Deserialize, Serialize};

use super::record::plain_record;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Course {
    topics: Vec<Progress>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Progress {
    /// A lesson's or a technique's.
    id: String,
    read: bool,
    /// Drills answered rightly, wrongly, and rightly in a row up to the last.
    right: u32,
    wrong: u32,
    streak: u32,
    /// When it last changed, in milliseconds since 1970.
    changed: u64,
}

plain_record!(Course, 2);

impl Course {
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
