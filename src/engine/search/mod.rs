//! The exact solver: none, one or many solutions. `docs/solver.md` gives the design.

mod blame;
mod fields;
mod general;
mod haste;
mod kernel;
mod killer;
#[cfg(test)]
mod stalls;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tree;

use crate::engine::board::{Grid, Position, Puzzle};

/// How many ways there are to complete a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// The digits clash, or lead to a contradiction.
    None,
    /// The only solution.
    One(Grid),
    /// One of several solutions.
    Many(Grid),
}

impl Solutions {
    /// A solution, if there is any.
    pub fn any(&self) -> Option<Grid> {
        match *self {
            Self::None => None,
            Self::One(grid) | Self::Many(grid) => Some(grid),
        }
    }
}

/// Finds a solution, and whether it is the only one.
///
/// Any grid will do, with clashes or without givens. The same grid gives the same answer on every target.
pub fn solve(grid: &Grid) -> Solutions {
    tree::Search::run(grid).found
}

impl Puzzle {
    /// As [`solve`], by its own rules.
    pub fn solve(&self) -> Solutions {
        if self.rules.is_classic() { solve(&self.givens) } else { solve_position(&self.clone().into()) }
    }
}

/// As [`solve`], for the givens and the entries together, and without the candidates that are struck from empty cells.
pub(crate) fn solve_position(position: &Position) -> Solutions {
    if position.rules.has_cages() {
        return killer::solve(position);
    }
    if !position.rules.is_classic() {
        return general::Search::run(position).found;
    }
    let grid = position.grid();
    let struck = position.struck.iter().filter(|candidate| grid.get(candidate.cell).is_none());
    tree::Search::without(&grid, struck).found
}
