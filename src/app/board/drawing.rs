//! The solver's tools on the board: the player's colours and links, and what is lit.

use super::arrows::{Curve, NoteLayout};
use super::scene::Scene;
use crate::app::game::{BoardState, Colour, Drawing, DrawnLink, Link};
use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::engine::logic::{Arrow, ArrowKind};

/// What the tools show in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ToolMarks {
    /// Candidates that are drawn only because a tool speaks of them. They are not notes.
    pub(crate) revealed: DigitSet,
    pub(crate) tints: [Option<Colour>; 9],
    /// The lit digit, if the cell can hold it.
    pub(crate) lit: Option<Digit>,
    /// Its two candidates, if such cells are lit.
    pub(crate) two: Option<DigitSet>,
    pub(crate) link_start: Option<Digit>,
}

/// What the tools draw over the cells.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct DrawnLines {
    pub(crate) drawn: Vec<(DrawnLink, Curve)>,
    /// The places of their ends.
    pub(crate) ends: Vec<(i16, i16)>,
    /// The place of a half-drawn link's one end.
    pub(crate) start: Option<(i16, i16)>,
    /// The lit digit's strong links.
    pub(crate) lit: Vec<(DrawnLink, Curve)>,
}

impl Scene {
    /// With the player's colours and links. They belong to the game, so they show even when the tools are put away.
    pub(crate) fn with_drawing(mut self, board: &BoardState) -> Self {
        let Drawing { tints, links } = board.drawing();
        for (candidate, colour) in tints {
            self.reveal(candidate).tints[candidate.digit.index()] = Some(colour);
        }
        for link in links {
            let line = self.line(link);
            self.lines.drawn.extend(line);
            for end in link.ends {
                let place = self.anchor(end);
                self.lines.ends.push(place);
            }
        }
        self
    }

    /// Makes sure that the candidate is drawn, and gives its cell's marks.
    pub(crate) fn reveal(&mut self, Candidate { cell, digit }: Candidate) -> &mut ToolMarks {
        let cell = &mut self.cells[cell.index()];
        cell.tools.revealed |= DigitSet::of(digit) - cell.small - cell.centre;
        &mut cell.tools
    }

    /// The place for a line to end. A centre note has no fixed place, so it gets a small twin.
    pub(crate) fn anchor(&mut self, end: Candidate) -> (i16, i16) {
        let cell = &mut self.cells[end.cell.index()];
        cell.tools.revealed |= DigitSet::of(end.digit) - cell.small;
        NoteLayout::of(&self.rules).closing_up(self.closed_up(end.cell)).place_of(end)
    }

    fn closed_up(&self, cell: Cell) -> CellSet {
        if self.cells[cell.index()].centre.is_empty() { CellSet::EMPTY } else { CellSet::of(cell) }
    }

    /// Unlike a step's arrow it dodges no notes outside its own cell: it would jump about as they come and go.
    pub(crate) fn line(&mut self, link: DrawnLink) -> Option<(DrawnLink, Curve)> {
        let [from, to] = link.ends;
        link.ends.into_iter().for_each(|end| _ = self.anchor(end));
        let between = if from.cell == to.cell { self.cells[from.cell.index()].small } else { DigitSet::EMPTY };
        let between: Vec<Candidate> = between.iter().map(|digit| Candidate::new(from.cell, digit)).collect();
        let arrow =
            Arrow { from, to, kind: if link.kind == Link::Strong { ArrowKind::Strong } else { ArrowKind::Weak } };
        let layout = NoteLayout::of(&self.rules).closing_up(self.closed_up(from.cell) | self.closed_up(to.cell));
        Some((link, Curve::of(arrow, false, &between, layout)?))
    }
}
