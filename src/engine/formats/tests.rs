//! What the public API does not show: the writers, which boards have progress, and the progress report.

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

/// The puzzle with a 1 played in r1c1.
fn begun() -> Position {
    Position { entries: format!("{:0<81}", 1).parse().unwrap(), ..puzzle() }
}

fn only_position(text: &str) -> Position {
    let reading = read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(reading.boards().len(), 1, "{text}");
    reading.boards()[0].position()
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

/// A full grid of each sort of rules.
const VARIANTS: [&str; 6] = [
    "1234341221434321",
    "1234341243212143-x",
    "1234534512512342345145123-j1112211322433324435544555",
    "123456456123231564564231312645645312-h112233445566",
    "1234567856781234214365876587214334127856785634124321876587654321",
    "162495837534678912987312654658241379273869145491537268749183526326954781815726493-x-w",
];

/// As [`any_position`], by other rules.
fn any_variant() -> impl Strategy<Value = Position> {
    (prop::sample::select(&VARIANTS[..]), any_position()).prop_map(|(full, source)| {
        let Puzzle { rules, givens } = full.parse().unwrap();
        let mut position = Position::from(Puzzle::empty(rules.clone()));
        for cell in rules.cells() {
            position.givens.set(cell, source.givens.get(cell).and(givens.get(cell)));
            position.entries.set(cell, source.entries.get(cell).map(|it| Digit::at(it.index() % rules.size())));
            position.notes[cell] = source.notes[cell] & rules.digits();
        }
        position
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_variant_reads_back_with_its_rules(position in any_variant()) {
        let back = |form| {
            let text = write(form, &position);
            let reading = read_any(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(reading.boards().len(), 1, "{text}");
            reading.boards()[0].position()
        };
        prop_assert_eq!(read_link(&write_link(&position)), Some(Ok((position.clone(), None))));
        prop_assert_eq!(back(Form::Line), position.clone());
        prop_assert_eq!(back(Form::Numbers), Position { notes: Candidates::NONE, ..position.clone() });
        let candidates = position.candidates();
        if position.entries == Grid::EMPTY && position.empty_cells().iter().all(|cell| !candidates[cell].is_empty()) {
            prop_assert_eq!(back(Form::Candidates).rules, position.rules);
        }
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
fn only_a_board_with_progress_says_so() {
    let reading = read((write(Form::Line, &puzzle()) + &write(Form::Line, &begun())).as_bytes()).unwrap();
    let boards: Vec<_> = reading.boards().iter().map(|board| (board.givens, board.has_progress())).collect();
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

#[test]
fn a_killer_reads_back_from_each_form_that_holds_it() {
    use crate::engine::board::Kind;
    use crate::engine::generate::Level;

    let small: Puzzle = "0000000000000000-x-k03211120721314072212203223241043132414210433344344".parse().unwrap();
    let gappy: Puzzle = format!("{:0<81}-k0321122", "").parse().unwrap();
    let [easy, hard] = [Level::Easy, Level::Hard].map(|level| Puzzle::generate(Kind::Killer, level, 1).unwrap());
    for (puzzle, for_others) in
        [(easy, [false, true]), (hard, [true, true]), (small, [false, true]), (gappy, [true, false])]
    {
        assert_eq!([Form::JSudoku, Form::Solo].map(|form| form.holds(&puzzle)), for_others);
        for form in Form::ALL.into_iter().filter(|form| form.holds(&puzzle)) {
            let text = write(form, &puzzle.clone().into());
            let reading = read_any(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
            let back = reading.boards()[0].puzzle();
            assert!(back == puzzle || (form == Form::Candidates && back.rules == puzzle.rules), "{text}");
        }
    }
}
