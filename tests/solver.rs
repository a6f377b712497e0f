//! Holds `solve` against a plain backtracker. `benches/race/check` does the same for the wasm builds.

// proptest is not built for wasm.
#![cfg(not(target_arch = "wasm32"))]

use nonet::{Grid, Solutions, solve};
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};
use proptest::test_runner::RngSeed;

type Numbers = [u8; 81];

fn grid(numbers: &Numbers) -> Grid {
    numbers.map(|number| number.to_string()).concat().parse().unwrap()
}

fn numbers(grid: &Grid) -> Numbers {
    let text = grid.to_string();
    std::array::from_fn(|cell| text.as_bytes()[cell] - b'0')
}

/// Bit `n` is set if another cell of the same row, column or box holds `n`.
fn seen(board: &Numbers, cell: usize) -> u16 {
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    let peers = (0..9).flat_map(|at| [9 * row + at, 9 * at + column, corner + at / 3 * 9 + at % 3]);
    peers.filter(|&peer| peer != cell).fold(0, |seen, peer| seen | 1 << board[peer])
}

fn fits(board: &Numbers, cell: usize, digit: u8) -> bool {
    seen(board, cell) >> digit & 1 == 0
}

fn clashes(board: &Numbers) -> bool {
    (0..81).any(|cell| board[cell] != 0 && !fits(board, cell, board[cell]))
}

/// Counts solutions up to two.
fn backtrack(mut board: Numbers, found: &mut usize) {
    let open = (0..81).filter(|&cell| board[cell] == 0);
    let Some(cell) = open.max_by_key(|&cell| (seen(&board, cell) | 1).count_ones()) else {
        return *found += 1;
    };
    for digit in 1..=9 {
        if *found < 2 && fits(&board, cell, digit) {
            board[cell] = digit;
            backtrack(board, found);
        }
    }
}

fn assert_agrees_with_the_backtracker(board: &Numbers) {
    let mut expected = 0;
    if !clashes(board) {
        backtrack(*board, &mut expected);
    }
    let answer = solve(&grid(board));
    let count = match answer {
        Solutions::None => 0,
        Solutions::One(_) => 1,
        Solutions::Many(_) => 2,
    };
    assert_eq!(count, expected, "{}", grid(board));
    if let Some(solution) = answer.any().as_ref().map(numbers) {
        assert!(!solution.contains(&0) && !clashes(&solution), "{} gave {answer:?}", grid(board));
        assert!(board.iter().zip(solution).all(|(&given, digit)| given == 0 || given == digit));
    }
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
        let entries: Vec<_> = entries.filter(|&(cell, digit)| board[cell] == 0 && fits(&board, cell, digit)).collect();
        let &(cell, digit) = pick.get(&entries);
        board[cell] = digit;
        assert_agrees_with_the_backtracker(&board);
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
