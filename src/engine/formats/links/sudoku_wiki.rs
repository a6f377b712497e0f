//! SudokuWiki's two packed forms, which have a pair of symbols for each cell, and its Killers.

use super::parameter;
use crate::engine::board::{Cell, CellSet, Digit, DigitSet, Grid, Position, Puzzle, Rules};
use crate::engine::formats::{BoardResult, Problem, RawBoard, Variant, cages};

pub(in crate::engine::formats) fn read(link: &str) -> Option<BoardResult> {
    if let Some((colours, sums)) = parameter(link, "bd").and_then(|code| code.split_once(',')) {
        return Some(killer(colours, sums).map(|rules| RawBoard::new(Puzzle::empty(rules))));
    }
    let is_code = |code: &&str| code.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let position = match link.split(['=', '&', '/', '#', ':']).find_map(|part| part.strip_prefix("S9B")) {
        Some(code) if code.len() > 81 => newer(code),
        // The older form does not announce itself outside its address, and that may spell a board out in digits.
        _ => older(parameter(link, "bd").filter(is_code).filter(|code| code.len() > 100)?),
    };
    let Some(board) = position.map(RawBoard::new) else { return Some(Err(Problem::DamagedLink)) };
    Some(Variant::of_candidates(&board.position).map_or(Ok(board), |variant| Err(variant.into())))
}

/// Whether a comma after this word is part of it: a Killer's colours have just ended.
pub(super) fn has_sums_next(word: &str) -> bool {
    let is_map = |colours: &str| colours.len() == 81 && colours.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
    word.len() < 400 && word.rsplit_once("bd=").is_some_and(|(_, colours)| is_map(colours))
}

/// A colour for each cell, and then two digits for each. Touching cells of one colour are a cage.
fn killer(colours: &str, sums: &str) -> Result<Rules, Problem> {
    let sums = pairs(sums, 10).filter(|_| colours.len() == 81).ok_or(Problem::DamagedLink)?;
    let colour = |cell: Cell| colours.as_bytes()[cell.index()];
    let label = |cell: Cell| {
        let alike: CellSet = Cell::all().filter(|&other| colour(other) == colour(cell)).collect();
        alike.joined_to(cell).first().unwrap_or(cell).index()
    };
    let (labels, sums): (Vec<usize>, Vec<usize>) =
        sums.into_iter().map(|(cell, sum)| (label(cell), usize::from(sum))).unzip();
    cages::of_labels(Rules::classic(), &labels, &sums)
}

fn pairs(code: &str, base: u32) -> Option<Vec<(Cell, u16)>> {
    let pair = |cell: Cell| u16::from_str_radix(code.get(2 * cell.index()..2 * cell.index() + 2)?, base).ok();
    Cell::all().map(|cell| Some((cell, pair(cell).filter(|_| code.len() == 162)?))).collect()
}

/// Base 36: 1 to 9 given, 10 to 18 played, and above that a mask of candidates.
fn newer(code: &str) -> Option<Position> {
    let mut position = Position::from(Grid::EMPTY);
    for (cell, number) in pairs(code, 36)? {
        match number {
            given @ ..=9 => position.givens.set(cell, Digit::new(given as u8)),
            played @ ..=18 => position.entries.set(cell, Digit::new(played as u8 - 9)),
            mask @ ..=529 => position.notes[cell] = DigitSet::from_bits(mask - 18),
            _ => return None,
        }
    }
    Some(position)
}

/// Base 32: bit 0 marks a given, and digit d is bit d. An entry looks just like a last candidate, and opens as one.
fn older(code: &str) -> Option<Position> {
    let mut position = Position::from(Grid::EMPTY);
    for (cell, number) in pairs(code, 32)? {
        let digits = DigitSet::from_bits(number >> 1);
        if number & 1 == 1 {
            position.givens.set(cell, Some(digits.only()?));
        } else {
            position.notes[cell] = digits;
        }
    }
    Some(position)
}
