//! The game on the board, its clock and its pause. This is the only code that saves a game: every method that changes
//! one stores it, so no caller has to remember to.

mod switching;
mod tabs;

use std::rc::Rc;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

pub(crate) use switching::{ExistingGame, Opening};

use super::starters;
use crate::app::game::{BoardState, Game, HelpKind, Move, Outcome, Time};
use crate::app::saves::{Damaged, Library, SavedGame, Slot, Storage, Writer};
use crate::engine::logic::Rating;

/// A game that is left before its first move keeps its clock from this many milliseconds on, and is listed from those.
const SHORTEST_GLANCE: u64 = 1000;
const LONGEST_GLANCE: u64 = 60_000;

/// Between moves the clock is saved this often, in milliseconds, in case the tab is killed.
const CLOCK_INTERVAL: u64 = 30_000;

/// Ticks come several times a second. After a longer silence the device has slept, or its time was set.
const LONGEST_SILENCE: u64 = 5000;

pub(crate) struct CurrentGame {
    saved: SavedGame,
    library: Library,
    /// The game to return to, for a new tab and for this one. Neither record has the moves.
    last_anywhere: Slot<SavedGame>,
    last_here: Slot<SavedGame>,
    /// Whether `last_anywhere` still names this game, rather than another tab's.
    named: bool,
    /// Whether the player has done anything with or about the game that the page began with, or had it in this tab
    /// before a reload.
    touched: bool,
    writer: Writer,
    at_board: bool,
    stored_clock: Time,
    /// Milliseconds since 1970.
    now: u64,
    random: SplitMix64,
    events: Vec<GameEvent>,
}

/// What has become of the current game, for the shell to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameEvent {
    /// The player has taken up this game.
    Switched,
    /// Another game has taken its place, though the player did not ask for one.
    Replaced,
    Moved,
    MovedElsewhere,
    Won,
    Copied,
    DeletedElsewhere,
}

impl CurrentGame {
    /// A reload returns to this tab's game, and a new tab to the one played last.
    pub(crate) fn open_last(store: &Rc<Storage>, tab_store: &Rc<Storage>, seed: u64, now: u64) -> Self {
        let mut random = SplitMix64::seed_from_u64(seed);
        let mut current = Self {
            saved: starters::first_game(now),
            library: Library::new(store.clone(), random.next_u64()),
            last_anywhere: Slot::open(store, "current"),
            last_here: Slot::open(tab_store, "current"),
            named: false,
            touched: false,
            writer: Writer(0),
            at_board: false,
            stored_clock: Time(0),
            now,
            random,
            events: Vec::new(),
        };
        current.touched = current.last_here.get().is_some();
        let named = current.last_here.get().or(current.last_anywhere.get()).unwrap_or(&current.saved).clone();
        current.return_to(named);
        current
    }

    pub(crate) fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub(crate) fn game(&self) -> &Game {
        &self.saved.game
    }

    pub(crate) fn board(&self) -> &BoardState {
        self.game().board()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.saved.is_paused()
    }

    pub(crate) fn library(&self) -> &Library {
        &self.library
    }

    pub(crate) fn damaged(&self) -> Vec<Damaged> {
        [self.library.damaged(), self.last_anywhere.damaged()].concat()
    }

    pub(crate) fn take_events(&mut self) -> Vec<GameEvent> {
        self.events.extend(self.library.take_copied().then_some(GameEvent::Copied));
        std::mem::take(&mut self.events)
    }

    /// The clock takes the real time between events, so a late tick costs nothing.
    pub(crate) fn pass_time(&mut self, now: u64) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        if self.at_board && !self.is_paused() && self.game().outcome() == Outcome::Open && passed <= LONGEST_SILENCE {
            self.saved.game.add_time(passed);
            if self.game().time().0.saturating_sub(self.stored_clock.0) >= CLOCK_INTERVAL {
                self.save_details();
            }
        }
    }

    /// Whether the player can see the board and play on it. Only then does the clock run.
    pub(crate) fn set_at_board(&mut self, at_board: bool) {
        if std::mem::replace(&mut self.at_board, at_board) && !at_board {
            self.save_clock();
        }
    }

    /// Makes a move, unless it would change nothing.
    pub(crate) fn play(&mut self, made: Move) -> bool {
        self.change_history(|game| game.play(made))
    }

    /// Undoes or redoes until this many moves are done.
    pub(crate) fn go_to(&mut self, done: usize) -> bool {
        self.change_history(|game| game.go_to(done))
    }

    pub(crate) fn count_help(&mut self, kind: HelpKind) {
        self.share_help();
        self.saved.game.count_help(kind);
        self.touched = true;
        self.store();
    }

    pub(crate) fn set_paused(&mut self, paused: bool) {
        self.change_details(|saved| saved.set_paused(paused));
    }

    pub(crate) fn set_checkpoint(&mut self, board: Option<&BoardState>) {
        self.change_details(|saved| saved.set_checkpoint(board));
    }

    pub(crate) fn set_rating(&mut self, rating: Rating) {
        if self.saved.rating.replace(rating) != Some(rating) {
            self.save_details();
        }
    }

    /// Puts the game in the list, though it may have no move yet.
    pub(crate) fn keep(&mut self) {
        self.saved.listed = true;
        self.store();
    }

    pub(crate) fn make_room(&mut self) {
        self.library.make_room();
    }

    /// Lets other work at the library, which then has the game as it is now, and may change it.
    pub(crate) fn with_library<T>(&mut self, work: impl FnOnce(&mut Library) -> T) -> T {
        self.save_clock();
        let result = work(&mut self.library);
        self.follow_store();
        result
    }

    /// Does a slice of a backup or a restore, and gives back the memory of its games.
    pub(crate) fn transfer<T>(&mut self, work: impl FnOnce(&mut Library) -> T) -> T {
        let result = self.with_library(work);
        self.library.release_all_but(self.saved.id().puzzle);
        result
    }

    pub(crate) fn do_chores(&mut self) {
        let shown = [self.saved.id(), self.last_anywhere.get().unwrap_or(&self.saved).id()];
        self.library.do_chores(&shown, self.now);
    }

    /// Help belongs to the puzzle, whichever of its games had it.
    fn share_help(&mut self) {
        self.saved.game.add_help(self.library.help_with(self.saved.id().puzzle));
    }

    fn store(&mut self) {
        self.stored_clock = self.game().time();
        if self.game().score().win.is_some() {
            self.library.record_win(&self.saved, self.now);
        }
        self.library.save(&mut self.saved);
    }

    fn change_history(&mut self, change: impl FnOnce(&mut Game) -> bool) -> bool {
        let was_won = self.game().score().win.is_some();
        self.share_help();
        if !change(&mut self.saved.game) {
            return false;
        }
        self.touched = true;
        self.saved.touch(self.writer, self.now);
        self.keep();
        if !self.named {
            self.name_as_last();
        }
        self.events.push(GameEvent::Moved);
        self.events.extend((!was_won && self.game().score().win.is_some()).then_some(GameEvent::Won));
        true
    }

    fn change_details(&mut self, change: impl FnOnce(&mut SavedGame)) {
        change(&mut self.saved);
        self.touched = true;
        self.keep();
    }

    /// Saves the clock or the rating, which give a game that was only looked at no record of its own.
    fn save_details(&mut self) {
        if self.has_record() { self.store() } else { self.name_as_last() }
    }

    fn has_record(&self) -> bool {
        self.saved.listed || self.library.index().get(self.saved.id()).is_some()
    }

    /// Another game is about to take the board.
    fn put_away(&mut self) {
        match self.game().time().0 {
            LONGEST_GLANCE.. if !self.saved.listed => self.keep(),
            SHORTEST_GLANCE.. if !self.has_record() => self.store(),
            _ => self.save_clock(),
        }
    }

    fn save_clock(&mut self) {
        if self.game().time() > self.stored_clock {
            self.save_details();
        }
    }

    fn name_as_last(&mut self) {
        self.stored_clock = self.game().time();
        self.last_here.set(self.saved.without_moves());
        self.last_anywhere.set(self.saved.without_moves());
        self.named = true;
    }
}
