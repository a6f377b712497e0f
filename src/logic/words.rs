//! Small pieces of English and of pictures that all the techniques share.

use std::fmt::Display;

use super::state::{CandidateSet, State};
use super::step::{Context, Nudge};
use super::{Picture, Role};
use crate::board::{Candidate, CellSet, Digit, DigitSet, House, HouseKind};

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

/// "row", "column" or "box"
pub(super) fn kind(house: House) -> &'static str {
    match house.kind() {
        HouseKind::Row => "row",
        HouseKind::Column => "column",
        HouseKind::Box => "box",
    }
}

/// "rows 1, 4 and 7", or "row 1 and box 5"
pub(super) fn houses(houses: &[House]) -> String {
    match houses {
        [first, _, ..] if houses.iter().all(|house| house.kind() == first.kind()) => {
            let mut numbers: Vec<usize> = houses.iter().map(|house| house.number() + 1).collect();
            numbers.sort_unstable();
            let ending = if first.kind() == HouseKind::Box { "es" } else { "s" };
            format!("{}{ending} {}", kind(*first), and(numbers))
        }
        _ => and(houses),
    }
}

impl Nudge {
    pub(super) fn digit(state: &State, digit: Digit) -> Self {
        Self(format!("Look at the places for {digit} all over the board."), state.places(digit))
    }

    pub(super) fn twins(state: &State, pair: DigitSet) -> Self {
        let twins = state.pairs() - state.cells_with_any(!pair);
        Self(format!("Look at the cells whose only candidates are {}.", and(pair)), twins)
    }
}

impl Context<'_> {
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

/// Builds a picture in one expression.
impl Picture {
    pub(super) fn with_houses(mut self, houses: impl IntoIterator<Item = House>, role: Role) -> Self {
        self.houses.extend(houses.into_iter().map(|house| (house, role)));
        self
    }

    pub(super) fn with_cells(mut self, cells: CellSet, role: Role) -> Self {
        if !cells.is_empty() {
            self.cells.push((cells, role));
        }
        self
    }

    /// A candidate has one colour: the last that it is given.
    pub(super) fn with_candidates(mut self, candidates: CandidateSet, role: Role) -> Self {
        self.candidates.retain(|(old, _)| !candidates.cells(old.digit).contains(old.cell));
        self.candidates.extend(candidates.iter().map(|candidate| (candidate, role)));
        self
    }

    pub(super) fn with_digit(self, digit: Digit, cells: CellSet, role: Role) -> Self {
        self.with_candidates(cells.iter().map(|cell| Candidate::new(cell, digit)).collect(), role)
    }
}
