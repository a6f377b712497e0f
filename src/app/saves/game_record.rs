//! The stored form of a game.

use serde::{Deserialize, Serialize};

use super::chunks::{self, Chunk};
use super::latest::Latest;
use super::record::{Damage, Record, VERSION, fields, print, version_of};
use super::revision::Revision;
use super::{GameId, PuzzleId, SavedGame, version1};
use crate::app::game::notation::{read_edits, read_move, read_moves, write_move};
use crate::app::game::{Game, History, Move, Score, Sheet, Time, Timeline, Win};
use crate::engine::board::Grid;
use crate::engine::logic::Rating;

#[derive(Serialize, Deserialize)]
struct GameRecord {
    /// [`print`] writes it.
    #[serde(skip_serializing)]
    version: u32,
    puzzle: Grid,
    attempt: u32,
    name: String,
    renames: u32,
    played: u64,
    start: String,
    moves: String,
    done: u32,
    clock: u64,
    hints: u32,
    win: Option<(u64, u32)>,
    rating: Option<Rating>,
    revision: Revision,
    /// Version 1 only: how many moves were done at the checkpoint.
    #[serde(skip_serializing)]
    checkpoint: Option<u32>,
    // Version 1 has none of the rest.
    #[serde(default)]
    checkpoint_edits: (u32, Option<String>),
    #[serde(default)]
    paused: (u32, bool),
    daily: Option<u32>,
    timeline: Option<String>,
    /// The chunks that go before `moves`, and those that go before `timeline`.
    #[serde(default)]
    chunks: (Vec<u32>, Vec<u32>),
}

/// A game's record, with the chunks that it refers to, and those of them that have yet to be stored.
pub(super) struct Chunked {
    pub(super) raw: String,
    pub(super) chunks: Vec<u32>,
    pub(super) new: Vec<Chunk>,
}

impl SavedGame {
    pub(super) fn to_chunked(&self) -> Chunked {
        let stored: Vec<u32> = self.sources.iter().flat_map(|source| source.chunks.clone()).collect();
        let (mut moves, mut timeline) = (self.game.history().text(), self.game.timeline().map(Timeline::text));
        let mut new = Vec::new();
        let of_moves = chunks::cut(&mut moves, &stored, &mut new);
        let of_timeline = timeline.as_mut().map_or_else(Vec::new, |text| chunks::cut(text, &stored, &mut new));
        let chunks = [&of_moves[..], &of_timeline].concat();
        Chunked { raw: self.print(moves, timeline, (of_moves, of_timeline)), chunks, new }
    }

    /// The game, and the chunks that its record refers to.
    pub(super) fn from_chunked(
        raw: &str,
        fetch: &dyn Fn(GameId, u32) -> Option<String>,
    ) -> Result<(Self, Vec<u32>), Damage> {
        // A thousand are read at every start, so only one that fails is read again, to learn why.
        let record = fields::<GameRecord>(raw).ok().filter(|record| (1..=VERSION).contains(&record.version));
        let record = record.ok_or_else(|| version_of(raw).err().unwrap_or(Damage::Unreadable))?;
        let id = GameId { puzzle: PuzzleId::of(&record.puzzle), attempt: record.attempt };
        let chunks = [&record.chunks.0[..], &record.chunks.1].concat();
        let saved = record.read(&|number| fetch(id, number)).ok_or(Damage::Unreadable)?;
        Ok((saved, chunks))
    }

    fn print(&self, moves: &str, timeline: Option<&str>, chunks: (Vec<u32>, Vec<u32>)) -> String {
        let (game, Score { clock, hints, win }) = (&self.game, self.game.score());
        let edits = |sheet: &Sheet| write_move(&Move::Edits(Sheet::new(*game.puzzle()).edits_to(sheet)));
        let record = GameRecord {
            version: VERSION,
            puzzle: *game.puzzle(),
            attempt: self.attempt,
            name: self.name.value.clone(),
            renames: self.name.changes,
            played: self.played,
            start: write_move(game.start()),
            moves: moves.to_owned(),
            done: game.history().done().len() as u32,
            clock: clock.0,
            hints,
            win: win.map(|win| (win.time.0, win.hints)),
            rating: self.rating,
            revision: self.revision.clone(),
            checkpoint: None,
            checkpoint_edits: (self.checkpoint.changes, self.checkpoint.value.as_deref().map(edits)),
            paused: (self.paused.changes, self.paused.value),
            daily: self.daily,
            timeline: timeline.map(str::to_owned),
            chunks,
        };
        print(VERSION, &record)
    }
}

/// The whole game in one record, with no chunks.
impl Record for SavedGame {
    fn to_record(&self) -> String {
        self.print(self.game.history().text(), self.game.timeline().map(Timeline::text), Default::default())
    }

    fn from_record(raw: &str) -> Result<Self, Damage> {
        Self::from_chunked(raw, &|_, _| None).map(|(saved, _)| saved)
    }
}

impl GameRecord {
    fn read(self, fetch: &dyn Fn(u32) -> Option<String>) -> Option<SavedGame> {
        let mut start = read_move(&self.start)?;
        let mut moves = read_moves(&chunks::join(&self.chunks.0, &self.moves, fetch)?)?;
        if self.version == 1 {
            version1::complete_filled_in_notes(self.puzzle, &mut start, &mut moves);
        }
        let timeline = match &self.timeline {
            Some(rest) => Some(Timeline::read(chunks::join(&self.chunks.1, rest, fetch)?)?),
            None => None,
        };
        let win = self.win.map(|(time, hints)| Win { time: Time(time), hints });
        let score = Score { clock: Time(self.clock), hints: self.hints, win };
        let game = Game::resume(self.puzzle, start, History::new(moves, self.done as usize)?, score, timeline);
        let checkpoint = match (self.checkpoint, &self.checkpoint_edits.1) {
            (Some(done), _) => Some(version1::checkpoint(&game, done as usize)?),
            (None, Some(edits)) => Some(Sheet::edited(self.puzzle, &read_edits(edits)?)),
            (None, None) => None,
        };
        Some(SavedGame {
            game,
            rating: self.rating,
            daily: self.daily,
            attempt: self.attempt,
            name: Latest::new(self.renames, self.name),
            paused: Latest::new(self.paused.0, self.paused.1),
            checkpoint: Latest::new(self.checkpoint_edits.0, checkpoint.map(Box::new)),
            played: self.played,
            revision: self.revision,
            sources: Vec::new(),
        })
    }
}
