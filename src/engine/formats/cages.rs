//! Cages as a file lists them, before it is known how large their board is.

use super::{BoardResult, Problem, RawBoard, Variant, has_one_solution, regions};
use crate::engine::board::{Cage, Cell, CellSet, Puzzle, Rules, RulesError};
use crate::language::text;

#[derive(Clone)]
pub(super) struct ListedCage {
    pub(super) sum: usize,
    /// Rows and columns, from 0.
    pub(super) places: Vec<[usize; 2]>,
}

impl ListedCage {
    fn cage(&self) -> Result<Cage, RulesError> {
        let cell = |&[row, column]: &[usize; 2]| (row.max(column) < 9).then(|| Cell::meeting(row, column));
        let cells = self.places.iter().map(cell).collect::<Option<CellSet>>();
        let cells = cells.filter(|cells| cells.len() == self.places.len()).ok_or(RulesError::CageCells)?;
        Ok(Cage { cells, sum: self.sum })
    }
}

/// The size of the smallest board that has room for them.
pub(super) fn size_for(cages: &[ListedCage]) -> usize {
    cages.iter().flat_map(|cage| cage.places.as_flattened()).fold(4, |size, &place| size.max(place + 1))
}

pub(super) fn add(rules: &Rules, cages: &[ListedCage]) -> Result<Rules, RulesError> {
    rules.with_cages(cages.iter().map(ListedCage::cage).collect::<Result<Vec<_>, _>>()?)
}

/// The board of a file that lists cages, and no grid.
///
/// It may have a grid that was not understood, so the cages must cover the board, or settle the puzzle.
pub(super) fn alone(cages: &[ListedCage]) -> BoardResult {
    let size = size_for(cages);
    let usual = regions::usual(size).filter(|rules| rules.has_boxes()).ok_or(Problem::of_side(size))?;
    let puzzle = Puzzle::empty(add(usual, cages)?);
    let is_whole = puzzle.rules.caged_cells() == puzzle.rules.cells() || has_one_solution(&puzzle);
    if is_whole { Ok(RawBoard::new(puzzle)) } else { Err(Variant::Killer.into()) }
}

/// For a form in which a cage can be lost to a typo: says how far the cages reach, if that leaves the puzzle open.
pub(super) fn with_remark_on_gaps(board: RawBoard) -> RawBoard {
    let rules = &board.position.rules;
    let count = (rules.cells() - rules.caged_cells()).len();
    let is_doubtful = count > 0 && !has_one_solution(&board.position.puzzle());
    board.assuming_all(is_doubtful.then_some(text!(ReadCellsWithoutCage { count })))
}

/// For a form that gives each cell in reading order its cage's label, and a sum. A cage has the one sum among its
/// cells that is not 0, and with none it is no cage.
pub(super) fn of_labels(rules: &Rules, labels: &[usize], sums: &[usize]) -> Result<Rules, Problem> {
    if labels.len() != rules.cells().len() || sums.len() != labels.len() {
        return Err(text!(ReadKillerCodeDamaged).into());
    }
    let mut cages = Vec::new();
    for (at, label) in labels.iter().enumerate().filter(|&(at, label)| !labels[..at].contains(label)) {
        let places: Vec<usize> = (at..labels.len()).filter(|&other| labels[other] == *label).collect();
        let mut stated = places.iter().map(|&place| sums[place]).filter(|&sum| sum > 0);
        let Some(sum) = stated.next() else { continue };
        if stated.any(|other| other != sum) {
            return Err(text!(ReadKillerCodeDamaged).into());
        }
        cages.push(Cage { cells: rules.cells_at(&places).ok_or(RulesError::CageCells)?, sum });
    }
    Ok(rules.with_cages(cages)?)
}
