//! The calendar of daily puzzles.

use crate::app::game::Outcome;
use crate::app::model::Model;
pub(crate) use crate::app::model::daily::Solve;
use crate::app::model::daily::{DAILY_LEVELS, Diary, Streak, level_of, today};
use crate::app::model::date::Date;
use crate::engine::generate::Level;

/// Days are counted from 1970.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DailyPage {
    pub(crate) today: u32,
    /// The day whose puzzles are offered. Its month is the one on show.
    pub(crate) chosen: u32,
    pub(crate) date: Date,
    pub(crate) puzzles: [(Level, Progress); 3],
    /// Each day of the month, with whether each of its levels is solved.
    pub(crate) month: Vec<(u32, [bool; 3])>,
    pub(crate) streak: Streak,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Progress {
    Unplayed,
    Begun,
    /// By the solver, which is no win.
    Finished,
    Solved(Solve),
}

impl DailyPage {
    pub(super) fn of(model: &Model, chosen: Option<u32>) -> Self {
        let (library, today) = (model.current.library(), today(model.now));
        let (diary, games) = (Diary::of(library), library.shelf().games());
        let chosen = chosen.unwrap_or(today).min(today);
        let progress = |level| {
            let game = games.iter().find(|game| game.daily == Some(chosen) && level_of(game.level) == level);
            match (diary.win(chosen, level), game.map(|game| game.outcome)) {
                (Some(win), _) => Progress::Solved(win),
                (None, Some(Outcome::Open)) => Progress::Begun,
                (None, Some(_)) => Progress::Finished,
                (None, None) => Progress::Unplayed,
            }
        };
        let date = Date::of(chosen.into());
        let days = (chosen - (date.day - 1)..=u32::MAX).take(date.days_in_month as usize);
        Self {
            today,
            chosen,
            date,
            puzzles: DAILY_LEVELS.map(|level| (level, progress(level))),
            month: days.map(|day| (day, DAILY_LEVELS.map(|level| diary.win(day, level).is_some()))).collect(),
            streak: diary.streak(today),
        }
    }
}

/// What the win card says of a daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DailyWin {
    pub(crate) day: u32,
    pub(crate) streak: usize,
}

impl DailyWin {
    pub(super) fn of(model: &Model) -> Option<Self> {
        let day = model.current.saved().daily?;
        Some(Self { day, streak: Diary::of(model.current.library()).streak(today(model.now)).current })
    }
}
