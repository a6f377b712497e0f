//! The famous patterns, a file to each. They are extras on the ladder: see [`Rung::extra`](super::rung::Rung::extra).
//!
//! Their arguments are no chains, so they carry no proof. They are told in stages instead.

mod classic;
mod cover;
pub(super) mod exocet;
pub(super) mod medusa;
pub(super) mod multi_sector;
mod sequel;
pub(super) mod sk_loop;
mod tally;
pub(super) mod tridagon;
