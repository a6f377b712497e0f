use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::board::Kind;
use crate::engine::logic::Rating;

/// A range of ratings. The ranges do not overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Level {
    /// Up to 1.5: hidden singles.
    Easy,
    /// 1.6 to 2.8: naked singles, pointing, claiming, and hidden pairs and triples that uncover a single.
    Medium,
    /// 2.9 to 4.4: pairs, triples, small fish and wings.
    Hard,
    /// 4.5 to 7.0: unique rectangles, larger patterns and plain chains.
    Expert,
    /// Above 7.0: mixed chains, forcing chains and nets.
    Master,
}

impl Level {
    /// Every level, the easiest first. It is a slice because there may be more one day.
    ///
    /// ```
    /// use nonet::Level;
    ///
    /// assert_eq!(Level::ALL.first(), Some(&Level::Easy));
    /// assert!(Level::ALL.is_sorted());
    /// ```
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// The level of a puzzle whose hardest step has this rating.
    ///
    /// ```
    /// use nonet::Level;
    ///
    /// let puzzle = nonet::generate(Level::Hard, 1).unwrap();
    /// assert_eq!(nonet::rate(&puzzle).map(Level::of), Some(Level::Hard));
    /// ```
    pub fn of(rating: Rating) -> Self {
        Self::ALL.iter().copied().find(|level| rating <= level.ceiling()).unwrap_or(Self::Master)
    }

    /// The highest rating that belongs to it.
    pub(super) fn ceiling(self) -> Rating {
        match self {
            Self::Easy => Rating::from_tenths(15),
            Self::Medium => Rating::from_tenths(28),
            Self::Hard => Rating::from_tenths(44),
            Self::Expert => Rating::from_tenths(70),
            Self::Master => Rating::MAX,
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

impl Kind {
    /// The levels that puzzles of this kind are made in, the easiest first. Small boards lack the hardest.
    ///
    /// ```
    /// use nonet::{Kind, Level};
    ///
    /// assert_eq!(Kind::Four.levels(), [Level::Easy]);
    /// assert_eq!(Kind::Jigsaw.levels(), Level::ALL);
    /// ```
    pub fn levels(self) -> &'static [Level] {
        match self {
            Self::Four => &[Level::Easy],
            Self::Six => &[Level::Easy, Level::Medium, Level::Hard, Level::Expert],
            Self::Classic | Self::Diagonal | Self::Windoku | Self::Jigsaw | Self::Killer => Level::ALL,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
