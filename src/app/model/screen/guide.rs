//! What is being explained beside the board.

use super::{ShownStep, Tour, Walk};
use crate::app::jobs::{Slips, StepCard};
use crate::app::model::Browse;
use crate::engine::board::{Cell, DigitSet};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Guide {
    /// A hint's first press: where to look, and for what.
    Nudge(Tour),
    /// Its steps, each with its reason. The last places a digit, unless that is too far off.
    Hint(Tour),
    /// Mistakes, and how many moves were done just before the first of them.
    Slips {
        slips: Slips,
        before: Option<usize>,
    },
    Choice(Cell, DigitSet),
    /// Every step that the position offers.
    Steps(Tour),
    Walk(Walk),
}

impl Guide {
    /// The step whose pattern is drawn on the board.
    pub(crate) fn shown_step(&self) -> Option<&ShownStep> {
        match self {
            Self::Hint(tour) | Self::Steps(tour) | Self::Walk(Walk { tour, .. }) => tour.shown.as_ref(),
            Self::Nudge(_) | Self::Slips { .. } | Self::Choice(..) => None,
        }
    }

    /// The steps that Apply makes.
    pub(in crate::app::model) fn to_apply(&self) -> &[StepCard] {
        match self {
            Self::Hint(tour) => &tour.steps,
            Self::Steps(tour) => tour.steps.get(tour.index..=tour.index).unwrap_or_default(),
            _ => &[],
        }
    }

    /// Shows more of a hint, unless all of it is on show.
    pub(in crate::app::model) fn unfold(&mut self) -> bool {
        match self {
            Self::Nudge(tour) => *self = Self::Hint(tour.clone()),
            Self::Hint(tour) if !tour.is_at_last() => tour.show(tour.index + 1),
            _ => return false,
        }
        true
    }

    pub(in crate::app::model) fn browse(&mut self, browse: Browse, now: u64) {
        match self {
            Self::Hint(tour) | Self::Steps(tour) => tour.browse(browse, tour.steps.len().saturating_sub(1)),
            Self::Walk(walk) => walk.browse(browse, now),
            Self::Nudge(_) | Self::Slips { .. } | Self::Choice(..) => {}
        }
    }
}
