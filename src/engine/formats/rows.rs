//! Nine rows to a board. The rows are cut together, because only together do they show which columns hold cells.

use super::lines::{has_digit, is_column_labels};
use super::{RawBoard, split, values};
use crate::engine::board::Rules;
use crate::language::{Text, text};

pub(super) type NineRows<'a> = [&'a str; 9];

/// How rows are cut into cells.
#[derive(Clone, Copy)]
pub(super) enum RowLayout {
    /// At a delimiter; an empty field is an empty cell.
    Fields(char),
    /// A token to a cell.
    Tokens,
    /// A character to a cell.
    Characters,
    /// A character to a cell, in a frame drawn with a character that could also be an empty cell.
    Framed(char),
    /// With such a character between each two cells.
    Joined(char),
    /// By position; a space is an empty cell.
    Columns,
}

/// In the order tried. Bars come last as delimiters, because they are more often a frame.
fn layouts() -> impl Iterator<Item = RowLayout> {
    use RowLayout::{Characters, Columns, Fields, Framed, Joined, Tokens};
    let separated = [',', '\t', ';', '&'].map(Fields).into_iter().chain([Tokens, Characters]);
    separated.chain("#*+=-".chars().map(Framed)).chain("-._".chars().map(Joined)).chain([Columns, Fields('|')])
}

/// One way to cut the rows: the cells of each board in turn, and a sentence if that took a guess.
type CellSplit<'a> = (Vec<&'a str>, Option<Text>);

/// The board in these rows, or the boards if they stand side by side.
pub(super) fn read(rows: &NineRows) -> Option<(RowLayout, Vec<RawBoard>)> {
    let first_reading = |rows: &NineRows| layouts().find_map(|layout| Some((layout, layout.read(rows)?)));
    let unlabelled = unlabelled(rows);
    if let Some(reading) = unlabelled.as_ref().and_then(first_reading) {
        return Some(reading);
    }
    let (layout, mut boards) = first_reading(rows)?;
    let givens = boards[0].position.givens;
    // The labels may be all that makes up the nine rows or columns.
    if (unlabelled.is_some() || is_column_labels(rows[0])) && !Rules::classic().is_solved(&givens) {
        boards[0].assumptions.push(text!(ReadEdgeAsCells));
    }
    let bracketed = |row: &&str| {
        row.as_bytes().windows(3).filter(|it| matches!(it, [b'(' | b'[', b'1'..=b'9', b')' | b']'])).count()
    };
    if (1..givens.filled().len()).contains(&rows.iter().map(bracketed).sum()) {
        boards[0].assumptions.push(text!(ReadBracketedGivens));
    }
    Some((layout, boards))
}

impl RowLayout {
    pub(super) fn read(self, rows: &NineRows) -> Option<Vec<RawBoard>> {
        let splits = match self {
            Self::Fields(delimiter) => by_fields(rows, delimiter)?,
            Self::Tokens => by_row(rows, &|row| Some(split::tokens(row)))?,
            Self::Characters => by_row(rows, &|row| split::grouped(&split::tokens(row)))?,
            Self::Framed(border) => by_row(rows, &|row| unframed(row, border))?,
            Self::Joined(joint) => {
                by_row(rows, &|row| row.split(joint).map(|it| Some(it.trim()).filter(|it| !it.is_empty())).collect())?
            }
            Self::Columns => by_columns(rows)?,
        };
        let mut readings: Vec<Vec<RawBoard>> = Vec::new();
        for (cells, guess) in splits.iter().filter(|(cells, _)| !takes_a_rule_for_a_row(cells)) {
            readings.extend(values::boards(cells).map(|mut boards| {
                boards[0].assumptions.extend(guess.clone());
                boards
            }));
        }
        if readings.len() <= 1 {
            return readings.pop();
        }
        let mut boards = readings.swap_remove(values::likeliest(readings.iter().map(|it| &it[0])));
        boards[0].assumptions.push(text!(ReadMayBeShifted));
        Some(boards)
    }
}

/// Nine dashes are a row only on a board whose other rows have dashes for empty cells.
fn takes_a_rule_for_a_row(cells: &[&str]) -> bool {
    let has_digits = |row: &&[&str]| row.iter().any(|cell| has_digit(cell));
    let is_used = |blank: &str| cells.chunks(9).filter(has_digits).any(|row| row.contains(&blank));
    let is_ruled_with =
        |cell: &str| !has_digit(cell) && cell.starts_with(['-', '_', '*', '+', '#']) || (cell == "." && is_used("0"));
    let rule = |row: &[&str]| row.iter().any(|&cell| is_ruled_with(cell) && !is_used(cell));
    cells.chunks(9).any(|row| has_digits(&row)) && cells.chunks(9).filter(|row| !has_digits(row)).any(rule)
}

fn by_row<'a>(rows: &NineRows<'a>, cut: &dyn Fn(&'a str) -> Option<Vec<&'a str>>) -> Option<Vec<CellSplit<'a>>> {
    let fits = |cells: &Vec<&str>| matches!(cells.len(), 9 | 18 | 27 | 36);
    let table: Vec<Vec<&str>> = rows.iter().map(|row| cut(row).filter(fits)).collect::<Option<_>>()?;
    let width = table[0].len();
    if table.iter().any(|row| row.len() != width) {
        return None;
    }
    let cells = (0..width).step_by(9).flat_map(|left| table.iter().flat_map(move |row| &row[left..left + 9]));
    Some(vec![(cells.copied().collect(), None)])
}

fn unframed(row: &str, border: char) -> Option<Vec<&str>> {
    let mut cells = Vec::new();
    for part in row.contains(border).then(|| row.split(border))? {
        cells.extend(split::grouped(&split::tokens(part))?);
        if cells.len() % 3 != 0 {
            return None;
        }
    }
    Some(cells)
}

fn by_fields<'a>(rows: &NineRows<'a>, delimiter: char) -> Option<Vec<CellSplit<'a>>> {
    if !rows.iter().any(|row| row.matches(delimiter).count() >= 8) {
        return None;
    }
    let mut table = rows.map(|row| split::fields(row, delimiter));
    let width = table.iter().map(Vec::len).max()?;
    let spells_empties =
        table.iter().flatten().any(|field| !field.is_empty() && !field.contains(|it| ('1'..='9').contains(&it)));
    let mut guess = None;
    if table.iter().any(|row| row.len() != width) {
        // Rows may be short only if all were trimmed. Otherwise a delimiter is missing, and nothing says where.
        if spells_empties || table.iter().any(|row| row.last() == Some(&"")) {
            return None;
        }
        table.iter_mut().for_each(|row| row.resize(width, ""));
        guess = Some(text!(ReadShortRowsFilled));
    }
    let is_used = |column: &usize| table.iter().any(|row| !row[*column].is_empty());
    let used: Vec<usize> = (0..width).filter(is_used).collect();
    // Where empty cells are spelt out, a column without values is padding, and a row that ends without one is short.
    let ends_short = table.iter().any(|row| row[8..] == [""]) && table.iter().all(|row| !row[..8].contains(&""));
    if spells_empties && (used.len() < 9 || ends_short) {
        return None;
    }
    // A bar at either end is a frame, and a delimiter after the last cell is common.
    let is_barred = delimiter == '|' && width > 9;
    let left = usize::from(is_barred && !is_used(&0));
    // But if the first column is empty too, that one may be the padding.
    let has_spare = if is_barred { width - left > 9 } else { width == 10 && is_used(&0) };
    let ends_in_delimiter = has_spare && !is_used(&(width - 1));
    let right = width - usize::from(ends_in_delimiter);
    let fitting = placements(&used, left, &[1], 2).into_iter().filter(|columns| columns[8] < right);
    let cut =
        |columns: [usize; 9]| (table.iter().flat_map(|row| columns.map(|column| row[column])).collect(), guess.clone());
    Some(distinct(fitting.map(cut)))
}

fn by_columns<'a>(rows: &NineRows<'a>) -> Option<Vec<CellSplit<'a>>> {
    let at = |row: &'a str, column: usize| row.get(column..=column).unwrap_or(" ");
    let width = rows.iter().map(|row| row.len()).max().filter(|&width| width <= 120)?;
    let (mut used, mut borders) = (Vec::new(), Vec::new());
    for column in 0..width {
        let symbols = rows.map(|row| row.as_bytes().get(column).copied().unwrap_or(b' '));
        if symbols.iter().all(|symbol| b"|#*+:![]".contains(symbol)) {
            borders.push(column);
        } else if !symbols.iter().all(|symbol| matches!(symbol, b' ' | b'1'..=b'9')) {
            return None;
        } else if symbols != [b' '; 9] {
            used.push(column);
        }
    }
    let cut = |columns: [usize; 9]| -> CellSplit<'a> {
        (rows.iter().flat_map(|row| columns.map(|column| at(row, column).trim())).collect(), None)
    };
    let between_boxes = |columns: &[usize; 9]| {
        let cells_before = |border: &usize| columns.iter().filter(|&column| column < border).count();
        let inner = |count| borders.iter().any(|border| cells_before(border) == count);
        !borders.iter().any(|border| columns.contains(border))
            && (borders.iter().all(|border| cells_before(border) % 3 == 0) || (1..9).all(inner))
            && inner(3) == inner(6)
    };
    let fitting = match used[..].try_into() {
        Ok(columns) => vec![columns],
        Err(_) => placements(&used, 0, &[1, 2, 3, 4], 5),
    };
    // Without a frame, only a gap before a digit tells a board from rows that are merely short.
    let has_gaps = |(cells, _): &CellSplit| {
        cells.chunks(9).any(|row| row.windows(2).any(|pair| pair[0].is_empty() && !pair[1].is_empty()))
    };
    let is_board = |cut: &CellSplit| borders.len() >= 2 || (used.len() >= 7 && has_gaps(cut));
    Some(distinct(fitting.into_iter().filter(between_boxes).map(cut).filter(is_board)))
}

/// The evenly spaced sets of nine columns, from `left` on, that cover those in use. Boxes may stand apart.
fn placements(used: &[usize], left: usize, pitches: &[usize], most_apart: usize) -> Vec<[usize; 9]> {
    let mut placements = Vec::new();
    let first = used.first().copied().unwrap_or(left);
    for apart in (0..=most_apart).filter(|_| used.len() <= 9) {
        for pitch in pitches {
            let offset = |column: usize| column * pitch + column / 3 * apart;
            let starts = (0..9).rev().filter_map(|column| first.checked_sub(offset(column)));
            let all = starts.filter(|&start| start >= left).map(|start| std::array::from_fn(|it| start + offset(it)));
            placements.extend(all.filter(|columns: &[usize; 9]| used.iter().all(|column| columns.contains(column))));
        }
    }
    placements
}

fn distinct<'a>(splits: impl Iterator<Item = CellSplit<'a>>) -> Vec<CellSplit<'a>> {
    let splits: Vec<CellSplit> = splits.collect();
    splits.iter().enumerate().filter(|(at, it)| !splits[..*at].contains(it)).map(|(_, it)| it.clone()).collect()
}

/// The rows without their labels, if they have any: on the left, on the right or on both sides.
pub(super) fn unlabelled<'a>(rows: &NineRows<'a>) -> Option<NineRows<'a>> {
    let left = without(rows, label_before);
    without(left.as_ref().unwrap_or(rows), label_after).or(left)
}

fn without<'a>(rows: &NineRows<'a>, split: fn(&str) -> Option<(u8, &str)>) -> Option<NineRows<'a>> {
    const LABELS: [&[u8; 9]; 5] = [b"123456789", b"012345678", b"987654321", b"ABCDEFGHI", b"ABCDEFGHJ"];
    let (mut labels, mut rest) = ([0; 9], *rows);
    for (label, row) in labels.iter_mut().zip(&mut rest) {
        (*label, *row) = split(row)?;
    }
    labels.make_ascii_uppercase();
    LABELS.contains(&&labels).then_some(rest)
}

/// Splits off `1`, `A`, `r1`, `Row 1:`, `[1,]` and the like.
fn label_before(row: &str) -> Option<(u8, &str)> {
    let row = row.trim_start_matches([' ', '\t', ',', ';', '|', '[', '(', '"', '*']);
    let row = ["Row", "row", "ROW", "R", "r"].iter().find_map(|word| row.strip_prefix(word)).unwrap_or(row);
    let (label, rest) = row.trim_start_matches([' ', '_']).split_at_checked(1)?;
    if rest.starts_with(|next: char| next.is_ascii_alphanumeric()) {
        return None;
    }
    let closers = [",]", "]", ")", ":", ". ", "\"", "**", " ="];
    let rest = closers.iter().fold(rest, |rest, closer| rest.strip_prefix(closer).unwrap_or(rest));
    Some((label.as_bytes()[0], rest.strip_prefix([',', ';', '\t']).unwrap_or(rest)))
}

fn label_after(row: &str) -> Option<(u8, &str)> {
    let row = row.trim_end();
    let (rest, label) = row.split_at_checked(row.len().checked_sub(1)?)?;
    let rest = rest.strip_suffix([' ', ',', ';', '\t']).or(rest.ends_with('|').then_some(rest))?;
    Some((label.as_bytes()[0], rest))
}
