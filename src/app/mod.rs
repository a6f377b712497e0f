//! The page and its workers. `docs/architecture.md` is the guide to it.
//!
//! The entry points are for this package's binaries, and no part of the API.

mod board;
mod browser;
mod day;
mod features;
mod game;
mod saves;
mod session;
mod shell;
mod steps;
mod ui;
mod wording;
mod words;
mod worker;

pub use browser::{run_picture_worker, run_reader_worker, run_workbook_worker, run_worker};
pub use shell::run_page;
