//! The exact solver for any rules.

use super::Solutions;
use crate::engine::board::{Candidate, Grid, Position};

pub(super) fn solve(position: &Position) -> Solutions {
    let mut found = Solutions::None;
    if position.rules.clashes(&position.grid()).is_empty() {
        search(position, position.grid(), &mut found);
    }
    found
}

fn search(position: &Position, grid: Grid, found: &mut Solutions) {
    let (rules, possible) = (&position.rules, position.rules.candidates(&grid));
    let digits = |cell| possible[cell] - position.struck[cell];
    let Some(cell) = rules.empty_cells(&grid).iter().min_by_key(|&cell| digits(cell).len()) else {
        *found = found.any().map_or(Solutions::One(grid), Solutions::Many);
        return;
    };
    let mut ways: Vec<Candidate> = digits(cell).iter().map(|digit| Candidate::new(cell, digit)).collect();
    for house in rules.houses() {
        for digit in rules.digits().iter().filter(|&it| house.cells().iter().all(|cell| grid.get(cell) != Some(it))) {
            let places = house.cells().iter().filter(|&cell| digits(cell).contains(digit));
            if ways.len() > 1 && places.clone().count() < ways.len() {
                ways = places.map(|cell| Candidate::new(cell, digit)).collect();
            }
        }
    }
    for Candidate { cell, digit } in ways {
        let mut next = grid;
        next.set(cell, Some(digit));
        search(position, next, found);
        if matches!(found, Solutions::Many(_)) {
            return;
        }
    }
}
