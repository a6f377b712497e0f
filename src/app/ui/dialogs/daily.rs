//! A day's three puzzles, the streak, and the calendar.

use yew::prelude::*;

use crate::app::game::Win;
use crate::app::model::page::Badge;
use crate::app::model::page::daily::{DailyPage, Progress, Solve};
use crate::app::model::{Action, DAILY_LEVELS, Dialog, Open, words};
use crate::app::ui::button::{Button, ButtonKind};
use crate::app::ui::header::badge;
use crate::app::ui::icons::Icon;
use crate::app::ui::{focus, use_send};
use crate::engine::generate::Level;

const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const RULE: &str = "Any one puzzle keeps the streak, and a missed day can be made up. The day changes at midnight UTC.";

pub(super) fn sheet(page: &DailyPage) -> Html {
    let DailyPage { today, chosen, date, puzzles, streak, .. } = *page;
    let solved = puzzles.iter().any(|(_, progress)| matches!(progress, Progress::Solved(_)));
    html! {
        <div class="daily">
            <h3 aria-live="polite">{ format!("{}{date}", if chosen == today { "Today, " } else { "" }) }</h3>
            <div class="puzzles">{ for puzzles.map(|(level, progress)| puzzle(chosen, level, progress)) }</div>
            <div class="streak">
                <p>{ "Streak " }<b>{ days(streak.current) }</b></p>
                <p>{ "Longest " }<b>{ days(streak.longest) }</b></p>
                <Button icon={Icon::SHARE} label="Share result" enabled={solved} action={Action::ShareDay(chosen)} />
            </div>
            <Calendar page={page.clone()} />
            <small>{ RULE }</small>
        </div>
    }
}

fn days(count: usize) -> String {
    if count == 0 { "0 days".to_owned() } else { words::count(count, "day") }
}

fn puzzle(day: u32, level: Level, progress: Progress) -> Html {
    let (class, state, detail) = match progress {
        Progress::Unplayed => ("", "Play".to_owned(), String::new()),
        Progress::Begun => ("begun", "Go on".to_owned(), String::new()),
        Progress::Finished => ("", "Finished".to_owned(), "by the solver".to_owned()),
        Progress::Solved(Solve::Helped) => ("solved", "Solved".to_owned(), "with help".to_owned()),
        Progress::Solved(Solve::Timed(Win { time, hints })) => {
            ("solved", time.to_string(), words::count(hints as usize, "hint"))
        }
    };
    html! {
        <Button {class} action={Action::Open(Open::OfDay(day, level))}>
            { badge(Badge::Level(level)) }
            <b>
                if matches!(progress, Progress::Solved(_)) {
                    { Icon::CHECK.draw() }
                }
                if matches!(progress, Progress::Solved(Solve::Timed(_))) {
                    <span class="unseen">{ "solved in " }</span>
                }
                { state }
            </b>
            <small>{ detail }</small>
        </Button>
    }
}

#[derive(PartialEq, Properties)]
struct CalendarProps {
    page: DailyPage,
}

/// One tab stop, in which the arrows go by days and weeks.
#[component]
fn Calendar(CalendarProps { page }: &CalendarProps) -> Html {
    let DailyPage { today, chosen, date, .. } = *page;
    let choose = |day| Action::Show(Dialog::Daily(Some(day)));
    let (earlier, later) = (chosen.saturating_sub(date.day), chosen.saturating_add(date.days_in_month - date.day + 1));

    let (send, by_key) = (use_send(), use_mut_ref(|| false));
    use_effect_with(chosen, {
        let by_key = by_key.clone();
        move |_| {
            if by_key.take() {
                focus::give_to(".calendar [tabindex='0']");
            }
        }
    });
    let onkeydown = move |event: KeyboardEvent| {
        let day = match event.key().as_str() {
            "ArrowLeft" => chosen.saturating_sub(1),
            "ArrowRight" => chosen.saturating_add(1),
            "ArrowUp" => chosen.saturating_sub(7),
            "ArrowDown" => chosen.saturating_add(7),
            "PageUp" => earlier,
            "PageDown" => later,
            _ => return,
        };
        event.prevent_default();
        by_key.replace(day.min(today) != chosen);
        send.emit(choose(day.min(today)));
    };

    let send = use_send();
    let cell = |&(day, solved): &(u32, [bool; 3]), number: usize| {
        let levels = DAILY_LEVELS.into_iter().zip(solved).filter(|it| it.1).map(|it| it.0);
        let done = if solved == [false; 3] { "none".to_owned() } else { words::list(levels, "and") };
        html! {
            if day > today {
                <span class="ahead">{ number }</span>
            } else {
                <button type="button" class={(solved != [false; 3]).then_some("solved")}
                    tabindex={if day == chosen { "0" } else { "-1" }}
                    aria-label={format!("{}, {done} solved", words::date(day.into()))}
                    aria-pressed={if day == chosen { "true" } else { "false" }}
                    aria-current={(day == today).then_some("date")}
                    onclick={send.reform(move |_| choose(day))}>
                    { number }
                    <span class="pips">{ for solved.map(|solved| html! { <i class={solved.then_some("full")} /> }) }</span>
                </button>
            }
        }
    };
    // 1 January 1970 was a Thursday.
    let blanks = page.month.first().map_or(0, |&(first, _)| (first % 7 + 3) as usize % 7);
    let place = |index: usize| index.checked_sub(blanks).and_then(|it| Some(cell(page.month.get(it)?, it + 1)));
    html! {
        <div class="calendar">
            <div class="pager">
                <Button class="bare" icon={Icon::BACK} name="Previous month" kind={ButtonKind::Repeats}
                    enabled={chosen >= date.day} action={choose(earlier)} />
                <h3 id="month">{ format!("{} {}", date.month, date.year) }</h3>
                <Button class="bare" icon={Icon::FORWARD} name="Next month" kind={ButtonKind::Repeats}
                    enabled={later <= today} action={choose(later)} />
            </div>
            <table aria-labelledby="month" {onkeydown}>
                <thead><tr>{ for WEEKDAYS.map(|name| html! { <th abbr={name}>{ &name[..3] }</th> }) }</tr></thead>
                <tbody>
                    for week in 0..(blanks + page.month.len()).div_ceil(7) {
                        <tr>{ for (0..7).map(|weekday| html! { <td>{ place(7 * week + weekday) }</td> }) }</tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
