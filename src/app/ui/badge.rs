use yew::prelude::*;

use crate::engine::generate::Level;

/// A puzzle's level, or what stands in its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Badge {
    Level(Level),
    /// The rating is on its way.
    Pending,
    Unrated,
    Editing,
    Learning,
}

impl Badge {
    pub(crate) fn draw(self) -> Html {
        let (class, name) = match self {
            Self::Level(level) => (level_class(level), level.name()),
            Self::Pending => ("level pending", "…"),
            Self::Unrated => ("level", "Unrated"),
            Self::Learning => ("level", "Learning"),
            Self::Editing => ("level", "Editing"),
        };
        html! { <span {class}>{ name }</span> }
    }
}

fn level_class(level: Level) -> &'static str {
    match level {
        Level::Easy => "level easy",
        Level::Medium => "level medium",
        Level::Hard => "level hard",
        Level::Expert => "level expert",
        Level::Master => "level master",
    }
}
