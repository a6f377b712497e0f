//! The game id of Simon Tatham's Solo, alone or in an address: `3x3:`, then digits, and `a` to `z` for 1 to 26 empty
//! cells. After commas follow a jigsaw's walls, and then a Killer's walls and sums.

use super::{runs, with_cells};
use crate::engine::board::Rules;
use crate::engine::formats::{BoardResult, Problem, Variant, cages, regions};
use crate::language::text;

pub(in crate::engine::formats) fn read(link: &str) -> Option<BoardResult> {
    let (settings, rest) = link.rsplit('#').next()?.split_once(':')?;
    let mut parts = rest.split(',');
    let code = parts.next()?;
    let is_code = code.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_'));
    let (height, rest) = number(settings).filter(|_| is_code)?;
    let (size, letters) = match rest.strip_prefix('x').and_then(number) {
        Some((width, letters)) => (height * width, letters),
        None => rest.contains('j').then_some((height, rest))?,
    };
    // A code mixes digits and letters, as a label's word ("9x9:easy") or its spelt-out board does not.
    let is_mixed = code.contains(|it: char| it.is_ascii_digit()) && code.contains(|it: char| !it.is_ascii_digit());
    if !is_mixed && !letters.contains(['j', 'x', 'k']) {
        return None;
    }
    if !(4..=9).contains(&size) {
        return (size <= 36).then(|| Err(Problem::of_side(size)));
    }
    let cells = runs(code, b'a')?;
    let mut board = || {
        let mut rules = match (letters.contains('j'), height) {
            (true, _) => {
                let walls = parts.next().filter(|walls| !walls.is_empty()).ok_or(Variant::Jigsaw)?;
                Rules::with_regions(&regions_within(walls, size).ok_or(Problem::DamagedLink)?)?
            }
            (false, 3) if size == 9 => Rules::default(),
            (false, _) => regions::boxes(size, height)?,
        };
        if letters.contains('k') {
            let (walls, sums) = parts.next().zip(parts.next()).ok_or(Variant::Killer)?;
            let (labels, sums) = regions_within(walls, size).zip(sums_in(sums)).ok_or(text!(ReadKillerCodeDamaged))?;
            rules = cages::of_labels(&rules, &labels.into_iter().map(usize::from).collect::<Vec<_>>(), &sums)?;
        }
        with_cells(if letters.contains('x') { rules.with_diagonals()? } else { rules }, &cells)
    };
    Some(board())
}

/// Whether a comma after this word is part of it.
pub(super) fn has_part_next(word: &str) -> bool {
    let id = word.rsplit('#').next().filter(|id| id.len() < 1000).unwrap_or("");
    let Some((settings, _)) = id.split_once(':').or(id.split_once("%3A")) else { return false };
    let is_settings = settings.starts_with(|it: char| it.is_ascii_digit()) && settings.len() < 12;
    let parts = usize::from(settings.contains('j')) + 2 * usize::from(settings.contains('k'));
    is_settings && id.matches(',').count() < parts
}

/// A sum for each cell, which is 0 in a run of empty ones.
fn sums_in(mut code: &str) -> Option<Vec<usize>> {
    let mut sums = Vec::new();
    while !code.is_empty() && sums.len() <= 81 {
        let (sum, rest) = number(code).map_or((None, code), |(sum, rest)| (Some(sum), rest));
        let (letter, rest) = rest.split_at_checked(rest.len().min(1))?;
        sums.extend(sum.into_iter().chain(runs(letter, b'a')?.into_iter().map(|_| 0)));
        code = rest;
    }
    Some(sums)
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
