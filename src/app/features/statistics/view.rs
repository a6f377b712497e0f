use yew::prelude::*;

use super::LevelStatistics;
use crate::app::features::lessons::{LessonMessage, Topic};
use crate::app::features::review::WeakSpot;
use crate::app::game::Time;
use crate::app::session::Session;
use crate::app::ui::{Badge, Button};
use crate::app::words;

const RULE: &str = "Times count only for whole solves: from the bare givens, with five hints at most, and without Finish or Watch the solution.";

pub(crate) fn dialog(spots: Option<&[WeakSpot]>, session: &Session) -> Html {
    let levels = &LevelStatistics::by_level(session.library().results());
    let longest = levels.iter().filter_map(|level| level.average).max().map_or(1, |time| time.0.max(1));
    let length = |time: Option<Time>| time.map_or(0, |time| time.0.saturating_mul(100) / longest);
    let shown = |time: Option<Time>| time.map_or_else(|| "–".to_owned(), |time| time.to_string());
    let won = words::count(levels.iter().map(|level| level.won).sum(), "game");
    html! {
        <>
            <p class="lead">{ format!("You have won {won}. {RULE}") }</p>
            <table class="statistics">
                <thead>
                    <tr>
                        for (class, name) in [("", "Level"), ("", "Won"), ("best", "Best"), ("average", "Average")] {
                            <th {class}>{ name }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for level in levels {
                        <tr>
                            <th>
                                { level.level.map_or(Badge::Unrated, Badge::Level).draw() }
                                <svg class="bars" viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
                                    <path class="best" d={format!("M0 2h{}", length(level.best))} />
                                    <path class="average" d={format!("M0 8h{}", length(level.average))} />
                                </svg>
                            </th>
                            for figure in [words::number(level.won), shown(level.best), shown(level.average)] {
                                <td>{ figure }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
            <h3>{ "Where you stall most" }</h3>
            { weak_spots(spots) }
        </>
    }
}

fn weak_spots(spots: Option<&[WeakSpot]>) -> Html {
    let lead = match spots {
        None => "Looking through your latest games…",
        Some([]) => "No technique stands out in your latest games.",
        Some(_) => "At the longest stalls of your latest games, these were the way on.",
    };
    html! {
        <>
            <p class="lead" aria-live="polite">{ lead }</p>
            if let Some(spots @ [_, ..]) = spots {
                <ul class="weak-spots">
                    for WeakSpot { technique, text } in spots {
                        <li>
                            <p>{ technique.name() }<small>{ text }</small></p>
                            <Button label="Drills" name={format!("Drills: {}", technique.name())}
                                action={LessonMessage::Practise(Topic::of(*technique))} />
                        </li>
                    }
                </ul>
            }
        </>
    }
}
