use serde::{Deserialize, Serialize};

use crate::app::steps::StepSummary;
use crate::app::worker::{Audit, Host, Job, PlayerPosition};
use crate::engine::board::{CellSet, Position};
use crate::engine::explain::completed;
use crate::engine::logic;
use crate::engine::logic::Uniqueness;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FindSolution(pub(crate) PlayerPosition, pub(crate) Approach);

/// Which way to the full board is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Approach {
    Short,
    EasiestFirst,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FoundSolution {
    /// The player's position without its mistakes.
    pub(crate) from: Position,
    /// The cells that had those.
    pub(crate) mended: CellSet,
    pub(crate) is_one_of_several: bool,
    pub(crate) steps: Vec<StepSummary>,
}

impl Job for FindSolution {
    type Reply = Option<Box<FoundSolution>>;

    fn run(self, host: &dyn Host) -> Self::Reply {
        let Audit { mistakes, sound, solution, uniqueness } = Audit::of(&self.0)?;
        // Each report redraws the page, so only every tenth percent is told.
        let mut told = 0;
        let progress = |percent: u8| {
            if percent >= told + 10 {
                told = percent;
                host.progress(percent);
            }
        };
        let steps = match self.1 {
            Approach::Short => logic::short_way(&sound, uniqueness, progress),
            Approach::EasiestFirst => logic::whole_path(&sound, uniqueness, progress),
        };
        let steps = StepSummary::of_each(&completed(steps, &sound, &solution));
        let (mended, is_one_of_several) =
            (mistakes.entries | mistakes.struck_cells(), uniqueness == Uniqueness::Unproven);
        Some(Box::new(FoundSolution { from: sound, mended, is_one_of_several, steps }))
    }
}
