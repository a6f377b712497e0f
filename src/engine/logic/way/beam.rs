//! A beam search for a digit: of all the steps that some positions offer, the most promising lead to the next ones.

use super::BestWay;
use super::offers::Repertoire;
use crate::engine::board::{Candidate, Digit};
use crate::engine::logic::Step;
use crate::engine::logic::state::{CandidateSet, State};

/// Some steps, and the state after them.
struct PartialWay {
    steps: Vec<Step>,
    state: State,
}

/// A step that a lead could go on with.
struct Turn<'a> {
    lead: &'a PartialWay,
    step: Step,
    /// See [`distance`].
    distance: usize,
}

/// Shows `best` every way that it finds in as many positions as it is allowed to survey.
pub(super) fn search(start: &State, repertoire: Repertoire, mut allowance: usize, best: &mut BestWay) {
    let mut leads = vec![PartialWay { steps: Vec::new(), state: start.clone() }];
    let mut depth = 0;
    while allowance > 0 && !leads.is_empty() {
        allowance -= leads.len();
        let turns = leads.iter().flat_map(|lead| lead.explore(repertoire, best)).collect();
        depth += 1;
        // A lead needs one more step and then a single, and has to be at least as short as the best way.
        let rounds_left = best.steps.len().saturating_sub(depth + 1);
        leads = most_promising(turns, if rounds_left == 0 { 0 } else { allowance.div_ceil(rounds_left) });
    }
}

impl PartialWay {
    fn then(&self, step: Step) -> Self {
        let mut state = self.state.clone();
        step.advance(&mut state);
        Self { steps: self.steps.iter().cloned().chain([step]).collect(), state }
    }

    /// Shows `best` the ways that one more step completes, with or without a single, and gives the other steps.
    fn explore(&self, repertoire: Repertoire, best: &mut BestWay) -> Vec<Turn<'_>> {
        let steps = repertoire.steps(&self.state);
        let removable: CandidateSet = steps.iter().flat_map(|step| step.remove.iter().copied()).collect();
        let (mut turns, mut seen) = (Vec::new(), Vec::new());
        for step in steps {
            if !step.place.is_empty() {
                best.consider(self.then(step).steps);
                continue;
            }
            // The steps come easiest first, so one that does no more than an earlier one is of no use.
            let removed = step.removed();
            if seen.iter().any(|&earlier| (removed - earlier).is_empty()) {
                continue;
            }
            seen.push(removed);
            let distance = distance(&self.state, &step, removable);
            if distance == 0 {
                let next = self.then(step.clone());
                let singles = repertoire.singles(&next.state);
                if !singles.is_empty() {
                    singles.into_iter().for_each(|single| best.consider(next.then(single).steps));
                    continue;
                }
            }
            turns.push(Turn { lead: self, step, distance });
        }
        turns
    }
}

/// A guess at how far the step leaves the nearest single, among the cells and houses where it removes something.
///
/// Each option that has still to go counts once if a step on offer removes it, and three times if none does.
fn distance(state: &State, step: &Step, removable: CandidateSet) -> usize {
    let left = state.candidates() - step.removed();
    let stubborn = left - removable;
    let cost = |left: usize, stubborn: usize| left.saturating_sub(1) + 2 * stubborn.saturating_sub(1);
    let around = |&Candidate { cell, digit }: &Candidate| {
        let in_cell = |set: CandidateSet| Digit::all().filter(|&it| set.cells(it).contains(cell)).count();
        let in_houses = state.rules().houses_of(cell).map(|house| {
            cost((left.cells(digit) & house.cells()).len(), (stubborn.cells(digit) & house.cells()).len())
        });
        in_houses.fold(cost(in_cell(left), in_cell(stubborn)), usize::min)
    };
    step.remove.iter().map(around).min().unwrap_or(usize::MAX)
}

/// The best of the turns that lead to different states, and not to a dead end.
fn most_promising(mut turns: Vec<Turn>, most: usize) -> Vec<PartialWay> {
    turns.sort_by_cached_key(|Turn { lead, step, distance }| {
        (*distance, lead.state.candidates().len() - step.remove.len(), step.rating)
    });
    let mut leads: Vec<PartialWay> = Vec::new();
    for Turn { lead, step, .. } in turns {
        if leads.len() == most {
            break;
        }
        let next = lead.then(step);
        if next.state.is_playable() && leads.iter().all(|it| it.state.candidates() != next.state.candidates()) {
            leads.push(next);
        }
    }
    leads
}
