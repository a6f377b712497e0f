use serde::{Deserialize, Serialize};

use super::latest::Latest;
use super::record::hash;
use super::revision::{Revision, Writer};
use super::{GameId, Name, PuzzleId};
use crate::app::day::Day;
use crate::app::game::{BoardState, Game, HelpKind, History, Outcome, Score, Timeline};
use crate::engine::board::{Kind, Position, Puzzle};
use crate::engine::generate::Level;
use crate::engine::logic::Rating;

/// One of a day's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Daily {
    pub(crate) day: Day,
    #[serde(default)]
    pub(crate) kind: Kind,
    pub(crate) level: Level,
}

/// A stored record, as it was read.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct StoredRecord {
    pub(super) key: String,
    /// The hash of its text.
    pub(super) checksum: u64,
}

/// A game, with what the list of games and other tabs need to know of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame {
    pub(crate) game: Game,
    pub(crate) rating: Option<Rating>,
    pub(crate) daily: Option<Daily>,
    /// Whether it shows under Games. One that was only glanced at is stored for its clock alone.
    pub(crate) listed: bool,
    /// The givens before they were first mended, by which its collection knows it.
    pub(super) mended_from: Option<Puzzle>,
    pub(super) attempt: u32,
    pub(super) name: Latest<Name>,
    pub(super) paused: Latest<bool>,
    /// Stored unrotated, so that Rotate does not change the record.
    pub(super) checkpoint: Latest<Option<Box<BoardState>>>,
    /// When it was deleted, in milliseconds since 1970.
    pub(super) deleted: Latest<Option<u64>>,
    /// Hashes of the findings that a review or a solution has shown, so that each counts as a hint only once.
    pub(super) findings_shown: Vec<u32>,
    /// When it was last played, in milliseconds since 1970.
    pub(super) played: u64,
    pub(super) revision: Revision,
    /// The records that hold nothing more than this does, and may go once this is stored.
    pub(super) sources: Vec<StoredRecord>,
}

impl SavedGame {
    pub(crate) fn new(game: Game, name: Name, attempt: u32, now: u64) -> Self {
        Self {
            game,
            rating: None,
            daily: None,
            listed: false,
            mended_from: None,
            attempt,
            name: Latest::new(0, name),
            paused: Latest::default(),
            checkpoint: Latest::default(),
            deleted: Latest::default(),
            findings_shown: Vec::new(),
            played: now,
            revision: Revision::default(),
            sources: Vec::new(),
        }
    }

    pub(crate) fn id(&self) -> GameId {
        GameId { puzzle: PuzzleId::of(self.game.puzzle()), attempt: self.attempt }
    }

    pub(crate) fn name(&self) -> &Name {
        &self.name.value
    }

    pub(crate) fn rename(&mut self, name: Name) {
        self.name.set(name);
    }

    /// A daily puzzle keeps the level that it was set at, whatever a later release rates it.
    pub(crate) fn level(&self) -> Option<Level> {
        self.daily.map(|daily| daily.level).or(self.rating.map(Level::of))
    }

    /// As its file had it.
    pub(crate) fn original_puzzle(&self) -> &Puzzle {
        self.mended_from.as_ref().unwrap_or(self.game.puzzle())
    }

    pub(crate) fn played(&self) -> u64 {
        self.played
    }

    /// Whether any move has been made in it, even one that was undone.
    pub(crate) fn is_begun(&self) -> bool {
        !self.revision.is_first()
    }

    pub(crate) fn is_deleted(&self) -> bool {
        self.deleted.value.is_some()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.paused.value
    }

    pub(crate) fn set_paused(&mut self, paused: bool) {
        self.paused.set(paused);
    }

    /// The position to come back to, rotated as the board is now.
    pub(crate) fn checkpoint(&self) -> Option<BoardState> {
        self.checkpoint.value.as_ref().map(|board| board.oriented(self.game.board().is_rotated()))
    }

    pub(crate) fn has_checkpoint(&self) -> bool {
        self.checkpoint.value.is_some()
    }

    pub(crate) fn set_checkpoint(&mut self, board: Option<&BoardState>) {
        self.checkpoint.set(board.map(|board| Box::new(board.oriented(false))));
    }

    /// Counts help about this position as a hint, unless the game is over or the same help has been counted before.
    pub(crate) fn count_finding(&mut self, kind: HelpKind, position: &Position) -> bool {
        // Sparse notes change nothing of what is found.
        let struck: String = position.struck.iter().map(|it| format!("{}{}", it.digit, it.cell)).collect();
        let finding = hash(format!("{}{}{struck}", kind.id(), position.grid()).as_bytes()) as u32;
        let is_new = self.game.outcome() == Outcome::Open && !self.findings_shown.contains(&finding);
        if is_new {
            self.findings_shown.push(finding);
            self.game.count_help(kind);
        }
        is_new
    }

    /// Notes that the game's history has changed. Playing on brings back a game that another tab has deleted.
    pub(crate) fn touch(&mut self, writer: Writer, now: u64) {
        self.revision.advance(writer);
        (self.played, self.listed) = (now, true);
        self.undelete();
    }

    pub(super) fn undelete(&mut self) {
        if self.is_deleted() {
            self.deleted.set(None);
        }
    }

    /// Enough to find the game again, and all there is of one that has no moves.
    pub(crate) fn without_moves(&self) -> Self {
        if self.game.history().moves().is_empty() {
            return Self { sources: Vec::new(), ..self.clone() };
        }
        let (puzzle, start) = (self.game.puzzle().clone(), self.game.start().clone());
        let game = Game::resume(puzzle, start, History::default(), Score::default(), Some(Timeline::default()));
        Self {
            rating: self.rating,
            daily: self.daily,
            ..Self::new(game, self.name().clone(), self.attempt, self.played)
        }
    }

    /// The same game on mended givens or rules, which are rotated as the board is now.
    pub(crate) fn mended(&self, puzzle: &Puzzle, attempt: u32) -> Self {
        let name = if puzzle.rules != *self.game.board().rules() && self.name().tells_kind() {
            self.name().edited()
        } else {
            self.name().clone()
        };
        let mut mended = Self::new(self.game.on_puzzle(puzzle), name, attempt, self.played);
        mended.mended_from = Some(self.original_puzzle().clone());
        let marks = self.checkpoint.value.as_ref().map(|board| BoardState::new(self.game.puzzle()).edits_to(board));
        mended.checkpoint.value = marks.map(|edits| Box::new(BoardState::edited(mended.game.puzzle(), &edits)));
        mended
    }

    /// This game as one of its own, beside the one that it came from.
    pub(super) fn into_copy(mut self, attempt: u32) -> Self {
        self.name.value = self.name.value.copied();
        Self { attempt, sources: Vec::new(), ..self }
    }
}
