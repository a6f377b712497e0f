//! Two records of one game become one game, or else a game and a copy. Every tab comes to the same result.

use std::mem::swap;

use super::SavedGame;
use super::record::hash;
use crate::app::game::notation::write_move;
use crate::app::game::{BoardState, Game, Move};

impl SavedGame {
    /// Takes in another record of this game. Where their moves cannot both stand, one side is returned as a copy.
    pub(super) fn absorb(&mut self, mut other: Self) -> Option<Self> {
        let mut sources = std::mem::take(&mut self.sources);
        other.sources.retain(|source| !sources.contains(source));
        sources.append(&mut other.sources);

        self.survive_deletion(&other);
        other.survive_deletion(self);
        if other.comes_before(self) {
            swap(self, &mut other);
        }
        self.sources = sources;
        if let Some(writer) = other.revision.ahead_of(&self.revision) {
            match join_moves(&self.game, &other.game) {
                Some(joined) => self.game = joined,
                // Both tabs name the copy alike, so that there is only one.
                None => return Some(other.into_copy(self.attempt.wrapping_add(writer.0 | 1))),
            }
        }
        // Progress that came with a file or a link is in no revision.
        if other.game.start() != self.game.start() && !other.game.start().edits().is_empty() {
            let attempt = hash(write_move(other.game.start()).as_bytes()) as u32 | 1;
            return Some(other.into_copy(attempt));
        }
        self.revision.join(&other.revision);
        self.absorb_details(other);
        None
    }

    /// A deletion that had not seen all of this record's moves does not apply to it.
    fn survive_deletion(&mut self, other: &Self) {
        if other.is_deleted() && !self.is_deleted() && !other.revision.covers(&self.revision) {
            self.deleted.changes = self.deleted.changes.max(other.deleted.changes.saturating_add(1));
        }
    }

    /// Whether this record's history is the one to keep, and to add the other's moves to.
    fn comes_before(&self, other: &Self) -> bool {
        match (self.revision.ahead_of(&other.revision), other.revision.ahead_of(&self.revision)) {
            (Some(own), Some(theirs)) => own < theirs,
            (Some(_), None) => true,
            (None, Some(_)) => false,
            // The same changes, merged in another order, can differ in a move that one tab undid. Keep that move.
            (None, None) => {
                let rank = |game: &Game| {
                    (game.history().done().len(), game.history().text().to_owned(), write_move(game.start()))
                };
                rank(&self.game) > rank(&other.game)
            }
        }
    }

    /// All that changes outside the history.
    fn absorb_details(&mut self, other: Self) {
        self.game.catch_up_with(&other.game);
        self.rating = self.rating.or(other.rating);
        self.daily = self.daily.or(other.daily);
        self.played = self.played.max(other.played);
        self.listed |= other.listed;
        self.mended_from = self.mended_from.take().or(other.mended_from.clone());
        for finding in other.findings_shown {
            if !self.findings_shown.contains(&finding) {
                self.findings_shown.push(finding);
            }
        }
        self.deleted.absorb(other.deleted);
        self.name.absorb(other.name);
        self.paused.absorb(other.paused);
        self.checkpoint.absorb(other.checkpoint);
    }
}

/// The first game with the second's own moves played after it, if that keeps all that either did.
fn join_moves(first: &Game, second: &Game) -> Option<Game> {
    let (ours, theirs) = (first.history(), second.history());
    if first.start() != second.start() || (ours != theirs && (ours.can_redo() || theirs.can_redo())) {
        return None;
    }
    let shared = ours.done().iter().zip(theirs.done()).take_while(|(a, b)| a == b).count();
    let (our_moves, their_moves) = (&ours.done()[shared..], &theirs.done()[shared..]);
    if our_moves.iter().chain(their_moves).any(|made| matches!(made, Move::Clear | Move::Rotate)) {
        return None;
    }

    // An earlier merge may have given both sides a move, in different places.
    let mut unmatched: Vec<&Move> = our_moves.iter().collect();
    let mut joined = first.clone();
    for made in their_moves {
        if let Some(twin) = unmatched.iter().position(|&own| own == made) {
            unmatched.remove(twin);
        } else {
            joined.play(made.clone());
        }
    }
    let base = first.board_after(shared);
    [first, second].iter().all(|side| keeps_changes(&base, side.board(), joined.board())).then_some(joined)
}

/// Whether all that `side` changed since `base` stands in `joined`.
fn keeps_changes(base: &BoardState, side: &BoardState, joined: &BoardState) -> bool {
    let mut again = joined.clone();
    again.apply(&Move::Edits(base.edits_to(side)));
    joined.edits_to(&again).is_empty()
}
