//! The puzzle of a day.

use serde::{Deserialize, Serialize};

use super::{Host, Job};
use crate::board::Grid;
use crate::explain::rate;
use crate::generate::{Level, generate};
use crate::logic::Rating;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GenerateRated {
    pub(crate) level: Level,
    pub(crate) seed: u64,
}

impl Job for GenerateRated {
    type Reply = Option<(Grid, Rating)>;

    fn run(self, _: &dyn Host) -> Self::Reply {
        let givens = generate(self.level, self.seed)?;
        Some((givens, rate(&givens)?))
    }
}
