//! Simple Sudoku's .ss: one grid, and then the moves played on it.

use crate::engine::board::{Cell, Digit, DigitSet, Position};
use crate::engine::formats::{RawBoard, TextLine, Unpacker, scanner, values};

/// None unless the moves follow the file's only board. Anywhere else, a line such as `I001` is a title.
pub(in crate::engine::formats) fn read(first: TextLine, unpacker: &mut Unpacker) -> Option<RawBoard> {
    let log = first.onwards().find(|line| LoggedMove::parse(line.text).is_some())?;
    let grid = &first.tail[..first.tail.len() - log.tail.len()];
    let [Ok(mut board)] = <[_; 1]>::try_from(scanner::boards_in(grid, first.number, unpacker)).ok()? else {
        return None;
    };
    log.onwards().filter_map(|line| LoggedMove::parse(line.text)).for_each(|step| step.apply(&mut board.position));
    scanner::boards_in(log.tail, log.number, unpacker).iter().all(Result::is_err).then_some(board)
}

/// A line after a Simple Sudoku grid. It names a cell from 00 to 80.
enum LoggedMove {
    /// `Iccd`
    Place(Cell, Option<Digit>),
    /// `Eccnn` and digits, where `nn` counts the cells of one gesture.
    Strike(Cell, DigitSet),
}

impl LoggedMove {
    fn parse(text: &str) -> Option<Self> {
        let (kind, numbers) = text.trim_end().split_at_checked(1).filter(|(kind, _)| matches!(*kind, "I" | "E"))?;
        let (cell, rest) = numbers.split_at_checked(2).filter(|_| numbers.bytes().all(|it| it.is_ascii_digit()))?;
        let cell = Cell::new(cell.parse().ok()?)?;
        match (kind, rest.len()) {
            ("I", 1) => Some(Self::Place(cell, Digit::new(values::number(rest)?))),
            ("E", 3..) => Some(Self::Strike(cell, values::digit_set(&rest[2..])?)),
            _ => None,
        }
    }

    fn apply(self, position: &mut Position) {
        match self {
            Self::Place(cell, digit) if position.givens.get(cell).is_none() => position.entries.set(cell, digit),
            Self::Place(..) => {}
            Self::Strike(cell, digits) => position.struck[cell] |= digits,
        }
    }
}
