//! Lessons and drills.

use serde::{Deserialize, Serialize};

use super::{Host, Job};
use crate::app::coach::{Drill, Order, Primer, Subject};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Teach(pub(crate) Subject);

impl Job for Teach {
    type Reply = Primer;

    fn run(self, _: &dyn Host) -> Primer {
        Primer::of(self.0)
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SetDrill {
    pub(crate) order: Order,
    pub(crate) round: usize,
    pub(crate) seed: u64,
}

impl Job for SetDrill {
    type Reply = Option<Drill>;

    fn run(self, _: &dyn Host) -> Option<Drill> {
        Drill::set(self.order, self.round, self.seed)
    }
}
