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
use crate::language::{Text, text};

pub(super) fn ending_card(ending: &Ending, session: &Session) -> Html {
    let (lead, report, mut offers, onward) = match ending {
        Ending::Won(victory) => return win::card(victory, session),
        Ending::LastCells => {
            return html! {
                <div class="card inline" key="last-cells">
                    <p>{ text!(EndingLastCells) }</p>
                    <Button label={text!(EndingFillLastCells)} action={PlayMessage::FillLastCells} />
                </div>
            };
        }
        Ending::Clashing => {
            return html! { <p class="card" key="clashing">{ text!(EndingClashing) }</p> };
        }
        Ending::Finished { replaced, report, onward } => {
            let offers = vec![
                (text!(WatchSolution), SolutionMessage::Show.into()),
                (text!(Review), ReviewMessage::CurrentGame.into()),
            ];
            (verdict(replaced, *report), *report, offers, *onward)
        }
        Ending::CameFull { onward } => (text!(EndingCameFull), None, Vec::new(), *onward),
    };
    match onward {
        Some(Onward::Next(index)) => {
            offers.insert(0, (text!(EndingNextPuzzle), OpenMessage::FromCollection(index).into()))
        }
        Some(Onward::NoneLeft) => offers.push((text!(EndingShowList), Dialog::Collection { first: 0 }.into())),
        None => {}
    }
    html! {
        <div class="card guide ending" key="ending">
            <div class="reading" tabindex="0">
                { report.map(figures) }
                { paragraph(lead) }
                if onward == Some(Onward::NoneLeft) {
                    <small>{ text!(EndingNoneLeft) }</small>
                }
            </div>
            { actions(offers) }
        </div>
    }
}

/// What a player wants to know first: whether they were on the right track.
fn verdict(replaced: &[Candidate], report: Option<FinishReport>) -> Text {
    let verdict = match replaced.len() {
        0 => text!(EndingNothingReplaced),
        count => text!(EndingReplaced { count, entries: words::candidates(replaced) }),
    };
    let several = report.filter(|report| report.several).map(|_| text!(EndingOneOfSeveral));
    verdict.then(several.unwrap_or_default())
}

fn figures(FinishReport { by_logic, by_search, micros, .. }: FinishReport) -> Html {
    html! {
        <>
            <h2 class="finish-time">{ time_taken(micros) }</h2>
            <small>{ text!(EndingFigures { count: by_logic as usize, search_number: by_search as usize }) }</small>
        </>
    }
}

/// Browsers give no finer time than a tenth of a millisecond.
pub(super) fn time_taken(micros: u32) -> Text {
    match micros.saturating_add(50) as usize / 100 {
        0 => text!(EndingInNoTime),
        tenths @ ..100 => text!(EndingInTenths { whole_number: tenths / 10, tenths_number: tenths % 10 }),
        tenths => text!(EndingInMilliseconds { number: tenths / 10 }),
    }
}
