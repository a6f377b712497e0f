//! How a deadly pattern is escaped, in words and diagrams.

use super::deadly::{Deadly, DeadlyShape};
use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::engine::logic::geometry::cells_of;
use crate::engine::logic::rung::Rung;
use crate::engine::logic::state::CandidateSet;
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::words::{candidate_name, only_cell};
use crate::engine::logic::{Diagram, Rating, Role};
use crate::language::{Text, text};

/// What follows from one of the escapes being true.
#[derive(Debug)]
pub(super) enum Argument {
    OneCell,
    OneDigit(Digit),
    Subset { house: House, cells: CellSet, digits: DigitSet },
    LockedDigit { house: House, digit: Digit },
    Diagonal { houses: [House; 2], digit: Digit },
    Hidden { houses: [House; 2], digit: Digit, floor: Cell },
}

#[derive(Debug)]
pub(super) struct Escape {
    pub(super) deadly: Deadly,
    pub(super) argument: Argument,
}

impl Escape {
    fn danger(&self, context: &Context) -> Text {
        let Deadly { shape, cells, escapes, .. } = self.deadly;
        match shape {
            DeadlyShape::Swap(digits) if cells.is_subset(context.state.open()) => text!(DeadlySwap { cells, digits }),
            DeadlyShape::Swap(digits) => text!(DeadlySwapOfEntries { cells, digits }),
            DeadlyShape::Grave => {
                let candidates = Text::list(escapes.iter().map(candidate_name));
                match context.state.is_regular() {
                    true => text!(DeadlyGrave { candidates }),
                    false => text!(DeadlyGraveInAreas { candidates }),
                }
            }
        }
    }

    fn way_out(&self, context: &Context) -> Text {
        let (roof, escapes) = (self.deadly.roof, self.deadly.escape_digits());
        let reason = match self.argument {
            Argument::OneCell if self.deadly.shape == DeadlyShape::Grave => Text::EMPTY,
            Argument::OneCell => text!(DeadlyOneCell { cell: only_cell(roof) }),
            Argument::OneDigit(digit) => return context.one_of(roof, digit),
            Argument::Subset { house, cells, digits } => {
                let (count, size) = (digits.len(), Text::spelled(digits.len()));
                text!(DeadlySubset { count, extra_cells: roof, extra_digits: escapes, cells, size, house, digits })
            }
            Argument::LockedDigit { house, digit } => {
                text!(DeadlyLockedDigit { house, digit, cells: roof, digits: escapes })
            }
            Argument::Diagonal { houses, digit } => text!(DeadlyConfined { houses: houses.into(), digit })
                .then(text!(DeadlyDiagonal { cells: roof, digit })),
            Argument::Hidden { houses, digit: other_digit, floor } => {
                let trial =
                    |&Candidate { cell, digit }| text!(DeadlyHidden { cell, digit, other_digit, opposite_cell: floor });
                let confined = text!(DeadlyConfined { houses: houses.into(), digit: other_digit });
                confined.then(Text::sentences(context.remove.iter().map(trial)))
            }
        };
        reason.then(context.conclusion())
    }
}

impl Evidence for Escape {
    fn rating(&self, rung: &Rung) -> Rating {
        let subset = if let Argument::Subset { cells, .. } = self.argument { cells.len().min(3) as u8 } else { 0 };
        rung.rating.plus(match (self.deadly.shape, self.deadly.cells.len()) {
            (DeadlyShape::Grave, _) | (_, 6) => subset,
            (_, 4) => subset.saturating_sub(1),
            (_, 8) => subset + 1,
            _ => 4,
        })
    }

    fn size(&self) -> usize {
        if let Argument::Subset { cells, .. } = self.argument { cells.len() } else { 0 }
    }

    fn scope(&self) -> CandidateSet {
        let beyond = match self.argument {
            Argument::OneCell | Argument::OneDigit(_) => CandidateSet::EMPTY,
            Argument::Subset { cells, .. } => CandidateSet::of(cells, DigitSet::ALL),
            Argument::LockedDigit { house, digit } => CandidateSet::in_house(house, digit),
            Argument::Diagonal { houses, digit } | Argument::Hidden { houses, digit, .. } => {
                houses.into_iter().map(|house| CandidateSet::in_house(house, digit)).collect()
            }
        };
        CandidateSet::of(self.deadly.cells, DigitSet::ALL) | beyond
    }

    fn nudge(&self, context: &Context) -> Nudge {
        let Deadly { shape, cells, .. } = self.deadly;
        let DeadlyShape::Swap(digits) = shape else { return Nudge(text!(DeadlyGraveNudge), context.state.open()) };
        let houses = context.state.regions_touching(cells);
        let region = cells_of(&houses);
        match cells.len() {
            4 => Nudge(text!(DeadlyRectangleNudge { houses, digits }), region),
            _ => Nudge(text!(DeadlyLoopNudge { houses, digits }), region),
        }
    }

    fn text(&self, context: &Context) -> Text {
        self.danger(context).then(self.way_out(context))
    }

    fn diagram(&self, context: &Context) -> Diagram {
        let Deadly { shape, cells, escapes, roof } = self.deadly;
        let diagram = match shape {
            DeadlyShape::Grave => Diagram::default().with_cells(roof, Role::Main),
            DeadlyShape::Swap(pair) => Diagram::default()
                .with_cells(cells, Role::Main)
                .with_candidates(context.state.within(cells, pair), Role::Main),
        };
        let diagram = diagram.with_candidates(escapes, Role::Special);
        match self.argument {
            Argument::OneCell | Argument::OneDigit(_) => diagram,
            Argument::Subset { cells, digits, .. } => diagram
                .with_cells(cells, Role::Other)
                .with_candidates(context.state.within(cells, digits), Role::Special),
            Argument::LockedDigit { house, .. } => diagram.with_houses([house], Role::Other),
            Argument::Diagonal { houses, .. } | Argument::Hidden { houses, .. } => {
                diagram.with_houses(houses, Role::Other)
            }
        }
    }
}
