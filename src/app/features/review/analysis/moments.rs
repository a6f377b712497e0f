//! The few positions of a game that are worth another try.

use serde::{Deserialize, Serialize};

use super::judge::{KnownSolution, easy_cells};
use super::replay::{Replay, ReplayAction};
use super::stalls::Stall;
use super::{stalls, words};
use crate::app::game::Move;
use crate::app::game::notation::write_move;
use crate::engine::board::{Candidate, Cell, CellSet};
use crate::engine::logic;
use crate::engine::logic::{Step, Uniqueness};
use crate::language::Text;

const MOST_LEAPS: usize = 2;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Moment {
    pub(crate) kind: MomentKind,
    /// The frame whose board is tried again.
    pub(crate) frame: usize,
    /// The edits that take that board's mistakes off, in the notation of moves.
    pub(crate) mending: String,
    pub(crate) title: Text,
    /// When it was, and what happened.
    pub(crate) text: Text,
    /// What the player is asked to do.
    pub(crate) task: Text,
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
pub(super) fn of(replay: &Replay, judge: KnownSolution) -> Vec<Moment> {
    let moment = |kind, frame, digit: Option<Candidate>| {
        let mut board = replay.board_at(frame);
        let (mending, cell) = (judge.mend(&mut board), digit.map(|it| it.cell));
        let (position, mended) = (board.position(), !mending.is_empty());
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
    let stalled = |Stall { entry, length, .. }| moment(MomentKind::Stall(length.0), entry, None);
    let mut moments: Vec<Moment> = stalls::longest(replay, judge).into_iter().map(stalled).collect();
    moments.extend(first_mistake(replay, judge).map(|(before, it)| moment(MomentKind::Mistake, before, Some(it))));
    moments.extend(leaps(replay, judge).map(|(before, it)| moment(MomentKind::Leap, before, Some(it))));
    moments.sort_by_key(|moment| moment.frame);
    moments
}

/// The digit, with the entry before it.
fn first_mistake(replay: &Replay, judge: KnownSolution) -> Option<(usize, Candidate)> {
    let mut moves = replay.entries.iter().skip(1).enumerate();
    moves.find_map(|(before, entry)| Some((before, *entry.entered().iter().find(|&&it| !judge.is_right(it))?)))
}

/// The first such digits, each with the entry before it. One that came with help, or that the player had before, is none.
fn leaps(replay: &Replay, judge: KnownSolution) -> impl Iterator<Item = (usize, Candidate)> {
    let (mut known, mut helped) = (CellSet::EMPTY, false);
    let found_alone = replay.entries.iter().enumerate().filter_map(move |(index, entry)| {
        let new = match *entry.entered() {
            [it] if judge.is_right(it) && !helped && !known.contains(it.cell) => Some((index.checked_sub(1)?, it)),
            _ => None,
        };
        entry.placed.iter().filter(|&&it| judge.is_right(it)).for_each(|it| known.insert(it.cell));
        helped = matches!(entry.act, ReplayAction::Helped(_)) || (helped && entry.placed.is_empty());
        new
    });
    let is_leap = move |&(before, it): &(usize, Candidate)| {
        let mut board = replay.board_at(before);
        judge.mend(&mut board);
        !easy_cells(&board.position()).contains(it.cell)
    };
    found_alone.filter(is_leap).take(MOST_LEAPS)
}
