//! The lines of a text, and the part of each that could be a row of cells.

use std::iter::successors;
use std::ops::Range;

use super::values;

/// A line, which also serves as a cursor: a file of millions of lines needs no list of them.
#[derive(Clone, Copy)]
pub(super) struct TextLine<'a> {
    /// Counted from 1.
    pub(super) number: usize,
    /// Without its line end, and without a mail's quote marks.
    pub(super) text: &'a str,
    /// From the start of `text` to the end of the file.
    pub(super) tail: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineClass {
    /// Has digits, or dots for empty cells.
    Cells,
    /// Has neither: an empty line, a rule, or a row of empty cells that may look just like one.
    Filler,
    Comment,
    Prose,
}

impl<'a> TextLine<'a> {
    pub(super) fn starting(mut tail: &'a str, number: usize) -> Option<Self> {
        if tail.is_empty() {
            return None;
        }
        while let Some(quoted) = tail.strip_prefix('>') {
            tail = quoted.strip_prefix(' ').unwrap_or(quoted);
        }
        Some(Self { number, text: &tail[..tail.find('\n').unwrap_or(tail.len())], tail })
    }

    pub(super) fn next(self) -> Option<Self> {
        Self::starting(self.tail.get(self.text.len() + 1..)?, self.number + 1)
    }

    /// This line and those after it.
    pub(super) fn onwards(self) -> impl Iterator<Item = Self> + Clone {
        successors(Some(self), |line| line.next())
    }

    /// What is left of the line that holds this offset of `tail`.
    pub(super) fn skip(self, offset: usize) -> Self {
        let tail = &self.tail[offset..];
        match self.text.get(offset..) {
            Some(text) => Self { text, tail, ..self },
            None => {
                let number = self.number + self.tail[..offset].matches('\n').count();
                Self { number, text: &tail[..tail.find('\n').unwrap_or(tail.len())], tail }
            }
        }
    }

    /// A slice of `tail`, with the number of the line on which it starts.
    pub(super) fn part(self, part: &'a str) -> Self {
        let offset = part.as_ptr().addr() - self.tail.as_ptr().addr();
        let ends = self.tail.get(self.text.len()..offset).map_or(0, |between| between.matches('\n').count());
        Self { number: self.number + ends, text: part, tail: &self.tail[offset..] }
    }

    /// The line without the code, tags and remarks that may stand around a row.
    pub(super) fn row_text(self) -> &'a str {
        row_text(self.text)
    }

    pub(super) fn class(self) -> LineClass {
        if self.text.is_empty() {
            return LineClass::Filler;
        }
        if self.is_comment() {
            return LineClass::Comment;
        }
        let row_text = self.row_text();
        if row_text.trim().len() < 9 && row_text.matches('\t').count() < 8 && has_word(untagged(self.text)) {
            return LineClass::Prose;
        }
        // Any other number of dots is a dotted rule.
        let is_dotted =
            || matches!(row_text.matches('.').count(), 1..=9 | 27 | 81) && !row_text.contains(['-', '=', '_']);
        if has_digit(row_text) || is_dotted() { LineClass::Cells } else { LineClass::Filler }
    }

    /// `#` is also a frame, an empty cell and a forum's mark. Then it comes again, or the line has nine cells.
    pub(super) fn is_comment(self) -> bool {
        let text = self.text.trim_start();
        if !text.starts_with('#') {
            return ["//", "%", "\\hline"].iter().any(|mark| text.starts_with(mark));
        }
        let rest = text.trim_start_matches('#');
        let is_marked_row = || {
            rest.starts_with(|it: char| it.is_ascii_digit())
                && rest.split_whitespace().nth(8).is_some()
                && !has_word(rest)
        };
        if rest.split(' ').next().is_some_and(|first| first.contains('#')) || is_marked_row() {
            return false;
        }
        has_word(rest) || (!rest.contains('#') && text.bytes().filter(|byte| !b" \t,;|".contains(byte)).count() != 9)
    }
}

pub(super) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// The place of each bracket, and how many are open after it.
pub(super) fn depths(text: &str) -> impl Iterator<Item = (usize, usize)> {
    let mut depth = 0_usize;
    text.bytes().enumerate().filter_map(move |(at, byte)| {
        depth = match byte {
            b'[' | b'{' | b'(' => depth + 1,
            b']' | b'}' | b')' => depth.saturating_sub(1),
            _ => return None,
        };
        Some((at, depth))
    })
}

/// Whether this is digits and dots alone, and too many for a row.
pub(super) fn is_unbroken(text: &str) -> bool {
    text.len() >= 70 && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') && has_digit(text)
}

pub(super) fn has_word(text: &str) -> bool {
    words(text).next().is_some()
}

/// Where the text has words: runs of letters that are not empty cells (`xxx`, `null`), a row's label, or the
/// digits of a larger board (`BAD`).
pub(super) fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_word = |run: &&str| {
        let mut letters = run.chars().map(|letter| letter.to_ascii_lowercase());
        let first = letters.next();
        // A word in an old encoding is decoded to one character, repeated.
        letters.any(|letter| Some(letter) != first || letter == char::REPLACEMENT_CHARACTER)
            && !run.bytes().all(|letter| matches!(letter, b'A'..=b'G'))
            && !values::is_null(run)
    };
    let words = text.split(|symbol: char| !is_letter(symbol)).filter(is_word).map(move |word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    });
    words.filter(move |word| word.start > 4 || !text[word.clone()].eq_ignore_ascii_case("row"))
}

/// Whatever decoding has left outside ASCII counts as a letter.
pub(super) fn is_letter(symbol: char) -> bool {
    symbol.is_ascii_alphabetic() || !symbol.is_ascii()
}

fn untagged(mut text: &str) -> &str {
    while let Some((_, rest)) = text.trim_start().strip_prefix('<').and_then(|tag| tag.split_once('>')) {
        text = rest;
    }
    text.split_once('<').map_or(text, |(before, _)| before)
}

pub(super) fn row_text(text: &str) -> &str {
    // Most rows are bare, and a collection of grids spends its time here.
    if !text.bytes().any(|byte| matches!(byte, b'<' | b'"' | b'\'' | b'`' | b'\\' | b'/') || is_letter(byte.into())) {
        return text;
    }
    let text = unquoted(untagged(text));
    let text = text.split_once('\\').map_or(text, |(before, _)| before);
    let text = ["//", "/*"].iter().fold(text, |text, mark| text.split_once(mark).map_or(text, |(before, _)| before));
    // A word that is glued to cells is a typo, not a remark.
    let apart = |word: &Range<usize>| !text[..word.start].ends_with(|it: char| it.is_ascii_digit() || it == '.');
    match words(text).find(apart).filter(|word| !is_in_cell(text, word.start)) {
        Some(word) => text[..word.start].trim_end_matches([' ', '#', '%', '(', '"']),
        None => text,
    }
}

/// Whether a word stands in one of a table's first nine fields, after other cells. Cutting it off as a remark would
/// leave an empty cell in its place.
fn is_in_cell(text: &str, start: usize) -> bool {
    let before = text[..start].trim_end_matches([' ', '"', '#']);
    [',', ';', '\t'].into_iter().filter(|&delimiter| before.ends_with(delimiter)).any(|delimiter| {
        let fields = before.matches(delimiter).count();
        text.matches(delimiter).count() >= 8 && (fields == 8 || (fields < 8 && has_digit(before)))
    })
}

/// The string in a line of source code that has just one, and that long enough for a row.
fn unquoted(text: &str) -> &str {
    for quote in ["\"\"\"", "'''", "`"] {
        if let Some((before, after)) = text.split_once(quote) {
            return if after.len() >= 9 { after.split(quote).next().unwrap_or(after) } else { before };
        }
    }
    // A table's cell with several lines opens its quote in the first and closes it in the last.
    if let Some((before, after)) = text.split_once('"').filter(|(_, after)| !after.contains('"')) {
        return if before.is_empty() || (before.ends_with([',', ';', '\t']) && after.len() >= 9) {
            after
        } else {
            before
        };
    }
    let string = |quote: char| {
        let mut parts = text.split(quote).skip(1);
        let (string, _, more) = (parts.next()?, parts.next()?, parts.next());
        (more.is_none() && string.len() >= 9 && !has_word(string)).then_some(string)
    };
    string('"').or_else(|| string('\'')).unwrap_or(text)
}

/// Whether the text numbers the columns, from 0 or from 1.
pub(super) fn is_column_labels(text: &str) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_digit);
    digits.clone().eq(b'1'..=b'9') || digits.eq(b'0'..=b'8')
}
