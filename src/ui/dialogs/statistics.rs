use yew::prelude::*;

use crate::game::Time;
use crate::model::{Statistics, words};
use crate::ui::View;
use crate::ui::header::level_badge;
use crate::ui::widgets::{element, text};

impl View<'_> {
    pub(super) fn statistics(&self) -> Vec<Html> {
        let levels = Statistics::by_level(self.model.library.shelf());
        let longest = levels.iter().map(|level| level.average.0).max().unwrap_or(0).max(1);
        let row = |level: &Statistics| {
            let time = |time: Time| text("td", "", &if level.won > 0 { time.to_string() } else { "–".to_owned() });
            let length = |time: Time| time.0.saturating_mul(100) / longest;
            let bars = html! {
                <svg class="bars" viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
                    <path class="best" d={format!("M0 2h{}", length(level.best))} />
                    <path class="average" d={format!("M0 8h{}", length(level.average))} />
                </svg>
            };
            let name = level.level.map_or_else(|| text("span", "level", "Unrated"), level_badge);
            let won = text("td", "", &words::number(level.won));
            element("tr", "", vec![element("th", "", vec![name, bars]), won, time(level.best), time(level.average)])
        };
        let heads = [("", "Level"), ("", "Won"), ("best", "Best"), ("average", "Average")];
        let head = element("tr", "", heads.iter().map(|&(class, name)| text("th", class, name)).collect());
        let table = vec![element("thead", "", vec![head]), element("tbody", "", levels.iter().map(row).collect())];
        let won = words::count(levels.iter().map(|level| level.won).sum(), "game");
        let lead = format!("You have won {won}. Wins are counted from your list of games; the solver's do not count.");
        vec![text("p", "lead", &lead), element("table", "statistics", table)]
    }
}
