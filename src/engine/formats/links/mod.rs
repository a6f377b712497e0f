//! Finds the links in a line, and reads those that need no parser of their own.

pub(super) mod coach;
pub(super) mod f_puzzles;
pub(super) mod puzz_link;
pub(super) mod solo;
pub(super) mod sudoku_exchange;
pub(super) mod sudoku_pad;
pub(super) mod sudoku_wiki;

use super::own_link::{LinkError, read_link, unescaped};
use super::stated::{self, Rule};
use super::{BoardResult, Problem, RawBoard, Unpacker, Variant, detect};
use crate::engine::board::{Grid, ParseGridError, Puzzle, Rules};

/// What may follow a link in a sentence.
pub(super) const PUNCTUATION: [char; 7] = ['.', ':', '!', '?', '*', '_', '…'];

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
        b',' => !solo::has_part_next(&text[..*at]) && !sudoku_wiki::has_sums_next(&text[..*at]),
        _ => byte.is_ascii_whitespace() || b"\"'`<>()[]{}|\\".contains(byte),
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
    if word.contains(['%', '&']) { detect::link(&unescaped(word), unpacker) } else { detect::link(word, unpacker) }
}

fn is_address(link: &str) -> bool {
    link.contains("://") || link.starts_with("www.") || (link.contains('?') && link.contains('='))
}

fn has_data(link: &str) -> bool {
    link.bytes().filter(u8::is_ascii_digit).count() >= 40
}

/// The board of an address, with the rules that the address names, as `SudokuX.aspx` and `jigmap=` do.
pub(super) fn with_named_rules(link: &str, board: Option<BoardResult>) -> Option<BoardResult> {
    let is_puzzle = is_address(link) && (board.is_some() || has_data(link));
    let named = if is_puzzle { Variant::named_in(link) } else { Vec::new() };
    let Some(variant) = Variant::most_telling(named.clone()) else { return board };
    let map = parameter(link, "jigmap").and_then(|map| Rule::of_regions(&[vec![map]]));
    let rules: Vec<Rule> = named.into_iter().map(Rule::Name).chain(map).collect();
    Some(match board {
        _ if !variant.is_playable() => Err(variant.into()),
        Some(board) => board.and_then(|board| stated::apply(board, &rules)),
        None if variant == Variant::Killer => Err(variant.into()),
        None => Err(Problem::DamagedLink),
    })
}

/// An address that holds no more than an id.
pub(super) fn without_board(link: &str) -> Option<BoardResult> {
    (is_address(link) && !has_data(link) && !link.contains("....")).then_some(Err(Problem::BareLink))
}

/// Nonet's own links say for each cell whether its notes are complete, so they open here just as the page opens them.
pub(super) fn nonet(link: &str) -> Option<BoardResult> {
    Some(match read_link(link.rsplit_once('#')?.1)? {
        Ok((position, remark)) => Ok(RawBoard::exactly(position).assuming_all(remark)),
        Err(LinkError::Rules(why)) => Err(why.into()),
        Err(LinkError::Cells(ParseGridError::Length(cells))) => Err(Problem::Cells(cells)),
        Err(LinkError::Cells(_)) => return None,
    })
}

/// The one part of any site's address that is 81 cells. Dots past those end the sentence.
pub(super) fn plain_cells(link: &str) -> Option<BoardResult> {
    let parts = link.split('&').filter(|part| !part.starts_with("jigmap="));
    let mut grids = parts.flat_map(|part| part.split(['/', '?', '=', '#'])).filter_map(|part| {
        let (cells, rest) = part.split_at_checked(81)?;
        cells.parse::<Grid>().ok().filter(|_| rest.trim_end_matches(PUNCTUATION).is_empty())
    });
    grids.next().filter(|_| is_address(link) && grids.next().is_none()).map(|givens| Ok(RawBoard::new(givens)))
}

/// The value of a parameter of the address.
fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    link.split(['?', '&', '#']).skip(1).find_map(|part| part.strip_prefix(name)?.strip_prefix('='))
}

/// What follows this mark where it starts the link, a part of its path or a parameter's value. SudokuPad's `puzzleid`
/// holds the puzzle whatever the path says.
fn after_mark<'a>(link: &'a str, mark: &str) -> Option<&'a str> {
    let link = parameter(link, "puzzleid").unwrap_or(link);
    let mut starts = link.match_indices(['/', '=', '#']).map(|(at, _)| at + 1);
    link.strip_prefix(mark).or_else(|| starts.find_map(|start| link[start..].strip_prefix(mark)))
}

/// The cells of a code in which a digit is a cell, and the letters from `first` on are 1, 2, … empty cells.
fn runs(code: &str, first: u8) -> Option<Vec<u8>> {
    let run = |symbol: u8| match symbol {
        b'0'..=b'9' => Some(vec![symbol - b'0']),
        _ => (first..=b'z').position(|letter| letter == symbol).map(|index| vec![0; index + 1]),
    };
    Some(code.bytes().filter(|&symbol| symbol != b'_').take(82).map(run).collect::<Option<Vec<_>>>()?.concat())
}

fn from_cells(cells: &[u8]) -> BoardResult {
    with_cells(Rules::default(), cells)
}

fn with_cells(rules: Rules, cells: &[u8]) -> BoardResult {
    Puzzle::new(rules, cells).map(RawBoard::new).or(Err(Problem::DamagedLink))
}
