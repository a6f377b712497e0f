//! Takes out of a way the steps that its last one does not need.

use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::{Rating, Step};

/// The last step, and each that removes something in the scope of a later one that is kept.
/// Only the last may place a digit.
pub(super) fn needed(mut steps: Vec<Step>) -> Vec<Step> {
    let mut kept: Vec<Step> = Vec::new();
    let mut scope = CandidateSet::EMPTY;
    while let Some(step) = steps.pop() {
        if kept.is_empty() || step.remove.iter().any(|&removed| scope.contains(removed)) {
            scope |= step.scope();
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

/// The [`needed`] steps as they stand in the states that they themselves lead through, where the candidates that the
/// dropped steps removed are still on the board.
pub(super) fn retold(start: &State, steps: Vec<Step>, ceiling: Rating) -> Vec<Step> {
    let mut state = start.clone();
    let retell = |step| {
        let step = moved(step, &state, ceiling);
        step.advance(&mut state);
        step
    };
    steps.into_iter().map(retell).collect()
}

/// The step in a state that has more candidates than its own, all of them outside its scope.
fn moved(step: Step, state: &State, ceiling: Rating) -> Step {
    let Some(old) = step.state() else { return step };
    let restored = state.candidates() - old.candidates();
    if restored.is_empty() {
        return step;
    }
    // The pattern may remove some of the restored candidates too, and a player would expect it to.
    let removed = step.removed();
    let is_wider = |it: &Step| it.removed() != removed && it.removed() - restored == removed;
    step.alike_in(state, ceiling).into_iter().find(is_wider).unwrap_or_else(|| step.set_in(state))
}
