//! A game as a row of entries, from its timeline or, where it has none, from its history.

use crate::app::game::{BoardState, Cause, Edit, Game, HelpKind, Outcome, Time, TimelineEvent};
use crate::engine::board::{Candidate, CellSet, Puzzle};

pub(super) struct Replay {
    pub(super) puzzle: Puzzle,
    /// The first is the start. A won game's last is its win.
    pub(super) entries: Vec<ReplayEntry>,
    /// The clock at the end, if the entries have times.
    pub(super) length: Option<Time>,
}

pub(super) struct ReplayEntry {
    /// Zero in a game without times.
    pub(super) at: Time,
    pub(super) act: ReplayAction,
    pub(super) edits: Vec<Edit>,
    /// The digits that it put on the board, and the cells that it emptied.
    pub(super) placed: Vec<Candidate>,
    pub(super) erased: CellSet,
    /// How many entries there were afterwards.
    pub(super) filled: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ReplayAction {
    Start,
    Changed(Cause),
    /// The solver entered digits.
    KnownSolution,
    Helped(HelpKind),
}

impl ReplayEntry {
    /// The digits that a move entered. Undo and redo only bring back what was entered before.
    pub(super) fn entered(&self) -> &[Candidate] {
        if self.act == ReplayAction::Changed(Cause::Move) { &self.placed } else { &[] }
    }

    fn between(before: &BoardState, after: &BoardState, at: Time, act: ReplayAction) -> Self {
        let (old, new) = (before.entries(), after.entries());
        let placed = new.digits().filter(|&(cell, digit)| old.get(cell) != Some(digit));
        let placed: Vec<_> = placed.map(|(cell, digit)| Candidate::new(cell, digit)).collect();
        let by_solver = placed.iter().any(|it| after.filled_by_solver().contains(it.cell));
        Self {
            at,
            act: if by_solver && act == ReplayAction::Changed(Cause::Move) { ReplayAction::KnownSolution } else { act },
            edits: before.edits_to(after),
            placed,
            erased: old.filled() - new.filled(),
            filled: new.filled().len(),
        }
    }
}

impl Replay {
    pub(super) fn of(game: &Game) -> Self {
        let (puzzle, rotated) = (game.board().puzzle(), game.board().is_rotated());
        let (mut shown, mut entries) = (BoardState::new(&puzzle), Vec::<ReplayEntry>::new());
        let mut won = false;
        let mut add = |board: &BoardState, at: Time, act| {
            let board = board.oriented(rotated);
            // A rotation changes nothing here, as every entry lies the same way.
            if won || (board == shown && matches!(act, ReplayAction::Changed(_))) {
                return;
            }
            // Two tabs' clocks can disagree.
            let at = entries.last().map_or(at, |last| at.max(last.at));
            entries.push(ReplayEntry::between(&shown, &board, at, act));
            won = matches!(game.outcome(), Outcome::Won(_))
                && act != ReplayAction::Start
                && board.is_solved()
                && board.filled_by_solver().is_empty();
            shown = board;
        };
        let mut board = game.board_after(0);
        add(&board, Time(0), ReplayAction::Start);
        if let Some(timeline) = game.timeline() {
            for entry in timeline.entries() {
                match entry.event {
                    TimelineEvent::Changed(cause, edits) => {
                        edits.into_iter().for_each(|edit| board.edit(edit));
                        add(&board, entry.at, ReplayAction::Changed(cause));
                    }
                    TimelineEvent::Helped(kind) => add(&board, entry.at, ReplayAction::Helped(kind)),
                }
            }
        } else {
            for made in game.history().done() {
                board.apply(made);
                add(&board, Time(0), ReplayAction::Changed(Cause::Move));
            }
        }
        let length = game.timeline().and(entries.last()).map(|last| last.at.max(game.time()));
        Self { puzzle, entries, length }
    }

    /// The board after this entry.
    pub(super) fn board_at(&self, entry: usize) -> BoardState {
        let mut board = BoardState::new(&self.puzzle);
        self.entries.iter().take(entry + 1).flat_map(|entry| &entry.edits).for_each(|&edit| board.edit(edit));
        board
    }

    /// `None` in a game without times.
    pub(super) fn time_of(&self, entry: usize) -> Option<Time> {
        self.length.map(|_| self.entries[entry].at)
    }

    pub(super) fn cells_to_fill(&self) -> usize {
        self.puzzle.rules.empty_cells(&self.puzzle.givens).len()
    }
}
