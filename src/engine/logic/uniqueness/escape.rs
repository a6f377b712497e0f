//! How a deadly pattern is escaped, in words and diagrams.

use super::deadly::{Deadly, DeadlyShape};
use crate::engine::board::{Cell, CellSet, Digit, DigitSet, House};
use crate::engine::logic::rung::Rung;
use crate::engine::logic::state::{CandidateSet, boxes_touching, cells_of};
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::words::{and, capital, count, houses, or};
use crate::engine::logic::{Diagram, Rating, Role};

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
    fn danger(&self, context: &Context) -> String {
        let Deadly { shape, cells, escapes, .. } = self.deadly;
        match shape {
            DeadlyShape::Swap(pair) => format!(
                "If {} held only {}, those digits could be swapped for a second solution{}. But this puzzle has \
                 only one.",
                and(cells),
                and(pair),
                if cells.is_subset(context.state.open()) { "" } else { ", as none of them is a given" },
            ),
            DeadlyShape::Grave => format!(
                "Without {}, every empty cell would have two candidates, and every candidate two places in its row, \
                 column and box. Such a board never has just one solution, but this puzzle does.",
                and(escapes.iter().map(|escape| format!("the {} in {}", escape.digit, escape.cell)))
            ),
        }
    }

    fn way_out(&self, context: &Context) -> String {
        let (roof, escapes, outcome) = (self.deadly.roof, self.deadly.escape_digits(), context.outcome());
        match self.argument {
            Argument::OneCell if self.deadly.shape == DeadlyShape::Grave => format!("So {outcome}."),
            Argument::OneCell => format!("Only {} can break the pattern, so it has to. So {outcome}.", or(roof)),
            Argument::OneDigit(digit) => format!("So {} must be {digit}. {}", or(roof), context.caught(roof.len())),
            Argument::Subset { house, cells, digits } => format!(
                "So {} must be {}. Together with {}, that makes {} cells of {house} that use up {}. So {outcome}.",
                or(roof),
                or(escapes),
                and(cells),
                count(digits.len()),
                and(digits)
            ),
            Argument::LockedDigit { house, digit } => format!(
                "{} must have its {digit} in {}, so the other of those two cells must break the pattern with {}. \
                 So {outcome}.",
                capital(house),
                or(roof),
                or(escapes)
            ),
            Argument::Diagonal { houses: sides, digit } => format!(
                "{} have places for {digit} only in these cells. So if {} were {digit}, both would be, and the pattern \
                 would be complete. So {outcome}.",
                capital(houses(&sides)),
                or(roof)
            ),
            Argument::Hidden { houses: sides, digit, floor } => {
                let other = or(context.remove.iter().map(|removed| removed.digit));
                format!(
                    "{} have places for {digit} only in these cells. If {} were {other}, the two corners next to it \
                     would be {digit} and {floor} would be {other}, completing the pattern. So {outcome}.",
                    capital(houses(&sides)),
                    or(context.targets()),
                )
            }
        }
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
        match shape {
            DeadlyShape::Grave => {
                Nudge("Nearly every empty cell has just two candidates.".to_owned(), context.state.open())
            }
            DeadlyShape::Swap(pair) => {
                let boxes = boxes_touching(cells);
                let figure = if cells.len() == 4 { "rectangle" } else { "loop" };
                let text = format!(
                    "Look for a {figure} of {} in {}.",
                    and(pair.iter().map(|it| format!("{it}s"))),
                    houses(&boxes)
                );
                Nudge(text, cells_of(boxes))
            }
        }
    }

    fn text(&self, context: &Context) -> String {
        format!("{} {}", self.danger(context), self.way_out(context))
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
