//! What is written on the board at one moment.

use super::{Change, Edit, Move};
use crate::board::{Candidates, Cell, Digit, DigitSet, Grid, Position};

/// Who put a digit in its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Given,
    Player,
    Solver,
}

/// The three sets of digits that a cell can carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    /// Small notes, each in its fixed place.
    Notes,
    Centre,
    /// Candidates struck from the automatic ones.
    Struck,
}

impl Layer {
    pub(crate) const ALL: [Self; 3] = [Self::Notes, Self::Centre, Self::Struck];
    pub(crate) const WRITTEN: [Self; 2] = [Self::Notes, Self::Centre];
}

/// A colour that the player paints a cell with. Each goes by the digit on its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(Digit);

impl Colour {
    const NAMES: [&str; 6] = ["yellow", "green", "blue", "pink", "orange", "purple"];

    pub(crate) fn on_key(key: Digit) -> Option<Self> {
        (key.index() < Self::NAMES.len()).then_some(Self(key))
    }

    pub(crate) fn key(self) -> Digit {
        self.0
    }

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self.0.index()]
    }
}

/// All that one cell holds. Notes stay under a digit, and show again when it is erased.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Square {
    pub(crate) entry: Option<(Digit, Origin)>,
    pub(crate) colour: Option<Colour>,
    marks: [DigitSet; 3],
}

impl Square {
    pub(crate) fn digit(&self) -> Option<Digit> {
        self.entry.map(|(digit, _)| digit)
    }

    pub(crate) fn is_given(&self) -> bool {
        matches!(self.entry, Some((_, Origin::Given)))
    }

    pub(crate) fn marks(&self, layer: Layer) -> DigitSet {
        self.marks[layer as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sheet([Square; 81]);

impl Sheet {
    pub(crate) fn new(givens: Grid) -> Self {
        let given = |index| givens.get(Cell::at(index)).map(|digit| (digit, Origin::Given));
        Self(std::array::from_fn(|index| Square { entry: given(index), ..Square::default() }))
    }

    pub(crate) fn square(&self, cell: Cell) -> &Square {
        &self.0[cell.index()]
    }

    /// Every digit on the board.
    pub(crate) fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.square(cell).digit())
    }

    pub(crate) fn givens(&self) -> Grid {
        Grid::from_fn(|cell| self.square(cell).digit().filter(|_| self.square(cell).is_given()))
    }

    pub(crate) fn entries(&self) -> Grid {
        Grid::from_fn(|cell| self.square(cell).digit().filter(|_| !self.square(cell).is_given()))
    }

    pub(crate) fn position(&self) -> Position {
        let visible = |layers: &[Layer]| {
            Candidates::from_fn(|cell| match self.square(cell) {
                square if square.entry.is_some() => DigitSet::EMPTY,
                square => layers.iter().fold(DigitSet::EMPTY, |all, &layer| all | square.marks(layer)),
            })
        };
        let (notes, struck) = (visible(&Layer::WRITTEN), visible(&[Layer::Struck]));
        Position { givens: self.givens(), entries: self.entries(), notes, struck }
    }

    pub(crate) fn apply(&mut self, made: &Move) {
        match made {
            Move::Edits(edits) => edits.iter().for_each(|&edit| self.edit(edit)),
            Move::Clear => *self = Self::new(self.givens()),
            Move::Rotate => self.0.reverse(),
        }
    }

    /// Every change to a cell comes through here, so this is what keeps the givens as they are.
    pub(crate) fn edit(&mut self, Edit { cell, change }: Edit) {
        let square = &mut self.0[cell.index()];
        match change {
            Change::Paint(colour) => square.colour = colour,
            _ if square.is_given() => {}
            Change::Enter(digit, origin) => square.entry = Some((digit, origin)),
            Change::Erase => square.entry = None,
            Change::Add(layer, digits) => square.marks[layer as usize] |= digits,
            Change::Remove(layer, digits) => square.marks[layer as usize] -= digits,
        }
    }
}
