//! Boards that can stand anywhere in a line: 81 characters, bracketed lists and HTML tables.

use super::{BoardError, Collector, Parsed, Problem, RawBoard, TextLine, detect, flat, lines, split, values};
use super::{problem::MAX_GAP, values::BLANKS};
use crate::engine::board::Grid;

const OPENERS: [char; 3] = ['[', '{', '('];

/// A shorter word is a hash or a number, not a board that lacks some cells.
const MIN_WORD_BYTES: usize = 60;

/// The bytes of which a board without separators is made, along with those that may be typos in one.
static IN_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0_u8;
    while byte < 255 {
        table[byte as usize] =
            matches!(byte, b'.' | b'_' | b'-' | b'*' | b'+' | b'?' | b'#' | 128..) || byte.is_ascii_alphanumeric();
        byte += 1;
    }
    table
};

/// Collects what the line holds. If that is anything, gives the last line used: a list or a table may run on.
pub(super) fn scan<'a>(line: TextLine<'a>, collector: &mut Collector) -> Option<TextLine<'a>> {
    // `rest` is what follows the last find, and `at` counts from there.
    let (mut rest, mut at, mut found_any) = (line, 0, false);
    while at < rest.text.len() && !collector.has_stopped() {
        if at > MAX_GAP {
            collector.stop(BoardError::new(rest, Problem::Gap));
            break;
        }
        let word = rest.text.as_bytes()[at..].iter().take_while(|&&byte| IN_WORD[usize::from(byte)]).count();
        // A short line by itself may be the start of a wrapped one.
        let is_long = word >= 81 || (word >= MIN_WORD_BYTES && (found_any || line.text.trim().len() > word));
        let find = detect::part_of_line(rest.skip(at), is_long.then(|| rest.part(&rest.text[at..at + word])));
        let Some((outcomes, length)) = find else {
            at += word.max(1);
            continue;
        };
        let after = rest.skip(at + length);
        collector.title_from_line(&rest.text[..at], (!found_any).then_some(after.text));
        // In a table, a puzzle with separators may stand before its solution without any.
        flat::in_fields(rest.part(&rest.text[..at])).into_iter().for_each(|parsed| collector.add(rest, parsed));
        outcomes.into_iter().for_each(|parsed| collector.add(rest.skip(at), parsed));
        (rest, at, found_any) = (after, 0, true);
    }
    found_any.then_some(rest)
}

/// A long word: one board or several, or a near miss.
pub(super) fn unbroken(word: TextLine) -> Option<Parsed> {
    let text = word.text;
    if let Ok(givens) = text.parse::<Grid>() {
        return Some(Ok(vec![RawBoard::new(givens)]));
    }
    if !lines::has_digit(text) {
        return None;
    }
    if let Some(boards) = with_text_attached(text) {
        return Some(Ok(boards));
    }
    let board = |chunk: &[u8]| values::board(&split::characters(&[str::from_utf8(chunk).ok()?])).ok();
    let chunks = text.as_bytes().chunks(81).map(|it| board(it).filter(|it| text.len() == 81 || it.is_plausible()));
    if let Some(boards) = chunks.collect() {
        return Some(Ok(boards));
    }
    let length = text.chars().count();
    let letter = ["x", "X", "e", "o", "O"].iter().map(|letter| text.matches(letter).count()).max().unwrap_or(0);
    let known = letter + text.matches(|it: char| it.is_ascii_digit() || BLANKS.contains(it)).count();
    let is_near = 10 * known >= if length == 256 { 6 } else { 9 } * length
        && text.bytes().filter(u8::is_ascii_digit).nth(7).is_some();
    let error = || {
        if length == 81 {
            BoardError::in_run(word, &split::characters(&[text]))
        } else {
            BoardError::new(word, Problem::of_length(length))
        }
    };
    is_near.then(|| Err(error()))
}

/// 81 cells with a name, a remark, a solution or a full stop right against them: `easy_0030…`, `…300#17 clues`.
fn with_text_attached(text: &str) -> Option<Vec<RawBoard>> {
    let has_zeros = text.matches('0').nth(9).is_some();
    let is_cell = |symbol: char| symbol.is_ascii_digit() || (symbol == '.' && !has_zeros);
    let grids = text.split(|symbol| !is_cell(symbol)).filter_map(|run| run.parse::<Grid>().ok());
    let boards: Vec<RawBoard> = grids.take(2).map(RawBoard::new).collect();
    // A single character more is as likely a cell too many.
    let is_remark = text.len() > 82 || (has_zeros && text.ends_with('.')) || text.contains('#');
    (is_remark && !boards.is_empty() && text.len() < 81 * boards.len() + MIN_WORD_BYTES).then_some(boards)
}

/// The text inside the brackets that open `text`, if no others stand between them.
fn innermost(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(OPENERS)?;
    let end = inside.bytes().take(flat::MAX_RUN_BYTES).position(|byte| b"[{(]})".contains(&byte))?;
    (!inside[end..].starts_with(OPENERS)).then(|| &inside[..end])
}

fn is_row(text: &str) -> bool {
    let cells = split::best_guess(text);
    let is_number = |cell: &&&str| values::is_cell(cell) || cell.bytes().all(|byte| byte.is_ascii_digit());
    (4..40).contains(&cells.len()) && 3 * cells.iter().filter(is_number).count() > 2 * cells.len() && !is_words(text)
}

/// Whether the text is prose, or an object with keys, rather than a list.
fn is_words(text: &str) -> bool {
    text.contains("\":") || lines::words(text).map(|word| word.len()).sum::<usize>() * 3 > text.len()
}

/// A list of 81 cells, of nine strings, or the first of nine lists of nine; and how many bytes it takes.
pub(super) fn list(start: TextLine) -> Option<(Vec<Parsed>, usize)> {
    let inside = innermost(start.tail).filter(|inside| inside.len() >= 7 && !is_words(inside))?;
    if inside.len() >= 70 && split::tokens(inside).iter().all(|token| token.len() < MIN_WORD_BYTES) {
        // Where a list of many lines fails, its lines have a better account of why.
        let parsed = flat::run(start.part(inside)).filter(|parsed| parsed.is_ok() || !inside.contains('\n'));
        if let Some(parsed) = parsed {
            return Some((vec![parsed], inside.len() + 2));
        }
    }
    let (rows, length) = rows_of_lists(start, inside);
    (rows.len() >= 4).then(|| (flat::boards_of_rows(&rows), length))
}

/// The lists that follow one another from `first` on, and how many bytes they take from `start`.
fn rows_of_lists<'a>(start: TextLine<'a>, first: &'a str) -> (Vec<TextLine<'a>>, usize) {
    let (mut rows, mut gaps, mut rest, mut next) = (Vec::new(), Vec::<usize>::new(), start, Some(first));
    while let Some(row) = next.filter(|row| is_row(row)).map(|row| rest.part(row)) {
        // A gap that is wider than the others parts bands, or else boards.
        let gap = row.number - rest.number;
        if rows.len() >= 8 && gap > gaps[1].max(gaps[rows.len() - 1]).max(1) {
            break;
        }
        // No board has so many rows. Bad ones are handed over now, so that a file of them is not followed to its end.
        if rows.len() == 27 && flat::boards_of_rows(&rows).iter().all(Result::is_err) {
            break;
        }
        rows.push(row);
        gaps.push(gap);
        let number = row.number + row.text.matches('\n').count();
        rest = TextLine { number, text: "", tail: &row.tail[row.text.len() + 1..] };
        next = next_list(rest.tail, start.tail.as_bytes()[0]);
    }
    (rows, start.tail.len() - rest.tail.len())
}

/// The next list of the same kind and depth, past a comma, a comment, or code such as `new int[]` or `rows[2] =`.
fn next_list(mut text: &str, opener: u8) -> Option<&str> {
    let closer = if opener == b'(' { b')' } else { opener + 2 };
    for _ in 0..2 {
        let near = text.bytes().enumerate().take(400).filter(|(_, byte)| !byte.is_ascii_whitespace());
        let (at, _) = near.take(MIN_WORD_BYTES).find(|&(_, byte)| byte == opener || byte == closer)?;
        match innermost(&text[at..])? {
            index if index.len() <= 1 => text = &text[at + index.len() + 2..],
            inside => return Some(inside),
        }
    }
    None
}
