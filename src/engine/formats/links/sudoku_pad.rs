//! SudokuPad's own links: `/scf` for a plain grid, and `/scl` or `/ctc` for lz-string of JSON.

use super::f_puzzles::PACKED_JSON;
use super::{after_mark, from_cells, sudoku_exchange};
use crate::engine::formats::stated::{self, Rule};
use crate::engine::formats::{BoardResult, Problem, Unpacker, Variant, document};
use crate::language::text;

/// A puzzle's id may start with the same letters, but is shorter than any board.
const MAX_ID_BYTES: usize = 16;

pub(in crate::engine::formats) fn read(link: &str, unpacker: &mut Unpacker) -> Option<BoardResult> {
    let is_site = link.contains("sudokupad") || link.contains("crackingthecryptic");
    let code = |mark| after_mark(link, mark).filter(|code| code.len() > MAX_ID_BYTES);
    if let Some(code) = code("scf").filter(|_| is_site) {
        return Some(plain(code));
    }
    let code = code("scl").or_else(|| code("ctc")).filter(|code| is_site || code.starts_with(PACKED_JSON))?;
    Some(unpacker.lz_string(code).and_then(|json| match document::unpacked(&json) {
        Err(Problem::DamagedLink) => Err(Problem::Other(text!(ReadLinkShortened))),
        board => board,
    }))
}

fn plain(code: &str) -> BoardResult {
    let (cells, flags) = sudoku_exchange::short_cells(code);
    // Each setting after the cells is a letter, with a star before it in newer links.
    let flags = flags.split(['?', '&', '#']).next().unwrap_or("").split('*');
    let mut rules = Vec::new();
    for flag in flags {
        rules.extend(flag.chars().map_while(|letter| match letter {
            'x' => Some(Rule::Name(Variant::Diagonal)),
            'w' => Some(Rule::Name(Variant::Windoku)),
            _ => None,
        }));
        // `t` is the title, and `a` the author.
        let other = flag.trim_start_matches(['x', 'w']);
        rules.extend((!other.is_empty() && !other.starts_with(['t', 'a'])).then_some(Rule::Unknown));
    }
    stated::apply(from_cells(&cells)?, &rules)
}
