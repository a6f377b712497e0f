//! A long game's moves and timeline are cut into chunks that never change, so a move stores only the rest.
//!
//! A chunk is named by its text's hash, so two tabs that write one chunk agree. Chunks go only when their game is gone
//! for good, for another tab may be about to refer to one.

use super::game_record::FetchChunk;
use super::record::hash;

/// Most games never fill one.
const CHUNK_LENGTH: usize = 4096;

#[derive(Clone, Copy)]
pub(super) struct Chunk<'a> {
    pub(super) number: u32,
    pub(super) text: &'a str,
}

fn number_of(text: &str) -> u32 {
    (hash(text.as_bytes()) >> 32) as u32
}

/// Takes the whole chunks off the front of the text.
pub(super) fn cut<'a>(text: &mut &'a str) -> Vec<Chunk<'a>> {
    let mut chunks = Vec::new();
    while let Some((chunk, rest)) = text.split_at_checked(CHUNK_LENGTH) {
        chunks.push(Chunk { number: number_of(chunk), text: chunk });
        *text = rest;
    }
    chunks
}

/// The whole text again, unless a chunk is missing or damaged.
pub(super) fn join(numbers: &[u32], rest: &str, fetch: FetchChunk) -> Option<String> {
    let chunks = numbers.iter().map(|&number| fetch(number).filter(|chunk| number_of(chunk) == number));
    Some(chunks.collect::<Option<String>>()? + rest)
}
