//! Unpacks the compressed part of a link, which can expand enormously.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::problem::Problem;
use crate::language::text;

/// The most that one link may unpack to.
const MAX_BYTES: usize = 1 << 20;

/// The most that all the links of a file may unpack to, or a file of many could take hours.
const MAX_TOTAL_BYTES: usize = 32 << 20;

const BASE_64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Unpacks the links of one file.
#[derive(Clone, Copy, Default)]
pub(super) struct Unpacker {
    unpacked: usize,
}

impl Unpacker {
    pub(super) fn zlib(&mut self, packed: &[u8]) -> Result<String, Problem> {
        self.check()?;
        let unpacked = decompress_to_vec_zlib_with_limit(packed, MAX_BYTES);
        self.unpacked += unpacked.as_ref().map_or_else(|error| error.output.len(), Vec::len);
        match unpacked {
            Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Problem::TooLarge),
            Err(_) => Err(Problem::DamagedLink),
        }
    }

    /// lz-string's base 64 form, or its form for addresses, which has `-` for `/`.
    pub(super) fn lz_string(&mut self, packed: &str) -> Result<String, Problem> {
        self.check()?;
        let value = |symbol| match symbol {
            b' ' => Some(62),
            b'-' => Some(63),
            _ => BASE_64.iter().position(|&it| it == symbol).map(|value| value as u16),
        };
        // The crate fetches a symbol ahead, so one is added for a link that has lost its padding.
        let symbols = packed.bytes().map_while(value).chain([0]);
        self.unpacked += lz_length(symbols.clone().take(packed.len()))?;
        let units = lz_str::decompress_internal(symbols, 6).ok_or(Problem::DamagedLink)?;
        Ok(String::from_utf16_lossy(&units))
    }

    fn check(&self) -> Result<(), Problem> {
        if self.unpacked < MAX_TOTAL_BYTES { Ok(()) } else { Err(Problem::Other(text!(ReadLinksTooLarge))) }
    }
}

/// How many characters the stream unpacks to. `lz_str` cannot be told to stop, so this first follows the same codes,
/// keeping only the length of each phrase, and gives up at the limit.
fn lz_length(symbols: impl Iterator<Item = u16>) -> Result<usize, Problem> {
    const END: usize = 2;
    let mut bits = symbols.flat_map(|symbol| (0..6).rev().map(move |bit| usize::from(symbol >> bit & 1)));
    let mut read = |count: u32| {
        (0..count).try_fold(0, |number, place| Some(number | bits.next()? << place)).ok_or(Problem::DamagedLink)
    };
    // Codes 0 and 1 bring a new character of 8 or 16 bits. The others name a phrase.
    let (mut phrases, mut previous, mut total) = (vec![0; END + 1], None, 0);
    while total <= MAX_BYTES {
        // A code is just wide enough to name the phrase that it is about to make.
        let length = match read(phrases.len().ilog2() + 1)? {
            END => return Ok(total),
            code @ ..END => {
                read(8 << code)?;
                phrases.push(1);
                1
            }
            code if code == phrases.len() => previous.ok_or(Problem::DamagedLink)? + 1,
            code => *phrases.get(code).ok_or(Problem::DamagedLink)?,
        };
        phrases.extend(previous.replace(length).map(|previous| previous + 1));
        total += length;
    }
    Err(Problem::TooLarge)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::formats::tests::seeded;

    proptest! {
        #![proptest_config(seeded())]

        /// The limit is sound only if the measure and the crate read every stream alike.
        #[test]
        fn the_measure_agrees_with_the_crate(text in "[ab€]{0,300}", slip in any::<Option<(usize, u8)>>()) {
            let mut symbols = lz_str::compress_internal(&text.encode_utf16().collect::<Vec<_>>(), 6, u16::from);
            if let Some((at, symbol)) = slip {
                let at = at % symbols.len();
                symbols[at] = u16::from(symbol % 64);
            }
            let unpacked = lz_str::decompress_internal(symbols.iter().copied().chain([0]), 6);
            prop_assert_eq!(lz_length(symbols.into_iter()).ok(), unpacked.map(|units| units.len()));
        }
    }
}
