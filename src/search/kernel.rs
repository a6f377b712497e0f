//! The candidates of a whole board in nine vectors, and the rules that narrow them.

use std::array;

use wide::u32x4 as Lanes;

use crate::board::Grid;

const FIELD: u32 = 10;
const DIGITS: u32 = 0x1ff;

const fn in_every_box(field: u32) -> Lanes {
    let word = field | field << FIELD | field << (2 * FIELD);
    Lanes::new([word, word, word, 0])
}

const NONE: Lanes = in_every_box(0);
const ALL: Lanes = in_every_box(DIGITS);
const GUARD: Lanes = in_every_box(DIGITS + 1);

pub(super) enum Outcome {
    Broken,
    Solved,
    Stuck,
}

#[derive(Clone, Copy)]
pub(super) struct Guess {
    spot: usize,
    cell: Lanes,
    digit: Lanes,
}

#[derive(Clone, Copy)]
pub(super) struct Kernel([Lanes; 9]);

#[inline(always)]
fn where_empty(fields: Lanes) -> Lanes {
    let guards = (GUARD - fields) & GUARD;
    guards - (guards >> 9)
}

#[inline(always)]
fn without_lowest(fields: Lanes) -> Lanes {
    fields & (fields + ALL)
}

#[inline(always)]
fn twice([a, b, c]: [Lanes; 3]) -> Lanes {
    a & b | (a | b) & c
}

#[inline(always)]
fn three<T>(mut make: impl FnMut(usize) -> T) -> [T; 3] {
    [make(0), make(1), make(2)]
}

#[inline(always)]
fn matched(triads: [Lanes; 3], sure: [Lanes; 3], turn: impl Fn(Lanes) -> [Lanes; 2]) -> [Lanes; 3] {
    let open = three(|i| triads[i] & !(sure[(i + 1) % 3] | sure[(i + 2) % 3]));
    let turned = three(|i| turn(open[i]));
    three(|i| {
        let (a, b) = (turned[(i + 1) % 3], turned[(i + 2) % 3]);
        open[i] & (a[0] & b[1] | a[1] & b[0])
    })
}

impl Kernel {
    pub(super) fn new(grid: &Grid) -> Self {
        let numbers = grid.numbers();
        Self(array::from_fn(|spot| {
            let [a, b, c] = three(|band| {
                let first = 27 * band + 9 * (spot / 3) + spot % 3;
                let [a, b, c] = three(|stack| (1u32 << numbers[first + 3 * stack]) >> 1);
                a | b << FIELD | c << (2 * FIELD)
            });
            let given = Lanes::new([a, b, c, 0]);
            given | where_empty(given)
        }))
    }

    pub(super) fn grid(&self) -> Grid {
        let words = self.0.map(Lanes::to_array);
        Grid::from_numbers(array::from_fn(|cell| {
            let (row, column) = (cell / 9, cell % 9);
            let word = words[row % 3 * 3 + column % 3][row / 3];
            (word >> (column as u32 / 3 * FIELD)).trailing_zeros() as u8 + 1
        }))
    }

    pub(super) fn narrow(&mut self) -> Outcome {
        let cells = &mut self.0;
        let mut before = NONE;
        loop {
            let mut lone = [NONE; 9];
            for spot in 0..9 {
                lone[spot] = cells[spot] & where_empty(without_lowest(cells[spot]));
            }
            let across = |of: &[Lanes; 9]| three(|row| of[3 * row] | of[3 * row + 1] | of[3 * row + 2]);
            let down = |of: &[Lanes; 9]| three(|column| of[column] | of[3 + column] | of[6 + column]);
            let rows = matched(across(cells), across(&lone), |x| {
                [x >> FIELD | x << (2 * FIELD), x << FIELD | x >> (2 * FIELD)]
            });
            let columns = matched(down(cells), down(&lone), |x| {
                let [a, b, c, d] = x.to_array();
                [Lanes::new([b, c, a, d]), Lanes::new([c, a, b, d])]
            });
            let mut present = (rows[0] | rows[1] | rows[2]) & (columns[0] | columns[1] | columns[2]);
            let mut filled = GUARD;
            for cell in &*cells {
                filled = filled & (*cell + ALL);
            }
            present = present | filled;
            if present != ALL | GUARD {
                return Outcome::Broken;
            }
            let loose = twice(rows) | twice(columns);
            let sum = rows[0] + rows[1] + rows[2] + columns[0] + columns[1] + columns[2];
            if sum == before {
                return if loose != NONE { Outcome::Stuck } else { Outcome::Solved };
            }
            before = sum;
            for spot in 0..9 {
                let cell = cells[spot] & rows[spot / 3] & columns[spot % 3];
                let hidden = cell & !loose;
                cells[spot] = cell & where_empty(hidden) | hidden & (GUARD - hidden);
            }
        }
    }

    pub(super) fn guess(&self) -> Guess {
        let mut rest = self.0.map(without_lowest);
        loop {
            for (spot, rest) in rest.iter_mut().enumerate() {
                let more = without_lowest(*rest);
                let found = (*rest + ALL) & (GUARD - more) & GUARD;
                if found != NONE {
                    let words = found.to_array();
                    let band = words.iter().position(|&word| word != 0).unwrap_or(0);
                    let mut cell = [0; 4];
                    cell[band] = DIGITS << (words[band].trailing_zeros() - 9);
                    let cell = Lanes::new(cell);
                    let digits = self.0[spot] & cell;
                    return Guess { spot, cell, digit: digits ^ without_lowest(digits) };
                }
                *rest = more;
            }
        }
    }

    pub(super) fn place(&mut self, guess: Guess) {
        self.0[guess.spot] = self.0[guess.spot] & !guess.cell | guess.digit;
    }

    pub(super) fn remove(&mut self, guess: Guess) {
        self.0[guess.spot] = self.0[guess.spot] & !guess.digit;
    }
}
