//! The shapes of the famous patterns, as far as they show in a step's scope.

use super::patterns::{has_one_digit, is_in_a_box, is_in_a_line, rests_on_cells};
use crate::engine::board::{Cell, CellSet, DigitSet, House};
use crate::engine::logic::tests::checker::claim::StepClaim;
use crate::engine::logic::tests::checker::needs::{Demand, Needs, OpenDemand};

/// The houses of one kind that the cells touch.
fn touched(cells: CellSet, houses: &[House]) -> Vec<CellSet> {
    houses.iter().map(|house| house.cells()).filter(|&it| !(it & cells).is_empty()).collect()
}

/// It has several digits, and follows from one cluster of needs with two options, with the help of one cell at most.
pub(super) fn is_medusa(claim: &StepClaim) -> bool {
    let twins: Vec<OpenDemand> = claim.needs.iter().filter(|need| need.options().count() == 2).collect();
    let suffices = |&start: &OpenDemand| {
        let (mut cluster, mut rest) = (vec![start], twins.clone());
        let touches = |cluster: &[OpenDemand], need: OpenDemand| {
            cluster.iter().flat_map(|it| it.options()).any(|option| need.options().any(|it| it == option))
        };
        rest.retain(|need| need.demand != start.demand);
        while let Some(index) = rest.iter().position(|&need| touches(&cluster, need)) {
            cluster.push(rest.swap_remove(index));
        }
        let emptied = claim.needs.iter().filter(|need| matches!(need.demand, Demand::Cell(_))).map(Some);
        let follows = |cell: Option<OpenDemand>| {
            claim.follows_from(&Needs::new(claim.rules(), cluster.iter().copied().chain(cell)))
        };
        cluster.len() > 1 && [None].into_iter().chain(emptied).any(follows)
    };
    !has_one_digit(claim) && twins.iter().any(suffices)
}

/// Its cells are the empty ones beside the corners of a rectangle in four boxes.
pub(super) fn is_sk_loop(claim: &StepClaim) -> bool {
    let boxes = touched(claim.cells(), claim.rules().regions());
    let [first, _, _, last] = boxes[..] else { return false };
    let area = boxes.into_iter().flatten().collect::<CellSet>() & claim.state.open();
    let is_loop = |one: Cell, other: Cell| {
        let rows = claim.rules().rows()[one.row()].cells() | claim.rules().rows()[other.row()].cells();
        let columns = claim.rules().columns()[one.column()].cells() | claim.rules().columns()[other.column()].cells();
        ((rows | columns) - (rows & columns)) & area == claim.cells()
    };
    rests_on_cells(claim, claim.cells().len()) && first.iter().any(|one| last.iter().any(|other| is_loop(one, other)))
}

/// Its cells are all the empty ones where three or more rows cross three or more columns.
pub(super) fn is_multi_sector(claim: &StepClaim) -> bool {
    let [rows, columns]: [CellSet; 2] = [claim.rules().rows(), claim.rules().columns()]
        .map(|line| touched(claim.cells(), line).into_iter().flatten().collect());
    rests_on_cells(claim, (rows & columns & claim.state.open()).len()) && rows.len().min(columns.len()) >= 3 * 9
}

/// Its figure is a base, and beside that it needs only the base's digits.
pub(super) fn is_exocet(claim: &StepClaim) -> bool {
    let (base, digits) = (claim.figure, claim.digits_in(claim.figure));
    base.len() == 2
        && is_in_a_box(claim.rules(), base)
        && is_in_a_line(claim.rules(), base)
        && (3..=4).contains(&digits.len())
        && claim.houses().iter().map(|it| it.1).collect::<DigitSet>().is_subset(digits)
}

/// Twelve cells, three in each of four boxes, of which no two in a box share a line.
pub(super) fn is_tridagon(claim: &StepClaim) -> bool {
    let boxes = touched(claim.cells(), claim.rules().regions());
    let is_diagonal =
        |cells| [claim.rules().rows(), claim.rules().columns()].iter().all(|&line| touched(cells, line).len() == 3);
    claim.scope.len() == 9 * 12 && boxes.len() == 4 && boxes.iter().all(|&it| is_diagonal(it & claim.cells()))
}
