//! Works out what is wrong with free-form text that is nearly a board.

use super::{BoardError, Problem, TextLine, grid, lines, lines::LineClass, problem::OTHER_SIDES, rows, split, values};
use crate::language::text;

impl BoardError {
    /// For a run of cells, whatever is wrong with it.
    pub(super) fn in_run(line: TextLine, cells: &[&str]) -> Self {
        match values::board(cells) {
            _ if cells.len() != 81 => Self::new(line, Problem::of_length(cells.len())),
            Err(index) => Self::new(line, Problem::stray(index, cells[index])),
            Ok(_) => Self::new(line, text!(ReadUnevenRows)),
        }
    }

    /// For the rows, one or more, of what should have been a board. `count` may be more than are listed.
    pub(super) fn in_rows(lines: &[TextLine], count: usize) -> Self {
        let first = lines[0];
        let mut texts: Vec<&str> = lines.iter().map(|line| line.row_text()).collect();
        if let Some(unlabelled) = texts[..].try_into().ok().and_then(rows::unlabelled) {
            texts = unlabelled.into();
        }
        let table: Vec<Vec<&str>> = lines.iter().zip(texts).map(|(line, text)| cells_of(*line, text)).collect();
        let as_wide = |width| table.iter().filter(|row| row.len() == width).count();
        let usual = table.iter().map(Vec::len).max_by_key(|&width| (as_wide(width), width == 9)).unwrap_or(0);
        let is_even = 2 * as_wide(usual) > table.len();
        // The first line may give the size.
        let side = count - usize::from(first.text.trim().parse() == Ok(count - 1));
        if OTHER_SIDES.contains(&side) && if is_even { usual == side } else { side >= 16 } {
            return Self::new(first, Problem::of_side(side));
        }
        if is_even && matches!(usual, 4 | 6) && count.abs_diff(usual) == 1 {
            return Self::new(first, Problem::of_side(usual));
        }
        if count <= 5 && usual > 12 {
            return Self::in_run(first, &table.concat());
        }
        let odd = table.iter().position(|row| row.len() != 9);
        // Where spaces or padding are in play, a count of cells would mislead.
        match odd.filter(|_| is_even && (usual == 9 || count == 9)) {
            Some(row) => Self::new(lines[row], Problem::Row { row, cells: table[row].len() }),
            None if count > 13 => Self::new(first, Problem::Stack(count)),
            None if count != 9 => Self::new(first, Problem::Rows(count)),
            None => match values::board(&table.concat()) {
                Err(at) if odd.is_none() => Self::new(lines[at / 9], Problem::stray(at, table[at / 9][at % 9])),
                _ => Self::new(first, text!(ReadUnevenColumns)),
            },
        }
    }
}

/// A word among nine tokens is a bad cell, not the start of a remark.
fn cells_of<'a>(line: TextLine<'a>, row_text: &'a str) -> Vec<&'a str> {
    let (cells, whole) = (split::best_guess(row_text), split::best_guess(line.text));
    if cells.len() < 9 && whole.len() == 9 && row_text.as_ptr() == line.text.as_ptr() { whole } else { cells }
}

/// Whether a person would count this line as a row of a board that failed.
fn is_row(line: TextLine) -> bool {
    let mostly_cells = || {
        let cells = split::best_guess(line.text);
        let good = || cells.iter().filter(|cell| values::is_cell(cell));
        cells.len() == 9 && good().count() >= 7 && good().any(|cell| lines::has_digit(cell))
    };
    line.text.len() <= grid::MAX_ROW_BYTES
        && match line.class() {
            LineClass::Cells => width(line) < 40,
            // Neither a rule nor the columns' letters.
            LineClass::Filler => {
                !line.text.contains(['-', '=', '+', 'B', 'b']) && matches!(width(line), 4 | 6 | 8..=10)
            }
            LineClass::Prose => mostly_cells(),
            // A spreadsheet's errors start like comments.
            LineClass::Comment => {
                line.text.contains([',', ';', '\t']) && !line.text.starts_with("# ") && mostly_cells()
            }
        }
}

/// Rows that make no board.
pub(super) struct BrokenRows<'a> {
    /// The first few.
    rows: Vec<TextLine<'a>>,
    pub(super) count: usize,
    pub(super) last: TextLine<'a>,
}

impl<'a> BrokenRows<'a> {
    /// The rows around `first_row` that a person would take for one board. They reach at least to line `through`, and
    /// are at most `most`.
    pub(super) fn around(top: TextLine<'a>, first_row: TextLine<'a>, through: usize, most: usize) -> Self {
        let above: Vec<TextLine> = top.onwards().take(first_row.number - top.number).collect();
        let first = above.into_iter().rev().take_while(|line| is_row(*line)).take(8).last().unwrap_or(first_row);
        let wanted = wanted_rows(first_row);
        let mut broken = Self { rows: Vec::new(), count: 0, last: first };
        for line in first.onwards() {
            let is_free = line.number > through.max(first_row.number);
            if line.number == first_row.number || is_row(line) {
                let follows_gap = is_free && line.number > broken.last.number + 1;
                if broken.count == most || (follows_gap && !broken.goes_on_at(line, wanted)) {
                    break;
                }
                broken.rows.extend((broken.count < 25).then_some(line));
                (broken.count, broken.last) = (broken.count + 1, line);
            } else if is_free && (line.class() != LineClass::Filler || line.number > broken.last.number + 3) {
                break;
            }
        }
        broken
    }

    /// Whether the rows after a gap bring this nearer to a whole board, or are too few to be the next one.
    fn goes_on_at(&self, line: TextLine, wanted: usize) -> bool {
        let group = line.onwards().take(wanted).take_while(|line| is_row(*line)).count();
        let left =
            || line.onwards().take(12).take_while(|it| it.class() != LineClass::Prose).filter(|it| is_row(*it)).count();
        (self.count + group).abs_diff(wanted) < self.count.abs_diff(wanted)
            || (self.count <= 9 && width(line) == 9 && left() <= grid::MAX_EXTRA_ROWS)
    }

    /// None if there are too few rows or cells for a board to have been meant.
    pub(super) fn error(&self) -> Option<BoardError> {
        let first = *self.rows.first()?;
        let cells = split::best_guess(first.row_text());
        let good = cells.iter().filter(|cell| values::is_cell(cell)).count();
        let looks_like_board = match self.count {
            1 | 2 if cells.len() == 9 => !lines::is_column_labels(first.text) && !lines::has_word(first.text),
            1 | 2 => good >= 17 && 2 * good > cells.len() && cells.iter().filter(|it| lines::has_digit(it)).count() > 4,
            3..=5 => good >= 4,
            _ => true,
        };
        looks_like_board.then(|| BoardError::in_rows(&self.rows, self.count))
    }

    /// Whether these are several boards' rows with no break between them.
    pub(super) fn is_stack(&self) -> bool {
        self.count > 9 && self.count.is_multiple_of(9) && self.rows.iter().filter(|row| width(**row) == 9).count() > 9
    }
}

/// How many cells a person would count in the line.
pub(super) fn width(line: TextLine) -> usize {
    split::best_guess(line.row_text()).len()
}

/// Nine, unless this looks like a board of another size.
fn wanted_rows(first_row: TextLine) -> usize {
    let lines = first_row.onwards().take(2 * 25 + 2).take_while(|line| line.class() != LineClass::Prose);
    let has_letters = || lines.clone().any(|line| line.text.contains(['A', 'B', 'C']));
    match width(first_row) {
        side @ (12 | 16 | 25) => side,
        9 => 9,
        _ if has_letters() && lines.clone().filter(|line| is_row(*line)).count() == 16 => 16,
        _ => 9,
    }
}
