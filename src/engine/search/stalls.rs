//! Holds the count of guesses down on the worst boards known, and looks for worse ones.

use std::iter::repeat_with;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::tree::{HASTY_GUESSES, Search};
use super::{Solutions, solve};
use crate::engine::board::{Cell, Digit, Grid, Rules, shuffled};

/// Lines as [`climb_towards_more_guesses`] prints them: a board, its verdict, and its count of guesses.
const WORST_BOARDS: &str = include_str!("stalls.txt");
const MOST_GUESSES: u64 = 2000;

fn worst_boards() -> impl Iterator<Item = (Grid, &'static str)> {
    WORST_BOARDS.lines().map(|line| {
        let mut words = line.split(' ');
        (words.next().unwrap().parse().unwrap(), words.next().unwrap())
    })
}

pub(super) fn verdict(found: Solutions) -> &'static str {
    match found {
        Solutions::None => "none",
        Solutions::One(_) => "one",
        Solutions::Many(_) => "many",
    }
}

fn assert_settled_soon(board: &Grid, expected: &str) {
    let search = Search::run(board);
    assert_eq!(verdict(search.found), expected, "{board}");
    let solves = |solution| Rules::classic().is_solved(&solution) && board.is_within(&solution);
    assert!(search.found.any().is_none_or(solves), "{board}");
    assert!(search.guesses <= MOST_GUESSES, "{board} took {} guesses", search.guesses);
}

#[test]
fn the_worst_boards_take_few_guesses() {
    worst_boards().for_each(|(board, expected)| assert_settled_soon(&board, expected));
}

#[test]
fn shuffled_copies_of_the_worst_boards_take_few_guesses() {
    let mut dice = Dice::new(1);
    for (board, expected) in worst_boards() {
        (0..50).for_each(|_| assert_settled_soon(&dice.shuffled(&board), expected));
    }
}

#[test]
fn starting_again_at_any_guess_keeps_the_verdict() {
    let mut dice = Dice::new(2);
    let full = solve(&Grid::EMPTY).any().unwrap();
    for _ in 0..100 {
        // The way down to a minimal puzzle passes boards with one solution and boards with a few.
        let mut puzzle = dice.shuffled(&full);
        for cell in dice.order::<81>().map(Cell::at) {
            let mut sparser = puzzle;
            sparser.set(cell, None);
            let search = Search::run(&sparser);
            for limit in 0..search.guesses {
                assert_eq!(
                    verdict(Search::with_hasty_guesses(&sparser, limit).found),
                    verdict(search.found),
                    "{sparser}"
                );
            }
            if let Solutions::One(_) = search.found {
                puzzle = sparser;
            }
        }
    }
}

/// `SEED=7 cargo test --release --lib climb -- --ignored --nocapture`
#[test]
#[ignore = "takes minutes, and prints lines for stalls.txt"]
fn climb_towards_more_guesses() {
    let mut dice = Dice::new(std::env::var("SEED").map_or(0, |seed| seed.parse().unwrap()));
    let fresh = repeat_with(|| dice.sparse_board()).filter(|board| Search::run(board).guesses > HASTY_GUESSES);
    let starts: Vec<_> = worst_boards().map(|(board, _)| board).chain(fresh.take(16)).collect();
    let peaks: Vec<_> = starts.into_iter().map(|start| climb(start, &mut dice)).collect();
    for board in &peaks {
        let search = Search::run(board);
        println!("{board} {} {}", verdict(search.found), search.guesses);
    }
    peaks.iter().for_each(|board| assert!(Search::run(board).guesses <= MOST_GUESSES, "{board} is a new stall"));
}

/// The board with the most guesses on a walk that takes every step up, and small steps down.
fn climb(start: Grid, dice: &mut Dice) -> Grid {
    let (mut board, mut guesses) = (start, Search::run(&start).guesses);
    let mut peak = (board, guesses);
    for _ in 0..10_000 {
        let next = dice.changed(&board);
        let next_guesses = Search::run(&next).guesses;
        if 100 * next_guesses >= (100 - dice.roll(15) as u64) * guesses {
            (board, guesses) = (next, next_guesses);
        }
        if guesses > peak.1 {
            peak = (board, guesses);
        }
    }
    peak.0
}

pub(super) struct Dice(SplitMix64);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    pub(super) fn roll(&mut self, sides: usize) -> usize {
        self.0.next_u32() as usize % sides
    }

    fn order<const N: usize>(&mut self) -> [usize; N] {
        let mut order = std::array::from_fn(|index| index);
        (1..N).for_each(|index| order.swap(index, self.roll(index + 1)));
        order
    }

    fn shuffled(&mut self, board: &Grid) -> Grid {
        shuffled(&(*board).into(), self.0.next_u64()).givens
    }

    /// The board with up to two givens taken away and up to two added, or now and then shuffled.
    fn changed(&mut self, board: &Grid) -> Grid {
        if self.roll(10) == 0 {
            return self.shuffled(board);
        }
        let mut board = *board;
        for _ in 0..self.roll(3) {
            let givens = board.filled();
            givens.iter().nth(self.roll(givens.len().max(1))).into_iter().for_each(|cell| board.set(cell, None));
        }
        (0..self.roll(3)).for_each(|_| self.try_a_given(&mut board));
        board
    }

    fn sparse_board(&mut self) -> Grid {
        let mut board = Grid::EMPTY;
        (0..25).for_each(|_| self.try_a_given(&mut board));
        board
    }

    /// Puts a digit in a cell, unless it would clash.
    fn try_a_given(&mut self, board: &mut Grid) {
        let (cell, digit) = (Cell::at(self.roll(81)), Digit::at(self.roll(9)));
        if Rules::classic().peers(cell).iter().all(|peer| board.get(peer) != Some(digit)) {
            board.set(cell, Some(digit));
        }
    }
}
