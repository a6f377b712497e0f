//! Two programs' documents, whose fields have a coding of their own.

use super::Element;
use super::rules;
use crate::engine::board::{Candidates, DigitSet, Grid, Position, Puzzle, Rules};
use crate::engine::formats::stated::{self, Rule};
use crate::engine::formats::{BoardResult, Problem, RawBoard, Variant, regions, values};
use crate::language::text;

/// sudoku.coach has a text with a digit for each cell, and notes as masks parted by `-`, where digit d is bit d.
pub(in crate::engine::formats) fn coach(state: &Element) -> Option<BoardResult> {
    state.field(&["gridsize"]).and(state.field(&["givendigits", "givenconstraints"]))?;
    let stated: Vec<Rule> = state.fields().iter().flat_map(|field| rules::of(field, state)).collect();
    Some(match coach_constraint(state).or(stated::unplayable(&stated)) {
        Some(variant) => Err(variant.into()),
        None => coach_board(state).and_then(|board| stated::apply(board, &stated)),
    })
}

/// The site's own coding of further rules is not read, so any of them refuses the puzzle.
fn coach_constraint(state: &Element) -> Option<Variant> {
    let is_set = |it: &&Element| rules::is_on(it) && !matches!(it.text(), Some("[]" | "{}"));
    let mut named = Vec::new();
    state.field(&["givenconstraints"]).filter(is_set)?.any(&mut |part| {
        named.extend(Variant::of_key(&part.name).filter(|_| rules::is_on(part)));
        named.extend(part.text().into_iter().flat_map(Variant::named_in));
        false
    });
    Variant::most_telling(named).or(Some(Variant::Unnamed))
}

/// The rules that go with the size that an object gives.
fn usual_rules(object: &Element) -> Result<&'static Rules, Problem> {
    let size = rules::other_size(object).unwrap_or(9);
    regions::usual(size).filter(|rules| rules.has_boxes()).ok_or(Problem::of_side(size))
}

fn coach_board(state: &Element) -> BoardResult {
    let rules = usual_rules(state)?;
    let text = |name| state.field(&[name]).and_then(Element::text).filter(|text| !text.is_empty());
    let grid = |digits: &str| {
        let numbers: Vec<u8> = digits.bytes().map(|it| if it == b'.' { 0 } else { it.wrapping_sub(b'0') }).collect();
        rules.grid_of(&numbers).ok_or(text!(ReadCoachDamaged))
    };
    let masks = |text| masks(rules, text);
    let mut position =
        Position::from(Puzzle { rules: rules.clone(), givens: grid(text("givendigits").unwrap_or(""))? });
    values::play(&mut position, &text("userdigits").map_or(Ok(Grid::EMPTY), grid)?);
    let [centre, corner] =
        ["usercellcandidates", "userboxcandidates"].map(|name| text(name).map_or(Some(Candidates::NONE), masks));
    // Corner marks say where in a box a digit may go, so only the centre marks can be all of a cell's candidates.
    let mut board = RawBoard::new(Position { notes: centre.unwrap_or(Candidates::NONE), ..position });
    for cell in board.position.empty_cells() {
        let marks = corner.map_or(DigitSet::EMPTY, |corner| corner[cell]);
        board.position.notes[cell] |= marks;
        board.position.struck[cell] -= marks;
    }
    Ok(board.assuming_all(centre.and(corner).is_none().then_some(text!(ReadNotesDamaged))))
}

fn masks(rules: &Rules, text: &str) -> Option<Candidates> {
    let mask = |mask: &str| if mask.is_empty() { Some(0) } else { mask.parse::<u16>().ok() };
    let masks =
        text.split('-').map(mask).collect::<Option<Vec<_>>>().filter(|masks| masks.len() == rules.cells().len())?;
    let mut notes = Candidates::NONE;
    rules.cells().iter().zip(masks).for_each(|(at, mask)| notes[at] = DigitSet::from_bits(mask >> 1) & rules.digits());
    Some(notes)
}

/// KSudoku goes column by column, with `b` for 1 and `_` for an empty cell.
pub(in crate::engine::formats) fn ksudoku(game: &Element) -> Option<BoardResult> {
    let (graph, values) = (game.field(&["graph"])?, game.field(&["values"])?.text()?.trim());
    Some(ksudoku_board(graph, values))
}

fn ksudoku_board(graph: &Element, letters: &str) -> BoardResult {
    let rules = match graph.field(&["specifictype"]).and_then(Element::text) {
        None | Some("Plain") => usual_rules(graph)?.clone(),
        Some("XSudoku") => usual_rules(graph)?.with_diagonals()?,
        Some(kind) => return Err(Variant::most_telling(Variant::named_in(kind)).unwrap_or(Variant::Unnamed).into()),
    };
    let size = rules.size();
    let number = |at: usize| match letters.as_bytes().get(at % size * size + at / size)? {
        b'_' => Some(0),
        letter => letter.checked_sub(b'b').map(|index| index + 1),
    };
    let cells: Option<Vec<u8>> = (0..size * size).map(number).collect();
    let puzzle = cells.filter(|cells| cells.len() == letters.len()).and_then(|cells| Puzzle::new(rules, &cells).ok());
    Ok(RawBoard::new(puzzle.ok_or(text!(ReadKsudokuDamaged))?).assuming(text!(ReadKsudokuPuzzleOnly)))
}
