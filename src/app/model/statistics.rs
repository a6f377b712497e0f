use crate::app::game::Time;
use crate::app::saves::Results;
use crate::engine::generate::Level;

/// The wins at one level.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Statistics {
    /// `None` for boards that have no rating, such as those with several solutions.
    pub(crate) level: Option<Level>,
    pub(crate) won: usize,
    /// Of the whole solves, if there are any.
    pub(crate) best: Option<Time>,
    pub(crate) average: Option<Time>,
}

impl Statistics {
    pub(super) fn by_level(results: &Results) -> Vec<Self> {
        let of_level = |level| {
            let wins = results.wins().filter(|won| won.level == level);
            let times = wins.clone().filter(|won| won.win.whole).map(|won| won.win.time.0);
            let average = times.clone().fold(0, u64::saturating_add).checked_div(times.clone().count() as u64);
            Self { level, won: wins.count(), best: times.min().map(Time), average: average.map(Time) }
        };
        let levels = Level::ALL.iter().copied().map(Some).chain([None]);
        levels.map(of_level).filter(|row| row.level.is_some() || row.won > 0).collect()
    }
}
