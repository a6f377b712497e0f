//! f-puzzles' `?load=`, which SudokuPad takes as `/fpuzzles` or `/fpuz`: lz-string, then JSON.

use super::{after_mark, parameter};
use crate::engine::formats::{BoardResult, Unpacker, document};

/// What lz-string makes of `{"`. It tells packed JSON from an id, on whichever site.
pub(super) const PACKED_JSON: &str = "N4";

pub(in crate::engine::formats) fn read(link: &str, unpacker: &mut Unpacker) -> Option<BoardResult> {
    let is_packed = |code: &&str| code.starts_with(PACKED_JSON) || code.len() > 200;
    let code = (parameter(link, "load").filter(|code| link.contains("f-puzzles") || code.starts_with(PACKED_JSON)))
        .or_else(|| ["fpuzzles", "fpuz"].iter().find_map(|mark| after_mark(link, mark).filter(is_packed)))
        .or_else(|| Some(link).filter(|code| code.starts_with("N4Ig") && code.len() > 40))?;
    Some(unpacker.lz_string(code).and_then(|json| document::unpacked(&json)))
}
