//! Maps that say which region each cell is in. Any map but the usual boxes makes a jigsaw.

use super::{RawBoard, TextLine};
use crate::engine::board::{Cell, CellSet, Digit, Grid};

/// Nine regions of nine cells.
#[derive(Clone, Copy)]
pub(super) struct RegionMap([CellSet; 9]);

impl RegionMap {
    /// From a label for each of 81 cells, if each label stands for nine of them.
    pub(super) fn of_labels<Label: PartialEq>(labels: &[Label]) -> Option<Self> {
        let (mut regions, mut left) = ([CellSet::EMPTY; 9], CellSet::ALL);
        for region in &mut regions {
            let label = labels.get(left.first()?.index()).filter(|_| labels.len() == 81)?;
            *region = left.iter().filter(|cell| labels[cell.index()] == *label).collect();
            left = Some(left - *region).filter(|_| region.len() == 9)?;
        }
        Some(Self(regions))
    }

    /// From a grid in which each symbol makes one connected region, as no Sudoku's digits do.
    pub(super) fn drawn_as(symbols: &[u8]) -> Option<Self> {
        Self::of_labels(symbols).filter(|map| map.0.iter().all(|&region| is_connected(region)))
    }

    pub(super) fn is_usual(&self) -> bool {
        self.0.iter().all(|region| region.iter().all(|cell| region.first().map(Cell::block) == Some(cell.block())))
    }

    /// Whether no region has one of these digits twice.
    pub(super) fn suits(&self, givens: &Grid) -> bool {
        let is_alone = |region: &CellSet, digit| (*region & givens.cells_with(digit)).len() <= 1;
        givens.digits().all(|(_, digit)| self.0.iter().all(|region| is_alone(region, digit)))
    }
}

/// A map of 81 letters as the same map in digits, which the collector tells from a puzzle.
pub(super) fn lettered(letters: &[u8]) -> Option<RawBoard> {
    let RegionMap(regions) =
        letters.first().filter(|it| it.is_ascii_alphabetic()).and_then(|_| RegionMap::drawn_as(letters))?;
    Some(RawBoard::new(Grid::from_fn(|cell| regions.iter().position(|it| it.contains(cell)).map(Digit::at))))
}

/// A map in letters, on this line or on nine, and its last line.
pub(super) fn lettered_rows(first: TextLine<'_>) -> Option<(RawBoard, TextLine<'_>)> {
    let mut letters = Vec::new();
    for line in first.onwards().take(9).take_while(|line| (9..=2 * 81).contains(&line.text.len())) {
        let row = line.text.bytes().filter(|byte| !b" \t,;|".contains(byte));
        letters.extend(row.clone().all(|byte| byte.is_ascii_alphabetic()).then_some(row)?);
        if letters.len() == 81 || letters.len() != 9 * (line.number - first.number + 1) {
            return Some((lettered(&letters)?, line));
        }
    }
    None
}

/// Whether these values, in the order of a file, describe regions other than the usual boxes.
pub(super) fn are_irregular(values: &[&str]) -> bool {
    let by_boxes = |cells: &[usize]| {
        let block = |index: &usize| Cell::new(*index).map(Cell::block);
        cells.chunks(9).all(|region| region.iter().all(|cell| block(cell) == block(&region[0])))
    };
    // `r1c2`, `[1, 2]` and `12` all come down to their numbers.
    let runs = values.iter().flat_map(|value| value.split(|it: char| !it.is_ascii_digit()));
    let numbers: Vec<usize> = runs.filter_map(|run| run.parse::<u8>().ok().map(usize::from)).collect();
    let base = numbers.iter().copied().min().unwrap_or(0);
    let symbols: Vec<char> = values.iter().flat_map(|value| value.chars()).filter(|it| it.is_alphanumeric()).collect();
    match (RegionMap::of_labels(values).or_else(|| RegionMap::of_labels(&symbols)), numbers.len()) {
        (Some(map), _) => !map.is_usual(),
        (None, 81) => !by_boxes(&numbers.iter().map(|index| index - base).collect::<Vec<_>>()),
        (None, 162) => !by_boxes(&numbers.chunks(2).map(|it| 9 * (it[0] - base) + it[1] - base).collect::<Vec<_>>()),
        // Less than a region is a word such as "standard", or the size of a box.
        (None, count) => count >= 9,
    }
}

fn is_connected(region: CellSet) -> bool {
    let touch = |one: Cell, other: Cell| one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1;
    let mut reached = region.first().map_or(CellSet::EMPTY, CellSet::of);
    while let Some(next) = (region - reached).iter().find(|&cell| reached.iter().any(|it| touch(it, cell))) {
        reached.insert(next);
    }
    reached == region
}
