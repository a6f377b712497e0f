//! One game: its moves, their history, and the clock.

mod board_state;
mod cages;
mod cell_state;
mod claims;
mod drawing;
mod history;
mod last_cells;
mod move_builder;
mod moves;
pub(crate) mod notation;
pub(crate) mod patterns;
pub(crate) mod position_file;
mod score;
#[cfg(test)]
pub(crate) mod tests;
mod time;
mod timeline;

pub(crate) use board_state::BoardState;
pub(crate) use cell_state::{Author, CellState, Colour, NoteLayer, Origin};
pub(crate) use claims::Claim;
pub(crate) use drawing::{Drawing, DrawnLink};
pub(crate) use history::History;
use history::Recent;
pub(crate) use move_builder::{MoveBuilder, SmallNotes};
pub(crate) use moves::{Change, Edit, Link, Move};
pub(crate) use score::{HelpUsed, Outcome, Score, Win};
pub(crate) use time::Time;
pub(crate) use timeline::{Cause, HelpKind, Timeline, TimelineEvent};

use crate::engine::board::Puzzle;

/// A board with fewer empty cells than this of 81 is the end of a puzzle. The easiest in print have 30 or more.
const FEWEST_CELLS_OF_A_PUZZLE: usize = 30;

/// With more hints than this, a time says little of the player.
const MOST_HINTS_OF_A_WHOLE_SOLVE: u32 = 5;

/// A puzzle and all that the player has done with it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    /// As it was opened, before any rotation.
    puzzle: Puzzle,
    /// The progress that came with the puzzle. Undo stops here.
    start: Move,
    history: History,
    /// Always the puzzle, the start and the done moves, played in order.
    board: BoardState,
    score: Score,
    /// A game that was begun before timelines were kept has none.
    timeline: Option<Timeline>,
}

impl Game {
    pub(crate) fn new(board: &BoardState) -> Self {
        let start = Move::Edits(BoardState::new(&board.puzzle()).edits_to(board));
        Self::resume(board.puzzle(), start, History::default(), Score::default(), Some(Timeline::default()))
    }

    pub(crate) fn resume(
        puzzle: Puzzle,
        start: Move,
        history: History,
        score: Score,
        timeline: Option<Timeline>,
    ) -> Self {
        let mut game = Self { board: BoardState::new(&puzzle), puzzle, start, history, score, timeline };
        game.replay();
        game
    }

    /// The same moves on other givens or rules, which lie as the board does now.
    pub(crate) fn on_puzzle(&self, puzzle: &Puzzle) -> Self {
        let puzzle = if self.board.is_rotated() { puzzle.rotated() } else { puzzle.clone() };
        let mut game = Self { puzzle, ..self.clone() };
        game.replay();
        game.note_win();
        game
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn start(&self) -> &Move {
        &self.start
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn board(&self) -> &BoardState {
        &self.board
    }

    pub(crate) fn score(&self) -> Score {
        self.score
    }

    pub(crate) fn timeline(&self) -> Option<&Timeline> {
        self.timeline.as_ref()
    }

    /// The time to show: a won game's stays what it was.
    pub(crate) fn time(&self) -> Time {
        self.score.win.map_or(self.score.clock, |win| win.time)
    }

    pub(crate) fn add_time(&mut self, millis: u64) {
        self.score.clock.0 = self.score.clock.0.saturating_add(millis);
    }

    /// Counts a hint, unless the game is over.
    pub(crate) fn count_help(&mut self, kind: HelpKind) {
        if self.outcome() == Outcome::Open {
            self.score.help.hints = self.score.help.hints.saturating_add(1);
            self.score.help.solution_seen |= matches!(kind, HelpKind::Finish | HelpKind::ShowHow);
            self.timeline.iter_mut().for_each(|timeline| timeline.add_help(self.score.clock, kind));
        }
    }

    /// Takes in the help that another game of the puzzle has had.
    pub(crate) fn add_help(&mut self, help: HelpUsed) {
        self.score.help = self.score.help.with(help);
    }

    /// Takes in the win that another record of this game has. The earlier stands.
    pub(crate) fn add_win(&mut self, win: Win) {
        self.score.win = Some(self.score.win.map_or(win, |own| own.min(win)));
    }

    /// Takes in the score that this game has somewhere else.
    pub(crate) fn add_score(&mut self, Score { clock, help, win }: Score) {
        self.score.clock = self.score.clock.max(clock);
        self.add_help(help);
        win.into_iter().for_each(|win| self.add_win(win));
    }

    /// Makes the move, unless it would change nothing.
    pub(crate) fn play(&mut self, made: Move) -> bool {
        let changed = self.make_move(made, Cause::Move);
        if changed {
            self.note_win();
        }
        changed
    }

    /// Goes on to the board that another device has reached, in one move. Any win is for that device's score to bring.
    pub(crate) fn continue_from(&mut self, board: &BoardState) -> bool {
        let edits = self.board.edits_to(&board.oriented(self.board.is_rotated()));
        self.make_move(Move::Edits(edits), Cause::Elsewhere)
    }

    fn make_move(&mut self, made: Move, cause: Cause) -> bool {
        let before = self.board.clone();
        self.board.apply(&made);
        if self.board == before {
            return false;
        }
        self.history.push(made);
        self.note_change(cause, &before);
        true
    }

    /// Undoes or redoes until this many moves are done.
    pub(crate) fn go_to(&mut self, done: usize) -> bool {
        let cause = if done < self.history.done().len() { Cause::Undo } else { Cause::Redo };
        let moved = self.history.go_to(done);
        if moved {
            let before = self.board.clone();
            self.replay();
            self.note_change(cause, &before);
        }
        moved
    }

    /// Takes in how another record of this game has it: its score, and its timeline if that goes on from this one.
    pub(crate) fn catch_up_with(&mut self, other: &Self) {
        self.add_score(other.score);
        if let Some((own, theirs)) = self.timeline.as_mut().zip(other.timeline())
            && self.board == other.board
            && theirs.text().starts_with(own.text())
        {
            own.clone_from(theirs);
        }
    }

    /// Judged by the rules, so any solution of a board with several is a win.
    pub(crate) fn outcome(&self) -> Outcome {
        match self.score.win {
            Some(win) => Outcome::Won(win),
            None if self.board.is_solved() => Outcome::Finished,
            None => Outcome::Open,
        }
    }

    /// Whether it was played from a real puzzle's bare givens, with few hints and no look at the solution. Only then
    /// is its time worth comparing.
    pub(crate) fn is_whole_solve(&self) -> bool {
        let Puzzle { rules, givens } = &self.puzzle;
        self.start.edits().is_empty()
            && 81 * rules.empty_cells(givens).len() >= FEWEST_CELLS_OF_A_PUZZLE * rules.cells().len()
            && self.score.help.hints <= MOST_HINTS_OF_A_WHOLE_SOLVE
            && !self.score.help.solution_seen
    }

    /// The board after the first `done` moves.
    pub(crate) fn board_after(&self, done: usize) -> BoardState {
        let mut board = BoardState::edited(&self.puzzle, self.start.edits());
        self.history.moves().iter().take(done).for_each(|made| board.apply(made));
        board
    }

    /// Whether it has a move, even an undone one, or came with any progress.
    pub(crate) fn has_progress(&self) -> bool {
        !self.history.moves().is_empty() || !self.start.edits().is_empty()
    }

    fn recent_edits(&self) -> impl Iterator<Item = Recent<'_>> {
        self.history.recent_edits(&self.puzzle.rules)
    }

    // Playing thousands of moves again takes microseconds, so a move need not know how to take itself back.
    fn replay(&mut self) {
        self.board = self.board_after(self.history.done().len());
    }

    fn note_change(&mut self, cause: Cause, before: &BoardState) {
        // The clock here may have run on past a win on another device.
        let at = if cause == Cause::Elsewhere { self.time() } else { self.score.clock };
        self.timeline.iter_mut().for_each(|timeline| timeline.add_change(at, cause, before, &self.board));
    }

    fn note_win(&mut self) {
        if self.outcome() != Outcome::Finished {
            return;
        }
        let by_solver = self.board.filled_by_solver();
        if by_solver.is_empty() && self.recent_edits().any(|recent| recent.edit.change.author().is_some()) {
            self.add_win(Win { time: self.score.clock, hints: self.score.help.hints, whole: self.is_whole_solve() });
        }
    }
}
