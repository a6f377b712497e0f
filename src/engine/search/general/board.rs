//! A board as the places of each digit, and the deductions that narrow it.

use super::templates::Templates;
use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position, Rules};

/// A cell has no digit left, or a digit has no way to fill its houses.
pub(super) struct DeadEnd;

#[derive(Clone)]
pub(super) struct Board<'a> {
    rules: &'a Rules,
    /// For each digit, the cells that hold it or still can.
    places: [CellSet; 9],
    /// Each digit's places when it was last narrowed, so that only those that changed are looked at again.
    narrowed: [Option<CellSet>; 9],
    empty: CellSet,
    /// For each digit, once they are listed.
    templates: Vec<Templates>,
}

impl<'a> Board<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        let (rules, grid) = (&position.rules, position.grid());
        let mut places = [CellSet::EMPTY; 9];
        places[..rules.size()].fill(rules.cells());
        let mut board = Self { rules, places, narrowed: [None; 9], empty: rules.cells(), templates: Vec::new() };
        // Digits that clash take each other's places, which leaves a cell with none.
        grid.digits().for_each(|(cell, digit)| board.place(Candidate::new(cell, digit)));
        position.struck.iter().filter(|it| grid.get(it.cell).is_none()).for_each(|struck| board.remove(struck));
        board
    }

    pub(super) fn rules(&self) -> &'a Rules {
        self.rules
    }

    pub(super) fn empty_cells(&self) -> CellSet {
        self.empty
    }

    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    pub(super) fn digits(&self, cell: Cell) -> DigitSet {
        self.rules.digits().iter().filter(|&digit| self.places(digit).contains(cell)).collect()
    }

    /// The digit, and all others that have the same places.
    pub(super) fn twins(&self, digit: Digit) -> DigitSet {
        self.rules.digits().iter().filter(|&other| self.places(other) == self.places(digit)).collect()
    }

    /// Of a board that has no empty cell.
    pub(super) fn solution(&self) -> Grid {
        Grid::from_fn(|cell| self.digits(cell).first())
    }

    pub(super) fn with(&self, guess: Candidate) -> Self {
        let mut board = self.clone();
        board.place(guess);
        board
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let own = self.places(digit) - self.rules.peers(cell);
        self.places.iter_mut().for_each(|places| places.remove(cell));
        self.places[digit.index()] = own;
        self.empty.remove(cell);
    }

    pub(super) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.places[digit.index()].remove(cell);
    }

    pub(super) fn has_templates(&self) -> bool {
        !self.templates.is_empty()
    }

    /// From now on, this board and its copies narrow by templates.
    pub(super) fn list_templates(&mut self) {
        for digit in self.rules.digits() {
            let shared = self.twins(digit).first().and_then(|twin| self.templates.get(twin.index())).cloned();
            self.templates.push(shared.unwrap_or_else(|| Templates::list(self.rules, self.places(digit))));
        }
        self.narrowed = [None; 9];
    }

    /// Deduces until nothing changes.
    pub(super) fn narrow(&mut self) -> Result<(), DeadEnd> {
        loop {
            self.place_naked_singles()?;
            let has_changed = |digit: &Digit| self.narrowed[digit.index()] != Some(self.places(*digit));
            let changed: DigitSet = self.rules.digits().iter().filter(has_changed).collect();
            if changed.is_empty() {
                return Ok(());
            }
            for digit in changed {
                let certain =
                    if self.has_templates() { self.fit_templates(digit) } else { self.hidden_singles(digit) }?;
                self.narrowed[digit.index()] = Some(self.places(digit));
                (certain & self.empty).iter().for_each(|cell| self.place(Candidate::new(cell, digit)));
            }
        }
    }

    fn place_naked_singles(&mut self) -> Result<(), DeadEnd> {
        loop {
            let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
            for places in self.places {
                twice |= once & places;
                once |= places;
            }
            if once != self.rules.cells() {
                return Err(DeadEnd);
            }
            let singles = self.empty - twice;
            if singles.is_empty() {
                return Ok(());
            }
            for digit in self.rules.digits() {
                (singles & self.places(digit)).iter().for_each(|cell| self.place(Candidate::new(cell, digit)));
            }
        }
    }

    /// The cells that are the digit's last place in some house.
    fn hidden_singles(&self, digit: Digit) -> Result<CellSet, DeadEnd> {
        let mut singles = CellSet::EMPTY;
        for places in self.rules.houses().iter().map(|house| house.cells() & self.places(digit)) {
            if places.is_empty() {
                return Err(DeadEnd);
            }
            if places.only().is_some() {
                singles |= places;
            }
        }
        Ok(singles)
    }

    /// Keeps the digit's places that lie in a template that still fits, and gives those that lie in all of them.
    fn fit_templates(&mut self, digit: Digit) -> Result<CellSet, DeadEnd> {
        let places = self.places(digit);
        let done = self.rules.digits().iter().find(|twin| self.narrowed[twin.index()] == Some(places));
        let templates = match done {
            Some(twin) => self.templates[twin.index()].clone(),
            None => self.templates[digit.index()].within(places),
        };
        let (in_any, in_all) = (templates.in_any(), templates.in_all());
        self.templates[digit.index()] = templates;
        self.places[digit.index()] = in_any;
        if in_any.is_empty() { Err(DeadEnd) } else { Ok(in_all) }
    }
}
