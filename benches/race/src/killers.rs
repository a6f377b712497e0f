//! Nonet's solver for any rules, behind three plain exports, so that reading the file stays outside the timing.

use std::cell::RefCell;

use nonet::{Board, Puzzle, Solutions};

thread_local! {
    static FILE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static PUZZLES: RefCell<Vec<Puzzle>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a file of this many bytes.
#[unsafe(no_mangle)]
pub extern "C" fn reserve_file(length: usize) -> *mut u8 {
    FILE.with_borrow_mut(|file| {
        *file = vec![0; length];
        file.as_mut_ptr()
    })
}

/// Reads the file, and says how many puzzles it has.
#[unsafe(no_mangle)]
pub extern "C" fn read_file() -> usize {
    let reading = FILE.with_borrow(|file| nonet::read_any(file));
    PUZZLES.set(reading.iter().flat_map(|reading| reading.boards()).map(Board::puzzle).collect());
    PUZZLES.with_borrow(Vec::len)
}

#[unsafe(no_mangle)]
pub extern "C" fn has_one_solution(index: usize) -> bool {
    PUZZLES.with_borrow(|puzzles| matches!(puzzles[index].solve(), Solutions::One(_)))
}
