//! Killers in plain text: a list of cages beside a grid, and the one-line codes of JSudoku and SumoCue.

use crate::engine::formats::{BoardError, Parsed, TextLine, Variant, lines};

/// The variant of the list that starts on this line, and its last line. Other rules that list cells, such as
/// `thermo r1c1 r1c2`, count too.
pub(in crate::engine::formats) fn list(first: TextLine<'_>) -> Option<(Variant, TextLine<'_>)> {
    let (variant, _) = rule(first.text)?;
    let filled = first.onwards().take(400).filter(|line| !line.text.trim().is_empty());
    let rules = filled.map_while(|line| Some((rule(line.text)?.1, line)));
    // Cells with a digit after them are givens, and one line with more may be a forum's way to write a pair.
    let needed = if lines::has_word(first.text) { 1 } else { 2 };
    rules.clone().take(6).filter(|(cells, _)| *cells > 1).nth(needed - 1)?;
    Some((variant, rules.last()?.1))
}

/// The rule of a line with only cells and a sum, in any order, or cells and a rule's name; and how many cells it has.
fn rule(text: &str) -> Option<(Variant, usize)> {
    let text = Some(text).filter(|it| it.len() < 400 && it.contains(|it: char| it == '(' || it.is_alphabetic()))?;
    let text = Some(text).filter(|text| !text.contains(['<', '.', '!']))?.to_ascii_lowercase().replace(", ", ",");
    // A cell written `(1,2)` has one bracket and two numbers.
    let pairs = text.as_bytes().windows(5).filter(|it| matches!(it, [b'(', b'0'..=b'9', b',', _, b')'])).count();
    let (mut named, mut cells, mut numbers) = (None, pairs, 0_usize);
    for word in text.split(|it: char| !it.is_alphanumeric()) {
        match word.as_bytes() {
            b"" | b"sum" | b"cells" | b"total" => {}
            [b'a'..=b'j', b'1'..=b'9'] => cells += 1,
            [b'r', b'0'..=b'9', ..] => cells += word.matches('c').count(),
            [b'0'..=b'9'] | [b'0'..=b'4', b'0'..=b'9'] => numbers += 1,
            _ => named = Some(Variant::of_key(word).filter(|_| word != "skyscraper")?),
        }
    }
    // Besides its sum, a cage may have a number of its own.
    let is_cage = numbers == 2 * pairs + 1 || (numbers == 2 * pairs + 2 && text.contains(':'));
    Some((named.or(is_cage.then_some(Variant::Killer))?, cells)).filter(|_| (1..=9).contains(&cells))
}

pub(in crate::engine::formats) fn code(line: TextLine) -> Option<Parsed> {
    let is_killer = ["3x3::k:", "3x3:d:k:", "SumoCueV1"].iter().any(|start| line.text.trim_start().starts_with(start));
    is_killer.then(|| Err(BoardError::new(line, Variant::Killer)))
}
