//! A Killer in the forms of other programs. Each gives `None` for a puzzle that its form cannot hold.

use crate::engine::board::{Cage, Cell, CellSet, Grid, Puzzle, Rules};

/// Whether it has cages, and no houses but the usual boxes and perhaps both diagonals.
fn is_plain_killer(rules: &Rules) -> bool {
    rules.has_cages() && rules.has_usual_boxes() && rules.extras().len() == 2 * usize::from(rules.has_diagonals())
}

/// `3x3::k:` and a number for each cell: 256 times its cage's sum, plus the cage's id. It has no givens.
pub(super) fn j_sudoku(Puzzle { rules, givens }: &Puzzle) -> Option<String> {
    let number = |cell| rules.cages().iter().zip(0..).find(|(cage, _)| cage.cells.contains(cell));
    let number = |cell| format!("{}:", number(cell).map_or(255, |(cage, id): (&Cage, usize)| 256 * cage.sum + id));
    (is_plain_killer(rules) && rules.size() == 9 && *givens == Grid::EMPTY).then(|| {
        let start = if rules.has_diagonals() { "3x3:d:k:" } else { "3x3::k:" };
        rules.cells().iter().map(number).fold(start.to_owned(), |code, number| code + &number)
    })
}

/// Solo's game id. Its cages are given by their walls, so they must cover the board, each in one piece.
pub(super) fn solo(Puzzle { rules, givens }: &Puzzle) -> Option<String> {
    let is_joined = |cage: &Cage| cage.cells.joined_to(cage.corner()) == cage.cells;
    if !is_plain_killer(rules) || rules.caged_cells() != rules.cells() || !rules.cages().iter().all(is_joined) {
        return None;
    }
    let (size, diagonals) = (rules.size(), if rules.has_diagonals() { "x" } else { "" });
    let height = if size == 9 { 3 } else { 2 };
    let sum = |cell| rules.cage_of(cell).filter(|cage| cage.corner() == cell).map_or(0, |cage| cage.sum);
    let [givens, sums] =
        [&|cell| givens.total(CellSet::of(cell)), &sum as &dyn Fn(Cell) -> usize].map(|number| runs(rules, number));
    Some(format!("{height}x{}{diagonals}k:{givens},{},{sums}", size / height, walls(rules)))
}

fn letter(count: usize) -> char {
    char::from(b'a' - 1 + count as u8)
}

/// The numbers, with a letter for each run of zeros, and `_` between two that have none.
fn runs(rules: &Rules, number: &dyn Fn(Cell) -> usize) -> String {
    let numbers: Vec<usize> = rules.cells().iter().map(number).collect();
    let mut code = String::new();
    for run in numbers.chunk_by(|&one, &next| one + next == 0).flat_map(|run| run.chunks(26)) {
        match run[0] {
            0 => code.push(letter(run.len())),
            _ if code.ends_with(|it: char| it.is_ascii_digit()) => code += &format!("_{}", run[0]),
            _ => code += &run[0].to_string(),
        }
    }
    code
}

/// A symbol for each wall, which counts the open edges before it. No cage is long enough to need Solo's `z`.
fn walls(rules: &Rules) -> String {
    let places = || (0..rules.size()).flat_map(|line| (1..rules.size()).map(move |at| (line, at)));
    let across = places().map(|(row, column)| [Cell::meeting(row, column - 1), Cell::meeting(row, column)]);
    let down = places().map(|(column, row)| [Cell::meeting(row - 1, column), Cell::meeting(row, column)]);
    let is_open: Vec<bool> =
        across.chain(down).map(|[one, other]| rules.cage_of(one) == rules.cage_of(other)).collect();
    is_open.split(|is_open| !is_open).map(|run| if run.is_empty() { '_' } else { letter(run.len()) }).collect()
}
