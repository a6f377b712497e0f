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
