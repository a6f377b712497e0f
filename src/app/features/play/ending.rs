//! What is said of a game at or near its end. It is drawn from the game, so it is there whenever the game is.

use super::Play;
use super::job::FinishReport;
use crate::app::features::daily::DailyWin;
use crate::app::features::open;
use crate::app::features::open::Onward;
use crate::app::game::{Outcome, Time, Win};
use crate::app::session::Session;
use crate::engine::board::Candidate;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    /// Few cells are left, and singles fill them all.
    LastCells,
    Clashing,
    Won(Victory),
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Victory {
    pub(crate) win: Win,
    /// The puzzle's win, if this is a replay.
    pub(crate) first: Option<Win>,
    /// How much quicker it was than any other whole solve of its kind and level, if it was.
    pub(crate) beat_best_by: Option<Time>,
    /// Whether the board is no longer the one that won.
    pub(crate) changed: bool,
    pub(crate) daily: Option<DailyWin>,
    pub(crate) onward: Option<Onward>,
}

impl Victory {
    fn of(win: Win, session: &Session) -> Self {
        let (results, puzzle, board) = (session.library().results(), session.saved().id().puzzle, session.board());
        let own = results.win_of(puzzle);
        let best = own
            .filter(|own| own.win == win && win.whole && own.kind.is_some() && session.library().is_complete())
            .and_then(|own| {
                let rivals = results
                    .wins()
                    .filter(|it| it.puzzle != puzzle && (it.kind, it.level) == (own.kind, own.level) && it.win.whole);
                rivals.map(|it| it.win.time.0 / 1000).min()
            });
        Self {
            win,
            first: own.map(|it| it.win).filter(|&first| first != win),
            // By the whole seconds that the clock shows.
            beat_best_by: best
                .filter(|&best| best > win.time.0 / 1000)
                .map(|best| Time(1000 * (best - win.time.0 / 1000))),
            changed: !board.is_solved() || !board.filled_by_solver().is_empty(),
            daily: DailyWin::of(session),
            onward: open::onward(session),
        }
    }
}

impl Ending {
    pub(crate) fn of(play: &Play, session: &Session) -> Option<Self> {
        let (game, board) = (session.game(), session.board());
        let by_solver = board.filled_by_solver();
        Some(match game.outcome() {
            Outcome::Open if board.empty_cells().is_empty() => Self::Clashing,
            Outcome::Open => game.last_cells().map(|_| Self::LastCells)?,
            Outcome::Won(win) => Self::Won(Victory::of(win, session)),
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
