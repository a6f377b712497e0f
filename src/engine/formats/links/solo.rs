//! The game id of Simon Tatham's Solo, alone or in an address: `3x3:`, then digits, and `a` to `z` for 1 to 26 empty
//! cells. A jigsaw's walls follow after a comma.

use super::{runs, with_cells};
use crate::engine::board::Rules;
use crate::engine::formats::{BoardResult, Problem, Variant, regions};

pub(in crate::engine::formats) fn read(link: &str) -> Option<BoardResult> {
    let (settings, rest) = link.rsplit('#').next()?.split_once(':')?;
    let (code, walls) = rest.split_once(',').unwrap_or((rest, ""));
    let is_code = code.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_'));
    let (height, rest) = number(settings).filter(|_| is_code)?;
    let (size, letters) = match rest.strip_prefix('x').and_then(number) {
        Some((width, letters)) => (height * width, letters),
        None => rest.contains('j').then_some((height, rest))?,
    };
    if letters.contains('k') {
        return Some(Err(Variant::Killer.into()));
    }
    // A code mixes digits and letters, as a label's word ("9x9:easy") or its spelt-out board does not.
    let is_mixed = code.contains(|it: char| it.is_ascii_digit()) && code.contains(|it: char| !it.is_ascii_digit());
    if !is_mixed && !letters.contains(['j', 'x']) {
        return None;
    }
    if !(4..=9).contains(&size) {
        return (size <= 36).then(|| Err(Problem::of_side(size)));
    }
    let cells = runs(code, b'a')?;
    let board = || {
        let rules = match (letters.contains('j'), height) {
            (true, _) if walls.is_empty() => return Err(Variant::Jigsaw.into()),
            (true, _) => Rules::with_regions(&regions_within(walls, size).ok_or(Problem::DamagedLink)?)?,
            (false, 3) if size == 9 => Rules::default(),
            (false, _) => regions::boxes(size, height)?,
        };
        with_cells(if letters.contains('x') { rules.with_diagonals()? } else { rules }, &cells)
    };
    Some(board())
}

/// Whether a comma after this word is part of it.
pub(super) fn has_walls_next(word: &str) -> bool {
    let is_jigsaw =
        |mark: &&str| word.split_once(mark).is_some_and(|it| it.0.ends_with(|it: char| it.is_ascii_digit()));
    ["j:", "jx:", "xj:", "j%3A", "jx%3A"].iter().any(is_jigsaw) && !word.contains(',')
}

/// A label for each cell. Each symbol counts the open edges before a wall: first those within the rows, and then those
/// within the columns. A last wall ends the list.
fn regions_within(walls: &str, size: usize) -> Option<Vec<u8>> {
    let mut is_open = Vec::new();
    for symbol in walls.bytes().take(2 * size * size) {
        match symbol {
            b'_' => {}
            b'a'..=b'z' => is_open.resize(is_open.len() + usize::from(symbol.min(b'y') - b'a' + 1), true),
            _ => return None,
        }
        is_open.extend((symbol != b'z').then_some(false));
    }
    let places = || (0..size).flat_map(|line| (1..size).map(move |at| (line, at)));
    let across = places().map(|(row, column)| (row * size + column - 1, row * size + column));
    let down = places().map(|(column, row)| ((row - 1) * size + column, row * size + column));
    let mut labels: Vec<u8> = (0..).take(size * size).collect();
    for ((one, other), _) in across.chain(down).zip(&is_open).filter(|(_, is_open)| **is_open) {
        let (kept, merged) = (labels[one], labels[other]);
        labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
    }
    (is_open.len() == 2 * size * (size - 1) + 1).then_some(labels)
}

/// The number that starts the text, and the rest.
fn number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse::<u8>().ok()?.into(), rest))
}
