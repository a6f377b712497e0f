//! The list of games, kept in memory so that showing it reads no record.

use super::{GameId, PuzzleId, SavedGame};
use crate::board::Grid;
use crate::game::{Outcome, Time, Win};
use crate::generate::Level;

/// A game's line in the list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listing {
    pub(crate) id: GameId,
    pub(crate) name: String,
    pub(crate) givens: Grid,
    pub(crate) entries: Grid,
    pub(crate) clock: Time,
    pub(crate) outcome: Outcome,
    pub(crate) level: Option<Level>,
    pub(crate) win: Option<Win>,
    played: u64,
    /// The record that it describes; none while the game waits for room.
    key: Option<String>,
}

/// A listing for each record, newest first. A game has several records only until it is next saved.
#[derive(Default)]
pub(crate) struct Shelf(Vec<Listing>);

impl Shelf {
    /// Each game once, newest first.
    pub(crate) fn games(&self) -> Vec<&Listing> {
        let mut games: Vec<&Listing> = Vec::with_capacity(self.0.len());
        for listing in &self.0 {
            if games.iter().all(|newer| newer.id != listing.id) {
                games.push(listing);
            }
        }
        games
    }

    pub(crate) fn has(&self, id: GameId) -> bool {
        self.0.iter().any(|listing| listing.id == id)
    }

    /// A puzzle's won game if it has one, or else its newest.
    pub(crate) fn best_of(&self, puzzle: &Grid) -> Option<&Listing> {
        let puzzle = PuzzleId::of(puzzle);
        self.0.iter().filter(|listing| listing.id.puzzle == puzzle).min_by_key(|listing| listing.win.is_none())
    }

    pub(super) fn add(&mut self, saved: &SavedGame, key: Option<&str>) {
        let (game, id) = (&saved.game, saved.id());
        self.0.retain(|old| old.id != id || old.key.as_deref() != key);
        let listing = Listing {
            id,
            name: saved.name.clone(),
            givens: game.sheet().givens(),
            entries: game.sheet().entries(),
            clock: game.clock,
            outcome: game.outcome(),
            level: saved.rating.map(Level::of),
            win: game.win,
            played: saved.played,
            key: key.map(str::to_owned),
        };
        self.0.insert(self.0.partition_point(|newer| newer.played > saved.played), listing);
    }

    pub(super) fn remove_record(&mut self, key: &str) {
        self.0.retain(|listing| listing.key.as_deref() != Some(key));
    }

    pub(super) fn remove_waiting(&mut self, id: GameId) {
        self.0.retain(|listing| listing.key.is_some() || listing.id != id);
    }

    pub(super) fn remove_all_records(&mut self) {
        self.0.retain(|listing| listing.key.is_none());
    }
}
