//! The exact solver: none, one or many solutions.

use crate::board::{Candidates, Grid};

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
pub fn solve(grid: &Grid) -> Solutions {
    let mut found = Vec::new();
    if grid.clashes().is_empty() {
        descend(*grid, &mut found);
    }
    match found[..] {
        [] => Solutions::None,
        [only] => Solutions::One(only),
        [first, ..] => Solutions::Many(first),
    }
}

fn descend(mut grid: Grid, found: &mut Vec<Grid>) {
    let candidates = Candidates::of(&grid);
    let Some(cell) = (!grid.filled()).iter().min_by_key(|&cell| candidates[cell].len()) else {
        return found.push(grid);
    };
    for digit in candidates[cell] {
        if found.len() < 2 {
            grid.set(cell, Some(digit));
            descend(grid, found);
        }
    }
}
