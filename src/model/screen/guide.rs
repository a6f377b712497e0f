//! What is being explained beside the board.

use std::rc::Rc;

use crate::board::{Cell, DigitSet, Position};
use crate::jobs::{Slips, StepCard};
use crate::logic::Explanation;
use crate::model::Browse;

/// How long a step stays while a solution plays by itself, in milliseconds: a single, and one that takes reading.
const GLANCE: u64 = 1000;
const READING: u64 = 4000;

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
    /// The way from a position to the full board. While it plays by itself, since when this step has been shown.
    Walk {
        from: Rc<Position>,
        tour: Tour,
        playing: Option<u64>,
    },
}

/// A list of steps, with one on show.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tour {
    pub(crate) steps: Rc<Vec<StepCard>>,
    pub(crate) index: usize,
    /// `None` past the last step.
    pub(crate) shown: Option<ShownStep>,
    /// Whether a small screen shows the list, in place of the step's text.
    pub(crate) listing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ShownStep {
    pub(crate) explanation: Rc<Explanation>,
    /// The link of its proof that the player has stepped to.
    pub(crate) link: Option<usize>,
}

impl Tour {
    pub(in crate::model) fn new(steps: Vec<StepCard>) -> Self {
        let mut tour = Self { steps: steps.into(), index: 0, shown: None, listing: false };
        tour.show(0);
        tour
    }

    pub(crate) fn is_at_last(&self) -> bool {
        self.index + 1 >= self.steps.len()
    }

    /// The steps before the one on show.
    pub(in crate::model) fn passed(&self) -> &[StepCard] {
        &self.steps[..self.index]
    }

    fn show(&mut self, index: usize) {
        self.index = index.min(self.steps.len());
        let explanation = self.steps.get(index).and_then(StepCard::explanation);
        self.shown = explanation.map(|explanation| ShownStep { explanation: explanation.into(), link: None });
    }
}

impl Guide {
    /// The step whose pattern is drawn on the board.
    pub(crate) fn shown_step(&self) -> Option<&ShownStep> {
        match self {
            Self::Hint(tour) | Self::Steps(tour) | Self::Walk { tour, .. } => tour.shown.as_ref(),
            Self::Nudge(_) | Self::Slips { .. } | Self::Choice(..) => None,
        }
    }

    /// The steps that Apply makes.
    pub(in crate::model) fn to_apply(&self) -> &[StepCard] {
        match self {
            Self::Hint(tour) => &tour.steps,
            Self::Steps(tour) => tour.steps.get(tour.index..=tour.index).unwrap_or_default(),
            _ => &[],
        }
    }

    /// Shows more of a hint, unless all of it is on show.
    pub(in crate::model) fn unfold(&mut self) -> bool {
        match self {
            Self::Nudge(tour) => *self = Self::Hint(tour.clone()),
            Self::Hint(tour) if !tour.is_at_last() => tour.show(tour.index + 1),
            _ => return false,
        }
        true
    }

    pub(in crate::model) fn browse(&mut self, browse: Browse, now: u64) {
        let (last, tour) = match self {
            Self::Hint(tour) | Self::Steps(tour) => (tour.steps.len().saturating_sub(1), tour),
            Self::Walk { tour, playing, .. } => {
                *playing = (browse == Browse::ToggleAutoplay && playing.is_none()).then_some(now);
                (tour.steps.len(), tour)
            }
            Self::Nudge(_) | Self::Slips { .. } | Self::Choice(..) => return,
        };
        match (browse, &mut tour.shown) {
            (Browse::Step(index), _) => tour.show(index.min(last)),
            (Browse::Link(link), Some(shown)) => shown.link = link.filter(|&link| link < shown.explanation.proof.len()),
            (Browse::ToggleAutoplay, None) => tour.show(0),
            _ => {}
        }
        tour.listing = browse == Browse::ToggleList && !tour.listing;
    }

    pub(super) fn autoplay(&mut self, now: u64, seen: bool) {
        let Self::Walk { tour, playing: playing @ Some(_), .. } = self else { return };
        let stay = if tour.steps.get(tour.index).is_some_and(|step| step.place.is_empty()) { READING } else { GLANCE };
        if !seen {
            *playing = Some(now);
        } else if playing.is_some_and(|since| now.abs_diff(since) >= stay) {
            tour.show(tour.index + 1);
            *playing = tour.shown.as_ref().map(|_| now);
        }
    }
}
