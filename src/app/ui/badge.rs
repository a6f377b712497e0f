use yew::prelude::*;

use crate::app::words;
use crate::engine::generate::Level;
use crate::language::{Text, text};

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
            Self::Level(level) => (level_class(level), words::level(level)),
            Self::Pending => ("level pending", Text::verbatim('…')),
            Self::Unrated => ("level", text!(BadgeUnrated)),
            Self::Learning => ("level", text!(BadgeLearning)),
            Self::Editing => ("level", text!(BadgeEditing)),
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
