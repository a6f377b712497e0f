//! The daily puzzles: opening one, the calendar and the streak, and sharing how a day went.

mod calendar;
mod link;
mod streak;
#[cfg(test)]
mod tests;
mod today;
mod view;

pub(crate) use calendar::DailyWin;
pub(crate) use link::{address, follow_address, is_address};
pub(crate) use today::{Week, today_card};
pub(crate) use view::{confirm_finish, dialog};

use crate::app::day::Day;
use crate::app::features::new;
use crate::app::features::new::Generate;
use crate::app::saves::Daily;
use crate::app::session::Session;
use crate::app::shell::{Command, Effect, Toast, postpone, say};
use crate::app::words;
use crate::engine::board::Kind;
use crate::engine::generate::Level;
use crate::language::{Text, text};

/// What every day offers, in the order in which it is shown.
const PUZZLES: [(Kind, Level); 5] = [
    (Kind::Classic, Level::Easy),
    (Kind::Classic, Level::Medium),
    (Kind::Classic, Level::Hard),
    (Kind::Six, Level::Medium),
    (Kind::Killer, Level::Medium),
];

/// Something for each of a day's puzzles.
type PerPuzzle<T> = [T; PUZZLES.len()];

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
            new::generate(Generate { kind: daily.kind, level: daily.level, seed: daily.day.0.into() }, Some(daily))
        }
        DailyMessage::Share(_) if !session.library().is_complete() => postpone(message),
        DailyMessage::Share(day) => {
            let results = session.library().results();
            let solved = puzzles_of(day).into_iter().filter(|&daily| streak::win(results, daily).is_some());
            let hardest = solved.max_by_key(|daily| (daily.kind == Kind::Classic, daily.level));
            let share = |(text, daily)| Command::Effect(Effect::ShareResult { text, fragment: link::fragment(daily) });
            streak::result(results, day, session.now.today).zip(hardest).map(share).into_iter().collect()
        }
        DailyMessage::ResultCopied(true) => vec![say(text!(DailyResultCopied))],
        DailyMessage::ResultCopied(false) => {
            vec![Toast::fault(text!(DailyResultNotCopied)).into()]
        }
    }
}

/// Whether a puzzle is of an earlier day, and today's of its kind and level is still to be solved.
pub(crate) fn is_open_today(daily: Daily, session: &Session) -> bool {
    let today = session.now.today;
    daily.day < today && streak::win(session.library().results(), Daily { day: today, ..daily }).is_none()
}

/// "Today's Hard puzzle".
pub(crate) fn todays_name(daily: Daily) -> Text {
    text!(TodaysPuzzle { level: label(daily) })
}

fn puzzles_of(day: Day) -> PerPuzzle<Daily> {
    PUZZLES.map(|(kind, level)| Daily { day, kind, level })
}

/// What tells it from the day's others: "Hard", or "Mini 6×6".
fn label(daily: Daily) -> Text {
    if daily.kind == Kind::Classic { words::level(daily.level) } else { words::kind(daily.kind) }
}
