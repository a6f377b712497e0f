//! The game id of Simon Tatham's Solo, alone or in an address: `3x3:`, then digits, and `a` to `z` for 1 to 26 empty cells.

use super::{from_cells, runs};
use crate::engine::formats::{BoardResult, Problem, Variant};

pub(in crate::engine::formats) fn read(link: &str) -> Option<BoardResult> {
    let (settings, code) = link.rsplit('#').next()?.split_once(':')?;
    let is_code = code.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_'));
    let (width, rest) = number(settings).filter(|_| is_code)?;
    let (side, letters) = match rest.strip_prefix('x').and_then(number) {
        Some((height, letters)) => (width * height, letters),
        None => rest.contains('j').then_some((width, rest))?,
    };
    let variants = [('k', Variant::Killer), ('j', Variant::Jigsaw), ('x', Variant::Diagonal)];
    // A killer has no givens, so its code is `zzzc`. Otherwise a code mixes digits and letters, as a label's word
    // ("9x9:easy") or its spelt-out board does not.
    let is_mixed = code.contains(|it: char| it.is_ascii_digit()) && code.contains(|it: char| !it.is_ascii_digit());
    match variants.into_iter().find(|(letter, _)| letters.contains(*letter)) {
        Some((_, variant)) => Some(Err(variant.into())),
        None if !is_mixed => None,
        None if side == 9 => Some(from_cells(&runs(code, b'a')?)),
        None => (side <= 36).then(|| Err(Problem::of_side(side))),
    }
}

/// The number that starts the text, and the rest.
fn number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse::<u8>().ok()?.into(), rest))
}
