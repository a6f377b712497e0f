use serde::{Deserialize, Serialize};

use super::{Candidates, Grid};

/// A puzzle, and how far someone has come with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub(crate) givens: Grid,
    /// Never in a cell that has a given.
    pub(crate) entries: Grid,
    /// The player's pencil marks. They may be partial, so nothing is deduced from them.
    pub(crate) notes: Candidates,
    /// Candidates that have been ruled out, beyond those that the digits on the board rule out.
    pub(crate) struck: Candidates,
}

impl Position {
    /// The digits of the puzzle itself.
    pub fn givens(&self) -> Grid {
        self.givens
    }

    /// The digits that a player has filled in.
    pub fn entries(&self) -> Grid {
        self.entries
    }

    /// The givens and the entries together.
    pub(crate) fn grid(&self) -> Grid {
        self.givens.over(&self.entries)
    }

    /// What each empty cell can still hold.
    pub(crate) fn candidates(&self) -> Candidates {
        let possible = Candidates::of(&self.grid());
        Candidates::from_fn(|cell| possible[cell] - self.struck[cell])
    }
}

impl From<Grid> for Position {
    fn from(givens: Grid) -> Self {
        Self { givens, entries: Grid::EMPTY, notes: Candidates::NONE, struck: Candidates::NONE }
    }
}
