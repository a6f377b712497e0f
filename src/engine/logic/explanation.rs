//! A step as the page shows it. This is plain data, so that no finder or wording is linked into the page.

use serde::{Deserialize, Serialize};

use super::{Rating, Technique};
use crate::engine::board::{Candidate, CellSet, House};
use crate::language::Text;

/// One step, in words and colours.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Explanation {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    /// The technique's rule, for any position of this puzzle.
    pub(crate) how_it_works: Text,
    /// Where to look, without giving the step away: "Look at the 4s in box 5."
    pub(crate) nudge: Text,
    /// The cells that the nudge speaks of.
    pub(crate) region: CellSet,
    /// Why the step holds in this position. Of a large net, this and the diagram give only the outline.
    pub(crate) text: Text,
    pub(crate) diagram: Diagram,
    /// A chain's or net's proof, a link at a time, or the stages of a long pattern, and then the conclusion. Empty for
    /// other steps.
    pub(crate) proof: Vec<Frame>,
    pub(crate) place: Vec<Candidate>,
    pub(crate) remove: Vec<Candidate>,
}

impl Explanation {
    /// If this frame begins a case or a trial, the one that follows all of that.
    pub(crate) fn past_the_part(&self, frame: usize) -> Option<usize> {
        let after = self.proof.get(frame)?.after;
        (frame + 1..self.proof.len()).find(|&later| self.proof[later].after == after)
    }
}

/// One link of a proof.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Frame {
    pub(crate) text: Text,
    /// What this link adds to the board.
    pub(crate) diagram: Diagram,
    /// The earlier frame that this one builds on. It stays drawn, faintly, and so does the one that it builds on.
    pub(crate) after: Option<u32>,
}

/// What is drawn on the board. It has every candidate that the text beside it speaks of, but for the step's own
/// placements and removals, which are drawn without being listed here.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Diagram {
    pub(crate) houses: Vec<(House, Role)>,
    pub(crate) cells: Vec<(CellSet, Role)>,
    pub(crate) candidates: Vec<(Candidate, Role)>,
    pub(crate) arrows: Vec<Arrow>,
    /// In a net, the turn in which each of these comes true. The supposition is 1.
    pub(crate) numbers: Vec<(Candidate, u8)>,
}

impl Diagram {
    /// The house that the pattern lies in, such as a hidden single's.
    pub(crate) fn main_house(&self) -> Option<House> {
        self.houses.iter().find(|(_, role)| *role == Role::Main).map(|&(house, _)| house)
    }
}

/// The part that something plays in a pattern. The page gives each a colour and a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    /// The pattern itself: a fish's base, the first colour, a chain's true candidates.
    Main,
    /// Its counterpart: a fish's cover, the second colour, a chain's false candidates.
    Other,
    /// A fin, a pivot, an extra candidate or an assumption.
    Special,
    /// A candidate or a cage that the argument needs, but that plays no coloured part.
    Plain,
    /// The cells that the texts call a set: 0 is "set A", 1 is "set B", and so on. Two sets may share cells.
    Set(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Arrow {
    pub(crate) from: Candidate,
    pub(crate) to: Candidate,
    pub(crate) kind: ArrowKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ArrowKind {
    /// Makes its end true.
    Strong,
    /// Makes its end false.
    Weak,
    /// Its ends have opposite colours. It has no direction.
    Twins,
    /// Stands for a run of links, in a net's outline.
    Leap,
}
