//! Boards from pixels. `docs/pictures.md` gives the design.

mod board_image;
mod cell_image;
mod choice;
mod geometry;
mod glyphs;
mod grid;
mod network;
mod notes;
mod origins;
mod patch;
mod pixels;
mod reading;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod transcript;

use board_image::BoardImage;
use cell_image::CellImage;
pub(crate) use geometry::Corners;
pub(crate) use geometry::Point;
use geometry::{Place, Quad};
use grid::{FoundGrid, Pyramid, Ruling};
use network::Network;
pub use pixels::Picture;
pub use reading::{PictureError, PictureReading};

/// Each takes a look at all its cells.
const MOST_GRIDS: usize = 5;

/// Finds the board in a photo or a screenshot, and reads it.
pub fn read_picture(picture: &Picture) -> Result<PictureReading, PictureError> {
    recognise(picture, None, &|_| ())
}

/// As [`read_picture`], within the corners if the player has set them. `progress` hears of percentages.
pub(crate) fn recognise(
    picture: &Picture,
    corners: Option<Corners>,
    progress: &dyn Fn(u8),
) -> Result<PictureReading, PictureError> {
    let picture = picture.shrunk();
    let (pyramid, network) = (Pyramid::of(&picture), Network::new());
    progress(15);
    let board = match corners {
        Some(corners) => {
            let mesh = grid::within(&Quad::within(corners, picture.size()), &pyramid);
            let board = mesh.map(|mesh| BoardImage::upright(&picture, &mesh, &network));
            board.filter(|board| board.is_board(1)).ok_or(PictureError::NoBoard)?
        }
        None => {
            let grids = grid::find(&pyramid);
            progress(50);
            board_among(&grids, &picture, &network)?
        }
    };
    progress(75);
    let transcript::Transcript { position, doubtful } = transcript::transcribe(&board, &network);
    let corners = board.outline().as_corners(picture.size());
    let remark = if !board.cut_off.is_empty() {
        Some("The picture cuts off part of the board. Typeface in the marked cells, or take it again.")
    } else if !board.is_screenshot && !position.entries.filled().is_empty() {
        Some("Your own digits are read, but small notes are not.")
    } else {
        None
    };
    Ok(PictureReading { position, doubtful, remark, corners, straightened: board.straightened() })
}

/// The first grid that holds a puzzle. A full one, such as yesterday's solution, is taken only if there is no other.
fn board_among(grids: &[FoundGrid], picture: &Picture, network: &Network) -> Result<BoardImage, PictureError> {
    let mut fallback = Err(PictureError::NoBoard);
    for grid in grids.iter().take(MOST_GRIDS) {
        let fewest = match grid.ruling {
            Ruling::Cells => 4,
            Ruling::Boxes => 15,
            Ruling::Other(side) => {
                if matches!(fallback, Err(PictureError::NoBoard)) && has_digits_all_over(grid, picture, network) {
                    fallback = Err(PictureError::OtherSize(side));
                    // Any nine rows and columns of it would pass for a board.
                    if side > 9 {
                        break;
                    }
                }
                continue;
            }
        };
        let board = BoardImage::upright(picture, &grid.mesh, network);
        match board.is_board(fewest) {
            true if !board.is_full_of_print() => return Ok(board),
            true if fallback.is_err() => fallback = Ok(board),
            _ => {}
        }
    }
    fallback
}

fn has_digits_all_over(grid: &FoundGrid, picture: &Picture, network: &Network) -> bool {
    let side = grid.ruling.side();
    let has_digit = |corner: Place| network.predict(&CellImage::cut(picture, &grid.mesh, corner).patch()).is_clear();
    // More rows and columns than a 9x9 board has, or most of those of a smaller one.
    let fewest = if side > 9 { 10 } else { 2 * usize::from(side) / 3 };
    let reaches = |place: &dyn Fn(f32, f32) -> Place| {
        let has_some = |line: u8| (0..side).any(|cell| has_digit(place(f32::from(line), f32::from(cell))));
        (0..side).filter(|&line| has_some(line)).count() >= fewest
    };
    reaches(&Place::new) && reaches(&|line, cell| Place::new(cell, line))
}
