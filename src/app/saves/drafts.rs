//! What has been typed in the editor, until it is played.

use serde::{Deserialize, Serialize};

use super::record::plain_record;
use crate::engine::board::{Candidates, Cell, Grid, Puzzle, Rules};

/// There is one typed draft, one for each picture, and a mending for each puzzle that has one.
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
    /// The puzzle that is being mended, or else an empty classic one.
    pub(crate) from: Puzzle,
    /// A hash of what was read from its picture, or else 0.
    #[serde(default)]
    pub(crate) picture: u32,
    /// Whether the player has changed what was read from its picture.
    #[serde(default = "yes")]
    pub(crate) corrected: bool,
    #[serde(default, skip_serializing_if = "Rules::is_classic")]
    pub(crate) rules: Rules,
    /// The number of each cell's region, in place of the rules' own regions. It may be unfinished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) painted: Option<Grid>,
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

/// What tells one draft from another.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DraftId {
    pub(crate) kind: DraftKind,
    pub(crate) from: Puzzle,
    pub(crate) picture: u32,
}

impl Draft {
    /// With nothing typed, and closed.
    pub(crate) fn untouched(DraftId { kind, from, picture }: DraftId) -> Self {
        let (entries, notes, doubtful) = (no_entries(), no_notes(), Vec::new());
        let Puzzle { rules, givens } = from.clone();
        Self {
            kind,
            from,
            picture,
            corrected: false,
            rules,
            painted: None,
            givens,
            entries,
            notes,
            doubtful,
            open: false,
        }
    }

    pub(crate) fn id(&self) -> DraftId {
        DraftId { kind: self.kind, from: self.from.clone(), picture: self.picture }
    }

    pub(crate) fn holds_work(&self) -> bool {
        let has_other_rules = self.rules != self.from.rules || self.painted.is_some();
        has_other_rules || self.givens != self.from.givens || self.entries != no_entries() || self.notes != no_notes()
    }
}

fn yes() -> bool {
    true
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

plain_record!(Drafts);
