//! Boards of 4 to 8 rows in free-form text. Their size goes by their own rows, or by their count of cells.

use super::lines::LineClass;
use super::puzzle_text::is_whole;
use super::{Problem, RawBoard, TextLine, flat, grid, has_one_solution, regions, split, values};
use crate::engine::board::{Puzzle, size_with};
use crate::language::text;

/// How many boards with no break between them are checked for a missing row at a time.
const MAX_STACK: usize = 100;

/// How a row is cut into cells.
#[derive(Clone, Copy)]
enum RowLayout {
    Tokens,
    /// At a delimiter; an empty field is an empty cell.
    Fields(char),
    /// The same, with a delimiter after the last cell too.
    Closed(char),
    Characters,
}

impl RowLayout {
    fn all() -> impl Iterator<Item = Self> {
        let delimited = split::DELIMITERS.into_iter().flat_map(|it| [Self::Fields(it), Self::Closed(it)]);
        delimited.chain([Self::Tokens, Self::Characters])
    }

    /// `None` unless each part is a cell.
    fn cut(self, row: &str) -> Option<Vec<&str>> {
        let cells = match self {
            Self::Tokens => split::tokens(row),
            Self::Fields('|') => split::fields(row.trim().strip_prefix('|')?.strip_suffix('|')?, '|'),
            Self::Fields(delimiter) => split::fields(row, delimiter),
            Self::Closed(delimiter) => split::fields(row.trim_end_matches(' ').strip_suffix(delimiter)?, delimiter),
            Self::Characters => split::characters(&split::tokens(row)),
        };
        // Where empty cells are spelt out, an empty field is padding or a slip.
        let is_padded = cells.contains(&"") && (cells.contains(&"0") || cells.contains(&"."));
        (!is_padded && cells.iter().all(|cell| values::is_cell(cell))).then_some(cells)
    }
}

struct Row<'a> {
    line: TextLine<'a>,
    cells: Vec<&'a str>,
}

impl Row<'_> {
    fn is_blank(&self) -> bool {
        self.line.class() == LineClass::Filler
    }
}

/// The boards whose first row with cells is `first`, and their last line. The lines from `top` up to it are filler.
pub(super) fn grids<'a>(top: TextLine<'a>, first: TextLine<'a>) -> Option<(Vec<RawBoard>, TextLine<'a>)> {
    RowLayout::all().find_map(|layout| {
        let size = layout.cut(first.row_text()).map(|cells| cells.len()).filter(|size| (4..=8).contains(size))?;
        let mut rows = rows(top, first, layout, size)?;
        let last = rows.last()?.line;
        // Empty rows beyond the board's are a spreadsheet's padding, or a table's heading.
        let is_padded = (size + 1..2 * size).contains(&rows.len());
        while is_padded && rows.len() > size {
            rows.pop_if(|row| row.is_blank()).or_else(|| rows[0].is_blank().then(|| rows.remove(0)))?;
        }
        let is_unclear = is_padded && (rows[0].is_blank() || rows[size - 1].is_blank());
        let board = |rows: &[Row]| {
            let cells: Vec<&str> = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
            let board = of_cells(&cells).filter(|_| rows.len() == size)?;
            Some(board.assuming_all(is_unclear.then_some(text!(ReadUnclearRows))))
        };
        Some((rows.chunks(size).map(board).collect::<Option<_>>()?, last))
    })
}

/// Whether the line is too few digits for a classic row, and spaces at most.
pub(super) fn is_short_row(line: TextLine) -> bool {
    let mut symbols = line.text.bytes().filter(|&byte| byte != b' ');
    symbols.clone().nth(8).is_none() && symbols.all(|byte| byte.is_ascii_digit())
}

/// Whether the line is a size, a count or a date above a small grid.
pub(super) fn is_heading(line: TextLine) -> bool {
    let text = line.text.trim();
    let is_date = text.len() == 10 && ['-', '/', '.'].into_iter().any(|mark| text.matches(mark).count() == 2);
    let has_grid_below = |top: TextLine| {
        let first = top.onwards().take(4).find(|it| it.class() != LineClass::Filler);
        first.is_some_and(|first| grids(top, first).is_some())
    };
    (text.len() <= 3 || is_date) && line.next().is_some_and(has_grid_below)
}

/// The rows of this size up to the first break after a whole board.
fn rows<'a>(top: TextLine<'a>, first: TextLine<'a>, layout: RowLayout, size: usize) -> Option<Vec<Row<'a>>> {
    let cut = |line: TextLine<'a>| {
        let cells = (line.text.len() <= grid::MAX_ROW_BYTES).then(|| layout.cut(line.row_text()))?;
        cells.filter(|cells| cells.len() == size)
    };
    // Dashes are an empty row only where the other rows have dashes for empty cells.
    let with_digits = first.onwards().take(size).filter(|line| line.class() == LineClass::Cells);
    let used: Vec<&str> = with_digits.filter_map(cut).flatten().collect();
    let (mut rows, mut gaps, mut between) = (Vec::new(), Vec::new(), Vec::<TextLine>::new());
    for line in top.onwards() {
        let (class, is_above) = (line.class(), line.number < first.number);
        let is_row = |cells: &Vec<&str>| match class {
            LineClass::Cells => true,
            LineClass::Filler => cells.iter().all(|cell| used.contains(cell)),
            LineClass::Comment | LineClass::Prose => false,
        };
        match cut(line).filter(is_row) {
            Some(_) if rows.len() == size * MAX_STACK => break,
            Some(cells) => {
                gaps.extend(between.drain(..).any(|it| it.text.trim().is_empty()).then_some(rows.len()));
                rows.push(Row { line, cells });
            }
            None if is_above && line.text.trim().is_empty() => rows.clear(),
            None if is_above => {}
            None if class == LineClass::Filler && rows.len() < size && between.len() < 2 => between.push(line),
            None => break,
        }
    }
    // An empty line anywhere but between bands ends a board that lacks a row.
    let band = gaps.first().copied().unwrap_or(size);
    (size.is_multiple_of(band) && gaps.into_iter().eq((band..size).step_by(band))).then_some(rows)
}

/// The board in rows that a list or a table has set apart.
pub(super) fn of_rows(rows: &[&str]) -> Option<RawBoard> {
    RowLayout::all().filter(|_| (4..=8).contains(&rows.len())).find_map(|layout| {
        let table = rows.iter().map(|row| layout.cut(row).filter(|cells| cells.len() == rows.len()));
        of_cells(&table.collect::<Option<Vec<_>>>()?.concat())
    })
}

/// Eight rows of eight may be what is left of a classic board.
fn of_cells(cells: &[&str]) -> Option<RawBoard> {
    let board = with_likeliest_boxes(values::sized_board(cells).ok()?);
    Some(if cells.len() == 64 { unless_unsettled(board) } else { board })
}

/// For a board whose size is a guess: it opens only with one solution, or with a map.
pub(super) fn unless_unsettled(mut board: RawBoard) -> RawBoard {
    if board.awaits_map.is_none() && !has_one_solution(&board.position.puzzle()) {
        board.awaits_map = Some(Problem::of_side(board.position.rules.size()));
    }
    board
}

/// Some papers stand a 6x6's boxes on end.
fn with_likeliest_boxes(board: RawBoard) -> RawBoard {
    let Puzzle { rules, givens } = board.position.puzzle();
    let lacks_solution = || board.position.puzzle().solve().any().is_none();
    let upright = (rules.size() == 6 && lacks_solution()).then(|| regions::boxes(6, 3).ok()).flatten();
    match upright.map(|rules| Puzzle { rules, givens }).filter(has_one_solution) {
        Some(puzzle) => board.with_rules(puzzle.rules),
        None => board,
    }
}

/// The board in a run of cells that shows no rows. If it may be a classic one cut short, it opens only with a map.
pub(super) fn of_run(cells: &[&str]) -> Option<RawBoard> {
    let mut board = values::sized_board(cells).ok().filter(|_| cells.len() < 81)?;
    if board.awaits_map.is_some() || !is_whole(&board.position.puzzle()) {
        board.awaits_map = Some(Problem::Cells(cells.len()));
    }
    Some(board)
}

/// As [`of_run`], for a word of digits and dots.
pub(super) fn of_word(word: &str) -> Option<RawBoard> {
    (size_with(word.len()).is_ok() && is_run(word)).then(|| of_run(&split::characters(&[word])))?
}

fn is_run(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}

/// The boards on one line: its cells, with or without separators, or words of cells beside a name or a solution.
pub(super) fn in_line(line: TextLine) -> Option<Vec<RawBoard>> {
    let text = Some(line.text.trim()).filter(|text| (16..=flat::MAX_RUN_BYTES).contains(&text.len()))?;
    if let Some(board) = of_word(text) {
        return Some(vec![board]);
    }
    let is_sure = |board: &RawBoard| board.awaits_map.is_none();
    let (tokens, row) = (split::tokens(text), line.row_text());
    // Groups of nine are a classic board's rows.
    let is_even =
        |cells: &Vec<&str>| split::tokens(row).iter().all(|it| it.len() != 9) && size_with(cells.len()).is_ok();
    let mut spread = RowLayout::all().filter_map(|layout| layout.cut(row).filter(is_even));
    let runs: Vec<&str> = tokens.into_iter().filter(|token| token.len() >= 16 && is_run(token)).collect();
    let fits = |board: &RawBoard| runs.len() == 1 || is_sure(board);
    let words = || runs.iter().map(|run| of_word(run).filter(|it| fits(it) && run.len() == runs[0].len())).collect();
    let whole = spread.find_map(|cells| of_run(&cells).filter(is_sure)).map(|board| vec![board]);
    whole.or_else(words).filter(|boards| !boards.is_empty())
}
