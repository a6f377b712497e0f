//! Looks for the line along one side of a cell, near where the mesh expects it.

use std::ops::Range;

use super::mesh::{Mesh, Observation};
use super::shades::Pyramid;
use crate::engine::picture::geometry::Place;

/// Samples across a line are this many cells apart.
const STEP: f32 = 1.0 / 32.0;
const SAMPLES_ALONG: usize = 12;
/// How many steps from its middle a line is compared with the paper.
const FLANK: usize = 3;

/// How far to either side a line is looked for, in steps.
#[derive(Clone, Copy)]
pub(super) enum SearchRange {
    Near = 4,
    Far = 9,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Across,
    Down,
}

impl Direction {
    pub(super) const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub(super) fn other(self) -> Self {
        if self == Self::Across { Self::Down } else { Self::Across }
    }

    fn step(self) -> Place {
        if self == Self::Across { Place::x() } else { Place::y() }
    }
}

/// One side of a cell: the part of a line of the grid that runs beside this cell of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) way: Direction,
    pub(super) line: i32,
    pub(super) cell: i32,
}

/// A block of whole cells.
#[derive(Clone, Debug)]
pub(super) struct CellRange(pub(super) [Range<i32>; 2]);

impl CellRange {
    pub(super) fn cells(&self, way: Direction) -> Range<i32> {
        self.0[way as usize].clone()
    }

    pub(super) fn lines(&self, way: Direction) -> Range<i32> {
        let Range { start, end } = self.cells(way.other());
        start..end + 1
    }

    pub(super) fn has(&self, edge: Edge) -> bool {
        self.cells(edge.way).contains(&edge.cell) && self.lines(edge.way).contains(&edge.line)
    }

    /// For a mesh that is close already.
    pub(super) fn traces(&self, pyramid: &Pyramid, mesh: &Mesh) -> Vec<Trace> {
        self.edges().map(|edge| edge.trace(pyramid, mesh, SearchRange::Near)).collect()
    }

    pub(super) fn edges(&self) -> impl Iterator<Item = Edge> {
        let along = move |way, line| self.cells(way).map(move |cell| Edge { way, line, cell });
        Direction::BOTH.into_iter().flat_map(move |way| self.lines(way).flat_map(move |line| along(way, line)))
    }
}

/// What was seen of an edge.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trace {
    pub(super) edge: Edge,
    /// By how many greys the line stands out all along.
    pub(super) contrast: f32,
    pub(super) observation: Observation,
}

impl Trace {
    /// From 0 to 1. A faint line counts nearly as much as a heavy one.
    pub(super) fn evidence(&self) -> f32 {
        evidence(self.contrast)
    }
}

fn evidence(contrast: f32) -> f32 {
    contrast / (contrast + 1.0)
}

pub(super) fn mean_evidence<'a>(traces: impl IntoIterator<Item = &'a Trace>) -> f32 {
    mean(traces.into_iter().map(Trace::evidence))
}

pub(super) fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0_f32), |(sum, count), value| (sum + value, count + 1.0));
    sum / count.max(1.0)
}

impl Edge {
    pub(super) fn trace(self, pyramid: &Pyramid, mesh: &Mesh, reach: SearchRange) -> Trace {
        let (along, aside) = (self.way.step(), self.way.other().step());
        let on_grid = along * (self.cell as f32 + 0.5) + aside * self.line as f32;
        let span = |way: Place| mesh.at(on_grid + way / 2.0) - mesh.at(on_grid - way / 2.0);
        let (middle, along, aside) = (mesh.at(on_grid), span(along), span(aside) * STEP);
        let shades = pyramid.for_steps_of(aside.norm());
        let reach = reach as usize;

        // For each offset, the sum of how far it stands out from its flanks, and the sum of the squares.
        let mut sums = vec![(0.0_f32, 0.0_f32); 2 * reach + 1];
        let mut profile = vec![0.0; 2 * (reach + FLANK) + 1];
        for sample in 0..SAMPLES_ALONG {
            // The ends are left out, where other lines cross.
            let share = 0.72 * (sample as f32 / (SAMPLES_ALONG - 1) as f32 - 0.5);
            let first = middle + along * share - aside * (reach + FLANK) as f32;
            profile.iter_mut().enumerate().for_each(|(step, grey)| *grey = shades.at(first + aside * step as f32));
            for (sum, greys) in sums.iter_mut().zip(profile.windows(2 * FLANK + 1)) {
                let ridge = (greys[0] + greys[1] + greys[5] + greys[6] - greys[2] - 2.0 * greys[3] - greys[4]) / 4.0;
                *sum = (sum.0 + ridge, sum.1 + ridge * ridge);
            }
        }
        // A line is the same all along. Digits, notes and grain are not.
        let steady = |(sum, squares): (f32, f32)| {
            let mean = sum / SAMPLES_ALONG as f32;
            (mean.abs() - (squares / SAMPLES_ALONG as f32 - mean * mean).max(0.0).sqrt()).max(0.0)
        };
        let offset = |index: usize| index as f32 - reach as f32;
        let likelihood = |&index: &usize| steady(sums[index]) / (1.0 + (offset(index) / reach as f32).powi(2));
        let best = (0..sums.len()).max_by(|a, b| likelihood(a).total_cmp(&likelihood(b))).unwrap_or(reach);

        let seen = middle + aside * offset(best);
        let contrast = if pyramid.shows(seen) { steady(sums[best]) } else { 0.0 };
        let normal = Place::new(-along.y, along.x).try_normalize(0.0).unwrap_or_else(Place::x);
        Trace {
            edge: self,
            contrast,
            observation: Observation { on_grid, seen, normal, trust: evidence(contrast).powi(2) },
        }
    }
}
