//! The stored form of a game.

use serde::{Deserialize, Serialize};

use super::chunks::{self, Chunk};
use super::latest::Latest;
use super::record::{Damage, Record, VERSION, fields, print, version_of};
use super::revision::Revision;
use super::{Daily, Name, SavedGame, legacy};
use crate::app::game::notation::{read_edits, read_move, read_moves, write_move};
use crate::app::game::{BoardState, Game, HelpUsed, History, Move, Score, Time, Timeline, Win};
use crate::engine::board::Puzzle;
use crate::engine::logic::Rating;

/// Gives the text of the chunk with this number.
pub(super) type FetchChunk<'a> = &'a dyn Fn(u32) -> Option<String>;

#[derive(Serialize, Deserialize)]
pub(super) struct GameRecord {
    pub(super) puzzle: Puzzle,
    pub(super) attempt: u32,
    pub(super) name: (u32, Name),
    pub(super) played: u64,
    pub(super) listed: bool,
    pub(super) deleted: (u32, Option<u64>),
    pub(super) mended_from: Option<Puzzle>,
    pub(super) rating: Option<Rating>,
    pub(super) daily: Option<Daily>,
    pub(super) clock: u64,
    pub(super) help: HelpUsed,
    pub(super) findings_shown: Vec<u32>,
    pub(super) win: Option<Win>,
    pub(super) revision: Revision,
    pub(super) paused: (u32, bool),
    pub(super) checkpoint: (u32, Option<String>),
    pub(super) start: String,
    pub(super) moves: String,
    pub(super) done: u32,
    pub(super) timeline: Option<String>,
    /// The chunks that go before `moves`, and those that go before `timeline`.
    pub(super) chunks: (Vec<u32>, Vec<u32>),
}

impl SavedGame {
    /// The game's record, and the chunks that it refers to.
    pub(super) fn to_chunked(&self) -> (String, Vec<Chunk<'_>>) {
        let (mut moves, mut timeline) = (self.game.history().text(), self.game.timeline().map(Timeline::text));
        let of_moves = chunks::cut(&mut moves);
        let of_timeline = timeline.as_mut().map_or_else(Vec::new, chunks::cut);
        let numbers = |chunks: &[Chunk]| chunks.iter().map(|chunk| chunk.number).collect();
        (self.print(moves, timeline, (numbers(&of_moves), numbers(&of_timeline))), [of_moves, of_timeline].concat())
    }

    pub(super) fn from_chunked(raw: &str, fetch: FetchChunk) -> Result<Self, Damage> {
        if version_of(raw)? < VERSION {
            return legacy::read_game(raw, fetch).ok_or(Damage::Unreadable);
        }
        let record: GameRecord = fields(raw)?;
        record.read(fetch).ok_or(Damage::Unreadable)
    }

    fn print(&self, moves: &str, timeline: Option<&str>, chunks: (Vec<u32>, Vec<u32>)) -> String {
        let (game, Score { clock, help, win }) = (&self.game, self.game.score());
        let edits = |board: &BoardState| write_move(&Move::Edits(BoardState::new(game.puzzle()).edits_to(board)));
        print(&GameRecord {
            puzzle: game.puzzle().clone(),
            attempt: self.attempt,
            name: (self.name.changes, self.name.value.clone()),
            played: self.played,
            listed: self.listed,
            deleted: (self.deleted.changes, self.deleted.value),
            mended_from: self.mended_from.clone(),
            rating: self.rating,
            daily: self.daily,
            clock: clock.0,
            help,
            findings_shown: self.findings_shown.clone(),
            win,
            revision: self.revision.clone(),
            paused: (self.paused.changes, self.paused.value),
            checkpoint: (self.checkpoint.changes, self.checkpoint.value.as_deref().map(edits)),
            start: write_move(game.start()),
            moves: moves.to_owned(),
            done: game.history().done().len() as u32,
            timeline: timeline.map(str::to_owned),
            chunks,
        })
    }
}

/// The whole game in one record, with no chunks.
impl Record for SavedGame {
    fn to_record(&self) -> String {
        self.print(self.game.history().text(), self.game.timeline().map(Timeline::text), Default::default())
    }

    fn from_record(raw: &str) -> Result<Self, Damage> {
        Self::from_chunked(raw, &|_| None)
    }
}

impl GameRecord {
    pub(super) fn read(self, fetch: FetchChunk) -> Option<SavedGame> {
        let moves = read_moves(&chunks::join(&self.chunks.0, &self.moves, fetch)?)?;
        let timeline = match &self.timeline {
            Some(rest) => Some(Timeline::read(chunks::join(&self.chunks.1, rest, fetch)?)?),
            None => None,
        };
        let checkpoint = match &self.checkpoint.1 {
            Some(edits) => Some(Box::new(BoardState::edited(&self.puzzle, &read_edits(edits)?))),
            None => None,
        };
        let history = History::new(moves, self.done as usize)?;
        let score = Score { clock: Time(self.clock), help: self.help, win: self.win };
        Some(SavedGame {
            game: Game::resume(self.puzzle, read_move(&self.start)?, history, score, timeline),
            rating: self.rating,
            daily: self.daily,
            listed: self.listed,
            mended_from: self.mended_from,
            attempt: self.attempt,
            name: Latest::new(self.name.0, self.name.1),
            paused: Latest::new(self.paused.0, self.paused.1),
            checkpoint: Latest::new(self.checkpoint.0, checkpoint),
            deleted: Latest::new(self.deleted.0, self.deleted.1),
            findings_shown: self.findings_shown,
            played: self.played,
            revision: self.revision,
            sources: Vec::new(),
        })
    }
}
