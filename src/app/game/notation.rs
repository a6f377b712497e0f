//! Moves as short text: `40d5,41N5 R` enters a 5 in cell 40, takes note 5 from cell 41, then rotates.
//!
//! This is part of the stored format, which `docs/saves.md` describes. A letter never changes its meaning.

use super::{Author, Change, Colour, Edit, Link, Move, NoteLayer};
use crate::engine::board::{Candidate, Cell, Digit, DigitSet};

/// The letters that add to a layer. In upper case they take from it.
const LAYER_LETTERS: [(NoteLayer, char); 3] =
    [(NoteLayer::Notes, 'n'), (NoteLayer::Centre, 'c'), (NoteLayer::Struck, 'x')];
const LINK_LETTERS: [(Option<Link>, char); 3] = [(Some(Link::Strong), 'l'), (Some(Link::Weak), 'w'), (None, 'L')];

pub(crate) fn write_moves(moves: &[Move]) -> String {
    // A migration can leave a move with nothing to do, which must still be counted.
    let written = moves.iter().map(write_move).map(|text| if text.is_empty() { "-".to_owned() } else { text });
    written.collect::<Vec<_>>().join(" ")
}

pub(crate) fn write_move(made: &Move) -> String {
    let mut text = String::new();
    match made {
        Move::Clear => text.push('Z'),
        Move::Rotate => text.push('R'),
        Move::Edits(edits) => write_edits(edits, &mut text),
    }
    text
}

pub(super) fn write_edits(edits: &[Edit], text: &mut String) {
    for (index, &Edit { cell, change }) in edits.iter().enumerate() {
        if index > 0 {
            text.push(',');
        }
        write_cell(cell, text);
        write_change(change, text);
    }
}

fn write_cell(cell: Cell, text: &mut String) {
    let index = cell.index() as u8;
    text.push(char::from(b'0' + index / 10));
    text.push(char::from(b'0' + index % 10));
}

fn write_change(change: Change, text: &mut String) {
    let key = |colour: Option<Colour>| colour.map_or(DigitSet::EMPTY, |colour| DigitSet::of(colour.key()));
    let (letter, digits) = match change {
        Change::Enter(digit, Author::Solver) => ('s', DigitSet::of(digit)),
        Change::Enter(digit, Author::Player) => ('d', DigitSet::of(digit)),
        Change::Erase => ('d', DigitSet::EMPTY),
        Change::Add(layer, digits) => (LAYER_LETTERS[layer as usize].1, digits),
        Change::Remove(layer, digits) => (LAYER_LETTERS[layer as usize].1.to_ascii_uppercase(), digits),
        Change::Complete(complete) => (if complete { 'a' } else { 'A' }, DigitSet::EMPTY),
        Change::Combination(digits, is_struck) => (if is_struck { 'k' } else { 'K' }, digits),
        Change::Paint(colour) => ('p', key(colour)),
        Change::Tint(digit, colour) => {
            text.push('t');
            (digit.to_char(), key(colour))
        }
        Change::Link(digit, to, link) => {
            text.extend(LINK_LETTERS.iter().filter(|it| it.0 == link).map(|it| it.1).chain([digit.to_char()]));
            write_cell(to.cell, text);
            (to.digit.to_char(), DigitSet::EMPTY)
        }
    };
    text.push(letter);
    for digit in digits {
        text.push(digit.to_char());
    }
}

pub(crate) fn read_moves(text: &str) -> Option<Vec<Move>> {
    text.split_terminator(' ').map(read_move).collect()
}

pub(crate) fn read_move(text: &str) -> Option<Move> {
    match text {
        "Z" => Some(Move::Clear),
        "R" => Some(Move::Rotate),
        "-" => Some(Move::Edits(Vec::new())),
        _ => read_edits(text).map(Move::Edits),
    }
}

pub(crate) fn read_edits(text: &str) -> Option<Vec<Edit>> {
    text.split_terminator(',').map(read_edit).collect()
}

fn read_edit(text: &str) -> Option<Edit> {
    let (cell, rest) = read_cell(text)?;
    let (letter, rest) = (rest.chars().next()?, rest.get(1..)?);
    let change = match letter {
        'd' if rest.is_empty() => Change::Erase,
        'd' => Change::Enter(read_digits(rest)?.only()?, Author::Player),
        's' => Change::Enter(read_digits(rest)?.only()?, Author::Solver),
        'a' | 'A' if rest.is_empty() => Change::Complete(letter == 'a'),
        'k' | 'K' => Change::Combination(read_digits(rest)?, letter == 'k'),
        'p' => Change::Paint(read_colour(rest)?),
        't' => Change::Tint(read_digits(rest.get(..1)?)?.only()?, read_colour(rest.get(1..)?)?),
        'l' | 'w' | 'L' => {
            let (to, digit) = read_cell(rest.get(1..)?)?;
            let link = LINK_LETTERS.into_iter().find(|it| it.1 == letter)?.0;
            Change::Link(read_digits(rest.get(..1)?)?.only()?, Candidate::new(to, read_digits(digit)?.only()?), link)
        }
        _ => {
            let (layer, adds) = LAYER_LETTERS.into_iter().find(|(_, adds)| adds.eq_ignore_ascii_case(&letter))?;
            let change = if letter == adds { Change::Add } else { Change::Remove };
            change(layer, read_digits(rest)?)
        }
    };
    Some(Edit { cell, change })
}

fn read_cell(text: &str) -> Option<(Cell, &str)> {
    let mut symbols = text.chars();
    let index = 10 * symbols.next()?.to_digit(10)? + symbols.next()?.to_digit(10)?;
    Some((Cell::new(index as usize)?, symbols.as_str()))
}

fn read_digits(text: &str) -> Option<DigitSet> {
    text.chars().map(Digit::from_char).collect()
}

/// `Some(None)` is the absence of a colour.
fn read_colour(text: &str) -> Option<Option<Colour>> {
    if text.is_empty() { Some(None) } else { Colour::on_key(read_digits(text)?.only()?).map(Some) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_move_reads_back_as_written() {
        let text = "40d5,41N5,42C5 R 00n129 80c34 07x8 07X8 03p6 03p 40d 11s9 Z 05a 05A 09t91 09t9 01l5095,01w5016 01L5095 12k159 12K159 -";
        assert_eq!(write_moves(&read_moves(text).unwrap()), text);
    }

    #[test]
    fn a_broken_move_is_refused() {
        let broken = ["81d5", "4d5", "40d56", "40s", "40q1", "40p7", "40n0", "40d5,,41d5", "é", "40é", "40a1", "40t"];
        for text in broken.into_iter().chain(["40t17", "40l5", "40l5815", "40l509"]) {
            assert_eq!(read_moves(text), None, "{text}");
        }
    }
}
