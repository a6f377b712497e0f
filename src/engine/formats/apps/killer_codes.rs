//! The one-line Killers of JSudoku and SumoCue. Forums break them across lines.

use crate::engine::board::{Puzzle, Rules};
use crate::engine::formats::{BoardError, Parsed, Problem, RawBoard, TextLine, Variant, cages, regions};
use crate::language::text;

const SUMO_CUE: &str = "SumoCueV1";
/// JSudoku's number for a cell is this many times its cage's sum, plus the cage's id.
const IDS: usize = 256;
/// No code is longer.
const MAX_BYTES: usize = 1000;

/// The board whose code starts on this line, and its last line.
pub(in crate::engine::formats) fn read(first: TextLine<'_>) -> Option<(Parsed, TextLine<'_>)> {
    let line = Some(first.text).filter(|text| text.len() < 2 * MAX_BYTES && text.contains([':', '=']))?;
    let (rules, last) = match line.split_once(SUMO_CUE) {
        Some((_, start)) => {
            let (code, last) = unbroken(first, start, &['=', '+'], 81);
            (sumo_cue(&code), last)
        }
        None => {
            let (head, start) = line.split_once(":k:")?;
            let (size, flags) = head.rsplit_once(':')?;
            let &[.., width @ b'2'..=b'4', b'x', height @ b'2'..=b'4'] = size.as_bytes() else { return None };
            let [width, height] = [width, height].map(|digit| usize::from(digit - b'0'));
            let (code, last) = unbroken(first, start, &[':'], (width * height).pow(2));
            (j_sudoku(width * height, width.min(height), flags, &code), last)
        }
    };
    let parsed = rules.map(|rules| vec![RawBoard::new(Puzzle::empty(rules))]);
    Some((parsed.map_err(|problem| BoardError::new(first, problem)), last))
}

/// The code from its start, with the lines that it needs for so many marks and a last number.
fn unbroken<'a>(first: TextLine<'a>, start: &str, marks: &[char], count: usize) -> (String, TextLine<'a>) {
    let own = |text: &str| -> String {
        text.trim().chars().take_while(|it| it.is_ascii_alphanumeric() || marks.contains(it)).collect()
    };
    let (mut code, mut last) = (own(start), first);
    for line in first.onwards().skip(1).take(20) {
        let more = own(line.text);
        let is_short =
            code.matches(marks).count() < count || !code.ends_with(|it: char| it == ':' || it.is_ascii_digit());
        if !is_short || more.is_empty() || more.contains(char::is_alphabetic) {
            break;
        }
        (code, last) = (code + &more, line);
    }
    (code, last)
}

fn damaged() -> Problem {
    text!(ReadKillerCodeDamaged).into()
}

/// A solution may follow the cages, as a further number for each cell.
fn j_sudoku(size: usize, box_height: usize, flags: &str, code: &str) -> Result<Rules, Problem> {
    let boxes =
        regions::usual(size).ok_or(Problem::of_side(size)).and_then(|_| Ok(regions::boxes(size, box_height)?))?;
    let rules = match flags {
        "" => boxes,
        "d" => boxes.with_diagonals()?,
        _ => return Err(Variant::Unnamed.into()),
    };
    let numbers: Result<Vec<usize>, _> = code.split_terminator(':').take(size * size).map(str::parse).collect();
    let numbers = numbers.map_err(|_| damaged())?;
    let sums: Vec<usize> = numbers.iter().map(|number| number / IDS).collect();
    cages::of_labels(&rules, &numbers, &sums)
}

/// `=15` starts a cage, and `+12` joins the one that starts in cell 12.
fn sumo_cue(code: &str) -> Result<Rules, Problem> {
    let (rules, code) = match code.strip_prefix('D') {
        Some(code) => (Rules::classic().with_diagonals()?, code),
        None => (Rules::default(), code),
    };
    let marks: Vec<&str> = code.matches(['=', '+']).collect();
    let numbers: Result<Vec<usize>, _> = code.split(['=', '+']).skip(1).map(str::parse).collect();
    let numbers = numbers.ok().filter(|_| code.starts_with(['=', '+'])).ok_or_else(damaged)?;
    let entry = |(at, (&mark, &number)): (usize, (&&str, &usize))| match mark {
        "=" => Some((at, number)),
        _ => (marks.get(number) == Some(&"=")).then_some((number, 0)),
    };
    let entries: Option<(Vec<usize>, Vec<usize>)> = marks.iter().zip(&numbers).enumerate().map(entry).collect();
    let (labels, sums) = entries.ok_or_else(damaged)?;
    cages::of_labels(&rules, &labels, &sums)
}
