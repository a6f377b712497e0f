//! The page and its workers. The three entry points are for this package's binaries, and no part of the API.

mod browser;
mod coach;
mod day;
mod game;
mod jobs;
mod model;
mod saves;
mod ui;

pub use browser::{run_picture_worker, run_worker};
pub use ui::run_page;
