//! Signs that a board is no classic one: a Killer's cages, and a jigsaw's regions.

use super::PictureError;
use super::board_image::BoardImage;
use super::cell_image::{CellImage, CellSide, median};
use super::pixels::Rgb;
use crate::engine::board::{Cell, CellSet, Rules};

const SIDE: usize = CellImage::SIDE;

/// Two cells that share an edge, each with its side of that edge.
type Neighbours = [(Cell, CellSide); 2];

fn neighbours() -> impl Iterator<Item = Neighbours> {
    let pairs = (0..9).flat_map(|line| (1..9).map(move |at| (line, at)));
    pairs.flat_map(|(line, at)| {
        [
            [(Cell::meeting(line, at - 1), CellSide::Right), (Cell::meeting(line, at), CellSide::Left)],
            [(Cell::meeting(at - 1, line), CellSide::Bottom), (Cell::meeting(at, line), CellSide::Top)],
        ]
    })
}

/// The refusal that names the board's rules, if they look other than classic.
pub(super) fn refusal(board: &BoardImage) -> Option<PictureError> {
    if CageOutlines::of(board).are_likely() || has_cage_sums(board) {
        Some(PictureError::Killer)
    } else {
        has_jigsaw_regions(board).then_some(PictureError::Jigsaw)
    }
}

/// Of the 108 edges inside the boxes, how many have a cage's outline on both sides, and how many on neither.
pub(super) struct CageOutlines {
    outlined: usize,
    open: usize,
}

impl CageOutlines {
    pub(super) fn of(board: &BoardImage) -> Self {
        let inner = neighbours().filter(|&[(a, _), (b, _)]| Rules::classic().region_of(a).cells().contains(b));
        let sides: Vec<_> = inner.map(|pair| pair.map(|(cell, side)| has_outline(board.cell(cell), side))).collect();
        let count = |is_outlined: bool| sides.iter().filter(|&&it| it == [is_outlined; 2]).count();
        Self { outlined: count(true), open: count(false) }
    }

    /// An app that frames every cell has no open edges.
    fn are_likely(&self) -> bool {
        self.outlined.min(self.open) >= 15
    }

    /// An app that frames some cells has many edges with an outline on one side. So has a blurred Killer.
    pub(super) fn are_certain(&self) -> bool {
        self.are_likely() && self.outlined + self.open >= 85
    }
}

/// A thin line, dashed or whole, a little inside the cell's own.
fn has_outline(image: &CellImage, side: CellSide) -> bool {
    let ground = image.margin;
    // Each stretch is longer than a dash and its gap.
    let stretches = [20..32, 32..44, 44..54].map(|stretch| -> [f32; 16] {
        let ink = |depth| stretch.clone().map(|along| (image.inside(side, depth, along) - ground).norm()).sum::<f32>();
        std::array::from_fn(|depth| ink(depth) / stretch.len() as f32)
    });
    let least = |inks: &[f32]| inks.iter().copied().fold(f32::MAX, f32::min);
    let is_ridge = |ink: &[f32; 16], depth: usize| {
        ink[depth] > 1.25 * least(&ink[depth - 3..depth]).max(least(&ink[depth + 1..depth + 5])) + 6.0
    };
    (3..12).any(|depth| stretches.iter().all(|ink| is_ridge(ink, depth)))
}

/// Whether small print stands in the top left corner of many cells, and seldom in another. Some cage begins at r1c1.
fn has_cage_sums(board: &BoardImage) -> bool {
    let marked: Vec<_> = Cell::all().map(|cell| marked_corner(board.cell(cell))).collect();
    let count = |corner: usize| marked.iter().filter(|&&it| it == Some(corner)).count();
    // In smaller cells no sum could be read, and the blur where lines cross passes for one.
    board.cell_size() >= 28.0
        && marked[0] == Some(0)
        && count(0) >= 15
        && (1..4).all(|corner| 5 * count(corner) < count(0))
}

/// The corner, in reading order, that has far more detail than the others.
fn marked_corner(image: &CellImage) -> Option<usize> {
    const SPAN: usize = 14;
    let (near, far) = (4, SIDE - 4 - SPAN - 3);
    let detail = [(near, near), (far, near), (near, far), (far, far)].map(|(left, top)| {
        // This difference is 0 along a level or upright line, so the grid's own lines count for nothing.
        let twist = |x, y| (image.at(x, y) - image.at(x + 3, y) - image.at(x, y + 3) + image.at(x + 3, y + 3)).norm();
        (0..SPAN * SPAN).map(|index| twist(left + index % SPAN, top + index / SPAN)).sum::<f32>() / (SPAN * SPAN) as f32
    });
    (0..4).find(|&corner| (0..4).all(|other| other == corner || detail[corner] > 1.25 * detail[other] + 1.5))
}

/// Whether heavy lines, or changes of colour, part the board into regions of nine cells that are not its boxes.
fn has_jigsaw_regions(board: &BoardImage) -> bool {
    let line_weight = |pair: Neighbours| {
        let across = |along: usize| -> f32 {
            let half = |&(cell, side): &(Cell, CellSide)| {
                let (image, ground) = (board.cell(cell), board.cell(cell).ground);
                (0..7).map(|depth| (image.inside(side, depth, along) - ground).norm()).sum::<f32>() / brightness(ground)
            };
            pair.iter().map(half).sum()
        };
        median((16..48).step_by(4).map(across))
    };
    let colour_step = |[(a, _), (b, _)]: Neighbours| (board.shade(a) - board.shade(b)).norm();
    // A selection or a shadow may spoil a few of the nine.
    irregular_regions(line_weight).max(irregular_regions(colour_step)) >= 6
}

/// Lines stand out less where the paper is in shadow.
fn brightness(ground: Rgb) -> f32 {
    ground.norm() + 150.0
}

/// Joins cells across the weakest edges first, and counts the regions of nine that arise and are no house.
fn irregular_regions(strength: impl Fn(Neighbours) -> f32) -> usize {
    let mut edges: Vec<_> = neighbours().map(|pair| (strength(pair), pair[0].0, pair[1].0)).collect();
    edges.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut regions: Vec<_> = Cell::all().map(CellSet::of).collect();
    let mut count = 0;
    for (_, a, b) in edges {
        if !regions[a.index()].contains(b) {
            let joined = regions[a.index()] | regions[b.index()];
            joined.iter().for_each(|cell| regions[cell.index()] = joined);
            count +=
                usize::from(joined.len() == 9 && Rules::classic().houses().iter().all(|house| house.cells() != joined));
        }
    }
    count
}
