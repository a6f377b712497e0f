//! What has been typed in the editor, until it is played.

use serde::{Deserialize, Serialize};

use super::record::plain_record;
use crate::engine::board::{Candidates, Cell, Grid};

/// There is one typed draft, one from a picture, and a mending for each puzzle that has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum DraftKind {
    Typed,
    Mending,
    /// The digits alone: the picture is never stored.
    Picture,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    pub(crate) kind: DraftKind,
    /// The givens that are being mended, if any are.
    pub(crate) from: Grid,
    pub(crate) givens: Grid,
    #[serde(default = "no_entries")]
    pub(crate) entries: Grid,
    #[serde(default = "no_notes")]
    pub(crate) notes: Candidates,
    /// The cells of a picture that are still to be checked.
    #[serde(default)]
    pub(crate) doubtful: Vec<Cell>,
    /// Whether the editor is open on it, and so is to open again after a reload.
    pub(crate) open: bool,
}

impl Draft {
    pub(crate) const KEY: &str = "nonet:drafts";

    /// With nothing typed, and closed.
    pub(crate) fn untouched(kind: DraftKind, from: Grid) -> Self {
        Self { kind, from, givens: from, entries: no_entries(), notes: no_notes(), doubtful: Vec::new(), open: false }
    }

    pub(crate) fn holds_work(&self) -> bool {
        self.givens != self.from || self.entries != no_entries() || self.notes != no_notes()
    }
}

fn no_entries() -> Grid {
    Grid::EMPTY
}

fn no_notes() -> Candidates {
    Candidates::NONE
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Drafts {
    pub(super) drafts: Vec<Draft>,
}

plain_record!(Drafts, 2);
