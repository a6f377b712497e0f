//! Finds the grids in a picture.

mod edges;
mod lattice;
mod mesh;
mod seeds;
mod shades;

use edges::{Extent, Reach, Trace, Way, mean, mean_evidence};
use lattice::Lattice;
pub(super) use mesh::Mesh;
pub(super) use shades::Pyramid;

use super::geometry::{Place, Quad};

const BOARD: Extent = Extent([0..9, 0..9]);
/// Bounds the time for a picture that is all squares, such as a tiled wall.
const MOST_SEEDS: usize = 600;
const MOST_LATTICES: usize = 60;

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
pub(super) struct Found {
    /// From 0, 0, in cells.
    pub(super) mesh: Mesh,
    pub(super) ruling: Ruling,
    /// From 0 to 1: how much of its lines is seen where the mesh has them.
    support: f32,
}

impl Found {
    fn new(mesh: Mesh, ruling: Ruling, pyramid: &Pyramid) -> Self {
        let side = i32::from(ruling.side());
        let traces = traces_of(&Extent([0..side, 0..side]), &mesh, pyramid);
        let support = mesh.support(&traces.iter().map(|trace| trace.sighting).collect::<Vec<_>>());
        Self { mesh, ruling, support }
    }

    pub(super) fn outline(&self) -> Quad {
        self.mesh.outline(f32::from(self.ruling.side()))
    }

    /// What the player aimed at is large, and near the middle.
    fn prominence(&self, size: Place) -> f32 {
        let outline = self.outline();
        self.support.sqrt() * outline.area() * (1.0 - (outline.centre() - size / 2.0).component_div(&size).norm())
    }
}

/// The most prominent first.
pub(super) fn find(pyramid: &Pyramid) -> Vec<Found> {
    let mut found = Vec::new();
    // Each lattice's outline, and its seed.
    let mut grown: Vec<(Quad, Quad)> = Vec::new();
    let mut tries = 0;
    for seed in seeds::seeds(pyramid) {
        let is_known =
            |(outline, its_seed): &(Quad, Quad)| outline.beyond(seed.centre()) < 0.0 && is_same_shape(its_seed, &seed);
        // A lattice that stopped short, at a fold or a shadow, may get further from another of its cells.
        let is_settled_by = |board: &Found| {
            let (outline, is_dwarfed) = (board.outline(), 81.0 * seed.area() < 0.15 * board.outline().area());
            board.ruling == Ruling::Cells && board.support > 0.6 && (is_dwarfed || outline.beyond(seed.centre()) < 0.0)
        };
        if found.iter().any(is_settled_by) || grown.iter().filter(|known| is_known(known)).count() >= 3 {
            continue;
        }
        tries += 1;
        if tries > MOST_SEEDS || grown.len() >= MOST_LATTICES {
            break;
        }
        let Some(lattice) = Lattice::grown_from(&seed, pyramid) else { continue };
        if lattice.size().iter().all(|&cells| cells >= 3) {
            grown.push((outline_of(&lattice), seed));
            found.extend(square_in(&lattice, pyramid));
        }
    }
    found.sort_by(|a, b| b.support.total_cmp(&a.support));
    let mut distinct: Vec<Found> = Vec::new();
    for grid in found {
        if !distinct.iter().any(|kept| kept.ruling.side() == grid.ruling.side() && is_same_place(kept, &grid)) {
            distinct.push(grid);
        }
    }
    // Several cells taken as one make a lattice too.
    let boards: Vec<_> = distinct.iter().filter(|it| it.ruling == Ruling::Cells).map(Found::outline).collect();
    distinct.retain(|it| it.ruling.side() >= 9 || boards.iter().all(|board| board.beyond(it.outline().centre()) > 0.0));
    distinct.sort_by(|a, b| b.prominence(pyramid.size()).total_cmp(&a.prominence(pyramid.size())));
    distinct
}

/// The board within corners that the player has set, drawn on to the lines that are near.
pub(super) fn within(corners: &Quad, pyramid: &Pyramid) -> Option<Mesh> {
    let mesh = Mesh::through(|place| corners.at(place / 9.0)).filter(|_| corners.is_convex())?;
    snapped(mesh, pyramid, &[Reach::Far, Reach::Far, Reach::Far, Reach::Near])
}

fn is_same_shape(a: &Quad, b: &Quad) -> bool {
    a.sides().iter().zip(b.sides()).all(|(a, b)| (a - b).norm() < 0.25 * a.norm())
}

fn is_same_place(a: &Found, b: &Found) -> bool {
    let (a, b) = (a.outline(), b.outline());
    a.beyond(b.centre()) < 0.0 && b.beyond(a.centre()) < 0.0
}

fn outline_of(lattice: &Lattice) -> Quad {
    let Extent([across, down]) = &lattice.extent;
    let corners =
        [(across.start, down.start), (across.end, down.start), (across.end, down.end), (across.start, down.end)];
    Quad(corners.map(|(x, y)| lattice.mesh.at(Place::new(x as f32, y as f32))))
}

fn start_of(extent: &Extent) -> Place {
    Place::from(Way::BOTH.map(|way| extent.cells(way).start as f32))
}

fn square_in(lattice: &Lattice, pyramid: &Pyramid) -> Vec<Found> {
    let moved = |start: Place, scale: f32| Mesh::through(|place| lattice.mesh.at(start + place * scale));
    let board = |start, scale, ruling| {
        Some(Found::new(snapped(moved(start, scale)?, pyramid, &[Reach::Far, Reach::Near])?, ruling, pyramid))
    };
    let start = start_of(&lattice.extent);
    let [columns, rows] = lattice.size();
    let other = (columns == rows && [4, 5, 6, 7, 8, 10, 12, 16].contains(&rows))
        .then(|| Some(Found::new(moved(start, 1.0)?, Ruling::Other(rows as u8), pyramid)));
    let nine = match (columns, rows) {
        (3, 3) => board(start, 1.0 / 3.0, Ruling::Boxes),
        (7.., 7..) => best_window(lattice, pyramid).and_then(|window| board(start_of(&window), 1.0, Ruling::Cells)),
        _ => None,
    };
    other.flatten().into_iter().chain(nine).collect()
}

fn traces_of(extent: &Extent, mesh: &Mesh, pyramid: &Pyramid) -> Vec<Trace> {
    extent.edges().map(|edge| edge.trace(pyramid, mesh, Reach::Near)).collect()
}

/// The nine rows and columns that look most like a board. The lattice may have missed a faint row, or run on into
/// a table or a spreadsheet.
fn best_window(lattice: &Lattice, pyramid: &Pyramid) -> Option<Extent> {
    let [lefts, tops] = lattice.extent.0.clone().map(|it| it.start.min(it.end - 9) - 1..it.start.max(it.end - 9) + 2);
    let around = Extent([lefts.start..lefts.end + 8, tops.start..tops.end + 8]);
    let traces = traces_of(&around, &lattice.mesh, pyramid);
    let windows = lefts.flat_map(|left| tops.clone().map(move |top| Extent([left..left + 9, top..top + 9])));
    // Amid many more cells, only its box lines make a board. Without them it is part of a larger one.
    let least_emphasis = if lattice.size().iter().all(|&cells| cells >= 12) { 0.15 } else { f32::MIN };
    let judged = windows.filter_map(|window| {
        let inside: Vec<_> = traces.iter().copied().filter(|trace| window.has(trace.edge)).collect();
        let [across, down] = Way::BOTH.map(|way| box_emphasis(&inside, &window, way));
        let is_board = across.min(down) > least_emphasis && is_ruled_throughout(&inside, &window, pyramid);
        is_board.then(|| (mean_evidence(&inside) + 0.05 * (across + down), window))
    });
    judged.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, window)| window)
}

/// How much heavier every third line is than the rest.
fn box_emphasis(traces: &[Trace], window: &Extent, way: Way) -> f32 {
    let weight = |is_box_line: bool| {
        let chosen = |trace: &&Trace| {
            trace.edge.way == way && ((trace.edge.line - window.lines(way).start) % 3 == 0) == is_box_line
        };
        mean(traces.iter().filter(chosen).map(|trace| trace.contrast.ln_1p()))
    };
    weight(true) - weight(false)
}

/// Whether lines run through every row and column, as far as the picture shows, and all the inner lines are there.
fn is_ruled_throughout(traces: &[Trace], window: &Extent, pyramid: &Pyramid) -> bool {
    let enough = (0.25 * mean_evidence(traces)).max(0.1);
    let holds = |is_part: &dyn Fn(&Trace) -> bool| {
        let shown: Vec<_> =
            traces.iter().filter(|trace| is_part(trace) && pyramid.shows(trace.sighting.seen)).collect();
        shown.len() < 3 || mean_evidence(shown) > enough
    };
    Way::BOTH.into_iter().all(|way| {
        let lines = window.lines(way);
        window.cells(way).all(|cell| holds(&|trace| trace.edge.way == way && trace.edge.cell == cell))
            && (lines.start + 1..lines.end - 1)
                .all(|line| holds(&|trace| trace.edge.way == way && trace.edge.line == line))
    })
}

fn snapped(mesh: Mesh, pyramid: &Pyramid, reaches: &[Reach]) -> Option<Mesh> {
    reaches.iter().try_fold(mesh, |mesh, &reach| {
        let mut sightings = Mesh::anchors(|place| mesh.at(place), 0.02);
        sightings.extend(BOARD.edges().map(|edge| edge.trace(pyramid, &mesh, reach).sighting));
        Mesh::plainest(&sightings)
    })
}
