//! Small pieces of text that several features share.

use std::fmt::Display;

use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::engine::logic;

/// "no hints", "1 hint", "1,200 hints".
pub(crate) fn count(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{} {noun}s", number(count)),
    }
}

pub(crate) fn number(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", self::number(thousands), number % 1000),
    }
}

/// "3, 5 and 8". A long list ends in a count of the rest.
pub(crate) fn list<T: Display>(items: impl IntoIterator<Item = T>, joint: &str) -> String {
    shortened(items.into_iter().map(|item| item.to_string()).collect(), joint)
}

fn shortened(mut items: Vec<String>, joint: &str) -> String {
    const MOST_NAMED: usize = 20;
    if items.len() > MOST_NAMED + 1 {
        let more = items.split_off(MOST_NAMED).len();
        items.push(format!("{more} more"));
    }
    logic::list(items, joint)
}

pub(crate) fn cells(cells: CellSet) -> String {
    list(cells, "and")
}

pub(crate) fn digits(digits: DigitSet) -> String {
    list(digits, "and")
}

/// "5 in r1c2 and r1c3; 7 in r3c4".
pub(crate) fn removals(candidates: &[Candidate]) -> String {
    let of_digit = |digit| {
        let cells: CellSet = candidates.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect();
        (!cells.is_empty()).then(|| format!("{digit} in {}", self::cells(cells)))
    };
    Digit::all().filter_map(of_digit).collect::<Vec<_>>().join("; ")
}

/// A cell as it is best heard: a screen reader would spell out "r1c2".
pub(crate) fn spoken(cell: Cell) -> String {
    format!("row {}, column {}", cell.row() + 1, cell.column() + 1)
}

/// "5 in row 1, column 2".
pub(crate) fn spoken_candidate(Candidate { cell, digit }: Candidate) -> String {
    format!("{digit} in {}", spoken(cell))
}

/// "0.4 ms", "12 ms". Browsers give no finer time than a tenth of a millisecond.
pub(crate) fn duration(micros: u32) -> String {
    match micros.saturating_add(50) / 100 {
        0 => "under 0.1 ms".to_owned(),
        tenths @ ..100 => format!("{}.{} ms", tenths / 10, tenths % 10),
        tenths => format!("{} ms", tenths / 10),
    }
}

/// The value of `name=value` among the fields of a link's fragment, without a full stop or a bracket that follows it.
pub(crate) fn link_field<'a>(fragment: &'a str, name: &str) -> Option<&'a str> {
    let value = fragment.split('&').find_map(|field| field.strip_prefix(name)?.strip_prefix('='))?;
    Some(value.trim_end_matches(|symbol: char| !symbol.is_alphanumeric()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_counts_read_as_english() {
        assert_eq!([list([3], "or"), list([3, 5, 8], "or")], ["3", "3, 5 or 8"]);
        assert!(list(1..=30, "and").ends_with("19, 20 and 10 more"));
        assert_eq!([0, 1, 49_058].map(|n| count(n, "board")), ["no boards", "1 board", "49,058 boards"]);
        assert_eq!([20, 399, 12_345].map(duration), ["under 0.1 ms", "0.4 ms", "12 ms"]);
    }
}
