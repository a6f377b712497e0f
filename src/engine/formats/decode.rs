//! Bytes to text, and text to the ASCII that the parsers read.

use std::borrow::Cow;

use encoding::{DecoderTrap, all::UTF_8};

use super::{ReadError, file_type};
use crate::language::text;

/// The zero of each set of decimal digits in Unicode's basic plane, and of its five mathematical styles.
const ZEROS: [u32; 41] = [
    0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66, 0xDE6, 0xE50, 0xED0, 0xF20,
    0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80, 0x1A90, 0x1B50, 0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0,
    0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0, 0xFF10, 0x1D7CE, 0x1D7D8, 0x1D7E2, 0x1D7EC, 0x1D7F6,
];

/// The file's text, unless it is another kind of file.
pub(super) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    file_type::refusal(bytes).map_or(Ok(()), |message| Err(ReadError::of_file(message)))?;
    let text = characters(bytes);
    // DOS ends a file with Ctrl-Z, and some programs pad theirs with zeros.
    let is_binary = text.starts_with('\0') || text.trim_end_matches(['\0', '\x1A']).contains('\0');
    if is_binary { Err(ReadError::of_file(text!(ReadNotText))) } else { Ok(text) }
}

/// UTF-8, or the encoding that a byte-order mark names. Invalid bytes become `�`, which spoils only a title.
pub(crate) fn characters(bytes: &[u8]) -> Cow<'_, str> {
    encoding::decode(bytes, DecoderTrap::Replace, UTF_8).0.unwrap_or_default().into()
}

/// The text with one kind of line end, and with ASCII for all that a board can be drawn with.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    if text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        return Cow::Borrowed(text);
    }
    // A mail curls every quote. Where some are straight, the others are part of a string.
    let (mut plain, has_straight_quotes) = (String::with_capacity(text.len()), text.contains('"'));
    let mut symbols = text.chars().peekable();
    let is_in_word = |next: Option<char>| next.is_some_and(|it| it.is_alphabetic() && ascii_equivalent(it) == next);
    while let Some(symbol) = symbols.next() {
        match symbol {
            ' '..='~' | '\n' | '\t' => plain.push(symbol),
            '\r' if symbols.peek() == Some(&'\n') => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            // A terminal's colour code runs to its first letter.
            '\x1B' if symbols.peek() == Some(&'[') => {
                while symbols.next_if(|&next| matches!(next, '[' | ';' | '0'..='9')).is_some() {}
                symbols.next_if(char::is_ascii_alphabetic);
            }
            // Word processors make this of three empty cells.
            '…' => plain.push_str("..."),
            '“' | '”' | '„' | '＂' if has_straight_quotes => plain.push(symbol),
            // Chinese numerals are also parts of words.
            '一'..='龥' if is_in_word(plain.chars().next_back().filter(|it| !it.is_ascii())) => plain.push(symbol),
            '一'..='龥' if is_in_word(symbols.peek().copied().filter(|it| !it.is_ascii())) => plain.push(symbol),
            _ => plain.extend(ascii_equivalent(symbol)),
        }
    }
    Cow::Owned(plain)
}

/// The ASCII character that this one stands for, itself if there is none, or nothing if it is invisible.
fn ascii_equivalent(symbol: char) -> Option<char> {
    let digit_from = |zero: u32| char::from_digit(u32::from(symbol).checked_sub(zero)?, 10);
    Some(match symbol {
        '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => {
            return None;
        }
        // The last two make a digit an emoji.
        '\u{FEFF}' | '\u{FE0F}' | '\u{20E3}' => return None,
        _ if symbol.is_control() => return None,
        _ if symbol.is_whitespace() => ' ',
        '！'..='～' => char::from_u32(u32::from(symbol) - 0xFEE0)?,
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '☐' | '◦' | '○' | '〇' | '零' | '■' | '⬜' => {
            '.'
        }
        '×' => 'x',
        '、' | '\u{60C}' => ',',
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        '‐'..='―' | '−' | '‾' | '¯' | '─'..='╿' => '-',
        '①'..='⑨' => digit_from(u32::from('①') - 1)?,
        _ if symbol.is_numeric() => ZEROS.into_iter().find_map(digit_from).unwrap_or(symbol),
        _ => "一二三四五六七八九".chars().zip('1'..).find(|it| it.0 == symbol).map_or(symbol, |it| it.1),
    })
}
