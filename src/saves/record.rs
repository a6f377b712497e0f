//! The stored form of a game, and the version that every stored value carries.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::SavedGame;
use super::notation::{read_move, read_moves, write_move, write_moves};
use super::revision::Revision;
use crate::board::Grid;
use crate::game::{Game, History, Time, Win};
use crate::logic::Rating;

/// Raising this needs a migration in [`parse`], and a new fixture beside `tests/fixtures/saves/v1.json`.
pub(super) const VERSION: u32 = 1;

/// Why a stored value cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    Unreadable,
    Newer,
}

/// A value that is kept under a key.
pub(crate) trait Record: Sized {
    fn to_record(&self) -> String;
    /// Reads it whole, or not at all.
    fn from_record(raw: &str) -> Result<Self, Damage>;
}

pub(super) fn parse<T: DeserializeOwned>(raw: &str) -> Result<T, Damage> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str(raw) {
        Ok(Versioned { version: VERSION }) => serde_json::from_str(raw).map_err(|_| Damage::Unreadable),
        Ok(Versioned { version }) if version > VERSION => Err(Damage::Newer),
        _ => Err(Damage::Unreadable),
    }
}

/// The fields as a JSON object, with the version first.
pub(super) fn print(fields: &impl Serialize) -> String {
    // Plain structs of strings and numbers always serialize.
    let object = serde_json::to_string(fields).unwrap_or_default();
    format!("{{\"version\":{VERSION},{}", object.trim_start_matches('{'))
}

#[derive(Serialize, Deserialize)]
struct GameRecord {
    puzzle: Grid,
    attempt: u32,
    name: String,
    renames: u32,
    played: u64,
    start: String,
    moves: String,
    done: u32,
    checkpoint: Option<u32>,
    clock: u64,
    hints: u32,
    win: Option<(u64, u32)>,
    rating: Option<Rating>,
    revision: Revision,
}

impl Record for SavedGame {
    fn to_record(&self) -> String {
        let (game, history) = (&self.game, self.game.history());
        print(&GameRecord {
            puzzle: *game.puzzle(),
            attempt: self.attempt,
            name: self.name.clone(),
            renames: self.renames,
            played: self.played,
            start: write_move(game.start()),
            moves: write_moves(history.moves()),
            done: history.done().len() as u32,
            checkpoint: history.checkpoint().map(|done| done as u32),
            clock: game.clock.0,
            hints: game.hints,
            win: game.win.map(|win| (win.time.0, win.hints)),
            rating: self.rating,
            revision: self.revision.clone(),
        })
    }

    fn from_record(raw: &str) -> Result<Self, Damage> {
        let record: GameRecord = parse(raw)?;
        let checkpoint = record.checkpoint.map(|done| done as usize);
        let history = read_moves(&record.moves).and_then(|moves| History::new(moves, record.done as usize, checkpoint));
        let (start, history) = read_move(&record.start).zip(history).ok_or(Damage::Unreadable)?;
        let mut game = Game::resume(record.puzzle, start, history);
        game.clock = Time(record.clock);
        game.hints = record.hints;
        game.win = record.win.map(|(time, hints)| Win { time: Time(time), hints });
        let GameRecord { rating, attempt, name, renames, played, revision, .. } = record;
        Ok(Self { game, rating, attempt, name, renames, played, revision, sources: Vec::new() })
    }
}
