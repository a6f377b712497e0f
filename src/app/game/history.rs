use super::notation::{write_move, write_moves};
use super::{Edit, Move};
use crate::engine::board::Rules;

/// The move log. Undo and redo only shift the count of moves that are done.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    moves: Vec<Move>,
    done: usize,
    /// The moves in their written form, kept up as they come so that a long game saves as quickly as a short one.
    text: String,
}

/// An edit of a done move, with its cell named as the board lies now.
pub(super) struct Recent<'a> {
    pub(super) index: usize,
    pub(super) made: &'a Move,
    pub(super) edit: Edit,
}

impl History {
    /// `None` if the count lies past the end of the moves.
    pub(crate) fn new(moves: Vec<Move>, done: usize) -> Option<Self> {
        (done <= moves.len()).then_some(Self { text: write_moves(&moves), moves, done })
    }

    /// The done moves, then those that can be redone.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn done(&self) -> &[Move] {
        &self.moves[..self.done]
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.done < self.moves.len()
    }

    pub(super) fn push(&mut self, made: Move) {
        if self.can_redo() {
            self.moves.truncate(self.done);
            self.text = write_moves(&self.moves);
        }
        self.text.extend([if self.moves.is_empty() { "" } else { " " }, &write_move(&made)]);
        self.moves.push(made);
        self.done += 1;
    }

    pub(super) fn go_to(&mut self, done: usize) -> bool {
        let moved = done != self.done && done <= self.moves.len();
        if moved {
            self.done = done;
        }
        moved
    }

    /// The edits since the board was last cleared, newest first.
    pub(super) fn recent_edits<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = Recent<'a>> {
        let mut rotated = false;
        let since_clear = self.done().iter().enumerate().rev().take_while(|(_, made)| !matches!(made, Move::Clear));
        since_clear.flat_map(move |(index, made)| {
            rotated ^= matches!(made, Move::Rotate);
            made.edits().iter().rev().map(move |&edit| {
                let cell = if rotated { rules.opposite(edit.cell) } else { edit.cell };
                Recent { index, made, edit: Edit { cell, ..edit } }
            })
        })
    }
}
