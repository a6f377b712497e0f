//! Patterns that a puzzle with one solution cannot end in.
//!
//! They rest only on which cells are givens. So they hold whatever has been entered or struck, as long as that agrees
//! with the solution, and even where a cell has already lost one of the pattern's digits.

use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::engine::logic::state::{CandidateSet, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DeadlyShape {
    /// Cells, two in every house that they touch, that would hold just these two digits, which could then be swapped.
    Swap(DigitSet),
    /// The whole board, with two candidates in each cell and two places for each digit in each house.
    /// Whatever solves it, taking the other candidate everywhere solves it too.
    Grave,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::engine::logic) struct Deadly {
    pub(super) shape: DeadlyShape,
    pub(super) cells: CellSet,
    /// The candidates that would break the pattern. At least one is true.
    pub(super) escapes: CandidateSet,
    /// The cells that have an escape.
    pub(super) roof: CellSet,
}

impl Deadly {
    fn new(shape: DeadlyShape, cells: CellSet, escapes: CandidateSet) -> Self {
        Self { shape, cells, escapes, roof: escapes.iter().map(|escape| escape.cell).collect() }
    }

    pub(super) fn swap(state: &State, cells: CellSet, pair: DigitSet) -> Self {
        Self::new(DeadlyShape::Swap(pair), cells, state.within(cells, !pair))
    }

    pub(super) fn escape_digits(&self) -> DigitSet {
        Digit::all().filter(|&digit| !self.escapes.cells(digit).is_empty()).collect()
    }

    /// Whether the roof's cells all lie in one house.
    pub(super) fn has_flat_roof(&self, state: &State) -> bool {
        state.houses_around(self.roof).next().is_some()
    }

    /// Rectangles of empty cells, of which at least one has just the two digits.
    pub(in crate::engine::logic) fn rectangles(state: &State) -> Vec<Self> {
        let mut found = Vec::new();
        let pairs = state.pairs();
        for corner in pairs {
            let pair = state.digits(corner);
            let twins = pairs - state.cells_with_any(!pair);
            for (_, cells) in rectangles_at(state, corner, state.cells_with_any(pair)) {
                if (cells & twins).first() == Some(corner) && !cells.is_subset(twins) {
                    found.push(Self::swap(state, cells, pair));
                }
            }
        }
        found
    }

    /// Loops of six or more empty cells, of which at most two have other candidates.
    pub(super) fn loops(state: &State) -> Vec<Self> {
        let mut found = Vec::new();
        let mut starts = state.pairs();
        while let Some(start) = starts.first() {
            let pair = state.digits(start);
            let others = state.cells_with_any(!pair);
            let holders = pair.iter().fold(others | starts, |cells, digit| cells & state.places(digit));
            starts.remove(start);
            if (holders - others).len() >= 4 {
                close_loop(state, CellSet::of(start), holders, others, &mut |cells| {
                    if cells.len() > 4 && !(cells & others).is_empty() {
                        found.push(Self::swap(state, cells, pair));
                    }
                });
            }
        }
        found
    }

    /// The board itself, if all but a few of its candidates form a grave.
    pub(super) fn grave(state: &State) -> Option<Self> {
        let larger = state.open() - state.pairs();
        if !(1..=4).contains(&larger.len()) {
            return None;
        }
        let crowded =
            |it: &Candidate| state.rules().houses_of(it.cell).all(|house| state.places_in(house, it.digit).len() > 2);
        let escapes: CandidateSet = state.within(larger, DigitSet::ALL).iter().filter(crowded).collect();
        let mut rest = state.clone();
        escapes.iter().for_each(|escape| rest.remove(escape));
        let paired = |house, digit| rest.places_in(house, digit).len() == 2 || state.places_in(house, digit).is_empty();
        let is_grave =
            rest.pairs() == rest.open() && state.houses().all(|house| Digit::all().all(|digit| paired(house, digit)));
        is_grave.then(|| Self::new(DeadlyShape::Grave, state.open(), escapes))
    }
}

/// The rectangles whose digits could be swapped that have this corner, and their other three among the allowed cells.
/// Each comes with its opposite corner.
pub(super) fn rectangles_at(state: &State, corner: Cell, allowed: CellSet) -> impl Iterator<Item = (Cell, CellSet)> {
    let [row, column] = state.lines_of(corner).map(|house| (house.cells() & allowed) - CellSet::of(corner));
    row.iter().flat_map(move |beside| column.iter().map(move |below| (beside, below))).filter_map(
        move |(beside, below)| {
            let opposite = Cell::meeting(below.row(), beside.column());
            let corners = [corner, beside, opposite, below];
            (allowed.contains(opposite) && can_swap(state, corners)).then(|| (opposite, corners.into_iter().collect()))
        },
    )
}

/// Whether each house that touches the rectangle has just one side of it. The corners are in order around it.
///
/// A house with one corner, such as a diagonal, would get another digit from the swap.
fn can_swap(state: &State, corners @ [first, second, third, fourth]: [Cell; 4]) -> bool {
    let (rules, cells) = (state.rules(), corners.into_iter().collect::<CellSet>());
    let is_paired = |corner| rules.houses_of(corner).all(|house| house.cells() & cells != CellSet::of(corner));
    corners.into_iter().all(is_paired) && !rules.sees(first, third) && !rules.sees(second, fourth)
}

/// Adds cells until every house has none or two, with at most two of the `others`.
fn close_loop(state: &State, cells: CellSet, allowed: CellSet, others: CellSet, visit: &mut impl FnMut(CellSet)) {
    let count = |house: House| (house.cells() & cells).len();
    let Some(lonely) = state.houses().find(|&house| count(house) == 1) else { return visit(cells) };
    let allowed = if (cells & others).len() < 2 { allowed } else { allowed - others };
    for cell in (allowed & lonely.cells()) - cells {
        if state.rules().houses_of(cell).all(|house| count(house) < 2) {
            close_loop(state, cells | CellSet::of(cell), allowed, others, visit);
        }
    }
}
