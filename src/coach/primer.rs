//! What is shown of a subject before its drills: the idea, a worked example and a near miss.

use serde::{Deserialize, Serialize};

use super::Subject;
use super::bank::Source;
use crate::board::{Candidate, Position};
use crate::logic::{self, Explanation, Picture, Role, Step};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Primer {
    /// A line for each paragraph.
    pub(crate) idea: String,
    /// How to spot it.
    pub(crate) spot: Option<String>,
    pub(crate) example: Option<(Position, Explanation)>,
    pub(crate) miss: Option<NearMiss>,
}

/// The example's puzzle a few steps earlier, where one candidate still spoils the pattern.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NearMiss {
    pub(crate) position: Position,
    pub(crate) spoiler: Candidate,
    pub(crate) picture: Picture,
    pub(crate) text: String,
}

impl Primer {
    pub(crate) fn of(subject: Subject) -> Self {
        let way = Source::all(subject).first().map(|source| source.way()).unwrap_or_default();
        let step = way.last().and_then(|position| logic::instances(position, subject.technique()).into_iter().next());
        let lesson = subject.lesson();
        let miss = lesson.zip(step.as_ref()).and_then(|(lesson, step)| {
            let (position, spoiler) = spoilt(&way, step)?;
            let Candidate { cell, digit } = spoiler;
            let text =
                format!("Here is the same puzzle a little earlier. {cell} can still be {digit}. {}", lesson.miss);
            Some(NearMiss { picture: outline(step, spoiler), position: position.clone(), spoiler, text })
        });
        Self {
            idea: lesson.map_or_else(|| logic::rule_of(subject.technique()), |lesson| lesson.idea.to_owned()),
            spot: lesson.map(|lesson| lesson.spot.to_owned()),
            example: way.last().cloned().zip(step.as_ref().map(Step::explanation)),
            miss,
        }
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

/// A full house needs the other gap filled, and not just struck.
fn is_restored(position: &Position, step: &Step, allows_it: impl Fn(&Position) -> bool) -> bool {
    step.kind() == logic::Technique::FullHouse || allows_it(position)
}

/// The pattern's houses and candidates, with nothing that claims to follow from them.
fn outline(step: &Step, spoiler: Candidate) -> Picture {
    let Explanation { picture, place, .. } = step.explanation();
    let is_pattern = |role: Role| role != Role::Plain;
    let pattern = picture.candidates.iter().filter(|(_, role)| is_pattern(*role)).map(|&(it, _)| it).chain(place);
    Picture {
        houses: picture.houses.into_iter().filter(|&(_, role)| role == Role::Main).collect(),
        candidates: pattern.map(|it| (it, Role::Main)).chain([(spoiler, Role::Special)]).collect(),
        ..Picture::default()
    }
}
