//! Every way in which another game becomes the current one.

use rand_xoshiro::rand_core::RngCore;

use super::{CurrentGame, News};
use crate::app::game::{Aid, Game, Move, Outcome, Sheet};
use crate::app::saves::{GameId, Loaded, PuzzleId, SavedGame, Writer};
use crate::engine::board::{Candidates, Grid, Position};

/// A board on its way to being played.
pub(in crate::app::model) struct Opening<'a> {
    pub(in crate::app::model) position: &'a Position,
    pub(in crate::app::model) name: &'a str,
    /// The day whose daily puzzle it is.
    pub(in crate::app::model) daily: Option<u32>,
}

/// The game that the puzzle had already, and that is shown in place of a second one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app::model) enum Twin {
    /// It goes on from the position that was opened.
    Begun,
    Over,
    /// The opened position has progress that this game does not go on from.
    Different,
}

impl CurrentGame {
    /// Shows the puzzle's game if it has one, or else begins one. Says so where that is not the position asked for.
    pub(in crate::app::model) fn open(&mut self, opening: &Opening) -> Option<Twin> {
        self.save_clock();
        let position = &self.as_first_opened(opening.position);
        let progress = Move::progress_of(position);
        let is_it = |game: &Game| {
            let shown = game.sheet().lying(false).position();
            let marks_too = (position.notes, position.struck) != (Candidates::NONE, Candidates::NONE);
            if marks_too || progress.edits().is_empty() {
                shown == *position
            } else {
                shown.entries == position.entries
            }
        };
        let goes_on_from_it = |game: &Game| progress.edits().is_empty() || *game.start() == progress || is_it(game);
        let rank = |Loaded { saved, .. }: &Loaded| {
            let outcome = saved.game.outcome();
            (goes_on_from_it(&saved.game), outcome == Outcome::Open, outcome != Outcome::Finished, saved.played())
        };
        let games = self.library.games_of(PuzzleId::of(&position.givens));
        let Some(loaded) = games.into_iter().max_by_key(rank) else {
            match (self.game().puzzle(), self.game().start()) == (&position.givens, &progress) {
                // Only looked at so far: it keeps its name and its clock.
                true => self.switch_to(self.saved.clone(), News::Switched),
                false => self.begin(opening),
            }
            self.mark_daily(opening.daily);
            return None;
        };
        self.switch_to(loaded.saved, News::Switched);
        self.mark_daily(opening.daily);
        match self.game() {
            game if is_it(game) => None,
            game if !goes_on_from_it(game) => Some(Twin::Different),
            game if game.outcome() == Outcome::Open => Some(Twin::Begun),
            _ => Some(Twin::Over),
        }
    }

    /// Begins a game beside any that the puzzle has.
    pub(in crate::app::model) fn begin(&mut self, opening: &Opening) {
        self.save_clock();
        let attempt = self.library.attempt_at(PuzzleId::of(&opening.position.givens));
        let mut saved = SavedGame::new(Game::new(opening.position), opening.name, attempt, self.now);
        saved.daily = opening.daily;
        self.switch_to(saved, News::Switched);
    }

    pub(in crate::app::model) fn resume(&mut self, id: GameId) {
        self.save_clock();
        if let Some(loaded) = self.library.load(id, None) {
            self.switch_to(loaded.saved, News::Switched);
        }
    }

    /// Goes on with the game on other givens, and deletes it as it was. Says whether those had a game already.
    pub(in crate::app::model) fn mend(&mut self, givens: Grid) -> bool {
        self.save_clock();
        let old = self.saved.id();
        let puzzle = PuzzleId::of(self.game().on_givens(givens).puzzle());
        let had_game = !self.library.games_of(puzzle).is_empty();
        let saved = self.saved.mended(givens, self.library.attempt_at(puzzle));
        self.switch_to(saved, News::Switched);
        self.saved.touch(self.writer, self.now);
        self.keep();
        self.library.delete(old, self.now);
        had_game
    }

    pub(in crate::app::model) fn rename(&mut self, id: GameId, name: &str) {
        if id == self.saved.id() {
            self.change_details(|saved| saved.rename(name));
        } else if let Some(Loaded { mut saved, .. }) = self.library.load(id, None) {
            saved.rename(name);
            self.library.save(&mut saved);
        }
    }

    /// For any game. One that is over stays as it is.
    pub(in crate::app::model) fn count_help_with(&mut self, id: GameId, aid: Aid) {
        if id == self.saved.id() {
            if self.game().outcome() == Outcome::Open {
                self.count_help(aid);
            }
        } else if let Some(Loaded { mut saved, .. }) = self.library.load(id, None)
            && saved.game.outcome() == Outcome::Open
        {
            saved.game.count_help(aid);
            self.library.save(&mut saved);
        }
    }

    /// Gives the game that is gone.
    pub(in crate::app::model) fn delete(&mut self, id: GameId) -> Option<SavedGame> {
        self.save_clock();
        let deleted = self.library.delete(id, self.now)?;
        if id == self.saved.id() {
            self.clear_away();
        }
        Some(deleted)
    }

    /// Gives the name of the game that is back.
    pub(in crate::app::model) fn undelete(&mut self, id: GameId) -> Option<String> {
        let saved = self.with_library(|library| library.undelete(id))?;
        let name = saved.name().to_owned();
        if !self.is_listed() && self.game().puzzle() == saved.game.puzzle() {
            self.switch_to(saved, News::Replaced);
        }
        Some(name)
    }

    /// The board is never empty: a deleted game leaves its puzzle, as one that was only looked at.
    pub(super) fn clear_away(&mut self) {
        let game = Game::new(&(*self.game().puzzle()).into());
        let mut saved = SavedGame::new(game, self.saved.name(), self.library.new_attempt(), self.now);
        (saved.rating, saved.daily) = (self.saved.rating, self.saved.daily);
        self.switch_to(saved, News::Replaced);
    }

    pub(super) fn return_to(&mut self, named: SavedGame) {
        let loaded = self.library.load(named.id(), None);
        self.switch_to(loaded.map_or(named, |loaded| loaded.saved), News::Replaced);
    }

    /// A file that was written from a rotated board belongs to the game that is lying that way.
    fn as_first_opened(&mut self, position: &Position) -> Position {
        let turned = Sheet::showing(position).lying(true).position();
        let mut games_of = |position: &Position| self.library.games_of(PuzzleId::of(&position.givens));
        let is_turned =
            games_of(position).is_empty() && games_of(&turned).iter().any(|it| it.saved.game.sheet().is_rotated());
        if is_turned { turned } else { position.clone() }
    }

    fn mark_daily(&mut self, daily: Option<u32>) {
        if daily.is_some() && self.saved.daily.is_none() {
            self.change_details(|saved| saved.daily = daily);
        }
    }

    fn switch_to(&mut self, saved: SavedGame, news: News) {
        self.saved = saved;
        self.touched |= news == News::Switched;
        self.new_writer();
        self.name_as_last();
        self.news.push(news);
    }

    pub(super) fn new_writer(&mut self) {
        self.writer = Writer(self.random.next_u32());
    }
}
