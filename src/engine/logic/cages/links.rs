//! The links that a cage gives a chain.

use super::{OpenCage, in_all, in_any};
use crate::engine::board::{CellSet, Digit, DigitSet};
use crate::engine::logic::links::{Node, Rule, Strong};
use crate::engine::logic::state::State;

impl OpenCage {
    /// Two digits, of which each combination has one; and the two places of a digit that each combination has.
    pub(in crate::engine::logic) fn strong_links(&self, state: &State) -> Vec<Strong> {
        let (rule, certain) = (Rule::Cage(self.cage), in_all(&self.combinations));
        let node = |digit| Node { digit, cells: self.places(state, digit) };
        let mut links = Vec::new();
        for digit in certain.iter().filter(|&digit| node(digit).cells.len() == 2) {
            let ends: Vec<Node> =
                node(digit).cells.iter().map(|cell| Node { digit, cells: CellSet::of(cell) }).collect();
            links.push(Strong { from: ends[0], to: ends[1], rule });
        }
        for digit in in_any(&self.combinations) - certain {
            let without: Vec<DigitSet> = self.combinations.iter().copied().filter(|it| !it.contains(digit)).collect();
            let instead = (in_all(&without) - certain).iter().filter(|&other| other > digit);
            links.extend(instead.map(|other| Strong { from: node(digit), to: node(other), rule }));
        }
        links
    }

    /// The digits that no combination has beside this one, whatever the candidates say.
    pub(in crate::engine::logic) fn excluded_by(&self, digit: Digit, state: &State) -> DigitSet {
        let with = self.sum.all_combinations(state).filter(|it| it.contains(digit));
        with.fold(!DigitSet::of(digit), |excluded, combination| excluded - combination)
    }
}
