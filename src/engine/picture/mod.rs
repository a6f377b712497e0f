//! Boards from pixels. `docs/pictures.md` gives the design.

mod board_image;
mod cell_image;
mod choice;
mod geometry;
mod glyphs;
mod grid;
mod hidden;
mod network;
mod notes;
mod origins;
mod patch;
mod pixels;
mod reading;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod transcript;
mod variant;

use board_image::BoardImage;
use cell_image::CellImage;
pub(crate) use geometry::Corners;
pub(crate) use geometry::Point;
use geometry::{Place, Quad};
use grid::{FoundGrid, Pyramid, Ruling};
use network::Network;
pub use pixels::Picture;
pub use reading::{PictureError, PictureReading, PictureRemark};
use transcript::{Transcript, transcribe};
use variant::CageOutlines;

use crate::engine::board::{Candidates, CellSet};

/// Each takes a look at all its cells.
const MOST_GRIDS: usize = 5;
/// In pixels. Digits in smaller cells are often misread.
const SMALL_CELL: f32 = 20.0;
/// In pixels. A larger picture is not worth a second search.
const LONGEST_THUMBNAIL: f32 = 640.0;
/// A reading with no solution and more doubtful cells than this is mostly guesses.
const MOST_DOUBTFUL: usize = 30;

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
            mesh.ok_or(PictureError::NoBoard).and_then(|mesh| admit(BoardImage::upright(&picture, &mesh, &network), 1))
        }
        None => {
            let grids = grid::find(&pyramid);
            progress(50);
            board_among(&grids, &picture, &network)
        }
    };
    let board = board.map_err(|error| match error {
        PictureError::NoBoard if is_too_small(&picture) => PictureError::TooSmall,
        error => error,
    })?;
    progress(75);
    read_board(&board, &picture, &pyramid, &network)
}

fn read_board(
    board: &BoardImage,
    picture: &Picture,
    pyramid: &Pyramid,
    network: &Network,
) -> Result<PictureReading, PictureError> {
    let Transcript { mut position, doubtful, is_puzzle, mut remarks } = transcribe(board, network);
    // One solution by the classic rules outweighs any look of other rules.
    if !is_puzzle && let Some(variant) = variant::refusal(board) {
        return Err(variant);
    }
    if remarks.contains(&PictureRemark::NoSolution) && doubtful.len() > MOST_DOUBTFUL {
        return Err(PictureError::Illegible);
    }
    let has_cages = CageOutlines::of(board).are_certain();
    if has_cages {
        (position.notes, position.struck) = (Candidates::NONE, Candidates::NONE);
    }
    // On paper, lines fade for many reasons.
    let may_be_covered = board.is_screenshot || !is_puzzle;
    let covered = if may_be_covered { hidden::covered(board, pyramid) - board.cut_off } else { CellSet::EMPTY };
    let causes = [
        (has_cages, PictureRemark::CagesLeftOut),
        (!board.cut_off.is_empty(), PictureRemark::CutOff),
        (!covered.is_empty(), PictureRemark::Covered),
        (board.cell_size() < SMALL_CELL, PictureRemark::Small),
    ];
    remarks.splice(..0, causes.into_iter().filter_map(|(holds, remark)| holds.then_some(remark)));
    Ok(PictureReading {
        position,
        doubtful: doubtful | board.cut_off | covered,
        remarks,
        corners: board.outline().as_corners(picture.size()),
        straightened: board.straightened(),
    })
}

/// For a picture in which no board was found: whether it has no room for one, or shows a grid only when enlarged.
fn is_too_small(picture: &Picture) -> bool {
    let has_tiny_grid = || {
        let is_tiny =
            |grid: &FoundGrid| grid.ruling == Ruling::Cells && grid.mesh.pitch(Place::zeros()) < 1.5 * SMALL_CELL;
        grid::find(&Pyramid::of(&picture.doubled())).iter().any(is_tiny)
    };
    picture.size().min() < 10.0 * SMALL_CELL || picture.size().max() <= LONGEST_THUMBNAIL && has_tiny_grid()
}

/// The board if it has this many digits and they mostly keep the rules, or else the likeliest reason why not.
fn admit(board: BoardImage, fewest: usize) -> Result<BoardImage, PictureError> {
    if board.is_board(fewest) {
        Ok(board)
    } else if board.cell_size() < SMALL_CELL {
        Err(PictureError::TooSmall)
    } else {
        Err(variant::refusal(&board).unwrap_or(PictureError::NoBoard))
    }
}

/// The first grid that holds a puzzle. A full one, such as yesterday's solution, is taken only if there is no other.
fn board_among(grids: &[FoundGrid], picture: &Picture, network: &Network) -> Result<BoardImage, PictureError> {
    let mut fallback = Err(PictureError::NoBoard);
    for grid in grids.iter().take(MOST_GRIDS) {
        let is_unexplained = matches!(fallback, Err(PictureError::NoBoard));
        let fewest = match grid.ruling {
            Ruling::Cells => 4,
            Ruling::Boxes => 15,
            Ruling::Other(side) => {
                if is_unexplained && has_digits_all_over(grid, picture, network) {
                    fallback = Err(PictureError::OtherSize(side));
                    // Any nine rows and columns of it would pass for a board.
                    if side > 9 {
                        break;
                    }
                }
                continue;
            }
        };
        match admit(BoardImage::upright(picture, &grid.mesh, network), fewest) {
            Ok(board) if !board.is_full_of_print() => return Ok(board),
            Ok(board) if fallback.is_err() => fallback = Ok(board),
            // A Killer with no digits is still the puzzle, and its solution may be printed beside it.
            Err(PictureError::Killer) if is_unexplained => return Err(PictureError::Killer),
            Err(cause) if is_unexplained && grid.ruling == Ruling::Cells => fallback = Err(cause),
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
