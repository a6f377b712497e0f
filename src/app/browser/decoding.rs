//! Pixels from a file, by the browser's own decoders. They weigh nothing, and follow a photo's EXIF turn.

use js_sys::{Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ImageBitmap, OffscreenCanvas, OffscreenCanvasRenderingContext2d as Context};

use super::worker_main::{bytes_of, scope};
use crate::engine::picture::{Picture, PictureError};

/// Nearly every picture gives its size within this many bytes.
const HEADER: i32 = 1 << 18;

/// A picture at some size, in the browser's memory.
pub(super) struct Decoded(ImageBitmap);

impl Drop for Decoded {
    /// The collector would take its time, and a photo is 50 MB.
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Decoded {
    /// A small file can hold a huge picture, so its size is read from its header first.
    pub(super) async fn of(file: &Blob) -> Result<Self, PictureError> {
        let size_in = |part: &Blob| imagesize::blob_size(&bytes_of(part)?).ok();
        let header = file.slice_with_i32_and_i32(0, HEADER).ok();
        let size = header.as_ref().and_then(size_in).or_else(|| size_in(file)).ok_or(PictureError::Unreadable)?;
        Picture::admit(file.size() as u64, size.width as u32, size.height as u32)?;
        let decoding = scope().create_image_bitmap_with_blob(file).map_err(unreadable)?;
        Ok(Self(JsFuture::from(decoding).await.map_err(unreadable)?.unchecked_into()))
    }

    /// The picture on white, with no side longer than each of these in turn.
    pub(super) fn shrunk(self, [first, second]: [u32; 2]) -> Result<[Picture; 2], PictureError> {
        let (larger, canvas) = self.within(first)?;
        let (smaller, _) = Self::from_canvas(&canvas)?.within(second)?;
        Ok([larger, smaller])
    }

    /// By halves at most: a browser blends four neighbours, so in a longer step it would miss thin lines.
    fn within(mut self, longest_side: u32) -> Result<(Picture, OffscreenCanvas), PictureError> {
        loop {
            let longest = self.0.width().max(self.0.height()).max(1);
            let next = longest.div_ceil(2).max(longest_side).min(longest);
            let scaled = |side: u32| ((u64::from(side) * u64::from(next)).div_ceil(u64::from(longest))) as u32;
            let (width, height) = (scaled(self.0.width()), scaled(self.0.height()));
            let context = filled(width, height, "#fff").map_err(unreadable)?;
            let (across, down) = (width.into(), height.into());
            context.draw_image_with_image_bitmap_and_dw_and_dh(&self.0, 0.0, 0.0, across, down).map_err(unreadable)?;
            if next <= longest_side {
                let rgba = context.get_image_data(0.0, 0.0, across, down).map_err(unreadable)?.data().0;
                return Ok((Picture::from_rgba(width, height, rgba)?, context.canvas()));
            }
            self = Self::from_canvas(&context.canvas())?;
        }
    }

    fn from_canvas(canvas: &OffscreenCanvas) -> Result<Self, PictureError> {
        canvas.transfer_to_image_bitmap().map(Self).map_err(unreadable)
    }
}

/// Whether a known colour reads back as another, as it does in Firefox when that resists fingerprinting. Other
/// browsers add a little noise, which does no harm.
pub(super) fn is_scrambled() -> bool {
    const KNOWN: [u8; 4] = [0x20, 0x80, 0xc0, 0xff];
    const NOISE: u8 = 8;
    let pixels = filled(4, 4, "#2080c0").and_then(|context| context.get_image_data(0.0, 0.0, 4.0, 4.0));
    pixels.is_ok_and(|pixels| {
        pixels.data().iter().zip(KNOWN.iter().cycle()).any(|(read, known)| read.abs_diff(*known) > NOISE)
    })
}

/// A canvas of one colour, in main memory: fetching pixels back from a graphics card is slow.
fn filled(width: u32, height: u32, colour: &str) -> Result<Context, JsValue> {
    let options = Object::new();
    Reflect::set(&options, &"willReadFrequently".into(), &JsValue::TRUE)?;
    let context = OffscreenCanvas::new(width, height)?.get_context_with_context_options("2d", &options)?;
    let context: Context = context.ok_or(JsValue::NULL)?.unchecked_into();
    context.set_fill_style_str(colour);
    context.fill_rect(0.0, 0.0, width.into(), height.into());
    Ok(context)
}

fn unreadable(_: JsValue) -> PictureError {
    PictureError::Unreadable
}
