//! One position as framed grids, as HoDoKu and Simple Sudoku copy it: the givens, and then the state. A grid of
//! candidates may follow, which the collector adds as it does in any file.

use crate::engine::board::{Grid, Rules};
use crate::engine::formats::{RawBoard, TextLine, lines, rows, values};

/// The position whose first frame starts on this line, and its last line. None for a grid that stands by itself.
pub(in crate::engine::formats) fn read(top: TextLine<'_>) -> Option<(RawBoard, TextLine<'_>)> {
    let (givens, bottom) = grid(top)?;
    let (state, last) = grid(next_frame(bottom)?)?;
    // Any program draws with `+`, and prints a solution after its puzzle. Then only a wider third frame tells.
    let has_candidates = next_frame(last).is_some_and(|third| third.text.len() > last.text.len());
    let is_state = has_candidates || !(top.text.trim_start().starts_with('+') || Rules::classic().is_solved(&state));
    let mut position = givens.into();
    values::play(&mut position, &state);
    (is_state && givens.is_within(&state)).then(|| (RawBoard::new(position), last))
}

/// The digits in thirteen lines, which have a rule above and below each band; and the last of those.
fn grid(top: TextLine<'_>) -> Option<(Grid, TextLine<'_>)> {
    let lines: Vec<TextLine> = is_edge(&top).then(|| top.onwards().take(13).collect())?;
    let is_rule = |at: usize| lines.get(at).is_some_and(|it| it.text.contains("---") && !lines::has_digit(it.text));
    let rows = [4, 8, 12].into_iter().all(is_rule).then(|| std::array::from_fn(|row| lines[1 + row + row / 3].text))?;
    let [board] = <[_; 1]>::try_from(rows::read(&rows)?.1).ok()?;
    (!board.lists_candidates && board.assumptions.is_empty()).then(|| (board.position.grid(), lines[12]))
}

fn next_frame(bottom: TextLine<'_>) -> Option<TextLine<'_>> {
    bottom.onwards().skip(1).take(5).find(|line| !line.text.trim().is_empty()).filter(is_edge)
}

fn is_edge(line: &TextLine) -> bool {
    [".--", "*--", "+--"].iter().any(|corner| line.text.trim_start().starts_with(corner))
}
