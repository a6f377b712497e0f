//! The one place that chooses a format. Each function lists the formats of one extent, in the order in which they
//! are tried: a whole text, some whole lines, a part of a line, a link, and an object of JSON or XML.
//!
//! A format's parser returns `None` for text that is not its own. What none claims is read as a free-form grid.

use super::apps::{
    cage_list, candidate_line, framed, hodoku, killer_codes, nonet, open_sudoku, sadman, settings, simple_sudoku,
    triples,
};
use super::document::{self, Element, saves, tables};
use super::links::{self, coach, f_puzzles, puzz_link, solo, sudoku_exchange, sudoku_pad, sudoku_wiki};
use super::{BoardError, BoardResult, Collector, Parsed, RawBoard, TextLine, Unpacker, Variant};
use super::{flat, html, inline, puzzle_text, regions, scanner};

/// A larger file is a collection, so the formats that hold one puzzle are not tried on it.
const MAX_SINGLE_PUZZLE_BYTES: usize = 256 << 10;

/// Reads a whole text, which starts with this line.
pub(super) fn text(first: TextLine, collector: &mut Collector) {
    if document::read(first, collector) {
        return;
    }
    let is_short = first.tail.len() <= MAX_SINGLE_PUZZLE_BYTES;
    if is_short && settings::read(first, collector) {
        return;
    }
    let single = Some(first).filter(|_| is_short).and_then(|first| {
        let board = triples::read(first).or_else(|| simple_sudoku::read(first, &mut collector.unpacker));
        board.map(|board| vec![board]).or_else(|| flat::column(first))
    });
    match single {
        Some(boards) => collector.add(first, Ok(boards)),
        None if sadman::is_file(first) => sadman::read(first, collector),
        None => scanner::scan(first.tail, 1, collector),
    }
}

/// Reads a format that starts on this line and takes whole lines. Returns its last line.
pub(super) fn lines<'a>(first: TextLine<'a>, collector: &mut Collector) -> Option<TextLine<'a>> {
    if let Some((list, last)) = cage_list::read(first) {
        collector.add_list(first, list);
        return Some(last);
    }
    if let Some((map, last)) = regions::lettered_rows(first) {
        match map {
            Some(map) => collector.add(first, Ok(vec![map])),
            None => collector.add_broken_map(first, Variant::Jigsaw.into()),
        }
        return Some(last);
    }
    let one_line = hodoku::read(first).map(|parsed| (parsed, first)).or_else(|| killer_codes::read(first));
    let grids = || nonet::read(first).or_else(|| framed::read(first).map(|(board, last)| (Ok(vec![board]), last)));
    let (parsed, last) = one_line.or_else(grids)?;
    collector.add(first, parsed);
    Some(last)
}

/// What starts here, in the middle of a line or not, and how many bytes it takes. `word` is the text up to the next
/// separator, if that is long enough for a board.
pub(super) fn part_of_line(start: TextLine, word: Option<TextLine>) -> Option<(Vec<Parsed>, usize)> {
    // A collection of classic boards spends its time here.
    let may_have_rules = word.is_none_or(|word| word.text.contains('-'));
    if may_have_rules && let Some((puzzle, length)) = puzzle_text::with_rules(start.text) {
        let parsed = puzzle.map(|puzzle| vec![RawBoard::new(puzzle)]).map_err(|why| BoardError::new(start, why));
        return Some((vec![parsed], length));
    }
    let Some(word) = word else {
        return inline::list(start).or_else(|| html::table(start)).or_else(|| open_sudoku::read(start));
    };
    let parsed = (regions::lettered(word.text.as_bytes()).or_else(|| candidate_line::read(word.text)))
        .or_else(|| hodoku::bare_grid(word.text))
        .map(|board| Ok(vec![board]))
        .or_else(|| inline::unbroken(word))?;
    Some((vec![parsed], word.text.len()))
}

/// The board of a link that has been percent-decoded.
pub(super) fn link(whole: &str, unpacker: &mut Unpacker) -> Option<BoardResult> {
    // A full stop after most links ends the sentence. Where cells are written out, it may be an empty one.
    let link = whole.trim_end_matches(links::PUNCTUATION);
    coach::read(link, unpacker)
        .or_else(|| f_puzzles::read(link, unpacker))
        .or_else(|| sudoku_pad::read(link, unpacker))
        .or_else(|| solo::read(link))
        .or_else(|| puzz_link::read(link))
        .or_else(|| links::nonet(whole))
        .or_else(|| {
            let board = sudoku_wiki::read(link).or_else(|| links::plain_cells(whole));
            links::with_named_rules(link, board.or_else(|| sudoku_exchange::read(link)))
        })
        .or_else(|| links::without_board(link))
}

/// The board that this object or list is. `None` if it only contains boards, or has none.
pub(super) fn element(element: &Element) -> Option<BoardResult> {
    saves::coach(element).or_else(|| saves::ksudoku(element)).or_else(|| tables::read(element))
}
