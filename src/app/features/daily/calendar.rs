//! The calendar of daily puzzles.

use super::streak::Streak;
use super::{PerPuzzle, puzzles_of, streak};
use crate::app::day::Day;
use crate::app::game::{Outcome, Win};
use crate::app::saves::Daily;
use crate::app::session::Session;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Calendar {
    pub(crate) today: Day,
    /// The day whose puzzles are offered. Its month is the one on show.
    pub(crate) chosen: Day,
    pub(crate) puzzles: PerPuzzle<(Daily, DailyProgress)>,
    /// Each day of the month, with whether each of its puzzles is solved.
    pub(crate) month: Vec<(Day, PerPuzzle<bool>)>,
    pub(crate) streak: Streak,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DailyProgress {
    Unplayed,
    Begun,
    /// By the solver, which is no win.
    Finished,
    Solved(Win),
}

impl Calendar {
    pub(super) fn of(chosen: Option<Day>, session: &Session) -> Self {
        let (library, today) = (session.library(), session.now.today);
        let (results, games) = (library.results(), library.index().games());
        let chosen = chosen.unwrap_or(today).min(today);
        let progress = |daily| {
            let game = games.iter().find(|game| game.daily == Some(daily));
            match (streak::win(results, daily), game.map(|game| game.outcome)) {
                (Some(win), _) => DailyProgress::Solved(win),
                (None, Some(Outcome::Open)) => DailyProgress::Begun,
                (None, Some(_)) => DailyProgress::Finished,
                (None, None) => DailyProgress::Unplayed,
            }
        };
        let days = (chosen.first_of_month().0..chosen.first_of_next_month().0).map(Day);
        Self {
            today,
            chosen,
            puzzles: puzzles_of(chosen).map(|daily| (daily, progress(daily))),
            month: days.map(|day| (day, streak::solved_on(results, day))).collect(),
            streak: Streak::of(results, today),
        }
    }
}

/// What the win card says of a daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DailyWin {
    pub(crate) day: Day,
    /// 0 until all wins have been read.
    pub(crate) streak: usize,
}

impl DailyWin {
    pub(crate) fn of(session: &Session) -> Option<Self> {
        let (day, library) = (session.saved().daily?.day, session.library());
        Some(Self {
            day,
            streak: if library.is_complete() { Streak::of(library.results(), session.now.today).current } else { 0 },
        })
    }
}
