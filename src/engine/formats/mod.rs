//! Boards from bytes, and boards to text.
//!
//! `decode` turns bytes into text, and `detect` chooses its format: JSON or XML (`document`), other sites' `links`, or
//! other programs' text (`apps`). The `scanner` reads the rest line by line, as boards written `inline`, a `grid` of
//! nine `rows`, or a `flat` run of 81 cells. These `split` text into cells, and `values` says what the cells mean.
//!
//! Where no classic board is found, a `small` one may be. Maps of `regions`, `cages` and `stated` rules make a `variant`.
//!
//! What is nearly a board gets a `diagnosis`, which becomes a `problem` at a line. The `collector` takes boards and
//! problems, and tells solutions, progress and maps from new boards. A `workbook` is turned into text first.

mod apps;
mod cages;
mod collector;
mod decode;
mod detect;
mod diagnosis;
mod document;
mod file_type;
mod flat;
mod grid;
mod html;
mod inline;
mod killer_writers;
mod lines;
mod links;
mod notes;
mod own_link;
mod problem;
mod puzzle_text;
mod regions;
mod rows;
mod scanner;
mod small;
mod split;
mod stated;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod unpack;
mod values;
mod variant;
mod workbook;
mod write;

pub(crate) use decode::characters;
pub(crate) use file_type::{is_picture, is_workbook};
pub(crate) use notes::settle as settle_notes;
pub(crate) use own_link::{read_link, unescaped as unescaped_link, write_link};
pub(crate) use workbook::text as workbook_text;
pub(crate) use write::{Form, write};

use std::fmt;

use crate::engine::board::{Grid, Position, Puzzle, Rules};
use crate::engine::search::Solutions;
use crate::language::{Language, Text, text};
use problem::{BoardError, BoardResult, Parsed, Problem};
use {collector::Collector, lines::TextLine, unpack::Unpacker, values::RawBoard, variant::Variant};

/// What a file holds.
#[derive(Clone, Debug)]
pub struct Reading {
    boards: Vec<Board>,
    remarks: Vec<Text>,
}

impl Reading {
    /// The boards in the file's order; there is at least one.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// What the reader assumed, and then the boards that it could not read, as English sentences for a player.
    pub fn remarks(&self) -> Vec<String> {
        self.remarks.iter().map(Text::english).collect()
    }

    /// As [`remarks`](Self::remarks), in this language.
    ///
    /// ```
    /// use nonet::Language;
    ///
    /// let file = format!("# {0:.<81}\n{0:.<81}", "4..7...2.8.1");
    /// let remarks = nonet::read(file.as_bytes())?.remarks_in(Language::ENGLISH);
    /// assert_eq!(remarks, ["Boards in comment lines were left out."]);
    /// # Ok::<(), nonet::ReadError>(())
    /// ```
    pub fn remarks_in(&self, language: Language) -> Vec<String> {
        self.remarks.iter().map(|remark| remark.in_language(language)).collect()
    }

    pub(crate) fn remark_texts(&self) -> &[Text] {
        &self.remarks
    }
}

/// One board of a file.
#[derive(Clone, Debug)]
pub struct Board {
    givens: Grid,
    title: Option<Box<str>>,
    line: u32,
    /// Boxed, because a collection has many boards and few of them have any.
    details: Option<Box<Details>>,
}

/// What a board has beyond classic givens.
#[derive(Clone, Debug)]
struct Details {
    rules: Rules,
    progress: Option<Box<Position>>,
}

impl Details {
    fn of(position: Position) -> Option<Box<Self>> {
        let has_progress = position != position.puzzle().into();
        (has_progress || !position.rules.is_classic()).then(|| {
            Box::new(Self { rules: position.rules.clone(), progress: has_progress.then(|| Box::new(position)) })
        })
    }
}

impl Board {
    /// The puzzle, with any progress that the file holds.
    pub fn position(&self) -> Position {
        self.progress().cloned().unwrap_or_else(|| self.puzzle().into())
    }

    /// The givens, with the rules that they are solved by.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle { rules: self.rules().clone(), givens: self.givens }
    }

    /// What the file calls the board, cut to about 60 characters.
    ///
    /// ```
    /// let file = format!("Monday\n{:.<81}", "4..7...2.8.1");
    /// assert_eq!(nonet::read(file.as_bytes())?.boards()[0].title(), Some("Monday"));
    /// # Ok::<(), nonet::ReadError>(())
    /// ```
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    fn rules(&self) -> &Rules {
        self.details.as_ref().map_or(Rules::classic(), |details| &details.rules)
    }

    fn progress(&self) -> Option<&Position> {
        self.details.as_ref()?.progress.as_deref()
    }

    /// Whether the file holds entries, notes or struck candidates for it.
    pub(crate) fn has_progress(&self) -> bool {
        self.progress().is_some()
    }
}

/// Why a file was refused. It displays as a message for the player, in English.
#[derive(Clone, thiserror::Error)]
#[error("{}", .message.english())]
pub struct ReadError {
    message: Text,
    line: Option<usize>,
}

impl ReadError {
    /// For what is wrong with the file as a whole.
    fn of_file(message: Text) -> Self {
        Self { message, line: None }
    }

    /// The message for the player, in this language.
    ///
    /// ```
    /// let error = nonet::read(b"").unwrap_err();
    /// assert_eq!(error.message_in(nonet::Language::ENGLISH), "This file is empty.");
    /// ```
    pub fn message_in(&self, language: Language) -> String {
        self.message.in_language(language)
    }

    pub(crate) fn text(&self) -> Text {
        self.message.clone()
    }

    /// The line at fault, counted from 1. An empty file, or one that is not text, has none.
    ///
    /// ```
    /// let file = format!("Monday\n{:.<80}", "4..7...2.8.1");
    /// assert_eq!(nonet::read(file.as_bytes()).unwrap_err().line(), Some(2));
    /// assert_eq!(nonet::read(b"").unwrap_err().line(), None);
    /// ```
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

/// `unwrap` and a failed `main` print this, so it gives the message's words and not its id.
impl fmt::Debug for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ReadError").field("message", &self.message.english()).field("line", &self.line).finish()
    }
}

/// The largest file that is read, as text or as a picture.
pub(crate) const MOST_BYTES: u64 = 64 << 20;

/// The refusal for a file of this size, if it is too large to read.
pub(crate) fn refuse_size(bytes: u64) -> Option<ReadError> {
    (bytes > MOST_BYTES).then(|| ReadError::of_file(text!(ReadFileTooLarge)))
}

/// Reads the classic boards in a text file or a workbook (.xlsx or .ods).
///
/// A puzzle of another size or with other rules is refused by name, so the givens of each board can go to
/// [`solve`](crate::solve). [`read_any`] opens those too.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_file(bytes, Wanted::Classic)
}

/// As [`read`], but it also opens small, diagonal, windoku, jigsaw and Killer puzzles. Each board's [`Board::puzzle`]
/// has its rules.
///
/// ```
/// let file = b"4,2,,\n3,,,\n,,1,3\n,,2,4";
/// let puzzle = nonet::read_any(file)?.boards()[0].puzzle();
/// assert_eq!(puzzle.rules().size(), 4);
/// assert!(nonet::read(file).is_err());
/// # Ok::<(), nonet::ReadError>(())
/// ```
pub fn read_any(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_file(bytes, Wanted::Any)
}

/// As [`read_any`] for a text file, calling `progress` with the percentage done whenever that changes.
pub(crate) fn read_with_progress(bytes: &[u8], progress: &mut dyn FnMut(u8)) -> Result<Reading, ReadError> {
    read_text(bytes, Wanted::Any, progress)
}

/// Which boards the caller can take.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Classic,
    Any,
}

fn read_file(bytes: &[u8], wanted: Wanted) -> Result<Reading, ReadError> {
    let sheets = is_workbook(bytes).then(|| workbook_text(bytes)).transpose()?;
    read_text(sheets.as_ref().map_or(bytes, String::as_bytes), wanted, &mut |_| {})
}

fn read_text(bytes: &[u8], wanted: Wanted, progress: &mut dyn FnMut(u8)) -> Result<Reading, ReadError> {
    refuse_size(bytes.len() as u64).map_or(Ok(()), Err)?;
    let written = decode::text(bytes)?;
    let text = decode::plain(&written);
    let first = TextLine::starting(&text, 1).filter(|_| !text.trim().is_empty());
    let first = first.ok_or_else(|| ReadError::of_file(text!(ReadEmptyFile)))?;
    let mut collector = Collector::new(text.len(), progress);
    detect::text(first, &mut collector);
    collector.finish(first, wanted)
}

fn has_one_solution(puzzle: &Puzzle) -> bool {
    matches!(puzzle.solve(), Solutions::One(_))
}
