//! Boards that can stand anywhere in a line: 81 characters, bracketed lists and HTML tables.

use super::collection::Collection;
use super::fault::{Fault, Outcome};
use super::lines::{self, Line};
use super::marks::{self, BLANKS, Found};
use super::{cells, flat, programs};
use crate::board::Grid;

const OPENERS: [char; 3] = ['[', '{', '('];
const BRACKETS: [char; 6] = ['[', '{', '(', ']', '}', ')'];

/// The bytes of which a board without separators is made, along with those that may be slips in one.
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
pub(super) fn scan<'a>(line: Line<'a>, collection: &mut Collection<'a, '_>) -> Option<Line<'a>> {
    // `rest` is what follows the last find, and `at` counts from there.
    let (mut rest, mut at, mut found_any) = (line, 0, false);
    while let Some(&byte) = rest.text.as_bytes().get(at) {
        let word = rest.text.as_bytes()[at..].iter().take_while(|&&byte| IN_WORD[usize::from(byte)]).count();
        let find = match byte {
            b'[' | b'{' | b'(' => list(rest.skip(at)),
            b'<' => table(rest.skip(at)),
            b'v' if word == "version".len() => programs::open_sudoku(rest.skip(at)),
            b'3' if word == "3x3".len() => programs::solo(rest.skip(at)),
            _ if word >= 60 => {
                // A short line by itself may be the start of a wrapped one.
                let may_go_on = word < 81 && !found_any && line.text.trim().len() == word;
                let outcome = (!may_go_on).then(|| unbroken(rest.part(&rest.text[at..at + word]))).flatten();
                outcome.map(|outcome| (outcome, word))
            }
            _ => None,
        };
        let Some((outcome, length)) = find else {
            at += word.max(1);
            continue;
        };
        let after = rest.skip(at + length);
        collection.caption(&rest.text[..at], (!found_any).then_some(after.text));
        collection.add(rest.skip(at), outcome);
        (rest, at, found_any) = (after, 0, true);
    }
    found_any.then_some(rest)
}

/// A long word: one board or several, a program's code for one, or a near miss.
fn unbroken(word: Line) -> Option<Outcome> {
    let text = word.text;
    if let Ok(givens) = text.parse::<Grid>() {
        return Some(Ok(vec![Found::new(givens)]));
    }
    if !lines::has_digit(text) {
        return None;
    }
    if let Some(found) = programs::coded(text).or_else(|| glued(text)) {
        return Some(Ok(vec![found]));
    }
    let board = |chunk: &[u8]| marks::board(&cells::characters(&[str::from_utf8(chunk).ok()?])).ok();
    let chunks = text.as_bytes().chunks(81).map(|it| board(it).filter(|it| text.len() == 81 || it.is_plausible()));
    if let Some(boards) = chunks.collect() {
        return Some(Ok(boards));
    }
    let length = text.chars().count();
    let letter = ["x", "X", "e", "o", "O"].iter().map(|letter| text.matches(letter).count()).max().unwrap_or(0);
    let known = letter + text.matches(|it: char| it.is_ascii_digit() || BLANKS.contains(it)).count();
    let is_near = 10 * known >= if length == 256 { 6 } else { 9 } * length
        && text.bytes().filter(u8::is_ascii_digit).nth(7).is_some();
    let fault =
        || if length == 81 { Fault::in_run(word, &cells::characters(&[text])) } else { Fault::length(word, length) };
    is_near.then(|| Err(fault()))
}

/// 81 cells with a name, a remark or a full stop right against them: `easy_0030…`, `…300#17 clues`.
fn glued(text: &str) -> Option<Found> {
    let has_zero = text.matches('0').nth(9).is_some();
    let is_cell = |symbol: char| symbol.is_ascii_digit() || (symbol == '.' && !has_zero);
    let run = text.split(|symbol| !is_cell(symbol)).find(|run| run.len() == 81)?;
    // A single character more is as likely a cell too many.
    let is_remark = text.len() > 82 || (has_zero && text.ends_with('.')) || text.contains('#');
    run.parse::<Grid>().ok().filter(|_| is_remark && text.len() < 81 + 60).map(Found::new)
}

/// The text inside the brackets that open `text`, if no others stand between them.
fn innermost(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(OPENERS)?;
    let end = inside.bytes().take(flat::LONGEST).position(|byte| BRACKETS.contains(&byte.into()))?;
    (!inside[end..].starts_with(OPENERS)).then(|| &inside[..end])
}

fn is_row(text: &str) -> bool {
    let cells = cells::likeliest(text);
    let is_number = |cell: &&&str| marks::is_cell(cell) || cell.bytes().all(|byte| byte.is_ascii_digit());
    (4..40).contains(&cells.len()) && 3 * cells.iter().filter(is_number).count() > 2 * cells.len() && !is_words(text)
}

fn is_words(text: &str) -> bool {
    lines::words(text).map(|word| word.len()).sum::<usize>() * 3 > text.len()
}

/// A list of 81 cells, of nine strings, or the first of nine lists of nine; and how many bytes it takes.
fn list(start: Line) -> Option<(Outcome, usize)> {
    let inside = innermost(start.tail).filter(|inside| inside.len() >= 7)?;
    if inside.len() >= 70 && cells::tokens(inside).iter().all(|token| token.len() < 60) && !is_words(inside) {
        // Where a list of many lines fails, its lines have a better account of why.
        let outcome = flat::run(start.part(inside)).filter(|outcome| outcome.is_ok() || !inside.contains('\n'));
        if let Some(outcome) = outcome {
            return Some((outcome, inside.len() + 2));
        }
    }
    let (mut rows, mut rest) = (Vec::new(), start);
    while let Some(row) = next_list(rest.tail).filter(|row| is_row(row)) {
        let row = rest.part(row);
        rows.push(row);
        rest = row.part(&row.tail[row.text.len() + 1..][..0]);
    }
    (rows.len() >= 4).then(|| (flat::of_rows(&rows), start.tail.len() - rest.tail.len()))
}

/// The next list at the same depth, past a comma, a comment, or code such as `new int[]`.
fn next_list(mut text: &str) -> Option<&str> {
    for _ in 0..2 {
        text = &text[text.bytes().take(200).position(|byte| BRACKETS.contains(&byte.into()))?..];
        match innermost(text)? {
            "" => text = &text[2..],
            inside => return Some(inside),
        }
    }
    None
}

/// An HTML table up to its end tag, and how many bytes that is.
fn table(start: Line) -> Option<(Outcome, usize)> {
    let name = |tag: &str| tag.split([' ', '>', '\n']).next().unwrap_or("").to_ascii_lowercase();
    let body = start.tail.split_at_checked(6).filter(|(tag, _)| tag.eq_ignore_ascii_case("<table"))?.1;
    let (mut rows, mut length, mut number) = (Vec::<(usize, String)>::new(), "<table".len() - 1, start.number);
    for tag in body.split('<').take_while(|tag| !name(tag).ends_with("table")) {
        let (attributes, content) = tag.split_once('>').unwrap_or((tag, ""));
        let value = attributes.split_once("value=").and_then(|(_, value)| cells::tokens(value).first().copied());
        match (name(tag).as_str(), rows.last_mut()) {
            ("tr", _) => rows.push((number, String::new())),
            ("td" | "th", Some((_, row))) => row.push('|'),
            _ => {}
        }
        if let Some((_, row)) = rows.last_mut() {
            row.push_str(value.filter(|value| value.len() == 1).unwrap_or(""));
            row.push_str(content.replace("&nbsp;", "").replace("&#160;", "").trim());
        }
        (length, number) = (length + 1 + tag.len(), number + tag.matches('\n').count());
    }
    rows.iter_mut().for_each(|(_, row)| row.push('|'));
    let mut lines: Vec<Line> = rows.iter().map(|(number, text)| Line { number: *number, text, tail: text }).collect();
    let is_heading = |line: &Line| lines::is_ruler(line.text) || line.text.contains(lines::is_letter);
    let headings = lines.iter().take(lines.len().saturating_sub(9)).take_while(|line| is_heading(line)).count();
    lines.drain(..headings);
    // Any other table is a page's layout, and is read line by line.
    let is_board = lines.len() >= 4 && lines.iter().all(|line| line.text.matches('|').count() > 4);
    is_board.then(|| (flat::of_rows(&lines), length))
}
