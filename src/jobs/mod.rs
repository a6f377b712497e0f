//! All that the worker does.

mod explain;

pub use explain::{explain, scan};
