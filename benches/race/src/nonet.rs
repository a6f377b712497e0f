use nonet::{Grid, Solutions};

pub(crate) type Board = Grid;
pub(crate) type Answer = Solutions;

pub(crate) const UNANSWERED: Answer = Solutions::None;

pub(crate) fn parse(line: &str) -> Board {
    line.parse().expect("81 digits")
}

pub(crate) fn solve(board: &Board, answer: &mut Answer) {
    *answer = nonet::solve(board);
}

pub(crate) fn found(answer: &Answer) -> Option<(u8, String)> {
    let count = if matches!(answer, Solutions::Many(_)) { 2 } else { 1 };
    Some((count, answer.any()?.to_string()))
}
