//! The daily puzzles: opening one, the calendar and the streak, and sharing how a day went.

mod calendar;
mod streak;
#[cfg(test)]
mod tests;
mod today;
mod view;

pub(crate) use calendar::DailyWin;
pub(crate) use today::{Week, today_card};
pub(crate) use view::{confirm_finish, dialog};

use crate::app::day::Day;
use crate::app::features::new;
use crate::app::features::new::Generate;
use crate::app::saves::Daily;
use crate::app::session::Session;
use crate::app::shell::{Command, Dialog, Effect, Message, Toast, postpone, say};
use crate::app::words;
use crate::engine::generate::Level;
use crate::language::text;

const DAILY_LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DailyMessage {
    Open(Daily),
    Share(Day),
    /// There was no share sheet, and whether the result could be copied instead.
    ResultCopied(bool),
}

pub(crate) fn update(message: DailyMessage, session: &mut Session) -> Vec<Command> {
    match message {
        // A friend's link may come from where it is tomorrow already.
        DailyMessage::Open(daily) if daily.day > session.now.today.plus(1) => vec![say(text!(DailyNotYet))],
        DailyMessage::Open(daily) => {
            new::generate(Generate { level: daily.level, seed: daily.day.0.into() }, Some(daily))
        }
        DailyMessage::Share(_) if !session.library().is_complete() => postpone(message),
        DailyMessage::Share(day) => {
            let results = session.library().results();
            let hardest = DAILY_LEVELS.into_iter().rfind(|&level| streak::win(results, day, level).is_some());
            let share =
                |(text, level)| Command::Effect(Effect::ShareResult { text, fragment: fragment(Daily { day, level }) });
            streak::result(results, day, session.now.today).zip(hardest).map(share).into_iter().collect()
        }
        DailyMessage::ResultCopied(true) => vec![say(text!(DailyResultCopied))],
        DailyMessage::ResultCopied(false) => {
            vec![Toast::fault(text!(DailyResultNotCopied)).into()]
        }
    }
}

/// Whether a puzzle is of an earlier day, and today's of its level is still to be solved.
pub(crate) fn is_open_today(Daily { day, level }: Daily, session: &Session) -> bool {
    day < session.now.today && streak::win(session.library().results(), session.now.today, level).is_none()
}

/// `daily=2026-12-25&level=hard`, while a daily puzzle is on the board.
pub(crate) fn address(session: &Session) -> Option<String> {
    session.saved().daily.map(fragment)
}

pub(crate) fn is_address(fragment: &str) -> bool {
    words::link_field(fragment, "daily").is_some()
}

fn fragment(Daily { day, level }: Daily) -> String {
    format!("daily={}&level={}", day.date(), level_in_link(level))
}

fn level_in_link(level: Level) -> &'static str {
    match level {
        Level::Easy => "easy",
        Level::Hard => "hard",
        _ => "medium",
    }
}

/// `None` if the fragment names no day's puzzle, or the one that is on the board, as it does after a reload.
pub(crate) fn follow_address(fragment: &str, session: &Session) -> Option<Message> {
    let date = words::link_field(fragment, "daily")?;
    let level = words::link_field(fragment, "level").unwrap_or_default();
    let level =
        DAILY_LEVELS.into_iter().find(|&it| level_in_link(it).eq_ignore_ascii_case(level)).unwrap_or(Level::Medium);
    let Some(day) = Day::parse(date) else { return Some(Dialog::Calendar(None).into()) };
    (session.saved().daily != Some(Daily { day, level })).then_some(DailyMessage::Open(Daily { day, level }).into())
}
