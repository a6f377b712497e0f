//! Every way in which another game becomes the current one.

use rand_xoshiro::rand_core::RngCore;

use super::{CurrentGame, GameEvent};
use crate::app::game::{BoardState, Game, HelpKind, Outcome};
use crate::app::saves::{Arrival, Daily, GameId, Handover, Loaded, Name, PuzzleId, SavedGame, Writer};
use crate::engine::board::{Candidates, Position, Puzzle};

/// A board on its way to being played.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opening {
    pub(crate) board: BoardState,
    pub(crate) name: Name,
    pub(crate) daily: Option<Daily>,
}

/// The game that the puzzle had already, and that is shown in place of a second one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExistingGame {
    /// It goes on from the position that was opened.
    Begun,
    Over,
    /// The opened position has progress that this game does not go on from.
    Different,
}

impl CurrentGame {
    /// Shows the puzzle's game if it has one, or else begins one. Says so where that is not the position asked for.
    pub(crate) fn open(&mut self, opening: &Opening) -> Option<ExistingGame> {
        self.put_away();
        let board = self.as_first_opened(&opening.board);
        let (position, progress) = (&board.position(), Game::new(&board).start().clone());
        let is_it = |game: &Game| {
            let shown = game.board().oriented(false).position();
            let marks_too = (position.notes, position.struck) != (Candidates::NONE, Candidates::NONE);
            if marks_too || progress.edits().is_empty() {
                shown == *position
            } else {
                shown.entries == position.entries
            }
        };
        let goes_on_from_it = |game: &Game| progress.edits().is_empty() || *game.start() == progress || is_it(game);
        let rank = |saved: &SavedGame| {
            let outcome = saved.game.outcome();
            (
                goes_on_from_it(&saved.game),
                saved.listed,
                outcome == Outcome::Open,
                outcome != Outcome::Finished,
                saved.played(),
            )
        };
        let games = self.library.games_of(PuzzleId::of(&board.puzzle()));
        let Some(saved) = games.into_iter().filter(|saved| saved.listed || is_it(&saved.game)).max_by_key(rank) else {
            match (self.game().puzzle(), self.game().start()) == (&board.puzzle(), &progress)
                && !self.saved.is_deleted()
            {
                // Only looked at so far: it keeps its name and its clock.
                true => self.stay(),
                false => self.begin(opening),
            }
            self.mark_daily(opening.daily);
            return None;
        };
        self.switch_to(saved, GameEvent::Switched);
        self.mark_daily(opening.daily);
        match self.game() {
            game if is_it(game) => None,
            game if !goes_on_from_it(game) => Some(ExistingGame::Different),
            game if game.outcome() == Outcome::Open => Some(ExistingGame::Begun),
            _ => Some(ExistingGame::Over),
        }
    }

    /// Begins a game beside any that the puzzle has.
    pub(crate) fn begin(&mut self, opening: &Opening) {
        self.put_away();
        let attempt = self.library.attempt_at(PuzzleId::of(&opening.board.puzzle()));
        let mut saved = SavedGame::new(Game::new(&opening.board), opening.name.clone(), attempt, self.now);
        saved.daily = opening.daily;
        self.switch_to(saved, GameEvent::Switched);
    }

    /// The game, for another device.
    pub(crate) fn hand_over(&mut self) -> Handover {
        self.share_help();
        // It is known again by its revision, so it needs one even before its first move.
        if !self.saved.is_begun() {
            self.saved.touch(self.writer, self.now);
        }
        self.keep();
        Handover::of(&self.saved, self.library.results())
    }

    /// Takes up a game from another device. `board` is the handover's own.
    pub(crate) fn take_over(&mut self, handover: &Handover, board: &BoardState) -> Arrival {
        self.put_away();
        let (saved, arrival) = self.library.take_over(handover, board, self.now);
        self.switch_to(saved, GameEvent::Switched);
        self.keep();
        arrival
    }

    /// Takes up the game that is on the board already.
    pub(crate) fn stay(&mut self) {
        self.switch_to(self.saved.clone(), GameEvent::Switched);
    }

    /// Any game, as it stands.
    pub(crate) fn load(&mut self, id: GameId) -> Option<SavedGame> {
        if id == self.saved.id() { Some(self.saved.clone()) } else { self.library.load(id, None).map(|it| it.saved) }
    }

    pub(crate) fn resume(&mut self, id: GameId) {
        self.put_away();
        if let Some(loaded) = self.library.load(id, None) {
            self.switch_to(loaded.saved, GameEvent::Switched);
        }
    }

    /// Goes on with the game on other givens or rules, and deletes it as it was. Says whether those had a game already.
    pub(crate) fn mend(&mut self, mended: &Puzzle) -> bool {
        self.save_clock();
        self.share_help();
        let old = self.saved.id();
        let puzzle = PuzzleId::of(self.game().on_puzzle(mended).puzzle());
        let had_game = self.library.games_of(puzzle).iter().any(|saved| saved.listed);
        let saved = self.saved.mended(mended, self.library.attempt_at(puzzle));
        self.switch_to(saved, GameEvent::Switched);
        self.saved.touch(self.writer, self.now);
        self.keep();
        self.library.delete(old, self.now);
        had_game
    }

    pub(crate) fn rename(&mut self, id: GameId, name: Name) {
        if id == self.saved.id() {
            self.change_details(|saved| saved.rename(name));
        } else if let Some(Loaded { mut saved, .. }) = self.library.load(id, None) {
            saved.rename(name);
            self.library.save(&mut saved);
        }
    }

    /// For any game. Help about a position counts once.
    pub(crate) fn count_finding(&mut self, id: GameId, kind: HelpKind, position: &Position) {
        if id == self.saved.id() {
            self.share_help();
            if self.saved.count_finding(kind, position) {
                self.store();
            }
        } else if let Some(Loaded { mut saved, .. }) = self.library.load(id, None) {
            saved.game.add_help(self.library.help_with(id.puzzle));
            if saved.count_finding(kind, position) {
                self.library.save(&mut saved);
            }
        }
    }

    /// Gives the name of the game that is gone.
    pub(crate) fn delete(&mut self, id: GameId) -> Option<Name> {
        self.save_clock();
        let deleted = self.library.delete(id, self.now)?;
        if id == self.saved.id() {
            self.clear_away();
        }
        self.library.make_room();
        Some(deleted.name().clone())
    }

    /// Gives the name of the game that is back.
    pub(crate) fn undelete(&mut self, id: GameId) -> Option<Name> {
        let saved = self.with_library(|library| library.undelete(id))?;
        self.give_way_to_stored_game();
        Some(saved.name().clone())
    }

    /// A board that was only looked at makes way for a game of its puzzle that has come back.
    pub(crate) fn give_way_to_stored_game(&mut self) {
        if !self.saved.listed {
            let games = self.library.games_of(self.saved.id().puzzle).into_iter().filter(|saved| saved.listed);
            games
                .max_by_key(SavedGame::played)
                .into_iter()
                .for_each(|saved| self.switch_to(saved, GameEvent::Replaced));
        }
        self.library.mark_untidy();
    }

    /// The board is never empty: a deleted game leaves its puzzle, as one that was only looked at.
    pub(crate) fn clear_away(&mut self) {
        let game = Game::new(&BoardState::new(self.game().puzzle()));
        let mut saved = SavedGame::new(game, self.saved.name().clone(), self.library.new_attempt(), self.now);
        (saved.rating, saved.daily) = (self.saved.rating, self.saved.daily);
        self.switch_to(saved, GameEvent::Replaced);
    }

    pub(crate) fn return_to(&mut self, named: SavedGame) {
        let loaded = self.library.load(named.id(), None);
        self.switch_to(loaded.map_or(named, |loaded| loaded.saved), GameEvent::Replaced);
        if self.saved.is_deleted() {
            self.clear_away();
        }
    }

    /// A file that was written from a rotated board belongs to the game that is lying that way.
    fn as_first_opened(&mut self, board: &BoardState) -> BoardState {
        let turned = board.turned();
        let mut games_of = |board: &BoardState| self.library.games_of(PuzzleId::of(&board.puzzle()));
        let is_turned = games_of(board).is_empty() && games_of(&turned).iter().any(|it| it.game.board().is_rotated());
        if is_turned { turned } else { board.clone() }
    }

    fn mark_daily(&mut self, daily: Option<Daily>) {
        if daily.is_some() && self.saved.daily.is_none() {
            self.saved.daily = daily;
            self.save_details();
        }
    }

    fn switch_to(&mut self, saved: SavedGame, event: GameEvent) {
        self.saved = saved;
        self.touched |= event == GameEvent::Switched;
        self.new_writer();
        self.library.release_all_but(self.saved.id().puzzle);
        self.library.fetch_now(&[self.saved.id().puzzle]);
        self.library.mark_untidy();
        // At the start the database may know of a later game, which must not be overwritten unseen.
        if self.touched {
            self.name_as_last();
        } else {
            (self.stored_clock, self.named) = (self.game().time(), false);
            self.last_here.set(self.saved.without_moves());
        }
        self.events.push(event);
    }

    pub(crate) fn new_writer(&mut self) {
        self.writer = Writer(self.random.next_u32());
    }
}
