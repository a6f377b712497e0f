//! Where each place on a grid lies in the picture.

use nalgebra::{SMatrix, SVector};

use crate::engine::picture::geometry::{Place, Quad};

/// The terms of a polynomial of the fourth degree, which can follow both perspective and the curve of a page.
const TERMS: usize = 15;

/// For each degree, how strongly its terms are held to zero.
#[derive(Clone, Copy)]
pub(super) struct Stiffness([f64; 5]);

impl Stiffness {
    /// It bends where many observations agree that it does.
    pub(super) const PAPER: Self = Self([1e-9, 1e-6, 1.0, 100.0, 20_000.0]);
    const GLASS: Self = Self([1e-9, 1e-6, 1e7, 1e9, 1e11]);
}

/// That a place on the grid lies somewhere on a line in the picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Observation {
    pub(super) on_grid: Place,
    pub(super) seen: Place,
    /// At right angles to the line, and of length 1.
    pub(super) normal: Place,
    pub(super) trust: f32,
}

impl Observation {
    /// Two lines fix a point.
    pub(super) fn of_point(on_grid: Place, seen: Place, trust: f32) -> [Self; 2] {
        [Place::x(), Place::y()].map(|normal| Self { on_grid, seen, normal, trust })
    }
}

#[derive(Clone, Debug)]
pub(in crate::engine::picture) struct Mesh {
    centre: Place,
    factors: [Place; TERMS],
}

impl Mesh {
    pub(in crate::engine::picture) fn at(&self, on_grid: Place) -> Place {
        self.factors.iter().zip(terms(on_grid - self.centre)).map(|(factor, (term, _))| factor * term).sum()
    }

    /// The side of a cell there, in pixels.
    pub(in crate::engine::picture) fn pitch(&self, on_grid: Place) -> f32 {
        let here = self.at(on_grid);
        (self.at(on_grid + Place::x()) - here).perp(&(self.at(on_grid + Place::y()) - here)).abs().sqrt()
    }

    /// Of the grid with this many cells to a side that begins at 0, 0.
    pub(in crate::engine::picture) fn outline(&self, cells: f32) -> Quad {
        Quad([(0.0, 0.0), (cells, 0.0), (cells, cells), (0.0, cells)].map(|(x, y)| self.at(Place::new(x, y))))
    }

    /// The mesh of a 9x9 board whose places lie where `seen` says.
    pub(in crate::engine::picture) fn through(seen: impl Fn(Place) -> Place) -> Option<Self> {
        Self::fitted(&Self::anchors(seen, 100.0), Stiffness::PAPER)
    }

    /// Points all over a 9x9 board.
    pub(super) fn anchors(seen: impl Fn(Place) -> Place, trust: f32) -> Vec<Observation> {
        let places = (0..49_u8).map(|index| Place::new(f32::from(index % 7), f32::from(index / 7)) * 1.5);
        places.flat_map(|place| Observation::of_point(place, seen(place), trust)).collect()
    }

    /// As `fitted`, with less trust in observations that disagree with the rest: they may be of a digit or a crease.
    pub(super) fn agreed(observations: &[Observation], stiffness: Stiffness, rounds: usize) -> Option<Self> {
        (0..rounds).try_fold(Self::fitted(observations, stiffness)?, |mesh, _| {
            Self::fitted(&mesh.judged(observations).collect::<Vec<_>>(), stiffness)
        })
    }

    /// Flat and even if that fits about as well, as it does on a screen. Stray marks then cannot bend it.
    pub(super) fn plainest(observations: &[Observation]) -> Option<Self> {
        let (flat, bent) =
            (Self::agreed(observations, Stiffness::GLASS, 4)?, Self::agreed(observations, Stiffness::PAPER, 2)?);
        Some(if flat.support(observations) > 0.88 * bent.support(observations) { flat } else { bent })
    }

    /// From 0 to 1: how sure the observations are, and how near the mesh runs to them.
    pub(super) fn support(&self, observations: &[Observation]) -> f32 {
        self.judged(observations).map(|observation| observation.trust).sum::<f32>() / observations.len() as f32
    }

    fn judged(&self, observations: &[Observation]) -> impl Iterator<Item = Observation> {
        let tolerance = 0.05 * self.pitch(self.centre);
        observations.iter().map(move |observation| {
            let miss = (self.at(observation.on_grid) - observation.seen).dot(&observation.normal) / tolerance;
            Observation { trust: observation.trust / (1.0 + miss * miss), ..*observation }
        })
    }

    /// By least squares.
    pub(super) fn fitted(observations: &[Observation], Stiffness(stiffness): Stiffness) -> Option<Self> {
        type Row = SVector<f64, { 2 * TERMS }>;
        let centre =
            observations.iter().map(|observation| observation.on_grid).sum::<Place>() / observations.len() as f32;
        let degrees = terms(centre);
        let mut squares = SMatrix::from_diagonal(&Row::from_fn(|index, _| stiffness[degrees[index / 2].1]));
        let mut sums = Row::zeros();
        for Observation { on_grid, seen, normal, trust } in observations {
            let terms = terms(on_grid - centre);
            let row = Row::from_fn(|index, _| f64::from(terms[index / 2].0 * normal[index % 2]));
            squares.syger(f64::from(*trust), &row, &row, 1.0);
            sums += row * f64::from(trust * seen.dot(normal));
        }
        let solved = squares.cholesky()?.solve(&sums).cast::<f32>();
        let factors = std::array::from_fn(|term| Place::new(solved[2 * term], solved[2 * term + 1]));
        solved.iter().all(|factor| factor.is_finite()).then_some(Self { centre, factors })
    }
}

/// Each with its degree.
fn terms(place: Place) -> [(f32, usize); TERMS] {
    let mut terms = [(1.0, 0); TERMS];
    let mut next = 1;
    for degree in 1..=4 {
        for lower in next - degree..next {
            terms[lower + degree] = (terms[lower].0 * place.x, degree);
        }
        terms[next + degree] = (terms[next - 1].0 * place.y, degree);
        next += degree + 1;
    }
    terms
}
