//! Pairs a jigsaw's givens with its map, which may come before or after them.

use super::{Collector, Previous};
use crate::engine::board::{Puzzle, Rules};
use crate::engine::formats::problem::shortened;
use crate::engine::formats::{Board, BoardError, Problem, RawBoard, TextLine, Variant, has_one_solution, regions};
use crate::language::text;

/// Half of a jigsaw.
pub(super) enum Waiting {
    Givens(Held),
    Map { map: Held, regions: Rules, before: Before },
}

/// What stood before a map that is still waiting.
pub(super) enum Before {
    /// Nothing that it could belong to.
    Nothing,
    /// A puzzle that it does not suit. That has a typo, unless the map suits the next one.
    Puzzle(Box<Held>),
    Failure,
}

/// A board that is not yet collected, with its place.
pub(super) struct Held {
    pub(super) board: RawBoard,
    title: String,
    line: usize,
    quote: String,
}

impl Held {
    fn of(board: &Board) -> Self {
        let title = board.title().unwrap_or_default().to_owned();
        Self { board: RawBoard::exactly(board.position()), title, line: board.line as usize, quote: String::new() }
    }

    pub(super) fn with_board(self, board: RawBoard) -> Self {
        Self { board, ..self }
    }

    fn place(&self) -> TextLine<'_> {
        TextLine { number: self.line, text: &self.quote, tail: "" }
    }
}

impl Waiting {
    /// Whether nothing before it has a claim to it.
    pub(super) fn is_alone(&self) -> bool {
        matches!(self, Self::Givens(_) | Self::Map { before: Before::Nothing, .. })
    }

    pub(super) fn into_board(self) -> RawBoard {
        let (Self::Givens(held) | Self::Map { map: held, .. }) = self;
        held.board
    }
}

impl Collector<'_> {
    pub(super) fn add_grid(&mut self, line: TextLine, found: RawBoard) {
        match regions::drawn_in(&found.position) {
            Some(Ok(regions)) => self.add_map(line, found, regions),
            Some(Err(why)) => self.add_broken_map(line, why.into()),
            None if self.waiting.is_none() => self.add_board(line, found),
            None => self.add_while_waiting(line, found),
        }
    }

    pub(super) fn hold(&self, line: TextLine, board: RawBoard) -> Held {
        Held { board, title: self.title.clone(), line: line.number, quote: shortened(line.text, 41) }
    }

    fn add_while_waiting(&mut self, line: TextLine, found: RawBoard) {
        let size = found.position.rules.size();
        match self.waiting.take() {
            Some(Waiting::Givens(held)) if super::completes(&found.position, &held.board.position.puzzle()) => {
                self.waiting = Some(Waiting::Givens(held));
            }
            Some(Waiting::Map { map, regions, before })
                if regions.size() == size && (matches!(before, Before::Nothing) || found.suits(&regions)) =>
            {
                let mut givens = self.hold(line, found);
                givens.title = if givens.title.is_empty() { map.title } else { givens.title };
                match before {
                    Before::Puzzle(held) if has_one_solution(&held.board.position.puzzle()) => self.add_held(*held),
                    Before::Puzzle(held) => self.add_error(line, BoardError::new(held.place(), Variant::Jigsaw)),
                    Before::Nothing | Before::Failure => {}
                }
                self.add_jigsaw(givens, &regions);
            }
            waiting => {
                self.waiting = waiting;
                self.stop_waiting();
                self.add_board(line, found);
            }
        }
    }

    fn add_map(&mut self, line: TextLine, found: RawBoard, regions: Rules) {
        let size = regions.size();
        let is_its_own = |it: &mut Waiting| matches!(it, Waiting::Givens(it) if it.board.position.rules.size() == size);
        if let Some(Waiting::Givens(givens)) = self.waiting.take_if(is_its_own) {
            return self.add_jigsaw(givens, &regions);
        }
        if regions.is_classic() {
            return;
        }
        self.stop_waiting();
        let lacks_map = |board: &Board| board.rules().size() == size && board.rules().has_boxes();
        let before = match self.previous {
            Previous::Variant => return self.set_previous(Previous::Failed),
            Previous::Failed => Before::Failure,
            _ if self.last_has_map || !self.last().is_some_and(lacks_map) => Before::Nothing,
            _ => self.boards.pop().map_or(Before::Nothing, |board| Before::Puzzle(Box::new(Held::of(&board)))),
        };
        match before {
            Before::Puzzle(givens) if givens.board.suits(&regions) => self.add_jigsaw(*givens, &regions),
            before => self.waiting = Some(Waiting::Map { map: self.hold(line, found), regions, before }),
        }
    }

    /// Refuses the puzzle that a map which cannot be read belongs to.
    pub(in crate::engine::formats) fn add_broken_map(&mut self, line: TextLine, problem: Problem) {
        if self.waiting.is_none() && self.last_has_map && self.last().is_some() {
            self.add_error(line, BoardError::new(line, problem));
            return self.set_previous(Previous::Rules);
        }
        self.add_rules(line, problem, |_| true);
    }

    /// Drops the half that is waiting, for a rule that refuses the whole. Says whether that had givens.
    pub(super) fn drop_waiting(&mut self) -> Option<bool> {
        Some(matches!(self.waiting.take()?, Waiting::Givens(_) | Waiting::Map { before: Before::Puzzle(_), .. }))
    }

    /// The other half has not come.
    pub(super) fn stop_waiting(&mut self) {
        let (held, problem) = match self.waiting.take() {
            None | Some(Waiting::Map { before: Before::Failure, .. }) => return,
            Some(Waiting::Map { regions, before: Before::Puzzle(givens), .. }) => {
                return self.add_jigsaw(*givens, &regions);
            }
            Some(Waiting::Map { map, .. }) => (map, text!(ReadLoneMap).into()),
            Some(Waiting::Givens(mut givens)) => {
                let problem = givens.board.awaits_map.take().unwrap_or(Variant::Jigsaw.into());
                (givens, problem)
            }
        };
        self.add_error(held.place(), BoardError::new(held.place(), problem));
    }

    fn add_jigsaw(&mut self, givens: Held, regions: &Rules) {
        match givens.board.clone().with_regions(regions) {
            Ok(board) => self.add_held(givens.with_board(board)),
            Err(why) => self.add_error(givens.place(), BoardError::new(givens.place(), why)),
        }
        self.last_has_map = true;
    }

    /// Takes back the last board, to give it a rule that came after it. What its title made of it no longer holds.
    pub(super) fn take_last_if(&mut self, is_wanted: impl FnOnce(&Puzzle) -> bool) -> Option<Held> {
        self.last().filter(|board| is_wanted(&board.puzzle()))?;
        let held = Held::of(&self.boards.pop()?);
        let from_title = text!(ReadVariantInTitle { variant: Variant::Killer.name() });
        self.assumptions.retain(|it| it.sentence != from_title || it.first_line != held.line);
        Some(held)
    }

    pub(super) fn add_held(&mut self, Held { board, title, line, quote }: Held) {
        let next_title = std::mem::replace(&mut self.title, title);
        self.add_board(TextLine { number: line, text: &quote, tail: "" }, board);
        self.title = next_title;
    }
}
