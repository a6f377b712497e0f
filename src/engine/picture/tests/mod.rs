mod doubts;
mod drawing;

use drawing::{BLACK, BLUE, Camera, GREY, Look, TestImage, Typeface, WHITE};

use super::pixels::Rgb;
use super::*;
use crate::engine::board::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, Position, Rules};
use crate::engine::generate::{Level, generate};
use crate::engine::search::solve;

const CORNER: Place = Place::new(60.0, 70.0);
const CELL: f32 = 48.0;

fn puzzle(seed: u64) -> (Grid, Grid) {
    let givens = generate(Level::Medium, seed).unwrap();
    (givens, solve(&givens).any().unwrap())
}

/// Every fifth empty cell is filled in, and the one after it has notes.
fn game(seed: u64) -> Position {
    let (givens, solution) = puzzle(seed);
    let mut position = Position::from(givens);
    for cells in (!givens.filled()).iter().collect::<Vec<_>>().chunks_exact(5) {
        position.entries.set(cells[0], solution.get(cells[0]));
        position.notes[cells[1]] = Rules::classic().candidates(&givens)[cells[1]];
    }
    position
}

fn screenshot(position: &Position, look: &Look) -> Picture {
    let mut page = TestImage::new(560, look.ground);
    page.board(CORNER, CELL, position, look);
    page.screenshot()
}

fn newspaper(givens: Grid) -> TestImage {
    let mut page = TestImage::new(560, WHITE);
    page.puzzle(CORNER, CELL, givens);
    for (index, letter) in "Sudoku:fill-every-row-with-1-to-9".chars().enumerate() {
        page.write(letter, Place::new(66.0 + 13.0 * index as f32, 45.0), 26.0, Look::LIGHT.given);
    }
    page
}

fn middle(cell: Cell) -> Place {
    CORNER + Place::new(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5) * CELL
}

fn refusal(picture: &Picture) -> Option<PictureError> {
    read_picture(picture).err()
}

#[test]
fn a_screenshot_gives_givens_entries_and_notes_however_the_app_tells_them_apart() {
    let night = Rgb::new(25.0, 28.0, 36.0);
    let looks = [
        ("by ink", Look::LIGHT),
        ("by weight", Look { given: Typeface { ink: BLACK, is_bold: true }, entry: Look::LIGHT.given, ..Look::LIGHT }),
        ("by ground", Look { given_ground: Rgb::repeat(228.0), entry: Look::LIGHT.given, ..Look::LIGHT }),
        ("no border", Look { has_border: false, notes_begin_below: true, ..Look::LIGHT }),
        ("box lines alone", Look { has_border: false, thin_line: WHITE, ..Look::LIGHT }),
        (
            "dark",
            Look {
                ground: night,
                given_ground: night,
                thin_line: night * 2.0,
                box_line: GREY,
                given: Typeface { ink: WHITE, is_bold: false },
                entry: Typeface { ink: BLUE.add_scalar(35.0), is_bold: false },
                ..Look::LIGHT
            },
        ),
    ];
    for (seed, (name, look)) in (0..).zip(looks) {
        let reading = read_picture(&screenshot(&game(seed), &look)).expect(name);
        assert_eq!((reading.position, reading.doubtful), (game(seed), CellSet::EMPTY), "{name}");
    }
}

#[test]
fn a_wrong_entry_is_read_as_it_stands() {
    let mut position = game(1);
    let (cell, right) = position.entries.digits().next().unwrap();
    position.entries.set(cell, Digit::all().find(|&digit| digit != right));
    assert_eq!(read_picture(&screenshot(&position, &Look::LIGHT)).unwrap().position, position);
}

#[test]
fn notes_in_every_empty_cell_are_the_candidates() {
    let givens = puzzle(2).0;
    let mut position = Position { notes: Rules::classic().candidates(&givens), ..givens.into() };
    let cell = Cell::all().find(|&cell| position.notes[cell].len() > 2).unwrap();
    let struck = position.notes[cell].first().unwrap();
    position.notes[cell].remove(struck);
    let picture = screenshot(&position, &Look::LIGHT);
    position.struck[cell] = DigitSet::of(struck);
    assert_eq!(read_picture(&picture).unwrap().position, position);
}

#[test]
fn a_photo_is_read_at_any_turn_and_angle_and_on_a_curved_page() {
    let views = [(3.0, 0.0, 0.0), (43.0, 0.0, 0.0), (95.0, 0.4, 0.0), (188.0, 0.0, 0.3), (250.0, -0.3, -0.2)];
    for (seed, (degrees, tilt, curve)) in (0..).zip(views) {
        let (givens, camera) = (puzzle(seed).0, Camera { degrees, tilt, curve });
        let reading = read_picture(&newspaper(givens).photo(camera)).unwrap();
        assert_eq!(reading.position, givens.into(), "{camera:?}");
        assert!(reading.doubtful.len() <= 3, "{camera:?}");
    }
}

#[test]
fn the_puzzle_is_taken_and_not_the_solution_beside_it() {
    let mut page = TestImage::new(800, WHITE);
    page.puzzle(Place::new(10.0, 200.0), 40.0, puzzle(3).0);
    page.puzzle(Place::new(390.0, 200.0), 44.0, puzzle(4).1);
    let reading = read_picture(&page.photo(Camera { degrees: 4.0, ..Camera::default() })).unwrap();
    assert_eq!(reading.position.givens, puzzle(3).0);
}

#[test]
fn cells_that_the_picture_cuts_off_are_marked_and_spoken_of() {
    let mut page = TestImage::new(560, WHITE);
    page.puzzle(Place::new(60.0, 560.0 - 8.0 * CELL), CELL, puzzle(3).0);
    let reading = read_picture(&page.screenshot()).unwrap();
    assert!((72..81).all(|index| reading.doubtful.contains(Cell::at(index))));
    assert_eq!(reading.remarks[0], PictureRemark::CutOff);
}

#[test]
fn handwriting_is_an_entry_and_never_a_given() {
    let givens = puzzle(5).0;
    let seven = [(-11.0, -13.0), (0.0, -15.0), (12.0, -17.0), (4.0, 0.0), (-3.0, 17.0)];
    let four = [(-2.0, -17.0), (-8.0, -5.0), (-12.0, 5.0), (13.0, 2.0), (6.0, 3.0), (8.0, -10.0), (3.0, 18.0)];
    let (mut page, mut entries) = (newspaper(givens), Grid::EMPTY);
    for (cell, (digit, strokes)) in
        (!givens.filled()).iter().step_by(6).zip([(7, &seven[..]), (4, &four)].iter().cycle())
    {
        page.scribble(&strokes.iter().map(|&(x, y)| middle(cell) + Place::new(x, y)).collect::<Vec<_>>());
        entries.set(cell, Digit::new(*digit));
    }
    let position = read_picture(&page.photo(Camera { degrees: -5.0, ..Camera::default() })).unwrap().position;
    assert_eq!((position.givens, position.entries), (givens, entries));
}

#[test]
fn print_that_shows_through_the_page_is_no_digit() {
    let givens = puzzle(6).0;
    let mut page = newspaper(givens);
    for cell in (!givens.filled()).iter().step_by(4) {
        page.write('8', middle(cell), CELL, Typeface { ink: Rgb::repeat(232.0), is_bold: true });
    }
    assert_eq!(read_picture(&page.photo(Camera::default())).unwrap().position, givens.into());
}

#[test]
fn a_puzzle_with_a_misprint_is_not_mended_but_marked() {
    let mut givens = puzzle(7).0;
    let (first, digit) = givens.digits().next().unwrap();
    let second = (Rules::classic().peers(first) & givens.filled()).first().unwrap();
    givens.set(second, Some(digit));
    let page = newspaper(givens);
    for picture in [page.screenshot(), page.photo(Camera::default())] {
        let reading = read_picture(&picture).unwrap();
        assert_eq!(reading.position.grid(), givens);
        assert!(reading.doubtful.contains(second));
        assert_eq!(reading.remarks, [PictureRemark::NoSolution]);
    }
}

#[test]
fn corners_that_are_set_roughly_and_in_any_order_are_enough() {
    let mut page = TestImage::new(900, WHITE);
    page.puzzle(Place::new(20.0, 20.0), 55.0, puzzle(8).0);
    page.puzzle(Place::new(540.0, 540.0), 38.0, puzzle(9).0);
    let corners = [(886.0, 877.0), (535.0, 546.0), (546.0, 888.0), (878.0, 534.0)];
    let corners = Corners(corners.map(|(x, y)| Point { x: x / 900.0, y: y / 900.0 }));
    let reading = recognise(&page.screenshot(), Some(corners), &|_| ()).unwrap();
    assert_eq!(reading.position, puzzle(9).0.into());
    assert!((reading.corners.0[0].x - 0.6).abs() < 0.003, "{:?}", reading.corners);
}

#[test]
fn a_board_of_another_size_is_named() {
    for (side, boxes) in [(4, [2, 2]), (6, [3, 2]), (12, [4, 3]), (16, [4, 4])] {
        let (mut page, size) = (TestImage::new(700, WHITE), (600 / side) as f32);
        page.rule(CORNER, size, side, boxes, &Look::LIGHT);
        for (row, column) in (0..side * side).filter(|index| index % 5 < 2).map(|index| (index / side, index % side)) {
            let symbol = b"123456789ABCDEFG"[(row % boxes[1] * boxes[0] + row / boxes[1] + column) % side];
            page.write(
                symbol.into(),
                CORNER + Place::new(column as f32 + 0.5, row as f32 + 0.5) * size,
                size,
                Look::LIGHT.given,
            );
        }
        assert_eq!(refusal(&page.screenshot()), Some(PictureError::OtherSize(side as u8)));
    }
}

#[test]
fn no_board_is_invented() {
    let table = Grid::from_fn(|cell| Digit::new((cell.index() * cell.index() % 7 + 1) as u8));
    let mut keypad = TestImage::new(560, WHITE);
    keypad.rule(CORNER, 140.0, 3, [3, 3], &Look::LIGHT);
    for (key, digit) in (0..9).zip(Digit::all()) {
        let at = Place::new((key % 3) as f32 + 0.5, (key / 3) as f32 + 0.5) * 140.0;
        keypad.write(digit.to_char(), CORNER + at, 48.0, Look::LIGHT.given);
    }
    for (index, page) in
        [TestImage::new(300, GREY), newspaper(Grid::EMPTY), newspaper(table), keypad].iter().enumerate()
    {
        assert_eq!(refusal(&page.screenshot()), Some(PictureError::NoBoard), "{index}");
        assert_eq!(refusal(&page.photo(Camera::default())), Some(PictureError::NoBoard), "{index}");
    }
}

#[test]
fn no_size_and_no_corners_cause_a_panic() {
    let odd = [f32::NAN, f32::INFINITY, -1e30, 0.0, 0.5, 1.0, 7.0];
    for (width, height) in [(1, 1), (1, 40_000), (40_000, 1), (2, 3), (200, 200), (3000, 70)] {
        let bytes = (0..4 * width * height).map(|index: u32| (index.wrapping_mul(2_654_435_761) >> 24) as u8);
        let picture = Picture::from_rgba(width, height, bytes.collect()).unwrap();
        let cause = if width.min(height) < 200 { PictureError::TooSmall } else { PictureError::NoBoard };
        assert_eq!(refusal(&picture), Some(cause));
        for shift in 0..odd.len() {
            let point = |index: usize| Point { x: odd[(index + shift) % 7], y: odd[(index * shift + 3) % 7] };
            assert!(recognise(&picture, Some(Corners([0, 1, 2, 3].map(point))), &|_| ()).is_err());
        }
    }
}

#[test]
fn what_is_past_the_limits_is_refused_before_it_is_decoded() {
    assert_eq!(Picture::admit(64 << 20, 10_000, 10_000), Ok(()));
    assert_eq!(Picture::admit((64 << 20) + 1, 1, 1), Err(PictureError::TooManyBytes));
    assert_eq!(Picture::admit(1, 10_000, 10_001), Err(PictureError::TooManyPixels));
    assert_eq!(Picture::from_rgba(2, 2, vec![0; 15]), Err(PictureError::Unreadable));
}
