//! What is said of a game at or near its end. It is drawn from the game, so it is there whenever the game is.

use super::daily::DailyWin;
use crate::app::game::{Outcome, Win};
use crate::app::jobs::FinishReport;
use crate::app::model::Model;
use crate::app::saves::PuzzleId;
use crate::engine::board::{Candidate, CellSet, Grid};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    /// Few cells are left, and singles fill them all.
    LastCells,
    Clashing,
    /// `first` is the puzzle's win if this is a replay, and `changed` says that the board is no longer the one that won.
    Won {
        win: Win,
        first: Option<Win>,
        changed: bool,
        daily: Option<DailyWin>,
        onward: Option<Onward>,
    },
    /// The replaced digits are the player's wrong ones. The report is of a Finish in this visit.
    Finished {
        replaced: Vec<Candidate>,
        report: Option<FinishReport>,
        onward: Option<Onward>,
    },
    CameFull {
        onward: Option<Onward>,
    },
}

/// Where a collection goes on, after one of its puzzles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Onward {
    Next(usize),
    NoneLeft,
}

impl Ending {
    pub(super) fn of(model: &Model) -> Option<Self> {
        let (game, sheet) = (model.current.game(), model.current.sheet());
        let by_solver = sheet.filled_by_solver();
        Some(match game.outcome() {
            Outcome::Open if sheet.grid().filled() == CellSet::ALL => Self::Clashing,
            Outcome::Open => game.last_cells().map(|_| Self::LastCells)?,
            Outcome::Won(win) => Self::Won {
                win,
                first: model
                    .current
                    .library()
                    .results()
                    .win_of(model.current.saved().id().puzzle)
                    .map(|it| it.win)
                    .filter(|&first| first != win),
                changed: !sheet.grid().is_solved() || !by_solver.is_empty(),
                daily: DailyWin::of(model),
                onward: onward(model),
            },
            Outcome::Finished if by_solver.is_empty() => Self::CameFull { onward: onward(model) },
            Outcome::Finished => Self::Finished {
                replaced: by_solver
                    .iter()
                    .filter_map(|it| Some(Candidate::new(it, sheet.square(it).replaced?)))
                    .collect(),
                report: model.screen.finish_report(game.history().done().len()),
                onward: onward(model),
            },
        })
    }
}

/// The first board after the current one that is still to be played, going round.
fn onward(model: &Model) -> Option<Onward> {
    let (boards, puzzle) = (model.profile.collection()?, model.current.saved().original_givens());
    let here = boards.index_of(puzzle)?;
    let mut round = (here..).zip(boards.boards_from(here)).chain((0..here).zip(boards.boards_from(0)));
    let index = model.current.library().index();
    let is_open = |givens: &Grid| {
        givens != puzzle && index.best_of(PuzzleId::of(givens)).is_none_or(|it| it.outcome == Outcome::Open)
    };
    Some(round.find(|(_, (board, _))| is_open(&board.givens())).map_or(Onward::NoneLeft, |it| Onward::Next(it.0)))
}
