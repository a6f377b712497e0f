//! The exact solver: none, one or many solutions.

mod kernel;

use crate::board::Grid;
use kernel::{Kernel, Outcome};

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
    let mut found = Solutions::None;
    descend(Kernel::new(grid), &mut found);
    found
}

fn descend(mut kernel: Kernel, found: &mut Solutions) {
    while !matches!(found, Solutions::Many(_)) {
        match kernel.narrow() {
            Outcome::Broken => return,
            Outcome::Solved => {
                *found = found.any().map_or_else(|| Solutions::One(kernel.grid()), Solutions::Many);
                return;
            }
            Outcome::Stuck => {
                let guess = kernel.guess();
                let mut tried = kernel;
                tried.place(guess);
                descend(tried, found);
                kernel.remove(guess);
            }
        }
    }
}
