//! Takes out of a way each step that the others can do without.

use super::replay::{Brief, Routine};
use crate::engine::logic::Step;

/// Tries the way without each step that is no part of the routine. The last goes first, since it may be all that an
/// earlier one was needed for.
pub(super) fn prune(mut way: Vec<Step>, brief: Brief, routine: Routine) -> Vec<Step> {
    for index in (0..way.len()).rev() {
        let before = way[index].state().filter(|_| !routine.has(way[index].kind()));
        if let Some(rest) = before.and_then(|state| brief.replay(state.clone(), &way[index + 1..], routine)) {
            way.splice(index.., rest);
        }
    }
    way
}

/// The way as it is to be read: it needs every step, and each removes all that its pattern allows.
pub(super) fn polish(mut way: Vec<Step>, brief: Brief) -> Vec<Step> {
    loop {
        let length = way.len();
        way = prune(widen(way, brief), brief, Routine::Singles);
        if way.len() >= length {
            return way;
        }
    }
}

/// Where a step has gone, its candidates stay on the board, and a player would expect a later pattern to take them.
fn widen(mut way: Vec<Step>, brief: Brief) -> Vec<Step> {
    let mut index = 0;
    while let Some(step) = way.get(index) {
        let widened = wider(step).and_then(|wider| {
            let mut state = wider.state()?.clone();
            wider.advance(&mut state);
            Some([wider].into_iter().chain(brief.replay(state, &way[index + 1..], Routine::Singles)?))
        });
        if let Some(rest) = widened {
            way.splice(index.., rest);
        }
        index += 1;
    }
    way
}

/// The same pattern with more removals.
fn wider(step: &Step) -> Option<Step> {
    let (state, removed) = (step.state().filter(|_| step.place.is_empty())?, step.removed());
    let is_wider = |it: &Step| it.removed() != removed && (removed - it.removed()).is_empty();
    step.alike_in(state, step.rating).into_iter().find(is_wider)
}
