//! How many solutions a puzzle has, its rating, and Finish.

use serde::{Deserialize, Serialize};

use crate::app::session::{Grade, Verdict};
use crate::app::worker::{Audit, Host, Job, PlayerPosition, unique_as};
use crate::engine::board::{Grid, Kind, Puzzle};
use crate::engine::logic;
use crate::engine::logic::{Rating, Uniqueness};
use crate::engine::search::Solutions;

/// Finish stops reasoning below the nets that can take a second, so that it stays instant.
const FINISH_CEILING: Rating = Rating::from_tenths(98);
const FINISH_CEILING_AMONG_CAGES: Rating = Rating::from_tenths(87);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CountSolutions(pub(crate) Puzzle);

impl Job for CountSolutions {
    type Reply = Verdict;

    fn run(self, _: &dyn Host) -> Verdict {
        match self.0.solve() {
            Solutions::None => Verdict::None,
            Solutions::One(solution) => Verdict::One(solution),
            Solutions::Many(_) => Verdict::Many(unique_as(&self.0)),
        }
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rate(pub(crate) Puzzle);

impl Job for Rate {
    /// A full board has no step.
    type Reply = Option<Grade>;

    fn run(self, _: &dyn Host) -> Option<Grade> {
        let hardest = self.0.explain().into_iter().max_by_key(|step| step.rating())?;
        Some(Grade { rating: hardest.rating(), technique: hardest.kind() })
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finish(pub(crate) PlayerPosition);

/// How the solver finished a board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FinishReport {
    /// Whether the puzzle has other solutions too.
    pub(crate) several: bool,
    /// If so, the kind as which it would have only one.
    pub(crate) unique_as: Option<Kind>,
    pub(crate) by_logic: u8,
    pub(crate) by_search: u8,
    pub(crate) micros: u32,
}

impl Job for Finish {
    type Reply = Option<(Grid, FinishReport)>;

    fn run(self, host: &dyn Host) -> Self::Reply {
        let started = host.now();
        let audit = Audit::of(&self.0)?;
        let ceiling = if audit.sound.rules.has_cages() { FINISH_CEILING_AMONG_CAGES } else { FINISH_CEILING };
        let steps = logic::path(&audit.sound, audit.uniqueness, ceiling);
        let by_logic: usize = steps.map(|step| step.placements().len()).sum();
        let several = audit.uniqueness == Uniqueness::Unproven;
        let report = FinishReport {
            several,
            unique_as: several.then(|| unique_as(&audit.sound.puzzle())).flatten(),
            by_logic: by_logic as u8,
            by_search: audit.sound.empty_cells().len().saturating_sub(by_logic) as u8,
            micros: (1000.0 * (host.now() - started)) as u32,
        };
        Some((audit.solution, report))
    }
}
