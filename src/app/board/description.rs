//! What the board shows, in words for a screen reader.

use super::drawing::{DrawnLines, ToolMarks};
use super::scene::{CandidateMark, CellScene, Flag, NoteKind, Scene};
use crate::app::game::{BoardState, Change, DrawnLink, Edit, Link, Origin};
use crate::app::session::Session;
use crate::app::words;
use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet, Rules};
use crate::language::{Text, text};

impl CellScene {
    pub(crate) fn describe(&self) -> Text {
        let mut parts = vec![words::spoken(self.cell)];
        parts.push(match self.entry {
            Some((digit, Origin::Given)) => text!(CellGiven { digit }),
            Some((digit, Origin::Player)) => digit.into(),
            Some((digit, Origin::Solver)) => text!(CellBySolver { digit }),
            None => text!(CellEmpty),
        });
        parts.extend(self.replaced.map(|digit| text!(CellReplaced { digit })));
        parts.extend(self.placing.map(|digit| text!(CellMustBe { digit })));
        self.describe_notes(&mut parts);
        parts.extend(self.doubtful.then_some(text!(CellDoubtful)));
        parts.extend(self.flag.map(|flag| match flag {
            Flag::Clash => text!(CellClash),
            Flag::Wrong => text!(CellWrong),
            Flag::Marked => text!(CellMarked),
        }));
        parts.extend(self.colour.map(words::colour));
        parts.extend(self.guess.then_some(text!(CellSinceCheckpoint)));
        self.tools.describe(&mut parts);
        Text::Series(parts)
    }

    fn describe_notes(&self, parts: &mut Vec<Text>) {
        let is_removed = |digit: &Digit| {
            matches!(self.marks[digit.index()], Some(CandidateMark::Removed | CandidateMark::RemovedEarlier))
        };
        let removed: DigitSet = Digit::all().filter(is_removed).collect();
        let if_any = |digits: DigitSet| Some(digits).filter(|digits| !digits.is_empty());
        parts.extend(if_any(self.small - removed).map(|digits| match self.note_kind {
            NoteKind::Automatic => text!(CellCandidates { digits }),
            NoteKind::Sparse | NoteKind::Complete => text!(CellNotes { digits }),
        }));
        parts.extend(if_any(self.centre).map(|digits| text!(CellCentreNotes { digits })));
        parts.extend(if_any(removed).map(|digits| text!(CellRuledOut { digits })));
    }
}

impl ToolMarks {
    fn describe(&self, parts: &mut Vec<Text>) {
        parts.extend(self.lit.map(|digit| text!(CellCanBe { digit })));
        parts.extend(self.two.map(|digits| text!(CellOnly { digits })));
        for digit in Digit::all() {
            let tint = self.tints[digit.index()];
            parts.extend(tint.map(|colour| text!(CellColouredCandidate { digit, colour: words::colour(colour) })));
        }
        parts.extend(self.link_start.map(|digit| text!(CellLinkBegun { digit })));
    }
}

impl DrawnLines {
    /// The links that end in the cell, to follow its description.
    pub(crate) fn describe(&self, cell: Cell) -> Text {
        let mut parts = Vec::new();
        for (links, is_lit) in [(&self.drawn, false), (&self.lit, true)] {
            for &(DrawnLink { ends: [one, other], kind }, _) in links {
                let (here, there) = if one.cell == cell { (one, other) } else { (other, one) };
                if here.cell == cell {
                    let (digit, end) = (here.digit, words::spoken_candidate(there));
                    parts.push(match kind {
                        _ if is_lit => text!(CellHighlightedLink { digit, end }),
                        Link::Strong => text!(CellStrongLink { digit, end }),
                        Link::Weak => text!(CellWeakLink { digit, end }),
                    });
                }
            }
        }
        Text::Series(parts)
    }
}

/// The cell's cage, its region and its further houses. A box goes without saying.
pub(super) fn describe_houses(rules: &Rules, cell: Cell) -> Text {
    let cage = rules.cage_of(cell).map(|cage| text!(CellCage { count: cage.cells.len(), number: cage.sum }));
    Text::series(cage.into_iter().chain(rules.houses_of(cell).filter(|house| !house.is_usual()).map(Text::from)))
}

/// What these cells of the game hold now.
pub(crate) fn describe_cells(session: &Session, cells: CellSet) -> Text {
    let Some(cell) = cells.only() else { return text!(CellsChanged { count: cells.len() }) };
    let scene = Scene::of_game(session, cells).with_drawing(session.board());
    text!(CellChanged { description: Text::series([scene.cells[cell.index()].describe(), scene.lines.describe(cell)]) })
}

/// What has become of the links, or of the struck combinations.
pub(crate) fn describe_links(before: &BoardState, after: &BoardState) -> Text {
    match before.edits_to(after)[..] {
        [Edit { cell, change: Change::Link(digit, to, kind) }] => {
            let [start, end] = [Candidate::new(cell, digit), to].map(words::spoken_candidate);
            match kind {
                Some(Link::Strong) => text!(LinkNowStrong { start, end }),
                Some(Link::Weak) => text!(LinkNowWeak { start, end }),
                None => text!(LinkNowGone { start, end }),
            }
        }
        [Edit { change: Change::Combination(digits, is_struck), .. }] => match is_struck {
            true => text!(CombinationStruck { digits }),
            false => text!(CombinationRestored { digits }),
        },
        ref edits => text!(LinksChanged { count: edits.len() }),
    }
}
