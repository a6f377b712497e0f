//! Techniques that rest on the puzzle having one solution: a deadly pattern, and what its escapes imply.

mod deadly;
mod escape;

pub(super) use deadly::Deadly;

use super::patterns::choose;
use super::state::{CandidateSet, State};
use super::survey::{Findings, Survey};
use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use deadly::{DeadlyShape, rectangles_at};
use escape::{Argument, Escape};

/// The ways to use a unique rectangle, by their usual numbers.
#[derive(Clone, Copy)]
pub(super) enum Type {
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Hidden,
}

pub(super) fn rectangle(survey: &Survey, kind: Type, found: &mut Findings) {
    for deadly in survey.rectangles() {
        match kind {
            Type::One => one_cell(survey, deadly, found),
            Type::Two if deadly.has_flat_roof(survey) => one_digit(survey, deadly, found),
            Type::Five if !deadly.has_flat_roof(survey) => one_digit(survey, deadly, found),
            Type::Two | Type::Five => {}
            Type::Three => subset(survey, deadly, found),
            Type::Four => locked_digit(survey, deadly, found),
            Type::Six => diagonal(survey, deadly, found),
            Type::Hidden => hidden(survey, deadly, found),
        }
    }
}

/// Types 1 to 4, on a loop of six or more cells.
pub(super) fn unique_loop(state: &State, found: &mut Findings) {
    Deadly::loops(state).iter().for_each(|deadly| types_one_to_four(state, deadly, found));
}

/// A grave but for one candidate, which is therefore true.
pub(super) fn bug_plus_one(state: &State, found: &mut Findings) {
    if let Some(deadly) = Deadly::grave(state).filter(|grave| grave.escapes.len() == 1) {
        deadly.escapes.iter().for_each(|escape| found.place(escape, Escape { deadly, argument: Argument::OneCell }));
    }
}

/// Types 1 to 4, on a grave with several escapes.
pub(super) fn bug_plus_more(state: &State, found: &mut Findings) {
    if let Some(deadly) = Deadly::grave(state).filter(|grave| grave.escapes.len() > 1) {
        types_one_to_four(state, &deadly, found);
    }
}

/// A rectangle of which the player has filled three corners (type 1), or two (type 2).
pub(super) fn avoidable(state: &State, entries: usize, found: &mut Findings) {
    let filled = state.rules().cells() - state.open() - state.givens();
    for corner in state.open() {
        for (opposite, cells) in
            rectangles_at(state, corner, if entries == 3 { filled } else { filled | state.pairs() })
        {
            if (cells & filled).len() != entries
                || state.digit_at(opposite).is_none_or(|it| !state.digits(corner).contains(it))
            {
                continue;
            }
            let pair: DigitSet = (cells & filled).iter().filter_map(|cell| state.digit_at(cell)).collect();
            if pair.len() == 2 {
                let deadly = Deadly::swap(state, cells, pair);
                if entries == 3 { one_cell(state, &deadly, found) } else { one_digit(state, &deadly, found) }
            }
        }
    }
}

fn types_one_to_four(state: &State, deadly: &Deadly, found: &mut Findings) {
    [one_cell, one_digit, subset, locked_digit].iter().for_each(|argue| argue(state, deadly, found));
}

fn report(removed: CandidateSet, deadly: &Deadly, argument: Argument, found: &mut Findings) {
    found.remove(removed, Escape { deadly: *deadly, argument });
}

/// The roof's candidates that belong to the pattern.
fn trapped(state: &State, deadly: &Deadly) -> impl Iterator<Item = Candidate> {
    state.within(deadly.roof, DigitSet::ALL).iter().filter(|it| !deadly.escapes.cells(it.digit).contains(it.cell))
}

/// Only one cell can escape, so it does.
fn one_cell(state: &State, deadly: &Deadly, found: &mut Findings) {
    if deadly.roof.len() == 1 {
        report(trapped(state, deadly).collect(), deadly, Argument::OneCell, found);
    }
}

/// All escapes are one digit, so what sees them all is not that digit.
fn one_digit(state: &State, deadly: &Deadly, found: &mut Findings) {
    if let Some(digit) = deadly.escape_digits().only().filter(|_| deadly.roof.len() > 1) {
        report(state.seeing(digit, deadly.roof), deadly, Argument::OneDigit(digit), found);
    }
}

/// The escapes lie in one house, where they act as one cell in a naked subset.
fn subset(state: &State, deadly: &Deadly, found: &mut Findings) {
    let escapes = deadly.escape_digits();
    for house in state.houses_around(deadly.roof).filter(|_| deadly.roof.len() > 1 && escapes.len() > 1) {
        let rest = (state.open() & house.cells()) - deadly.roof;
        let items: Vec<_> = rest.iter().map(|cell| (CellSet::of(cell), state.digits(cell) | escapes)).collect();
        for size in 1..items.len().min(5) {
            choose(&items, size, size + 1, &mut |cells: CellSet, digits: DigitSet| {
                let mut removed = state.within(rest - cells, digits);
                removed |= state.within(state.common_peers(cells | deadly.roof), digits);
                report(removed, deadly, Argument::Subset { house, cells, digits }, found);
            });
        }
    }
}

/// A house needs one of the pattern's digits in the two roof cells. The other of them is then the escape.
fn locked_digit(state: &State, deadly: &Deadly, found: &mut Findings) {
    for house in state.houses_around(deadly.roof).filter(|_| deadly.roof.len() == 2) {
        for digit in state.digits_in(deadly.roof) - deadly.escape_digits() {
            if state.places_in(house, digit).is_subset(deadly.roof) {
                let removed = trapped(state, deadly).filter(|it| it.digit != digit).collect();
                report(removed, deadly, Argument::LockedDigit { house, digit }, found);
            }
        }
    }
}

/// Whether each of the houses has the digit only inside the pattern.
fn confines(state: &State, houses: [House; 2], digit: Digit, deadly: &Deadly) -> bool {
    houses.iter().map(|&house| state.places_in(house, digit)).all(|it| !it.is_empty() && it.is_subset(deadly.cells))
}

/// The roof is a diagonal, and two parallel sides confine a digit to the rectangle.
/// In one roof cell it would be in both, and complete the pattern.
fn diagonal(state: &State, deadly: &Deadly, found: &mut Findings) {
    let (DeadlyShape::Swap(pair), [one, other]) = (deadly.shape, &deadly.roof.iter().collect::<Vec<Cell>>()[..]) else {
        return;
    };
    for side in (0..2).filter(|_| !deadly.has_flat_roof(state)) {
        let houses = [*one, *other].map(|cell| state.lines_of(cell)[side]);
        for digit in pair.iter().filter(|&digit| confines(state, houses, digit, deadly)) {
            report(state.within(deadly.roof, DigitSet::of(digit)), deadly, Argument::Diagonal { houses, digit }, found);
        }
    }
}

/// The row and column of the corner opposite a two-candidate one confine a digit to the rectangle.
/// The other digit in that corner would complete the pattern.
fn hidden(state: &State, deadly: &Deadly, found: &mut Findings) {
    let DeadlyShape::Swap(pair) = deadly.shape else { return };
    for floor in deadly.cells - deadly.roof {
        for corner in deadly.cells - state.peers(floor) - CellSet::of(floor) {
            let houses = state.lines_of(corner);
            for digit in pair.iter().filter(|&digit| confines(state, houses, digit, deadly)) {
                let removed = state.within(CellSet::of(corner), pair - DigitSet::of(digit));
                report(removed, deadly, Argument::Hidden { houses, digit, floor }, found);
            }
        }
    }
}
