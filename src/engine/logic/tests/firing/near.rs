//! Positions a small change away from a step, where a finder that lacks a condition would still fire.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::RngCore;

use crate::engine::board::{Candidate, Grid, Position};
use crate::engine::logic::Step;

pub(super) fn pick<T>(items: impl IntoIterator<Item = T>, random: &mut SplitMix64) -> Option<T> {
    items.into_iter().min_by_key(|_| random.next_u32())
}

/// The position with one change in the step's scope. The solution is still its only one.
pub(in crate::engine::logic::tests) fn changed(
    position: &Position,
    step: &Step,
    solution: &Grid,
    random: &mut SplitMix64,
) -> Position {
    let (candidates, mut near) = (position.candidates(), position.clone());
    let (present, absent): (Vec<_>, Vec<_>) =
        step.scope().iter().partition(|it| candidates[it.cell].contains(it.digit));
    let is_true = |it: &&Candidate| solution.get(it.cell) == Some(it.digit);
    match random.next_u32() % 6 {
        0 | 1 => {
            if let Some(it) = pick(present.iter().filter(|it| !is_true(it)), random) {
                near.struck[it.cell].insert(it.digit);
            }
        }
        2 => {
            if let Some(it) = pick(present.iter().chain(&absent).filter(is_true), random) {
                near.givens.set(it.cell, Some(it.digit));
                near.entries.set(it.cell, None);
            }
        }
        _ => {
            let allowed = position.rules.candidates(&position.givens);
            if let Some(&it) = pick(absent.iter().filter(|it| allowed[it.cell].contains(it.digit)), random) {
                put_back(&mut near, it);
            }
        }
    }
    near
}

/// The position once a player has rightly filled some cells, in no logical order, and struck some false candidates.
pub(in crate::engine::logic::tests) fn played_on(
    position: &Position,
    solution: &Grid,
    random: &mut SplitMix64,
) -> Position {
    let (mut later, [filling, striking]) = (position.clone(), [100, 40].map(|most| random.next_u32() % most));
    for Candidate { cell, digit } in position.candidates().iter() {
        let (is_true, chance) = (solution.get(cell) == Some(digit), random.next_u32() % 100);
        if is_true && chance < filling {
            later.entries.set(cell, Some(digit));
        } else if !is_true && chance < striking {
            later.struck[cell].insert(digit);
        }
    }
    later
}

/// Erases the entries that bar the candidate. Outside their cells, nothing else comes back with it.
fn put_back(position: &mut Position, Candidate { cell, digit }: Candidate) {
    let (before, open) = (position.candidates(), position.empty_cells());
    open.iter().for_each(|cell| position.struck[cell] = !before[cell]);
    for barring in (position.entries.cells_with(digit) & position.rules.peers(cell)).iter().chain([cell]) {
        position.entries.set(barring, None);
    }
    position.struck[cell].remove(digit);
}
