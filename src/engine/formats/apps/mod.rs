//! The text formats that have a name, other than links and documents: a parser to a file.

pub(super) mod cage_list;
pub(super) mod candidate_line;
pub(super) mod forum;
pub(super) mod framed;
pub(super) mod hodoku;
pub(super) mod killer_codes;
pub(super) mod nonet;
pub(super) mod open_sudoku;
pub(super) mod sadman;
pub(super) mod settings;
pub(super) mod simple_sudoku;

pub(super) mod triples;
