//! Four boxes in a rectangle each have three cells on a diagonal, which may wrap around. If one or three of the
//! diagonals fall and the others rise, three digits cannot fill the twelve cells. So one of their other candidates,
//! the guardians, is true.
//!
//! ```text
//!  x . . | x . .
//!  . x . | . x .      x has no candidates but 1, 2 and 3
//!  . . x | . . x
//!  ------+------
//!  x . . | . . g      g has a 4 as well, and so must be 4
//!  . x . | . x .
//!  . . x | x . .
//! ```

use super::classic::{boxes_touching, first_box};
use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::step::{ArgumentPart, Context, Evidence, Nudge};
use crate::engine::logic::survey::{Findings, Survey};
use crate::engine::logic::{Diagram, Role, notation};
use crate::language::{Text, text};

/// The pairs among the three bands, or among the three stacks.
const TWO_OF_THREE: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];

/// The column that a diagonal has in each row of its box. The first three fall to the right, and the others rise.
const SLANTS: [[usize; 3]; 6] = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0], [0, 2, 1], [1, 0, 2]];

/// The cells that have candidates beside the three digits, and those candidates.
#[derive(Clone, Copy, Debug, Default)]
struct Guardians {
    cells: CellSet,
    digits: DigitSet,
}

impl Guardians {
    /// Both together, as long as they lie in one cell or are of one digit. Nothing plain follows from others.
    fn join(self, other: Self) -> Option<Self> {
        let (cells, digits) = (self.cells | other.cells, self.digits | other.digits);
        (digits.len() <= 1 || cells.only().is_some()).then_some(Self { cells, digits })
    }
}

#[derive(Clone, Copy, Debug)]
struct Diagonal {
    cells: CellSet,
    rises: bool,
    guardians: Guardians,
}

impl Diagonal {
    /// Those of the box that the three digits could fill.
    fn all(state: &State, block: usize, digits: DigitSet) -> Vec<Self> {
        let with_slant = |(index, slant): (usize, &[usize; 3])| {
            let (mut cells, mut guardians) = (CellSet::EMPTY, Guardians::default());
            for (row, column) in slant.iter().enumerate() {
                let cell = Cell::meeting(block / 3 * 3 + row, block % 3 * 3 + column);
                let others = state.digits(cell) - digits;
                if others == state.digits(cell) {
                    return None;
                } else if !others.is_empty() {
                    guardians = guardians.join(Guardians { cells: CellSet::of(cell), digits: others })?;
                }
                cells.insert(cell);
            }
            digits.is_subset(state.digits_in(cells)).then_some(Self { cells, rises: index >= 3, guardians })
        };
        SLANTS.iter().enumerate().filter_map(with_slant).collect()
    }
}

pub(in crate::engine::logic) fn find(survey: &Survey, found: &mut Findings) {
    for digits in (0..512).map(DigitSet::from_bits).filter(|digits| digits.len() == 3) {
        let diagonals: [_; 9] = std::array::from_fn(|block| Diagonal::all(survey, block, digits));
        for ([top, bottom], [left, right]) in TWO_OF_THREE.into_iter().flat_map(|it| TWO_OF_THREE.map(|by| (it, by))) {
            let boxes = [(top, left), (top, right), (bottom, right), (bottom, left)];
            let choices = boxes.map(|(band, stack)| &diagonals[3 * band + stack][..]);
            if choices.iter().all(|choice| !choice.is_empty()) {
                Tridagon { digits, diagonals: Vec::new(), guardians: Guardians::default() }
                    .extend(&choices, survey, found);
            }
        }
    }
}

#[derive(Debug)]
struct Tridagon {
    digits: DigitSet,
    /// Clockwise from the top left box.
    diagonals: Vec<Diagonal>,
    guardians: Guardians,
}

impl Tridagon {
    /// Takes one diagonal from each of the boxes that are left.
    fn extend(self, choices: &[&[Diagonal]], state: &State, found: &mut Findings) {
        let Some((choice, rest)) = choices.split_first() else { return self.report(state, found) };
        for &diagonal in *choice {
            if let Some(guardians) = self.guardians.join(diagonal.guardians) {
                let diagonals = [&self.diagonals[..], &[diagonal]].concat();
                Self { diagonals, guardians, ..self }.extend(rest, state, found);
            }
        }
    }

    fn report(self, state: &State, found: &mut Findings) {
        if self.diagonals.iter().filter(|diagonal| diagonal.rises).count() % 2 == 0 {
            return;
        }
        let Guardians { cells, digits } = self.guardians;
        match (cells.only(), digits.only()) {
            (Some(cell), Some(digit)) => found.place(Candidate::new(cell, digit), self),
            (Some(_), None) => found.remove(state.within(cells, self.digits), self),
            (None, Some(digit)) => found.remove(state.seeing(digit, cells), self),
            (None, None) => {}
        }
    }

    fn cells(&self) -> CellSet {
        self.sloping(true) | self.sloping(false)
    }

    fn sloping(&self, rises: bool) -> CellSet {
        self.diagonals.iter().filter(|it| it.rises == rises).flat_map(|it| it.cells).collect()
    }

    fn introduction(&self) -> Text {
        let [falling_houses, rising_houses] = [false, true].map(|rises| boxes_touching(self.sloping(rises)));
        text!(TridagonDiagonals { falling_houses, rising_houses })
    }

    fn ending(&self, context: &Context) -> Text {
        let Guardians { cells, digits } = self.guardians;
        let guardians = text!(TridagonOthers { count: cells.len() * digits.len(), digits, cells });
        match digits.only().filter(|_| cells.len() > 1) {
            Some(digit) => guardians.then(context.one_of(cells, digit)),
            None => guardians.then(context.conclusion()),
        }
    }

    fn draw(&self, cells: CellSet, state: &State) -> Diagram {
        let [falling, rising] = [false, true].map(|rises| self.sloping(rises) & cells);
        Diagram::default()
            .with_cells(falling, Role::Main)
            .with_cells(rising, Role::Other)
            .with_candidates(state.within(falling, self.digits), Role::Main)
            .with_candidates(state.within(rising, self.digits), Role::Other)
    }

    /// Follows one order of the digits around the four boxes, until it comes back reversed.
    fn round_trip(&self, mut digits: [Digit; 3], state: &State) -> Vec<ArgumentPart> {
        let mut stages = Vec::new();
        for (index, diagonal) in self.diagonals.iter().cycle().enumerate().skip(1).take(4) {
            let (house, order) = (first_box(diagonal.cells), written(digits));
            if diagonal.rises {
                digits.reverse();
            }
            let shares_rows = index % 2 == 1;
            let text = match (shares_rows, diagonal.rises) {
                (true, false) => text!(TridagonRowsFalling { house, order }),
                (true, true) => text!(TridagonRowsRising { house, order, reverse: written(digits) }),
                (false, false) => text!(TridagonColumnsFalling { house, order }),
                (false, true) => text!(TridagonColumnsRising { house, order, reverse: written(digits) }),
            };
            let text = if index == 4 { text.then(text!(ChainContradicts)) } else { text };
            stages.push(ArgumentPart(text, self.draw(diagonal.cells, state).with_houses([house], Role::Special)));
        }
        stages
    }
}

/// "1-2-3"
fn written([a, b, c]: [Digit; 3]) -> Text {
    Text::verbatim(format!("{a}-{b}-{c}"))
}

impl Evidence for Tridagon {
    fn size(&self) -> usize {
        self.guardians.cells.len()
    }

    fn scope(&self) -> CandidateSet {
        CandidateSet::of(self.cells(), DigitSet::ALL)
    }

    fn nudge(&self, _: &Context) -> Nudge {
        Nudge(text!(TridagonNudge { houses: boxes_touching(self.cells()), digits: self.digits }), self.cells())
    }

    fn notation(&self, context: &Context) -> Option<String> {
        let guardians = notation::terms(context.state.within(self.cells(), !self.digits), context.state);
        Some(format!("({}){}; guardians {guardians}", notation::digits(self.digits), notation::cells(self.cells())))
    }

    fn text(&self, context: &Context) -> Text {
        Text::sentences([self.introduction(), text!(TridagonReason { digits: self.digits }), self.ending(context)])
    }

    fn diagram(&self, context: &Context) -> Diagram {
        let guardians = context.state.within(self.cells(), !self.digits);
        self.draw(self.cells(), context.state).with_candidates(guardians, Role::Special)
    }

    fn stages(&self, context: &Context) -> Vec<ArgumentPart> {
        let (state, digits) = (context.state, self.digits.iter().collect::<Vec<_>>());
        let (&[a, b, c], Some(first)) = (&digits[..], self.diagonals.first()) else { return Vec::new() };
        let whole = || self.draw(self.cells(), state);
        let opening = self.introduction().then(text!(TridagonSuppose { digits: self.digits }));
        let orders = text!(TridagonOrders {
            order: written([a, b, c]),
            rotations: Text::list([[b, c, a], [c, a, b]].map(written)),
            reverse: written([c, b, a]),
            reverse_rotations: Text::list([[b, a, c], [a, c, b]].map(written))
        });
        let start = text!(TridagonStart { house: first_box(first.cells), order: written([a, b, c]) });
        let ending = text!(TridagonCannotFill { digits: self.digits }).then(self.ending(context));
        let mut stages = vec![
            ArgumentPart(opening, whole()),
            ArgumentPart(orders, whole()),
            ArgumentPart(start, self.draw(first.cells, state)),
        ];
        stages.extend(self.round_trip([a, b, c], state));
        stages.push(ArgumentPart(ending, self.diagram(context)));
        stages
    }
}
