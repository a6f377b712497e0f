//! Two programs' documents, whose fields have a coding of their own.

use super::element::Element;
use super::rules;
use crate::engine::board::{Candidates, Digit, DigitSet, Grid, Position};
use crate::engine::formats::problem::Problem;
use crate::engine::formats::values::{self, RawBoard};
use crate::engine::formats::variant::Variant;

/// None for an object of any other program.
pub(super) fn read(object: &Element) -> Option<Result<RawBoard, Problem>> {
    if object.field(&["gridsize"]).and(object.field(&["givendigits", "givenconstraints"])).is_some() {
        return Some(coach(object));
    }
    Some(ksudoku(object.field(&["graph"])?, object.field(&["values"])?.text()?.trim()))
}

/// sudoku.coach has digits as texts of 81, and notes as masks parted by `-`, in which digit d is bit d.
fn coach(state: &Element) -> Result<RawBoard, Problem> {
    rules::other_size(state).map_or(Ok(()), Err)?;
    if let Some(constraints) = state.field(&["givenconstraints"]).filter(|it| rules::is_on(it)) {
        let mut named = None;
        constraints.any(&mut |part| {
            named =
                Variant::of_key(&part.name).filter(|_| rules::is_on(part)).or_else(|| Variant::named_in(part.text()?));
            named.is_some()
        });
        let is_empty = constraints.text().is_some_and(|text| matches!(text, "[]" | "{}"));
        if !is_empty {
            return Err(named.unwrap_or(Variant::UNNAMED).into());
        }
    }
    state.fields().iter().find_map(|field| rules::variant(field, state)).map_or(Ok(()), Err)?;
    let text = |name| state.field(&[name]).and_then(Element::text).filter(|text| !text.is_empty());
    let grid = |digits: &str| {
        digits.parse::<Grid>().map_err(|_| Problem::Other("The digits of this sudoku.coach game are damaged."))
    };
    let mut position = Position::from(grid(text("givendigits").unwrap_or(""))?);
    values::play(&mut position, &text("userdigits").map_or(Ok(Grid::EMPTY), grid)?);
    let Some(masks) = text("usercellcandidates") else { return Ok(RawBoard::new(position)) };
    let masks: Option<Vec<u16>> =
        masks.split('-').map(|mask| if mask.is_empty() { Some(0) } else { mask.parse().ok() }).collect();
    Ok(match masks.filter(|masks| masks.len() == 81) {
        Some(masks) => {
            let notes = Candidates::from_fn(|cell| DigitSet::from_bits(masks[cell.index()] >> 1));
            RawBoard::new(Position { notes, ..position })
        }
        None => RawBoard::new(position).assuming("The notes are damaged, and were left out."),
    })
}

/// KSudoku goes column by column, with `b` for 1 and `_` for an empty cell.
fn ksudoku(graph: &Element, values: &str) -> Result<RawBoard, Problem> {
    let kind = graph.field(&["specifictype"]).and_then(Element::text).filter(|&kind| kind != "Plain");
    kind.map_or(Ok(()), |kind| Err(Variant::named_in(kind).unwrap_or(Variant::UNNAMED)))?;
    rules::other_size(graph).map_or(Ok(()), Err)?;
    if values.len() != 81 || !values.bytes().all(|letter| matches!(letter, b'_' | b'b'..=b'j')) {
        return Err(Problem::Other("The digits of this KSudoku game are damaged."));
    }
    let digit = |letter: u8| Digit::new(letter.checked_sub(b'a')?);
    let givens = Grid::from_fn(|cell| digit(values.as_bytes()[9 * cell.column() + cell.row()]));
    Ok(RawBoard::new(givens).assuming("Only the puzzle of a KSudoku game is read, not its moves."))
}
