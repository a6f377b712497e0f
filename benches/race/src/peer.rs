use sudoku::Sudoku;

pub(crate) type Board = Sudoku;
/// The number of solutions, and room for the first.
pub(crate) type Answer = (usize, [[u8; 81]; 1]);

pub(crate) const UNANSWERED: Answer = (0, [[0; 81]]);

pub(crate) fn parse(line: &str) -> Board {
    Sudoku::from_str_line(line).expect("81 digits")
}

/// The one call of the peer's that gives both a solution and the count, and allocates nothing.
pub(crate) fn solve(board: &Board, (count, solutions): &mut Answer) {
    *count = board.solutions_up_to_buffer(solutions, 2);
}

pub(crate) fn found(&(count, [solution]): &Answer) -> Option<(u8, String)> {
    (count > 0).then(|| (count as u8, solution.iter().map(u8::to_string).collect()))
}
