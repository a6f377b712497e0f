//! The steps that a search for a short way can choose from.

use crate::logic::rung::Rung;
use crate::logic::state::State;
use crate::logic::survey::{Survey, Want};
use crate::logic::{Family, Rating, Step, Uniqueness};

/// The steps that a way may use.
#[derive(Clone, Copy)]
pub(in crate::logic) struct Repertoire {
    pub(in crate::logic) uniqueness: Uniqueness,
    pub(in crate::logic) ceiling: Rating,
}

impl Repertoire {
    /// All that the state offers, forcing chains and nets included, the easiest first.
    pub(super) fn steps(self, state: &State) -> Vec<Step> {
        self.among(state, |_| true)
    }

    pub(super) fn singles(self, state: &State) -> Vec<Step> {
        self.among(state, |rung| rung.technique.family() == Family::Singles)
    }

    fn among(self, state: &State, is_wanted: fn(&Rung) -> bool) -> Vec<Step> {
        let rungs = self.uniqueness.rungs().filter(|rung| is_wanted(rung));
        let mut steps = Survey::new(state, Want::All).steps(rungs, self.ceiling);
        steps.sort_by_key(Step::rating);
        steps
    }
}
