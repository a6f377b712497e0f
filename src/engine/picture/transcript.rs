//! From the look of 81 cells to a position, with the cells that the player should check.

use super::board_image::BoardImage;
use super::cell_image::median;
use super::choice::{self, Alternative, ChosenGivens};
use super::network::Network;
use super::origins::{self, SeenDigit, Suspects};
use super::{PictureRemark, hidden, notes};
use crate::engine::board::{Cell, CellSet, Digit, Grid, Position};
use crate::engine::formats;
use crate::engine::search::{Solutions, solve};

/// An entry that the model is less sure of is left out, and one that it is less than very sure of is marked. Both are
/// minus the logarithm of a chance.
const LEGIBLE: f32 = 0.7;
const SURE: f32 = 0.1;
/// A handwritten digit is taken as the solution's if that reading costs less than this.
const PLAUSIBLE: f32 = 4.5;

pub(super) struct Transcript {
    pub(super) position: Position,
    pub(super) doubtful: CellSet,
    /// Whether the givens have one solution.
    pub(super) is_puzzle: bool,
    pub(super) remarks: Vec<PictureRemark>,
}

pub(super) fn transcribe(board: &BoardImage, network: &Network) -> Transcript {
    let costs = costs(board);
    let likeliest =
        |cell: Cell| Digit::all().min_by(|&a, &b| costs.of(cell, Some(a)).total_cmp(&costs.of(cell, Some(b))));
    let written = Cell::all().filter_map(|cell| Some((cell, likeliest(cell)?)));
    let written = written.filter(|&(cell, digit)| costs.of(cell, Some(digit)) < costs.of(cell, None));
    let mut digits: Vec<_> = written.map(|(cell, digit)| SeenDigit::new(board, cell, digit)).collect();
    origins::weigh(board, &mut digits);

    let (ChosenGivens { givens, solution, mut doubtful }, remark) = read_givens(board, &digits, &costs);
    let mut remarks = Vec::from_iter(remark);
    let mut position = Position::from(givens);
    for it in digits.iter().filter(|it| givens.get(it.cell).is_none()) {
        let (entry, is_sure) = read_entry(board, it, &costs, solution.and_then(|solution| solution.get(it.cell)));
        position.entries.set(it.cell, entry);
        if !is_sure {
            doubtful.insert(it.cell);
        }
    }
    match notes::read(board, &position.grid(), solution.as_ref(), network) {
        Some((notes, unsure)) => {
            position.notes = notes;
            doubtful |= unsure;
            formats::settle_notes(&mut position);
        }
        None => remarks.push(PictureRemark::NotesLeftOut),
    }
    Transcript { position, doubtful, is_puzzle: solution.is_some(), remarks }
}

fn read_givens(board: &BoardImage, digits: &[SeenDigit], costs: &Costs) -> (ChosenGivens, Option<PictureRemark>) {
    let (mut givens, mut odds) = (Grid::EMPTY, [0.0; 81]);
    for it in digits {
        odds[it.cell.index()] = it.odds;
        givens.set(it.cell, (it.odds > 0.0).then_some(it.digit));
    }
    let alternatives = Cell::all().flat_map(|cell| alternatives(cell, givens.get(cell), costs, odds[cell.index()]));
    let mut chosen = choice::choose(givens, alternatives.collect());
    let remark = match solve(&chosen.givens) {
        Solutions::One(_) => None,
        Solutions::None => Some(PictureRemark::NoSolution),
        Solutions::Many(_) => match origins::suspects(board, digits, chosen.givens) {
            Some(Suspects { cells, mended }) => {
                chosen.doubtful |= cells;
                if let Some((givens, solution)) = mended {
                    (chosen.givens, chosen.solution) = (givens, Some(solution));
                }
                Some(PictureRemark::UnsureSplit)
            }
            None => {
                chosen.doubtful |= hidden::likely_gaps(board, &chosen.givens);
                Some(PictureRemark::TooFewGivens)
            }
        },
    };
    (chosen, remark)
}

/// The entry if it is legible, and whether it is sure. `right` is the solution's digit.
fn read_entry(board: &BoardImage, seen: &SeenDigit, costs: &Costs, right: Option<Digit>) -> (Option<Digit>, bool) {
    let cost = |digit: Digit| costs.of(seen.cell, Some(digit));
    let legible = (cost(seen.digit) < LEGIBLE).then_some(seen.digit);
    // The model never saw a 1 written with a long flag and a foot, and is sure that it is a 4.
    let is_footed_one = |right: Digit| (seen.digit.get(), right.get()) == (4, 1);
    match right.filter(|&right| !board.is_screenshot && right != seen.digit) {
        // A hand is misread more often than its player is wrong.
        Some(right) if cost(right) < PLAUSIBLE || is_footed_one(right) => (Some(right), false),
        Some(_) => (legible, false),
        None => (legible, cost(seen.digit) <= SURE),
    }
}

/// For each cell, how unlikely it is to have no digit, and to have each one.
struct Costs(Vec<[f32; 10]>);

impl Costs {
    fn of(&self, cell: Cell, digit: Option<Digit>) -> f32 {
        self.0[cell.index()][digit.map_or(0, |digit| digit.index() + 1)]
    }
}

/// The model sees one cell at a time. Beside the rest of the board, what it takes for a digit may be too faint, as
/// print that shows through the page is, or too small, as a note is.
fn costs(board: &BoardImage) -> Costs {
    let is_screenshot = board.is_screenshot;
    let strength = |cell: Cell| {
        let image = board.cell(cell);
        // Paper in shadow has less contrast.
        image.contrast() / if is_screenshot { 1.0 } else { image.ground.norm().max(image.ink().norm()) + 20.0 }
    };
    let clear = || Cell::all().filter(|&cell| board.prediction(cell).is_clear());
    let printed = || clear().filter(|&cell| board.prediction(cell).handwriting < -2.0);
    let usual_strength = median(printed().map(strength));
    let heights = || printed().map(|cell| board.prediction(cell).height);
    // A screenshot's lone notes may outnumber its digits.
    let least = if is_screenshot { 0.7 * heights().fold(0.0, f32::max) } else { 0.0 };
    let usual_height = median(heights().filter(|&height| height > least));
    let costs = Cell::all().map(|cell| {
        let mut costs = board.prediction(cell).costs;
        let short_of = |value: f32, least: f32| (1.0 - value / least.max(1e-3)).max(0.0);
        // Pencil is fainter than print, and an app's entries may be.
        let faintest = match board.prediction(cell).handwriting {
            _ if is_screenshot => 0.2,
            2.0.. => 0.15,
            _ => 0.45,
        };
        let against = 30.0 * short_of(strength(cell), faintest * usual_strength)
            + 80.0 * short_of(board.prediction(cell).height, 0.8 * usual_height);
        costs[1..].iter_mut().for_each(|cost| *cost += against);
        costs
    });
    Costs(costs.collect())
}

/// What else the cell's given might be. `odds` are those of its digit's being a given and no entry.
fn alternatives(cell: Cell, read: Option<Digit>, costs: &Costs, odds: f32) -> impl Iterator<Item = Alternative> {
    let least = Digit::all().map(|digit| costs.of(cell, Some(digit))).fold(f32::MAX, f32::min);
    let cost = move |given: Option<Digit>| match given {
        Some(_) => costs.of(cell, given) + (-odds).max(0.0),
        None => costs.of(cell, None).min(least + odds.max(0.0)),
    };
    let others = Digit::all().map(Some).chain([None]).filter(move |&given| given != read);
    others.map(move |given| Alternative { cell, given, cost: (cost(given) - cost(read)).max(0.0) })
}
