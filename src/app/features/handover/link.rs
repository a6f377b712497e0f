//! A game's link: `#g=` and, in base 64, a version and the packed [`Handover`]. Only workers write and read it.

use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::deflate::{CompressionLevel, compress_to_vec_zlib};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::{Deserialize, Serialize};

use crate::app::saves::Handover;
use crate::app::ui::QrCode;
use crate::app::worker::{self, Host, Job};
use crate::language::{Text, text};

const FIELD: &str = "g=";
const VERSION: u8 = 1;
/// Far more than a board with every note, colour and link unpacks to.
const MOST_BYTES: usize = 1 << 16;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MakeLink {
    pub(super) game: Handover,
    /// The page's own.
    pub(super) address: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameLink {
    pub(super) fragment: String,
    pub(super) code: Option<QrCode>,
}

impl Job for MakeLink {
    type Reply = GameLink;

    fn run(self, _: &dyn Host) -> GameLink {
        // zlib's checksum shows up a link that was cut short or mistyped.
        let packed = compress_to_vec_zlib(&worker::encode(&self.game), CompressionLevel::BestCompression as u8);
        let fragment = format!("{FIELD}{}", BASE64URL_NOPAD.encode(&[&[VERSION], &packed[..]].concat()));
        GameLink { code: QrCode::of(&format!("{}#{fragment}", self.address)), fragment }
    }
}

pub(crate) fn is_address(fragment: &str) -> bool {
    fragment.starts_with(FIELD)
}

/// The game of the first such link in the text, if it has one.
pub(crate) fn find_in(text: &str) -> Option<Result<Handover, Text>> {
    let (_, rest) = text.split_once(&format!("#{FIELD}"))?;
    let code = rest.split(|symbol: char| !symbol.is_ascii_alphanumeric() && !"-_".contains(symbol)).next()?;
    let bytes = BASE64URL_NOPAD.decode(code.as_bytes()).unwrap_or_default();
    let unpacked = bytes.get(1..).and_then(|packed| decompress_to_vec_zlib_with_limit(packed, MOST_BYTES).ok());
    Some(match unpacked {
        Some(_) if bytes[0] > VERSION => Err(text!(HandoverNewer)),
        _ => unpacked.and_then(|unpacked| worker::decode(&unpacked)).ok_or(text!(HandoverDamaged)),
    })
}
