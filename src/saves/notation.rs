//! Moves as short text: `40d5,41N5 R` enters a 5 in cell 40, takes note 5 from cell 41, then rotates.

use crate::board::{Cell, Digit, DigitSet};
use crate::game::{Change, Colour, Edit, Layer, Move, Origin};

/// The letters that add to a layer. In upper case they take from it.
const LAYER_LETTERS: [(Layer, char); 3] = [(Layer::Notes, 'n'), (Layer::Centre, 'c'), (Layer::Struck, 'x')];

pub(super) fn write_moves(moves: &[Move]) -> String {
    let mut text = String::with_capacity(8 * moves.len());
    for (index, made) in moves.iter().enumerate() {
        if index > 0 {
            text.push(' ');
        }
        match made {
            Move::Clear => text.push('Z'),
            Move::Rotate => text.push('R'),
            Move::Edits(edits) => {
                for (index, &edit) in edits.iter().enumerate() {
                    if index > 0 {
                        text.push(',');
                    }
                    write_edit(edit, &mut text);
                }
            }
        }
    }
    text
}

pub(super) fn write_move(made: &Move) -> String {
    write_moves(std::slice::from_ref(made))
}

fn write_edit(Edit { cell, change }: Edit, text: &mut String) {
    let (letter, digits) = match change {
        Change::Enter(digit, Origin::Solver) => ('s', DigitSet::of(digit)),
        Change::Enter(digit, _) => ('d', DigitSet::of(digit)),
        Change::Erase => ('d', DigitSet::EMPTY),
        Change::Add(layer, digits) => (LAYER_LETTERS[layer as usize].1, digits),
        Change::Remove(layer, digits) => (LAYER_LETTERS[layer as usize].1.to_ascii_uppercase(), digits),
        Change::Paint(colour) => ('p', colour.map_or(DigitSet::EMPTY, |colour| DigitSet::of(colour.key()))),
    };
    let index = cell.index() as u8;
    text.push(char::from(b'0' + index / 10));
    text.push(char::from(b'0' + index % 10));
    text.push(letter);
    for digit in digits {
        text.push(digit.to_char());
    }
}

pub(super) fn read_moves(text: &str) -> Option<Vec<Move>> {
    text.split_terminator(' ').map(read_move).collect()
}

pub(super) fn read_move(text: &str) -> Option<Move> {
    match text {
        "Z" => Some(Move::Clear),
        "R" => Some(Move::Rotate),
        _ => text.split_terminator(',').map(read_edit).collect::<Option<_>>().map(Move::Edits),
    }
}

fn read_edit(text: &str) -> Option<Edit> {
    let mut symbols = text.chars();
    let cell = Cell::new((10 * symbols.next()?.to_digit(10)? + symbols.next()?.to_digit(10)?) as usize)?;
    let letter = symbols.next()?;
    let digits: DigitSet = symbols.map(Digit::from_char).collect::<Option<_>>()?;
    let change = match letter {
        'd' if digits.is_empty() => Change::Erase,
        'd' => Change::Enter(digits.only()?, Origin::Player),
        's' => Change::Enter(digits.only()?, Origin::Solver),
        'p' if digits.is_empty() => Change::Paint(None),
        'p' => Change::Paint(Some(Colour::on_key(digits.only()?)?)),
        _ => {
            let (layer, adds) = LAYER_LETTERS.into_iter().find(|(_, adds)| adds.eq_ignore_ascii_case(&letter))?;
            if letter == adds { Change::Add(layer, digits) } else { Change::Remove(layer, digits) }
        }
    };
    Some(Edit { cell, change })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_move_reads_back_as_written() {
        let text = "40d5,41N5,42C5 R 00n129 80c34 07x8 07X8 03p6 03p 40d 11s9 Z";
        assert_eq!(write_moves(&read_moves(text).unwrap()), text);
    }

    #[test]
    fn a_broken_move_is_refused() {
        for text in ["81d5", "4d5", "40d56", "40s", "40q1", "40p7", "40n0", "40d5,,41d5", "é"] {
            assert_eq!(read_moves(text), None, "{text}");
        }
    }
}
