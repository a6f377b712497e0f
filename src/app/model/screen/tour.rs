//! A list of steps, with one on show.

use std::ops::Range;
use std::rc::Rc;

use crate::app::game::{Author, Change, Edit, Layer, Sheet};
use crate::app::jobs::{Approach, StepCard};
use crate::app::model::Browse;
use crate::engine::board::{Candidate, DigitSet, Position};
use crate::engine::logic::Explanation;

/// How long a step stays while a solution plays by itself, in milliseconds: a single, and one that takes reading.
const GLANCE: u64 = 1000;
const READING: u64 = 4000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tour {
    pub(crate) steps: Rc<Vec<StepCard>>,
    pub(crate) index: usize,
    /// `None` past the last step.
    pub(crate) shown: Option<ShownStep>,
    /// Whether a small screen shows the list, in place of the step's text.
    pub(crate) listing: bool,
    /// The step that the list keeps in view: the one on show, or the first of a run that has been unfolded since.
    pub(in crate::app::model) in_view: usize,
    /// The runs of singles that the list shows one by one, by their first steps.
    unfolded: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ShownStep {
    pub(crate) explanation: Rc<Explanation>,
    /// The link of its proof that the player has stepped to.
    pub(crate) link: Option<usize>,
}

/// The way from a position to the full board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Walk {
    pub(crate) from: Rc<Position>,
    pub(crate) approach: Approach,
    pub(crate) tour: Tour,
    /// While it plays by itself, since when this step has been shown.
    pub(crate) playing: Option<u64>,
}

/// The steps in order, each by itself, but for singles that follow each other.
pub(in crate::app::model) fn runs(steps: &[StepCard]) -> impl Iterator<Item = Range<usize>> {
    let runs = steps.chunk_by(|one, next| one.technique.is_single() && next.technique.is_single());
    runs.scan(0, |start, run| Some(std::mem::replace(start, *start + run.len())..*start))
}

impl ShownStep {
    pub(super) fn whole(explanation: Explanation) -> Self {
        Self { explanation: explanation.into(), link: None }
    }

    pub(super) fn show_link(&mut self, link: Option<usize>) {
        self.link = link.filter(|&link| link < self.explanation.proof.len());
    }

    /// The link on show, and how many there are.
    pub(crate) fn place_in_proof(&self) -> Option<(usize, usize)> {
        Some((self.link?, self.explanation.proof.len()))
    }
}

impl Tour {
    pub(in crate::app::model) fn new(steps: Vec<StepCard>) -> Self {
        let mut tour =
            Self { steps: steps.into(), index: 0, shown: None, listing: false, in_view: 0, unfolded: Vec::new() };
        tour.show(0);
        tour
    }

    pub(in crate::app::model) fn listed(steps: Vec<StepCard>) -> Self {
        Self { listing: true, ..Self::new(steps) }
    }

    pub(crate) fn step(&self) -> Option<&StepCard> {
        self.steps.get(self.index)
    }

    pub(crate) fn is_at_last(&self) -> bool {
        self.index + 1 >= self.steps.len()
    }

    pub(in crate::app::model) fn is_unfolded(&self, run: usize) -> bool {
        self.unfolded.contains(&run)
    }

    /// The first of the steps with the highest rating.
    pub(crate) fn hardest(&self) -> Option<usize> {
        (0..self.steps.len()).rev().max_by_key(|&index| self.steps[index].rating)
    }

    /// While a single is on show, the next step that is none.
    pub(crate) fn past_the_singles(&self) -> Option<usize> {
        (self.index..self.steps.len()).find(|&it| !self.steps[it].technique.is_single()).filter(|&it| it > self.index)
    }

    /// The steps before the one on show.
    pub(in crate::app::model) fn passed(&self) -> &[StepCard] {
        &self.steps[..self.index]
    }

    pub(super) fn show(&mut self, index: usize) {
        self.index = index.min(self.steps.len());
        self.in_view = self.index;
        self.shown = self.step().and_then(StepCard::explanation).map(ShownStep::whole);
    }

    /// `last` is the furthest index that it may go to.
    pub(super) fn browse(&mut self, browse: Browse, last: usize) {
        match (browse, &mut self.shown) {
            (Browse::Step(index), _) => self.show(index.min(last)),
            (Browse::Link(link), Some(shown)) => shown.show_link(link),
            (Browse::ToggleAutoplay, None) => self.show(0),
            (Browse::ToggleSingles(run), _) => {
                return match self.is_unfolded(run) {
                    true => self.unfolded.retain(|&it| it != run),
                    false => {
                        self.unfolded.push(run);
                        self.in_view = run;
                    }
                };
            }
            _ => {}
        }
        self.listing = browse == Browse::ToggleList && !self.listing;
    }
}

impl Walk {
    pub(in crate::app::model) fn new(from: Position, steps: Vec<StepCard>, approach: Approach) -> Self {
        Self { from: from.into(), approach, tour: Tour::new(steps), playing: None }
    }

    pub(in crate::app::model) fn at(mut self, index: usize) -> Self {
        self.tour.show(index);
        self
    }

    /// Whoever is looking at the list goes on looking at it.
    pub(in crate::app::model) fn change_to(&mut self, other: Self) {
        *self = Self { tour: Tour { listing: self.tour.listing, ..other.tour }, ..other };
    }

    /// The board just before the step that is on show.
    pub(in crate::app::model) fn sheet(&self) -> Sheet {
        let mut sheet = Sheet::showing(&self.from);
        for step in self.tour.passed() {
            for &Candidate { cell, digit } in &step.remove {
                sheet.edit(Edit { cell, change: Change::Add(Layer::Struck, DigitSet::of(digit)) });
            }
            for &Candidate { cell, digit } in &step.place {
                sheet.edit(Edit { cell, change: Change::Enter(digit, Author::Solver) });
            }
        }
        sheet
    }

    pub(in crate::app::model) fn browse(&mut self, browse: Browse, now: u64) {
        self.playing = (browse == Browse::ToggleAutoplay && self.playing.is_none()).then_some(now);
        self.tour.browse(browse, self.tour.steps.len());
    }

    pub(super) fn autoplay(&mut self, now: u64, seen: bool) {
        let Some(since) = self.playing else { return };
        let stay = if self.tour.step().is_some_and(|step| !step.technique.is_single()) { READING } else { GLANCE };
        if !seen {
            self.playing = Some(now);
        } else if now.abs_diff(since) >= stay {
            self.tour.show(self.tour.index + 1);
            self.playing = self.tour.shown.as_ref().map(|_| now);
        }
    }
}
