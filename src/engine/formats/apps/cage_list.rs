//! A Killer's cages in plain text, one to a line: `15 = r1c3 r1c4`.

use crate::engine::board::Rules;
use crate::engine::formats::cages::{self, ListedCage};
use crate::engine::formats::{BoardError, TextLine, Variant, lines};
use crate::language::text;

/// More lines than any list needs, with a blank one after each cage.
const MAX_LINES: usize = 400;

/// A list of cells with their rule.
pub(in crate::engine::formats) enum List {
    Cages {
        cages: Vec<ListedCage>,
        /// Whether it names cells like `B4`, whose letter is a row to a player and a column to a spreadsheet.
        is_lettered: bool,
    },
    /// Such as `thermo r1c1 r1c2`, or cages with a line that cannot be read.
    Refused(BoardError),
}

/// The list that starts on this line, and its last line.
pub(in crate::engine::formats) fn read(first: TextLine<'_>) -> Option<(List, TextLine<'_>)> {
    let variant = rule(first.text)?.variant;
    let filled = || first.onwards().take(MAX_LINES).filter(|line| !line.text.trim().is_empty());
    // Cells with a digit after them are givens, and one line with more may be a forum's way to write a pair.
    let needed = if lines::has_word(first.text) { 1 } else { 2 };
    filled().map_while(|line| rule(line.text)).take(12).filter(|rule| rule.places.len() > 1).nth(needed - 1)?;

    let (mut cages, mut last) = (Vec::<ListedCage>::new(), first);
    let mut error = (variant != Variant::Killer).then(|| BoardError::new(first, variant));
    let (mut lines, mut skipped, mut is_lettered) = (filled(), 0, false);
    while let Some(line) = lines.next().filter(|_| skipped < 2) {
        match rule(line.text) {
            // After a break, a cage that starts where the first did begins the next puzzle.
            Some(rule) if line.number > last.number + 1 && cages.first().is_some_and(|it| rule.starts(it)) => break,
            Some(LineRule { variant: Variant::Killer, sum: Some(sum), places, has_letters }) => {
                cages.push(ListedCage { sum, places });
                is_lettered |= has_letters;
                // What no board could hold is this line's fault. The board's own size is known only later.
                error =
                    error.or_else(|| cages::add(Rules::classic(), &cages).err().map(|why| BoardError::new(line, why)));
            }
            Some(LineRule { variant: Variant::Killer, .. }) => {
                error.get_or_insert(BoardError::new(line, text!(ReadCageWithoutSum)));
            }
            Some(rule) => drop(error.get_or_insert(BoardError::new(line, rule.variant))),
            None if skipped == 0 && is_near_miss(line.text) => {
                error.get_or_insert(BoardError::new(line, text!(ReadCageLine)));
            }
            // A heading or a comment may stand between cages.
            None if lines::has_word(line.text) && line.text.bytes().filter(u8::is_ascii_digit).count() < 4 => {
                skipped += 1;
                continue;
            }
            None => break,
        }
        (last, skipped) = (line, 0);
    }
    Some((error.map_or(List::Cages { cages, is_lettered }, List::Refused), last))
}

/// Whether a line that is no cage starts like one, and names a cell.
fn is_near_miss(text: &str) -> bool {
    let names_a_cell = |it: &[u8]| matches!(it, [b'r' | b'R', b'0'..=b'9', b'c' | b'C']);
    text.trim_start().starts_with(|it: char| it.is_ascii_digit()) && text.as_bytes().windows(3).any(names_a_cell)
}

struct LineRule {
    variant: Variant,
    sum: Option<usize>,
    places: Vec<[usize; 2]>,
    has_letters: bool,
}

impl LineRule {
    fn starts(&self, cage: &ListedCage) -> bool {
        self.places.first() == cage.places.first()
    }
}

/// The rule of a line with only cells and a sum, in any order, or cells and a rule's name.
fn rule(text: &str) -> Option<LineRule> {
    let text = Some(text).filter(|it| it.len() < 400 && it.contains(|it: char| it == '(' || it.is_alphabetic()))?;
    let text = text.split(" #").next()?.trim_end().trim_end_matches('.');
    let after_number = text.trim_start().trim_start_matches(|it: char| it.is_ascii_digit());
    let is_numbered = after_number.starts_with(". ") || after_number.starts_with(") ");
    let text = if is_numbered { text.replacen(". ", " ", 1) } else { text.to_owned() };
    let mut text = Some(text).filter(|text| !text.contains(['<', '.', '!']))?.to_ascii_lowercase().replace(", ", ",");
    while let Some(at) =
        text.as_bytes().windows(5).position(|it| matches!(it, [b'(', b'0'..=b'9', b',', b'0'..=b'9', b')']))
    {
        text.replace_range(at..at + 5, &format!(" r{}c{} ", &text[at + 1..at + 2], &text[at + 3..at + 4]));
    }
    let (mut named, mut places, mut numbers, mut has_letters) = (None, Vec::new(), Vec::new(), false);
    for word in text.split(|it: char| !it.is_alphanumeric()) {
        match *word.as_bytes() {
            [] => {}
            [row @ b'a'..=b'j', column @ b'1'..=b'9'] => {
                // Boards that are lettered up to J leave out I.
                places.push([(row - b'a').min(8), column - b'1'].map(usize::from));
                has_letters = true;
            }
            [b'r', b'0'..=b'9', ..] => places.extend(places_in(word)?),
            [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] => numbers.push(word.parse().ok()?),
            _ if ["sum", "cells", "total"].contains(&word) => {}
            _ => named = Some(Variant::of_key(word).filter(|_| word != "skyscraper")?),
        }
    }
    // Before its sum, a cage may have a number of its own.
    let sum = match numbers[..] {
        [sum] => Some(sum),
        [_, sum] if is_numbered || text.contains(':') => Some(sum),
        _ => None,
    };
    let variant = named.or(sum.map(|_| Variant::Killer))?;
    (1..=20).contains(&places.len()).then_some(LineRule { variant, sum, places, has_letters })
}

/// The cells of `r1c2`, `r1c2c3`, `r12c3` or `r1c2r2c2`. A 0 gives a place that no board has.
fn places_in(word: &str) -> Option<Vec<[usize; 2]>> {
    let numbers = |digits: &str| -> Option<Vec<usize>> {
        digits.chars().map(|it| Some((it.to_digit(10)? as usize + 9) % 10)).collect()
    };
    let mut places = Vec::new();
    for block in word.split('r').skip(1) {
        let (rows, columns) = block.split_once('c')?;
        let columns = numbers(&columns.replace('c', "")).filter(|columns| !columns.is_empty())?;
        places.extend(numbers(rows)?.into_iter().flat_map(|row| columns.iter().map(move |&column| [row, column])));
    }
    Some(places)
}
