//! Today's puzzles, the week and the streak, at a glance.

use yew::prelude::*;

use super::streak::{self, Streak};
use super::{DAILY_LEVELS, DailyMessage};
use crate::app::day::Day;
use crate::app::saves::Daily;
use crate::app::session::Session;
use crate::app::shell::Dialog;
use crate::app::ui::{Button, ButtonKind, Icon};
use crate::app::words;

pub(crate) fn today_card(session: &Session) -> Html {
    let (results, day) = (session.library().results(), session.now.today);
    let streak = match Streak::of(results, day).current {
        days @ 1.. if session.library().is_complete() => format!("{} in a row", words::count(days, "day")),
        _ => String::new(),
    };
    let puzzle = |level| {
        let is_solved = streak::win(results, day, level).is_some();
        html! {
            <Button label={level.name()} icon={is_solved.then_some(Icon::CHECK)}
                name={format!("Today's {level} puzzle{}", if is_solved { ", solved" } else { "" })}
                action={DailyMessage::Open(Daily { day, level })} />
        }
    };
    html! {
        <div class="today">
            <p><b>{ format!("Today, {} {}", day.date().day(), day.date().month()) }</b>{ streak }</p>
            { week(session) }
            <div class="actions">{ for DAILY_LEVELS.map(puzzle) }</div>
        </div>
    }
}

/// Monday to Sunday, with a tick on each day that has a puzzle solved. It opens the calendar.
pub(crate) fn week(session: &Session) -> Html {
    let today = session.now.today;
    let monday = today.plus(-i32::from(today.date().weekday().number_days_from_monday()));
    let disc = |day: Day, letter: char| {
        let is_solved =
            DAILY_LEVELS.iter().any(|&level| streak::win(session.library().results(), day, level).is_some());
        html! {
            <span class={classes!(is_solved.then_some("ticked"), (day == today).then_some("now"))} aria-hidden="true">
                { if is_solved { Icon::CHECK.draw() } else { letter.into() } }
            </span>
        }
    };
    html! {
        <Button class="bare week" name="Calendar and streak" kind={ButtonKind::OpensDialog} action={Dialog::Calendar(None)}>
            for (days, letter) in (0..).zip("MTWTFSS".chars()) {
                { disc(monday.plus(days), letter) }
            }
        </Button>
    }
}
