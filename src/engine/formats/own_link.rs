//! Nonet's own links: `#p=GIVENS&e=ENTRIES&n=NOTES`. The page reads these by itself, so this uses none of the readers.
//!
//! Givens and entries are 81 digits each. Notes are two base-32 symbols for each empty cell: bit 0 to 8 are the digits,
//! and bit 9 says that they are all of the cell's candidates. Only `p` is needed.

use percent_encoding::percent_decode_str;

use crate::engine::board::{DigitSet, Grid, ParseGridError, Position};
use crate::language::{Text, text};

const COMPLETE: u32 = 1 << 9;

/// A link's position, or why it has none.
pub(crate) type Linked = Result<(Position, Option<Text>), ParseGridError>;

impl ParseGridError {
    /// Why a link's puzzle could not be read.
    pub(crate) fn text(&self) -> Text {
        match *self {
            Self::Length(count) => text!(ReadCellCount { count }),
            Self::Symbol(symbol) => text!(ReadLinkBadSymbol { symbol: Text::verbatim(symbol) }),
        }
    }
}

/// The part of the link after its `#`.
pub(crate) fn write_link(position: &Position) -> String {
    let mut link = format!("p={}", position.givens);
    if position.entries != Grid::EMPTY {
        link += &format!("&e={}", position.entries);
    }
    if position.notes.iter().chain(position.struck.iter()).next().is_some() {
        link += "&n=";
        let candidates = position.candidates();
        for cell in !position.grid().filled() {
            let bits = match position.struck[cell] {
                DigitSet::EMPTY => u32::from(position.notes[cell].bits()),
                _ => u32::from(candidates[cell].bits()) | COMPLETE,
            };
            link.extend([bits / 32, bits % 32].into_iter().filter_map(|symbol| char::from_digit(symbol, 32)));
        }
    }
    link
}

/// The link as it was before a mail encoded it. One inside a redirect is encoded twice.
pub(crate) fn unescaped(link: &str) -> String {
    let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    decoded(&decoded(link)).replace("&amp;", "&")
}

/// `None` if the part after the `#` names no puzzle. A link that was cut short gives what is whole, and a remark.
pub(crate) fn read_link(fragment: &str) -> Option<Linked> {
    let fragment = unescaped(fragment);
    // A full stop or a bracket after a link is no part of it, but a puzzle may end in a full stop of its own.
    let field = |name| fragment.split('&').find_map(|part: &str| part.strip_prefix(name));
    let trimmed = |text: &'_ str, length: usize| match text.split_at_checked(length) {
        Some((value, rest)) if !rest.contains(char::is_alphanumeric) => value.to_owned(),
        _ => text.to_owned(),
    };
    let mut position = match trimmed(field("p=")?, 81).parse::<Grid>() {
        Ok(givens) => Position::from(givens),
        Err(why) => return Some(Err(why)),
    };
    if let Some(entries) = field("e=") {
        let Ok(entries) = trimmed(entries, 81).parse::<Grid>() else {
            return Some(Ok((position, Some(text!(ReadLinkLostEntries)))));
        };
        position.entries = Grid::from_fn(|cell| entries.get(cell).filter(|_| position.givens.get(cell).is_none()));
    }
    let length = 2 * (!position.grid().filled()).len();
    Some(Ok(match field("n=").map(|notes| with_notes(&position, &trimmed(notes, length))) {
        None => (position, None),
        Some(Some(noted)) => (noted, None),
        Some(None) => (position, Some(text!(ReadLinkLostNotes))),
    }))
}

fn with_notes(position: &Position, notes: &str) -> Option<Position> {
    let (mut noted, possible) = (position.clone(), position.candidates());
    let mut symbols = notes.chars().map(|symbol| symbol.to_digit(32));
    for cell in !position.grid().filled() {
        let bits = 32 * symbols.next()?? + symbols.next()??;
        noted.notes[cell] = DigitSet::from_bits(bits as u16);
        if bits & COMPLETE != 0 {
            noted.struck[cell] = possible[cell] - noted.notes[cell];
        }
    }
    symbols.next().is_none().then_some(noted)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::{Cell, Digit};

    fn position() -> Position {
        let mut position = Position::from(format!("{:0<81}", "12").parse::<Grid>().unwrap());
        position.entries.set(Cell::at(2), Digit::new(3));
        position.notes[Cell::at(3)] = DigitSet::from_bits(0b1_0000_1001);
        position.struck[Cell::at(80)] = DigitSet::from_bits(0b110);
        position.notes[Cell::at(80)] = position.candidates()[Cell::at(80)];
        position
    }

    #[test]
    fn a_link_carries_entries_notes_and_strikes_however_a_mail_writes_it() {
        for position in [position(), position().givens.into()] {
            let link = write_link(&position);
            for text in [link.replace('=', "%3D").replace('&', "%26"), format!("{link}."), format!("{link})."), link] {
                assert_eq!(read_link(&text), Some(Ok((position.clone(), None))));
            }
        }
    }

    #[test]
    fn a_bad_puzzle_is_explained_as_its_error_displays() {
        for why in [ParseGridError::Length(1), ParseGridError::Length(80), ParseGridError::Symbol('x')] {
            assert_eq!(why.text().english(), why.to_string());
        }
    }

    #[test]
    fn a_link_that_is_cut_inside_a_field_says_so() {
        let link = write_link(&position());
        for length in [40, 100, 166, 170, link.len() - 1] {
            assert!(!matches!(read_link(&link[..length]), Some(Ok((_, None))) | None), "{length}");
        }
    }
}
