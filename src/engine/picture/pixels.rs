//! A decoded picture.

use std::borrow::Cow;
use std::ops::{Add, Mul};

use nalgebra::Vector3;

use super::PictureError;
use super::geometry::{Place, is_within};
use crate::engine::formats::MOST_BYTES;

/// Red, green and blue, each from 0 to 255.
pub(super) type Rgb = Vector3<f32>;

/// A decoded photo or screenshot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) rgba: Vec<u8>,
}

impl Picture {
    /// No more detail than this is used, so whoever decodes a larger picture may as well shrink it.
    pub(crate) const LONGEST_SIDE: u32 = 2048;

    /// Whether a file of this many bytes, and a picture of this size, are within the limits: 64 MiB and 100
    /// megapixels. Ask before decoding.
    pub fn admit(bytes: u64, width: u32, height: u32) -> Result<(), PictureError> {
        if bytes > MOST_BYTES {
            Err(PictureError::TooManyBytes)
        } else if u64::from(width) * u64::from(height) > 100_000_000 {
            Err(PictureError::TooManyPixels)
        } else {
            Ok(())
        }
    }

    /// From red, green, blue and alpha for each pixel, row by row.
    pub fn from_rgba(width: u32, height: u32, rgba: Vec<u8>) -> Result<Self, PictureError> {
        Self::admit(0, width, height)?;
        let (width, height) = (width as usize, height as usize);
        if rgba.is_empty() || rgba.len() != width * height * 4 {
            return Err(PictureError::Unreadable);
        }
        Ok(Self { width, height, rgba })
    }

    /// What is transparent lies on white.
    pub(super) fn pixel(&self, index: usize) -> Rgb {
        let pixel = &self.rgba[4 * index..][..4];
        let colour = Rgb::new(f32::from(pixel[0]), f32::from(pixel[1]), f32::from(pixel[2]));
        if pixel[3] == u8::MAX { colour } else { Rgb::repeat(255.0).lerp(&colour, f32::from(pixel[3]) / 255.0) }
    }

    pub(super) fn size(&self) -> Place {
        Place::new(self.width as f32, self.height as f32)
    }

    pub(super) fn shows(&self, place: Place) -> bool {
        is_within(place, self.size())
    }

    pub(super) fn at(&self, place: Place) -> Rgb {
        blend(place, self.width, self.height, |index| self.pixel(index))
    }

    pub(super) fn from_colours(width: usize, height: usize, colours: impl Iterator<Item = Rgb>) -> Self {
        let bytes = |colour: Rgb| [colour.x, colour.y, colour.z, 255.0].map(|part| (part + 0.5) as u8);
        Self { width, height, rgba: colours.flat_map(bytes).collect() }
    }

    pub(super) fn doubled(&self) -> Self {
        let (width, height) = (2 * self.width, 2 * self.height);
        let place = |index: usize| Place::new((index % width) as f32, (index / width) as f32).add_scalar(0.5) / 2.0;
        Self::from_colours(width, height, (0..width * height).map(|index| self.at(place(index))))
    }

    /// With no side much past `LONGEST_SIDE`.
    pub(super) fn shrunk(&self) -> Cow<'_, Self> {
        let factor = self.width.max(self.height).div_ceil(Self::LONGEST_SIDE as usize * 5 / 4);
        if factor == 1 { Cow::Borrowed(self) } else { Cow::Owned(self.shrunk_by(factor)) }
    }

    pub(super) fn shrunk_by(&self, factor: usize) -> Self {
        let (width, height) = (self.width.div_ceil(factor), self.height.div_ceil(factor));
        let block = |at: usize, limit: usize| at * factor..limit.min((at + 1) * factor);
        let mean = |index: usize| {
            let (xs, ys) = (block(index % width, self.width), block(index / width, self.height));
            let count = (xs.len() * ys.len()) as f32;
            ys.flat_map(|y| xs.clone().map(move |x| self.pixel(y * self.width + x))).sum::<Rgb>() / count
        };
        Self::from_colours(width, height, (0..width * height).map(mean))
    }
}

pub(super) fn luminance(colour: Rgb) -> f32 {
    colour.dot(&Rgb::new(0.3, 0.59, 0.11))
}

/// Mixes the four pixels around a place. Beyond the picture, its edge goes on.
#[inline]
pub(super) fn blend<T>(place: Place, width: usize, height: usize, pixel: impl Fn(usize) -> T) -> T
where
    T: Add<Output = T> + Mul<f32, Output = T>,
{
    let neighbours = |at: f32, count: usize| {
        let at = (at - 0.5).max(0.0);
        let first = (at as u32 as usize).min(count - 1);
        (first, (first + 1).min(count - 1), (at - first as f32).min(1.0))
    };
    let ((left, right, across), (top, bottom, down)) = (neighbours(place.x, width), neighbours(place.y, height));
    let row = |y: usize| pixel(y * width + left) * (1.0 - across) + pixel(y * width + right) * across;
    row(top) * (1.0 - down) + row(bottom) * down
}
