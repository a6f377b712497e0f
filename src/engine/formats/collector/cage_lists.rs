//! Pairs a Killer's list of cages with its grid, which may come before it, after it, or not at all.

use super::pairing::Waiting;
use super::{Collector, Previous};
use crate::engine::board::Puzzle;
use crate::engine::formats::apps::cage_list::List;
use crate::engine::formats::cages::{self, ListedCage};
use crate::engine::formats::problem::shortened;
use crate::engine::formats::{BoardError, BoardResult, RawBoard, TextLine, Variant, has_one_solution};
use crate::language::{Text, text};

/// Cages that no grid has come for yet.
pub(super) struct HeldCages {
    cages: Vec<ListedCage>,
    is_lettered: bool,
    title: String,
    line: usize,
    quote: String,
}

impl HeldCages {
    fn place(&self) -> TextLine<'_> {
        TextLine { number: self.line, text: &self.quote, tail: "" }
    }

    fn assumption(&self) -> Option<Text> {
        self.is_lettered.then_some(text!(ReadCageLettersAsRows))
    }

    fn added_to(&self, board: RawBoard) -> BoardResult {
        let rules = cages::add(&board.position.rules, &self.cages)?;
        // Cages settle a board's size, but a jigsaw still needs its map.
        let needs_map = |problem: &_| !rules.has_boxes() || *problem == Variant::Jigsaw.into();
        let awaits_map = board.awaits_map.clone().filter(needs_map);
        Ok(cages::with_remark_on_gaps(RawBoard { awaits_map, ..board.with_rules(rules) })
            .assuming_all(self.assumption()))
    }

    /// Whether the puzzle could be theirs. One that is settled without them is theirs only if they agree with it.
    fn suits(&self, puzzle: &Puzzle) -> bool {
        let with_cages = || cages::add(&puzzle.rules, &self.cages).map(|rules| Puzzle { rules, givens: puzzle.givens });
        !puzzle.rules.has_cages() && (!has_one_solution(puzzle) || with_cages().is_ok_and(|it| has_one_solution(&it)))
    }
}

impl Collector<'_> {
    pub(in crate::engine::formats) fn add_list(&mut self, line: TextLine, list: List) {
        self.add_cages_alone();
        let (cages, is_lettered) = match list {
            List::Cages { cages, is_lettered } => (cages, is_lettered),
            List::Refused(error) => {
                let place = TextLine { number: error.line, text: &error.quote, tail: "" };
                return self.add_rules(place, error.problem, |puzzle| !has_one_solution(puzzle));
            }
        };
        if matches!(self.previous, Previous::Failed | Previous::Variant) && self.waiting.is_none() {
            // They belong to a grid that could not be read, whose givens must not be lost without a word.
            return self.set_previous(Previous::Failed);
        }
        let held = HeldCages {
            cages,
            is_lettered,
            title: self.title.clone(),
            line: line.number,
            quote: shortened(line.text, 41),
        };
        let grid = match self.waiting.take_if(|waiting| matches!(waiting, Waiting::Givens(_))) {
            Some(Waiting::Givens(grid)) => Some(grid),
            _ => self.take_last_if(|puzzle| held.suits(puzzle)),
        };
        match grid {
            Some(grid) => match held.added_to(grid.board.clone()) {
                Ok(board) => self.add_held(grid.with_board(board)),
                Err(problem) => self.add_error(line, BoardError::new(line, problem)),
            },
            None => self.held_cages = Some(held),
        }
        self.title.clear();
    }

    /// The board with the cages that have waited for it, unless they do not fit it.
    pub(super) fn with_held_cages(&mut self, found: RawBoard) -> Option<RawBoard> {
        let is_full = found.position.empty_cells().is_empty();
        let Some(held) = self.held_cages.take_if(|held| !is_full && held.suits(&found.position.puzzle())) else {
            self.add_cages_alone();
            return Some(found);
        };
        if self.title.is_empty() {
            self.title.clone_from(&held.title);
        }
        let board = held.added_to(found);
        board.map_err(|problem| self.add_error(held.place(), BoardError::new(held.place(), problem))).ok()
    }

    /// No grid has come for the cages that were waiting, so they are a puzzle without givens.
    pub(super) fn add_cages_alone(&mut self) {
        let Some(held) = self.held_cages.take() else { return };
        let next_title = std::mem::replace(&mut self.title, held.title.clone());
        match cages::alone(&held.cages) {
            Ok(board) => self.add_board(held.place(), board.assuming_all(held.assumption())),
            Err(problem) => self.add_error(held.place(), BoardError::new(held.place(), problem)),
        }
        self.title = next_title;
    }
}
