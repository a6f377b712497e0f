//! A review that is open: the place in its replay, or the moment that is being tried again.

use std::rc::Rc;

use super::analysis::{Moment, Review, ReviewFindings};
use crate::app::game::BoardState;
use crate::app::game::notation::read_edits;
use crate::app::saves::GameId;
use crate::app::steps::StepList;
use crate::engine::board::{Candidate, Grid};
use crate::engine::generate::Level;
use crate::language::Text;

#[derive(Clone, PartialEq)]
pub(crate) struct OpenReview {
    pub(crate) game: GameId,
    pub(crate) name: Text,
    pub(crate) level: Option<Level>,
    pub(crate) review: Rc<Review>,
    pub(crate) view: ReviewView,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ReviewView {
    /// At this frame.
    Replay(usize),
    /// A moment, with the player's last answer.
    Retry(usize, Option<Answer>),
    /// A moment, with the steps to its easiest digit.
    Steps(usize, StepList),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Answer {
    pub(crate) digit: Candidate,
    pub(crate) marking: Marking,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Marking {
    Right,
    /// Right, but neither an easy step nor the easiest way leads to it.
    Leap,
    /// A peer has the digit.
    Clash,
    Wrong,
}

impl OpenReview {
    pub(crate) fn moments(&self) -> &[Moment] {
        if let ReviewFindings::Judged { moments, .. } = &self.review.findings { moments } else { &[] }
    }

    /// The one that is open, with its place in the list.
    pub(crate) fn moment(&self) -> Option<(usize, &Moment)> {
        match self.view {
            ReviewView::Replay(_) => None,
            ReviewView::Retry(index, _) | ReviewView::Steps(index, _) => Some((index, self.moments().get(index)?)),
        }
    }

    pub(crate) fn frame(&self) -> usize {
        if let ReviewView::Replay(frame) = self.view { frame } else { self.moment().map_or(0, |(_, it)| it.frame) }
    }

    pub(crate) fn last_frame(&self) -> usize {
        self.review.frames.len().saturating_sub(1)
    }

    pub(crate) fn solution(&self) -> Option<Grid> {
        if let ReviewFindings::Judged { solution, .. } = self.review.findings { Some(solution) } else { None }
    }

    /// The board on show, without the player's answer.
    pub(crate) fn board(&self) -> BoardState {
        let played = self.review.frames.iter().take(self.frame() + 1).map(|frame| &frame.edits);
        let edits = played.chain(self.moment().map(|(_, moment)| &moment.mending));
        let mut board = BoardState::new(&self.review.puzzle);
        edits.filter_map(|edits| read_edits(edits)).flatten().for_each(|edit| board.edit(edit));
        board
    }

    /// `None` unless a moment is open and the cell is empty.
    pub(crate) fn mark(&self, digit: Candidate) -> Option<Answer> {
        let ((_, moment), mut grid) = (self.moment()?, self.board().grid());
        if grid.get(digit.cell).is_some() {
            return None;
        }
        grid.set(digit.cell, Some(digit.digit));
        let marking = match self.solution()?.get(digit.cell) == Some(digit.digit) {
            true if moment.in_reach.contains(digit.cell) => Marking::Right,
            true => Marking::Leap,
            false if self.review.puzzle.rules.clashes(&grid).is_empty() => Marking::Wrong,
            false => Marking::Clash,
        };
        Some(Answer { digit, marking })
    }
}
