//! One cell of a document: a plain value, a list of candidates, or an object or element with fields.

use super::element::{Contents, Element};
use super::xml::OWN_TEXT;
use crate::engine::board::{Digit, DigitSet};
use crate::engine::formats::{values, variant};

const VALUES: &[&str] = &["value", "val", "v", "digit", "number", "num", "n", "currentvalue", "current", OWN_TEXT];
const ENTRIES: &[&str] = &["uservalue", "userdigit", "playervalue", "entry", "guess", "input"];
const GIVEN_FLAGS: &[&str] =
    &["given", "fixed", "clue", "locked", "readonly", "initial", "original", "prefilled", "preset", "immutable"];
const PLAYED_FLAGS: &[&str] = &["editable", "mutable", "modifiable", "changeable", "user", "played", "userinput"];
/// Cells that a program has filled in hold the answer.
const SOLVED_KINDS: &[&str] = &["calculated", "computed", "solved", "solver", "solution", "hidden"];
const ROWS: &[&str] = &["row", "r", "y", "rowindex"];
const COLUMNS: &[&str] = &["col", "column", "c", "x", "colindex", "columnindex"];

/// The ends of the keys that hold notes, such as `centerPencilMarks` and `earmarks`.
const NOTES: [&str; 7] = ["marks", "notes", "note", "candidates", "candidate", "possibles", "possibilities"];

/// What a document says of one cell.
#[derive(Clone, Copy, Default)]
pub(super) struct CellFields<'a> {
    pub(super) value: &'a str,
    /// Where the player's digit has a field of its own.
    pub(super) entry: Option<Digit>,
    pub(super) is_given: Option<bool>,
    pub(super) notes: DigitSet,
    pub(super) row: Option<usize>,
    pub(super) column: Option<usize>,
    /// From 0 to 80, or from 1 to 81.
    pub(super) index: Option<usize>,
    pub(super) region: Option<usize>,
}

impl<'a> CellFields<'a> {
    /// None for what is too large to be a cell, such as a row or a puzzle.
    pub(super) fn of(element: &'a Element) -> Option<Self> {
        let mut cell = match &element.contents {
            Contents::Text(text) => Self { value: text.trim(), ..Self::default() },
            Contents::List(_) => return None,
            Contents::Fields(fields) => {
                let is_small =
                    |it: &Element| it.text().map_or(is_notes(&it.name) || it.children().len() < 9, |it| it.len() < 60);
                fields.iter().all(is_small).then(|| Self::with_fields(element))?
            }
        };
        if let Some([row, column]) = place_in(&element.name) {
            (cell.row, cell.column) = (Some(row), Some(column));
        }
        (cell.value.len() <= 24).then_some(cell)
    }

    fn with_fields(element: &'a Element) -> Self {
        let text = |names| element.field(names).and_then(Element::text).map(str::trim);
        let number = |names| element.field(names).and_then(Element::number);
        let flag = |names: &[&str]| {
            let is_flag = |field: &&Element| names.contains(&field.name.strip_prefix("is").unwrap_or(&field.name));
            element.fields().iter().find(is_flag).and_then(Element::text)
        };
        let digit = |text: &str| Digit::new(text.parse().ok()?);
        let kind = text(&["type", "kind", "state", "status", "origin"]).map(variant::key).unwrap_or_default();
        let is_hidden = SOLVED_KINDS.contains(&kind.as_str())
            || flag(&["visible", "revealed", "shown"]).is_some_and(variant::is_off);
        let mut cell = Self {
            value: value(element).filter(|_| !is_hidden).unwrap_or(""),
            entry: text(ENTRIES).and_then(digit),
            is_given: (flag(GIVEN_FLAGS).map(|flag| !variant::is_off(flag)))
                .or_else(|| flag(PLAYED_FLAGS).map(variant::is_off))
                .or_else(|| is_given_kind(&kind)),
            notes: element
                .fields()
                .iter()
                .filter(|field| is_notes(&field.name))
                .flat_map(|it| notes(it).iter())
                .collect(),
            row: number(ROWS),
            column: number(COLUMNS),
            index: number(&["index", "idx", "position", "pos", "cell", "id"]),
            region: number(&["region"]),
        };
        // `"given": 5` is the digit itself, where no other field has it.
        if let Some(given) = flag(GIVEN_FLAGS).filter(|flag| digit(flag).is_some()) {
            let is_value = given != "1" || value(element).is_none();
            cell.value = if is_value && cell.value.parse::<u8>().unwrap_or(0) == 0 { given } else { cell.value };
        }
        // A given may have its digit only as the cell's answer.
        if cell.is_given == Some(true) && cell.value.is_empty() {
            cell.value = text(&["solution", "answer"]).unwrap_or("");
        }
        let place = element.field(&["position", "pos", "cell", "coords", "id", "name"]).and_then(|place| {
            match (place.items(), place.text()) {
                (Some([row, column]), _) => Some([row.number()?, column.number()?]),
                (_, Some(name)) => place_in(&variant::key(name)),
                _ => Some([place.field(ROWS)?.number()?, place.field(COLUMNS)?.number()?]),
            }
        });
        if let Some([row, column]) = place {
            (cell.row, cell.column) = (Some(row), Some(column));
        }
        cell
    }

    /// A cell that is just the list of its candidates, in order. A single one is its digit.
    pub(super) fn of_candidates(list: &'a Element) -> Option<Self> {
        let digits: Vec<&str> = list.items()?.iter().take(10).map(Element::text).collect::<Option<_>>()?;
        let notes =
            values::digit_set(&digits.concat()).filter(|notes| notes.len() == digits.len() && digits.is_sorted())?;
        Some(if let [value] = digits[..] {
            Self { value, ..Self::default() }
        } else {
            Self { notes, ..Self::default() }
        })
    }

    pub(super) fn place(&self) -> Option<[usize; 2]> {
        Some([self.row?, self.column?])
    }
}

/// The field that holds the digit: by its usual names, or by one such as `cellValue`.
fn value(element: &Element) -> Option<&str> {
    let is_other = |name: &str| {
        ENTRIES.contains(&name) || ["sol", "correct", "answer", "row", "col", "box"].iter().any(|it| name.contains(it))
    };
    let is_value = |field: &&Element| {
        ["value", "digit", "number", "text", "content"].iter().any(|end| field.name.ends_with(end))
            && !is_other(&field.name)
    };
    element.field(VALUES).or_else(|| element.fields().iter().find(is_value))?.text().map(str::trim)
}

/// The row and column in a name such as `r1c2`, or `a2` where letters are rows.
pub(super) fn place_in(name: &str) -> Option<[usize; 2]> {
    match *name.as_bytes() {
        [b'r', row @ b'0'..=b'9', b'c', column @ b'0'..=b'9'] => Some([row - b'0', column - b'0']),
        [row @ b'a'..=b'i', column @ b'1'..=b'9'] => Some([row - b'a' + 1, column - b'0']),
        _ => None,
    }
    .map(|place| place.map(usize::from))
}

/// The number that a row gives itself.
pub(super) fn row_number(row: &Element) -> Option<usize> {
    row.field(&["row", "index", "number", "id", "n", "r", "y"])?.number()
}

pub(super) fn is_notes(key: &str) -> bool {
    NOTES.iter().any(|end| key.ends_with(end)) && key != "remarks"
}

/// Digits in a list or a text, or a flag for each digit.
pub(super) fn notes(element: &Element) -> DigitSet {
    let texts = element.texts();
    if texts.len() >= 9 && texts.iter().all(|text| matches!(*text, "true" | "false" | "0" | "1")) {
        let flags = &texts[texts.len() - 9..];
        return Digit::all().filter(|digit| !variant::is_off(flags[digit.index()])).collect();
    }
    texts.iter().flat_map(|text| text.chars()).filter_map(Digit::from_char).collect()
}

fn is_given_kind(kind: &str) -> Option<bool> {
    match kind {
        kind if GIVEN_FLAGS.contains(&kind) => Some(true),
        kind if PLAYED_FLAGS.contains(&kind) || ENTRIES.contains(&kind) || kind == "player" => Some(false),
        _ => None,
    }
}
