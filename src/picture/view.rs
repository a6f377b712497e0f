//! A board's 81 cells, cut out, turned upright and each given a first look.

use super::geometry::{Place, Quad};
use super::grid::Mesh;
use super::network::{Glance, Network};
use super::pixels::Picture;
use super::tile::{Tile, median};
use crate::board::{Cell, CellSet, Digit, Grid};

/// What the model holds against a turn before it has looked: it was shown 22 upright cells to one of each turn.
const TURN_PREJUDICE: f32 = 3.1;

pub(super) struct View {
    mesh: Mesh,
    tiles: Vec<Tile>,
    glances: Vec<Glance>,
    /// The cells whose middles the picture does not show.
    pub(super) cut_off: CellSet,
}

impl View {
    pub(super) fn upright(picture: &Picture, mesh: &Mesh, network: &Network) -> Self {
        let view = Self::new(picture, mesh.clone(), network);
        let turned = |place: Place| (0..view.turn()).fold(place, |place, _| Place::new(place.y, 9.0 - place.x));
        match (view.turn() > 0).then(|| Mesh::through(|place| mesh.at(turned(place)))) {
            Some(Some(mesh)) => Self::new(picture, mesh, network),
            _ => view,
        }
    }

    fn new(picture: &Picture, mesh: Mesh, network: &Network) -> Self {
        let corner = |cell: Cell| Place::new(cell.column() as f32, cell.row() as f32);
        let tiles: Vec<_> = Cell::all().map(|cell| Tile::cut(picture, &mesh, corner(cell))).collect();
        let glances = tiles.iter().map(|tile| network.glance(&tile.patch())).collect();
        let is_shown =
            |cell: Cell| [0.35, 0.65].iter().all(|&into| picture.shows(mesh.at(corner(cell).add_scalar(into))));
        Self { cut_off: Cell::all().filter(|&cell| !is_shown(cell)).collect(), mesh, tiles, glances }
    }

    /// By how many quarters the digits are turned anticlockwise.
    fn turn(&self) -> usize {
        let cost = |turn: usize| -> f32 {
            let prejudice = if turn == 0 { 0.0 } else { TURN_PREJUDICE };
            let filled = self.glances.iter().filter(|glance| glance.filled() > 0.9);
            filled.map(|glance| (glance.turn_costs[turn] - prejudice).min(4.0)).sum()
        };
        (0..4).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(0)
    }

    /// Whether it has this many digits, and they keep to the rules about as well as a player does. A table of numbers
    /// or a crossword does not.
    pub(super) fn is_board(&self, fewest: usize) -> bool {
        let digit = |cell: Cell| Digit::new(self.glance(cell).best() as u8).filter(|_| self.glance(cell).is_clear());
        let grid = Grid::from_fn(digit);
        let filled = self.glances.iter().filter(|glance| glance.filled() > 0.9).count();
        let clear = grid.filled().len();
        clear >= fewest.max(filled / 3) && 2 * grid.clashes().len() < clear
    }

    pub(super) fn is_full_of_print(&self) -> bool {
        self.glances.iter().filter(|glance| glance.filled() > 0.5 && glance.handwriting < 0.0).count() > 75
    }

    pub(super) fn tile(&self, cell: Cell) -> &Tile {
        &self.tiles[cell.index()]
    }

    pub(super) fn glance(&self, cell: Cell) -> &Glance {
        &self.glances[cell.index()]
    }

    /// Beginning at r1c1.
    pub(super) fn outline(&self) -> Quad {
        self.mesh.outline(9.0)
    }

    /// A screenshot's board is square to the picture, and its cells are of flat colour.
    pub(super) fn is_screenshot(&self) -> bool {
        let is_straight = |side: &Place| side.abs().min() < 0.006 * side.abs().max();
        self.outline().sides().iter().all(is_straight) && median(self.tiles.iter().map(Tile::grain)) < 2.5
    }

    pub(super) fn straightened(&self) -> Picture {
        let side = 9 * Tile::SIDE;
        let colour = |(x, y): (usize, usize)| {
            self.tile(Cell::meeting(y / Tile::SIDE, x / Tile::SIDE)).colours()
                [y % Tile::SIDE * Tile::SIDE + x % Tile::SIDE]
        };
        Picture::from_colours(side, side, (0..side * side).map(|index| colour((index % side, index / side))))
    }
}
