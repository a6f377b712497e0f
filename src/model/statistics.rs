use crate::game::Time;
use crate::generate::Level;
use crate::saves::Shelf;

/// The wins at one level, counted from the list of games.
#[derive(Debug, PartialEq)]
pub(crate) struct Statistics {
    /// `None` for boards that have no rating, such as those with several solutions.
    pub(crate) level: Option<Level>,
    pub(crate) won: usize,
    pub(crate) best: Time,
    pub(crate) average: Time,
}

impl Statistics {
    pub(crate) fn by_level(shelf: &Shelf) -> Vec<Self> {
        let games = shelf.games();
        let of_level = |level| {
            let times = games.iter().filter(|game| game.level == level).filter_map(|game| Some(game.win?.time));
            let won = times.clone().count();
            let total = times.clone().fold(0_u64, |total, time| total.saturating_add(time.0));
            Self { level, won, best: times.min().unwrap_or_default(), average: Time(total / won.max(1) as u64) }
        };
        let levels = Level::ALL.iter().copied().map(Some).chain([None]);
        levels.map(of_level).filter(|row| row.level.is_some() || row.won > 0).collect()
    }
}
