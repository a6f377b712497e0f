//! A game on its way to another device, and what becomes of it there.

use serde::{Deserialize, Serialize};

use super::latest::Latest;
use super::results::ResultRecord;
use super::revision::Revision;
use super::{Daily, Library, Name, PuzzleId, Results, SavedGame, WinRecord};
use crate::app::game::notation::{read_edits, write_move};
use crate::app::game::{Author, BoardState, Change, Edit, Game, HelpUsed, Move, Outcome, Score, Time, Win};
use crate::engine::board::{Digit, Puzzle};

/// A game without its history.
///
/// A link holds these fields by their order, and each enum by its variant's number. So neither may change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Handover {
    /// As its text.
    puzzle: String,
    /// The player's digits, with a 0 for every other cell. They pack far smaller so than as edits.
    entries: String,
    /// All else on the board, as edits.
    marks: String,
    /// Whether the game began with progress from a file, so that its time cannot count.
    had_head_start: bool,
    name: (u32, Name),
    daily: Option<Daily>,
    clock: u64,
    help: HelpUsed,
    win: Option<Win>,
    /// The puzzle's own, which is the one that counts. This game may be a replay.
    first_win: Option<Win>,
    is_paused: bool,
    revision: Revision,
}

/// What a handover has done to the games here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// The game is here as it was sent, and nothing was in its way.
    Added,
    /// The game here has gone on to its position.
    CaughtUp,
    /// The game here is further on, and stays so.
    Outdated,
    /// Each side has moves that the other lacks, so it is a second game.
    Beside,
}

impl Handover {
    pub(crate) fn of(saved: &SavedGame, results: &Results) -> Self {
        let (puzzle, Score { clock, help, win }) = (saved.game.puzzle(), saved.game.score());
        let mut marks = BoardState::new(puzzle).edits_to(&saved.game.board().oriented(false));
        let mut entries = ['0'; 81];
        marks.retain(|edit| {
            let Change::Enter(digit, Author::Player) = edit.change else { return true };
            entries[edit.cell.index()] = digit.to_char();
            false
        });
        Self {
            puzzle: puzzle.to_string(),
            entries: puzzle.rules.cells().iter().map(|cell| entries[cell.index()]).collect(),
            marks: write_move(&Move::Edits(marks)),
            had_head_start: !saved.game.start().edits().is_empty(),
            name: (saved.name.changes, saved.name.value.clone()),
            daily: saved.daily,
            clock: clock.0,
            help,
            win,
            first_win: results.win_of(saved.id().puzzle).map(|first| first.win),
            is_paused: saved.is_paused(),
            revision: saved.revision.clone(),
        }
    }

    /// `None` if it is damaged.
    pub(crate) fn board(&self) -> Option<BoardState> {
        let puzzle: Puzzle = self.puzzle.parse().ok()?;
        let entry =
            |(cell, symbol)| Some(Edit { cell, change: Change::Enter(Digit::from_char(symbol)?, Author::Player) });
        let entries = puzzle.rules.cells().iter().zip(self.entries.chars()).filter_map(entry);
        Some(BoardState::edited(&puzzle, &entries.chain(read_edits(&self.marks)?).collect::<Vec<_>>()))
    }

    pub(crate) fn name(&self) -> &Name {
        &self.name.1
    }

    /// How it stands to a game here, unless they cannot be one. Where their revisions do not settle that, as when a
    /// puzzle was begun on both devices, their boards may.
    fn relation_to(&self, here: &SavedGame, board: &BoardState) -> Option<Arrival> {
        let own = here.game.board().oriented(false);
        let is_related = self.revision.shares_a_writer(&here.revision);
        let had_head_start_here = !here.game.start().edits().is_empty();
        let is_alike = here.game.outcome() == Outcome::Open && self.had_head_start == had_head_start_here;
        if is_related && here.revision.covers(&self.revision) {
            Some(if own == *board { Arrival::Added } else { Arrival::Outdated })
        } else if (is_related && self.revision.covers(&here.revision)) || (is_alike && own.leads_to(board)) {
            Some(if own == *board { Arrival::Added } else { Arrival::CaughtUp })
        } else {
            (is_alike && board.leads_to(&own)).then_some(Arrival::Outdated)
        }
    }
}

impl Library {
    /// The game that is to go on, which is yet to be stored. `board` is the handover's own.
    pub(crate) fn take_over(&mut self, theirs: &Handover, board: &BoardState, now: u64) -> (SavedGame, Arrival) {
        let puzzle = PuzzleId::of(&board.puzzle());
        let games: Vec<SavedGame> = self.games_of(puzzle).into_iter().filter(|saved| saved.listed).collect();
        let matches = games.iter().filter_map(|here| Some((here, theirs.relation_to(here, board)?)));
        // A game that has seen this link comes first, or opening it twice could change another.
        let best = matches.max_by_key(|(here, _)| {
            (here.revision.covers(&theirs.revision), here.revision.shares_a_writer(&theirs.revision), here.played)
        });
        let (mut saved, arrival) = match best {
            Some((here, arrival)) => (here.clone(), arrival),
            None => {
                let start = if theirs.had_head_start { board.clone() } else { BoardState::new(&board.puzzle()) };
                let is_second = games.iter().any(|here| here.game.has_progress());
                let name = if is_second { theirs.name().copied() } else { theirs.name().clone() };
                let mut saved = SavedGame::new(Game::new(&start), name, self.attempt_at(puzzle), now);
                saved.name.changes = theirs.name.0;
                (saved, if is_second { Arrival::Beside } else { Arrival::Added })
            }
        };
        saved.game.add_score(Score { clock: Time(theirs.clock), help: theirs.help, win: theirs.win });
        saved.daily = saved.daily.or(theirs.daily);
        saved.name.absorb(Latest::new(theirs.name.0, theirs.name().clone()));
        saved.revision.join(&theirs.revision);
        if arrival != Arrival::Outdated {
            saved.game.continue_from(board);
            saved.set_paused(theirs.is_paused);
            saved.played = now;
        }
        if let Some(win) = theirs.first_win.filter(|_| self.results().win_of(puzzle).is_none()) {
            self.record(ResultRecord::Won(WinRecord::with(win, &saved, Some(now))));
        }
        (saved, arrival)
    }
}
