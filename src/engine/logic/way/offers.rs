//! The steps that a search for a short way can choose from.

use crate::engine::logic::state::State;
use crate::engine::logic::survey::all_steps;
use crate::engine::logic::{Rating, Step, Uniqueness};

/// The steps that a way may use.
#[derive(Clone, Copy)]
pub(super) struct Repertoire {
    pub(super) uniqueness: Uniqueness,
    pub(super) ceiling: Rating,
}

impl Repertoire {
    /// All that the state offers, forcing chains and nets included, the easiest first.
    pub(super) fn steps(self, state: &State) -> Vec<Step> {
        all_steps(state, self.uniqueness.rungs(), self.ceiling)
    }

    pub(super) fn singles(self, state: &State) -> Vec<Step> {
        all_steps(state, self.uniqueness.rungs().filter(|rung| rung.technique.is_single()), self.ceiling)
    }
}
