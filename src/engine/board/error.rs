use super::layouts::MOST_EXTRAS;
use super::{Cell, sums_of};
use crate::language::{Language, Text, text};

/// Why there are no such rules, or no such puzzle. It displays in a player's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text().english())]
#[non_exhaustive]
pub enum RulesError {
    /// No board of 4x4 to 9x9 has this many cells.
    CellCount(usize),
    /// A board of this size has no boxes, or Nonet does not play it.
    Size(usize),
    /// A region has too many or too few cells.
    Region {
        /// Counted from 1, in the order of the regions' first cells.
        number: usize,
        /// How many it has.
        cells: usize,
        /// How many it needs.
        size: usize,
    },
    /// A further house is not this many different cells of the board.
    House(usize),
    /// There are more than twenty further houses.
    TooManyHouses,
    /// Only a 9x9 has windows.
    Windows,
    /// A digit is higher than this, the board's size.
    Digit(usize),
    /// A cage has no cell, one twice, or one that is not on the board.
    CageCells,
    /// A cage has more cells than there are digits.
    CageSize {
        /// Of its first cell, from 1.
        row: usize,
        /// Of its first cell, from 1.
        column: usize,
        /// How many it has.
        cells: usize,
        /// How many digits there are.
        size: usize,
    },
    /// No digits that are all different make a cage's sum.
    CageSum {
        /// Of its first cell, from 1.
        row: usize,
        /// Of its first cell, from 1.
        column: usize,
        /// The sum.
        sum: usize,
        /// How many cells it has.
        cells: usize,
        /// How many digits there are.
        size: usize,
    },
    /// A cell is in two cages.
    CageOverlap {
        /// From 1.
        row: usize,
        /// From 1.
        column: usize,
    },
    /// The text is not that of a puzzle.
    Syntax,
}

impl RulesError {
    /// What it displays, in another language.
    pub fn message_in(&self, language: Language) -> String {
        self.text().in_language(language)
    }

    pub(crate) fn text(&self) -> Text {
        let cell = |row: usize, column: usize| Cell::meeting(row.clamp(1, 9) - 1, column.clamp(1, 9) - 1);
        match *self {
            Self::CellCount(count) => text!(RulesCellCount { count }),
            Self::Size(number) => text!(RulesSize { number }),
            Self::Region { number, cells, size } => text!(RulesRegionSize { count: cells, number, size_number: size }),
            Self::House(count) => text!(RulesHouseSize { count }),
            Self::TooManyHouses => text!(RulesTooManyHouses { number: MOST_EXTRAS }),
            Self::Windows => text!(RulesWindowsNeedNine),
            Self::Digit(number) => text!(RulesDigitTooHigh { number }),
            Self::CageCells => text!(RulesCageCells),
            Self::CageSize { row, column, cells, size } => {
                text!(RulesCageSize { count: cells, cell: cell(row, column), number: size })
            }
            Self::CageSum { row, column, sum, cells, size } => {
                let (least_number, most_number) = sums_of(cells.min(9), size.min(9)).into_inner();
                text!(RulesCageSum { count: cells, cell: cell(row, column), number: sum, least_number, most_number })
            }
            Self::CageOverlap { row, column } => text!(RulesCageOverlap { cell: cell(row, column) }),
            Self::Syntax => text!(RulesDamaged),
        }
    }
}
