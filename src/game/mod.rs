//! One game: its moves, their history, and the clock.

mod gestures;
mod history;
mod last_cells;
mod moves;
mod sheet;
#[cfg(test)]
pub(crate) mod tests;

use std::fmt;

pub(crate) use history::History;
pub(crate) use moves::{Change, Edit, Move};
pub(crate) use sheet::{Colour, Layer, Origin, Sheet};

use crate::board::{Candidate, CellSet, Grid, Position};

/// A puzzle and all that the player has done with it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    /// The givens as they were opened, before any rotation.
    puzzle: Grid,
    /// The progress that came with the puzzle. Undo stops here.
    start: Move,
    history: History,
    /// Always the puzzle, the start and the done moves, played in order.
    sheet: Sheet,
    pub(crate) clock: Time,
    pub(crate) hints: u32,
    /// The first win. It stands even if the player undoes or clears afterwards.
    pub(crate) win: Option<Win>,
}

/// Time on the clock, in milliseconds. Displays as `4:07` or `1:04:07`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Time(pub(crate) u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Win {
    pub(crate) time: Time,
    pub(crate) hints: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Open,
    /// The player filled the board by the rules.
    Won,
    /// The solver filled it, or it came that way.
    Finished,
}

impl Game {
    pub(crate) fn new(position: &Position) -> Self {
        Self::resume(position.givens, Move::progress_of(position), History::default())
    }

    pub(crate) fn resume(puzzle: Grid, start: Move, history: History) -> Self {
        let mut game = Self { puzzle, start, history, sheet: Sheet::new(puzzle), clock: Time(0), hints: 0, win: None };
        game.replay();
        game
    }

    pub(crate) fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    pub(crate) fn start(&self) -> &Move {
        &self.start
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// Makes the move, unless it would change nothing.
    pub(crate) fn play(&mut self, made: Move) -> bool {
        let before = self.sheet.clone();
        self.sheet.apply(&made);
        if self.sheet == before {
            return false;
        }
        self.history.push(made);
        if self.win.is_none() && self.outcome() == Outcome::Won {
            self.win = Some(Win { time: self.clock, hints: self.hints });
        }
        true
    }

    /// Undoes or redoes until this many moves are done.
    pub(crate) fn go_to(&mut self, done: usize) -> bool {
        let moved = self.history.go_to(done);
        if moved {
            self.replay();
        }
        moved
    }

    pub(crate) fn set_checkpoint(&mut self) {
        self.history.set_checkpoint();
    }

    /// Judged by the rules, so any solution of a board with several is a win.
    pub(crate) fn outcome(&self) -> Outcome {
        if !self.sheet.grid().is_solved() {
            return Outcome::Open;
        }
        let mut origins = self.history.recent_edits().filter_map(|recent| recent.edit.change.origin()).peekable();
        if origins.peek().is_some() && origins.all(|origin| origin == Origin::Player) {
            Outcome::Won
        } else {
            Outcome::Finished
        }
    }

    /// How many moves were done just before the first of these mistakes, if all of them were made in this game.
    ///
    /// A wrong digit may have replaced another, so this goes back to when its cell was last empty.
    pub(crate) fn before_mistakes(&self, entries: CellSet, struck: &[Candidate]) -> Option<usize> {
        let (mut unfound, mut struck, mut before) = (entries, struck.to_vec(), None);
        let mut written = entries;
        for history::Recent { index, edit, .. } in self.history.recent_edits() {
            let strikes = struck.len();
            match edit.change {
                Change::Enter(..) if written.contains(edit.cell) => {
                    unfound.remove(edit.cell);
                    before = Some(index);
                }
                Change::Erase => written.remove(edit.cell),
                Change::Add(Layer::Struck, digits) => {
                    struck.retain(|wrong| wrong.cell != edit.cell || !digits.contains(wrong.digit));
                    before = if struck.len() < strikes { Some(index) } else { before };
                }
                _ => {}
            }
        }
        before.filter(|_| unfound.is_empty() && struck.is_empty())
    }

    /// The sheet after the first `done` moves.
    pub(crate) fn sheet_after(&self, done: usize) -> Sheet {
        let mut sheet = Sheet::new(self.puzzle);
        sheet.apply(&self.start);
        self.history.moves().iter().take(done).for_each(|made| sheet.apply(made));
        sheet
    }

    // Playing thousands of moves again takes microseconds, so a move need not know how to take itself back.
    fn replay(&mut self) {
        self.sheet = self.sheet_after(self.history.done().len());
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0 / 1000;
        match seconds / 3600 {
            0 => write!(f, "{}:{:02}", seconds / 60, seconds % 60),
            hours => write!(f, "{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
        }
    }
}
