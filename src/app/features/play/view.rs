//! The card of a game at or near its end.

use yew::prelude::*;

use super::PlayMessage;
use super::ending::Ending;
use super::job::FinishReport;
use crate::app::features::daily::{DailyMessage, DailyWin};
use crate::app::features::open::{Onward, OpenMessage};
use crate::app::features::review::ReviewMessage;
use crate::app::features::solution::SolutionMessage;
use crate::app::game::Win;
use crate::app::shell::{Dialog, Message};
use crate::app::ui::{Icon, actions, paragraph};
use crate::app::words;
use crate::engine::board::Candidate;

pub(super) fn ending_card(ending: &Ending) -> Html {
    let show_how = ("Show how", Message::from(SolutionMessage::Show));
    let review = ("Review", ReviewMessage::CurrentGame.into());
    let calendar = ("Daily", Message::Show(Dialog::Calendar(None)));
    let (class, lead, details, mut offers, onward) = match ending {
        Ending::LastCells => {
            let fill = ("Fill them in", PlayMessage::FillLastCells.into());
            ("card inline", "The last cells are all plain to see.".to_owned(), None, vec![fill], None)
        }
        Ending::Clashing => ("card", "The board is full, but some digits clash.".to_owned(), None, Vec::new(), None),
        Ending::Won { win: Win { time, hints, whole }, first, changed, daily, onward } => {
            let lead = format!("Solved in {time}, with {}.", words::count(*hints as usize, "hint"));
            let mut details = match (changed, whole) {
                _ if first.is_some() => {
                    first.map(|it| format!("You first solved this puzzle in {}. That is the win that counts.", it.time))
                }
                (true, _) => Some("The board has changed since. The win stands.".to_owned()),
                (false, false) => {
                    Some("It counts as a win, but only a whole solve with little help sets a time.".to_owned())
                }
                (false, true) => None,
            };
            let mut offers = vec![("Play another", Message::Show(Dialog::New)), review, calendar];
            if let Some(DailyWin { day, streak }) = *daily {
                offers.insert(0, ("Share result", DailyMessage::Share(day).into()));
                let streak = (streak > 0).then(|| format!("Your streak is {}.", words::count(streak, "day")));
                details = streak.into_iter().chain(details).reduce(|streak, rest| format!("{streak} {rest}"));
            }
            ("card win", lead, details, offers, *onward)
        }
        Ending::Finished { replaced, report, onward } => {
            ("card", verdict(replaced, *report), report.map(figures), vec![show_how, review, calendar], *onward)
        }
        Ending::CameFull { onward } => {
            ("card", "This board is complete already.".to_owned(), None, Vec::new(), *onward)
        }
    };
    let last = (onward == Some(Onward::NoneLeft)).then(|| "No puzzle of this list is left to play.".to_owned());
    match onward {
        Some(Onward::Next(index)) => offers.insert(0, ("Next puzzle", OpenMessage::FromCollection(index).into())),
        Some(Onward::NoneLeft) => offers.push(("Show the list", Message::Show(Dialog::Collection { first: 0 }))),
        None => {}
    }
    html! {
        <div {class} key="ending">
            if matches!(ending, Ending::Won { .. }) {
                <p>{ Icon::STAR.draw() }{ lead }</p>
            } else {
                { paragraph(&lead) }
            }
            for line in details.into_iter().chain(last) {
                <small>{ line }</small>
            }
            { actions(offers) }
        </div>
    }
}

/// What a player wants to know first: whether they were on the right track.
fn verdict(replaced: &[Candidate], report: Option<FinishReport>) -> String {
    let were = words::list(replaced.iter().map(|it| format!("the {} in {}", it.digit, it.cell)), "and");
    let mut text = match replaced.len() {
        0 => "The solver has finished the board. No digit had to be replaced.".to_owned(),
        1 => format!("One of your digits was wrong, and the solver has replaced it: {were}."),
        count => format!("{count} of your digits were wrong, and the solver has replaced them: {were}."),
    };
    if report.is_some_and(|report| report.several) {
        text += " This board has several solutions; this is one of them.";
    }
    text
}

fn figures(FinishReport { by_logic, by_search, micros, .. }: FinishReport) -> String {
    let cells = if by_logic == 1 { "cell" } else { "cells" };
    format!("Finished in {}: {by_logic} {cells} by logic, {by_search} by search.", words::duration(micros))
}
