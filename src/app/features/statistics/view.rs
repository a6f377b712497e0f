use yew::prelude::*;

use super::LevelStatistics;
use crate::app::features::lessons::{LessonMessage, Topic};
use crate::app::features::review::WeakSpot;
use crate::app::game::Time;
use crate::app::session::Session;
use crate::app::ui::{Badge, Button};
use crate::app::words;
use crate::engine::board::Kind;
use crate::language::{Text, text};

pub(crate) fn dialog(spots: Option<&[WeakSpot]>, session: &Session) -> Html {
    let results = session.library().results();
    let is_won = |&kind: &Option<Kind>| results.wins().any(|won| won.kind == kind);
    let won_kinds: Vec<_> = Kind::ALL.iter().copied().map(Some).chain([None]).filter(is_won).collect();
    let kinds = if won_kinds.is_empty() { vec![Some(Kind::Classic)] } else { won_kinds };
    let won = text!(StatisticsGamesWon { count: results.wins().count() });
    let rule = text!(StatisticsWhichTimes { finish: text!(Finish), watch_solution: text!(WatchSolution) });
    let of_kind = |&kind: &Option<Kind>| {
        let caption = (kinds != [Some(Kind::Classic)]).then(|| kind.map_or(text!(StatisticsOtherKinds), words::kind));
        table(caption, &LevelStatistics::by_level(results, kind))
    };
    html! {
        <>
            <p class="lead">{ won.then(rule) }</p>
            { for kinds.iter().map(of_kind) }
            <h3>{ text!(StatisticsStuckHeading) }</h3>
            { weak_spots(spots) }
        </>
    }
}

fn table(caption: Option<Text>, levels: &[LevelStatistics]) -> Html {
    let longest = levels.iter().filter_map(|level| level.average).max().map_or(1, |time| time.0.max(1));
    let length = |time: Option<Time>| time.map_or(0, |time| time.0.saturating_mul(100) / longest);
    let shown = |time: Option<Time>| time.map_or_else(|| Text::verbatim("–"), Text::from);
    let columns = [
        ("", text!(StatisticsLevel)),
        ("", text!(StatisticsWon)),
        ("best", text!(StatisticsBest)),
        ("average", text!(StatisticsAverage)),
    ];
    html! {
        <table class="statistics">
            if let Some(caption) = caption {
                <caption>{ caption }</caption>
            }
            <thead>
                <tr>
                    for (class, name) in columns {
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
                        for figure in [Text::from(level.won), shown(level.best), shown(level.average)] {
                            <td>{ figure }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn weak_spots(spots: Option<&[WeakSpot]>) -> Html {
    let lead = match spots {
        None => text!(StatisticsLooking),
        Some([]) => text!(StatisticsNoWeakSpots),
        Some(_) => text!(StatisticsWeakSpots),
    };
    html! {
        <>
            <p class="lead" aria-live="polite">{ lead }</p>
            if let Some(spots @ [_, ..]) = spots {
                <ul class="weak-spots">
                    for WeakSpot { technique, text } in spots {
                        <li>
                            <p>{ technique.name() }<small>{ text }</small></p>
                            <Button label={text!(StatisticsDrills)} name={text!(StatisticsDrillsOf { technique: technique.name() })}
                                action={LessonMessage::Practise(Topic::of(*technique))} />
                        </li>
                    }
                </ul>
            }
        </>
    }
}
