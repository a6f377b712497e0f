//! Runs of 81 cells with separators between them: on one line, or wrapped over several.

use std::iter::once;

use super::{BoardError, Parsed, Problem, RawBoard, TextLine, lines, lines::LineClass, rows, small, split, values};
use crate::engine::board::{Cell, Grid, Rules};
use crate::language::text;

/// The most bytes that a run is given: 162 of NumPy's floats fit.
pub(super) const MAX_RUN_BYTES: usize = 8 << 10;

/// Half a board: anything shorter is not meant as one.
const MIN_BYTES: usize = 40;

/// The runs of cells between the words and labels of a line.
pub(super) fn in_line(line: TextLine<'_>) -> Vec<Parsed> {
    let text = if line.text.len() < MIN_BYTES { "" } else { line.text };
    let mut start = 0;
    let words = lines::words(text).chain(once(text.len()..text.len()));
    let between_words = words.map(move |word| &text[std::mem::replace(&mut start, word.end)..word.start]);
    let parts = between_words.flat_map(|part| part.split([':', '=', '<', '>']));
    let runs: Vec<Parsed> = parts.filter(|part| part.len() >= MIN_BYTES).filter_map(|it| run(line.part(it))).collect();
    if runs.iter().any(Result::is_ok) {
        return runs;
    }
    Some(in_fields(line)).filter(|boards| !boards.is_empty()).unwrap_or(runs)
}

/// The boards that have a field of a table's row, or a quoted string, to themselves.
pub(super) fn in_fields(line: TextLine<'_>) -> Vec<Parsed> {
    let boards_between = |delimiter: &str| {
        let fields = line.text.split(delimiter).filter(|field| field.len() >= 81 && field.len() < line.text.len());
        fields.filter_map(|field| run(line.part(field))).filter(Result::is_ok).collect::<Vec<_>>()
    };
    let is_in_reach = (81..=MAX_RUN_BYTES).contains(&line.text.len());
    let delimiters = ["`", "\"", "\t", "|", ";", ",", "</td>"].into_iter().filter(|_| is_in_reach);
    delimiters.map(boards_between).find(|boards| !boards.is_empty()).unwrap_or_default()
}

/// The boards in a run of cells, or its error; None if it is something else.
pub(super) fn run(part: TextLine) -> Option<Parsed> {
    if part.text.len() > MAX_RUN_BYTES {
        return None;
    }
    if lines::is_unbroken(part.text) && part.text.len() != 81 {
        return Some(Err(BoardError::new(part, Problem::of_length(part.text.len()))));
    }
    if let Some(rows) = nine_rows(part) {
        return Some(board_of_rows(&rows));
    }
    let is_rule = |token: &&str| token.len() > 3 && token.bytes().all(|byte| b"-+=*".contains(&byte));
    let mut tokens = split::tokens(part.text);
    if part.text.contains(['0', '.']) {
        tokens.retain(|token| !is_rule(token));
    }
    let boards = values::boards(&tokens)
        .or_else(|| split::DELIMITERS.into_iter().find_map(|delimiter| by_fields(part.text, delimiter)))
        .or_else(|| values::boards(&split::grouped(&tokens)?))
        .or_else(|| values::boards(without_index_and_rating(&tokens)));
    let has_cells = lines::has_digit(part.text) || part.text.matches('.').count() == 81;
    if let Some(boards) = boards.filter(|_| has_cells) {
        return Some(Ok(boards));
    }
    let cells = split::best_guess(part.text);
    let is_near = cells.len() >= MIN_BYTES
        && 10 * cells.iter().filter(|cell| values::is_cell(cell)).count() >= 7 * cells.len()
        && cells.iter().filter(|cell| lines::has_digit(cell)).count() >= 12
        && cells.iter().filter(|cell| cell.starts_with(lines::is_letter) && **cell != "x").count() < 12;
    is_near.then(|| Err(BoardError::in_run(part, &cells)))
}

fn by_fields(text: &str, delimiter: char) -> Option<Vec<RawBoard>> {
    let mut fields = split::fields(text, delimiter);
    let has_spare = fields.len() % 81 == 1 && fields.pop_if(|last| last.is_empty()).is_some();
    let mut boards = values::boards(&fields)?;
    if has_spare {
        boards[0].assumptions.push(text!(ReadSpareField));
    }
    Some(boards)
}

fn without_index_and_rating<'a>(mut tokens: &'a [&'a str]) -> &'a [&'a str] {
    if tokens.first().is_some_and(|first| first.len() > 1 && (first.ends_with('.') || !values::is_cell(first))) {
        tokens = &tokens[1..];
    }
    while let Some((_, rest)) = tokens.split_last().filter(|(last, _)| !values::is_cell(last)) {
        tokens = rest;
    }
    tokens
}

/// The rows, if the run marks where they end. Then each must be right by itself.
fn nine_rows(part: TextLine<'_>) -> Option<Vec<TextLine<'_>>> {
    let is_row = |text: &&str| text.len() >= 7 && (lines::has_digit(text) || !text.contains(['=', '+']));
    let strings = |quote| part.text.split(quote).skip(1).step_by(2).filter(is_row).collect();
    let pieces = |end| part.text.split(end).filter(is_row).collect();
    let row_ends = ["\\n", "<br>", "<br/>", "<br />", ";", "\n", "/", "|"];
    let splits = ['"', '\''].into_iter().map(strings).chain(row_ends.into_iter().map(pieces));
    let is_board = |rows: &Vec<&str>| {
        let is_near = |row: &&&str| (7..=11).contains(&split::best_guess(lines::row_text(row)).len());
        rows.len() == 9 && rows.iter().filter(is_near).count() >= 7
    };
    let rows = splits.map(|mut rows: Vec<&str>| {
        if rows.len() > 9 {
            rows.retain(|row| lines::has_digit(row) || !row.contains("--"));
        }
        rows
    });
    Some(rows.into_iter().find(is_board)?.into_iter().map(|row| part.part(row)).collect())
}

/// The boards in rows, one or more, that a list or a table has set apart.
pub(super) fn boards_of_rows(lines: &[TextLine]) -> Vec<Parsed> {
    lines.chunks(if lines.len().is_multiple_of(9) { 9 } else { lines.len() }).map(board_of_rows).collect()
}

fn board_of_rows(lines: &[TextLine]) -> Parsed {
    let row_texts: Vec<&str> = lines.iter().map(|line| line.row_text()).collect();
    let boards = match row_texts[..].try_into() {
        Ok(nine) => rows::read(nine).map(|(_, boards)| boards),
        Err(_) => small::of_rows(&row_texts).map(|board| vec![board]),
    };
    boards.ok_or_else(|| BoardError::in_rows(&lines[..lines.len().min(25)], lines.len()))
}

/// A board with some other number than nine cells to a line, and its last line.
pub(super) fn wrapped(first: TextLine<'_>) -> Option<(Parsed, TextLine<'_>)> {
    let by_token = split::tokens(first.row_text()).iter().all(|token| values::is_cell(token));
    let cut: Splitter = if by_token { split::tokens } else { |text| split::characters(&split::tokens(text)) };
    match cut(first.row_text()).len() {
        width @ (1 | 3) => narrow(first, width, cut),
        13..81 => wide(first, cut).map(|(found, last)| (Ok(vec![found]), last)),
        _ => None,
    }
}

type Splitter = fn(&str) -> Vec<&str>;

fn wide(first: TextLine<'_>, cut: Splitter) -> Option<(RawBoard, TextLine<'_>)> {
    let mut cells = Vec::new();
    let is_cells = |line: &TextLine| {
        line.class() == LineClass::Cells || (line.class() == LineClass::Filler && !line.text.contains("--"))
    };
    for line in first.onwards().take(12).take_while(|line| line.text.len() <= MAX_RUN_BYTES).filter(is_cells) {
        let more = cut(line.row_text());
        cells.extend(&more);
        if cells.len() == 81 {
            return values::board(&cells).ok().filter(RawBoard::is_plausible).map(|found| (found, line));
        }
        if cells.len() > 81 || (1..13).contains(&more.len()) {
            break;
        }
    }
    None
}

/// One or three cells to a line. A cell too many would shift them all, so the whole run must come out even.
fn narrow(first: TextLine<'_>, width: usize, cut: Splitter) -> Option<(Parsed, TextLine<'_>)> {
    let (mut cells, mut last) = (Vec::new(), first);
    for line in first.onwards().take_while(|line| line.text.len() <= 100).take(81 * 1000) {
        let more = cut(line.row_text());
        let is_short = more.iter().all(|cell| cell.len() <= 4);
        if more.len() == width && is_short && !matches!(line.class(), LineClass::Prose | LineClass::Comment) {
            cells.extend(more);
            last = line;
        } else if !more.is_empty() || line.class() != LineClass::Filler || line.number > last.number + 2 {
            break;
        }
    }
    if cells.len() < 20 * width {
        return None;
    }
    let ordered = |found| if width == 3 { by_rows_or_boxes(found) } else { found };
    let boards = cells.chunks(81).map(|chunk| values::board(chunk).ok().map(ordered).filter(RawBoard::is_plausible));
    Some((boards.collect::<Option<_>>().ok_or_else(|| BoardError::in_run(first, &cells)), last))
}

/// Cells in threes may go row by row or box by box, and only a clash can tell.
pub(super) fn by_rows_or_boxes(found: RawBoard) -> RawBoard {
    let givens = found.position.givens;
    let place =
        |cell: Cell| Cell::meeting(Rules::classic().region_of(cell).number(), cell.row() % 3 * 3 + cell.column() % 3);
    let by_boxes = RawBoard::new(Grid::from_fn(|cell| givens.get(place(cell))));
    if !found.is_plausible() && by_boxes.is_plausible() && found.position == givens.into() {
        by_boxes.assuming(text!(ReadByBoxes))
    } else {
        found.assuming(text!(ReadByRows))
    }
}

/// 81 characters with spaces for the empty cells.
pub(super) fn spaced_line(line: TextLine) -> Option<RawBoard> {
    let text = Some(line.row_text()).filter(|text| text.len() == 81 && !text.contains(['0', '.']))?;
    Some(RawBoard::new(text.replace(' ', "0").parse::<Grid>().ok()?)).filter(RawBoard::is_plausible)
}

/// A cell to a line, where an empty cell is an empty line or a space. Only the count shows where the board begins.
pub(super) fn column(first: TextLine) -> Option<Vec<RawBoard>> {
    let lines = first.onwards().skip_while(|line| lines::has_word(line.text));
    let mut cells: Vec<&str> = lines.map(|line| line.text).collect();
    // Where spaces stand for the empty cells, an empty line is only a gap.
    let is_spelt_out = cells.iter().any(|text| !text.is_empty() && text.trim_matches([' ', '\t', '"']).is_empty());
    cells.retain(|text| !is_spelt_out || !text.is_empty());
    cells.iter_mut().for_each(|text| *text = text.trim_matches([' ', '\t', '"']));
    let has_blanks = cells.contains(&"") && !cells.contains(&"0") && !cells.contains(&".");
    values::boards(&cells).filter(|boards| has_blanks && boards[0].is_plausible())
}
