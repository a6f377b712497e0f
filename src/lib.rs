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

// Only the wasm32 build has the page, so only that build can tell what is unused.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod board;
#[cfg(target_arch = "wasm32")]
mod browser;
mod explain;
mod game;
mod generate;
mod jobs;
mod logic;
#[cfg(any(test, target_arch = "wasm32"))]
mod model;
mod saves;
mod search;
mod text;
#[cfg(target_arch = "wasm32")]
mod ui;

pub use board::{Candidate, Grid, ParseGridError, Position};
pub use explain::{explain, hint, rate, scan};
pub use generate::{Level, generate};
pub use logic::{Rating, Step};
pub use search::{Solutions, solve};
pub use text::{Board, ReadError, Reading, read};

/// The entry points of this package's two binaries. They are no part of the API.
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use {browser::run_worker, ui::run_page};
