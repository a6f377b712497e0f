//! Nonet's own links: `#p=PUZZLE&e=ENTRIES&n=NOTES`. The page reads these by itself, so this uses none of the readers.
//!
//! The puzzle is its own one-line text, and the entries are a digit for each cell. Notes are two base-32 symbols for
//! each empty cell: bit 0 to 8 are the digits, and bit 9 says that they are all of the cell's candidates.
//! Only `p` is needed.

use percent_encoding::percent_decode_str;

use super::puzzle_text;
use crate::engine::board::{DigitSet, Grid, ParseGridError, Position, Puzzle, Rules, RulesError};
use crate::language::{Text, text};

const COMPLETE: u32 = 1 << 9;

/// A link's position, or why it has none.
pub(crate) type Linked = Result<(Position, Option<Text>), LinkError>;

/// Why a link's puzzle could not be read.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum LinkError {
    Cells(ParseGridError),
    Rules(RulesError),
}

impl LinkError {
    pub(crate) fn text(&self) -> Text {
        match *self {
            Self::Cells(ParseGridError::Length(count)) => text!(ReadCellCount { count }),
            Self::Cells(ParseGridError::Symbol(symbol)) => text!(ReadLinkBadSymbol { symbol: Text::verbatim(symbol) }),
            Self::Rules(why) => why.text(),
        }
    }
}

/// The part of the link after its `#`.
pub(crate) fn write_link(position: &Position) -> String {
    let mut link = format!("p={}", puzzle_text::write(&position.puzzle()));
    if position.entries != Grid::EMPTY {
        link += "&e=";
        link.extend(position.rules.cells_of(&position.entries).into_iter().map(|number| char::from(b'0' + number)));
    }
    if position.notes.iter().chain(position.struck.iter()).next().is_some() {
        link += "&n=";
        let candidates = position.candidates();
        for cell in position.empty_cells() {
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
    let field = |name| fragment.split('&').find_map(|part: &str| part.strip_prefix(name));
    let mut position = match puzzle(field("p=")?) {
        Ok(puzzle) => Position::from(puzzle),
        Err(why) => return Some(Err(why)),
    };
    if let Some(entries) = field("e=") {
        let Some(entries) = grid(&position.rules, entries) else {
            return Some(Ok((position, Some(text!(ReadLinkLostEntries)))));
        };
        position.entries = Grid::from_fn(|cell| entries.get(cell).filter(|_| position.givens.get(cell).is_none()));
    }
    let length = 2 * position.empty_cells().len();
    Some(Ok(match field("n=").map(|notes| with_notes(&position, trimmed(notes, length))) {
        None => (position, None),
        Some(Some(noted)) => (noted, None),
        Some(None) => (position, Some(text!(ReadLinkLostNotes))),
    }))
}

/// A full stop or a bracket after a link is no part of it, but a puzzle may end in a full stop of its own.
fn trimmed(text: &str, length: usize) -> &str {
    match text.split_at_checked(length) {
        Some((value, rest)) if !rest.contains(char::is_alphanumeric) => value,
        _ => text,
    }
}

fn puzzle(text: &str) -> Result<Puzzle, LinkError> {
    if let Some((puzzle, _)) = puzzle_text::with_rules(text) {
        return puzzle.map_err(LinkError::Rules);
    }
    if text.ends_with('-') {
        return Err(LinkError::Rules(RulesError::Syntax));
    }
    let small = || {
        let size = Some(text.len().isqrt()).filter(|size| text.len() <= size * size + ").".len())?;
        let rules = Rules::of_size(size).ok()?;
        Some(Puzzle { givens: grid(&rules, text)?, rules }).filter(puzzle_text::is_whole)
    };
    trimmed(text, 81).parse::<Grid>().map(Puzzle::from).or_else(|why| small().ok_or(LinkError::Cells(why)))
}

fn grid(rules: &Rules, text: &str) -> Option<Grid> {
    let number = |symbol: u8| if symbol == b'.' { 0 } else { symbol.wrapping_sub(b'0') };
    rules.grid_of(&trimmed(text, rules.cells().len()).bytes().map(number).collect::<Vec<_>>())
}

fn with_notes(position: &Position, notes: &str) -> Option<Position> {
    let (mut noted, possible) = (position.clone(), position.candidates());
    let mut symbols = notes.chars().map(|symbol| symbol.to_digit(32));
    for cell in position.empty_cells() {
        let bits = 32 * symbols.next()?? + symbols.next()??;
        noted.notes[cell] = DigitSet::from_bits(bits as u16) & position.rules.digits();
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
            assert_eq!(why.to_string(), LinkError::Cells(why).text().english());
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
