//! The file that Save to file writes: rows of numbers, which other programs read, and then a comment line with all
//! that those cannot hold, such as notes and colours.

use super::notation::{read_edits, write_move};
use super::{BoardState, Move};
use crate::engine::board::Position;
use crate::engine::formats::{self, Form};

const MARKS_LINE: &str = "# Nonet notes: ";

pub(crate) fn write(board: &BoardState) -> String {
    let digits = Position { entries: board.entries(), ..board.puzzle().into() };
    let mut marks = BoardState::showing(&digits).edits_to(board);
    marks.retain(|edit| edit.change.author().is_none());
    let rows = formats::write(Form::Numbers, &digits);
    if marks.is_empty() { rows } else { format!("{rows}{MARKS_LINE}{}\n", write_move(&Move::Edits(marks))) }
}

/// The text before the comment line and the marks in it, if the text ends in one.
pub(crate) fn split(text: &str) -> Option<(&str, &str)> {
    text.trim_end().split_once(MARKS_LINE).filter(|(_, marks)| !marks.contains('\n'))
}

/// `None` if the marks are damaged.
pub(crate) fn with_marks(digits: &Position, marks: &str) -> Option<BoardState> {
    let mut board = BoardState::showing(digits);
    board.apply(&Move::Edits(read_edits(marks)?));
    Some(board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::game::tests::puzzle_without;

    #[test]
    fn the_whole_position_reads_back_and_other_readers_get_its_digits() {
        let mut board = BoardState::new(&puzzle_without(60).into());
        board.apply(&Move::Edits(read_edits("00d1,01n23,02c45,03p2,04x5,05t61,05l6067").unwrap()));
        (10..60).for_each(|cell| board.apply(&Move::Edits(read_edits(&format!("{cell}n123456789")).unwrap())));
        let file = write(&board).replace('\n', "\r\n");
        let reading = formats::read(file.as_bytes()).unwrap();
        assert_eq!((reading.boards().len(), reading.remarks()), (1, vec![]));
        assert_eq!(with_marks(&reading.boards()[0].position(), split(&file).unwrap().1), Some(board));
    }
}
