//! A decoded picture.

use super::PictureError;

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
        if bytes > 64 << 20 {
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
}
