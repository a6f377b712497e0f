//! Today's puzzles, the week and the streak, at a glance.

use yew::prelude::*;

use super::streak::{self, Streak};
use super::{DailyMessage, PerPuzzle, label, puzzles_of, todays_name};
use crate::app::day::Day;
use crate::app::saves::Daily;
use crate::app::session::Session;
use crate::app::shell::Dialog;
use crate::app::ui::{Button, ButtonKind, Icon};
use crate::app::words;
use crate::engine::board::Kind;
use crate::language::{Text, text};

pub(crate) fn today_card(session: &Session) -> Html {
    let (library, day) = (session.library(), session.now.today);
    let streak = if library.is_complete() { Streak::of(library.results(), day).current } else { 0 };
    let solved = streak::solved_on(library.results(), day);
    html! { <TodayCard week={Week::of(session)} {solved} {streak} /> }
}

#[derive(PartialEq, Properties)]
struct TodayProps {
    week: Week,
    solved: PerPuzzle<bool>,
    streak: usize,
}

/// A component, so that a move beside it does not draw it again.
#[component]
fn TodayCard(&TodayProps { week, solved, streak }: &TodayProps) -> Html {
    let day = week.today;
    let name = |daily, is_solved| match is_solved {
        true => text!(DailyTodaySolved { level: label(daily) }),
        false => todays_name(daily),
    };
    html! {
        <div class="today">
            <p>
                <b>{ text!(DailyToday { date: day.without_year() }) }</b>
                if streak > 0 {
                    { text!(DailyInARow { count: streak }) }
                }
            </p>
            { week.view() }
            <div class="actions">
                for (daily, is_solved) in puzzles_of(day).into_iter().zip(solved) {
                    <Button label={short_label(daily)} icon={is_solved.then_some(Icon::CHECK)} name={name(daily, is_solved)}
                        action={DailyMessage::Open(daily)} />
                }
            </div>
        </div>
    }
}

/// Five buttons share a phone's width, so the small board goes by its size alone.
fn short_label(daily: Daily) -> Text {
    if daily.kind == Kind::Six { words::size(6) } else { label(daily) }
}

/// The days of this week that have a puzzle solved.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Week {
    first: Day,
    today: Day,
    solved: [bool; 7],
}

impl Week {
    pub(crate) fn of(session: &Session) -> Self {
        let (results, today) = (session.library().results(), session.now.today);
        let first = today.first_of_week();
        let is_solved = |day| streak::solved_on(results, day).contains(&true);
        Self { first, today, solved: [0, 1, 2, 3, 4, 5, 6].map(|days| is_solved(first.plus(days))) }
    }

    /// It opens the calendar.
    pub(crate) fn view(self) -> Html {
        html! {
            <Button class="bare week" name={text!(DailyOpenCalendar)} kind={ButtonKind::OpensDialog}
                action={Dialog::Calendar(None)}>
                for (day, is_solved) in (0..).map(|days| self.first.plus(days)).zip(self.solved) {
                    <span class={classes!(is_solved.then_some("ticked"), (day == self.today).then_some("now"))} aria-hidden="true">
                        { if is_solved { Icon::CHECK.draw() } else { day.weekday_initial().into() } }
                    </span>
                }
            </Button>
        }
    }
}
