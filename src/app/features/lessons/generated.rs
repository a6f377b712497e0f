//! The positions that are common enough to be made when they are asked for: those of the rules, and of each kind's own
//! lesson.

use crate::engine::board::{Candidate, CellSet, Digit, DigitSet, HouseKind, Kind, Position, Puzzle};
use crate::engine::generate::Level;

/// Far more than a drill or an example is expected to take.
const MOST_PUZZLES: u64 = 300;

/// Easy ones, which are the quickest to make.
pub(super) fn puzzles(kind: Kind, seed: u64) -> impl Iterator<Item = Position> {
    let generate = move |attempt: u64| Puzzle::generate(kind, Level::Easy, seed ^ (attempt << 32));
    (0..MOST_PUZZLES).filter_map(generate).map(Position::from)
}

/// Each leads from a puzzle's givens to where someone who overlooks the `own` houses runs out of singles. So every
/// single that is left needs those houses.
pub(super) fn ways(kind: Kind, own: HouseKind, seed: u64) -> impl Iterator<Item = Vec<Position>> {
    let advance = move |position: &Position| {
        let Candidate { cell, digit } = single_without(position, own)?;
        let mut next = position.clone();
        next.entries.set(cell, Some(digit));
        Some(next)
    };
    let is_still_a_puzzle = |position: &Position| 4 * position.empty_cells().len() >= position.rules.cells().len();
    puzzles(kind, seed)
        .map(move |start| std::iter::successors(Some(start), advance).collect::<Vec<_>>())
        .filter(move |way| way.last().is_some_and(is_still_a_puzzle))
}

/// A hidden or naked single that the other houses prove by themselves.
fn single_without(position: &Position, ignored: HouseKind) -> Option<Candidate> {
    let (grid, empty) = (position.grid(), position.empty_cells());
    let houses = || position.rules.houses().iter().filter(|house| house.kind() != ignored).map(|house| house.cells());
    let places_of = |digit: Digit| {
        let holders = grid.cells_with(digit);
        houses().filter(|&house| !(house & holders).is_empty()).fold(empty, |places, house| places - house)
    };
    let places: Vec<(Digit, CellSet)> = position.rules.digits().iter().map(|it| (it, places_of(it))).collect();
    let hidden = places.iter().find_map(|&(digit, cells)| {
        houses().find_map(|house| (house & cells).only()).map(|cell| Candidate::new(cell, digit))
    });
    hidden.or_else(|| {
        empty.iter().find_map(|cell| {
            let digits: DigitSet = places.iter().filter(|(_, cells)| cells.contains(cell)).map(|it| it.0).collect();
            digits.only().map(|digit| Candidate::new(cell, digit))
        })
    })
}
