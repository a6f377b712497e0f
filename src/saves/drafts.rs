//! What has been typed in the editor, until it is played.

use serde::{Deserialize, Serialize};

use super::record::plain_record;
use crate::board::Grid;

/// There is one typed draft, and a mending for each puzzle that has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum DraftKind {
    Typed,
    Mending,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    pub(crate) kind: DraftKind,
    /// The givens that the editor began with.
    pub(crate) from: Grid,
    pub(crate) givens: Grid,
    /// Whether the editor is open on it, and so is to open again after a reload.
    pub(crate) open: bool,
}

impl Draft {
    pub(crate) const KEY: &str = "nonet:drafts";
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Drafts {
    pub(super) drafts: Vec<Draft>,
}

plain_record!(Drafts, 2);
