//! Wins and times by kind and level, and where the player stalls most.

mod job;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use job::FindWeakSpots;
pub(crate) use view::dialog;

use crate::app::features::review::WeakSpot;
use crate::app::game::{Outcome, Time};
use crate::app::saves::{GameId, Record, Results, Summary};
use crate::app::session::Session;
use crate::app::shell::{Command, JobCall};
use crate::engine::board::Kind;
use crate::engine::generate::Level;

/// How many games are looked through for stalls. Older ones say little of the player today.
const RECENT_GAMES: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StatisticsMessage {
    WeakSpotsFound(Vec<WeakSpot>),
}

/// `shown` are the weak spots in the dialog, if that is still open.
pub(crate) fn update(shown: Option<&mut Option<Vec<WeakSpot>>>, message: StatisticsMessage) -> Vec<Command> {
    let StatisticsMessage::WeakSpotsFound(spots) = message;
    if let Some(shown) = shown {
        *shown = Some(spots);
    }
    Vec::new()
}

/// Looks for the weak spots, in games that are over. What held the player up in an open one would be a free hint.
pub(crate) fn background_job(session: &mut Session) -> Option<JobCall> {
    let over = session.library().index().games().into_iter().filter(|game| game.outcome != Outcome::Open);
    let ids: Vec<GameId> = over.take(RECENT_GAMES).map(Summary::id).collect();
    session.library().fetch(&ids.iter().map(|id| id.puzzle).collect::<Vec<_>>()).then(|| {
        let records = ids.iter().filter_map(|&id| session.current.load(id)).map(|saved| saved.to_record());
        JobCall::new(FindWeakSpots(records.collect()), StatisticsMessage::WeakSpotsFound)
    })
}

/// The wins at one level of one kind.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LevelStatistics {
    /// `None` for boards that have no rating, such as those with several solutions.
    pub(crate) level: Option<Level>,
    pub(crate) won: usize,
    /// Of the whole solves, if there are any.
    pub(crate) best: Option<Time>,
    pub(crate) average: Option<Time>,
}

impl LevelStatistics {
    /// The kind's own levels, and any other that has a win. `None` is for rules of no kind that Nonet makes.
    pub(crate) fn by_level(results: &Results, kind: Option<Kind>) -> Vec<Self> {
        let of_level = |level| {
            let wins = results.wins().filter(|won| won.kind == kind && won.level == level);
            // Times at rules of every sort cannot be compared.
            let times = wins.clone().filter(|won| won.win.whole && kind.is_some()).map(|won| won.win.time.0);
            let average = times.clone().fold(0, u64::saturating_add).checked_div(times.clone().count() as u64);
            Self { level, won: wins.count(), best: times.min().map(Time), average: average.map(Time) }
        };
        let levels = Level::ALL.iter().copied().map(Some).chain([None]);
        let is_offered = |row: &Self| kind.zip(row.level).is_some_and(|(kind, level)| kind.levels().contains(&level));
        levels.map(of_level).filter(|row| is_offered(row) || row.won > 0).collect()
    }
}
