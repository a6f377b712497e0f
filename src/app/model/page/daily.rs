//! The calendar of daily puzzles.

use crate::app::day::Day;
use crate::app::game::{Outcome, Win};
use crate::app::model::Model;
use crate::app::model::daily::{self, DAILY_LEVELS, Streak};
use crate::app::saves::Daily;
use crate::engine::generate::Level;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DailyPage {
    pub(crate) today: Day,
    /// The day whose puzzles are offered. Its month is the one on show.
    pub(crate) chosen: Day,
    pub(crate) puzzles: [(Level, Progress); 3],
    /// Each day of the month, with whether each of its levels is solved.
    pub(crate) month: Vec<(Day, [bool; 3])>,
    pub(crate) streak: Streak,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Progress {
    Unplayed,
    Begun,
    /// By the solver, which is no win.
    Finished,
    Solved(Win),
}

impl DailyPage {
    pub(super) fn of(model: &Model, chosen: Option<Day>) -> Self {
        let (library, today) = (model.current.library(), model.today);
        let (results, games) = (library.results(), library.index().games());
        let chosen = chosen.unwrap_or(today).min(today);
        let progress = |level| {
            let game = games.iter().find(|game| game.daily == Some(Daily { day: chosen, level }));
            match (daily::win(results, chosen, level), game.map(|game| game.outcome)) {
                (Some(win), _) => Progress::Solved(win),
                (None, Some(Outcome::Open)) => Progress::Begun,
                (None, Some(_)) => Progress::Finished,
                (None, None) => Progress::Unplayed,
            }
        };
        let days = (chosen.first_of_month().0..chosen.first_of_next_month().0).map(Day);
        Self {
            today,
            chosen,
            puzzles: DAILY_LEVELS.map(|level| (level, progress(level))),
            month: days.map(|day| (day, DAILY_LEVELS.map(|level| daily::win(results, day, level).is_some()))).collect(),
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
    pub(super) fn of(model: &Model) -> Option<Self> {
        let (day, library) = (model.current.saved().daily?.day, model.current.library());
        Some(Self {
            day,
            streak: if library.is_complete() { Streak::of(library.results(), model.today).current } else { 0 },
        })
    }
}
