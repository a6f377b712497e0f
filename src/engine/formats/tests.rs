//! What the public API does not show: the writers, notes, struck candidates, titles and the progress report.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::engine::board::{Candidates, Cell, Digit, DigitSet};

const PUZZLE: &str = "000000007504000902087010000000001000270800040001530260700080500026054080015006000";
const SOLUTION: &str = "162495837534678912987312654658241379273869145491537268749183526326954781815726493";
const FORMS: [Form; 4] = [Form::Numbers, Form::Line, Form::Bordered, Form::Sdk];

fn puzzle() -> Position {
    PUZZLE.parse::<Grid>().unwrap().into()
}

fn digits(text: &str) -> DigitSet {
    values::digit_set(text).unwrap()
}

/// The puzzle with a 1 played in r1c1.
fn begun() -> Position {
    Position { entries: format!("{:0<81}", 1).parse().unwrap(), ..puzzle() }
}

fn only_position(text: &str) -> Position {
    let reading = read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(reading.boards().len(), 1, "{text}");
    reading.boards()[0].position()
}

fn table(between: &str, cell: impl Fn(Cell) -> String) -> String {
    Cell::all().map(|at| cell(at) + if at.column() == 8 { "\n" } else { between }).collect()
}

/// Each cell's digit, or else its candidates.
fn listed(position: &Position, cell: Cell) -> String {
    position.grid().get(cell).map_or(position.candidates()[cell], DigitSet::of).iter().map(Digit::to_char).collect()
}

fn assert_reads_back(position: &Position) {
    for form in FORMS {
        let notes = if form == Form::Sdk { position.notes } else { Candidates::NONE };
        let text = write(form, position);
        let mut expected = Position { notes, ..position.clone() };
        notes::settle(&mut expected);
        assert_eq!(only_position(&text), expected, "{text}");
    }
}

/// From empty to full, right or wrong, with any share of it played.
fn any_position() -> impl Strategy<Value = Position> {
    let cells = prop::collection::vec((0..8, 0..8, 0..9_usize, any::<u16>()), 81);
    (cells, 0..=8, 0..=8, any::<[bool; 2]>()).prop_map(|(cells, filled, played, [is_right, has_notes])| {
        let (solution, mut position) = (SOLUTION.parse::<Grid>().unwrap(), Position::from(Grid::EMPTY));
        for (cell, (fills, plays, digit, notes)) in Cell::all().zip(cells) {
            let digit = if is_right { solution.get(cell) } else { Some(Digit::at(digit)) };
            let grid = if plays < played { &mut position.entries } else { &mut position.givens };
            grid.set(cell, digit.filter(|_| fills < filled));
            position.notes[cell] = DigitSet::from_bits(if has_notes && fills >= filled { notes } else { 0 });
        }
        position
    })
}

pub(super) fn seeded() -> ProptestConfig {
    ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_written_reads_back(position in any_position()) {
        assert_reads_back(&position);
    }
}

#[test]
fn played_ones_are_not_taken_for_empty_cells() {
    assert_reads_back(&begun());
    let solution: Grid = SOLUTION.parse().unwrap();
    let one = Digit::at(0);
    // The last cells of a game are all filled with 1s: rightly, and then wrongly.
    for last in [solution.cells_with(one), solution.cells_with(Digit::at(4)), !puzzle().givens.filled()] {
        let givens = Grid::from_fn(|cell| solution.get(cell).filter(|_| !last.contains(cell)));
        assert_reads_back(&Position {
            entries: Grid::from_fn(|cell| last.contains(cell).then_some(one)),
            ..givens.into()
        });
    }
}

#[test]
fn a_puzzle_is_written_plainly() {
    let first_lines = |form| write(form, &puzzle()).lines().take(2).collect::<Vec<_>>().join("\n");
    assert_eq!(write(Form::Line, &puzzle()), PUZZLE.replace('0', ".") + "\n");
    assert_eq!(first_lines(Form::Numbers), "0 0 0 0 0 0 0 0 7\n5 0 4 0 0 0 9 0 2");
    assert_eq!(first_lines(Form::Bordered), "+-------+-------+-------+\n| . . . | . . . | . . 7 |");
    assert_eq!(first_lines(Form::Sdk), "[Puzzle]\n........7");
}

#[test]
fn entries_are_written_as_other_programs_write_them() {
    assert!(write(Form::Numbers, &begun()).starts_with("-1 -0 -0 -0 -0 -0 -0 -0 7\n5 -0 4"));
    assert!(write(Form::Line, &begun()).starts_with(":0000:x:+1.......75.4"));
    assert!(write(Form::Bordered, &begun()).contains(" *-----------*\n\n\n *-----------*\n |1..|...|..7|\n"));
    assert!(write(Form::Sdk, &begun()).contains("\n[State]\n1.......7\n"));
}

#[test]
fn deleted_candidates_are_struck() {
    let mut position = begun();
    position.struck[Cell::meeting(0, 2)] = digits("39");
    let hodoku = write(Form::Line, &begun()).replace(":::", ":313 913:::");
    let simple_sudoku = write(Form::Bordered, &puzzle()) + "\nI001\nE020039\n";
    assert_eq!([only_position(&hodoku), only_position(&simple_sudoku)], [position.clone(), position]);
}

#[test]
fn a_candidate_grid_gives_notes_and_strikes_the_rest() {
    let (cell, mut position) = (Cell::meeting(0, 2), puzzle());
    position.struck[cell] = digits("9");
    let places =
        |cell| ('1'..='9').map(|it| if listed(&position, cell).contains(it) { it } else { '.' }).collect::<String>();
    for text in [table(" ", |at| format!("{:9}", listed(&position, at))), Cell::all().map(places).collect()] {
        let read = only_position(&text);
        assert_eq!((read.notes[cell], read.struck[cell]), (digits("23"), digits("9")));
        assert!(puzzle().givens.is_within(&read.givens));
        assert!(super::read(text.as_bytes()).unwrap().remarks()[0].contains("does not mark its givens"));
    }
}

#[test]
fn a_clipboard_of_three_grids_is_one_position() {
    let read =
        only_position(&format!("{}\n{}", write(Form::Bordered, &begun()), table(" ", |at| listed(&begun(), at))));
    assert_eq!(read, Position { notes: begun().candidates(), ..begun() });
}

#[test]
fn other_programs_saves_keep_entries_and_notes() {
    let mut position = begun();
    position.notes[Cell::at(1)] = digits("36");
    let fields = |cell| match (position.givens.numbers()[Cell::index(cell)], cell.index()) {
        (_, 0) => ("1|-|1|".to_owned(), "0a".to_owned()),
        (_, 1) => ("0|3,6,|1|".to_owned(), "1i".to_owned()),
        (given, _) => (format!("{given}|-|{}|", u8::from(given == 0)), format!("0{given}")),
    };
    let (open_sudoku, wiki): (String, String) = Cell::all().map(fields).unzip();
    assert_eq!(only_position(&format!("<game data=\"version: 1&#10;{open_sudoku}\" />")), position);
    assert_eq!(only_position(&format!("https://example.org/sudoku.htm?bd=S9B{wiki}")), position);

    let sudocue = table(" ", |cell| if cell.index() == 0 { "u1".into() } else { listed(&begun(), cell) });
    assert_eq!(only_position(&sudocue).entries, begun().entries);
    let dotted =
        |cell| puzzle().givens.get(cell).map_or(u8::from(cell.index() == 0).to_string(), |it| format!("{it}."));
    assert_eq!(only_position(&table(" ", dotted)), begun());
    assert_eq!(only_position("3x3:h7_5a4c9a2a8_7a1i1c2_7a8c4c1_5_3a2_6a7c8a5c2_6a5_4a8b1_5b6c"), puzzle());
}

#[test]
fn colours_are_not_a_board() {
    let colours = table("", |cell| (cell.index() % 3).to_string());
    assert_eq!(only_position(&format!("{}[Colours]\n{colours}", write(Form::Sdk, &begun()))), begun());
}

#[test]
fn a_board_has_the_title_that_the_file_gives_it() {
    let grid = write(Form::Numbers, &puzzle());
    let titles = [
        (format!("Grid 01\n{grid}"), Some("Grid 01")),
        (format!("# Monday (hard)\n\n{grid}"), Some("Monday (hard)")),
        (format!("#A Someone\n#D Corner case\n#H 28\n[Puzzle]\n{grid}"), Some("Corner case")),
        (format!("{PUZZLE} 7.1 # two wings"), Some("two wings")),
        (format!("Week 3: {PUZZLE}"), Some("Week 3")),
        (format!("puzzle,solution\n{PUZZLE},{SOLUTION}"), None),
        (format!("00af15c6c3de {PUZZLE} 7.2"), None),
        (format!("https://example.org/#p={PUZZLE}"), None),
        (format!("{{\"givens\": \"{PUZZLE}\"}}"), None),
        (grid.clone(), None),
    ];
    for (text, title) in titles {
        assert_eq!(read(text.as_bytes()).unwrap().boards()[0].title(), title, "{text}");
    }
    let long = read(format!("{}\n{grid}", "längere ".repeat(20)).as_bytes()).unwrap();
    assert_eq!(long.boards()[0].title().unwrap().chars().count(), 61);
}

#[test]
fn only_a_board_with_progress_says_so() {
    let reading = read((write(Form::Line, &puzzle()) + &write(Form::Line, &begun())).as_bytes()).unwrap();
    let boards: Vec<_> = reading.boards().iter().map(|board| (board.givens(), board.has_progress())).collect();
    assert_eq!(boards, [(puzzle().givens, false), (puzzle().givens, true)]);
}

#[test]
fn each_percent_is_reported_once_even_within_a_line() {
    for between in ["\n", ","] {
        let mut reported = Vec::new();
        read_with_progress([PUZZLE; 500].join(between).as_bytes(), &mut |percent| reported.push(percent)).unwrap();
        assert_eq!(reported, (1..=100).collect::<Vec<u8>>());
    }
}

#[test]
fn a_file_is_refused_only_past_64_mib() {
    assert!(refuse_size(64 << 20).is_none());
    assert!(refuse_size((64 << 20) + 1).is_some());
}
