//! Small pieces of English that all the techniques share.

use std::fmt::Display;

use super::state::State;
use super::step::{Context, Nudge};
use crate::engine::board::{Candidate, CellSet, Digit, DigitSet, House, HouseKind};

pub(crate) fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [rest @ .., last] if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "1, 2 and 3"
pub(super) fn and(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "and")
}

/// "1, 2 or 3"
pub(super) fn or(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "or")
}

/// "a 4", "an 8"
pub(super) fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.get() == 8 { "an" } else { "a" })
}

/// A small count as a word, so that it is not taken for a digit on the board.
pub(super) fn count(number: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(number).map_or_else(|| number.to_string(), |&word| word.to_owned())
}

/// The form that goes with this many.
pub(super) fn form(number: usize, one: &'static str, several: &'static str) -> &'static str {
    if number == 1 { one } else { several }
}

/// The text with a capital at its start.
pub(super) fn capital(text: impl Display) -> String {
    let mut text = text.to_string();
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// "rows 1, 4 and 7", or "row 1 and box 5"
pub(super) fn houses(houses: &[House]) -> String {
    match houses {
        [first, _, ..] if houses.iter().all(|house| house.kind() == first.kind()) => {
            let mut numbers: Vec<usize> = houses.iter().map(|house| house.number() + 1).collect();
            numbers.sort_unstable();
            let ending = if first.kind() == HouseKind::Box { "es" } else { "s" };
            format!("{}{ending} {}", first.kind(), and(numbers))
        }
        _ => and(houses),
    }
}

impl Nudge {
    pub(super) fn digit(state: &State, digit: Digit) -> Self {
        Self(format!("Look at the places for {digit} all over the board."), state.places(digit))
    }

    pub(super) fn twins(state: &State, pair: DigitSet) -> Self {
        Self(format!("Look at the cells whose only candidates are {}.", and(pair)), state.pairs_within(pair))
    }
}

/// "set A", for the set with index 0.
pub(super) fn set_name(index: usize) -> String {
    format!("set {}", char::from(b'A' + (index % 26) as u8))
}

impl Context<'_> {
    /// Which of the step's sets these cells are, if any.
    pub(super) fn set_index(&self, cells: CellSet) -> Option<usize> {
        self.sets.iter().position(|&set| set == cells)
    }

    /// "set A", or else the cells themselves.
    pub(super) fn name(&self, cells: CellSet) -> String {
        self.set_index(cells).map_or_else(|| and(cells), set_name)
    }

    /// A sentence for each almost locked set: "Set A (r1c2 and r1c3) will hold all but one of 1, 2 and 3."
    pub(super) fn introduce_sets(&self) -> String {
        let introduce = |&cells: &CellSet| {
            let digits = self.state.digits_in(cells);
            let held = if cells.len() == 1 { or(digits) } else { format!("all but one of {}", and(digits)) };
            format!("{} ({}) will hold {held}.", capital(self.name(cells)), and(cells))
        };
        self.sets.iter().map(introduce).collect::<Vec<_>>().join(" ")
    }

    /// The cells that lose a candidate.
    pub(super) fn targets(&self) -> CellSet {
        self.remove.iter().map(|candidate| candidate.cell).collect()
    }

    /// What the step comes to, where one of some cells has just been shown to hold the digit that is removed.
    pub(super) fn caught(&self, holders: usize) -> String {
        let (targets, digits) = (self.targets(), self.remove.iter().map(|gone| gone.digit).collect::<DigitSet>());
        let (verb, pronoun) = if targets.len() == 1 { ("shares", "it") } else { ("each share", "they") };
        let those = ["that cell", "both"].get(holders.wrapping_sub(1)).unwrap_or(&"each of those");
        format!("As {} {verb} a row, column or box with {those}, {pronoun} cannot be {}.", and(targets), or(digits))
    }

    /// What the step comes to: "r1c2 and r1c3 cannot be 4, and r5c5 cannot be 6 or 7".
    pub(super) fn outcome(&self) -> String {
        if let Some(Candidate { cell, digit }) = self.place.first() {
            return format!("{cell} must be {digit}");
        }
        let mut losses: Vec<(CellSet, DigitSet)> = Vec::new();
        for cell in self.targets() {
            let lost = self.remove.iter().filter(|gone| gone.cell == cell).map(|gone| gone.digit).collect();
            match losses.iter_mut().find(|(_, digits)| *digits == lost) {
                Some((cells, _)) => cells.insert(cell),
                None => losses.push((CellSet::of(cell), lost)),
            }
        }
        let mut clauses: Vec<String> =
            losses.into_iter().map(|(cells, digits)| format!("{} cannot be {}", and(cells), or(digits))).collect();
        let separator = if clauses.len() > 2 { "; " } else { ", " };
        if let [_, .., last] = &mut clauses[..] {
            last.insert_str(0, "and ");
        }
        clauses.join(separator)
    }
}
