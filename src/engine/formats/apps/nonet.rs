//! Nonet's own grids of a puzzle that is not classic: a line with the rules, and then the rows.

use crate::engine::board::{Puzzle, Rules, RulesError};
use crate::engine::formats::lines::LineClass;
use crate::engine::formats::puzzle_text::RULES_LINE;
use crate::engine::formats::{BoardError, BoardResult, Parsed, Problem, TextLine, grid, split, values};

/// The board whose rules are on this line, and its last line. If the rules fail, the rows go with them.
pub(in crate::engine::formats) fn read(first: TextLine<'_>) -> Option<(Parsed, TextLine<'_>)> {
    let rules = rules(first.text.trim().strip_prefix(RULES_LINE)?);
    let below = first.onwards().skip(1).take(grid::MAX_LINES).filter(|line| line.class() != LineClass::Filler);
    let size = rules.as_ref().map_or(9, Rules::size);
    let rows: Vec<TextLine> = below.take_while(|line| line.class() == LineClass::Cells).take(size).collect();
    let board = rules.map_err(Problem::from).and_then(|rules| board(&rules, &rows));
    let parsed = board.map(|board| vec![board]).map_err(|problem| BoardError::new(first, problem));
    Some((parsed, rows.last().copied().unwrap_or(first)))
}

/// The size, and then the rules as a [`Puzzle`] writes them.
fn rules(text: &str) -> Result<Rules, RulesError> {
    let &[size @ b'4'..=b'9', b'x', b'4'..=b'9', ..] = text.as_bytes() else { return Err(RulesError::Syntax) };
    let empty = "0".repeat(usize::from(size - b'0').pow(2));
    Ok((empty + &text[3..]).parse::<Puzzle>()?.rules)
}

fn board(rules: &Rules, rows: &[TextLine]) -> BoardResult {
    let table: Vec<Vec<&str>> = rows.iter().map(|row| split::tokens(row.text)).collect();
    if table.len() != rules.size() || table.iter().any(|row| row.len() != rules.size()) {
        return Err(Problem::of_side(rules.size()));
    }
    values::board_with(rules, &table.concat())
}
