//! Where a player was stuck, in one game and over many.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::judge::KnownSolution;
use super::replay::{Replay, ReplayAction};
use super::words;
use crate::app::game::{Cause, Game, Time};
use crate::engine::logic;
use crate::engine::logic::{Rating, Step, Technique, Uniqueness};
use crate::language::Text;

/// A wait is a stall from the first length if it is twice the game's usual one, and from the second in any case.
const SHORTEST: Time = Time(15_000);
const ALWAYS: Time = Time(60_000);
const MOST_OF_A_GAME: usize = 3;
const MOST_WEAK_SPOTS: usize = 3;

/// Past the plain chains a step can take a second to find, which is too long for many games at once.
const CEILING: Rating = Rating::from_tenths(75);

/// A time in which no right digit was placed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stall {
    /// The entry after which it began.
    pub(super) entry: usize,
    pub(super) from: Time,
    pub(super) length: Time,
}

/// The longest first. A game without times has none.
pub(super) fn longest(replay: &Replay, judge: KnownSolution) -> Vec<Stall> {
    let Some(end) = replay.length else { return Vec::new() };
    let (mut waits, mut since, mut right) = (Vec::new(), (0, Time(0)), replay.puzzle.givens.filled());
    let wait =
        |(entry, from): (usize, Time), to: Time| Stall { entry, from, length: Time(to.0.saturating_sub(from.0)) };
    for (index, entry) in replay.entries.iter().enumerate() {
        let before = right;
        right -= entry.erased;
        for &it in &entry.placed {
            if judge.is_right(it) { right.insert(it.cell) } else { right.remove(it.cell) }
        }
        let is_timed = !matches!(entry.act, ReplayAction::Start | ReplayAction::Changed(Cause::Elsewhere));
        if !(right - before).is_empty() && is_timed {
            waits.push(wait(since, entry.at));
        }
        // Once a right digit is taken back, the position that the wait began in is gone too.
        if right != before || !is_timed {
            since = (index, entry.at);
        }
    }
    waits.extend((right != replay.puzzle.rules.cells()).then(|| wait(since, end)));
    waits.sort_by_key(|wait| Reverse(wait.length));
    let usual = waits.get(waits.len() / 2).map_or(0, |wait| wait.length.0);
    let least = Time(usual.saturating_mul(2)).clamp(SHORTEST, ALWAYS);
    waits.into_iter().take_while(|wait| wait.length >= least).take(MOST_OF_A_GAME).collect()
}

/// The hardest step of a way is the one that a player gets stuck on.
pub(super) fn crux(way: &[Step]) -> Option<Technique> {
    way.iter().max_by_key(|step| step.rating()).map(Step::kind)
}

/// A technique that was the way on where the player stalled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WeakSpot {
    pub(crate) technique: Technique,
    /// How often, and for how long.
    pub(crate) text: Text,
}

/// The techniques that have cost the most time, the worst first.
pub(crate) fn weak_spots(games: impl Iterator<Item = Game>) -> Vec<WeakSpot> {
    let mut totals: Vec<(Technique, usize, u64)> = Vec::new();
    for (technique, length) in games.flat_map(|game| causes(&game)) {
        match totals.iter_mut().find(|total| total.0 == technique) {
            Some((_, count, time)) => (*count, *time) = (*count + 1, time.saturating_add(length.0)),
            None => totals.push((technique, 1, length.0)),
        }
    }
    totals.sort_by_key(|&(_, _, time)| Reverse(time));
    let spot = |(technique, count, time)| WeakSpot { technique, text: words::stalls(count, Time(time)) };
    totals.into_iter().take(MOST_WEAK_SPOTS).map(spot).collect()
}

fn causes(game: &Game) -> Vec<(Technique, Time)> {
    let replay = Replay::of(game);
    let Some(judge) = KnownSolution::of(&replay.puzzle) else { return Vec::new() };
    let cause = |stall: Stall| {
        let mut board = replay.board_at(stall.entry);
        // With a mistake on the board, it may be the mistake that held the player up.
        let position = judge.mend(&mut board).is_empty().then(|| board.position())?;
        logic::path(&position, Uniqueness::Proven, CEILING).find(|step| !step.placements().is_empty())?;
        Some((crux(&logic::way_to_digit(&position, Uniqueness::Proven, None))?, stall.length))
    };
    longest(&replay, judge).into_iter().filter_map(cause).collect()
}
