//! Links to a solution: `&how=short&step=6r4c5`, after the position.

use super::job::Approach;
use crate::app::steps::{StepList, StepSummary};
use crate::app::words;
use crate::engine::board::{Candidate, Cell, Digit};
use crate::engine::formats;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bookmark {
    pub(super) approach: Approach,
    pub(super) place: SolutionPlace,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SolutionPlace {
    Start,
    /// A step goes by a candidate that it settles, not by its number, since a later release may find another way. With
    /// it comes the link of its proof that is on show.
    Step(Candidate, Option<usize>),
    End,
}

impl Bookmark {
    const NAMES: [(Approach, &str); 2] = [(Approach::Short, "short"), (Approach::EasiestFirst, "easiest")];

    pub(super) fn fields(self) -> String {
        let how = Self::NAMES.iter().find(|it| it.0 == self.approach).map_or("", |it| it.1);
        match self.place {
            SolutionPlace::Start => format!("&how={how}"),
            SolutionPlace::Step(at, None) => format!("&how={how}&step={}{}", at.digit, at.cell),
            SolutionPlace::Step(at, Some(link)) => format!("&how={how}&step={}{}&link={}", at.digit, at.cell, link + 1),
            SolutionPlace::End => format!("&how={how}&step=end"),
        }
    }

    /// `None` if the link names no solution. Whatever follows a value, such as a full stop, is passed over.
    pub(crate) fn read(fragment: &str) -> Option<Self> {
        let fragment = formats::unescaped_link(fragment);
        let field = |name| words::link_field(&fragment, name);
        let how = field("how")?;
        let approach = Self::NAMES.iter().find(|it| how == it.1).map_or(Approach::Short, |it| it.0);
        let place = |step: &str| {
            let &[digit, b'r', row, b'c', column] = step.as_bytes() else {
                return (step == "end").then_some(SolutionPlace::End);
            };
            let [digit, row, column] = [digit, row, column].map(|symbol| Digit::from_char(symbol.into()));
            let link = field("link").and_then(|link| link.parse::<usize>().ok()?.checked_sub(1));
            Some(SolutionPlace::Step(Candidate::new(Cell::meeting(row?.index(), column?.index()), digit?), link))
        };
        Some(Self { approach, place: field("step").and_then(place).unwrap_or(SolutionPlace::Start) })
    }
}

impl SolutionPlace {
    pub(super) fn of(list: &StepList) -> Self {
        let link = list.shown.as_ref().and_then(|shown| shown.link);
        list.step().and_then(StepSummary::first_effect).map_or(Self::End, |at| Self::Step(at, link))
    }

    /// Shows the step that settles its candidate, or else fills that cell.
    pub(super) fn go_to(self, list: &mut StepList) {
        match self {
            Self::Start => {}
            Self::End => list.show(list.steps.len()),
            Self::Step(at, link) => {
                let settles =
                    |step: &StepSummary| step.remove.contains(&at) || step.place.iter().any(|it| it.cell == at.cell);
                list.show(list.steps.iter().position(settles).unwrap_or(0));
                list.shown.iter_mut().for_each(|shown| shown.show_link(link));
            }
        }
    }
}
