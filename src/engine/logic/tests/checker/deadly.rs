//! Uniqueness steps: were an effect wrong, any solution would have a twin.

use super::claim::StepClaim;
use super::needs::{Demand, Needs, OpenDemand, clash, houses_with};
use super::{Checked, ensure};
use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, Rules};
use crate::engine::logic::Technique;

pub(super) fn check(claim: &StepClaim) -> Checked {
    match claim.technique {
        Technique::BugPlus1 | Technique::BugPlusN => check_grave(claim),
        _ => ensure(forces_a_twin(claim), "an effect can be denied without a second solution"),
    }
}

/// With an effect denied, every way to fill the scope has a twin. Entries take part, and givens do not.
fn forces_a_twin(claim: &StepClaim) -> bool {
    let entry = |cell| Some(Candidate::new(cell, claim.state.digit_at(cell)?));
    claim.denials(&claim.needs).all(|mut denial| {
        denial.truths.extend((claim.cells() - claim.state.givens()).iter().filter_map(entry));
        !denial.needs.any_filling(&mut denial.truths, &|filling| !has_twin(claim.rules(), filling))
    })
}

/// Whether the same cells can be filled in another way that leaves each house the same digits.
/// What is struck plays no part: a second solution of the givens is one too many, whatever the notes say.
fn has_twin(rules: &Rules, filling: &[Candidate]) -> bool {
    let cells: CellSet = filling.iter().map(|it| it.cell).collect();
    let mut held = vec![DigitSet::EMPTY; rules.houses().len()];
    let houses = |it: Candidate| houses_with(rules, CellSet::of(it.cell));
    for it in filling {
        houses(*it).for_each(|house| held[house.index()].insert(it.digit));
    }
    // A house has as many of the cells as of the digits, so cells that keep to those digits use them all.
    let fits = |it: Candidate| houses(it).all(|house| held[house.index()].contains(it.digit));
    let needs = Needs::new(rules, cells.iter().map(|cell| OpenDemand::new(Demand::Cell(cell), fits)));
    needs.any_filling(&mut Vec::new(), &|other| other.iter().any(|it| !filling.contains(it)))
}

/// A grave's scope is the whole board, from which anything true follows. So its argument is held to more: each extra
/// candidate must give every effect with the help of one house at most.
fn check_grave(claim: &StepClaim) -> Checked {
    ensure(claim.state.open().is_subset(claim.cells()), "a grave's scope leaves out an empty cell")?;
    let extras = extras_of_grave(claim).ok_or("the board is no grave")?;
    let suffices = |house: House| {
        let needs = claim.needs.only(|need| need.cells.is_subset(house.cells()));
        extras.iter().all(|&extra| {
            let is_refuted = |&removed: &Candidate| {
                clash(claim.rules(), extra, removed)
                    || (extra != removed && !needs.with(extra).with(removed).can_be_met())
            };
            claim.place.iter().all(|&placed| placed == extra) && claim.remove.iter().all(is_refuted)
        })
    };
    ensure(claim.rules().houses().iter().copied().any(suffices), "an effect does not follow from each extra candidate")
}

/// The candidates without which each empty cell has two, and each digit that a house lacks has two places there.
/// A solution without any of them would have a twin: the other candidate of every cell.
pub(super) fn extras_of_grave(claim: &StepClaim) -> Option<Vec<Candidate>> {
    fn keep_pairs(claim: &StepClaim, cells: &[Cell], kept: &mut Vec<Candidate>) -> bool {
        let Some((&cell, rest)) = cells.split_first() else {
            let places = |house: House, digit| count(kept, house, digit);
            return claim
                .rules()
                .houses()
                .iter()
                .copied()
                .all(|house| Digit::all().all(|digit| matches!(places(house, digit), 0 | 2)));
        };
        let digits = claim.digits(cell);
        let mut pairs = digits.iter().flat_map(|a| digits.iter().filter(move |&b| a < b).map(move |b| [a, b]));
        pairs.any(|pair| {
            kept.extend(pair.map(|digit| Candidate::new(cell, digit)));
            let has_room = |house| pair.iter().all(|&digit| count(kept, house, digit) <= 2);
            let is_grave = houses_with(claim.rules(), CellSet::of(cell)).all(has_room) && keep_pairs(claim, rest, kept);
            if !is_grave {
                kept.truncate(kept.len() - 2);
            }
            is_grave
        })
    }
    fn count(kept: &[Candidate], house: House, digit: Digit) -> usize {
        kept.iter().filter(|it| it.digit == digit && house.cells().contains(it.cell)).count()
    }
    let (mut cells, mut kept): (Vec<Cell>, _) = (claim.state.open().iter().collect(), Vec::new());
    cells.sort_by_key(|&cell| claim.digits(cell).len());
    keep_pairs(claim, &cells, &mut kept)
        .then(|| claim.state.candidates().iter().filter(|it| !kept.contains(it)).collect())
}
