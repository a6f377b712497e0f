//! Making a Killer's cages: select the cells, and type their sum.

use super::rules::Activity;
use super::state::Editor;
use crate::app::board::{Input, InputState, Key, Select, SelectMode};
use crate::engine::board::{Cage, Cell, CellSet, Rules, RulesError, sums_of};
use crate::language::{Text, text};

/// How far the next cage has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum NextCage {
    #[default]
    Unbegun,
    /// The first of its sum's two numerals has been typed.
    Tens(usize),
    Refused(RulesError),
}

impl Editor {
    pub(super) fn has_cages(&self) -> bool {
        self.typing().layout().base.has_cages()
    }

    /// What a key or the pointer does while cages are made. Gives what a screen reader should hear of it.
    pub(super) fn cage(&mut self, next: NextCage, input: Input, selection: &mut InputState) -> Option<Text> {
        let rules = self.typing().layout().base.clone();
        self.activity = Activity::CAGING;
        match (input, next) {
            (Input::Key(Key::Digit(digit)) | Input::Note(digit), _) => {
                return self.type_numeral(digit.get().into(), next, selection);
            }
            (Input::Zero, NextCage::Tens(_)) => return self.type_numeral(0, next, selection),
            (Input::Key(Key::Erase) | Input::Delete, NextCage::Tens(_)) => {}
            (Input::Key(Key::Erase) | Input::Delete, _) => self.set_cages(without(&rules, selection.cells())),
            (Input::Clear, _) => self.set_cages(without(&rules, rules.cells())),
            // A cage is seldom a rectangle, so Shift takes in just the cells that the cursor passes.
            (Input::Arrow { rows, columns, extend }, _) => {
                let mut moved = InputState::at(selection.cursor());
                moved.select(Select::Step { rows, columns, extend: false }, &rules);
                let mode = if extend { SelectMode::Add } else { SelectMode::Alone };
                selection.select(Select::Press(moved.cursor(), mode), &rules);
            }
            _ => {}
        }
        None
    }

    /// A first numeral that is a possible sum by itself is never the start of another, so no key has to end a sum.
    fn type_numeral(&mut self, numeral: usize, next: NextCage, selection: &mut InputState) -> Option<Text> {
        let rules = self.typing().layout().base.clone();
        // One cell of a cage, or all of them, stand for that cage.
        let is_meant = |cage: &Cage| selection.cells().len() == 1 || cage.cells == selection.cells();
        let old = rules.cage_of(selection.cursor()).filter(is_meant);
        let cells = old.map_or(selection.cells(), |cage| cage.cells);
        let sums = sums_of(cells.len(), rules.size());
        let sum = match next {
            NextCage::Tens(tens) => 10 * tens + numeral,
            // Waiting for the second numeral of an impossible sum keeps that from starting a cage of its own.
            _ if !sums.contains(&numeral) && cells.len() > 1 && (numeral <= 4 || *sums.start() > 9) => {
                self.activity = Activity::Caging(NextCage::Tens(numeral));
                return None;
            }
            _ => numeral,
        };
        let cage = Cage { cells, sum };
        // Drawing a cage again, with a cell more or fewer, corrects it. Any other overlap is a slip.
        let is_redrawn = |old: &Cage| old.cells.is_subset(cells) || cells.is_subset(old.cells);
        let kept = rules.cages().iter().copied().filter(|old| !is_redrawn(old)).collect();
        match rules.with_only_cages(kept).with_cages([cage]) {
            Ok(rules) => {
                let next = first_uncaged(&rules).unwrap_or(selection.cursor());
                self.push(self.typing().with_cages(&rules), Some((cage.corner(), next)));
                selection.move_to(next);
                Some(text!(CellCage { count: cells.len(), number: sum }))
            }
            Err(why) => {
                self.activity = Activity::Caging(NextCage::Refused(why));
                None
            }
        }
    }

    pub(super) fn set_cages(&mut self, rules: Rules) {
        self.push(self.typing().with_cages(&rules), None);
    }

    /// Whether a cage has been begun or refused, which is then all that Undo takes back.
    pub(super) fn has_unfinished_cage(&self) -> bool {
        matches!(self.activity, Activity::Caging(next) if next != NextCage::Unbegun)
    }

    /// The sums so far, against what the whole board adds up to.
    pub(super) fn running_total(&self) -> Text {
        let rules = &self.typing().layout().base;
        let (number, total_number) =
            (rules.cages().iter().map(|cage| cage.sum).sum(), rules.size() * rules.house_total());
        match number == total_number || first_uncaged(rules).is_some() {
            true => text!(EditorCageTotal { number, total_number }),
            false => text!(EditorCageTotalWrong { number, total_number }),
        }
    }
}

/// The rules without the cages that have any of these cells.
pub(super) fn without(rules: &Rules, cells: CellSet) -> Rules {
    rules.with_only_cages(rules.cages().iter().copied().filter(|cage| (cage.cells & cells).is_empty()).collect())
}

pub(super) fn first_uncaged(rules: &Rules) -> Option<Cell> {
    (rules.cells() - rules.caged_cells()).first()
}
