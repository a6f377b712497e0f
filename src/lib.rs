//! The engine of Nonet, a Sudoku for the browser: read, solve, explain and generate puzzles.
//!
//! ```
//! use nonet::{Grid, Solutions};
//!
//! let puzzle: Grid =
//!     "1.3.5.7.9.5.7.9.2.7.9.2.4.6.3.5.7.9.5.7.9.2.4.9.2.4.6.3.5.7.9.2.7.9.2.4.9.2.4.6.8".parse()?;
//! assert!(!matches!(nonet::solve(&puzzle), Solutions::None));
//! # Ok::<(), nonet::ParseGridError>(())
//! ```

mod board;
mod explain;
mod generate;
mod logic;
mod picture;
mod search;
mod text;

// The page's state is plain Rust, so the tests have it too. Only the `page` feature brings in the browser and Yew.
#[cfg(feature = "page")]
mod browser;
#[cfg(any(test, feature = "page"))]
mod coach;
#[cfg(any(test, feature = "page"))]
mod game;
#[cfg(any(test, feature = "page"))]
mod jobs;
#[cfg(any(test, feature = "page"))]
mod model;
#[cfg(any(test, feature = "page"))]
mod saves;
#[cfg(feature = "page")]
mod ui;

pub use board::{Candidate, Grid, ParseGridError, Position};
pub use explain::{explain, hint, rate, scan, short_solution};
pub use generate::{Level, generate};
pub use logic::{Rating, Step};
pub use picture::{Picture, PictureError, PictureReading, read_picture};
pub use search::{Solutions, solve};
pub use text::{Board, ReadError, Reading, read};

/// The entry points of this package's three binaries. They are no part of the API.
#[cfg(feature = "page")]
#[doc(hidden)]
pub use {browser::run_picture_worker, browser::run_worker, ui::run_page};
