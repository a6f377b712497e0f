mod cases;
pub(super) mod checker;
mod exotic;
mod explanations;
mod firing;
mod killers;
mod notation;
mod short;
mod soundness;
mod variants;
mod ways;

use crate::engine::board::{Cell, Digit, DigitSet, Grid, Position, Puzzle};

/// A position from a sketch, in the notation that heads `cases.txt`.
pub(super) fn position(sketch: &str) -> Position {
    let mut position = Position::from(Grid::EMPTY);
    let digits = |text: &str| text.chars().filter_map(Digit::from_char).collect::<DigitSet>();
    let index = |text: &str| text.parse::<usize>().unwrap() - 1;
    for word in sketch.split_whitespace() {
        if let Ok(Puzzle { rules, givens }) = word.parse() {
            (position.rules, position.givens) = (rules, givens);
        } else if let Some((confined, place)) = word.split_once('@') {
            let house =
                position.rules.houses()[position.rules.size() * "rcb".find(&place[..1]).unwrap() + index(&place[1..2])];
            for (cell, _) in
                house.cells().iter().zip(Digit::all()).filter(|&(_, nth)| !digits(&place[3..]).contains(nth))
            {
                position.struck[cell] |= digits(confined);
            }
        } else {
            let (cell, digits) = (Cell::meeting(index(&word[1..2]), index(&word[3..4])), digits(&word[5..]));
            match &word[4..5] {
                "#" => position.givens.set(cell, digits.only()),
                "=" => position.entries.set(cell, digits.only()),
                ":" => position.struck[cell] = !digits,
                "-" => position.struck[cell] |= digits,
                "+" => position.struck[cell] -= digits,
                _ => panic!("{word}"),
            }
        }
    }
    position
}
