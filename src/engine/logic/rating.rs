use std::fmt;

use serde::{Deserialize, Serialize};

/// How hard a step is, on Sudoku Explainer's scale. Displays as `4.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rating(u8);

impl Rating {
    pub(crate) const MAX: Self = Self(u8::MAX);

    pub(crate) const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    pub(super) const fn plus(self, tenths: u8) -> Self {
        Self(self.0.saturating_add(tenths))
    }

    /// The rating times ten: 42 for 4.2.
    pub const fn tenths(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// The tenths that a proof of this length adds: one for each of the lengths 4, 6, 8, 12, 16, 24, … that it exceeds.
pub(super) fn length_bonus(length: usize) -> u8 {
    let marks = (0..24).map(|step| (4 + 2 * (step % 2)) << (step / 2));
    marks.take_while(|&mark: &usize| length > mark).count() as u8
}
