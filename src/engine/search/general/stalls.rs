//! Holds the count of guesses down on the worst boards known, and looks for worse ones.

use super::Search;
use crate::engine::board::{Cell, Digit, Puzzle, Rules};
use crate::engine::search::stalls::{Dice, verdict};

/// Lines as [`climb_towards_more_guesses`] prints them: a board, its verdict, and its count of guesses.
const WORST_BOARDS: &str = include_str!("stalls.txt");
const MOST_GUESSES: u64 = 50_000;

fn worst_boards() -> impl Iterator<Item = (Puzzle, &'static str)> {
    WORST_BOARDS.lines().map(|line| {
        let mut words = line.split(' ');
        (words.next().unwrap().parse().unwrap(), words.next().unwrap())
    })
}

fn search(board: &Puzzle) -> Search {
    Search::run(&board.clone().into())
}

#[test]
fn the_worst_boards_take_few_guesses_either_way_up() {
    for (board, expected) in worst_boards() {
        for board in [board.rotated(), board] {
            let Search { found, guesses, .. } = search(&board);
            assert_eq!(verdict(found), expected, "{board}");
            assert!(found.any().is_none_or(|it| board.rules.is_solved(&it) && board.givens.is_within(&it)), "{board}");
            assert!(guesses <= MOST_GUESSES, "{board} took {guesses} guesses");
        }
    }
}

/// `SEED=7 cargo test --release --lib general::stalls -- --ignored --nocapture`
#[test]
#[ignore = "takes minutes, and prints lines for stalls.txt"]
fn climb_towards_more_guesses() {
    let mut dice = Dice::new(std::env::var("SEED").map_or(0, |seed| seed.parse().unwrap()));
    for (start, _) in worst_boards() {
        let board = climb(start, &mut dice);
        let Search { found, guesses, .. } = search(&board);
        println!("{board} {} {guesses}", verdict(found));
        assert!(guesses <= MOST_GUESSES, "{board} is a new stall");
    }
}

/// The board with the most guesses on a walk that takes every step up, and small steps down.
fn climb(mut board: Puzzle, dice: &mut Dice) -> Puzzle {
    let mut guesses = search(&board).guesses;
    let mut peak = (board.clone(), guesses);
    for _ in 0..2000 {
        let next = changed(&board, dice);
        let next_guesses = search(&next).guesses;
        if 100 * next_guesses >= (100 - dice.roll(30) as u64) * guesses {
            (board, guesses) = (next, next_guesses);
        }
        if guesses > peak.1 {
            peak = (board.clone(), guesses);
        }
    }
    peak.0
}

/// The 9x9 board with a given more or less, or with two cells of a jigsaw in each other's regions.
fn changed(board: &Puzzle, dice: &mut Dice) -> Puzzle {
    let mut board = board.clone();
    match dice.roll(if board.rules.has_boxes() { 2 } else { 4 }) {
        0 => board.givens.set(Cell::at(dice.roll(81)), Some(Digit::at(dice.roll(9)))),
        1 => {
            let givens = board.givens.filled();
            givens.iter().nth(dice.roll(givens.len().max(1))).into_iter().for_each(|cell| board.givens.set(cell, None));
        }
        _ => {
            let mut map = board.rules.region_map();
            map.swap(dice.roll(81), dice.roll(81));
            let extras = board.rules.extra_cells();
            board.rules = Rules::with_regions(&map).unwrap().with_extras(&extras).unwrap();
        }
    }
    board
}
