//! The game comes as its stored record.

use serde::{Deserialize, Serialize};

use super::analysis::{Review, Spoilers};
use crate::app::saves::{Record, SavedGame};
use crate::app::steps::StepSummary;
use crate::app::worker::{Host, Job};
use crate::engine::board::{Cell, Position};
use crate::engine::logic;
use crate::engine::logic::Uniqueness;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReviewGame {
    pub(crate) record: String,
    pub(crate) spoilers: Spoilers,
}

impl Job for ReviewGame {
    type Reply = Option<Review>;

    fn run(self, _: &dyn Host) -> Self::Reply {
        Some(Review::of(&SavedGame::from_record(&self.record).ok()?.game, self.spoilers))
    }
}

/// The easiest way to a digit from a moment's position, which has one solution and no mistake.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FindNextDigit {
    pub(crate) position: Position,
    pub(crate) near: Option<Cell>,
}

impl Job for FindNextDigit {
    type Reply = Vec<StepSummary>;

    fn run(self, _: &dyn Host) -> Self::Reply {
        StepSummary::of_each(&logic::way_to_digit(&self.position, Uniqueness::Proven, self.near))
    }
}
