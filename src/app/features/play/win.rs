//! The card of a won game, which takes the keypad's place.

use yew::prelude::*;

use super::ending::Victory;
use crate::app::features::daily::{self, DailyMessage, DailyWin, Week};
use crate::app::features::new::NewMessage;
use crate::app::features::open::{Onward, OpenMessage};
use crate::app::features::review::ReviewMessage;
use crate::app::features::share::{ExportScope, ShareMessage};
use crate::app::game::Win;
use crate::app::saves::Daily;
use crate::app::session::Session;
use crate::app::shell::{Dialog, Message};
use crate::app::ui::{Button, actions};
use crate::app::words;

pub(super) fn card(victory: &Victory, session: &Session) -> Html {
    let Victory { win: Win { time, hints, .. }, beat_best_by, daily, onward, .. } = *victory;
    let hints = words::count(hints as usize, "hint");
    let is_out_of_date = session.saved().daily.is_some_and(|daily| daily::is_open_today(daily, session));
    let (label, next): (String, Message) = match (onward, session.saved().level()) {
        (Some(Onward::Next(index)), _) => ("Next puzzle".into(), OpenMessage::FromCollection(index).into()),
        (_, Some(level)) if is_out_of_date => {
            (format!("Today's {level} puzzle"), DailyMessage::Open(Daily { day: session.now.today, level }).into())
        }
        (_, Some(level)) => (format!("Next {level} puzzle"), NewMessage::Generate(level).into()),
        (_, None) => ("Play another".into(), Dialog::New.into()),
    };
    let mut offers = vec![("Review", ReviewMessage::CurrentGame.into())];
    offers.push(match daily {
        Some(DailyWin { day, .. }) => ("Share result", DailyMessage::Share(day).into()),
        None => ("Share", ShareMessage::ShareLink(ExportScope::Puzzle).into()),
    });
    if onward == Some(Onward::NoneLeft) {
        offers.push(("Show the list", Dialog::Collection { first: 0 }.into()));
    }
    html! {
        <div class="win" key="win">
            <span class="unseen">{ format!("Solved in {time}, with {hints}.") }</span>
            <div class="result">
                <p aria-hidden="true">{ format!("Solved, with {hints}") }<b>{ time.to_string() }</b></p>
                if let Some(margin) = beat_best_by {
                    <p class="best">{ format!("New best, by {margin}") }</p>
                }
            </div>
            { Week::of(session).view() }
            <div class="onward">
                <Button class="primary" {label} action={next} />
                { actions(offers) }
            </div>
            for line in details(victory) {
                <small>{ line }</small>
            }
        </div>
    }
}

fn details(&Victory { win, first, changed, daily, onward, .. }: &Victory) -> impl Iterator<Item = String> {
    let streak =
        daily.filter(|it| it.streak > 0).map(|it| format!("Your streak is {}.", words::count(it.streak, "day")));
    let caveat = match first {
        Some(first) => Some(format!("You first solved this puzzle in {}. That is the win that counts.", first.time)),
        None if changed => Some("The board has changed since. The win stands.".to_owned()),
        None if !win.whole => {
            Some("It counts as a win, but only a whole solve with little help sets a time.".to_owned())
        }
        None => None,
    };
    let last = (onward == Some(Onward::NoneLeft)).then(|| super::view::NONE_LEFT.to_owned());
    [streak, caveat, last].into_iter().flatten()
}
