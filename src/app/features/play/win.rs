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
use crate::language::{Text, text};

pub(super) fn card(victory: &Victory, session: &Session) -> Html {
    let Victory { win: Win { time, hints, .. }, beat_best_by, daily, onward, .. } = *victory;
    let solved = if hints == 0 { text!(WinWithoutHints) } else { text!(WinWithHints { count: hints as usize }) };
    let announced = match hints as usize {
        0 => text!(WinSpokenWithoutHints { time: time.into() }),
        count => text!(WinSpokenWithHints { count, time: time.into() }),
    };
    let (saved, today) = (session.saved(), session.now.today);
    let todays = saved.daily.filter(|&daily| daily::is_open_today(daily, session)).map(|it| Daily { day: today, ..it });
    let made =
        saved.game.puzzle().rules.kind().zip(saved.level()).filter(|(kind, level)| kind.levels().contains(level));
    let (label, next): (Text, Message) = match (onward, todays, made) {
        (Some(Onward::Next(index)), ..) => (text!(EndingNextPuzzle), OpenMessage::FromCollection(index).into()),
        (_, Some(daily), _) => (daily::todays_name(daily), DailyMessage::Open(daily).into()),
        (.., Some((kind, level))) => {
            (text!(WinNextOfLevel { level: words::level(level) }), NewMessage::Generate(kind, level).into())
        }
        _ => (text!(WinPlayAnother), Dialog::New.into()),
    };
    let mut offers = vec![(text!(Review), ReviewMessage::CurrentGame.into())];
    offers.push(match daily {
        Some(DailyWin { day, .. }) => (text!(WinShareResult), DailyMessage::Share(day).into()),
        None => (text!(Share), ShareMessage::ShareLink(ExportScope::Puzzle).into()),
    });
    if onward == Some(Onward::NoneLeft) {
        offers.push((text!(EndingShowList), Dialog::Collection { first: 0 }.into()));
    }
    html! {
        <div class="win" key="win">
            <span class="unseen">{ announced }</span>
            <div class="result">
                <p aria-hidden="true">{ solved }<b>{ time.to_string() }</b></p>
                if let Some(margin) = beat_best_by {
                    <p class="best">{ text!(WinNewBest { margin: margin.into() }) }</p>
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

fn details(&Victory { win, first, changed, daily, onward, .. }: &Victory) -> impl Iterator<Item = Text> {
    let streak = daily.filter(|it| it.streak > 0).map(|it| text!(WinStreak { count: it.streak }));
    let caveat = match first {
        Some(first) => Some(text!(WinReplayed { time: first.time.into() })),
        None if changed => Some(text!(WinChangedSince)),
        None if !win.whole => Some(text!(WinWithoutTime)),
        None => None,
    };
    let last = (onward == Some(Onward::NoneLeft)).then_some(text!(EndingNoneLeft));
    [streak, caveat, last].into_iter().flatten()
}
