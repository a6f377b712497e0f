//! The few positions of a game that are worth another try.

use serde::{Deserialize, Serialize};

use super::judge::{Judge, easy_cells};
use super::replay::{Act, Replay};
use super::stalls::{self, Stall};
use super::words;
use crate::app::game::Move;
use crate::app::game::notation::write_move;
use crate::engine::board::{Candidate, Cell, CellSet};
use crate::engine::logic::{self, Step, Uniqueness};

const MOST_LEAPS: usize = 2;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Moment {
    pub(crate) kind: MomentKind,
    /// The frame whose board is tried again.
    pub(crate) frame: usize,
    /// The edits that take that board's mistakes off, in the notation of moves.
    pub(crate) mending: String,
    pub(crate) title: String,
    /// When it was, and what happened.
    pub(crate) text: String,
    /// What the player is asked to do.
    pub(crate) task: String,
    /// The cells whose digits follow from that board: by easy steps, or by the easiest way that there is.
    pub(crate) in_reach: CellSet,
    /// The cell that it is about, if it is about one.
    pub(crate) cell: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum MomentKind {
    /// With its length in milliseconds.
    Stall(u64),
    Mistake,
    /// A right digit that no easy step led to.
    Leap,
}

/// In the order of play.
pub(super) fn of(replay: &Replay, judge: Judge) -> Vec<Moment> {
    let moment = |kind, frame, digit: Option<Candidate>| {
        let mut sheet = replay.sheet_at(frame);
        let (mending, cell) = (judge.mend(&mut sheet), digit.map(|it| it.cell));
        let (position, mended) = (sheet.position(), !mending.is_empty());
        let way = logic::way_to_digit(&position, Uniqueness::Proven, cell);
        let (title, text) = words::moment(replay, kind, frame, digit);
        Moment {
            kind,
            frame,
            mending: write_move(&Move::Edits(mending)),
            title,
            text,
            task: words::task(mended),
            in_reach: easy_cells(&position) | way.iter().flat_map(Step::placements).map(|it| it.cell).collect(),
            cell,
        }
    };
    let stalled = |Stall { beat, length, .. }| moment(MomentKind::Stall(length.0), beat, None);
    let mut moments: Vec<Moment> = stalls::longest(replay, judge).into_iter().map(stalled).collect();
    moments.extend(first_mistake(replay, judge).map(|(before, it)| moment(MomentKind::Mistake, before, Some(it))));
    moments.extend(leaps(replay, judge).map(|(before, it)| moment(MomentKind::Leap, before, Some(it))));
    moments.sort_by_key(|moment| moment.frame);
    moments
}

/// The digit, with the beat before it.
fn first_mistake(replay: &Replay, judge: Judge) -> Option<(usize, Candidate)> {
    let mut moves = replay.beats.iter().skip(1).enumerate();
    moves.find_map(|(before, beat)| Some((before, *beat.entered().iter().find(|&&it| !judge.is_right(it))?)))
}

/// The first such digits, each with the beat before it. One that came with help, or that the player had before, is none.
fn leaps(replay: &Replay, judge: Judge) -> impl Iterator<Item = (usize, Candidate)> {
    let (mut known, mut helped) = (CellSet::EMPTY, false);
    let found_alone = replay.beats.iter().enumerate().filter_map(move |(index, beat)| {
        let new = match *beat.entered() {
            [it] if judge.is_right(it) && !helped && !known.contains(it.cell) => Some((index.checked_sub(1)?, it)),
            _ => None,
        };
        beat.placed.iter().filter(|&&it| judge.is_right(it)).for_each(|it| known.insert(it.cell));
        helped = matches!(beat.act, Act::Helped(_)) || (helped && beat.placed.is_empty());
        new
    });
    let is_leap = move |&(before, it): &(usize, Candidate)| {
        let mut sheet = replay.sheet_at(before);
        judge.mend(&mut sheet);
        !easy_cells(&sheet.position()).contains(it.cell)
    };
    found_alone.filter(is_leap).take(MOST_LEAPS)
}
