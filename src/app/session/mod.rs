//! What every feature may read and change: the current game, the player's profile, and the selection.

mod analysis;
mod current_game;
mod starters;

use std::rc::Rc;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

pub(crate) use analysis::{Analysis, Grade, Verdict};
use current_game::CurrentGame;
pub(crate) use current_game::{ExistingGame, GameEvent, Opening};
pub(crate) use starters::{STARTERS, Starter};

use crate::app::board::InputState;
use crate::app::day::{Day, Now};
use crate::app::game::{BoardState, Game, MoveBuilder};
use crate::app::saves::{Damaged, Library, Profile, PuzzleId, SavedGame, Settings, Storage, Store};
use crate::engine::board::Puzzle;

pub(crate) struct Session {
    pub(crate) current: CurrentGame,
    pub(crate) profile: Profile,
    pub(crate) storage: Rc<Storage>,
    pub(crate) input: InputState,
    /// What the worker has found out about a puzzle, which may no longer be the current one.
    pub(crate) last_analysis: Option<Analysis>,
    /// The moment of the event in hand.
    pub(crate) now: Now,
    /// The date that a moment had where the player is.
    pub(crate) local_day: fn(u64) -> Day,
    /// The page's own, without its fragment.
    pub(crate) address: String,
    random: SplitMix64,
}

impl Session {
    /// `tab_store` is this tab's own, which outlasts a reload.
    pub(crate) fn open(
        store: Rc<dyn Store>,
        tab_store: Rc<dyn Store>,
        seed: u64,
        now: Now,
        local_day: fn(u64) -> Day,
        address: String,
    ) -> Self {
        let (mut random, storage) = (SplitMix64::seed_from_u64(seed), Storage::open(store));
        Self {
            profile: Profile::open(&storage),
            current: CurrentGame::open_last(
                &storage,
                &Storage::without_database(tab_store),
                random.next_u64(),
                now.millis,
            ),
            storage,
            input: InputState::default(),
            last_analysis: None,
            now,
            local_day,
            address,
            random,
        }
    }

    pub(crate) fn settings(&self) -> Settings {
        self.profile.settings()
    }

    pub(crate) fn saved(&self) -> &SavedGame {
        self.current.saved()
    }

    pub(crate) fn game(&self) -> &Game {
        self.current.game()
    }

    pub(crate) fn board(&self) -> &BoardState {
        self.current.board()
    }

    pub(crate) fn library(&self) -> &Library {
        self.current.library()
    }

    /// Makes one move in the current game, unless it would change nothing.
    pub(crate) fn play(&mut self, build: impl FnOnce(&mut MoveBuilder)) -> bool {
        self.current.play(self.game().build_move(self.settings().small_notes(), build))
    }

    /// Whether the puzzle is in a paused game, and so must not be seen.
    pub(crate) fn is_hidden(&self, puzzle: PuzzleId) -> bool {
        (self.saved().is_paused() && self.saved().id().puzzle == puzzle) || self.library().index().has_paused(puzzle)
    }

    /// Says whether the games of this puzzle, either way up, can be loaded now. If not, the database is asked.
    pub(crate) fn fetch_games_of(&self, puzzle: &Puzzle) -> bool {
        self.library().fetch(&[PuzzleId::of(puzzle), PuzzleId::of(&puzzle.rotated())])
    }

    /// Of the current puzzle, once there is any.
    pub(crate) fn analysis(&self) -> Option<&Analysis> {
        self.last_analysis.as_ref().filter(|analysis| analysis.puzzle == *self.game().puzzle())
    }

    pub(crate) fn damaged(&self) -> Vec<Damaged> {
        [self.current.damaged(), self.profile.damaged()].concat()
    }

    pub(crate) fn random(&mut self) -> u64 {
        self.random.next_u64()
    }
}
