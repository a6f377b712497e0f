//! The boards of one file.

use serde::{Deserialize, Serialize};

use super::notation::{read_move, write_move};
use super::record::{Damage, Record, parse, print};
use crate::board::{Grid, Position};
use crate::game::{Move, Sheet};

/// The boards are one string, so that half a million cross from the worker as a single copy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Collection {
    name: String,
    count: usize,
    /// A line for each board: its givens, its progress as a move, and its title, with tabs between.
    boards: String,
}

impl Collection {
    /// Larger collections would crowd games out of the store.
    pub(crate) const MOST_REMEMBERED: usize = 1000;

    pub(crate) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), count: 0, boards: String::new() }
    }

    pub(crate) fn push(&mut self, givens: &Grid, progress: Option<&Position>, title: &str) {
        let progress = progress.map_or_else(String::new, |position| write_move(&Move::progress_of(position)));
        self.boards.extend([&givens.to_string(), "\t", &progress, "\t", &title.replace(['\n', '\t'], " "), "\n"]);
        self.count += 1;
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn len(&self) -> usize {
        self.count
    }

    /// The boards from this index on, each with its title, which may be empty.
    pub(crate) fn boards_from(&self, index: usize) -> impl Iterator<Item = (Position, &str)> {
        self.lines().skip(index).map_while(read_line)
    }

    pub(crate) fn index_of(&self, puzzle: &Grid) -> Option<usize> {
        let digits = puzzle.to_string();
        self.lines().position(|line| line.starts_with(&digits))
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        self.boards.split_terminator('\n')
    }
}

fn read_line(line: &str) -> Option<(Position, &str)> {
    let (givens, rest) = line.split_once('\t')?;
    let (progress, title) = rest.split_once('\t')?;
    let mut sheet = Sheet::new(givens.parse().ok()?);
    sheet.apply(&read_move(progress)?);
    Some((sheet.position(), title))
}

impl Record for Collection {
    fn to_record(&self) -> String {
        print(self)
    }

    fn from_record(raw: &str) -> Result<Self, Damage> {
        let collection: Self = parse(raw)?;
        let whole = collection.count > 0 && collection.boards_from(0).count() == collection.count;
        if whole { Ok(collection) } else { Err(Damage::Unreadable) }
    }
}
