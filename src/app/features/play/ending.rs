//! What is said of a game at or near its end. It is drawn from the game, so it is there whenever the game is.

use super::Play;
use super::job::FinishReport;
use crate::app::features::daily::DailyWin;
use crate::app::features::open;
use crate::app::features::open::Onward;
use crate::app::game::{Outcome, Win};
use crate::app::session::Session;
use crate::engine::board::{Candidate, CellSet};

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

impl Ending {
    pub(crate) fn of(play: &Play, session: &Session) -> Option<Self> {
        let (game, board) = (session.game(), session.board());
        let by_solver = board.filled_by_solver();
        Some(match game.outcome() {
            Outcome::Open if board.grid().filled() == CellSet::ALL => Self::Clashing,
            Outcome::Open => game.last_cells().map(|_| Self::LastCells)?,
            Outcome::Won(win) => Self::Won {
                win,
                first: session
                    .library()
                    .results()
                    .win_of(session.saved().id().puzzle)
                    .map(|it| it.win)
                    .filter(|&first| first != win),
                changed: !board.grid().is_solved() || !by_solver.is_empty(),
                daily: DailyWin::of(session),
                onward: open::onward(session),
            },
            Outcome::Finished if by_solver.is_empty() => Self::CameFull { onward: open::onward(session) },
            Outcome::Finished => Self::Finished {
                replaced: by_solver
                    .iter()
                    .filter_map(|it| Some(Candidate::new(it, board.cell(it).replaced?)))
                    .collect(),
                report: play.finish.filter(|it| it.0 == game.history().done().len()).map(|it| it.1),
                onward: open::onward(session),
            },
        })
    }
}
