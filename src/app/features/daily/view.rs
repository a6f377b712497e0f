//! A day's puzzles, the streak, and the calendar.

use yew::prelude::*;

use super::calendar::{Calendar, DailyProgress};
use super::streak::hints_used;
use super::{DailyMessage, PerPuzzle, label, puzzles_of};
use crate::app::browser::focus;
use crate::app::day::Day;
use crate::app::features::play::PlayMessage;
use crate::app::game::Win;
use crate::app::saves::Daily;
use crate::app::session::Session;
use crate::app::shell::{Dialog, Message};
use crate::app::ui::{Badge, Button, ButtonKind, Icon, entry, use_send};
use crate::engine::board::Kind;
use crate::language::{Text, text};

pub(crate) fn dialog(day: Option<Day>, session: &Session) -> Html {
    let page = &Calendar::of(day, session);
    let Calendar { today, chosen, puzzles, streak, .. } = *page;
    let solved = puzzles.iter().any(|(_, progress)| matches!(progress, DailyProgress::Solved(_)));
    let date = chosen.in_full();
    html! {
        <div class="daily">
            <h3 aria-live="polite">{ if chosen == today { text!(DailyToday { date }) } else { date } }</h3>
            <div class="puzzles">{ for puzzles.map(|(daily, progress)| puzzle(daily, progress)) }</div>
            <div class="streak">
                <p>{ text!(DailyStreak) }{ " " }<b>{ text!(DailyDays { count: streak.current }) }</b></p>
                <p>{ text!(DailyLongest) }{ " " }<b>{ text!(DailyDays { count: streak.longest }) }</b></p>
                <Button icon={Icon::SHARE} label={text!(WinShareResult)} enabled={solved}
                    action={DailyMessage::Share(chosen)} />
            </div>
            <MonthView page={page.clone()} />
            <small>{ text!(DailyRule) }</small>
        </div>
    }
}

pub(crate) fn confirm_finish() -> Html {
    html! {
        <>
            <p>{ text!(DailyFinishWarning) }</p>
            <div class="entries">
                <Button class="primary" icon={Icon::BACK} label={text!(DailyKeepPlaying)} action={Message::CloseDialog} />
                { entry(Icon::FINISH, text!(Finish), PlayMessage::FinishAnyway) }
            </div>
        </>
    }
}

fn puzzle(daily: Daily, progress: DailyProgress) -> Html {
    let (class, state, detail) = match progress {
        DailyProgress::Unplayed => ("", text!(DailyPlay), Text::EMPTY),
        DailyProgress::Begun => ("begun", text!(DailyContinue), Text::EMPTY),
        DailyProgress::Finished => ("", text!(DailyFinished), text!(DailyBySolver)),
        DailyProgress::Solved(Win { whole: false, .. }) => ("solved", text!(DailySolved), text!(DailyWithHelp)),
        DailyProgress::Solved(Win { time, hints, .. }) => ("solved", time.into(), hints_used(hints as usize)),
    };
    html! {
        <Button {class} action={DailyMessage::Open(daily)}>
            if daily.kind == Kind::Classic {
                { Badge::Level(daily.level).draw() }
            } else {
                <span class="level">{ label(daily) }</span>
            }
            <b>
                if matches!(progress, DailyProgress::Solved(_)) {
                    { Icon::CHECK.draw() }
                }
                if matches!(progress, DailyProgress::Solved(Win { whole: true, .. })) {
                    <span class="unseen">{ text!(DailySolved) }{ " " }</span>
                }
                { state }
            </b>
            <small>{ detail }</small>
        </Button>
    }
}

#[derive(PartialEq, Properties)]
struct MonthProps {
    page: Calendar,
}

/// One tab stop, in which the arrows go by days and weeks.
#[component]
fn MonthView(MonthProps { page }: &MonthProps) -> Html {
    let Calendar { today, chosen, .. } = *page;
    let choose = |day| Message::Show(Dialog::Calendar(Some(day)));
    let (earlier, later) = (chosen.first_of_month().plus(-1), chosen.first_of_next_month());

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
            "ArrowLeft" => chosen.plus(-1),
            "ArrowRight" => chosen.plus(1),
            "ArrowUp" => chosen.plus(-7),
            "ArrowDown" => chosen.plus(7),
            "PageUp" => earlier,
            "PageDown" => later,
            _ => return,
        };
        event.prevent_default();
        by_key.replace(day.min(today) != chosen);
        send.emit(choose(day.min(today)));
    };

    let send = use_send();
    let cell = |&(day, solved): &(Day, PerPuzzle<bool>), number: usize| {
        html! {
            if day > today {
                <span class="ahead">{ number }</span>
            } else {
                <button type="button" class={solved.contains(&true).then_some("solved")}
                    tabindex={if day == chosen { "0" } else { "-1" }}
                    aria-label={describe_day(day, solved)}
                    aria-pressed={if day == chosen { "true" } else { "false" }}
                    aria-current={(day == today).then_some("date")}
                    onclick={send.reform(move |_| choose(day))}>
                    { number }
                    <span class="pips">{ for solved.map(|solved| html! { <i class={solved.then_some("full")} /> }) }</span>
                </button>
            }
        }
    };
    let first_shown = chosen.first_of_month().first_of_week();
    let blanks = (chosen.first_of_month().0 - first_shown.0) as usize;
    let place = |index: usize| index.checked_sub(blanks).and_then(|it| Some(cell(page.month.get(it)?, it + 1)));
    html! {
        <div class="calendar">
            <div class="pager">
                <Button class="bare" icon={Icon::BACK} name={text!(DailyPreviousMonth)} kind={ButtonKind::Repeats}
                    enabled={earlier < chosen.first_of_month()} action={choose(earlier)} />
                <h3 id="month">{ chosen.month_and_year() }</h3>
                <Button class="bare" icon={Icon::FORWARD} name={text!(DailyNextMonth)} kind={ButtonKind::Repeats}
                    enabled={later <= today} action={choose(later)} />
            </div>
            <table aria-labelledby="month" {onkeydown}>
                <thead>
                    <tr>
                        for day in (0..7).map(|days| first_shown.plus(days)) {
                            <th abbr={day.weekday()}>{ day.weekday_initial() }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for week in 0..(blanks + page.month.len()).div_ceil(7) {
                        <tr>{ for (0..7).map(|weekday| html! { <td>{ place(7 * week + weekday) }</td> }) }</tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

fn describe_day(day: Day, solved: PerPuzzle<bool>) -> Text {
    let levels: Vec<_> = puzzles_of(day).into_iter().zip(solved).filter(|it| it.1).map(|it| label(it.0)).collect();
    match levels.len() {
        0 => text!(DailyDayUnsolved { date: day.in_full() }),
        count => text!(DailyDaySolved { count, date: day.in_full(), levels: Text::List(levels) }),
    }
}
