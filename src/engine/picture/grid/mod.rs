//! Finds the grids in a picture.

mod edges;
mod lattice;
mod mesh;
mod seeds;
mod shades;
mod window;

use edges::{CellRange, Direction, SearchRange, Trace};
use lattice::Lattice;
pub(super) use mesh::Mesh;
pub(super) use shades::Pyramid;

use super::geometry::{Place, Quad};
use crate::engine::board::Cell;

const BOARD: CellRange = CellRange([0..9, 0..9]);
/// Bounds the time for a picture that is all squares, such as a tiled wall.
const MOST_SEEDS: usize = 600;
const MOST_LATTICES: usize = 60;
/// In pixels. No digit can be read in a smaller one.
const SMALLEST_CELL: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ruling {
    /// Nine rows and nine columns.
    Cells,
    /// Three by three. Some apps draw only the boxes, but so might a keypad look.
    Boxes,
    /// A square of another size.
    Other(u8),
}

impl Ruling {
    pub(super) fn side(self) -> u8 {
        if let Self::Other(side) = self { side } else { 9 }
    }
}

#[derive(Clone, Debug)]
pub(super) struct FoundGrid {
    /// From 0, 0, in cells.
    pub(super) mesh: Mesh,
    pub(super) ruling: Ruling,
    /// From 0 to 1: how much of its lines is seen where the mesh has them.
    support: f32,
}

impl FoundGrid {
    fn new(mesh: Mesh, ruling: Ruling, pyramid: &Pyramid) -> Self {
        let side = i32::from(ruling.side());
        let traces = CellRange([0..side, 0..side]).traces(pyramid, &mesh);
        let support = mesh.support(&traces.iter().map(|trace| trace.observation).collect::<Vec<_>>());
        Self { mesh, ruling, support }
    }

    pub(super) fn outline(&self) -> Quad {
        self.mesh.outline(f32::from(self.ruling.side()))
    }

    /// Whether the seed could only give this board again, or a far smaller one.
    fn outshines(&self, seed: &Quad) -> bool {
        let is_inside = self.support > 0.75 && self.outline().beyond(seed.centre()) < 0.0;
        let is_dwarfed = self.support > 0.5 && 81.0 * seed.area() < 0.15 * self.outline().area();
        self.ruling == Ruling::Cells && (is_inside || is_dwarfed)
    }

    /// What the player aimed at is large, and near the middle.
    fn prominence(&self, size: Place) -> f32 {
        let outline = self.outline();
        self.support.sqrt() * outline.area() * (1.0 - (outline.centre() - size / 2.0).component_div(&size).norm())
    }
}

/// The most prominent first.
pub(super) fn find(pyramid: &Pyramid) -> Vec<FoundGrid> {
    let mut found = grow_seeds(pyramid);
    found.sort_by(|a, b| b.support.total_cmp(&a.support));
    let mut distinct: Vec<FoundGrid> = Vec::new();
    for grid in found {
        let is_rival =
            |kept: &FoundGrid| kept.ruling.side() == grid.ruling.side() && overlap(&kept.outline(), &grid.outline());
        if !distinct.iter().any(is_rival) {
            distinct.push(grid);
        }
    }
    // Several cells taken as one make a lattice too.
    let boards: Vec<_> = distinct.iter().filter(|it| it.ruling == Ruling::Cells).map(FoundGrid::outline).collect();
    distinct.retain(|it| it.ruling.side() >= 9 || boards.iter().all(|board| board.beyond(it.outline().centre()) > 0.0));
    distinct.sort_by(|a, b| b.prominence(pyramid.size()).total_cmp(&a.prominence(pyramid.size())));
    distinct
}

fn grow_seeds(pyramid: &Pyramid) -> Vec<FoundGrid> {
    let mut found: Vec<FoundGrid> = Vec::new();
    // Each lattice's outline, and its seed.
    let mut grown: Vec<(Quad, Quad)> = Vec::new();
    let mut tries = 0;
    for seed in seeds::seeds(pyramid) {
        let has_it = |(outline, own): &&(Quad, Quad)| outline.beyond(seed.centre()) < 0.0 && is_same_shape(own, &seed);
        // A lattice that stopped short, at a fold or a shadow, may get further from another of its cells.
        if found.iter().any(|board| board.outshines(&seed)) || grown.iter().filter(has_it).count() >= 3 {
            continue;
        }
        tries += 1;
        if tries > MOST_SEEDS || grown.len() >= MOST_LATTICES {
            break;
        }
        let Some(lattice) = Lattice::grown_from(&seed, pyramid) else { continue };
        if lattice.size().iter().all(|&cells| cells >= 3) {
            grown.push((outline_of(&lattice), seed));
            found.extend(squares_in(&lattice, pyramid));
        }
    }
    found
}

/// The board within corners that the player has set, drawn on to the lines that are near.
pub(super) fn within(corners: &Quad, pyramid: &Pyramid) -> Option<Mesh> {
    let mesh = Mesh::through(|place| corners.at(place / 9.0)).filter(|_| corners.is_convex())?;
    snapped(mesh, pyramid, &[SearchRange::Far, SearchRange::Far, SearchRange::Far, SearchRange::Near])
}

/// For each two cells that share an edge, by how many greys the line between them stands out.
pub(super) fn inner_edges(mesh: &Mesh, pyramid: &Pyramid) -> Vec<([Cell; 2], f32)> {
    let traces = BOARD.traces(pyramid, mesh).into_iter().filter(|trace| (1..9).contains(&trace.edge.line));
    let between = |Trace { edge, contrast, .. }| {
        let cell = |line: i32| match edge.way {
            Direction::Across => Cell::meeting(line as usize, edge.cell as usize),
            Direction::Down => Cell::meeting(edge.cell as usize, line as usize),
        };
        ([cell(edge.line - 1), cell(edge.line)], contrast)
    };
    traces.map(between).collect()
}

fn is_same_shape(a: &Quad, b: &Quad) -> bool {
    a.sides().iter().zip(b.sides()).all(|(a, b)| (a - b).norm() < 0.25 * a.norm())
}

/// By more than an edge.
fn overlap(a: &Quad, b: &Quad) -> bool {
    let spots = [0.15, 0.5, 0.85].into_iter().flat_map(|x| [0.15, 0.5, 0.85].map(|y| Place::new(x, y)));
    spots.filter(|&spot| a.beyond(b.at(spot)) < 0.0).count() >= 2
}

fn outline_of(lattice: &Lattice) -> Quad {
    let CellRange([across, down]) = &lattice.extent;
    let corners =
        [(across.start, down.start), (across.end, down.start), (across.end, down.end), (across.start, down.end)];
    Quad(corners.map(|(x, y)| lattice.mesh.at(Place::new(x as f32, y as f32))))
}

fn start_of(extent: &CellRange) -> Place {
    Place::from(Direction::BOTH.map(|way| extent.cells(way).start as f32))
}

fn squares_in(lattice: &Lattice, pyramid: &Pyramid) -> Vec<FoundGrid> {
    let moved = |start: Place, scale: f32| Mesh::through(|place| lattice.mesh.at(start + place * scale));
    let board = |start, scale, ruling| {
        Some(FoundGrid::new(
            snapped(moved(start, scale)?, pyramid, &[SearchRange::Far, SearchRange::Near])?,
            ruling,
            pyramid,
        ))
    };
    let start = start_of(&lattice.extent);
    let [columns, rows] = lattice.size();
    let other = (columns == rows && [4, 5, 6, 7, 8, 10, 12, 16].contains(&rows))
        .then(|| Some(FoundGrid::new(moved(start, 1.0)?, Ruling::Other(rows as u8), pyramid)));
    let mut squares: Vec<_> = other.flatten().into_iter().collect();
    match (columns, rows) {
        // The fourth may be a neighbouring board's.
        (3..=4, 3..=4) if lattice.mesh.pitch(start) > 3.0 * SMALLEST_CELL => {
            let shifts = (0..columns - 2).flat_map(|x| (0..rows - 2).map(move |y| Place::new(x as f32, y as f32)));
            squares.extend(shifts.filter_map(|shift| board(start + shift, 1.0 / 3.0, Ruling::Boxes)));
        }
        (7.., 7..) => {
            squares.extend(window::best(lattice, pyramid).and_then(|it| board(start_of(&it), 1.0, Ruling::Cells)))
        }
        _ => {}
    }
    squares
}

fn snapped(mesh: Mesh, pyramid: &Pyramid, reaches: &[SearchRange]) -> Option<Mesh> {
    reaches.iter().try_fold(mesh, |mesh, &reach| {
        let mut observations = Mesh::anchors(|place| mesh.at(place), 0.02);
        observations.extend(BOARD.edges().map(|edge| edge.trace(pyramid, &mesh, reach).observation));
        Mesh::plainest(&observations)
    })
}
