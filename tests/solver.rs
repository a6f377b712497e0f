//! Holds `solve` and `Puzzle::solve` against a plain backtracker. `benches/race/check` does the same for the wasm builds.

// proptest is not built for wasm.
#![cfg(not(target_arch = "wasm32"))]

mod backtracker;

use backtracker::Backtracker;
use nonet::{Grid, Kind, Level, Puzzle, Rules, Solutions, solve};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::RngSeed;

type Numbers = [u8; 81];

fn grid(numbers: &Numbers) -> Grid {
    numbers.map(|number| number.to_string()).concat().parse().unwrap()
}

fn numbers(grid: &Grid) -> Numbers {
    let text = grid.to_string();
    std::array::from_fn(|cell| text.as_bytes()[cell] - b'0')
}

fn clashes(board: &Numbers) -> bool {
    Backtracker::new(Rules::classic()).clashes(board)
}

fn assert_agrees_with_the_backtracker(board: &Numbers) {
    assert_verdict(&grid(board).into(), solve(&grid(board)));
}

fn assert_verdict(puzzle: &Puzzle, answer: Solutions) {
    let (backtracker, givens) = (Backtracker::new(puzzle.rules()), puzzle.cells());
    let count = match answer {
        Solutions::None => 0,
        Solutions::One(_) => 1,
        Solutions::Many(_) => 2,
    };
    assert_eq!(count, backtracker.solutions(&givens), "{puzzle}");
    if let Some(solution) = answer.any().map(|grid| puzzle.rules().cells_of(&grid)) {
        assert!(!solution.contains(&0) && !backtracker.clashes(&solution), "{puzzle} gave {answer:?}");
        assert!(givens.iter().zip(solution).all(|(&given, digit)| given == 0 || given == digit));
    }
}

/// Small boards whose regions are rows with some cells swapped, with or without diagonals. Many have no solution.
fn odd_rules() -> impl Strategy<Value = Rules> {
    (4..=6_u8, prop::collection::vec(any::<(Index, Index)>(), 0..8), any::<bool>()).prop_map(
        |(size, swaps, crossed)| {
            let mut labels: Vec<u8> = (0..size * size).map(|cell| cell / size).collect();
            let cells = labels.len();
            swaps.iter().for_each(|(one, other)| labels.swap(one.index(cells), other.index(cells)));
            let rules = Rules::with_regions(&labels).unwrap();
            if crossed { rules.with_diagonals().unwrap() } else { rules }
        },
    )
}

/// A solution of three shuffled boxes on the diagonal, which always have one.
fn full_grids() -> impl Strategy<Value = Numbers> {
    let shuffled = || Just([1, 2, 3, 4, 5, 6, 7, 8, 9]).prop_shuffle();
    [shuffled(), shuffled(), shuffled()].prop_map(|boxes| {
        let diagonal = std::array::from_fn(|cell| {
            let (row, column) = (cell / 9, cell % 9);
            if row / 3 == column / 3 { boxes[row / 3][row % 3 * 3 + column % 3] } else { 0 }
        });
        numbers(&solve(&grid(&diagonal)).any().unwrap())
    })
}

fn parts_of_full_grids(givens: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Numbers> {
    (full_grids(), subsequence(Vec::from_iter(0..81), givens))
        .prop_map(|(full, kept)| std::array::from_fn(|cell| if kept.contains(&cell) { full[cell] } else { 0 }))
}

/// Puzzles with one solution and no given to spare. Many of them need guesses.
fn minimal_puzzles() -> impl Strategy<Value = Numbers> {
    (full_grids(), Just(Vec::from_iter(0..81)).prop_shuffle()).prop_map(|(mut board, order)| {
        for cell in order {
            let digit = std::mem::take(&mut board[cell]);
            if !matches!(solve(&grid(&board)), Solutions::One(_)) {
                board[cell] = digit;
            }
        }
        board
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_part_of_a_full_grid_gets_the_right_verdict(board in parts_of_full_grids(0..=81)) {
        assert_agrees_with_the_backtracker(&board);
    }

    #[test]
    fn a_changed_cell_gets_the_right_verdict(
        mut board in parts_of_full_grids(24..=81),
        cell in 0..81_usize,
        digit in 1..=9_u8,
    ) {
        board[cell] = digit;
        assert_agrees_with_the_backtracker(&board);
    }

    #[test]
    fn a_minimal_puzzle_has_one_solution_and_many_without_a_given(mut board in minimal_puzzles(), nth in 0..17_usize) {
        assert_agrees_with_the_backtracker(&board);
        *board.iter_mut().filter(|number| **number != 0).nth(nth).unwrap() = 0;
        assert_agrees_with_the_backtracker(&board);
    }

    #[test]
    fn an_entry_that_clashes_with_nothing_gets_the_right_verdict(mut board in minimal_puzzles(), pick: Index) {
        let entries = (0..81).flat_map(|cell| (1..=9).map(move |digit| (cell, digit)));
        let backtracker = Backtracker::new(Rules::classic());
        let fits = |&(cell, digit): &(usize, u8)| board[cell] == 0 && backtracker.fits(&board, cell, digit);
        let entries: Vec<_> = entries.filter(fits).collect();
        let &(cell, digit) = pick.get(&entries);
        board[cell] = digit;
        assert_agrees_with_the_backtracker(&board);
    }

    #[test]
    fn a_changed_puzzle_of_any_kind_gets_the_right_verdict(
        kind in select(Kind::ALL),
        seed: u64,
        dropped in prop::collection::vec(any::<Index>(), 0..40),
        changed in prop::option::of(any::<(Index, Index)>()),
    ) {
        let puzzle = Puzzle::generate(kind, Level::Easy, seed).unwrap();
        let (rules, mut cells) = (puzzle.rules(), puzzle.cells());
        dropped.iter().for_each(|cell| *cell.get_mut(&mut cells) = 0);
        if let Some((cell, digit)) = changed {
            *cell.get_mut(&mut cells) = digit.index(rules.size()) as u8 + 1;
        }
        let puzzle = Puzzle::new(rules.clone(), &cells).unwrap();
        assert_verdict(&puzzle, puzzle.solve());
    }

    /// The first row is in order, which spares the backtracker every other order of the digits.
    #[test]
    fn an_odd_layout_gets_the_right_verdict(rules in odd_rules()) {
        let mut cells = vec![0; rules.size().pow(2)];
        let empty = Puzzle::new(rules.clone(), &cells).unwrap();
        (0..rules.size()).for_each(|cell| cells[cell] = cell as u8 + 1);
        let puzzle = Puzzle::new(rules, &cells).unwrap();
        assert_verdict(&puzzle, puzzle.solve());
        match puzzle.solve() {
            Solutions::None => assert_eq!(empty.solve(), Solutions::None),
            _ => assert!(matches!(empty.solve(), Solutions::Many(_))),
        }
    }
}

#[test]
fn two_equal_givens_leave_no_solution_just_when_they_share_a_house() {
    for first in 0..81 {
        for second in 0..first {
            let mut board = [0; 81];
            board[first] = (first + second) as u8 % 9 + 1;
            board[second] = board[first];
            assert_eq!(solve(&grid(&board)) == Solutions::None, clashes(&board), "{}", grid(&board));
        }
    }
}

#[test]
fn a_full_grid_of_one_digit_has_no_solution() {
    assert!((1..=9).all(|digit| solve(&grid(&[digit; 81])) == Solutions::None));
}

#[test]
fn the_empty_board_has_many_solutions() {
    assert_agrees_with_the_backtracker(&[0; 81]);
}
