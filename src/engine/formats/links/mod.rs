//! Finds links in a line, and hands each to the parser of its site.

mod coach;
mod f_puzzles;
mod puzz_link;
mod solo;
mod sudoku_exchange;
mod sudoku_pad;
mod sudoku_wiki;

use percent_encoding::percent_decode_str;

use super::own_link::read_link;
use super::problem::Problem;
use super::unpack::Unpacker;
use super::values::RawBoard;
use super::variant::Variant;
use crate::engine::board::{Grid, ParseGridError};

/// A site's board, or why it has none.
type BoardResult = Result<RawBoard, Problem>;

/// What may follow a link in a sentence.
const PUNCTUATION: [char; 7] = ['.', ':', '!', '?', '*', '_', '…'];

/// No code for a board is shorter, so a shorter word is not worth a look.
const MIN_BYTES: usize = "9j:zzzc".len();

/// A link, or a code that a site gives out by itself, as it stands in a line.
pub(super) struct FoundLink<'a> {
    pub(super) before: &'a str,
    pub(super) after: &'a str,
    pub(super) board: BoardResult,
}

/// The first link in the text that has a board, or that should have had one.
pub(super) fn first<'a>(text: &'a str, unpacker: &mut Unpacker) -> Option<FoundLink<'a>> {
    // A collection of plain boards spends its time here.
    let may_start_link = |byte: &u8| matches!(byte, b'/' | b'=' | b':' | b'%' | b'S' | b'N');
    if !text.as_bytes().chunks(128).any(|chunk| chunk.iter().fold(false, |any, byte| any | may_start_link(byte))) {
        return None;
    }
    let mut start = 0;
    while start < text.len() {
        let word = word_at(&text[start..]);
        if let Some((board, length)) = with_lost_pluses(&text[start..], word, unpacker) {
            // Markdown and BBCode give a link twice: as its own label.
            let after = &text[start + length..];
            let label = after.strip_prefix(']').map(|label| label.trim_start_matches('('));
            let after = label.and_then(|label| label.strip_prefix(word)).unwrap_or(after);
            return Some(FoundLink { before: &text[..start], after, board });
        }
        start += word.len() + 1;
    }
    None
}

/// Up to the first character that no link has. All of those are ASCII.
fn word_at(text: &str) -> &str {
    let ends = |(at, byte): &(usize, u8)| match byte {
        b';' => !text[..*at].ends_with("&amp"),
        _ => byte.is_ascii_whitespace() || b"\"'`<>()[]{}|,\\".contains(byte),
    };
    &text[..text.bytes().enumerate().find(ends).map_or(text.len(), |(at, _)| at)]
}

/// The word's board, and how much of the text it takes. Forms and chats turn each `+` of a link into a space, so a
/// packed link that breaks off is tried again with the words after it.
fn with_lost_pluses(text: &str, word: &str, unpacker: &mut Unpacker) -> Option<(BoardResult, usize)> {
    let board = decode(word, unpacker)?;
    if matches!(board, Err(Problem::DamagedLink)) && text[word.len()..].starts_with(' ') {
        let is_packed = |byte: &u8| byte.is_ascii_alphanumeric() || b" +/=%-".contains(byte);
        let run = &text[word.len()..][..text[word.len()..].bytes().take(1 << 16).take_while(is_packed).count()];
        let length = word.len() + run.find(" http").unwrap_or(run.len());
        return Some((decode(&text[..length], unpacker).unwrap_or(board), length));
    }
    Some((board, word.len()))
}

/// None if the word is no link, or one whose board is for the free-form readers to find.
fn decode(word: &str, unpacker: &mut Unpacker) -> Option<BoardResult> {
    if word.len() < MIN_BYTES {
        return None;
    }
    // A link inside a redirect is encoded twice.
    let unescaped = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let whole = if word.contains(['%', '&']) { &unescaped(&unescaped(word)).replace("&amp;", "&") } else { word };
    let link = whole.trim_end_matches(PUNCTUATION);
    let has_data = link.bytes().filter(u8::is_ascii_digit).count() >= 40;
    let is_address = link.contains("://") || link.starts_with("www.") || (link.contains('?') && link.contains('='));
    let named = || Variant::named_in(link).filter(|_| is_address && has_data).map(|variant| Err(variant.into()));
    coach::read(link, unpacker)
        .or_else(|| f_puzzles::read(link, unpacker))
        .or_else(|| sudoku_pad::read(link, unpacker))
        .or_else(|| solo::read(link))
        .or_else(|| puzz_link::read(link))
        .or_else(|| nonet(whole))
        .or_else(named)
        .or_else(|| sudoku_wiki::read(link))
        .or_else(|| is_address.then(|| plain_cells(whole))?)
        .or_else(|| sudoku_exchange::read(link))
        .or_else(|| (is_address && !has_data && !link.contains("....")).then_some(Err(Problem::BareLink)))
}

/// Nonet's own links say for each cell whether its notes are complete, so they open here just as the page opens them.
fn nonet(link: &str) -> Option<BoardResult> {
    Some(match read_link(link.rsplit_once('#')?.1)? {
        Ok((position, remark)) => Ok(RawBoard::exactly(position).assuming_all(remark)),
        Err(ParseGridError::Length(cells)) => Err(Problem::Cells(cells)),
        Err(ParseGridError::Symbol(_)) => return None,
    })
}

/// The one part of any site's address that is 81 cells. Dots past those end the sentence.
fn plain_cells(link: &str) -> Option<BoardResult> {
    let mut grids = link.split(['/', '?', '&', '=', '#']).filter_map(|part| {
        let (cells, rest) = part.split_at_checked(81)?;
        cells.parse::<Grid>().ok().filter(|_| rest.trim_end_matches(PUNCTUATION).is_empty())
    });
    grids.next().filter(|_| grids.next().is_none()).map(|givens| Ok(RawBoard::new(givens)))
}

/// The value of a parameter of the address.
fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    link.split(['?', '&', '#']).skip(1).find_map(|part| part.strip_prefix(name)?.strip_prefix('='))
}

/// What follows this mark where it starts the link, a part of its path or a parameter's value.
fn after_mark<'a>(link: &'a str, mark: &str) -> Option<&'a str> {
    let mut starts = link.match_indices(['/', '=', '#']).map(|(at, _)| at + 1);
    link.strip_prefix(mark).or_else(|| starts.find_map(|start| link[start..].strip_prefix(mark)))
}

/// The board of a link that packs its cells in runs: each is a digit or an empty cell, or several empty cells.
fn from_cells(cells: &[u8]) -> BoardResult {
    let givens = cells.try_into().ok().and_then(Grid::from_cells);
    givens.map(RawBoard::new).ok_or(Problem::DamagedLink)
}
