//! A board's 81 cells, cut out, turned upright and each given a first look.

use super::cell_image::{CellImage, median};
use super::geometry::{Place, Quad};
use super::grid::Mesh;
use super::network::{Network, Prediction};
use super::pixels::{Picture, Rgb};
use crate::engine::board::{Cell, CellSet, Digit, Grid, Rules};

/// What the model holds against a turn before it has looked: it was shown 22 upright cells to one of each turn.
const TURN_PREJUDICE: f32 = 3.1;

pub(super) struct BoardImage {
    pub(super) mesh: Mesh,
    images: Vec<CellImage>,
    predictions: Vec<Prediction>,
    /// The cells whose middles the picture does not show.
    pub(super) cut_off: CellSet,
    pub(super) is_screenshot: bool,
}

impl BoardImage {
    pub(super) fn upright(picture: &Picture, mesh: &Mesh, network: &Network) -> Self {
        let board = Self::new(picture, mesh.clone(), network);
        let turn = board.turn();
        let turned = |place: Place| (0..turn).fold(place, |place, _| Place::new(place.y, 9.0 - place.x));
        match (turn > 0).then(|| Mesh::through(|place| mesh.at(turned(place)))) {
            Some(Some(mesh)) => Self::new(picture, mesh, network),
            _ => board,
        }
    }

    fn new(picture: &Picture, mesh: Mesh, network: &Network) -> Self {
        let corner = |cell: Cell| Place::new(cell.column() as f32, cell.row() as f32);
        let images: Vec<_> = Cell::all().map(|cell| CellImage::cut(picture, &mesh, corner(cell))).collect();
        let predictions = images.iter().map(|image| network.predict(&image.patch())).collect();
        let is_shown =
            |cell: Cell| [0.35, 0.65].iter().all(|&into| picture.shows(mesh.at(corner(cell).add_scalar(into))));
        let cut_off = Cell::all().filter(|&cell| !is_shown(cell)).collect();
        Self { cut_off, is_screenshot: is_screenshot(&mesh.outline(9.0), &images), mesh, images, predictions }
    }

    /// By how many quarters the digits are turned anticlockwise.
    fn turn(&self) -> usize {
        let cost = |turn: usize| -> f32 {
            let prejudice = if turn == 0 { 0.0 } else { TURN_PREJUDICE };
            let filled = self.predictions.iter().filter(|prediction| prediction.filled() > 0.9);
            filled.map(|prediction| (prediction.turn_costs[turn] - prejudice).min(4.0)).sum()
        };
        (0..4).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(0)
    }

    /// Whether it has this many digits, and they keep to the rules about as well as a player does. A table of numbers
    /// or a crossword does not.
    pub(super) fn is_board(&self, fewest: usize) -> bool {
        let digit =
            |cell: Cell| Digit::new(self.prediction(cell).best() as u8).filter(|_| self.prediction(cell).is_clear());
        let grid = Grid::from_fn(digit);
        let filled = self.predictions.iter().filter(|prediction| prediction.filled() > 0.9).count();
        let clear = grid.filled().len();
        clear >= fewest.max(filled / 3) && 2 * Rules::classic().clashes(&grid).len() < clear
    }

    pub(super) fn is_full_of_print(&self) -> bool {
        self.predictions.iter().filter(|prediction| prediction.filled() > 0.5 && prediction.handwriting < 0.0).count()
            > 75
    }

    pub(super) fn cell(&self, cell: Cell) -> &CellImage {
        &self.images[cell.index()]
    }

    pub(super) fn prediction(&self, cell: Cell) -> &Prediction {
        &self.predictions[cell.index()]
    }

    /// The colour that the cell is filled with. Beside a digit that is the margin, where notes would stand otherwise.
    pub(super) fn shade(&self, cell: Cell) -> Rgb {
        if self.prediction(cell).filled() > 0.5 { self.cell(cell).margin } else { self.cell(cell).ground }
    }

    /// The side of a cell, in the picture's pixels.
    pub(super) fn cell_size(&self) -> f32 {
        self.mesh.pitch(Place::repeat(4.0))
    }

    /// Whether it is exactly level and in strong ink: a scan, or an app with a ground like paper.
    pub(super) fn is_flat_copy(&self) -> bool {
        let digits = Cell::all().filter(|&cell| self.prediction(cell).is_clear());
        lean(&self.outline()) < 0.003 && median(digits.map(|cell| self.cell(cell).contrast())) > 180.0
    }

    /// Beginning at r1c1.
    pub(super) fn outline(&self) -> Quad {
        self.mesh.outline(9.0)
    }

    pub(super) fn straightened(&self) -> Picture {
        let side = 9 * CellImage::SIDE;
        let colour = |(x, y): (usize, usize)| {
            self.cell(Cell::meeting(y / CellImage::SIDE, x / CellImage::SIDE)).colours()
                [y % CellImage::SIDE * CellImage::SIDE + x % CellImage::SIDE]
        };
        Picture::from_colours(side, side, (0..side * side).map(|index| colour((index % side, index / side))))
    }
}

/// The slope of the side that is furthest from level or upright.
fn lean(outline: &Quad) -> f32 {
    outline.sides().iter().map(|side| side.abs().min() / side.abs().max()).fold(0.0, f32::max)
}

/// A screenshot's board is square to the picture, and its cells are of flat colour, or of just the same colour where
/// JPEG has given them a grain.
fn is_screenshot(outline: &Quad, images: &[CellImage]) -> bool {
    let lean = lean(outline);
    let twins = |image: &CellImage| images.iter().filter(|other| (other.ground - image.ground).norm() < 4.0).count();
    let is_even = images.iter().any(|image| twins(image) >= 20);
    let blanks: Vec<_> = images.iter().filter(|image| image.contrast() < 40.0).collect();
    let is_clean = median(images.iter().map(CellImage::grain)) < 1.0;
    let is_flat = blanks.len() < 8 || median(blanks.into_iter().map(CellImage::grain)) < 1.8;
    // Gaps between the boxes can leave the outline a little askew.
    (lean < 0.006 && (is_clean || is_flat && is_even)) || (lean < 0.025 && is_clean && is_even)
}
