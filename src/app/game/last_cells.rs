//! The end of a game, when only singles are left.
//! This is here, apart from `logic`, so that the page need not load the ladder.

use super::Game;
use crate::engine::board::{Candidate, Candidates, Grid};

const MOST_CELLS: usize = 12;

impl Game {
    /// The digits that complete the board, if few cells remain and singles fill them all.
    pub(crate) fn last_cells(&self) -> Option<Vec<Candidate>> {
        let mut grid = self.board.grid();
        if !(1..=MOST_CELLS).contains(&(!grid.filled()).len()) {
            return None;
        }
        let mut singles = Vec::new();
        while let Some(single) = single(&grid) {
            grid.set(single.cell, Some(single.digit));
            singles.push(single);
        }
        grid.is_solved().then_some(singles)
    }
}

fn single(grid: &Grid) -> Option<Candidate> {
    let candidates = Candidates::of(grid);
    let mut all = candidates.iter();
    all.find(|&Candidate { cell, digit }| {
        let elsewhere = |other| other != cell && candidates[other].contains(digit);
        candidates[cell].len() == 1 || cell.houses().iter().any(|house| !house.cells().iter().any(elsewhere))
    })
}
