use serde::{Deserialize, Serialize};

use super::content::LessonContent;
use super::drill::{Drill, DrillKind};
use super::topic::Topic;
use crate::app::worker::{Host, Job};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Teach(pub(crate) Topic);

impl Job for Teach {
    type Reply = LessonContent;

    fn run(self, _: &dyn Host) -> LessonContent {
        LessonContent::of(self.0)
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SetDrill {
    pub(crate) kind: DrillKind,
    pub(crate) round: usize,
    pub(crate) seed: u64,
}

impl Job for SetDrill {
    type Reply = Option<Drill>;

    fn run(self, _: &dyn Host) -> Option<Drill> {
        Drill::set(self.kind, self.round, self.seed)
    }
}
