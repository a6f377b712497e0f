use super::*;
use crate::app::game::tests::entering;
use crate::app::game::tests::{at, full_grid};
use crate::app::game::{Game, Sheet};
use crate::engine::board::{Cell, CellSet, Digit, DigitSet, Grid, Position};
use crate::engine::generate::{self, Level};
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

fn hint(position: &Position) -> Advice<Hint> {
    run(FindHint { standing: position.into(), near: Cell::at(0) })
}

fn cells(indices: &[usize]) -> CellSet {
    indices.iter().map(|&index| Cell::at(index)).collect()
}

/// The first two rows of the full grid can trade digits in columns 1, 4 and 7, and nowhere else.
pub(crate) fn two_solutions() -> Grid {
    judge::without(&full_grid(), cells(&[0, 3, 6, 9, 12, 15]))
}

fn with_entries(givens: Grid, entries: &[(usize, u8)]) -> Position {
    let mut position = Position::from(givens);
    entries.iter().for_each(|&(cell, digit)| position.entries.set(Cell::at(cell), Digit::new(digit)));
    position
}

fn puzzle() -> (Grid, Grid) {
    let givens = generate::generate(Level::Medium, 3).unwrap();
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
    assert_eq!((finish.by_logic, finish.by_search, solution.is_solved()), (0, 6, true));
}

#[test]
fn the_move_at_fault_is_the_first_that_left_no_solution() {
    for (moves, wrong) in [([(0, 4), (15, 1)], 15), ([(15, 1), (0, 4)], 0)] {
        let mut game = Game::new(&Sheet::new(two_solutions()));
        moves.into_iter().for_each(|(cell, digit)| assert!(game.play(entering(&game, cell, digit))));
        assert_eq!(run(Check((&game).into())), Advice::Slips(Slips { entries: cells(&[wrong]), struck: vec![] }));
    }
}

#[test]
fn strikes_that_leave_a_row_no_place_for_a_digit_are_a_mistake() {
    let mut position = Position::from(two_solutions());
    [0, 6].into_iter().for_each(|cell| position.struck[Cell::at(cell)].insert(Digit::at(0)));
    let slips = Slips { entries: CellSet::EMPTY, struck: vec![at(6, 1)] };
    assert_eq!(run(Check((&position).into())), Advice::Slips(slips));
}

#[test]
fn a_hint_on_several_solutions_asks_for_a_choice() {
    let digits: DigitSet = [Digit::at(0), Digit::at(3)].into_iter().collect();
    assert_eq!(hint(&two_solutions().into()), Advice::Sound(Hint::Choice(Cell::at(0), digits)));
}

#[test]
fn striking_a_true_candidate_is_a_mistake_but_partial_notes_are_not() {
    let (givens, solution) = puzzle();
    let cell = (!givens.filled()).first().unwrap();
    let (right, mut position) = (solution.get(cell).unwrap(), Position::from(givens));
    position.notes[cell] = !DigitSet::of(right);
    assert_eq!(hint(&position), hint(&givens.into()));
    position.struck[cell] = DigitSet::of(right);
    let slips = Slips { entries: CellSet::EMPTY, struck: vec![at(cell.index(), right.get())] };
    assert_eq!(hint(&position), Advice::Slips(slips));
}

#[test]
fn the_editor_is_told_which_cells_differ() {
    assert_eq!(run(Diagnose(two_solutions())), Diagnosis::Many(cells(&[0, 3, 6, 9, 12, 15])));
}

#[test]
fn the_editor_is_told_which_givens_to_remove() {
    let (mut givens, solution) = puzzle();
    let wrong = Position::from(givens).candidates().iter().find(|it| solution.get(it.cell) != Some(it.digit)).unwrap();
    givens.set(wrong.cell, Some(wrong.digit));
    let Diagnosis::RemoveOneOf(culprits) = run(Diagnose(givens)) else { panic!("no culprit") };
    assert!(culprits.contains(wrong.cell));
    for cell in givens.filled() {
        assert_eq!(solve(&judge::without(&givens, CellSet::of(cell))).any().is_some(), culprits.contains(cell));
    }
}

#[test]
fn two_separate_faults_are_both_pointed_out() {
    // Neither r1c9 nor r9c1 has a digit left.
    let givens: Grid = format!("{:0<63}{}", "123456780000000009", "010000000034567892").parse().unwrap();
    let Diagnosis::RemoveAll(culprits) = run(Diagnose(givens)) else { panic!("{:?}", run(Diagnose(givens))) };
    assert!(culprits.len() >= 2 && solve(&judge::without(&givens, culprits)).any().is_some());
}
