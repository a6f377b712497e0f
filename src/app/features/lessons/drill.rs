//! A position in which to find a technique, with all that is needed to mark an answer at once.

use serde::{Deserialize, Serialize};

use super::bank::{BankPosition, house_of};
use super::course::Setting;
use super::generated;
use super::topic::Topic;
use crate::engine::board::{Candidate, Grid, HouseKind, Kind, Position, shuffled};
use crate::engine::logic;
use crate::engine::logic::{Explanation, Rating, Step, Technique};

/// Steps up to this rating are named when the player makes one in place of the drill's. Harder ones are slow to list.
const NAMED_UP_TO: Rating = Rating::from_tenths(50);

/// Which drill is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum DrillKind {
    /// The technique is named, and only it counts.
    Named(Topic),
    /// It is not, so any step of the same kind counts.
    Mixed(Topic),
    /// The last cell of a row, of a column, or of a box of a 4x4: 0, 1 or 2.
    Rules(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Goal {
    Place,
    Remove,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Drill {
    pub(crate) kind: DrillKind,
    pub(crate) position: Position,
    pub(crate) goal: Goal,
    /// Every right answer. The first is the one to show.
    pub(crate) answers: Vec<Explanation>,
    /// How many of them are of the drill's own topic. Those come first.
    pub(super) own_answers: usize,
    pub(super) solution: Grid,
    /// What other techniques would place or remove, the easiest first.
    pub(super) others: Vec<(Candidate, Technique)>,
}

impl DrillKind {
    pub(crate) const RULES: [HouseKind; 3] = [HouseKind::Row, HouseKind::Column, HouseKind::Box];

    pub(crate) fn topic(self) -> Topic {
        match self {
            Self::Named(topic) | Self::Mixed(topic) => topic,
            Self::Rules(_) => Topic::of(Technique::FullHouse),
        }
    }
}

impl Goal {
    fn of(step: &Step) -> Self {
        if step.placements().is_empty() { Self::Remove } else { Self::Place }
    }
}

impl Drill {
    pub(crate) fn set(kind: DrillKind, round: usize, seed: u64) -> Option<Self> {
        match (kind, kind.topic().setting()) {
            (DrillKind::Rules(_), _) => generated::puzzles(Kind::Four, seed).find_map(|start| Self::on(start, kind)),
            (_, Setting::OfKind(puzzle_kind, own)) => {
                generated::ways(puzzle_kind, own, seed).find_map(|mut way| Self::on(way.pop()?, kind))
            }
            _ => Self::from_bank(kind, round, seed),
        }
    }

    /// One round after another goes through all of the topic's positions, and the seed disguises each.
    fn from_bank(kind: DrillKind, round: usize, seed: u64) -> Option<Self> {
        let sources = BankPosition::all(kind.topic());
        // A finder of chains may see another chain after shuffling.
        (0..64).find_map(|attempt| {
            let source = sources.get(round.wrapping_add(attempt).checked_rem(sources.len())?)?;
            Self::on(shuffled(&source.position(), seed ^ ((attempt as u64) << 56)), kind)
        })
    }

    fn on(position: Position, kind: DrillKind) -> Option<Self> {
        let mut steps = kind.topic().steps_in(&position);
        if let DrillKind::Rules(round) = kind {
            let shown = steps.iter().position(|step| house_of(step) == DrillKind::RULES.get(round).copied())?;
            // Only the house that is pointed out counts.
            steps = vec![steps.swap_remove(shown)];
        }
        let goal = Goal::of(steps.first()?);
        let (own_answers, others) =
            (steps.iter().filter(|step| Goal::of(step) == goal).count(), logic::steps_up_to(&position, NAMED_UP_TO));
        if matches!(kind, DrillKind::Mixed(_)) {
            let is_own = |step: &Step| steps.iter().any(|own| effects(own).eq(effects(step)));
            let further: Vec<Step> = others.iter().filter(|step| !is_own(step)).cloned().collect();
            steps.extend(further);
        }
        Some(Self {
            answers: steps.iter().filter(|step| Goal::of(step) == goal).map(Step::explanation).collect(),
            others: others.iter().filter(|step| Goal::of(step) == goal).flat_map(effects).collect(),
            solution: position.puzzle().solve().any()?,
            own_answers,
            kind,
            position,
            goal,
        })
    }
}

/// What a step places or removes, each with its technique.
fn effects(step: &Step) -> impl Iterator<Item = (Candidate, Technique)> {
    step.placements().iter().chain(step.removals()).map(|&candidate| (candidate, step.kind()))
}
