//! Decides which format a text is in. Those that take up a whole file come first, and the rest is walked line by line.

use super::apps::{sadman, settings, simple_sudoku, small, triples};
use super::collector::Collector;
use super::diagnosis::BoardError;
use super::lines::TextLine;
use super::scanner::Scanner;
use super::unpack::Unpacker;
use super::values::RawBoard;
use super::{ReadError, Reading, decode, document};

/// A larger file is a collection, so the formats that hold one puzzle are not tried on it.
const LARGEST_SINGLE: usize = 256 << 10;

const NO_BOARD: &str = "No board was found. A board is nine rows of nine cells, or a line of 81.";

pub(super) fn read(written: &str, report: &mut dyn FnMut(u8)) -> Result<Reading, ReadError> {
    let text = decode::plain(written);
    let Some(first) = TextLine::first(&text).filter(|_| !text.trim().is_empty()) else {
        return Err(ReadError::of_file("This file is empty."));
    };
    let (mut collector, unpacker) = (Collector::new(text.len(), report), &mut Unpacker::default());
    // Making quotes plain would break a document that has curly ones in a title, and mend one that a mail has curled.
    let is_document = document::read(written, &mut collector, unpacker)
        || (text != written && text.len() <= LARGEST_SINGLE && document::read(&text, &mut collector, unpacker));
    if !is_document {
        match single(first, unpacker) {
            Some(board) => collector.add(first, board.map(|board| vec![board])),
            None if sadman::is_file(first) => sadman::read(first, &mut collector, unpacker),
            None => Scanner::new(&mut collector, unpacker).scan(&text, 1),
        }
    }
    let quoted = || first.onwards().take(1000).find(|line| !line.text.trim().is_empty()).unwrap_or(first);
    collector.finish().map_err(|refusal| refusal.unwrap_or_else(|| BoardError::new(quoted(), NO_BOARD).refusal("")))
}

/// The formats in which the whole text is about one puzzle.
fn single(first: TextLine, unpacker: &mut Unpacker) -> Option<Result<RawBoard, BoardError>> {
    if first.tail.len() > LARGEST_SINGLE {
        return None;
    }
    let refusal = settings::refusal(first).or_else(|| small::refusal(first));
    refusal.map(Err).or_else(|| triples::read(first).or_else(|| simple_sudoku::read(first, unpacker)).map(Ok))
}

/// The boards and the errors in a part of a file, such as a section or a string, which starts on this line.
pub(super) fn boards_in(part: &str, line: usize, unpacker: &mut Unpacker) -> Vec<Result<RawBoard, BoardError>> {
    let unreported = &mut |_| {};
    let mut collector = Collector::new(part.len(), unreported);
    Scanner::new(&mut collector, unpacker).scan(part, line);
    collector.into_parts()
}
