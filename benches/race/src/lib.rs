//! One solver behind four plain exports, so that reading boards and writing answers stay outside the timing.
//!
//! The caller gets a buffer from [`reserve`], writes a record for each board, and calls [`load`], [`solve`] and
//! [`store`]. A record is 81 ASCII digits and one byte, which comes back as the number of solutions: 0, 1 or 2 for many.

#[cfg(feature = "killers")]
mod killers;
#[cfg_attr(feature = "peer", path = "peer.rs")]
#[cfg_attr(not(feature = "peer"), path = "nonet.rs")]
mod runner;

use std::cell::RefCell;

const CELLS: usize = 81;
type Record = [u8; CELLS + 1];

thread_local! {
    static RECORDS: RefCell<Vec<Record>> = const { RefCell::new(Vec::new()) };
    static HEATS: RefCell<Vec<(runner::Board, runner::Answer)>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for this many records.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(count: usize) -> *mut Record {
    RECORDS.with_borrow_mut(|records| {
        *records = vec![[0; CELLS + 1]; count];
        records.as_mut_ptr()
    })
}

/// Parses the records' boards.
#[unsafe(no_mangle)]
pub extern "C" fn load() {
    let heat = |record: &Record| (runner::parse(&String::from_utf8_lossy(&record[..CELLS])), runner::UNANSWERED);
    HEATS.set(RECORDS.with_borrow(|records| records.iter().map(heat).collect()));
}

/// Solves the boards from `start` up to `end`, and proves each solution unique or finds a second.
#[unsafe(no_mangle)]
pub extern "C" fn solve(start: usize, end: usize) {
    HEATS
        .with_borrow_mut(|heats| heats[start..end].iter_mut().for_each(|(board, answer)| runner::solve(board, answer)));
}

/// Writes the answers over the records. A board with no solution keeps its digits.
#[unsafe(no_mangle)]
pub extern "C" fn store() {
    let heats = HEATS.take();
    RECORDS.with_borrow_mut(|records| {
        for (record, (_, answer)) in records.iter_mut().zip(&heats) {
            if let Some((count, solution)) = runner::found(answer) {
                record[..CELLS].copy_from_slice(solution.as_bytes());
                record[CELLS] = count;
            }
        }
    });
}
