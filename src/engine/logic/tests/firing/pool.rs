//! The positions in `positions.txt`. Each is written out in full, so a broken finder cannot change it.

use std::fmt::Write;
use std::sync::LazyLock;

use crate::engine::board::{Grid, Position};
use crate::engine::logic::tests::position;
use crate::engine::logic::{Step, Technique, instances};
use crate::engine::search::{Solutions, solve};

/// Each technique fires in the pool on this many different puzzles at least.
pub(super) const PUZZLES: usize = 36;

/// Each position, with its puzzle's only solution.
pub(super) static POOL: LazyLock<Vec<(Position, Grid)>> = LazyLock::new(|| {
    let read = |line: &str| {
        let (grid, sketch) = line.split_once(' ').expect(line);
        let (grid, mut position): (Grid, _) = (grid.parse().expect(line), position(sketch));
        position.entries = Grid::from_fn(|cell| grid.get(cell).filter(|_| position.givens.get(cell).is_none()));
        let Solutions::One(solution) = solve(&position.givens) else { panic!("{line}") };
        (position, solution)
    };
    include_str!("positions.txt").lines().map(read).collect()
});

/// All the digits on the board, and then a sketch of the givens and of what is struck.
pub(super) fn line(position: &Position) -> String {
    let (mut line, allowed) =
        (format!("{} {}", position.grid(), position.givens), position.rules.candidates(&position.grid()));
    for cell in !position.grid().filled() {
        let struck: String = (position.struck[cell] & allowed[cell]).iter().map(|it| it.to_char()).collect();
        if !struck.is_empty() {
            write!(line, " {cell}-{struck}").unwrap();
        }
    }
    line
}

/// The technique's steps. Nested nets are asked only where the engine would ask them: where plain nets fail.
pub(super) fn steps(position: &Position, technique: Technique) -> Vec<Step> {
    let is_asked = technique != Technique::NestedForcingNet || instances(position, Technique::ForcingNet).is_empty();
    if is_asked { instances(position, technique) } else { Vec::new() }
}
