//! The card of a game at or near its end.

use yew::prelude::*;

use super::ending::Ending;
use super::job::FinishReport;
use super::{PlayMessage, win};
use crate::app::features::open::{Onward, OpenMessage};
use crate::app::features::review::ReviewMessage;
use crate::app::features::solution::SolutionMessage;
use crate::app::session::Session;
use crate::app::shell::Dialog;
use crate::app::ui::{Button, actions, paragraph};
use crate::app::words;
use crate::engine::board::Candidate;

pub(super) const NONE_LEFT: &str = "No puzzle of this list is left to play.";

pub(super) fn ending_card(ending: &Ending, session: &Session) -> Html {
    let (lead, report, mut offers, onward) = match ending {
        Ending::Won(victory) => return win::card(victory, session),
        Ending::LastCells => {
            return html! {
                <div class="card inline" key="last-cells">
                    <p>{ "The last cells are all plain to see." }</p>
                    <Button label="Fill them in" action={PlayMessage::FillLastCells} />
                </div>
            };
        }
        Ending::Clashing => {
            return html! { <p class="card" key="clashing">{ "The board is full, but some digits clash." }</p> };
        }
        Ending::Finished { replaced, report, onward } => {
            let offers = vec![
                ("Watch the solution", SolutionMessage::Show.into()),
                ("Review", ReviewMessage::CurrentGame.into()),
            ];
            (verdict(replaced, *report), *report, offers, *onward)
        }
        Ending::CameFull { onward } => ("This board is complete already.".to_owned(), None, Vec::new(), *onward),
    };
    match onward {
        Some(Onward::Next(index)) => offers.insert(0, ("Next puzzle", OpenMessage::FromCollection(index).into())),
        Some(Onward::NoneLeft) => offers.push(("Show the list", Dialog::Collection { first: 0 }.into())),
        None => {}
    }
    html! {
        <div class="card guide ending" key="ending">
            <div class="reading" tabindex="0">
                { report.map(figures) }
                { paragraph(&lead) }
                if onward == Some(Onward::NoneLeft) {
                    <small>{ NONE_LEFT }</small>
                }
            </div>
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

fn figures(FinishReport { by_logic, by_search, micros, .. }: FinishReport) -> Html {
    let cells = if by_logic == 1 { "cell" } else { "cells" };
    html! {
        <>
            <h2 class="finish-time">{ format!("Finished in {}", words::duration(micros)) }</h2>
            <small>{ format!("{by_logic} {cells} by logic, {by_search} by search.") }</small>
        </>
    }
}
