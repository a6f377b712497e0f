//! Points and outlines in a picture.

use nalgebra::Vector2;

/// A place in pixels, where the first pixel spans 0 to 1; or a place on a grid, in cells across and down.
pub(super) type Place = Vector2<f32>;

pub(super) fn is_within(place: Place, size: Place) -> bool {
    place.inf(&(size - place)).min() > 0.0
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

/// A board's corners, clockwise, as fractions of the picture's width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Corners(pub(crate) [Point; 4]);

/// Four corners in pixels, clockwise.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quad(pub(super) [Place; 4]);

impl Quad {
    /// From corners in any order, beginning so that the first side runs as nearly rightwards as any.
    pub(super) fn upright(mut corners: [Place; 4]) -> Self {
        let centre = Self(corners).centre();
        let bearing = |corner: &Place| (corner.y - centre.y).atan2(corner.x - centre.x);
        corners.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
        let rightwards = |first: &usize| (corners[(first + 1) % 4] - corners[*first]).normalize().x;
        let first = (0..4).max_by(|a, b| rightwards(a).total_cmp(&rightwards(b))).unwrap_or(0);
        corners.rotate_left(first);
        Self(corners)
    }

    pub(super) fn within(corners: Corners, size: Place) -> Self {
        Self::upright(corners.0.map(|Point { x, y }| Place::new(x, y).component_mul(&size)))
    }

    pub(super) fn as_corners(&self, size: Place) -> Corners {
        Corners(self.0.map(|corner| Point { x: corner.x / size.x, y: corner.y / size.y }))
    }

    pub(super) fn centre(&self) -> Place {
        self.0.iter().sum::<Place>() / 4.0
    }

    pub(super) fn area(&self) -> f32 {
        let [a, b, c, d] = self.0;
        (c - a).perp(&(d - b)) / 2.0
    }

    pub(super) fn sides(&self) -> [Place; 4] {
        std::array::from_fn(|side| self.0[(side + 1) % 4] - self.0[side])
    }

    pub(super) fn is_convex(&self) -> bool {
        let sides = self.sides();
        (0..4).all(|side| sides[side].perp(&sides[(side + 1) % 4]) > 0.0)
    }

    /// How far the place lies beyond the outline. It is negative inside.
    pub(super) fn beyond(&self, place: Place) -> f32 {
        let distances = self.0.iter().zip(self.sides()).map(|(from, side)| (place - from).perp(&side) / side.norm());
        distances.fold(f32::MIN, f32::max)
    }

    /// Where a place in the unit square lies, if this outline is that square seen in perspective.
    pub(super) fn at(&self, place: Place) -> Place {
        let [a, b, c, d] = self.0;
        // A corner is the nearer to the camera, the more of its diagonal lies on its side of the crossing.
        let (first, second) = (c - a, d - b);
        let (along_first, along_second) =
            ((b - a).perp(&second) / first.perp(&second), (b - a).perp(&first) / first.perp(&second));
        let weights = [
            (1.0 - place.x) * (1.0 - place.y) / along_first,
            place.x * (1.0 - place.y) / along_second,
            place.x * place.y / (1.0 - along_first),
            (1.0 - place.x) * place.y / (1.0 - along_second),
        ];
        self.0.iter().zip(weights).map(|(corner, weight)| corner * weight).sum::<Place>() / weights.iter().sum::<f32>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_middle_of_a_square_in_perspective_is_where_its_diagonals_cross() {
        let corners = [(0.0, 60.0), (30.0, 0.0), (120.0, 60.0), (90.0, 0.0)].map(|(x, y)| Place::new(x, y));
        let quad = Quad::upright(corners);
        assert_eq!(quad.0[0], Place::new(30.0, 0.0));
        assert!((quad.at(Place::new(0.5, 0.5)) - Place::new(60.0, 20.0)).norm() < 1e-3);
        assert!((quad.at(Place::new(1.0, 1.0)) - Place::new(120.0, 60.0)).norm() < 1e-3);
    }
}
