//! Two programs' documents, whose fields have a coding of their own.

use super::Element;
use super::rules::{self, ExtraRule};
use crate::engine::board::{Candidates, Digit, DigitSet, Grid, Position};
use crate::engine::formats::{BoardResult, Problem, RawBoard, Variant, values};
use crate::language::text;

/// sudoku.coach has digits as texts of 81, and notes as masks parted by `-`, in which digit d is bit d.
pub(in crate::engine::formats) fn coach(state: &Element) -> Option<BoardResult> {
    state.field(&["gridsize"]).and(state.field(&["givendigits", "givenconstraints"]))?;
    let problem = rules::other_size(state).or_else(|| coach_variant(state).map(Problem::from));
    Some(problem.map_or_else(|| coach_board(state), Err))
}

fn coach_variant(state: &Element) -> Option<Variant> {
    let is_set = |it: &&Element| rules::is_on(it) && !matches!(it.text(), Some("[]" | "{}"));
    let Some(constraints) = state.field(&["givenconstraints"]).filter(is_set) else {
        let mut rules = state.fields().iter().filter_map(|field| rules::of(field, state));
        return rules.find_map(|rule| if let ExtraRule::Variant(variant) = rule { Some(variant) } else { None });
    };
    let mut named = None;
    constraints.any(&mut |part| {
        named = Variant::of_key(&part.name).filter(|_| rules::is_on(part)).or_else(|| Variant::named_in(part.text()?));
        named.is_some()
    });
    named.or(Some(Variant::Unnamed))
}

fn coach_board(state: &Element) -> BoardResult {
    let text = |name| state.field(&[name]).and_then(Element::text).filter(|text| !text.is_empty());
    let grid = |digits: &str| digits.parse::<Grid>().or(Err(text!(ReadCoachDamaged)));
    let mut position = Position::from(grid(text("givendigits").unwrap_or(""))?);
    values::play(&mut position, &text("userdigits").map_or(Ok(Grid::EMPTY), grid)?);
    let [centre, corner] =
        ["usercellcandidates", "userboxcandidates"].map(|name| text(name).map_or(Some(Candidates::NONE), masks));
    // Corner marks say where in a box a digit may go, so only the centre marks can be all of a cell's candidates.
    let mut board = RawBoard::new(Position { notes: centre.unwrap_or(Candidates::NONE), ..position });
    for cell in !board.position.grid().filled() {
        let marks = corner.map_or(DigitSet::EMPTY, |corner| corner[cell]);
        board.position.notes[cell] |= marks;
        board.position.struck[cell] -= marks;
    }
    Ok(board.assuming_all(centre.and(corner).is_none().then_some(text!(ReadNotesDamaged))))
}

fn masks(text: &str) -> Option<Candidates> {
    let mask = |mask: &str| if mask.is_empty() { Some(0) } else { mask.parse::<u16>().ok() };
    let masks = text.split('-').map(mask).collect::<Option<Vec<_>>>().filter(|masks| masks.len() == 81)?;
    Some(Candidates::from_fn(|cell| DigitSet::from_bits(masks[cell.index()] >> 1)))
}

/// KSudoku goes column by column, with `b` for 1 and `_` for an empty cell.
pub(in crate::engine::formats) fn ksudoku(game: &Element) -> Option<BoardResult> {
    let (graph, values) = (game.field(&["graph"])?, game.field(&["values"])?.text()?.trim());
    let kind = graph.field(&["specifictype"]).and_then(Element::text).filter(|&kind| kind != "Plain");
    let variant = kind.map(|kind| Variant::named_in(kind).unwrap_or(Variant::Unnamed).into());
    let is_whole = values.len() == 81 && values.bytes().all(|letter| matches!(letter, b'_' | b'b'..=b'j'));
    let damage = (!is_whole).then_some(Problem::Other(text!(ReadKsudokuDamaged)));
    if let Some(problem) = variant.or(rules::other_size(graph)).or(damage) {
        return Some(Err(problem));
    }
    let digit = |letter: u8| Digit::new(letter.checked_sub(b'a')?);
    let givens = Grid::from_fn(|cell| digit(values.as_bytes()[9 * cell.column() + cell.row()]));
    Some(Ok(RawBoard::new(givens).assuming(text!(ReadKsudokuPuzzleOnly))))
}
