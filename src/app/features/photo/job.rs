//! The picture worker's one job. It is no [`Request`](crate::app::worker::Request), so the other worker links no recogniser.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::engine::board::{CellSet, Position};
use crate::engine::picture::{Corners, Picture, PictureReading, PictureRemark, Point};
use crate::language::Text;

/// Reads the picture that comes beside the request, within the outline if the player has set one.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReadPicture(pub(crate) Option<Outline>);

pub(crate) type PictureReply = Result<DecodedPicture, Text>;

/// A picture that could be decoded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DecodedPicture {
    /// All of it, small, for placing the corners on.
    pub(crate) whole: Rc<Image>,
    pub(crate) board: Result<PhotoReading, Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PhotoReading {
    pub(crate) position: Position,
    pub(crate) doubtful: CellSet,
    pub(crate) outline: Outline,
    pub(crate) straightened: Rc<Image>,
    /// What the player should know of the reading.
    pub(crate) remark: Option<Text>,
}

/// Pixels to be shown: red, green, blue and alpha, row by row. Being `Eq`, one `Rc` of it equals itself at a glance.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Image {
    pub(crate) width: u32,
    pub(crate) height: u32,
    #[serde(with = "serde_bytes")]
    pub(crate) rgba: Vec<u8>,
}

/// A place in a picture, in thousandths of its width and height. Whole numbers spare the page the printing of floats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PicturePoint {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

/// A board's corners, clockwise from the one at the picture's top left. The recogniser sees which way is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outline(pub(crate) [PicturePoint; 4]);

impl PicturePoint {
    pub(crate) const FULL: i32 = 1000;

    /// The nearest place that is in the picture.
    pub(crate) fn new(x: i32, y: i32) -> Self {
        Self { x: x.clamp(0, Self::FULL), y: y.clamp(0, Self::FULL) }
    }
}

impl Outline {
    /// Where the corners wait when no board was found.
    pub(crate) const INSET: Self = Self([
        PicturePoint { x: 150, y: 150 },
        PicturePoint { x: 850, y: 150 },
        PicturePoint { x: 850, y: 850 },
        PicturePoint { x: 150, y: 850 },
    ]);

    /// The player may have dragged one corner past another, so they are put back in clockwise order from the first.
    pub(crate) fn corners(self) -> Corners {
        let mut points = self.0.map(|PicturePoint { x, y }| Point { x: fraction(x), y: fraction(y) });
        let middle = |of: fn(&Point) -> f32| points.iter().map(of).sum::<f32>() / 4.0;
        let (x, y) = (middle(|point| point.x), middle(|point| point.y));
        let bearing = |point: &Point| (point.y - y).atan2(point.x - x);
        let first = bearing(&points[0]);
        let turn = |point: &Point| (bearing(point) - first).rem_euclid(std::f32::consts::TAU);
        points.sort_by(|one, other| turn(one).total_cmp(&turn(other)));
        Corners(points)
    }
}

fn fraction(thousandths: i32) -> f32 {
    thousandths as f32 / PicturePoint::FULL as f32
}

impl From<PictureReading> for PhotoReading {
    fn from(reading: PictureReading) -> Self {
        let thousandths = |fraction: f32| (fraction * PicturePoint::FULL as f32).round() as i32;
        let mut points = reading.corners.0.map(|Point { x, y }| PicturePoint::new(thousandths(x), thousandths(y)));
        let top_left = (0..4).min_by_key(|&corner| points[corner].x + points[corner].y).unwrap_or(0);
        points.rotate_left(top_left);
        // The editor's own verdict says these, and keeps up with the player's corrections.
        let is_verdict =
            |remark: &&PictureRemark| matches!(remark, PictureRemark::TooFewGivens | PictureRemark::NoSolution);
        let remarks = Text::sentences(reading.remarks.iter().filter(|it| !is_verdict(it)).map(PictureRemark::text));
        Self {
            position: reading.position,
            doubtful: reading.doubtful,
            remark: (!remarks.is_empty()).then_some(remarks),
            outline: Outline(points),
            straightened: Rc::new(reading.straightened.into()),
        }
    }
}

impl From<Picture> for Image {
    fn from(picture: Picture) -> Self {
        Self { width: picture.width as u32, height: picture.height as u32, rgba: picture.rgba }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn corners_that_cross_are_put_in_clockwise_order() {
        let [top_left, top_right, bottom_right, bottom_left] = Outline::INSET.0;
        let expected = [(0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85)].map(|(x, y)| Point { x, y });
        assert_eq!(Outline([top_left, bottom_right, bottom_left, top_right]).corners().0, expected);
        assert_eq!(Outline([bottom_left, top_left, top_right, bottom_right]).corners().0[1..], expected[..3]);
    }

    #[test]
    fn found_corners_are_within_reach_and_begin_at_the_top_left() {
        let corners = [(1.2, 0.25), (f32::NAN, 1.0), (0.0, 0.5), (-0.1, 0.0)].map(|(x, y)| Point { x, y });
        let found = PhotoReading::from(PictureReading {
            remarks: Vec::new(),
            position: crate::engine::board::Grid::EMPTY.into(),
            doubtful: CellSet::EMPTY,
            corners: Corners(corners),
            straightened: Picture::from_rgba(1, 1, vec![0; 4]).unwrap(),
        });
        assert_eq!(found.outline.0.map(|PicturePoint { x, y }| (x, y)), [(0, 0), (1000, 250), (0, 1000), (0, 500)]);
    }
}
