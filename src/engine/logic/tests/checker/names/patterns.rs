//! The shapes that show in a step's scope.

use crate::engine::board::{CellSet, Digit, DigitSet, House, HouseKind, Rules};
use crate::engine::logic::tests::checker::claim::StepClaim;
use crate::engine::logic::tests::checker::needs::{Demand, are_together, houses_with, must_differ};

/// Each choice of `size` of nine things, as their indices.
fn choices(size: usize) -> impl Iterator<Item = Vec<usize>> {
    let members = |bits: u16| (0..9).filter(|index| bits >> index & 1 == 1).collect();
    (0..512_u16).filter(move |bits| bits.count_ones() as usize == size).map(members)
}

pub(super) fn is_in_a_line(rules: &Rules, cells: CellSet) -> bool {
    houses_with(rules, cells).any(House::is_line)
}

/// Or in a jigsaw's region.
pub(super) fn is_in_a_box(rules: &Rules, cells: CellSet) -> bool {
    rules.regions().iter().any(|region| cells.is_subset(region.cells()))
}

/// Whether they lie in a house that is no row or column.
pub(super) fn is_off_the_lines(rules: &Rules, cells: CellSet) -> bool {
    houses_with(rules, cells).any(|house| !house.is_line())
}

/// Whether its scope and its effects all speak of one digit.
pub(super) fn has_one_digit(claim: &StepClaim) -> bool {
    let in_scope = Digit::all().filter(|&digit| !claim.scope.cells(digit).is_empty());
    in_scope.chain(claim.effects().map(|it| it.digit)).collect::<DigitSet>().len() == 1
}

/// Whether it only removes, and rests on this many whole cells and nothing else.
pub(super) fn rests_on_cells(claim: &StepClaim, count: usize) -> bool {
    claim.place.is_empty() && claim.cells().len() == count && claim.scope.len() == 9 * count
}

/// Whether the step follows from these digits of one house.
fn follows_from_house(claim: &StepClaim, house: House, digits: DigitSet) -> bool {
    let is_wanted = |demand| matches!(demand, Demand::House(own, digit) if own == house && digits.contains(digit));
    claim.follows_from(&claim.needs.only(|need| is_wanted(need.demand)))
}

pub(super) fn is_single(claim: &StepClaim) -> bool {
    let options = if claim.cells().is_empty() { claim.rules().size() } else { 9 };
    claim.scope.len() == options && claim.place.len() == 1 && claim.remove.is_empty()
}

pub(super) fn is_full_house(claim: &StepClaim) -> bool {
    is_single(claim) && claim.rules().houses().iter().any(|house| house.cells() & claim.state.open() == claim.targets())
}

/// A direct step's scope also has the house of the single that it uncovers.
pub(super) fn is_intersection(claim: &StepClaim, bases: &[HouseKind]) -> bool {
    let is_base = |&(house, digit, places): &(House, Digit, CellSet)| {
        bases.contains(&house.kind()) && places.len() > 1 && follows_from_house(claim, house, DigitSet::of(digit))
    };
    claim.place.is_empty()
        && has_one_digit(claim)
        && claim.scope.len() <= 2 * claim.rules().size()
        && claim.houses().iter().any(is_base)
}

/// It shows some lines and as many regions, and keeps to the cells that only one of the two has.
pub(super) fn is_leftovers(claim: &StepClaim) -> bool {
    let [rows, columns, regions] = [HouseKind::Row, HouseKind::Column, HouseKind::Region]
        .map(|kind| claim.shown.iter().filter(|it| it.kind() == kind).flat_map(|it| it.cells()).collect::<CellSet>());
    let lines = rows | columns;
    let touched: CellSet = claim.scope.iter().chain(claim.effects()).map(|it| it.cell).collect();
    rows.is_empty() != columns.is_empty()
        && lines.len() == regions.len()
        && touched.is_subset((lines | regions) - (lines & regions))
}

pub(super) fn is_naked_subset(claim: &StepClaim, size: usize) -> bool {
    let cells = claim.cells();
    rests_on_cells(claim, size)
        && are_together(claim.rules(), cells)
        && claim.digits_in(cells).len() == size
        && (claim.targets() & cells).is_empty()
}

/// A direct step's scope also has the digit of the single that it uncovers.
pub(super) fn is_hidden_subset(claim: &StepClaim, size: usize) -> bool {
    // A region that is a whole line is in the scope twice.
    let mut houses = claim.houses();
    let first = houses.first().map(|it| it.0);
    houses.retain(|it| first.is_some_and(|first| it.0 == first || it.0.cells() != first.cells()));
    let is_subset = |chosen: Vec<usize>| {
        let digits: DigitSet = chosen.iter().map(|&index| houses[index].1).collect();
        let cells: CellSet = chosen.iter().flat_map(|&index| houses[index].2).collect();
        cells.len() == size && claim.targets().is_subset(cells) && follows_from_house(claim, houses[0].0, digits)
    };
    claim.place.is_empty()
        && houses.len() <= size + 1
        && houses.iter().all(|it| it.0 == houses[0].0)
        && choices(size).filter(|chosen| chosen[size - 1] < houses.len()).any(is_subset)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ClaimedFins {
    None,
    Finned,
    Sashimi,
}

pub(super) fn is_fish(claim: &StepClaim, size: usize, wanted: ClaimedFins) -> bool {
    let runs_along = |kind, across: &[House]| {
        let base: Vec<CellSet> = claim.houses().iter().filter(|it| it.0.kind() == kind).map(|it| it.2).collect();
        let places: CellSet = base.iter().copied().flatten().collect();
        let is_cover = |lines: Vec<usize>| {
            let cover: CellSet = lines.into_iter().flat_map(|line| across[line].cells()).collect();
            let (fins, thinnest) = (places - cover, base.iter().map(|&line| (line & cover).len()).min());
            let has_fins = !fins.is_empty() && is_off_the_lines(claim.rules(), fins | claim.targets());
            claim.targets().is_subset(cover - places)
                && match wanted {
                    ClaimedFins::None => fins.is_empty() && thinnest > Some(1),
                    ClaimedFins::Finned => has_fins && thinnest > Some(1),
                    ClaimedFins::Sashimi => has_fins && thinnest == Some(1),
                }
        };
        base.len() == size && choices(size).filter(|lines| lines[size - 1] < across.len()).any(is_cover)
    };
    has_one_digit(claim)
        && claim.place.is_empty()
        && claim.scope.len() == claim.rules().size() * size
        && (runs_along(HouseKind::Row, claim.rules().columns()) || runs_along(HouseKind::Column, claim.rules().rows()))
}

/// The named sets are the colours, two to a cluster. Pairs of places in the scope must give just that colouring.
pub(super) fn is_colouring(claim: &StepClaim, clusters: usize) -> bool {
    let pairs: Vec<CellSet> = claim.houses().iter().map(|it| it.2).filter(|places| places.len() == 2).collect();
    let partners = |cells: CellSet| -> CellSet {
        pairs.iter().filter(|&&pair| (pair & cells).len() == 1).flat_map(|&pair| pair - cells).collect()
    };
    let is_cluster = |colours: &[CellSet]| {
        let mut first: CellSet = colours[0].iter().take(1).collect();
        pairs.iter().for_each(|_| first |= partners(partners(first)));
        [first, partners(first)] == colours
    };
    has_one_digit(claim) && claim.sets.len() == 2 * clusters && claim.sets.chunks(2).all(is_cluster)
}

pub(super) fn is_pivoted_wing(claim: &StepClaim, pivot_size: usize) -> bool {
    let cells = claim.cells();
    let is_pivot = |pivot| {
        let pincers = cells - CellSet::of(pivot);
        claim.digits(pivot).len() == pivot_size
            && claim.digits_in(pincers).len() == 3
            && pincers.iter().all(|it| must_differ(claim.rules(), it, pivot) && claim.digits(it).len() == 2)
            && claim.remove.iter().all(|gone| pincers.iter().all(|it| claim.digits(it).contains(gone.digit)))
    };
    rests_on_cells(claim, 3) && claim.digits_in(cells).len() == 3 && cells.iter().any(is_pivot)
}

/// Set A lies in the line, set B in the box, and the other cells in both.
pub(super) fn is_sue_de_coq(claim: &StepClaim) -> bool {
    let [in_line, in_box] = claim.sets[..] else { return false };
    let core = claim.cells() - in_line - in_box;
    // A digit that both sides have can be used twice, and must be none of the core's.
    let twice = claim.digits_in(in_line) & claim.digits_in(in_box);
    rests_on_cells(claim, claim.digits_in(claim.cells()).len() + twice.len())
        && is_in_a_line(claim.rules(), core | in_line)
        && is_in_a_box(claim.rules(), core | in_box)
        && (twice & claim.digits_in(core)).is_empty()
        && core.len() > 1
        && claim.digits_in(core).len() >= core.len() + 2
}
