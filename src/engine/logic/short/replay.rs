//! Takes the steps of a way again, from a state that is not quite their own.

use std::cmp::Reverse;

use crate::engine::board::CellSet;
use crate::engine::logic::ladder::LADDER;
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::survey::{Survey, Want};
use crate::engine::logic::{Rating, Step, Technique, Uniqueness};

/// What a way may use, and how far it has to get.
#[derive(Clone, Copy)]
pub(super) struct Brief {
    pub(super) uniqueness: Uniqueness,
    pub(super) ceiling: Rating,
    /// The cells that reasoning cannot fill, on a board with several solutions.
    pub(super) left_open: CellSet,
}

/// The steps that are taken wherever they turn up, with no plan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Routine {
    Singles,
    /// Singles, intersections and subsets.
    Basics,
}

impl Routine {
    pub(super) fn has(self, technique: Technique) -> bool {
        match self {
            Self::Singles => technique.is_single(),
            Self::Basics => !technique.is_advanced(),
        }
    }

    /// Takes the easiest of its steps, if one is rated up to the ceiling.
    pub(super) fn take(self, state: &mut State, ceiling: Rating) -> Option<Step> {
        let rungs = LADDER.iter().filter(|rung| self.has(rung.technique) && !state.open().is_empty());
        let step = Survey::new(state, Want::Easiest).steps(rungs, ceiling).pop()?;
        step.advance(state);
        Some(step)
    }
}

impl Brief {
    pub(super) fn is_met(self, state: &State) -> bool {
        state.open().is_subset(self.left_open)
    }

    /// A whole way from the state, by the routine and those of the plan's steps that are no part of it.
    ///
    /// A step whose pattern is not there gives way to another that does some of its work. With none, there is no way.
    pub(super) fn replay(self, mut state: State, plan: &[Step], routine: Routine) -> Option<Vec<Step>> {
        let (ceiling, mut way) = (self.ceiling, Vec::new());
        let mut plan = plan.iter().filter(|step| !routine.has(step.kind())).peekable();
        while !self.is_met(&state) {
            while plan.next_if(|step| (step.effects() & state.candidates()).is_empty()).is_some() {}
            // The routine goes first, but for what is harder than a step that is ready. That may spoil the step.
            let ready = plan.peek().copied().filter(|step| step.holds_in(&state));
            if let Some(step) = routine.take(&mut state, ready.map_or(ceiling, Step::rating)) {
                way.push(step);
                continue;
            }
            let planned = plan.next()?;
            let step = if ready.is_some() { planned.set_in(&state) } else { self.stand_in(planned, &state, routine)? };
            step.advance(&mut state);
            way.push(step);
        }
        Some(way)
    }

    /// The step on offer that does most of the missed one's work, of the same technique if there is one.
    fn stand_in(self, missed: &Step, state: &State, routine: Routine) -> Option<Step> {
        // Those take too long to list, and were taken where there was nothing else.
        if missed.rung.is_last_resort() {
            return None;
        }
        let (survey, wanted) = (Survey::new(state, Want::All), missed.effects());
        let work_done = |step: &Step| (step.effects() & wanted).len();
        let best_of = |is_tried: &dyn Fn(Technique) -> bool, ceiling| {
            let rungs = self.uniqueness.all_rungs().filter(|rung| !rung.is_last_resort());
            let steps = survey.steps(rungs.filter(|rung| is_tried(rung.technique)), ceiling).into_iter();
            steps.filter(|step| work_done(step) > 0).min_by_key(|step| (Reverse(work_done(step)), step.rating))
        };
        let (is_alike, ceiling) = (|technique| technique == missed.kind(), self.ceiling);
        // A step may grow harder to save an advanced one, but not to save a basic one.
        match routine {
            Routine::Singles => best_of(&is_alike, missed.rating),
            Routine::Basics => best_of(&is_alike, ceiling).or_else(|| best_of(&Technique::is_advanced, ceiling)),
        }
    }
}

impl Step {
    fn effects(&self) -> CandidateSet {
        self.place.iter().chain(&self.remove).copied().collect()
    }

    /// Whether the state has the same candidates as the step's own, all over its scope and its effects.
    fn holds_in(&self, state: &State) -> bool {
        let Some(own) = self.state() else { return false };
        // These, and any step among cages, rest on filled cells too, which their scopes leave out.
        let needs_its_digits = state.rules().has_cages()
            || matches!(self.kind(), Technique::BugPlus1 | Technique::BugPlusN | Technique::JuniorExocet);
        let scope = self.scope() | self.effects();
        own.candidates() & scope == state.candidates() & scope
            && (!needs_its_digits || state.open().is_subset(own.open()))
    }
}
