//! The daily puzzles, and which of them are solved. That is read from the wins, and so outlasts a deleted game.

use super::{PerPuzzle, label, puzzles_of};
use crate::app::day::Day;
use crate::app::game::Win;
use crate::app::saves::{Daily, Results};
use crate::app::wording::word;
use crate::language::{Text, text};

/// What begins each puzzle's line in a shared result.
const MARKS: PerPuzzle<char> = ['🟩', '🟦', '🟨', '🟪', '🟧'];

/// Days in a row with a puzzle solved.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Streak {
    /// Up to today, or up to yesterday while today's are still to be played.
    pub(crate) current: usize,
    pub(crate) longest: usize,
}

impl Streak {
    pub(super) fn of(results: &Results, today: Day) -> Self {
        let mut days: Vec<Day> = results.dailies().keys().map(|daily| daily.day).filter(|&day| day <= today).collect();
        days.dedup();
        let runs = || days.chunk_by(|earlier, &later| earlier.plus(1) == later);
        let alive = runs().next_back().filter(|run| run.last().is_some_and(|last| last.plus(1) >= today));
        Self { current: alive.map_or(0, <[Day]>::len), longest: runs().map(<[Day]>::len).max().unwrap_or(0) }
    }
}

pub(super) fn win(results: &Results, daily: Daily) -> Option<Win> {
    results.dailies().get(&daily).map(|won| won.win)
}

pub(super) fn solved_on(results: &Results, day: Day) -> PerPuzzle<bool> {
    puzzles_of(day).map(|daily| win(results, daily).is_some())
}

pub(super) fn hints_used(hints: usize) -> Text {
    if hints == 0 { text!(DailyNoHints) } else { text!(DailyHints { count: hints }) }
}

/// A day's times and hints, to be shared in the player's language. It has nothing of the boards.
pub(super) fn result(results: &Results, day: Day, today: Day) -> Option<String> {
    let line = |mark: char, text: Text| format!("\n{mark} {}", word(&text));
    let line_of_puzzle = |(daily, mark)| {
        let (Win { time, hints, whole }, level) = (win(results, daily)?, label(daily));
        let text = match whole {
            true => text!(DailyResultWithTime { level, time: time.into(), hints: hints_used(hints as usize) }),
            false => text!(DailyResultWithHelp { level }),
        };
        Some(line(mark, text))
    };
    let solved: String = puzzles_of(day).into_iter().zip(MARKS).filter_map(line_of_puzzle).collect();
    let streak = match Streak::of(results, today).current {
        count @ 2.. if day == today => line('🔥', text!(DailyInARow { count })),
        _ => String::new(),
    };
    (!solved.is_empty()).then(|| word(&text!(DailyResultTitle { date: day.in_full() })) + &solved + &streak)
}
