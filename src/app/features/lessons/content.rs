//! What is shown of a topic before its drills: the idea, a worked example and a near miss.

use serde::{Deserialize, Serialize};

use super::bank::BankPosition;
use super::course::Setting;
use super::generated;
use super::topic::Topic;
use crate::engine::board::{Candidate, Position};
use crate::engine::logic;
use crate::engine::logic::{Diagram, Explanation, Role, Step};
use crate::language::{Text, text};

/// Any will do, but a lesson should look the same each time.
const EXAMPLE_SEED: u64 = 1;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LessonContent {
    /// Its paragraphs.
    pub(crate) idea: Vec<Text>,
    /// How to spot it.
    pub(crate) spot: Option<Text>,
    pub(crate) example: Option<(Position, Explanation)>,
    pub(crate) miss: Option<NearMiss>,
}

/// The example's puzzle a few steps earlier, where one candidate still spoils the pattern.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NearMiss {
    pub(crate) position: Position,
    pub(crate) spoiler: Candidate,
    pub(crate) diagram: Diagram,
    pub(crate) text: Text,
}

impl LessonContent {
    pub(crate) fn of(topic: Topic) -> Self {
        let lesson = topic.lesson();
        let work = |mut way: Vec<Position>| {
            let step = topic.steps_in(way.last()?).into_iter().next()?;
            let miss = match lesson.filter(|lesson| !lesson.miss.is_empty()) {
                Some(lesson) => Some(NearMiss::on(&way, &step, lesson.miss.clone())?),
                None => None,
            };
            Some(((way.pop()?, step.explanation()), miss))
        };
        let worked = match topic.setting() {
            Setting::OfKind(kind, own) => generated::ways(kind, own, EXAMPLE_SEED).find_map(work),
            _ => BankPosition::all(topic).iter().map(BankPosition::way).find_map(work),
        };
        let (example, miss) = worked.unzip();
        Self {
            idea: lesson.map_or_else(|| vec![logic::rule_of(topic.technique())], |lesson| lesson.idea.clone()),
            spot: lesson.map(|lesson| lesson.spot.clone()),
            example,
            miss: miss.flatten(),
        }
    }
}

impl NearMiss {
    fn on(way: &[Position], step: &Step, why: Text) -> Option<Self> {
        let (position, spoiler @ Candidate { cell, digit }) = spoilt(way, step)?;
        let text = text!(LessonMissIntro { cell, digit }).then(why);
        Some(Self { diagram: outline(step, spoiler), position: position.clone(), spoiler, text })
    }
}

/// The last position on the way in which a single candidate keeps the step from being made.
pub(super) fn spoilt<'a>(way: &'a [Position], step: &Step) -> Option<(&'a Position, Candidate)> {
    let allows_it = |position: &Position| {
        let overlaps = |other: &Step| {
            other.removals().iter().any(|it| step.removals().contains(it))
                || other.placements().iter().any(|it| step.placements().contains(it))
        };
        logic::instances(position, step.kind()).iter().any(overlaps)
    };
    way.iter().rev().take_while(|position| step.spoilers(position).len() < 2).find_map(|position| {
        let spoiler = *step.spoilers(position).first()?;
        let mut without = position.clone();
        without.struck[spoiler.cell].insert(spoiler.digit);
        (!allows_it(position) && is_restored(&without, step, allows_it)).then_some((position, spoiler))
    })
}

/// For a full house, what spoils it is one more gap.
fn is_restored(position: &Position, step: &Step, allows_it: impl Fn(&Position) -> bool) -> bool {
    match step.kind() {
        logic::Technique::FullHouse => (step.explanation().region - position.grid().filled()).len() == 2,
        _ => allows_it(position),
    }
}

/// The pattern's houses and candidates, with nothing that claims to follow from them.
fn outline(step: &Step, spoiler: Candidate) -> Diagram {
    let Explanation { diagram, place, .. } = step.explanation();
    let is_pattern = |role: Role| role != Role::Plain;
    let pattern = diagram.candidates.iter().filter(|(_, role)| is_pattern(*role)).map(|&(it, _)| it).chain(place);
    // Leftovers and cages are cells, whatever their candidates.
    let is_of_cells = step.kind() == logic::Technique::LawOfLeftovers || step.kind().needs_cages();
    Diagram {
        houses: diagram.houses.into_iter().filter(|&(_, role)| role == Role::Main).collect(),
        cells: if is_of_cells { diagram.cells } else { Vec::new() },
        candidates: pattern.map(|it| (it, Role::Main)).chain([(spoiler, Role::Special)]).collect(),
        ..Diagram::default()
    }
}
