//! Seeded puzzles of a chosen level.

mod level;

pub use level::Level;
