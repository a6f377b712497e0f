//! 729 characters: nine places for each cell, each with its digit or a blank.

use crate::engine::board::{Candidates, Digit, Grid, Position};
use crate::engine::formats::RawBoard;

pub(in crate::engine::formats) fn read(word: &str) -> Option<RawBoard> {
    let in_place = |(index, byte): (usize, u8)| matches!(byte, b'.' | b'0') || byte == b'1' + (index % 9) as u8;
    if word.len() != 729 || !word.bytes().enumerate().all(in_place) {
        return None;
    }
    let notes =
        Candidates::from_fn(|cell| word[9 * cell.index()..][..9].chars().filter_map(Digit::from_char).collect());
    let givens = Grid::from_fn(|cell| notes[cell].only());
    Some(RawBoard { lists_candidates: true, ..RawBoard::new(Position { notes, ..givens.into() }) })
}
