use serde::{Deserialize, Serialize};

use crate::app::worker::{Host, Job};
use crate::engine;
use crate::engine::board::{Kind, Puzzle};
use crate::engine::generate::Level;
use crate::engine::logic::Rating;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Generate {
    pub(crate) kind: Kind,
    pub(crate) level: Level,
    pub(crate) seed: u64,
}

impl Job for Generate {
    type Reply = Option<(Puzzle, Rating)>;

    fn run(self, _: &dyn Host) -> Self::Reply {
        engine::generate::with_rating(self.kind, self.level, self.seed)
    }
}
