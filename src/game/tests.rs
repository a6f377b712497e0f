use super::*;
use crate::board::{Cell, Digit, DigitSet};

/// A full grid, each row a shift of the first: r1 is 123456789, r2 is 456789123.
pub(crate) fn full_grid() -> Grid {
    Grid::from_fn(|cell| Some(Digit::at((3 * cell.row() + cell.row() / 3 + cell.column()) % 9)))
}

/// The full grid without its first cells.
pub(crate) fn puzzle_without(cells: usize) -> Grid {
    Grid::from_fn(|cell| full_grid().get(cell).filter(|_| cell.index() >= cells))
}

pub(crate) fn at(cell: usize, digit: u8) -> Candidate {
    Candidate::new(Cell::at(cell), Digit::new(digit).unwrap())
}

pub(crate) fn entering(game: &Game, cell: usize, digit: u8) -> Move {
    let mut draft = game.draft();
    draft.enter(at(cell, digit));
    draft.finish()
}

fn enter(game: &mut Game, cell: usize, digit: u8) -> bool {
    game.play(entering(game, cell, digit))
}

fn note(game: &mut Game, cell: usize, digit: u8) {
    let mut draft = game.draft();
    draft.toggle(CellSet::of(Cell::at(cell)), Layer::Notes, at(cell, digit).digit);
    game.play(draft.finish());
}

fn erase(game: &mut Game, cell: usize) -> bool {
    let mut draft = game.draft();
    draft.erase(CellSet::of(Cell::at(cell)), &Layer::WRITTEN);
    game.play(draft.finish())
}

fn notes(game: &Game, cell: usize) -> Vec<u8> {
    game.sheet().square(Cell::at(cell)).marks(Layer::Notes).iter().map(Digit::get).collect()
}

fn empty_game() -> Game {
    Game::new(&Grid::EMPTY.into())
}

#[test]
fn a_given_cannot_be_changed() {
    let mut game = Game::new(&puzzle_without(3).into());
    assert!(!enter(&mut game, 40, 1) && !erase(&mut game, 40));
    let changes =
        [Change::Erase, Change::Enter(at(0, 1).digit, Origin::Solver), Change::Add(Layer::Notes, DigitSet::ALL)];
    assert!(!game.play(Move::Edits(changes.map(|change| Edit { cell: Cell::at(40), change }).to_vec())));
}

#[test]
fn a_digit_and_the_notes_that_it_clears_are_one_move() {
    let mut game = empty_game();
    note(&mut game, 1, 5);
    note(&mut game, 80, 5);
    enter(&mut game, 0, 5);
    assert_eq!((notes(&game, 1), notes(&game, 80)), (vec![], vec![5]));
    game.go_to(2);
    assert_eq!((notes(&game, 1), game.sheet().grid()), (vec![5], Grid::EMPTY));
}

#[test]
fn correcting_a_slip_gives_the_notes_back_even_after_rotating() {
    let mut game = empty_game();
    note(&mut game, 1, 5);
    note(&mut game, 1, 6);
    enter(&mut game, 0, 5);
    game.play(Move::Rotate);
    enter(&mut game, 80, 6);
    assert_eq!(notes(&game, 79), [5]);
    erase(&mut game, 80);
    assert_eq!(notes(&game, 79), [5, 6]);
}

#[test]
fn a_note_comes_back_only_when_nothing_rules_it_out() {
    let mut game = empty_game();
    note(&mut game, 1, 5);
    enter(&mut game, 8, 5);
    enter(&mut game, 73, 5);
    erase(&mut game, 8);
    assert!(notes(&game, 1).is_empty());
    erase(&mut game, 73);
    assert_eq!(notes(&game, 1), [5]);
}

#[test]
fn a_note_that_the_player_took_out_stays_out() {
    let mut game = empty_game();
    note(&mut game, 1, 5);
    note(&mut game, 1, 5);
    enter(&mut game, 0, 5);
    erase(&mut game, 0);
    assert!(notes(&game, 1).is_empty());
}

#[test]
fn clear_and_rotate_can_be_undone() {
    let mut game = Game::new(&puzzle_without(9).into());
    enter(&mut game, 0, 1);
    let played = game.sheet().clone();
    game.play(Move::Rotate);
    assert_eq!(game.sheet().grid(), played.grid().rotated());
    game.play(Move::Clear);
    assert_eq!(game.sheet().grid(), puzzle_without(9).rotated());
    game.go_to(1);
    assert_eq!(game.sheet(), &played);
}

#[test]
fn a_win_is_the_players_only_without_the_solver() {
    let mut game = Game::new(&puzzle_without(1).into());
    game.play(Move::Edits(vec![Edit { cell: Cell::at(0), change: Change::Enter(at(0, 1).digit, Origin::Solver) }]));
    assert_eq!((game.outcome(), game.win), (Outcome::Finished, None));
    game.go_to(0);
    enter(&mut game, 0, 2);
    assert_eq!(game.outcome(), Outcome::Open);
    enter(&mut game, 0, 1);
    assert_eq!((game.outcome(), game.win.is_some()), (Outcome::Won, true));
}

#[test]
fn a_board_that_came_full_is_no_win() {
    assert_eq!(Game::new(&full_grid().into()).outcome(), Outcome::Finished);
}

#[test]
fn going_back_lands_before_the_earliest_mistake() {
    let mut game = empty_game();
    for (cell, digit) in [(0, 1), (1, 2), (2, 3), (3, 4), (1, 5)] {
        enter(&mut game, cell, digit);
    }
    assert_eq!(game.before_mistakes([Cell::at(1), Cell::at(3)].into_iter().collect(), &[]), Some(1));
    assert_eq!(game.before_mistakes(CellSet::of(Cell::at(9)), &[]), None);
}

#[test]
fn a_checkpoint_goes_with_the_moves_that_led_to_it() {
    let mut game = empty_game();
    enter(&mut game, 0, 1);
    game.set_checkpoint();
    enter(&mut game, 1, 2);
    assert_eq!(game.history().checkpoint(), Some(1));
    game.go_to(0);
    enter(&mut game, 2, 3);
    assert_eq!(game.history().checkpoint(), None);
}

#[test]
fn the_last_cells_are_offered_only_when_few_and_right() {
    assert_eq!(Game::new(&puzzle_without(13).into()).last_cells(), None);
    let mut game = Game::new(&puzzle_without(9).into());
    assert_eq!(game.last_cells().map(|cells| cells.len()), Some(9));
    enter(&mut game, 0, 2);
    assert_eq!(game.last_cells(), None);
}

#[test]
fn the_clock_shows_hours_only_when_it_has_them() {
    assert_eq!((Time(247_900).to_string(), Time(3_847_000).to_string()), ("4:07".into(), "1:04:07".into()));
}
