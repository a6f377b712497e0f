use super::*;
use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position, Rules};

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
    game.build_move(SmallNotes::Written, |it| it.enter(at(cell, digit)))
}

fn enter(game: &mut Game, cell: usize, digit: u8) -> bool {
    game.play(entering(game, cell, digit))
}

fn note_in(game: &mut Game, shown: SmallNotes, cell: usize, digit: u8) -> bool {
    game.play(game.build_move(shown, |it| it.toggle_note(CellSet::of(Cell::at(cell)), at(cell, digit).digit)))
}

pub(crate) fn note(game: &mut Game, cell: usize, digit: u8) -> bool {
    note_in(game, SmallNotes::Written, cell, digit)
}

fn erase(game: &mut Game, cell: usize) -> bool {
    game.play(game.build_move(SmallNotes::Written, |it| it.erase(CellSet::of(Cell::at(cell)))))
}

fn fill_in_notes(game: &mut Game) {
    game.play(game.build_move(SmallNotes::Written, |it| it.complete(CellSet::ALL)));
}

fn notes(game: &Game, cell: usize) -> Vec<u8> {
    game.board().small_notes()[Cell::at(cell)].iter().map(Digit::get).collect()
}

fn struck(game: &Game) -> Vec<Candidate> {
    game.board().position().struck.iter().collect()
}

fn empty_game() -> Game {
    Game::new(&BoardState::new(&Grid::EMPTY.into()))
}

#[test]
fn a_given_cannot_be_changed() {
    let mut game = Game::new(&BoardState::new(&puzzle_without(3).into()));
    assert!(!enter(&mut game, 40, 1) && !erase(&mut game, 40));
    let changes =
        [Change::Erase, Change::Enter(at(0, 1).digit, Author::Solver), Change::Add(NoteLayer::Notes, DigitSet::ALL)];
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
    assert_eq!((notes(&game, 1), game.board().grid()), (vec![5], Grid::EMPTY));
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
    let mut game = Game::new(&BoardState::new(&puzzle_without(9).into()));
    enter(&mut game, 0, 1);
    let played = game.board().clone();
    game.play(Move::Rotate);
    assert_eq!(game.board().grid(), Rules::classic().rotate(&played.grid()));
    game.play(Move::Clear);
    assert_eq!(game.board().grid(), Rules::classic().rotate(&puzzle_without(9)));
    game.go_to(1);
    assert_eq!(game.board(), &played);
}

#[test]
fn a_win_is_the_players_only_without_the_solver() {
    let mut game = Game::new(&BoardState::new(&puzzle_without(1).into()));
    game.play(Move::Edits(vec![Edit { cell: Cell::at(0), change: Change::Enter(at(0, 1).digit, Author::Solver) }]));
    assert_eq!(game.outcome(), Outcome::Finished);
    game.go_to(0);
    enter(&mut game, 0, 2);
    assert_eq!(game.outcome(), Outcome::Open);
    enter(&mut game, 0, 1);
    assert_eq!(game.outcome(), Outcome::Won(Win { time: Time(0), hints: 0, whole: false }));
}

#[test]
fn a_board_that_came_full_is_no_win() {
    assert_eq!(Game::new(&BoardState::new(&full_grid().into())).outcome(), Outcome::Finished);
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
fn filled_in_notes_follow_a_digit_that_was_there_before_them() {
    let mut game = empty_game();
    enter(&mut game, 0, 6);
    fill_in_notes(&mut game);
    assert!(!notes(&game, 1).contains(&6) && !note(&mut game, 1, 6));
    erase(&mut game, 0);
    assert_eq!([notes(&game, 0).len(), notes(&game, 1).len()], [9, 9]);
}

#[test]
fn only_a_note_taken_out_of_complete_notes_is_a_deduction() {
    let mut game = empty_game();
    [5, 6, 6].into_iter().for_each(|digit| assert!(note(&mut game, 1, digit)));
    assert_eq!((notes(&game, 1), struck(&game)), (vec![5], vec![]));
    fill_in_notes(&mut game);
    note(&mut game, 1, 6);
    assert_eq!((notes(&game, 1).len(), struck(&game)), (8, vec![at(1, 6)]));
    erase(&mut game, 1);
    assert_eq!((notes(&game, 1), struck(&game)), (vec![], vec![]));
}

#[test]
fn every_candidate_written_by_hand_makes_complete_notes() {
    let mut game = Game::new(&BoardState::new(&puzzle_without(27).into()));
    let candidates = game.board().candidates();
    candidates.iter().for_each(|it| assert!(note(&mut game, it.cell.index(), it.digit.get())));
    note(&mut game, 0, 4);
    note(&mut game, 1, 5);
    assert_eq!(struck(&game), [at(0, 4), at(1, 5)]);
}

#[test]
fn a_strike_among_automatic_candidates_shows_among_written_notes() {
    let mut game = empty_game();
    note(&mut game, 2, 7);
    note_in(&mut game, SmallNotes::Automatic, 1, 9);
    assert_eq!([notes(&game, 1), notes(&game, 2)], [vec![1, 2, 3, 4, 5, 6, 7, 8], vec![7]]);
    note(&mut game, 1, 9);
    assert_eq!(notes(&game, 1).len(), 9);
}

#[test]
fn a_files_notes_are_complete_only_if_they_leave_out_no_candidate() {
    let mut position = Position::from(puzzle_without(27));
    position.notes = position.candidates();
    assert!(Game::new(&BoardState::showing(&position)).board().cell(Cell::at(0)).lists_candidates());
    position.notes[Cell::at(5)] = DigitSet::EMPTY;
    let game = Game::new(&BoardState::showing(&position));
    assert_eq!((game.board().cell(Cell::at(0)).lists_candidates(), game.board().position()), (false, position));
}

#[test]
fn claims_come_in_the_order_of_their_moves() {
    let mut game = empty_game();
    enter(&mut game, 5, 1);
    note_in(&mut game, SmallNotes::Automatic, 9, 4);
    enter(&mut game, 2, 2);
    enter(&mut game, 5, 3);
    assert_eq!(game.claims(), [Claim::Struck(at(9, 4)), Claim::Entered(at(2, 2)), Claim::Entered(at(5, 3))]);
}

#[test]
fn the_edits_between_two_sheets_lead_from_one_to_the_other() {
    let board = |text| BoardState::edited(&puzzle_without(27).into(), &notation::read_edits(text).unwrap());
    let sheets =
        ["", "00d1,01s2,02n34,03a,04x5,05p2,06t31,07l1092", "00d2,02n45,03c1,06t32,09w2071,08l1102"].map(board);
    for (from, to) in sheets.iter().flat_map(|from| sheets.iter().map(move |to| (from, to))) {
        for rotated in [false, true] {
            let mut reached = from.oriented(rotated);
            reached.apply(&Move::Edits(reached.edits_to(&to.oriented(rotated))));
            assert_eq!(&reached.oriented(false), to);
        }
    }
}

#[test]
fn the_timeline_keeps_what_was_undone_and_replays_to_the_board() {
    let mut game = Game::new(&BoardState::new(&puzzle_without(9).into()));
    enter(&mut game, 0, 9);
    game.add_time(1250);
    game.go_to(0);
    game.count_help(HelpKind::Mistakes);
    game.play(Move::Rotate);
    enter(&mut game, 79, 2);
    let timeline = game.timeline().unwrap();
    assert_eq!(timeline.text(), "0m00d9 12u00d 12hmistakes 12m 12m01d2 ");
    let mut replayed = BoardState::new(game.puzzle());
    for entry in Timeline::read(timeline.text().to_owned()).unwrap().entries() {
        if let TimelineEvent::Changed(_, edits) = entry.event {
            replayed.apply(&Move::Edits(edits));
        }
    }
    assert_eq!(replayed, game.board().oriented(false));
}

#[test]
fn a_whole_solve_starts_from_bare_givens_and_never_sees_the_solution() {
    let mut game = Game::new(&BoardState::new(&puzzle_without(40).into()));
    assert!(game.is_whole_solve() && !Game::new(&BoardState::new(&puzzle_without(1).into())).is_whole_solve());
    enter(&mut game, 0, 1);
    assert!(game.is_whole_solve() && !Game::new(game.board()).is_whole_solve());
    let mut helped = game.clone();
    (0..6).for_each(|_| helped.count_help(HelpKind::Mistakes));
    game.count_help(HelpKind::Finish);
    assert!(!game.is_whole_solve() && !helped.is_whole_solve());
}

#[test]
fn the_last_cells_are_offered_only_when_few_and_right() {
    assert_eq!(Game::new(&BoardState::new(&puzzle_without(13).into())).last_cells(), None);
    let mut game = Game::new(&BoardState::new(&puzzle_without(9).into()));
    assert_eq!(game.last_cells().map(|cells| cells.len()), Some(9));
    enter(&mut game, 0, 2);
    assert_eq!(game.last_cells(), None);
}

#[test]
fn the_clock_shows_hours_only_when_it_has_them() {
    assert_eq!((Time(247_900).to_string(), Time(3_847_000).to_string()), ("4:07".into(), "1:04:07".into()));
}
