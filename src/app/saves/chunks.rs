//! A long game's moves and timeline are cut into chunks that never change, so a move stores only the rest.
//!
//! A chunk is named by its text's hash, so two tabs that write one chunk agree. Chunks go only when their game is deleted,
//! for another tab may be about to refer to one.

use super::record::hash;

pub(super) const CHUNK_KEYS: &str = "nonet:chunk:";

/// Most games never fill one.
const CHUNK_LENGTH: usize = 4096;

pub(super) struct Chunk {
    pub(super) number: u32,
    pub(super) text: String,
}

pub(super) fn number_of(text: &str) -> u32 {
    (hash(text.as_bytes()) >> 32) as u32
}

/// Takes the whole chunks off the front of the text, and gives their numbers. Those not yet `stored` go into `new`.
pub(super) fn cut(text: &mut &str, stored: &[u32], new: &mut Vec<Chunk>) -> Vec<u32> {
    let mut numbers = Vec::new();
    while let Some((chunk, rest)) = text.split_at_checked(CHUNK_LENGTH) {
        let number = number_of(chunk);
        if !stored.contains(&number) {
            new.push(Chunk { number, text: chunk.to_owned() });
        }
        numbers.push(number);
        *text = rest;
    }
    numbers
}

/// The whole text again, unless a chunk is missing or damaged.
pub(super) fn join(numbers: &[u32], rest: &str, fetch: &dyn Fn(u32) -> Option<String>) -> Option<String> {
    let chunks = numbers.iter().map(|&number| fetch(number).filter(|chunk| number_of(chunk) == number));
    Some(chunks.collect::<Option<String>>()? + rest)
}
