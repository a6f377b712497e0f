//! A day's three puzzles, the streak, and the calendar.

use yew::prelude::*;

use super::calendar::{Calendar, DailyProgress};
use super::{DAILY_LEVELS, DailyMessage};
use crate::app::browser::focus;
use crate::app::day::Day;
use crate::app::features::play::PlayMessage;
use crate::app::game::Win;
use crate::app::saves::Daily;
use crate::app::session::Session;
use crate::app::shell::{Dialog, Message};
use crate::app::ui::{Badge, Button, ButtonKind, Icon, entry, use_send};
use crate::app::words;
use crate::engine::generate::Level;

const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const RULE: &str =
    "Any one puzzle keeps the streak, and a missed day can be made up. The day changes at your midnight.";

pub(crate) fn dialog(day: Option<Day>, session: &Session) -> Html {
    let page = &Calendar::of(day, session);
    let Calendar { today, chosen, puzzles, streak, .. } = *page;
    let solved = puzzles.iter().any(|(_, progress)| matches!(progress, DailyProgress::Solved(_)));
    html! {
        <div class="daily">
            <h3 aria-live="polite">{ format!("{}{chosen}", if chosen == today { "Today, " } else { "" }) }</h3>
            <div class="puzzles">{ for puzzles.map(|(level, progress)| puzzle(chosen, level, progress)) }</div>
            <div class="streak">
                <p>{ "Streak " }<b>{ days(streak.current) }</b></p>
                <p>{ "Longest " }<b>{ days(streak.longest) }</b></p>
                <Button icon={Icon::SHARE} label="Share result" enabled={solved} action={DailyMessage::Share(chosen)} />
            </div>
            <MonthView page={page.clone()} />
            <small>{ RULE }</small>
        </div>
    }
}

pub(crate) fn confirm_finish() -> Html {
    html! {
        <>
            <p>{ "The solver will fill in the board. After that, this puzzle can no longer be solved with a time." }</p>
            <div class="entries">
                <Button class="primary" icon={Icon::BACK} label="Keep playing" action={Message::CloseDialog} />
                { entry(Icon::FINISH, "Finish", PlayMessage::FinishAnyway) }
            </div>
        </>
    }
}

fn days(count: usize) -> String {
    if count == 0 { "0 days".to_owned() } else { words::count(count, "day") }
}

fn puzzle(day: Day, level: Level, progress: DailyProgress) -> Html {
    let (class, state, detail) = match progress {
        DailyProgress::Unplayed => ("", "Play".to_owned(), String::new()),
        DailyProgress::Begun => ("begun", "Go on".to_owned(), String::new()),
        DailyProgress::Finished => ("", "Finished".to_owned(), "by the solver".to_owned()),
        DailyProgress::Solved(Win { whole: false, .. }) => ("solved", "Solved".to_owned(), "with help".to_owned()),
        DailyProgress::Solved(Win { time, hints, .. }) => {
            ("solved", time.to_string(), words::count(hints as usize, "hint"))
        }
    };
    html! {
        <Button {class} action={DailyMessage::Open(Daily { day, level })}>
            { Badge::Level(level).draw() }
            <b>
                if matches!(progress, DailyProgress::Solved(_)) {
                    { Icon::CHECK.draw() }
                }
                if matches!(progress, DailyProgress::Solved(Win { whole: true, .. })) {
                    <span class="unseen">{ "solved in " }</span>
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
    let cell = |&(day, solved): &(Day, [bool; 3]), number: usize| {
        let levels = DAILY_LEVELS.into_iter().zip(solved).filter(|it| it.1).map(|it| it.0);
        let done = if solved == [false; 3] { "none".to_owned() } else { words::list(levels, "and") };
        html! {
            if day > today {
                <span class="ahead">{ number }</span>
            } else {
                <button type="button" class={(solved != [false; 3]).then_some("solved")}
                    tabindex={if day == chosen { "0" } else { "-1" }}
                    aria-label={format!("{day}, {done} solved")}
                    aria-pressed={if day == chosen { "true" } else { "false" }}
                    aria-current={(day == today).then_some("date")}
                    onclick={send.reform(move |_| choose(day))}>
                    { number }
                    <span class="pips">{ for solved.map(|solved| html! { <i class={solved.then_some("full")} /> }) }</span>
                </button>
            }
        }
    };
    let blanks = usize::from(chosen.first_of_month().date().weekday().number_days_from_monday());
    let place = |index: usize| index.checked_sub(blanks).and_then(|it| Some(cell(page.month.get(it)?, it + 1)));
    html! {
        <div class="calendar">
            <div class="pager">
                <Button class="bare" icon={Icon::BACK} name="Previous month" kind={ButtonKind::Repeats}
                    enabled={earlier < chosen.first_of_month()} action={choose(earlier)} />
                <h3 id="month">{ format!("{} {}", chosen.date().month(), chosen.date().year()) }</h3>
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
