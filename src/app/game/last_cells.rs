//! The end of a game, when only singles are left.
//! This is here, apart from `logic`, so that the page need not load the ladder.

use super::Game;
use crate::engine::board::{Candidate, Grid, Rules};

/// Of 81. A smaller board has its share.
const MOST_CELLS: usize = 12;

impl Game {
    /// The digits that complete the board, if few cells remain and singles fill them all.
    pub(crate) fn last_cells(&self) -> Option<Vec<Candidate>> {
        let (rules, mut grid) = (self.board.rules(), self.board.grid());
        if !(1..=MOST_CELLS * rules.cells().len() / 81).contains(&rules.empty_cells(&grid).len()) {
            return None;
        }
        let mut singles = Vec::new();
        while let Some(single) = single(rules, &grid) {
            grid.set(single.cell, Some(single.digit));
            singles.push(single);
        }
        rules.is_solved(&grid).then_some(singles)
    }
}

fn single(rules: &Rules, grid: &Grid) -> Option<Candidate> {
    let candidates = rules.candidates(grid);
    let mut all = candidates.iter();
    all.find(|&Candidate { cell, digit }| {
        let elsewhere = |other| other != cell && candidates[other].contains(digit);
        candidates[cell].len() == 1 || rules.houses_of(cell).any(|house| !house.cells().iter().any(elsewhere))
    })
}
