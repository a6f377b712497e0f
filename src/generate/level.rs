use std::fmt;

use serde::{Deserialize, Serialize};

use crate::logic::Rating;

/// A range of ratings. The ranges do not overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Level {
    /// Up to 1.5: hidden singles.
    Easy,
    /// 1.6 to 2.8: naked singles, pointing and claiming.
    Medium,
    /// 2.9 to 4.4: subsets, small fish and wings.
    Hard,
    /// 4.5 to 7.0: unique rectangles, larger patterns and short chains.
    Expert,
    /// Above 7.0: long chains, forcing chains and nets.
    Master,
}

impl Level {
    pub(crate) const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// The level of a puzzle whose hardest step has this rating.
    pub(crate) fn of(rating: Rating) -> Self {
        match rating.tenths() {
            ..=15 => Self::Easy,
            16..=28 => Self::Medium,
            29..=44 => Self::Hard,
            45..=70 => Self::Expert,
            71.. => Self::Master,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Expert => "Expert",
            Self::Master => "Master",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
