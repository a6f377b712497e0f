//! Help with the player's position: Check, Hint and List every step.

use serde::{Deserialize, Serialize};

use crate::app::steps::StepSummary;
use crate::app::worker::{Advice, Audit, Host, Job, PlayerPosition, possible_digits};
use crate::engine::board::{Candidate, Candidates, Cell, DigitSet};
use crate::engine::logic;
use crate::engine::logic::{Step, Uniqueness};

/// More removals than this are too many to keep in one's head on the way to a digit.
const MOST_REMOVALS: usize = 3;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Check(pub(crate) PlayerPosition);

impl Job for Check {
    type Reply = Advice<()>;

    fn run(self, _: &dyn Host) -> Self::Reply {
        Audit::advise(&self.0, |_| ())
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FindHint {
    pub(crate) position: PlayerPosition,
    /// Of equal ways, the one to a digit near this cell is taken.
    pub(crate) near: Cell,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum FoundHint {
    /// The steps to the next digit, or only the first of them if they are many.
    Steps(Vec<StepSummary>),
    /// Reasoning has ended on a board with several solutions. Each of these digits leads to one.
    Choice(Cell, DigitSet),
    Full,
}

impl Job for FindHint {
    type Reply = Advice<FoundHint>;

    fn run(self, _: &dyn Host) -> Self::Reply {
        Audit::advise(&self.position, |audit| {
            match &logic::way_to_digit(&audit.sound, audit.uniqueness, Some(self.near))[..] {
                [] => choice(&audit),
                way if way.len() > MOST_REMOVALS + 1 => FoundHint::Steps(StepSummary::of_each(&way[..1])),
                way => FoundHint::Steps(StepSummary::of_each(way)),
            }
        })
    }
}

fn choice(Audit { sound: position, solution, uniqueness, .. }: &Audit) -> FoundHint {
    let choices = match uniqueness {
        Uniqueness::Proven => Candidates::from_fn(|cell| solution.get(cell).into_iter().collect()),
        Uniqueness::Unproven => possible_digits(position),
    };
    // A real choice if there is one, and the narrowest.
    let empty = position.empty_cells().iter();
    let Some(cell) = empty.min_by_key(|&cell| (choices[cell].len() < 2, choices[cell].len())) else {
        return FoundHint::Full;
    };
    match choices[cell].only() {
        // One solution is left, further off than reasoning goes on such a board.
        Some(digit) => FoundHint::Steps(StepSummary::of_each(&[Step::search(vec![Candidate::new(cell, digit)])])),
        None => FoundHint::Choice(cell, choices[cell]),
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ListSteps(pub(crate) PlayerPosition);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ListedSteps {
    pub(super) steps: Vec<StepSummary>,
    pub(super) has_several_solutions: bool,
}

impl Job for ListSteps {
    type Reply = Advice<ListedSteps>;

    fn run(self, _: &dyn Host) -> Self::Reply {
        Audit::advise(&self.0, |audit| ListedSteps {
            steps: StepSummary::of_each(&logic::scan(&audit.sound, audit.uniqueness)),
            has_several_solutions: audit.uniqueness == Uniqueness::Unproven,
        })
    }
}
