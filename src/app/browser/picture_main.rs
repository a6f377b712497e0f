//! The picture worker: the browser decodes, and the recogniser reads.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;

use super::decoding::{self, Decoded};
use super::worker_main::{WorkerHost, reply, serve};
use crate::app::features::photo::{DecodedPicture, Outline, PhotoReading, PictureReply, ReadPicture};
use crate::app::worker::{self, Host};
use crate::engine::picture::{self, Picture};
use crate::language::text;

/// The longest side of the picture that the corners are placed on, in pixels.
const SHOWN_SIDE: u32 = 1200;

/// How much of the wait goes to decoding, in percent.
const DECODING: u8 = 30;

/// Reads the page's pictures until the page ends the worker.
pub fn run_picture_worker() {
    serve(|job, host| spawn_local(async move { reply(&worker::encode(&read(job, &host).await)) }));
}

async fn read(ReadPicture(within): ReadPicture, host: &WorkerHost) -> PictureReply {
    if decoding::is_scrambled() {
        return Err(text!(PictureScrambled));
    }
    let file = host.file.as_ref().ok_or(text!(FileUnreadable))?;
    let pictures = Decoded::of(file).await.and_then(|it| it.shrunk([Picture::LONGEST_SIDE, SHOWN_SIDE]));
    let [picture, whole] = pictures.map_err(|why| why.text())?;
    host.progress(DECODING);
    let progress =
        |percent: u8| host.progress(DECODING + (u32::from(percent.min(100)) * u32::from(100 - DECODING) / 100) as u8);
    let board = picture::recognise(&picture, within.map(Outline::corners), &progress);
    Ok(DecodedPicture { whole: Rc::new(whole.into()), board: board.map(PhotoReading::from).map_err(|why| why.text()) })
}
