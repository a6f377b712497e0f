//! A hint that is one single, told without the names of cells.

use crate::app::features::lessons::Topic;
use crate::app::game::BoardState;
use crate::app::steps::StepList;
use crate::engine::board::{Candidate, House, HouseKind};
use crate::engine::logic::Technique;
use crate::language::{Text, text};

pub(super) struct PlainSingle {
    /// That of its lesson.
    pub(super) title: Text,
    pub(super) nudge: Text,
    pub(super) reason: Text,
}

impl PlainSingle {
    /// `None` too if any candidate is struck, since the digits alone may then not be the reason.
    pub(super) fn of(list: &StepList, board: &BoardState) -> Option<Self> {
        let step = &list.shown.as_ref()?.explanation;
        if list.steps.len() > 1 || board.position().struck.iter().next().is_some() {
            return None;
        }
        let (Candidate { cell, digit }, rules) = (*step.place.first()?, board.rules());
        let (nudge, reason) = match (step.technique, step.diagram.main_house().map(House::kind)) {
            (Technique::FullHouse, Some(kind)) => (
                text!(SingleLastCellNudge { area: highlighted(kind) }),
                text!(SingleLastCell { area: highlighted(kind), digit }),
            ),
            (Technique::HiddenSingle, Some(kind)) => (
                text!(SingleOnePlaceNudge { digit, area: highlighted(kind) }),
                text!(SingleOnePlace { area: highlighted(kind), digit }),
            ),
            (Technique::NakedSingle, _)
                if rules.has_cages() || !rules.houses().iter().all(|house| house.is_usual()) =>
            {
                (text!(SingleOneDigitNudge), text!(SingleOneDigitAnyRules { digit }))
            }
            (Technique::NakedSingle, _) => (text!(SingleOneDigitNudge), text!(SingleOneDigit { digit })),
            (Technique::CageLastCell, _) => {
                (step.nudge.clone(), text!(SingleLastInCage { digit, number: rules.cage_of(cell)?.sum }))
            }
            _ => return None,
        };
        // A lesson's title may speak of a box, a row or a column.
        let title = match step.diagram.main_house().filter(|house| !house.is_usual()) {
            Some(_) if step.technique == Technique::HiddenSingle => text!(SingleOnePlaceTitle),
            _ => Topic::of_step(step).title(),
        };
        Some(Self { title, nudge, reason })
    }
}

fn highlighted(kind: HouseKind) -> Text {
    match kind {
        HouseKind::Row => text!(SingleRow),
        HouseKind::Column => text!(SingleColumn),
        HouseKind::Box => text!(SingleBox),
        HouseKind::Region | HouseKind::Window => text!(SingleRegion),
        HouseKind::Diagonal => text!(SingleDiagonal),
    }
}
