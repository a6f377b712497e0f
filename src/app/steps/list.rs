//! A list of steps, with one on show.

use std::ops::Range;
use std::rc::Rc;

use super::summary::StepSummary;
use crate::app::board::Input;
use crate::app::game::{Author, BoardState, Change, Edit, NoteLayer};
use crate::engine::board::{Candidate, DigitSet, Position};
use crate::engine::logic::Explanation;

/// Looking through an explanation. None of these changes the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Browse {
    Step(usize),
    /// Shows one link of the proof, or with `None` the whole step.
    Link(Option<usize>),
    /// On a small screen, the list of steps or the step's text.
    ToggleList,
    /// Folds or unfolds the run of singles that begins at this step.
    ToggleSingles(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StepList {
    pub(crate) steps: Rc<Vec<StepSummary>>,
    pub(crate) index: usize,
    /// `None` past the last step.
    pub(crate) shown: Option<ShownStep>,
    /// Whether a small screen shows the list, in place of the step's text.
    pub(crate) listing: bool,
    /// The step that the list keeps in view: the one on show, or the first of a run that has been unfolded since.
    pub(crate) in_view: usize,
    /// The runs of singles that the list shows one by one, by their first steps.
    unfolded: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ShownStep {
    pub(crate) explanation: Rc<Explanation>,
    /// The link of its proof that the player has stepped to.
    pub(crate) link: Option<usize>,
}

/// The steps in order, each by itself, but for singles that follow each other.
pub(crate) fn runs(steps: &[StepSummary]) -> impl Iterator<Item = Range<usize>> {
    let runs = steps.chunk_by(|one, next| one.technique.is_single() && next.technique.is_single());
    runs.scan(0, |start, run| Some(std::mem::replace(start, *start + run.len())..*start))
}

impl ShownStep {
    pub(crate) fn whole(explanation: Explanation) -> Self {
        Self { explanation: explanation.into(), link: None }
    }

    pub(crate) fn show_link(&mut self, link: Option<usize>) {
        self.link = link.filter(|&link| link < self.explanation.proof.len());
    }

    /// While the proof is followed link by link, the arrows go along it, and stop at its ends.
    pub(crate) fn browse_by(&self, input: Input) -> Option<Browse> {
        match (input, self.place_in_proof()) {
            (Input::Browse(browse), _) => Some(browse),
            (Input::Arrow { rows, columns, .. }, Some((link, links))) => {
                Some(Browse::Link(Some(link.saturating_add_signed((rows + columns).signum().into()).min(links - 1))))
            }
            _ => None,
        }
    }

    /// The link on show, and how many there are.
    pub(crate) fn place_in_proof(&self) -> Option<(usize, usize)> {
        Some((self.link?, self.explanation.proof.len()))
    }
}

impl StepList {
    pub(crate) fn new(steps: Vec<StepSummary>) -> Self {
        let mut list =
            Self { steps: steps.into(), index: 0, shown: None, listing: false, in_view: 0, unfolded: Vec::new() };
        list.show(0);
        list
    }

    pub(crate) fn listed(steps: Vec<StepSummary>) -> Self {
        Self { listing: true, ..Self::new(steps) }
    }

    pub(crate) fn step(&self) -> Option<&StepSummary> {
        self.steps.get(self.index)
    }

    /// The notation of the step on show, if it is a chain's.
    pub(crate) fn eureka(&self) -> Option<String> {
        self.step().filter(|step| step.is_chained).map(|step| step.notation.clone())
    }

    pub(crate) fn is_at_last(&self) -> bool {
        self.index + 1 >= self.steps.len()
    }

    pub(crate) fn is_unfolded(&self, run: usize) -> bool {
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
    pub(crate) fn passed(&self) -> &[StepSummary] {
        &self.steps[..self.index]
    }

    /// The board just before the step on show, if the first is made from this position.
    pub(crate) fn board_from(&self, start: &Position) -> BoardState {
        let mut board = BoardState::showing(start);
        for step in self.passed() {
            for &Candidate { cell, digit } in &step.remove {
                board.edit(Edit { cell, change: Change::Add(NoteLayer::Struck, DigitSet::of(digit)) });
            }
            for &Candidate { cell, digit } in &step.place {
                board.edit(Edit { cell, change: Change::Enter(digit, Author::Solver) });
            }
        }
        board
    }

    /// What this input does to the list, if anything.
    pub(crate) fn browse_by(&self, input: Input) -> Option<Browse> {
        if let Input::Browse(browse) = input { Some(browse) } else { self.shown.as_ref()?.browse_by(input) }
    }

    pub(crate) fn show(&mut self, index: usize) {
        self.index = index.min(self.steps.len());
        self.in_view = self.index;
        self.shown = self.step().and_then(StepSummary::explanation).map(ShownStep::whole);
    }

    /// `last` is the furthest index that it may go to.
    pub(crate) fn browse(&mut self, browse: Browse, last: usize) {
        match (browse, &mut self.shown) {
            (Browse::Step(index), _) => self.show(index.min(last)),
            (Browse::Link(link), Some(shown)) => shown.show_link(link),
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
