//! The one table of techniques. It drives hints, ratings, generation and practice.

use super::Rating;
use super::patterns::{intersections, singles, subsets};
use super::survey::{Found, Survey};

/// A rung of the ladder.
#[derive(Debug)]
pub(super) struct Technique {
    pub(super) name: &'static str,
    pub(super) family: Family,
    /// The rating of its plainest form. Longer or larger instances rate higher.
    pub(super) rating: Rating,
    /// Its rating where it at once uncovers a hidden single.
    direct: Option<Rating>,
    /// Whether the search for a practice position was measured to find one in time.
    pub(super) practicable: bool,
    pub(super) find: Finder,
    pub(super) how_it_works: &'static str,
}

type Finder = fn(&Survey, &mut Found);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Singles,
    Intersections,
    Subsets,
    Fish,
    SingleDigit,
    Colouring,
    Wings,
    /// Sound only where the puzzle has one solution.
    Uniqueness,
    Chains,
    AlmostLockedSets,
    Forcing,
    /// Sure to end soon only where the puzzle has one solution.
    Nested,
}

impl Family {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Singles => "Singles",
            Self::Intersections => "Intersections",
            Self::Subsets => "Subsets",
            Self::Fish => "Fish",
            Self::SingleDigit => "Single-digit patterns",
            Self::Colouring => "Colouring",
            Self::Wings => "Wings",
            Self::Uniqueness => "Uniqueness",
            Self::Chains => "Chains and loops",
            Self::AlmostLockedSets => "Almost locked sets",
            Self::Forcing | Self::Nested => "Forcing chains and nets",
        }
    }
}

impl Technique {
    /// The lowest rating that a step of this technique can have.
    pub(super) fn floor(&self) -> Rating {
        self.direct.unwrap_or(self.rating)
    }

    const fn direct(self, tenths: u8) -> Self {
        Self { direct: Some(Rating::from_tenths(tenths)), ..self }
    }
}

const fn rung(tenths: u8, name: &'static str, family: Family, find: Finder, how_it_works: &'static str) -> Technique {
    Technique { name, family, rating: Rating::from_tenths(tenths), direct: None, practicable: true, find, how_it_works }
}

/// Not on the ladder: what is left when reasoning ends.
pub(super) static SEARCH: Technique = rung(
    120,
    "Search",
    Family::Nested,
    |_, _| {},
    "Try a digit and carry on; at a dead end, go back and try another. It finds a solution, but gives no reason.",
);

/// Easiest first. Of two steps with one rating, the technique that stands first here is shown.
#[rustfmt::skip]
pub(super) static LADDER: &[Technique] = { use Family::*; &[
    rung(10, "Full house", Singles, |at, found| singles::full_house(at, found),
        "When a row, column or box has one empty cell left, the one digit that it lacks goes there."),
    rung(12, "Hidden single", Singles, |at, found| singles::hidden(at, found),
        "Every row, column and box needs each digit once. When only one of its cells can still take a digit, the \
         digit goes there."),
    rung(23, "Naked single", Singles, |at, found| singles::naked(at, found),
        "When eight digits are ruled out of a cell, it takes the ninth."),
    rung(26, "Pointing", Intersections, |at, found| intersections::pointing(at, found),
        "When a box's places for a digit all lie in one row or column, that line gets the digit inside the box, and \
         so nowhere else.").direct(17),
    rung(28, "Claiming", Intersections, |at, found| intersections::claiming(at, found),
        "When a row's or column's places for a digit all lie in one box, that box gets the digit on that line, and \
         so nowhere else.").direct(19),
    rung(30, "Naked pair", Subsets, |at, found| subsets::naked(at, 2, found),
        "Two cells of a row, column or box that have the same two candidates, and no others, use up both digits. No \
         other cell there can take either."),
    rung(34, "Hidden pair", Subsets, |at, found| subsets::hidden(at, 2, found),
        "When two digits have only the same two places in a row, column or box, they fill both cells. All other \
         candidates of those cells can go.").direct(20),
    rung(36, "Naked triple", Subsets, |at, found| subsets::naked(at, 3, found),
        "Three cells of a row, column or box with only three candidates between them use up those digits. No other \
         cell there can take any of them."),
    rung(40, "Hidden triple", Subsets, |at, found| subsets::hidden(at, 3, found),
        "When three digits have only three places between them in a row, column or box, they fill those cells. All \
         other candidates of those cells can go.").direct(25),
    rung(50, "Naked quad", Subsets, |at, found| subsets::naked(at, 4, found),
        "Four cells of a row, column or box with only four candidates between them use up those digits. No other \
         cell there can take any of them."),
    rung(54, "Hidden quad", Subsets, |at, found| subsets::hidden(at, 4, found),
        "When four digits have only four places between them in a row, column or box, they fill those cells. All \
         other candidates of those cells can go."),
]};
