//! The places that a text names, so that they can be pointed at on the board.

use crate::engine::board::{Cell, CellSet, Digit, House};
use crate::engine::logic::Role;

/// What one is called, what several are, and the one with an index.
type HouseWords = (&'static str, &'static str, fn(usize) -> House);

const HOUSES: [HouseWords; 3] =
    [("row ", "rows ", House::row), ("column ", "columns ", House::column), ("box ", "boxes ", House::block)];

/// The text in pieces, each with the cells that it names, if any. `roles` tells where the sets are.
pub(crate) fn phrases<'a>(text: &'a str, roles: &[(CellSet, Role)]) -> Vec<(&'a str, CellSet)> {
    let (mut phrases, mut plain_from) = (Vec::new(), 0);
    let starts_word = |index: usize| !text[..index].ends_with(char::is_alphanumeric);
    for (index, _) in text.char_indices().filter(|&(index, _)| starts_word(index)) {
        let named = (index >= plain_from).then(|| place(&text[index..], roles)).flatten();
        if let Some((rest, cells)) = named.filter(|(rest, _)| !rest.starts_with(char::is_alphanumeric)) {
            let end = text.len() - rest.len();
            phrases.extend([(&text[plain_from..index], CellSet::EMPTY), (&text[index..end], cells)]);
            plain_from = end;
        }
    }
    phrases.push((&text[plain_from..], CellSet::EMPTY));
    phrases.retain(|(words, _)| !words.is_empty());
    phrases
}

/// The place that the text begins with, and the text after it.
fn place<'a>(text: &'a str, roles: &[(CellSet, Role)]) -> Option<(&'a str, CellSet)> {
    if let Some((row, rest)) = after(text, "r").and_then(number) {
        let (column, rest) = number(after(rest, "c")?)?;
        return Some((rest, CellSet::of(Cell::meeting(row, column))));
    }
    if let Some(rest) = after(text, "set ") {
        let role = Role::Set(rest.bytes().next().filter(u8::is_ascii_uppercase)? - b'A');
        return Some((rest.get(1..)?, roles.iter().find(|it| it.1 == role)?.0));
    }
    HOUSES.into_iter().find_map(|(one, several, house)| {
        let (first, mut rest) = number(after(text, one).or(after(text, several))?)?;
        let mut cells = house(first).cells();
        while let Some((next, beyond)) = after(text, several)
            .and_then(|_| [", ", " and ", " or "].into_iter().find_map(|joint| number(rest.strip_prefix(joint)?)))
        {
            let is_last = !rest.starts_with(',');
            (cells, rest) = (cells | house(next).cells(), beyond);
            if is_last {
                break;
            }
        }
        Some((rest, cells))
    })
}

fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.split_at_checked(word.len()).filter(|(start, _)| start.eq_ignore_ascii_case(word)).map(|(_, rest)| rest)
}

/// 1 to 9, as an index.
fn number(text: &str) -> Option<(usize, &str)> {
    Some((Digit::from_char(text.chars().next()?)?.index(), text.get(1..)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_houses_and_sets_are_found_and_nothing_else() {
        let text = "Row 2 and 5 in r3c5, rows 1, 4 and 7, 8 in box 9; set B, set C, arrow 1, row 12, “é”r1c1x";
        let phrases = phrases(text, &[(CellSet::from_bits(3), Role::Set(1))]);
        let named = phrases.iter().filter(|(_, cells)| !cells.is_empty()).map(|&(words, cells)| (words, cells.len()));
        assert!(named.eq([("Row 2", 9), ("r3c5", 1), ("rows 1, 4 and 7", 27), ("box 9", 9), ("set B", 2)]));
        assert_eq!(phrases.iter().map(|it| it.0).collect::<String>(), text);
    }
}
