//! Templates: the ways to place one digit on the whole board, once in each house.
//!
//! A place that lies in no template is ruled out. That covers every deduction about a single digit, such as fish and
//! the law of leftovers, which guesses would otherwise have to prove again in each branch.

use std::rc::Rc;

use crate::engine::board::{CellSet, House, Rules};

/// Cheap to clone. There are at most 9! of them, and 46,656 on a board with boxes.
#[derive(Clone)]
pub(super) struct Templates {
    list: Rc<[CellSet]>,
    in_any: CellSet,
    in_all: CellSet,
}

impl Templates {
    /// All that lie within these places.
    pub(super) fn list(rules: &Rules, places: CellSet) -> Self {
        let mut list = Vec::new();
        extend(rules, rules.rows(), places, &mut list);
        Self::of(list)
    }

    fn of(list: Vec<CellSet>) -> Self {
        let in_any = list.iter().fold(CellSet::EMPTY, |cells, &template| cells | template);
        let in_all = list.iter().fold(in_any, |cells, &template| cells & template);
        Self { list: list.into(), in_any, in_all }
    }

    pub(super) fn within(&self, places: CellSet) -> Self {
        Self::of(self.list.iter().copied().filter(|template| template.is_subset(places)).collect())
    }

    pub(super) fn in_any(&self) -> CellSet {
        self.in_any
    }

    pub(super) fn in_all(&self) -> CellSet {
        self.in_all
    }
}

/// Adds each way to leave one of the places in each of these rows.
fn extend(rules: &Rules, rows: &[House], places: CellSet, list: &mut Vec<CellSet>) {
    match rows.split_first() {
        Some((row, rest)) => {
            (places & row.cells()).iter().for_each(|cell| extend(rules, rest, places - rules.peers(cell), list));
        }
        // Columns and regions divide the board, so none of them can have been missed. A further house can.
        None if rules.extras().iter().any(|house| (house.cells() & places).is_empty()) => {}
        None => list.push(places),
    }
}
