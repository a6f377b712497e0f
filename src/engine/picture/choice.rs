//! Chooses among the likely readings of the givens, by whether they make a puzzle with one solution.

use crate::engine::board::{Cell, CellSet, Digit, Grid, Rules};
use crate::engine::search::{Solutions, solve};

/// A reading that is less likely than this, as minus the logarithm of its odds, would be an invention.
const MOST_COST: f32 = 7.0;
/// A cell is clear if all its alternatives cost this much, and is then never changed. The model itself puts those of a
/// sharp digit at only 5 to 8.
const CLEAR: f32 = 4.5;
/// The same, where the givens have many solutions. A misread digit nearly always leaves none, so a given is more
/// likely hidden, and some change or other would make a different puzzle of the rest.
const CLEAR_WITH_TOO_FEW: f32 = 2.5;
const MOST_CHANGES: usize = 4;
/// The limit on time. It is a count, so that a picture reads the same on every device.
const MOST_SOLVES: usize = 2000;
/// An alternative reading that is at least this likely is worth a look from the player.
const CLOSE: f32 = 3.5;

/// What else a cell's given might be, or that it has none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Alternative {
    pub(super) cell: Cell,
    pub(super) given: Option<Digit>,
    pub(super) cost: f32,
}

pub(super) struct ChosenGivens {
    pub(super) givens: Grid,
    pub(super) solution: Option<Grid>,
    pub(super) doubtful: CellSet,
}

pub(super) fn choose(likeliest: Grid, mut alternatives: Vec<Alternative>) -> ChosenGivens {
    let clear = if matches!(solve(&likeliest), Solutions::Many(_)) { CLEAR_WITH_TOO_FEW } else { CLEAR };
    let unsure: CellSet = alternatives.iter().filter(|it| it.cost < CLOSE).map(|it| it.cell).collect();
    alternatives.retain(|alternative| alternative.cost < clear);
    alternatives.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let mut puzzles = readings(&alternatives).into_iter().filter_map(|(cost, changes)| {
        let mut givens = likeliest;
        changes.iter().for_each(|change| givens.set(change.cell, change.given));
        let Solutions::One(solution) = solve(&givens) else { return None };
        Some((cost, givens, solution))
    });

    let Some((cost, givens, solution)) = puzzles.next() else {
        return ChosenGivens {
            givens: likeliest,
            solution: None,
            doubtful: Rules::classic().clashes(&likeliest) | unsure,
        };
    };
    let close = puzzles.take_while(|(other, ..)| *other < cost + CLOSE);
    let doubtful = close.fold(givens.differing(&likeliest), |cells, (_, other, _)| cells | givens.differing(&other));
    ChosenGivens { givens, solution: Some(solution), doubtful }
}

/// The cheapest sets of changes, in order of cost, beginning with none. The alternatives are in order of cost too.
fn readings(alternatives: &[Alternative]) -> Vec<(f32, Vec<Alternative>)> {
    let mut readings = vec![(0.0, Vec::new())];
    for &alternative in alternatives {
        let can_take = |(cost, changes): &&(f32, Vec<Alternative>)| {
            cost + alternative.cost < MOST_COST
                && changes.len() < MOST_CHANGES
                && changes.iter().all(|it| it.cell != alternative.cell)
        };
        let with = |(cost, changes): &(f32, Vec<Alternative>)| {
            (cost + alternative.cost, [changes, &[alternative][..]].concat())
        };
        let more: Vec<_> = readings.iter().filter(can_take).map(with).collect();
        readings.extend(more);
        readings.sort_by(|a, b| a.0.total_cmp(&b.0));
        readings.truncate(MOST_SOLVES);
    }
    readings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generate::{Level, generate};

    /// A puzzle, the same with one digit misread as one that clashes, and the alternative that puts it right.
    fn misread(cost: f32) -> (Grid, Grid, Alternative) {
        let puzzle = generate(Level::Medium, 1).unwrap();
        let (cell, digit) = puzzle.digits().next().unwrap();
        let mut misread = puzzle;
        misread.set(cell, puzzle.get((Rules::classic().peers(cell) & puzzle.filled()).first().unwrap()));
        (puzzle, misread, Alternative { cell, given: Some(digit), cost })
    }

    #[test]
    fn a_likely_alternative_that_makes_a_puzzle_is_taken_and_marked() {
        let (puzzle, misread, alternative) = misread(2.0);
        let idle =
            Alternative { cell: (!puzzle.filled()).first().unwrap(), given: puzzle.get(alternative.cell), cost: 6.0 };
        let choice = choose(misread, vec![idle, alternative]);
        assert_eq!((choice.givens, choice.doubtful), (puzzle, CellSet::of(alternative.cell)));
    }

    #[test]
    fn too_few_givens_are_made_up_only_by_a_close_alternative() {
        let puzzle = generate(Level::Medium, 1).unwrap();
        let lacking = |cell: Cell| Grid::from_fn(|other| puzzle.get(other).filter(|_| other != cell));
        let cell = Cell::all().find(|&cell| matches!(solve(&lacking(cell)), Solutions::Many(_))).unwrap();
        let chosen =
            |cost: f32| choose(lacking(cell), vec![Alternative { cell, given: puzzle.get(cell), cost }]).givens;
        assert_eq!((chosen(2.0), chosen(CLEAR_WITH_TOO_FEW)), (puzzle, lacking(cell)));
    }

    #[test]
    fn an_unlikely_alternative_is_not_taken_and_the_clash_is_marked() {
        let (_, misread, alternative) = misread(CLEAR);
        let choice = choose(misread, vec![alternative]);
        assert_eq!(
            (choice.givens, choice.solution, choice.doubtful),
            (misread, None, Rules::classic().clashes(&misread))
        );
    }
}
