//! A long game's moves and timeline are cut into pages that never change, so a move stores only the rest.
//!
//! A page is named by its text's hash, so two tabs that write one page agree. Pages go only when their game is deleted,
//! for another tab may be about to refer to one.

use super::record::hash;

pub(super) const PAGE_KEYS: &str = "nonet:page:";

/// Most games never fill one.
const PAGE_LENGTH: usize = 4096;

pub(super) struct Page {
    pub(super) number: u32,
    pub(super) text: String,
}

pub(super) fn number_of(text: &str) -> u32 {
    (hash(text.as_bytes()) >> 32) as u32
}

/// Takes the whole pages off the front of the text, and gives their numbers. Those not yet `stored` go into `new`.
pub(super) fn cut(text: &mut &str, stored: &[u32], new: &mut Vec<Page>) -> Vec<u32> {
    let mut numbers = Vec::new();
    while let Some((page, rest)) = text.split_at_checked(PAGE_LENGTH) {
        let number = number_of(page);
        if !stored.contains(&number) {
            new.push(Page { number, text: page.to_owned() });
        }
        numbers.push(number);
        *text = rest;
    }
    numbers
}

/// The whole text again, unless a page is missing or damaged.
pub(super) fn join(numbers: &[u32], rest: &str, fetch: &dyn Fn(u32) -> Option<String>) -> Option<String> {
    let pages = numbers.iter().map(|&number| fetch(number).filter(|page| number_of(page) == number));
    Some(pages.collect::<Option<String>>()? + rest)
}
