//! The sentences that the techniques share, and the values that go in them.

use super::geometry::cells_of;
use super::notation;
use super::state::State;
use super::step::{Context, Nudge};
use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::language::{Text, text};

/// For a message about one cell, where the pattern keeps it as a set.
pub(super) fn only_cell(cells: CellSet) -> Cell {
    debug_assert_eq!(cells.len(), 1);
    cells.first().unwrap_or(Cell::at(0))
}

/// "the 4 in r1c2"
pub(super) fn candidate_name(Candidate { cell, digit }: Candidate) -> Text {
    text!(ReasonCandidate { digit, cell })
}

/// "So r1c2 or r1c3 must be 4."
pub(super) fn must_be(cells: CellSet, digit: Digit) -> Text {
    text!(ReasonSoMustBe { count: cells.len(), cells, digit })
}

/// "1+5+9"
pub(super) fn addition(digits: impl IntoIterator<Item = Digit>) -> Text {
    Text::verbatim(digits.into_iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+"))
}

/// "1+9 and 3+7"
pub(super) fn combinations(combinations: &[DigitSet]) -> Text {
    Text::list(combinations.iter().map(|&combination| addition(combination)))
}

impl Nudge {
    pub(super) fn digit(state: &State, digit: Digit) -> Self {
        Self(text!(NudgeDigit { digit }), state.places(digit))
    }

    pub(super) fn places(digit: Digit, houses: Vec<House>) -> Self {
        let region = cells_of(&houses);
        Self(text!(NudgePlaces { digit, houses }), region)
    }

    pub(super) fn twins(state: &State, pair: DigitSet) -> Self {
        Self(text!(NudgePair { digits: pair }), state.pairs_within(pair))
    }
}

impl Context<'_> {
    /// Which of the step's sets these cells are, if any.
    pub(super) fn set_index(&self, cells: CellSet) -> Option<usize> {
        self.sets.iter().position(|&set| set == cells)
    }

    /// "set A", or else the cells themselves.
    pub(super) fn name(&self, cells: CellSet) -> Text {
        self.set_index(cells).map_or_else(|| cells.into(), |index| Text::set(index as u8, cells))
    }

    /// A sentence for each almost locked set: "Set A (r1c2 and r1c3) will hold all but one of 1, 2 and 3."
    pub(super) fn introduce_sets(&self) -> Text {
        Text::sentences(self.sets.iter().map(|&cells| {
            let (set, digits) = (self.name(cells), self.state.digits_in(cells));
            match cells.only() {
                Some(cell) => text!(ReasonSetOfOneCell { set, cell, digits }),
                None => text!(ReasonSet { set, cells, digits }),
            }
        }))
    }

    /// The cells that lose a candidate.
    pub(super) fn targets(&self) -> CellSet {
        self.remove.iter().map(|candidate| candidate.cell).collect()
    }

    /// What the step comes to: "So r1c2 and r1c3 cannot be 4. Also, r5c5 cannot be 6 or 7."
    pub(super) fn conclusion(&self) -> Text {
        match self.place.first() {
            Some(placed) => must_be(CellSet::of(placed.cell), placed.digit),
            None => self.removals(|cells, digits| text!(ReasonSoCannotBe { count: cells.len(), cells, digits })),
        }
    }

    /// The conclusion of a step that removes the same candidates in both of two cases.
    pub(super) fn either_way(&self) -> Text {
        self.removals(|cells, digits| text!(ReasonEitherWayCannotBe { count: cells.len(), cells, digits }))
    }

    /// The conclusion that one of two or more cells holds the digit, which is removed from the cells that see them all.
    pub(super) fn one_of(&self, holders: CellSet, digit: Digit) -> Text {
        must_be(holders, digit).then(self.caught(holders.len()))
    }

    /// The second half of [`Context::one_of`], where the holders have been named in other words.
    pub(super) fn caught(&self, holders: usize) -> Text {
        let (cells, digits) = (self.targets(), self.remove.iter().map(|gone| gone.digit).collect());
        let count = cells.len();
        match (holders, self.state.is_regular()) {
            (2, true) => text!(ReasonSeesBoth { count, cells, digits }),
            (_, true) => text!(ReasonSeesAll { count, cells, digits }),
            (2, false) => text!(ReasonSeesBothCells { count, cells, digits }),
            (_, false) => text!(ReasonSeesAllCells { count, cells, digits }),
        }
    }

    /// A sentence for each group of cells that lose the same digits. `opening` words the first of one or two.
    fn removals(&self, opening: fn(CellSet, DigitSet) -> Text) -> Text {
        let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
        for cell in self.targets() {
            let lost = self.remove.iter().filter(|gone| gone.cell == cell).map(|gone| gone.digit).collect();
            match groups.iter_mut().find(|(_, digits)| *digits == lost) {
                Some((cells, _)) => cells.insert(cell),
                None => groups.push((CellSet::of(cell), lost)),
            }
        }
        match groups[..] {
            [(cells, digits)] => opening(cells, digits),
            [first, (cells, digits)] => {
                opening(first.0, first.1).then(text!(ReasonAlsoCannotBe { count: cells.len(), cells, digits }))
            }
            _ => self.many_removals(groups),
        }
    }

    /// Goes digit by digit instead where that is shorter. A sentence takes about as much room as two cells.
    fn many_removals(&self, by_cell: Vec<(CellSet, DigitSet)>) -> Text {
        let by_digit = notation::groups(self.remove.iter().copied().collect());
        let length = |groups: &Vec<(CellSet, DigitSet)>| groups.iter().map(|(cells, _)| 2 + cells.len()).sum::<usize>();
        let sentence = |(index, (cells, digits))| match index {
            0 => text!(ReasonSoRemove { digits, cells }),
            _ => text!(ReasonRemove { digits, cells }),
        };
        Text::sentences(std::cmp::min_by_key(by_digit, by_cell, length).into_iter().enumerate().map(sentence))
    }
}
