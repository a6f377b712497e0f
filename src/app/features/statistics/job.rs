use serde::{Deserialize, Serialize};

use crate::app::features::review;
use crate::app::features::review::WeakSpot;
use crate::app::saves::{Record, SavedGame};
use crate::app::worker::{Host, Job};

/// Looks through games, each as its stored record.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FindWeakSpots(pub(crate) Vec<String>);

impl Job for FindWeakSpots {
    type Reply = Vec<WeakSpot>;

    fn run(self, _: &dyn Host) -> Self::Reply {
        review::weak_spots(self.0.iter().filter_map(|record| Some(SavedGame::from_record(record).ok()?.game)))
    }
}
