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

#[cfg(feature = "page")]
#[doc(hidden)]
pub mod app;
mod engine;
mod language;

pub use engine::board::{Candidate, Grid, Kind, ParseGridError, Position, Puzzle, Rules, RulesError};
pub use engine::explain::{explain, hint, rate, scan, short_solution};
pub use engine::formats::{Board, ReadError, Reading, read, read_any};
pub use engine::generate::{Level, generate};
pub use engine::logic::{Rating, Step};
pub use engine::picture::{Picture, PictureError, PictureReading, PictureRemark, read_picture};
pub use engine::search::{Solutions, solve};
pub use language::Language;
