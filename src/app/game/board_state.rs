//! What is written on the board at one moment.

use super::{Author, CellState, Change, Colour, DrawnLink, Edit, Link, Move, NoteLayer, Origin};
use crate::engine::board::{
    Cage, Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Position, Puzzle, Rules,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoardState {
    /// They turn with the board.
    rules: Rules,
    cells: [CellState; 81],
    /// The links that the player has drawn, in the order of their ends.
    links: Vec<DrawnLink>,
    /// Each by the first cell of its cage, and in that order.
    struck_combinations: Vec<(Cell, DigitSet)>,
    rotated: bool,
}

impl BoardState {
    pub(crate) fn new(Puzzle { rules, givens }: &Puzzle) -> Self {
        let cells = std::array::from_fn(|index| CellState::with_given(givens.get(Cell::at(index))));
        Self { rules: rules.clone(), cells, links: Vec::new(), struck_combinations: Vec::new(), rotated: false }
    }

    /// The givens, with these edits made.
    pub(crate) fn edited(puzzle: &Puzzle, edits: &[Edit]) -> Self {
        let mut board = Self::new(puzzle);
        edits.iter().for_each(|&edit| board.edit(edit));
        board
    }

    pub(crate) fn showing(position: &Position) -> Self {
        Self::edited(&position.puzzle(), Move::progress_of(position).edits())
    }

    pub(crate) fn cell(&self, cell: Cell) -> &CellState {
        &self.cells[cell.index()]
    }

    pub(super) fn links(&self) -> &[DrawnLink] {
        &self.links
    }

    /// Every digit on the board.
    pub(crate) fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.cell(cell).digit())
    }

    pub(crate) fn givens(&self) -> Grid {
        Grid::from_fn(|cell| self.cell(cell).digit().filter(|_| self.cell(cell).is_given()))
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// As it lies now.
    pub(crate) fn puzzle(&self) -> Puzzle {
        Puzzle { rules: self.rules.clone(), givens: self.givens() }
    }

    pub(crate) fn empty_cells(&self) -> CellSet {
        self.rules.empty_cells(&self.grid())
    }

    pub(crate) fn clashes(&self) -> CellSet {
        self.rules.clashes(&self.grid())
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.rules.is_solved(&self.grid())
    }

    pub(crate) fn entries(&self) -> Grid {
        Grid::from_fn(|cell| self.cell(cell).digit().filter(|_| !self.cell(cell).is_given()))
    }

    /// What each empty cell can still hold.
    pub(crate) fn candidates(&self) -> Candidates {
        let possible = self.rules.candidates(&self.grid());
        Candidates::from_fn(|cell| possible[cell] - self.cell(cell).marks(NoteLayer::Struck))
    }

    /// The small notes that the empty cells show: all candidates where the notes are complete.
    pub(crate) fn small_notes(&self) -> Candidates {
        let candidates = self.candidates();
        self.of_empty_cells(|cell, state| match state.lists_candidates() {
            true => candidates[cell],
            false => state.marks(NoteLayer::Notes),
        })
    }

    /// Whether every empty cell shows all of its candidates, however they were written.
    pub(crate) fn is_fully_noted(&self) -> bool {
        let notes = self.small_notes();
        self.candidates().iter().all(|it| notes[it.cell].contains(it.digit))
    }

    pub(crate) fn position(&self) -> Position {
        let small = self.small_notes();
        Position {
            rules: self.rules.clone(),
            givens: self.givens(),
            entries: self.entries(),
            notes: self.of_empty_cells(|cell, state| small[cell] | state.marks(NoteLayer::Centre)),
            struck: self.of_empty_cells(|_, state| state.marks(NoteLayer::Struck)),
        }
    }

    fn of_empty_cells(&self, digits: impl Fn(Cell, &CellState) -> DigitSet) -> Candidates {
        Candidates::from_fn(|cell| match self.cell(cell) {
            state if state.entry.is_none() => digits(cell, state),
            _ => DigitSet::EMPTY,
        })
    }

    pub(crate) fn cells_where(&self, test: impl Fn(&CellState) -> bool) -> CellSet {
        self.rules.cells().iter().filter(|&cell| test(self.cell(cell))).collect()
    }

    pub(crate) fn filled_by_solver(&self) -> CellSet {
        self.cells_where(|state| matches!(state.entry, Some((_, Origin::Solver))))
    }

    pub(crate) fn is_rotated(&self) -> bool {
        self.rotated
    }

    /// The same board, lying as the puzzle was opened or else turned by 180 degrees.
    pub(crate) fn oriented(&self, rotated: bool) -> Self {
        let mut board = self.clone();
        if rotated != self.rotated {
            board.apply(&Move::Rotate);
        }
        board
    }

    /// The same marks on the puzzle that this one is when it is turned by 180 degrees.
    pub(crate) fn turned(&self) -> Self {
        Self { rotated: self.rotated, ..self.oriented(!self.rotated) }
    }

    pub(crate) fn apply(&mut self, made: &Move) {
        match made {
            Move::Edits(edits) => edits.iter().for_each(|&edit| self.edit(edit)),
            Move::Clear => *self = Self { rotated: self.rotated, ..Self::new(&self.puzzle()) },
            Move::Rotate => {
                let rules = self.rules.clone();
                self.cells = std::array::from_fn(|index| *self.cell(rules.opposite(Cell::at(index))));
                (self.rules, self.rotated) = (rules.rotated(), !self.rotated);
                let turned = |it: Candidate| Candidate::new(rules.opposite(it.cell), it.digit);
                for DrawnLink { ends: [from, to], kind } in std::mem::take(&mut self.links) {
                    self.link(turned(from), turned(to), Some(kind));
                }
                for (cell, combination) in std::mem::take(&mut self.struck_combinations) {
                    self.strike_combination(rules.opposite(cell), combination, true);
                }
            }
        }
    }

    /// Every change to a cell comes through here, so this is what keeps the givens as they are, and a small board
    /// to its own cells and digits.
    pub(crate) fn edit(&mut self, Edit { cell, change }: Edit) {
        let (state, own_digits) = (&mut self.cells[cell.index()], self.rules.digits());
        match change {
            _ if !self.rules.cells().contains(cell) => {}
            Change::Enter(digit, _) if !own_digits.contains(digit) => {}
            Change::Paint(colour) => state.colour = colour,
            Change::Combination(combination, is_struck) => self.strike_combination(cell, combination, is_struck),
            _ if state.is_given() => {}
            Change::Enter(digit, author) => state.enter(Some((digit, author))),
            Change::Erase => state.enter(None),
            Change::Add(layer, digits) => state.marks[layer as usize] |= digits & own_digits,
            Change::Remove(layer, digits) => state.marks[layer as usize] -= digits,
            Change::Complete(complete) => state.complete = complete,
            Change::Tint(digit, colour) => state.tints[digit.index()] = colour,
            Change::Link(digit, to, link) => self.link(Candidate::new(cell, digit), to, link),
        }
    }

    fn link(&mut self, one: Candidate, other: Candidate, kind: Option<Link>) {
        let ends = [one.min(other), one.max(other)];
        self.links.retain(|link| link.ends != ends);
        let place = self.links.partition_point(|link| link.ends < ends);
        if let Some(kind) = kind {
            self.links.insert(place, DrawnLink { ends, kind });
        }
    }

    pub(crate) fn has_struck_combinations(&self) -> bool {
        !self.struck_combinations.is_empty()
    }

    pub(crate) fn is_struck(&self, cage: Cage, combination: DigitSet) -> bool {
        self.struck_combinations.contains(&(cage.corner(), combination))
    }

    /// A cage that has been mended since may not have the combination any more.
    fn strike_combination(&mut self, cell: Cell, combination: DigitSet, is_struck: bool) {
        let is_its_own = |cage: &Cage| (cage.cells.len(), cage.sum) == (combination.len(), combination.total());
        let Some(entry) = self.rules.cage_of(cell).filter(is_its_own).map(|cage| (cage.corner(), combination)) else {
            return;
        };
        match self.struck_combinations.binary_search(&entry) {
            Err(place) if is_struck => self.struck_combinations.insert(place, entry),
            Ok(place) if !is_struck => drop(self.struck_combinations.remove(place)),
            _ => {}
        }
    }

    /// Whether the other board has all that is written on this one, but for notes that its further digits rule out.
    pub(crate) fn leads_to(&self, other: &Self) -> bool {
        let possible = other.rules.candidates(&other.grid());
        self.edits_to(other).iter().all(|&Edit { cell, change }| match change {
            Change::Enter(..) => self.cell(cell).entry.is_none(),
            Change::Paint(_) => self.cell(cell).colour.is_none(),
            Change::Remove(_, digits) => (digits & possible[cell]).is_empty(),
            Change::Add(..) | Change::Complete(true) | Change::Combination(_, true) => true,
            _ => false,
        })
    }

    /// The edits that turn this board into another of the same puzzle, which lies the same way.
    pub(crate) fn edits_to(&self, other: &Self) -> Vec<Edit> {
        let mut edits = Vec::new();
        for cell in Cell::all().filter(|&cell| self.cell(cell) != other.cell(cell)) {
            let changes = changes_between(self.cell(cell), other.cell(cell));
            edits.extend(changes.into_iter().map(|change| Edit { cell, change }));
        }
        let link = |from: Candidate, to, link| Edit { cell: from.cell, change: Change::Link(from.digit, to, link) };
        for &DrawnLink { ends: [from, to], .. } in &self.links {
            if other.link_between(from, to).is_none() {
                edits.push(link(from, to, None));
            }
        }
        let drawn = other.links.iter().filter(|drawn| !self.links.contains(drawn));
        edits.extend(drawn.map(|&DrawnLink { ends: [from, to], kind }| link(from, to, Some(kind))));
        for (with, without, is_struck) in [(self, other, false), (other, self, true)] {
            let changed = with.struck_combinations.iter().filter(|it| !without.struck_combinations.contains(it));
            edits.extend(changed.map(|&(cell, digits)| Edit { cell, change: Change::Combination(digits, is_struck) }));
        }
        edits
    }
}

fn changes_between(old: &CellState, new: &CellState) -> Vec<Change> {
    let mut changes = Vec::new();
    match new.entry {
        entry if entry == old.entry => {}
        Some((digit, Origin::Solver)) => changes.push(Change::Enter(digit, Author::Solver)),
        Some((digit, _)) => changes.push(Change::Enter(digit, Author::Player)),
        None => changes.push(Change::Erase),
    }
    for layer in NoteLayer::ALL {
        let (added, removed) = (new.marks(layer) - old.marks(layer), old.marks(layer) - new.marks(layer));
        changes.extend((!added.is_empty()).then_some(Change::Add(layer, added)));
        changes.extend((!removed.is_empty()).then_some(Change::Remove(layer, removed)));
    }
    changes.extend((old.complete != new.complete).then_some(Change::Complete(new.complete)));
    changes.extend((old.colour != new.colour).then_some(Change::Paint(new.colour)));
    let tint = |state: &CellState, digit: Digit| -> Option<Colour> { state.tints[digit.index()] };
    let tinted = Digit::all().filter(|&digit| tint(old, digit) != tint(new, digit));
    changes.extend(tinted.map(|digit| Change::Tint(digit, tint(new, digit))));
    changes
}
