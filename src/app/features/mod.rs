//! One folder for each thing that a player can do.
//!
//! A feature owns its state, its messages, its `update`, its jobs, its views and its styles. It sees the
//! [`Session`](crate::app::session::Session) and no other feature's state, and returns what it wants of the shell as
//! [`Command`](crate::app::shell::Command)s.

pub(crate) mod backup;
pub(crate) mod daily;
pub(crate) mod editor;
pub(crate) mod games;
pub(crate) mod handover;
pub(crate) mod hints;
pub(crate) mod install;
pub(crate) mod lessons;
pub(crate) mod menu;
pub(crate) mod new;
pub(crate) mod open;
pub(crate) mod photo;
pub(crate) mod play;
pub(crate) mod print;
pub(crate) mod review;
pub(crate) mod settings;
pub(crate) mod share;
pub(crate) mod solution;
pub(crate) mod statistics;
pub(crate) mod tools;
