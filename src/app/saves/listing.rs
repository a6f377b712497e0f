//! The list of games, kept in memory so that showing it reads no record.

use std::cmp::Reverse;

use super::{GameId, PuzzleId, SavedGame, WonGame};
use crate::app::game::{Outcome, Time};
use crate::engine::board::Grid;
use crate::engine::generate::Level;

/// A game's line in the list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listing {
    pub(crate) id: GameId,
    pub(crate) name: String,
    pub(crate) givens: Grid,
    pub(crate) entries: Grid,
    pub(crate) time: Time,
    pub(crate) outcome: Outcome,
    pub(crate) level: Option<Level>,
    pub(crate) daily: Option<u32>,
    pub(crate) paused: bool,
    /// In milliseconds since 1970.
    pub(crate) played: u64,
    pub(super) won: Option<WonGame>,
}

impl Listing {
    pub(crate) fn of(saved: &SavedGame) -> Self {
        let game = &saved.game;
        Self {
            id: saved.id(),
            name: saved.name().to_owned(),
            givens: game.sheet().givens(),
            entries: game.sheet().entries(),
            time: game.time(),
            outcome: game.outcome(),
            level: saved.rating.map(Level::of),
            daily: saved.daily,
            paused: saved.is_paused(),
            played: saved.played,
            won: WonGame::of(saved),
        }
    }

    fn place(&self) -> (Reverse<u64>, GameId) {
        (Reverse(self.played), self.id)
    }
}

/// A listing for each record, newest first, with its key; a game that waits for room has none.
///
/// A game has several records only until it is next saved.
#[derive(Default)]
pub(crate) struct Shelf(Vec<(Box<Listing>, Option<String>)>);

impl Shelf {
    /// Each game once, newest first.
    pub(crate) fn games(&self) -> Vec<&Listing> {
        let mut games: Vec<&Listing> = Vec::with_capacity(self.0.len());
        for listing in self.listings() {
            if games.iter().all(|newer| newer.id != listing.id) {
                games.push(listing);
            }
        }
        games
    }

    pub(crate) fn has(&self, id: GameId) -> bool {
        self.listings().any(|listing| listing.id == id)
    }

    pub(crate) fn has_paused(&self, puzzle: PuzzleId) -> bool {
        self.listings().any(|listing| listing.id.puzzle == puzzle && listing.paused)
    }

    /// A puzzle's won game if it has one, or else its newest.
    pub(crate) fn best_of(&self, puzzle: &Grid) -> Option<&Listing> {
        let puzzle = PuzzleId::of(puzzle);
        self.listings().filter(|listing| listing.id.puzzle == puzzle).min_by_key(|listing| listing.won.is_none())
    }

    pub(super) fn listings(&self) -> impl Iterator<Item = &Listing> {
        self.0.iter().map(|(listing, _)| &**listing)
    }

    pub(super) fn keys_of(&self, id: GameId) -> Vec<String> {
        self.0.iter().filter(|(listing, _)| listing.id == id).filter_map(|(_, key)| key.clone()).collect()
    }

    pub(super) fn add(&mut self, saved: &SavedGame, key: Option<&str>) {
        let listing = Box::new(Listing::of(saved));
        self.remove(listing.id, key);
        let place = self.0.partition_point(|(newer, _)| newer.place() < listing.place());
        self.0.insert(place, (listing, key.map(str::to_owned)));
    }

    /// Removes the listing of one record, or with `None` that of the game as it waits.
    pub(super) fn remove(&mut self, id: GameId, key: Option<&str>) {
        self.0.retain(|(listing, own)| listing.id != id || own.as_deref() != key);
    }

    /// Removes the listing of the record with this key, or with `None` those of all records.
    pub(super) fn forget(&mut self, key: Option<&str>) {
        self.0.retain(|(_, own)| own.is_none() || (key.is_some() && own.as_deref() != key));
    }
}
