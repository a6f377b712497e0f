//! sudoku.coach's `SCv7_32_`: base 32, then zlib, then JSON.

use data_encoding::BASE32HEX_NOPAD;

use crate::engine::formats::{BoardResult, Problem, Unpacker, document};

pub(in crate::engine::formats) fn read(link: &str, unpacker: &mut Unpacker) -> Option<BoardResult> {
    let (_, code) = link.split_once("SCv7_32_")?;
    let mut symbols: Vec<u8> = code.bytes().take_while(u8::is_ascii_alphanumeric).collect();
    symbols.make_ascii_uppercase();
    // The site ends on any symbol, and zlib knows where its stream ends.
    symbols.resize(symbols.len().next_multiple_of(8), b'0');
    let packed = BASE32HEX_NOPAD.decode(&symbols).map_err(|_| Problem::DamagedLink);
    Some(packed.and_then(|packed| document::unpacked(&unpacker.zlib(&packed)?)))
}
