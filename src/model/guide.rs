//! What is being explained beside the board.

use crate::board::{Cell, DigitSet, Position};
use crate::jobs::{Slips, StepCard};
use crate::logic::Explanation;

pub(crate) enum Guide {
    /// A hint's first press: where to look, and for what.
    Nudge(Teaching),
    /// Its second: the pattern and the reason.
    Hint(Teaching),
    /// Mistakes, and how many moves were done just before the first of them.
    Slips {
        slips: Slips,
        before: Option<usize>,
    },
    Choice(Cell, DigitSet),
    /// Every step that the position offers.
    Steps(Tour),
    /// The way from a position to the full board.
    Walk {
        from: Box<Position>,
        tour: Tour,
        playing: Option<u8>,
    },
}

/// A step on show.
pub(crate) struct Teaching {
    pub(crate) lesson: Box<Explanation>,
    /// The link of its proof that the player has stepped to.
    pub(crate) link: Option<usize>,
}

/// A list of steps, with one on show.
pub(crate) struct Tour {
    pub(crate) steps: Vec<StepCard>,
    pub(crate) index: usize,
    /// `None` past the last step.
    pub(crate) shown: Option<Teaching>,
}

impl Teaching {
    pub(super) fn of(lesson: Box<Explanation>) -> Self {
        Self { lesson, link: None }
    }
}

impl Tour {
    pub(super) fn new(steps: Vec<StepCard>) -> Self {
        let mut tour = Self { steps, index: 0, shown: None };
        tour.show(0);
        tour
    }

    pub(super) fn show(&mut self, index: usize) {
        self.index = index.min(self.steps.len());
        self.shown = self.steps.get(index).and_then(StepCard::lesson).map(Teaching::of);
    }
}

impl Guide {
    /// The step whose pattern is drawn on the board.
    pub(crate) fn teaching(&self) -> Option<&Teaching> {
        match self {
            Self::Hint(teaching) => Some(teaching),
            Self::Steps(tour) | Self::Walk { tour, .. } => tour.shown.as_ref(),
            Self::Nudge(_) | Self::Slips { .. } | Self::Choice(..) => None,
        }
    }

    pub(super) fn teaching_mut(&mut self) -> Option<&mut Teaching> {
        match self {
            Self::Hint(teaching) => Some(teaching),
            Self::Steps(tour) | Self::Walk { tour, .. } => tour.shown.as_mut(),
            Self::Nudge(_) | Self::Slips { .. } | Self::Choice(..) => None,
        }
    }
}
