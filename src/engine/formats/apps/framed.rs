//! One position as several framed grids, as HoDoKu and Simple Sudoku copy it: the givens, the state, the candidates.

use crate::engine::board::{Candidates, Grid, Position};
use crate::engine::formats::lines::{self, TextLine};
use crate::engine::formats::values::{self, RawBoard};
use crate::engine::formats::{rows, split};

use super::forum;

/// Thirteen lines: nine rows, with a rule above and below each band.
struct FramedGrid<'a> {
    top: TextLine<'a>,
    rows: [&'a str; 9],
    bottom: TextLine<'a>,
}

/// The position whose first frame starts on this line, and its last line. None for a grid that stands by itself.
pub(in crate::engine::formats) fn read(line: TextLine<'_>) -> Option<(RawBoard, TextLine<'_>)> {
    let first = FramedGrid::at(line)?;
    let second = first.following()?;
    let third = second.following().filter(|third| third.top.text.len() > second.top.text.len());
    // Any program draws with `+`, and a collection's next grid may happen to extend the last.
    if third.is_none() && line.text.trim_start().starts_with('+') {
        return None;
    }
    let (givens, state) = (first.digits()?, second.digits()?);
    let listed = third.and_then(|third| Some((third.candidates(&state)?, third.bottom)));
    // Without candidates after it, a finished grid is the solution.
    if !givens.is_within(&state) || (state.is_solved() && listed.is_none()) {
        return None;
    }
    let (notes, last) = listed.unwrap_or((Candidates::NONE, second.bottom));
    let mut position = Position { notes, ..givens.into() };
    values::play(&mut position, &state);
    Some((RawBoard::new(position), last))
}

impl<'a> FramedGrid<'a> {
    fn at(top: TextLine<'a>) -> Option<Self> {
        if ![".--", "*--", "+--"].iter().any(|corner| top.text.trim_start().starts_with(corner)) {
            return None;
        }
        let (mut rows, mut lines) = (Vec::new(), top.onwards());
        for _ in 0..3 {
            lines.next().filter(is_rule)?;
            rows.extend(lines.by_ref().take(3).map(|line| line.text));
        }
        Some(Self { top, rows: rows.try_into().ok()?, bottom: lines.next().filter(is_rule)? })
    }

    fn following(&self) -> Option<Self> {
        Self::at(self.bottom.onwards().skip(1).take(5).find(|line| !line.text.trim().is_empty())?)
    }

    fn digits(&self) -> Option<Grid> {
        let [board] = <[_; 1]>::try_from(rows::read(&self.rows)?.1).ok()?;
        (!board.lists_candidates && board.assumptions.is_empty()).then(|| board.position.grid())
    }

    /// The digits that each cell lists, if the grid belongs to this state. A single one may be a last candidate.
    fn candidates(&self, state: &Grid) -> Option<Candidates> {
        let tokens = self.rows.iter().map(|row| Some(split::tokens(row)).filter(|tokens| tokens.len() == 9));
        let tokens = tokens.collect::<Option<Vec<_>>>()?.concat();
        let unmarked = forum::unmarked(&tokens);
        let digits = |index: usize| {
            let token = unmarked.as_ref().map_or(tokens[index], |cells| &cells[index]);
            values::digit_set(token.trim_matches(['.', '0']))
        };
        let listed: Vec<_> = (0..81).map(digits).collect::<Option<_>>()?;
        let agrees = state.digits().all(|(cell, digit)| listed[cell.index()].only() == Some(digit));
        agrees.then(|| Candidates::from_fn(|cell| listed[cell.index()]))
    }
}

fn is_rule(line: &TextLine) -> bool {
    line.text.contains("---") && !lines::has_digit(line.text)
}
