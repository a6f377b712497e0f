//! The fields of one object that describe one game between them: its givens, its state, its notes, and which cells are
//! fixed. Keys come in any order, so these go by their names and by what they hold.

use super::cell;
use super::element::Element;
use super::search::FoundBoard;
use crate::engine::board::{Candidates, Cell, Grid, Position};
use crate::engine::formats::{RawBoard, notes, values, variant};

const PUZZLES: [&str; 8] = ["given", "clue", "puzzle", "initial", "original", "start", "question", "fixed"];
const STATES: [&str; 8] = ["state", "current", "progress", "user", "player", "entries", "saved", "guess"];

/// An object with more boards than this is a collection.
const MAX_GRIDS: usize = 5;

/// Joins the boards that are fields of `object`, each given with its key.
pub(super) fn join<'a>(object: &Element, mut finds: Vec<(&str, FoundBoard<'a>)>) -> Vec<FoundBoard<'a>> {
    let rank = |(key, find): &(&str, FoundBoard)| {
        let filled = find.board.as_ref().ok().filter(|it| !it.is_flags())?.position.givens.filled().len();
        Some((filled == 0, is_called(key, &STATES), !is_called(key, &PUZZLES), filled))
    };
    let ranked = finds.iter().enumerate().filter_map(|(at, find)| Some((rank(find)?, at)));
    if let Some((_, at)) = ranked.min().filter(|_| finds.len() <= MAX_GRIDS) {
        let (key, mut puzzle) = finds.remove(at);
        if let Ok(puzzle) = &mut puzzle.board {
            finds.retain(|(key, find)| !find.board.as_ref().is_ok_and(|other| merge(puzzle, key, other)));
            if finds.is_empty() {
                object.fields().iter().for_each(|field| add_table(&mut puzzle.position, field));
            }
            notes::settle(&mut puzzle.position);
        }
        finds.insert(at.min(finds.len()), (key, puzzle));
    }
    finds.into_iter().map(|(_, find)| find).collect()
}

fn is_called(key: &str, words: &[&str]) -> bool {
    words.iter().any(|word| key.contains(word)) && (words == PUZZLES || !is_called(key, &PUZZLES[3..6]))
}

/// Adds another grid of the object to its puzzle, if it belongs to that.
fn merge(puzzle: &mut RawBoard, key: &str, other: &RawBoard) -> bool {
    let (givens, grid) = (puzzle.position.givens, other.position.grid());
    let is_state = is_called(key, &STATES);
    let is_same_size = puzzle.position.rules.size() == other.position.rules.size();
    let belongs = is_same_size && givens.is_within(&if is_state { grid.over(&givens) } else { grid });
    if belongs && (is_state || !puzzle.position.rules.is_solved(&grid)) && grid != Grid::EMPTY && !other.is_flags() {
        values::play(&mut puzzle.position, &grid);
        Cell::all().for_each(|cell| puzzle.position.notes[cell] |= other.position.notes[cell]);
    }
    belongs || grid == Grid::EMPTY || other.is_flags()
}

/// Takes the notes, or the flags that part givens from entries, if the field has one for each cell.
fn add_table(position: &mut Position, field: &Element) {
    let (rules, size) = (position.rules.clone(), position.rules.size());
    let cells: Vec<&Element> = match field.children() {
        rows if rows.len() == size => rows.iter().flat_map(Element::children).collect(),
        cells => cells.iter().take(82).collect(),
    };
    if cells.len() != size * size {
        return;
    }
    let cell_at = |at: Cell| rules.cells().contains(at).then(|| cells[at.row() * size + at.column()]);
    let is_flag = |cell: &&Element| matches!(cell.text(), Some("true" | "false" | "0" | "1"));
    let marks_givens = is_called(&field.name, &PUZZLES) || is_called(&field.name, &["locked", "readonly"]);
    if cell::is_notes(&field.name) {
        // A number may be a mask as well as a list of digits.
        if cells
            .iter()
            .all(|cell| cell.text().is_none_or(|text| values::digit_set(text).is_some() && text.as_bytes().is_sorted()))
        {
            position.notes =
                Candidates::from_fn(|at| cell_at(at).map(cell::notes).unwrap_or_default() & rules.digits());
        }
    } else if cells.iter().all(is_flag) && (marks_givens || field.name.contains("editable")) {
        let is_given = |at: Cell| cell_at(at).is_some_and(|it| it.text().is_some_and(variant::is_off) != marks_givens);
        let grid = position.grid();
        // A table with no given at all is the puzzle of an empty board, not flags.
        if Cell::all().any(is_given) {
            position.givens = Grid::from_fn(|at| grid.get(at).filter(|_| is_given(at)));
            values::play(position, &grid);
        }
    }
}
