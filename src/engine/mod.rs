//! The library: boards, solvers, techniques and readers. It names no browser crate, and nothing of `app`.

// Some items serve only the page. A build with the page still finds what nothing uses.
#![cfg_attr(not(feature = "page"), allow(dead_code, unused_imports))]

pub(crate) mod board;
pub(crate) mod explain;
pub(crate) mod formats;
pub(crate) mod generate;
pub(crate) mod logic;
pub(crate) mod picture;
pub(crate) mod search;
