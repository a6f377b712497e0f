//! A daily puzzle's address: `daily=2026-12-25&level=hard`, `daily=2026-12-25&kind=6x6`, or `daily=today`.

use super::{DailyMessage, puzzles_of};
use crate::app::day::Day;
use crate::app::saves::Daily;
use crate::app::session::Session;
use crate::app::shell::{Dialog, Message};
use crate::app::words;
use crate::engine::board::Kind;
use crate::engine::generate::Level;

/// While a daily puzzle is on the board.
pub(crate) fn address(session: &Session) -> Option<String> {
    session.saved().daily.map(fragment)
}

pub(crate) fn is_address(fragment: &str) -> bool {
    words::link_field(fragment, "daily").is_some()
}

/// `None` if the fragment is no day's address, or that of the puzzle on the board, as it is after a reload.
pub(crate) fn follow_address(fragment: &str, session: &Session) -> Option<Message> {
    let date = words::link_field(fragment, "daily")?;
    let day = if date == "today" { Some(session.now.today) } else { Day::parse(date) };
    match day.and_then(|day| named_puzzle(fragment, day)) {
        Some(daily) => (session.saved().daily != Some(daily)).then_some(DailyMessage::Open(daily).into()),
        None => Some(Dialog::Calendar(None).into()),
    }
}

pub(super) fn fragment(Daily { day, kind, level }: Daily) -> String {
    match kind {
        Kind::Classic => format!("daily={}&level={}", day.date(), level_id(level)),
        _ => format!("daily={}&kind={}", day.date(), kind.id()),
    }
}

/// It is classic and Medium unless the fragment says otherwise. `None` for a kind that has no daily puzzle.
fn named_puzzle(fragment: &str, day: Day) -> Option<Daily> {
    let kind = words::link_field(fragment, "kind").unwrap_or(Kind::Classic.id());
    let level = words::link_field(fragment, "level").unwrap_or_default();
    let of_kind = || puzzles_of(day).into_iter().filter(|daily| daily.kind.id().eq_ignore_ascii_case(kind));
    let named = of_kind().find(|daily| level_id(daily.level).eq_ignore_ascii_case(level));
    named.or_else(|| of_kind().find(|daily| daily.level == Level::Medium))
}

fn level_id(level: Level) -> &'static str {
    match level {
        Level::Easy => "easy",
        Level::Hard => "hard",
        _ => "medium",
    }
}
