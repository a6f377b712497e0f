//! Help with the player's position: Check, Hint, List every step, Show how and Finish.

use serde::{Deserialize, Serialize};

use super::audit::Audit;
use super::judge::possible;
use super::{Advice, Host, Job, Standing, StepCard};
use crate::engine::board::{Candidate, Cell, CellSet, DigitSet, Grid, Position};
use crate::engine::explain::completed;
use crate::engine::logic::{self, Rating, Step, Uniqueness};

/// Finish stops reasoning below nested nets, which can take a second, so that it stays instant.
const FINISH_CEILING: Rating = Rating::from_tenths(98);

/// More removals than this are too many to keep in one's head on the way to a digit.
const MOST_REMOVALS: usize = 3;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Check(pub(crate) Standing);

impl Job for Check {
    type Reply = Advice<()>;

    fn run(self, _: &dyn Host) -> Self::Reply {
        Audit::advise(&self.0, |_| ())
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FindHint {
    pub(crate) standing: Standing,
    /// Of equal ways, the one to a digit near this cell is taken.
    pub(crate) near: Cell,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Hint {
    /// The steps to the next digit, or only the first of them if they are many.
    Steps(Vec<StepCard>),
    /// Reasoning has ended on a board with several solutions. Each of these digits leads to one.
    Choice(Cell, DigitSet),
    Full,
}

impl Job for FindHint {
    type Reply = Advice<Hint>;

    fn run(self, _: &dyn Host) -> Self::Reply {
        Audit::advise(&self.standing, |audit| {
            match &logic::way_to_digit(&audit.sound, audit.uniqueness, Some(self.near))[..] {
                [] => choice(&audit.sound),
                way if way.len() > MOST_REMOVALS + 1 => Hint::Steps(StepCard::of_each(&way[..1])),
                way => Hint::Steps(StepCard::of_each(way)),
            }
        })
    }
}

fn choice(position: &Position) -> Hint {
    let choices = possible(position);
    // A real choice if there is one, and the narrowest.
    let empty = (!position.grid().filled()).iter();
    let Some(cell) = empty.min_by_key(|&cell| (choices[cell].len() < 2, choices[cell].len())) else {
        return Hint::Full;
    };
    match choices[cell].only() {
        // The player's choices have left one solution, further off than reasoning goes on such a board.
        Some(digit) => Hint::Steps(StepCard::of_each(&[Step::search(vec![Candidate::new(cell, digit)])])),
        None => Hint::Choice(cell, choices[cell]),
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ListSteps(pub(crate) Standing);

impl Job for ListSteps {
    type Reply = Advice<Vec<StepCard>>;

    fn run(self, _: &dyn Host) -> Self::Reply {
        Audit::advise(&self.0, |audit| StepCard::of_each(&logic::scan(&audit.sound, audit.uniqueness)))
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ShowHow(pub(crate) Standing, pub(crate) Approach);

/// Which way to the full board is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Approach {
    Short,
    EasiestFirst,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Way {
    /// The player's position without its mistakes.
    pub(crate) from: Position,
    /// The cells that had those.
    pub(crate) mended: CellSet,
    pub(crate) steps: Vec<StepCard>,
}

impl Job for ShowHow {
    type Reply = Option<Way>;

    fn run(self, host: &dyn Host) -> Self::Reply {
        let Audit { slips, sound, solution, uniqueness } = Audit::of(&self.0)?;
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
            Approach::EasiestFirst => logic::path(&sound, uniqueness, Rating::MAX).collect(),
        };
        let steps = StepCard::of_each(&completed(steps, &sound, &solution));
        Some(Way { from: sound, mended: slips.entries | slips.struck_cells(), steps })
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finish(pub(crate) Standing);

/// How the solver finished a board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FinishReport {
    /// Whether the puzzle has other solutions too.
    pub(crate) several: bool,
    pub(crate) by_logic: u8,
    pub(crate) by_search: u8,
    pub(crate) micros: u32,
}

impl Job for Finish {
    type Reply = Option<(Grid, FinishReport)>;

    fn run(self, host: &dyn Host) -> Self::Reply {
        let started = host.now();
        let audit = Audit::of(&self.0)?;
        let steps = logic::path(&audit.sound, audit.uniqueness, FINISH_CEILING);
        let by_logic: usize = steps.map(|step| step.placements().len()).sum();
        let report = FinishReport {
            several: audit.uniqueness == Uniqueness::Unproven,
            by_logic: by_logic as u8,
            by_search: (!audit.sound.grid().filled()).len().saturating_sub(by_logic) as u8,
            micros: (1000.0 * (host.now() - started)) as u32,
        };
        Some((audit.solution, report))
    }
}
