//! The boards of one file.

use serde::{Deserialize, Serialize};

use super::record::{Damage, Record, hash, parse, print};
use crate::app::game::notation::{read_edits, write_move};
use crate::app::game::{BoardState, Move};
use crate::engine::board::Puzzle;

/// A longer list would crowd games out of the store, so its boards go into the browser's database.
const MOST_BYTES_IN_STORE: usize = 128 << 10;

/// The boards are one string, so that half a million cross from the worker as a single copy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Collection {
    /// Empty for pasted text.
    name: String,
    count: usize,
    /// A line for each board: its puzzle, its progress as a move, and its title, with tabs between.
    boards: String,
    /// For a long list, what tells its boards in the database from another list's.
    fingerprint: Option<u32>,
}

impl Collection {
    pub(crate) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), count: 0, boards: String::new(), fingerprint: None }
    }

    pub(crate) fn push(&mut self, puzzle: &Puzzle, progress: Option<&Move>, title: &str) {
        let progress = progress.map_or_else(String::new, write_move);
        self.boards.extend([&puzzle.to_string(), "\t", &progress, "\t", &title.replace(['\n', '\t'], " "), "\n"]);
        self.count += 1;
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn len(&self) -> usize {
        self.count
    }

    /// The boards from this index on, each with its title, which may be empty.
    pub(crate) fn boards_from(&self, index: usize) -> impl Iterator<Item = (BoardState, &str)> {
        self.lines().skip(index).map_while(read_line)
    }

    pub(crate) fn index_of(&self, puzzle: &Puzzle) -> Option<usize> {
        let start = format!("{puzzle}\t");
        self.lines().position(|line| line.starts_with(&start))
    }

    /// The boards as text, if they are too many for the store.
    pub(crate) fn for_database(&self) -> Option<&str> {
        Some(self.boards.as_str()).filter(|boards| boards.len() > MOST_BYTES_IN_STORE)
    }

    /// Whether its boards have yet to come from the database.
    pub(crate) fn lacks_boards(&self) -> bool {
        self.boards.is_empty()
    }

    /// The list with its boards, if these are they.
    pub(super) fn with_boards(&self, boards: String) -> Option<Self> {
        (self.fingerprint == Some(fingerprint(&boards))).then(|| Self { boards, ..self.clone() })
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        self.boards.split_terminator('\n')
    }
}

/// From the length and both ends, since the whole can be tens of megabytes.
fn fingerprint(boards: &str) -> u32 {
    let (bytes, end) = (boards.as_bytes(), boards.len().min(4096));
    (hash(&bytes[..end]) ^ hash(&bytes[bytes.len() - end..]).rotate_left(1)) as u32 ^ bytes.len() as u32
}

fn read_line(line: &str) -> Option<(BoardState, &str)> {
    let (puzzle, rest) = line.split_once('\t')?;
    let (progress, title) = rest.split_once('\t')?;
    Some((BoardState::edited(&puzzle.parse().ok()?, &read_edits(progress)?), title))
}

impl Record for Collection {
    fn to_record(&self) -> String {
        let Some(boards) = self.for_database() else { return print(self) };
        let (name, fingerprint) = (self.name.clone(), Some(fingerprint(boards)));
        print(&Self { name, count: self.count, boards: String::new(), fingerprint })
    }

    fn from_record(raw: &str) -> Result<Self, Damage> {
        let collection: Self = parse(raw)?;
        let boards =
            if collection.fingerprint.is_some() { collection.count } else { collection.boards_from(0).count() };
        if boards > 0 && boards == collection.count { Ok(collection) } else { Err(Damage::Unreadable) }
    }
}
