//! The daily puzzles, and which of them are solved. That is read from the wins, so it is stored, merged and backed up
//! with them, and outlasts a deleted game.

use super::words;
use crate::app::game::{Time, Win};
use crate::app::saves::{Library, WonGame};
use crate::engine::generate::Level;

pub(crate) const DAILY_LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// Counted from 1970. The day is UTC's, so that at any moment it has the same puzzles all over the world.
pub(super) fn today(now: u64) -> u32 {
    u32::try_from(now / 86_400_000).unwrap_or(u32::MAX)
}

/// A record holds no level but its rating's. One without a rating is from when Medium was the only daily puzzle.
pub(super) fn level_of(rated: Option<Level>) -> Level {
    rated.unwrap_or(Level::Medium)
}

/// The wins of daily puzzles.
pub(super) struct Diary<'a>(Vec<&'a WonGame>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Solve {
    Timed(Win),
    /// With so much help that its time would say nothing.
    Helped,
}

/// Days in a row with a puzzle solved.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Streak {
    /// Up to today, or up to yesterday while today's are still to be played.
    pub(crate) current: usize,
    pub(crate) longest: usize,
}

impl<'a> Diary<'a> {
    pub(super) fn of(library: &'a Library) -> Self {
        Self(library.daily_wins().collect())
    }

    /// The first win counts: whoever plays a puzzle again knows it.
    pub(super) fn win(&self, day: u32, level: Level) -> Option<Solve> {
        let wins = self.0.iter().filter(|won| won.daily == Some(day) && level_of(won.rating.map(Level::of)) == level);
        wins.min_by_key(|won| won.played).map(|won| match won.whole {
            true => Solve::Timed(Win { time: Time(won.time), hints: won.hints }),
            false => Solve::Helped,
        })
    }

    pub(super) fn streak(&self, today: u32) -> Streak {
        let mut days: Vec<u32> = Vec::new();
        for day in self.0.iter().filter_map(|won| won.daily).filter(|&day| day <= today) {
            if let Err(place) = days.binary_search(&day) {
                days.insert(place, day);
            }
        }
        let runs = || days.chunk_by(|earlier, later| later - earlier == 1);
        let alive = runs().next_back().filter(|run| run.last().is_some_and(|last| today - last <= 1));
        Streak { current: alive.map_or(0, <[u32]>::len), longest: runs().map(<[u32]>::len).max().unwrap_or(0) }
    }

    /// A day's times and hints, to be shared. It has nothing of the boards.
    pub(super) fn result(&self, day: u32, today: u32) -> Option<String> {
        let line = |level| {
            Some(match self.win(day, level)? {
                Solve::Timed(Win { time, hints }) => {
                    format!("\n{level}: {time}, {}", words::count(hints as usize, "hint"))
                }
                Solve::Helped => format!("\n{level}: solved with help"),
            })
        };
        let solved: String = DAILY_LEVELS.into_iter().filter_map(line).collect();
        let streak = match self.streak(today).current {
            days @ 2.. if day == today => format!("\nStreak: {}", words::count(days, "day")),
            _ => String::new(),
        };
        (!solved.is_empty()).then(|| format!("Nonet daily, {}{solved}{streak}", words::date(day.into())))
    }
}
