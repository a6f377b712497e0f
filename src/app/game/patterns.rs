//! What a solver looks for among the candidates. Sparse notes prove nothing, so they have no part in it.

use crate::engine::board::{Candidate, Candidates, Cell, CellSet, Digit, Rules};

/// The cells that can hold the digit.
pub(crate) fn places(candidates: &Candidates, digit: Digit) -> CellSet {
    Cell::all().filter(|&cell| candidates[cell].contains(digit)).collect()
}

pub(crate) fn cells_with_two(candidates: &Candidates) -> CellSet {
    Cell::all().filter(|&cell| candidates[cell].len() == 2).collect()
}

/// The digit's last two places in a house. Two that share two houses are one link.
pub(crate) fn strong_links(rules: &Rules, candidates: &Candidates, digit: Digit) -> Vec<[Candidate; 2]> {
    let (places, mut links) = (places(candidates, digit), Vec::new());
    for house in rules.houses() {
        let mut left = (places & house.cells()).iter().map(|cell| Candidate::new(cell, digit));
        if let (Some(from), Some(to), None) = (left.next(), left.next(), left.next())
            && !links.contains(&[from, to])
        {
            links.push([from, to]);
        }
    }
    links
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::game::tests::at;
    use crate::engine::board::DigitSet;

    #[test]
    fn a_strong_link_needs_a_house_with_just_two_places_and_is_found_once() {
        // Row 1 has three places. The first two are alone in box 1, and r9c8 and r9c9 in both a row and a box.
        let five = at(0, 5).digit;
        let has_it = |cell: Cell| [0, 1, 4, 79, 80].contains(&cell.index());
        let candidates = Candidates::from_fn(|cell| if has_it(cell) { DigitSet::of(five) } else { DigitSet::EMPTY });
        assert_eq!(strong_links(Rules::classic(), &candidates, five), [[at(79, 5), at(80, 5)], [at(0, 5), at(1, 5)]]);
    }
}
