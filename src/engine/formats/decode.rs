//! Bytes to text, and text to plain text.

use std::borrow::Cow;

use yore::code_pages::CP1252;

use super::ReadError;

const PICTURE: &str = "This is a picture, not text.";
const WORKBOOK: &str =
    "This is a spreadsheet workbook, a document or an archive, not text. Save the board as CSV or as plain text.";
const DOCUMENT: &str = "This is a PDF or rich-text document, not plain text. Copy the board from it and paste it here.";
const ARCHIVE: &str = "This is a compressed archive, not text. Unpack it, and open the file inside.";
const BINARY: &str = "This file is not text. Nonet opens boards that are saved as plain text.";

/// Where a kind of file has its signature, the signature, and what to tell the player.
const SIGNATURES: [(usize, &[u8], &str); 15] = [
    (0, b"\x89PNG", PICTURE),
    (0, b"\xFF\xD8\xFF", PICTURE),
    (0, b"GIF8", PICTURE),
    (0, b"II*\0", PICTURE),
    (0, b"MM\0*", PICTURE),
    (8, b"WEBPVP8", PICTURE),
    (4, b"ftyphei", PICTURE),
    (4, b"ftypavif", PICTURE),
    (0, b"<svg", PICTURE),
    (0, b"PK\x03\x04", WORKBOOK),
    (0, b"\xD0\xCF\x11\xE0", WORKBOOK),
    (0, b"%PDF-", DOCUMENT),
    (0, b"{\\rtf", DOCUMENT),
    (0, b"\x1F\x8B", ARCHIVE),
    (0, b"7z\xBC\xAF", ARCHIVE),
];

/// What the file's first bytes say that it is, if it is not text.
fn other_kind(bytes: &[u8]) -> Option<&'static str> {
    let signed = |(at, signature, _): &&(usize, &[u8], _)| bytes.get(*at..).is_some_and(|it| it.starts_with(signature));
    // A text may begin with these two letters too, but has no zeros after them.
    let is_bitmap = bytes.starts_with(b"BM") && bytes.iter().take(18).any(|&byte| byte == 0);
    SIGNATURES.iter().find(signed).map(|&(.., message)| message).or(is_bitmap.then_some(PICTURE))
}

pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    other_kind(bytes) == Some(PICTURE)
}

/// The text as it stands, unless the file is of another kind.
pub(super) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let refuse = |message| Err(ReadError::of_file(message));
    if let Some(message) = other_kind(bytes) {
        return refuse(message);
    }
    let text = characters(bytes);
    // DOS ends a file with Ctrl-Z, and some programs pad theirs with zeros.
    let length = text.trim_end_matches(['\0', '\x1A']).len();
    if text[..length].contains('\0') || (length == 0 && text.starts_with('\0')) {
        return refuse(BINARY);
    }
    Ok(text)
}

/// The text as it stands, whatever its encoding.
pub(crate) fn characters(bytes: &[u8]) -> Cow<'_, str> {
    // Without a byte-order mark, UTF-16 shows by the zero in every other byte.
    let zeros_at = |side: usize| {
        let sample = bytes.chunks_exact(2).take(64);
        2 * sample.clone().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count() > sample.count()
    };
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        char::decode_utf16(units).map(|symbol| symbol.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    if bytes.starts_with(b"\xFF\xFE") || zeros_at(1) {
        utf16(u16::from_le_bytes)
    } else if bytes.starts_with(b"\xFE\xFF") || zeros_at(0) {
        utf16(u16::from_be_bytes)
    } else {
        std::str::from_utf8(bytes).map_or_else(|_| Cow::Owned(with_windows_1252(bytes)), Cow::Borrowed)
    }
}

/// UTF-8 as far as it goes, so that a file patched together from both encodings reads too.
fn with_windows_1252(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&CP1252.decode(chunk.invalid()));
    }
    text
}

/// The text with one line end, and with ASCII for all that a board can be drawn with.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    if text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    let mut symbols = text.chars().peekable();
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
            _ => plain.extend(ascii_equivalent(symbol)),
        }
    }
    Cow::Owned(plain)
}

/// The ASCII character that this one stands for, itself if there is none, or nothing if it is invisible.
fn ascii_equivalent(symbol: char) -> Option<char> {
    Some(match symbol {
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}' => {
            return None;
        }
        // These two make a digit an emoji.
        '\u{FE0F}' | '\u{20E3}' => return None,
        _ if symbol.is_control() => return None,
        _ if symbol.is_whitespace() => ' ',
        '！'..='～' => char::from_u32(u32::from(symbol) - 0xFEE0)?,
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '☐' | '◦' | '○' | '〇' | '■' | '⬜' => '.',
        '×' => 'x',
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        '‐'..='―' | '−' | '‾' | '¯' | '─'..='╿' => '-',
        _ => symbol,
    })
}
