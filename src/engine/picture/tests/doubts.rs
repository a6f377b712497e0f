//! Pictures that could be taken for another puzzle. Each is read right, marked, or refused by its cause.

use super::*;
use crate::engine::search::Solutions;

const AMBER: Rgb = Rgb::new(255.0, 206.0, 64.0);
const RED: Rgb = Rgb::new(220.0, 30.0, 30.0);

fn corner_of(cell: Cell) -> Place {
    middle(cell).add_scalar(-CELL / 2.0)
}

fn drawn(position: &Position, look: &Look) -> TestImage {
    let mut page = TestImage::new(560, look.ground);
    page.board(CORNER, CELL, position, look);
    page
}

fn without(mut givens: Grid, cells: CellSet) -> Grid {
    cells.iter().for_each(|cell| givens.set(cell, None));
    givens
}

fn has_many_solutions(givens: Grid) -> bool {
    matches!(solve(&givens), Solutions::Many(_))
}

#[test]
fn glare_on_a_given_is_marked_and_changes_no_other() {
    let givens = puzzle(1).0;
    let needed = givens.filled().iter().filter(|&cell| has_many_solutions(without(givens, CellSet::of(cell))));
    let hidden: Vec<_> = needed.take(3).collect();
    assert_eq!(hidden.len(), 3);
    for cell in hidden {
        let mut page = TestImage::new(560, GREY);
        page.board(CORNER, CELL, &givens.into(), &Look { given_ground: GREY, thin_line: GREY * 0.5, ..Look::LIGHT });
        page.disc(middle(cell), 0.48 * CELL, WHITE);
        let reading = read_picture(&page.photo(Camera { degrees: 3.0, ..Camera::default() })).unwrap();
        assert_eq!(reading.position, without(givens, CellSet::of(cell)).into());
        assert!(reading.doubtful.contains(cell));
        assert_eq!(reading.remarks, [PictureRemark::TooFewGivens]);
    }
}

#[test]
fn ink_that_bleeds_into_the_ground_makes_no_entries() {
    let givens = puzzle(2).0;
    let mut page = drawn(&Grid::EMPTY.into(), &Look::LIGHT);
    for (cell, digit) in givens.digits() {
        // JPEG tints the ground around the digits that have the most ink.
        if ![1, 4, 7].contains(&digit.get()) {
            page.fill(middle(cell) - Place::new(12.0, 15.0), Place::new(24.0, 30.0), Rgb::new(250.0, 240.0, 238.0));
        }
        page.write(digit.to_char(), middle(cell), CELL, Typeface { ink: RED * 0.5, is_bold: false });
    }
    let reading = read_picture(&page.screenshot()).unwrap();
    assert_eq!((reading.position, reading.doubtful), (givens.into(), CellSet::EMPTY));
}

/// The puzzle, with all its givens of these values in red.
fn with_red(givens: Grid, values: &[u8]) -> (Picture, CellSet) {
    let red: CellSet = givens.digits().filter(|(_, it)| values.contains(&it.get())).map(|(cell, _)| cell).collect();
    let position = Position { entries: without(givens, !red), ..without(givens, red).into() };
    (screenshot(&position, &Look { entry: Typeface { ink: RED, is_bold: false }, ..Look::LIGHT }), red)
}

#[test]
fn highlighted_givens_stay_givens() {
    let givens = puzzle(3).0;
    assert_eq!(read_picture(&with_red(givens, &[5]).0).unwrap().position, givens.into());
}

#[test]
fn entries_that_the_puzzle_needs_are_marked_and_spoken_of() {
    let givens = puzzle(3).0;
    for (values, are_taken) in [(&[1, 7][..], true), (&[1, 4, 7], false)] {
        let (picture, red) = with_red(givens, values);
        let reading = read_picture(&picture).unwrap();
        assert_eq!(reading.position.givens, if are_taken { givens } else { without(givens, red) }, "{values:?}");
        assert_eq!((reading.doubtful, reading.remarks), (red, vec![PictureRemark::UnsureSplit]), "{values:?}");
    }
}

#[test]
fn a_highlight_that_hides_the_givens_shading_costs_no_given() {
    let position = Position { notes: Candidates::NONE, ..game(3) };
    let lit = Digit::all().find(|&digit| position.entries.cells_with(digit).is_empty()).unwrap();
    let look = Look { given_ground: Rgb::repeat(225.0), entry: Look::LIGHT.given, ..Look::LIGHT };
    let mut page = drawn(&position, &look);
    for cell in position.givens.cells_with(lit).iter() {
        page.disc(middle(cell), 0.45 * CELL, AMBER);
        page.write(lit.to_char(), middle(cell), CELL, look.given);
    }
    assert_eq!(read_picture(&page.screenshot()).unwrap().position, position);
}

#[test]
fn coloured_givens_are_known_by_making_a_puzzle() {
    let (givens, solution) = puzzle(4);
    let entries = without(solution, givens.filled() | Cell::all().skip(30).collect());
    assert!(entries.filled().len() > 15 && has_many_solutions(entries));
    let position = Position { entries, ..givens.into() };
    let look = Look { given: Look::LIGHT.entry, entry: Look::LIGHT.given, ..Look::LIGHT };
    assert_eq!(read_picture(&screenshot(&position, &look)).unwrap().position, position);
}

#[test]
fn tinted_boxes_a_solid_selection_and_discs_change_nothing() {
    let night = Rgb::new(25.0, 28.0, 45.0);
    for (ground, given_ink, entry_ink) in [(WHITE * 0.92, BLACK, BLUE), (night, WHITE, BLUE.add_scalar(90.0))] {
        let position = Position { notes: Candidates::NONE, ..game(5) };
        let (selected, lit) = position.givens.digits().nth(7).unwrap();
        let mut page = TestImage::new(560, ground);
        for cell in Cell::all() {
            let hue = Rgb::from_fn(|part, _| {
                10.0 + 10.0 * (0.7 * Rules::classic().region_of(cell).number() as f32 + 2.1 * part as f32).sin()
            });
            page.fill(corner_of(cell), Place::repeat(CELL), if cell == selected { BLUE } else { ground + hue });
        }
        for (cell, digit) in position.grid().digits() {
            let is_bold = position.givens.get(cell).is_some();
            let ink = if cell == selected {
                WHITE
            } else if digit == lit {
                page.disc(middle(cell), 0.39 * CELL, AMBER);
                BLACK
            } else if is_bold {
                given_ink
            } else {
                entry_ink
            };
            page.write(digit.to_char(), middle(cell), 0.9 * CELL, Typeface { ink, is_bold });
        }
        page.rule(CORNER, CELL, 9, [3, 3], &Look { thin_line: GREY * 0.7, box_line: given_ink, ..Look::LIGHT });
        let reading = read_picture(&page.screenshot()).unwrap();
        assert_eq!((reading.position, reading.remarks), (position, vec![]), "{ground}");
    }
}

#[test]
fn a_neat_hand_in_a_paler_ink_is_no_given() {
    let (givens, solution) = puzzle(6);
    let (mut page, mut entries) = (newspaper(givens), Grid::EMPTY);
    for (cell, digit) in without(solution, givens.filled()).digits().step_by(9) {
        page.write(digit.to_char(), middle(cell), 1.2 * CELL, Typeface { ink: Rgb::repeat(75.0), is_bold: false });
        entries.set(cell, Some(digit));
    }
    let position = read_picture(&page.photo(Camera { degrees: 2.0, ..Camera::default() })).unwrap().position;
    assert_eq!((position.givens, position.entries), (givens, entries));
}

#[test]
fn a_handwritten_1_that_looks_like_a_4_is_a_marked_1() {
    let (givens, solution) = puzzle(5);
    let ones = solution.cells_with(Digit::at(0)) - givens.filled();
    let strokes = [(-12.0, 4.0), (5.0, -17.0), (4.0, 16.0), (4.0, 9.0), (-11.0, 10.0), (14.0, 8.0)];
    let mut page = newspaper(givens);
    ones.iter().for_each(|cell| page.scribble(&strokes.map(|(x, y)| middle(cell) + Place::new(x, y))));
    let reading = read_picture(&page.photo(Camera { degrees: 2.0, ..Camera::default() })).unwrap();
    assert_eq!((reading.position.givens, reading.position.entries), (givens, without(solution, !ones)));
    assert!(ones.is_subset(reading.doubtful));
}

#[test]
fn candidates_that_lack_the_true_digit_are_marked() {
    let (givens, solution) = puzzle(2);
    let mut position = Position { notes: Rules::classic().candidates(&givens), ..givens.into() };
    let cell = Cell::all().find(|&cell| position.notes[cell].len() > 2).unwrap();
    position.notes[cell].remove(solution.get(cell).unwrap());
    assert_eq!(read_picture(&screenshot(&position, &Look::LIGHT)).unwrap().doubtful, CellSet::of(cell));
}

#[test]
fn candidates_that_a_wrong_entry_has_struck_are_not_marked() {
    let (givens, solution) = puzzle(2);
    let wrong = Rules::classic().candidates(&givens).iter().find(|it| solution.get(it.cell) != Some(it.digit)).unwrap();
    let mut position = Position::from(givens);
    position.entries.set(wrong.cell, Some(wrong.digit));
    position.notes = Rules::classic().candidates(&position.grid());
    assert_eq!(read_picture(&screenshot(&position, &Look::LIGHT)).unwrap().doubtful, CellSet::EMPTY);
}

#[test]
fn notes_in_a_photo_of_a_screen_are_spoken_of() {
    let camera = Camera { degrees: 4.0, ..Camera::default() };
    let remarks = |position: Position| read_picture(&drawn(&position, &Look::LIGHT).photo(camera)).unwrap().remarks;
    assert_eq!(remarks(Position { entries: Grid::EMPTY, ..game(1) }), [PictureRemark::NotesLeftOut]);
    assert_eq!(remarks(puzzle(1).0.into()), []);
}

#[test]
fn cells_under_a_menu_are_marked_and_spoken_of() {
    for colour in [BLACK, WHITE] {
        let mut page = drawn(&puzzle(1).0.into(), &Look::LIGHT);
        page.fill(CORNER + Place::new(4.8, -0.5) * CELL, Place::new(4.5, 4.7) * CELL, colour);
        let reading = read_picture(&page.screenshot()).unwrap();
        assert!(Cell::all().filter(|it| it.row() < 4 && it.column() > 4).all(|it| reading.doubtful.contains(it)));
        assert_eq!(reading.remarks[0], PictureRemark::Covered);
    }
}

#[test]
fn a_small_board_is_spoken_of_and_a_tiny_one_refused() {
    let thumbnail = |side: usize, factor: usize| {
        let mut page = TestImage::new(side * factor, WHITE);
        page.puzzle(Place::repeat(12.0), 54.0, puzzle(1).0);
        read_picture(&page.screenshot().shrunk_by(factor))
    };
    let reading = thumbnail(170, 3).unwrap();
    assert_eq!((reading.position.grid(), reading.remarks[0]), (puzzle(1).0, PictureRemark::Small));
    assert_eq!([thumbnail(60, 9).err(), thumbnail(240, 6).err()], [Some(PictureError::TooSmall); 2]);
}

/// Calls `draw` for each side of a cell that borders another part, with the side's start, its direction, and the
/// direction into the cell.
fn for_each_border(part: impl Fn(Cell) -> usize, mut draw: impl FnMut(Place, Place, Place)) {
    for (cell, (rows, columns)) in Cell::all().flat_map(|cell| [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|to| (cell, to)))
    {
        let step = |at: usize, by: isize| at.checked_add_signed(by).filter(|&at| at < 9);
        let other = step(cell.row(), rows).zip(step(cell.column(), columns));
        if other.is_none_or(|(row, column)| part(Cell::meeting(row, column)) != part(cell)) {
            let outwards = Place::new(columns as f32, rows as f32);
            let along = outwards.yx().abs();
            draw(middle(cell) + (outwards - along) * CELL / 2.0, along, -outwards);
        }
    }
}

/// Its cages are pairs of cells, laid like bricks.
fn killer(givens: Grid, has_outlines: bool) -> TestImage {
    let cage = |cell: Cell| 9 * cell.row() + (cell.column() + cell.row() % 2) / 2;
    let mut page = drawn(&givens.into(), &Look::LIGHT);
    for_each_border(cage, |start, along, inwards| {
        for dash in (0..6).filter(|_| has_outlines) {
            page.fill(
                start + inwards * 5.0 + along * (5.0 + 7.0 * dash as f32),
                along * 3.0 + Place::repeat(1.0),
                BLACK,
            );
        }
    });
    for cell in Cell::all().filter(|&cell| cell.column() == 0 || cage(Cell::at(cell.index() - 1)) != cage(cell)) {
        page.fill(corner_of(cell).add_scalar(3.0), Place::new(15.0, 12.0), WHITE);
        for (symbol, x) in [('1', 7.0), (Digit::at(cell.index() % 7).to_char(), 13.0)] {
            page.write(symbol, corner_of(cell) + Place::new(x, 9.0), 16.0, Look::LIGHT.given);
        }
    }
    page
}

#[test]
fn a_killer_is_named() {
    let few = without(puzzle(1).0, Cell::all().step_by(2).collect());
    for (givens, has_outlines) in [(Grid::EMPTY, true), (few, true), (few, false)] {
        let page = killer(givens, has_outlines);
        for picture in [page.screenshot(), page.photo(Camera { degrees: 3.0, ..Camera::default() })] {
            assert_eq!(refusal(&picture), Some(PictureError::Killer), "{givens} {has_outlines}");
        }
    }
}

#[test]
fn a_killer_whose_givens_make_a_puzzle_opens_without_its_sums() {
    let reading = read_picture(&killer(puzzle(1).0, true).screenshot()).unwrap();
    assert_eq!((reading.position, reading.remarks), (puzzle(1).0.into(), vec![PictureRemark::CagesLeftOut]));
}

#[test]
fn a_jigsaw_is_named() {
    const REGIONS: &[u8] = b"111122223111222333114225333444455533444555666774556666777888669778888999778899999";
    let region = |cell: Cell| usize::from(REGIONS[cell.index()] - b'1');
    let givens = without(puzzle(1).0, Cell::all().step_by(3).collect());
    let mut page = drawn(&givens.into(), &Look { box_line: WHITE, ..Look::LIGHT });
    page.rule(CORNER, CELL, 9, [9, 9], &Look { thin_line: GREY * 0.6, ..Look::LIGHT });
    for_each_border(region, |start, along, _| page.fill(start.add_scalar(-1.0), (along * CELL).add_scalar(3.0), BLACK));
    for picture in [page.screenshot(), page.photo(Camera { degrees: 3.0, ..Camera::default() })] {
        assert_eq!(refusal(&picture), Some(PictureError::Jigsaw));
    }
}
