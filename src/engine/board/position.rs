use serde::{Deserialize, Serialize};

use super::{Candidates, CellSet, Grid, Puzzle, Rules};

/// A puzzle, and how far someone has come with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) givens: Grid,
    /// Never in a cell that has a given.
    pub(crate) entries: Grid,
    /// The player's pencil marks. They may be partial, so nothing is deduced from them.
    pub(crate) notes: Candidates,
    /// Candidates that have been ruled out, beyond those that the digits on the board rule out.
    pub(crate) struck: Candidates,
}

impl Position {
    /// The givens, with the rules that they are solved by.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle { rules: self.rules.clone(), givens: self.givens }
    }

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

    pub(crate) fn empty_cells(&self) -> CellSet {
        self.rules.empty_cells(&self.grid())
    }

    /// What each empty cell can still hold.
    pub(crate) fn candidates(&self) -> Candidates {
        let possible = self.rules.candidates(&self.grid());
        Candidates::from_fn(|cell| possible[cell] - self.struck[cell])
    }
}

/// A classic puzzle, not yet begun.
impl From<Grid> for Position {
    fn from(givens: Grid) -> Self {
        Puzzle::from(givens).into()
    }
}

impl From<Puzzle> for Position {
    fn from(Puzzle { rules, givens }: Puzzle) -> Self {
        Self { rules, givens, entries: Grid::EMPTY, notes: Candidates::NONE, struck: Candidates::NONE }
    }
}
