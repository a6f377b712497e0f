//! Looking back over games. Each comes as its stored record.

use serde::{Deserialize, Serialize};

use super::{Host, Job, StepCard};
use crate::app::coach::review::{Review, Spoilers, WeakSpot, weak_spots};
use crate::app::saves::{Record, SavedGame};
use crate::engine::board::{Cell, Position};
use crate::engine::logic::{self, Uniqueness};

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
pub(crate) struct FindWayOn {
    pub(crate) position: Position,
    pub(crate) near: Option<Cell>,
}

impl Job for FindWayOn {
    type Reply = Vec<StepCard>;

    fn run(self, _: &dyn Host) -> Self::Reply {
        StepCard::of_each(&logic::way_to_digit(&self.position, Uniqueness::Proven, self.near))
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FindWeakSpots(pub(crate) Vec<String>);

impl Job for FindWeakSpots {
    type Reply = Vec<WeakSpot>;

    fn run(self, _: &dyn Host) -> Self::Reply {
        weak_spots(self.0.iter().filter_map(|record| Some(SavedGame::from_record(record).ok()?.game)))
    }
}
