//! Grows one cell into the whole grid that it is part of, a row or a column at a time.

use super::edges::{CellRange, Direction, Edge, SearchRange, Trace, mean_evidence};
use super::mesh::{Mesh, Observation, Stiffness};
use super::shades::Pyramid;
use crate::engine::picture::geometry::{Place, Quad};

/// One more than the largest board that is named.
const MOST_CELLS: usize = 17;

pub(super) struct Lattice {
    pub(super) mesh: Mesh,
    pub(super) extent: CellRange,
    traces: Vec<Trace>,
    /// Holds the mesh until there are enough lines to do so.
    anchors: Vec<Observation>,
}

/// A row or a column that the lattice might take in.
struct CellStrip {
    grown: CellRange,
    traces: Vec<Trace>,
    evidence: f32,
}

impl Lattice {
    pub(super) fn grown_from(seed: &Quad, pyramid: &Pyramid) -> Option<Self> {
        // A seed is the inside of a cell, without its lines.
        let corners = [(0.06, 0.06), (0.94, 0.06), (0.94, 0.94), (0.06, 0.94)].into_iter().zip(seed.0);
        let anchors: Vec<_> =
            corners.flat_map(|((x, y), seen)| Observation::of_point(Place::new(x, y), seen, 0.02)).collect();
        let (mesh, extent) = (Mesh::fitted(&anchors, Stiffness::PAPER)?, CellRange([0..1, 0..1]));
        let traces: Vec<_> = extent.edges().map(|edge| edge.trace(pyramid, &mesh, SearchRange::Far)).collect();
        if traces.iter().any(|trace| trace.evidence() < 0.25) {
            return None;
        }
        let mut lattice = Self { mesh, extent, traces, anchors };
        lattice.refit()?;
        while let Some(strip) = lattice.next_strip(pyramid) {
            lattice.extent = strip.grown;
            lattice.traces.extend(strip.traces);
            lattice.refit()?;
        }
        Some(Self { mesh: Mesh::plainest(&lattice.observations())?, ..lattice })
    }

    /// Its columns and its rows.
    pub(super) fn size(&self) -> [usize; 2] {
        Direction::BOTH.map(|way| self.extent.cells(way).len())
    }

    fn observations(&self) -> Vec<Observation> {
        let seen = self.traces.iter().map(|trace| trace.observation).filter(|observation| observation.trust > 0.0);
        seen.chain(self.anchors.iter().copied()).collect()
    }

    fn refit(&mut self) -> Option<()> {
        self.mesh = Mesh::agreed(&self.observations(), Stiffness::PAPER, 1)?;
        Some(())
    }

    fn next_strip(&self, pyramid: &Pyramid) -> Option<CellStrip> {
        let enough = (0.5 * mean_evidence(&self.traces)).max(0.2);
        // The shorter way first: a long, thin lattice says little of where the next lines are.
        let [columns, rows] = self.size();
        let ways = if columns <= rows { Direction::BOTH } else { [Direction::Down, Direction::Across] };
        ways.into_iter().filter(|&way| self.extent.cells(way).len() < MOST_CELLS).find_map(|way| {
            let strips = [(-1, 0), (0, 1)].map(|(before, after)| self.strip(pyramid, way, before, after));
            strips.into_iter().filter(|strip| strip.evidence > enough).max_by(|a, b| a.evidence.total_cmp(&b.evidence))
        })
    }

    fn strip(&self, pyramid: &Pyramid, way: Direction, before: i32, after: i32) -> CellStrip {
        let mut grown = self.extent.clone();
        let cells = &mut grown.0[way as usize];
        *cells = cells.start + before..cells.end + after;
        let trace = |edge: Edge| {
            edge.trace(pyramid, &self.mesh, if edge.way == way { SearchRange::Near } else { SearchRange::Far })
        };
        let traces: Vec<_> = grown.edges().filter(|&edge| !self.extent.has(edge)).map(trace).collect();
        // That the lines run on counts for more than a line beyond them: some boards have no border, and a frame or
        // a line of text may lie where the next row would end.
        let evidence_of = |way| mean_evidence(traces.iter().filter(|trace| trace.edge.way == way));
        let evidence = 0.75 * evidence_of(way) + 0.25 * evidence_of(way.other());
        CellStrip { grown, traces, evidence }
    }
}
