//! What a step says, as plain data.

use super::needs::{Demand, Needs, OpenDemand};
use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, Rules};
use crate::engine::logic::proof::Proof;
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::{Diagram, Role, Step, Technique};

#[derive(Clone)]
pub(super) struct StepClaim<'a> {
    pub(super) technique: Technique,
    pub(super) state: &'a State,
    pub(super) place: &'a [Candidate],
    pub(super) remove: &'a [Candidate],
    pub(super) scope: CandidateSet,
    /// The needs that lie wholly in the scope.
    pub(super) needs: Needs<'a>,
    pub(super) proof: Option<Proof>,
    /// The cells of set A, set B and so on.
    pub(super) sets: Vec<CellSet>,
    /// The cells that its diagram shows as the pattern itself.
    pub(super) figure: CellSet,
    /// The houses that its diagram shows.
    pub(super) shown: Vec<House>,
    pub(super) diagram: Diagram,
}

/// The supposition that one effect is wrong.
pub(super) struct Denial<'a> {
    /// What is true then: the removed candidate, if it is a removal.
    pub(super) truths: Vec<Candidate>,
    pub(super) needs: Needs<'a>,
}

impl<'a> StepClaim<'a> {
    pub(super) fn of(step: &'a Step) -> Option<Self> {
        let (evidence, context) = step.context()?;
        let diagram = evidence.diagram(&context);
        Some(Self {
            technique: step.kind(),
            state: context.state,
            place: context.place,
            remove: context.remove,
            scope: evidence.scope(),
            needs: needs_within(evidence.scope(), context.state),
            proof: evidence.proof(),
            shown: diagram.houses.iter().map(|&(house, _)| house).collect(),
            figure: diagram
                .cells
                .iter()
                .filter(|(_, role)| *role == Role::Main)
                .flat_map(|(cells, _)| *cells)
                .collect(),
            sets: context.sets,
            diagram,
        })
    }

    pub(super) fn rules(&self) -> &'a Rules {
        self.state.rules()
    }

    pub(super) fn effects(&self) -> impl Iterator<Item = Candidate> {
        self.place.iter().chain(self.remove).copied()
    }

    /// The cells of the effects.
    pub(super) fn targets(&self) -> CellSet {
        self.effects().map(|it| it.cell).collect()
    }

    /// Each effect denied in turn, under these needs.
    pub(super) fn denials<'b>(&self, needs: &Needs<'b>) -> impl Iterator<Item = Denial<'b>> {
        let unplaced = self.place.iter().map(|&it| Denial { truths: Vec::new(), needs: needs.without(it) });
        unplaced.chain(self.remove.iter().map(|&it| Denial { truths: vec![it], needs: needs.with(it) }))
    }

    /// Whether these needs alone give every effect.
    pub(super) fn follows_from(&self, needs: &Needs) -> bool {
        self.denials(needs).all(|denial| !denial.needs.can_be_met())
    }

    pub(super) fn digits(&self, cell: Cell) -> DigitSet {
        self.state.digits(cell)
    }

    pub(super) fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().flat_map(|cell| self.digits(cell)).collect()
    }

    /// The cells, empty or filled, that the scope has with all their digits.
    pub(super) fn cells(&self) -> CellSet {
        Digit::all().fold(CellSet::ALL, |cells, digit| cells & self.scope.cells(digit))
    }

    /// Each house in the scope that needs a digit, with the digit and its places.
    pub(super) fn houses(&self) -> Vec<(House, Digit, CellSet)> {
        let of_house = |need: OpenDemand| match need.demand {
            Demand::House(house, digit) => Some((house, digit, need.cells)),
            Demand::Cell(_) => None,
        };
        self.needs.iter().filter_map(of_house).collect()
    }
}

pub(super) fn needs_within(scope: CandidateSet, state: &State) -> Needs<'_> {
    let is_inside = |demand: &Demand| demand.span().all(|it| scope.contains(it));
    let is_open = |demand: &Demand| demand.span().all(|it| state.digit_at(it.cell) != Some(it.digit));
    let need = |demand| OpenDemand::new(demand, |it| state.digits(it.cell).contains(it.digit));
    Needs::new(state.rules(), Demand::all(state.rules()).filter(is_inside).filter(is_open).map(need))
}
