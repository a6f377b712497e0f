//! The boards of the last file that had several.

use super::OpenMessage;
use crate::app::features::games::GamesMessage;
use crate::app::game::{BoardState, Outcome};
use crate::app::saves::{Collection, PuzzleId, Summary, Title};
use crate::app::session::{Opening, Session};
use crate::app::shell::{Command, send};
use crate::app::ui::PAGE_LENGTH;
use crate::engine::board::{Grid, Puzzle};

/// One board, as its game has it if there is one.
#[derive(Clone, PartialEq)]
pub(super) struct CollectionTile {
    pub(super) index: usize,
    pub(super) puzzle: Puzzle,
    pub(super) entries: Grid,
    /// It may be empty.
    pub(super) title: String,
    pub(super) outcome: Option<Outcome>,
}

/// Where a collection goes on, after one of its puzzles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Onward {
    Next(usize),
    NoneLeft,
}

pub(super) fn tiles(boards: &Collection, first: usize, session: &Session) -> Vec<CollectionTile> {
    let tile = |(index, (board, title)): (usize, (BoardState, &str))| {
        let id = PuzzleId::of(&board.puzzle());
        let game = session.library().index().best_of(id);
        let (puzzle, entries) = match game {
            _ if session.is_hidden(game.map_or(id, |game| game.id().puzzle)) => {
                (board.puzzle().without_clues(), Grid::EMPTY)
            }
            Some(game) => (game.givens.clone(), game.entries),
            None => (board.puzzle(), board.entries()),
        };
        CollectionTile { index, puzzle, entries, title: title.to_owned(), outcome: game.map(|game| game.outcome) }
    };
    (first..first + PAGE_LENGTH).zip(boards.boards_from(first)).map(tile).collect()
}

pub(super) fn open_board(index: usize, session: &Session) -> Vec<Command> {
    let Some(boards) = session.profile.collection() else { return Vec::new() };
    let Some((board, title)) = boards.boards_from(index).next() else { return Vec::new() };
    let name = Title::Listed { file: boards.name().to_owned(), number: index + 1, title: title.to_owned() }.into();
    let puzzle = PuzzleId::of(&board.puzzle());
    vec![match session.library().index().best_of(puzzle).map(Summary::id).filter(|id| id.puzzle != puzzle) {
        Some(mended) => send(GamesMessage::Resume(mended)),
        None => send(OpenMessage::Board(Opening { board, name, daily: None }.into())),
    }]
}

/// The first board after the current one that is still to be played, going round.
pub(crate) fn onward(session: &Session) -> Option<Onward> {
    let (boards, puzzle) = (session.profile.collection()?, session.saved().original_puzzle());
    let here = boards.index_of(puzzle)?;
    let mut round = (here..).zip(boards.boards_from(here)).chain((0..here).zip(boards.boards_from(0)));
    let is_open = |other: Puzzle| {
        other != *puzzle
            && session.library().index().best_of(PuzzleId::of(&other)).is_none_or(|game| game.outcome == Outcome::Open)
    };
    Some(round.find(|(_, (board, _))| is_open(board.puzzle())).map_or(Onward::NoneLeft, |it| Onward::Next(it.0)))
}
