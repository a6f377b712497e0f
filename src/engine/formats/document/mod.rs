//! JSON and XML. Both are parsed to one tree of `element`s, in which `search` looks for boards: `tables` of values or
//! of cells with fields, texts that the other parsers know, and two programs' `saves`. `rules` finds a variant's.

mod cages;
mod cell;
mod element;
mod json;
mod rules;
pub(super) mod saves;
mod search;
mod siblings;
pub(super) mod tables;
mod xml;

pub(super) use element::Element;
use element::{ParseFailure, ParsedTree};
use search::BoardFinder;

use super::{BoardError, BoardResult, Collector, Problem, TextLine};
use crate::engine::board::FEWEST_GIVENS;
use crate::language::text;

/// Reads the text if it is JSON or XML with a board in it, or with a reason why it has none. Says whether it was.
pub(super) fn read(first: TextLine, collector: &mut Collector) -> bool {
    let text = first.tail;
    match parse(text) {
        Ok(root) => {
            let finds = BoardFinder::new(text, Some(&mut collector.unpacker)).all(&root);
            let has_any = !finds.is_empty();
            for find in finds {
                collector.set_title(find.title);
                collector.add(find.source.pos.line_in(text), find.board.map(|board| vec![board]));
            }
            return has_any;
        }
        Err(ParseFailure::TooDeep) => collector.stop(BoardError::new(first, Problem::TooDeep)),
        // Without keys or tags, there is no rule to miss.
        Err(ParseFailure::TooLong) if text.contains("\":") || text.contains('<') => {
            collector.assume(first, text!(ReadVariantsUnchecked))
        }
        Err(ParseFailure::Syntax(format, pos)) => {
            collector.set_likely_cause(BoardError::new(pos.line_in(text), Problem::Syntax(format)))
        }
        Err(ParseFailure::TooLong | ParseFailure::NoDocument) => {}
    }
    collector.has_stopped()
}

/// The board in the JSON that a link has unpacked to.
pub(super) fn unpacked(json: &str) -> BoardResult {
    let root = json::parse(json, 0).map_err(|why| match why {
        ParseFailure::TooDeep => Problem::TooDeep,
        ParseFailure::TooLong => Problem::TooLarge,
        ParseFailure::NoDocument | ParseFailure::Syntax(..) => Problem::DamagedLink,
    })?;
    // Without an unpacker no further link is followed, so links cannot nest.
    let find = BoardFinder::new(json, None).all(&root).into_iter().next().ok_or(Problem::BareLink)?;
    find.board.map_err(|error| error.problem)
}

fn parse(text: &str) -> ParsedTree {
    let body = text.trim_start();
    let start = text.len() - body.len();
    let whole = match body.bytes().next() {
        Some(b'{' | b'[') => json::parse(text, start),
        Some(b'<') => xml::parse(text),
        _ => Err(ParseFailure::NoDocument),
    };
    match whole {
        Err(ParseFailure::NoDocument | ParseFailure::Syntax(..)) => {
            wrapped(text).map_or(whole, |(start, end)| json::parse(&text[..end], start))
        }
        _ => whole,
    }
}

/// Where JSON with objects starts and ends inside a few words, a code fence, `ipuz(…)` or an assignment.
fn wrapped(text: &str) -> Option<(usize, usize)> {
    let object = text.find('{')?;
    let before = text[..object].trim_end_matches(|it: char| it == '[' || it.is_whitespace());
    let (start, end) = (before.len(), text.rfind(['}', ']'])? + 1);
    let has_no_board = |outside: &str| outside.bytes().filter(u8::is_ascii_digit).nth(FEWEST_GIVENS).is_none();
    (start < end && has_no_board(before) && has_no_board(&text[end..])).then_some((start, end))
}
