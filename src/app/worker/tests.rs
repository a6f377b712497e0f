use super::audit::{Advice, Mistakes};
use super::{Host, Job};

use crate::app::features::hints::{Check, FindHint, FoundHint};
use crate::app::features::play::Finish;
use crate::app::game::tests::{at, entering, full_grid};
use crate::app::game::{BoardState, Game};
use crate::engine::board::{Cell, CellSet, Digit, DigitSet, Grid, Position, Rules};
use crate::engine::generate::{Level, generate};
use crate::engine::search::solve;

/// A host whose clock gains a second each time that it is read.
#[derive(Default)]
pub(crate) struct TestHost(std::cell::Cell<f64>, Vec<u8>);

impl Host for TestHost {
    fn now(&self) -> f64 {
        self.0.replace(self.0.get() + 1000.0)
    }

    fn progress(&self, _: u8) {}

    fn file(&self) -> Option<Vec<u8>> {
        Some(self.1.clone())
    }
}

impl TestHost {
    pub(crate) fn with_file(file: Vec<u8>) -> Self {
        Self(Default::default(), file)
    }
}

fn run<J: Job>(job: J) -> J::Reply {
    job.run(&TestHost::default())
}

fn hint(position: &Position) -> Advice<FoundHint> {
    run(FindHint { position: position.into(), near: Cell::at(0) })
}

fn cells(indices: &[usize]) -> CellSet {
    indices.iter().map(|&index| Cell::at(index)).collect()
}

/// The first two rows of the full grid can trade digits in columns 1, 4 and 7, and nowhere else.
pub(crate) fn two_solutions() -> Grid {
    Grid::from_fn(|cell| full_grid().get(cell).filter(|_| !cells(&[0, 3, 6, 9, 12, 15]).contains(cell)))
}

fn with_entries(givens: Grid, entries: &[(usize, u8)]) -> Position {
    let mut position = Position::from(givens);
    entries.iter().for_each(|&(cell, digit)| position.entries.set(Cell::at(cell), Digit::new(digit)));
    position
}

fn puzzle() -> (Grid, Grid) {
    let givens = generate(Level::Medium, 3).unwrap();
    (givens, solve(&givens).any().unwrap())
}

#[test]
fn finish_keeps_entries_that_lead_to_either_solution() {
    for digit in [1, 4] {
        let (solution, finish) = run(Finish((&with_entries(two_solutions(), &[(0, digit)])).into())).unwrap();
        assert_eq!((solution.get(Cell::at(0)), finish.several), (Digit::new(digit), true));
        assert_eq!((finish.by_logic, finish.by_search), (5, 0));
    }
}

#[test]
fn finish_searches_only_where_reasoning_ends() {
    let (solution, finish) = run(Finish((&Position::from(two_solutions())).into())).unwrap();
    assert_eq!((finish.by_logic, finish.by_search, Rules::classic().is_solved(&solution)), (0, 6, true));
}

#[test]
fn the_move_at_fault_is_the_first_that_left_no_solution() {
    for (moves, wrong) in [([(0, 4), (15, 1)], 15), ([(15, 1), (0, 4)], 0)] {
        let mut game = Game::new(&BoardState::new(&two_solutions().into()));
        moves.into_iter().for_each(|(cell, digit)| assert!(game.play(entering(&game, cell, digit))));
        assert_eq!(run(Check((&game).into())), Advice::Mistakes(Mistakes { entries: cells(&[wrong]), struck: vec![] }));
    }
}

#[test]
fn strikes_that_leave_a_row_no_place_for_a_digit_are_a_mistake() {
    let mut position = Position::from(two_solutions());
    [0, 6].into_iter().for_each(|cell| position.struck[Cell::at(cell)].insert(Digit::at(0)));
    let mistakes = Mistakes { entries: CellSet::EMPTY, struck: vec![at(6, 1)] };
    assert_eq!(run(Check((&position).into())), Advice::Mistakes(mistakes));
}

#[test]
fn a_hint_on_several_solutions_asks_for_a_choice() {
    let digits: DigitSet = [Digit::at(0), Digit::at(3)].into_iter().collect();
    assert_eq!(hint(&two_solutions().into()), Advice::Sound(FoundHint::Choice(Cell::at(0), digits)));
}

#[test]
fn striking_a_true_candidate_is_a_mistake_but_partial_notes_are_not() {
    let (givens, solution) = puzzle();
    let cell = (!givens.filled()).first().unwrap();
    let (right, mut position) = (solution.get(cell).unwrap(), Position::from(givens));
    position.notes[cell] = !DigitSet::of(right);
    assert_eq!(hint(&position), hint(&givens.into()));
    position.struck[cell] = DigitSet::of(right);
    let mistakes = Mistakes { entries: CellSet::EMPTY, struck: vec![at(cell.index(), right.get())] };
    assert_eq!(hint(&position), Advice::Mistakes(mistakes));
}
