//! Three ways to cut text into cells: at a delimiter, between words, and between characters.

use super::values;

pub(super) const DELIMITERS: [char; 5] = [',', '\t', ';', '|', '&'];

fn is_wrapping(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '\n' | '"' | '\'' | '`' | '[' | ']' | '(' | ')' | '{' | '}' | ';')
}

fn is_separator(symbol: char) -> bool {
    is_wrapping(symbol) || matches!(symbol, ',' | '|' | ':' | '!' | '/' | '&')
}

/// The text between delimiters, where an empty field is a cell.
pub(super) fn fields(text: &str, delimiter: char) -> Vec<&str> {
    // A list that quotes its empty cells may end in a comma.
    let quotes_empties = ["\"\"", "\" \"", "''", "' '"].iter().any(|empty| text.contains(empty));
    let text = text.trim_end().strip_suffix(delimiter).filter(|_| quotes_empties).unwrap_or(text);
    text.split(delimiter).map(|field| field.trim_matches(is_wrapping)).collect()
}

/// The text between separators of any kind and number.
pub(super) fn tokens(text: &str) -> Vec<&str> {
    text.split(is_separator).filter(|token| !token.is_empty()).collect()
}

/// Each character of the tokens.
pub(super) fn characters<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    tokens.iter().flat_map(|token| token.split_inclusive(|_| true)).collect()
}

/// Each character, where they come in threes or singly. Any other grouping hides a number like 10, or a missing cell.
pub(super) fn grouped<'a>(tokens: &[&'a str]) -> Option<Vec<&'a str>> {
    // Where a line break was lost, the last cell of a row stands against the first of the next.
    let singly = |count: usize, token: &&str| {
        (token.len() == 1 || (token.len() == 2 && count % 9 == 8)).then(|| count + token.len())
    };
    let is_even = tokens.iter().all(|token| token.len() % 3 == 0) || tokens.iter().try_fold(0, singly).is_some();
    is_even.then(|| characters(tokens))
}

/// The cells that a person would count in text that no rule could read.
pub(super) fn best_guess(text: &str) -> Vec<&str> {
    let is_whole_row = |fields: &Vec<&str>| fields.len() == 9 && !(fields.contains(&"") && fields.contains(&"0"));
    let eightfold = [',', ';', '\t'].into_iter().filter(|&delimiter| text.matches(delimiter).count() == 8);
    if let Some(fields) = eightfold.map(|delimiter| fields(text, delimiter)).find(is_whole_row) {
        return fields;
    }
    let tokens = tokens(text);
    let spells_empties = tokens.iter().any(|token| matches!(*token, "0" | "."));
    // Fewer delimiters may stand between boxes, unless only single cells stand between them.
    let fewest = |it| if it != '|' && text.split(it).all(|field| field.trim().len() <= 1) { 3 } else { 6 };
    let delimiter = DELIMITERS.into_iter().find(|&it| text.matches(it).count() >= fewest(it));
    let delimiter = delimiter.or(text.contains("\t\t").then_some('\t'));
    if let Some(delimiter) = delimiter.filter(|_| !spells_empties) {
        let framed = text.trim().strip_prefix('|').and_then(|inner| inner.strip_suffix('|'));
        return fields(framed.filter(|inner| inner.matches('|').count() >= 7).unwrap_or(text), delimiter);
    }
    let threes = tokens.iter().filter(|token| token.len() % 3 == 0 && values::number(token).is_none()).count();
    let in_groups = tokens.len() <= 4 || (2 * threes > tokens.len() && text.len() >= 80 && text.contains(['0', '.']));
    if in_groups { characters(&tokens) } else { tokens }
}
