use super::page::Badge;
use super::page::scene::Flag;
use super::*;
use crate::app::game::tests::at;
use crate::app::game::{Origin, Outcome};
use crate::app::saves::Mistakes;

#[test]
fn finish_replaces_a_wrong_entry_and_one_undo_takes_it_all_back() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.enter(1, 9);
    let before = tab.game().sheet().clone();
    tab.act(FINISH);
    let origin = |cell: usize| tab.cells()[cell].entry.unwrap().1;
    assert_eq!([0, 1, 2, 9].map(origin), [Origin::Player, Origin::Solver, Origin::Solver, Origin::Given]);
    let Some(Ending::Finished { replaced, report: Some(report), .. }) = tab.ending() else { panic!("no card") };
    assert_eq!((replaced, report.by_logic, tab.game().outcome()), (vec![at(1, 9)], 8, Outcome::Finished));
    assert_eq!(tab.reopened().cells()[1].describe(), "row 1, column 2, 2, by the solver, in place of your 9");
    tab.act(UNDO);
    assert_eq!(tab.game().sheet(), &before);
}

#[test]
fn finish_changes_nothing_on_a_board_with_no_solution() {
    let givens = format!("{:0<81}", "123456780000000009").parse().unwrap();
    let mut tab = Tab::with(&givens);
    tab.act(FINISH);
    assert_eq!((tab.grid(), tab.said()), (givens, "This board has no solution."));
}

#[test]
fn a_reply_for_an_earlier_position_is_dropped() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.send(Event::Player(FINISH));
    tab.enter(0, 5);
    tab.work();
    assert_eq!((tab.digit(0), tab.digit(1)), (5, 0));
    assert!(tab.effects.contains(&Effect::Stop(Lane::Awaited)));
}

#[test]
fn a_job_shows_its_progress_and_can_be_cancelled() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.send(Event::Player(FINISH));
    tab.send(Event::Progress(tab.jobs.last().unwrap().0, 40));
    assert_eq!(tab.model.page().remarks.task.unwrap().percent, Some(40));
    tab.act(Action::Dismiss);
    assert_eq!((tab.model.page().remarks.task, tab.grid()), (None, puzzle_without(9)));
}

#[test]
fn a_hint_points_out_a_wrong_entry_first_and_can_go_back_to_before_it() {
    let mut tab = Tab::with(&puzzle_without(9));
    [(0, 1), (1, 9), (2, 3)].into_iter().for_each(|(cell, digit)| tab.enter(cell, digit));
    tab.act(HINT);
    assert!(matches!(tab.model.screen.guide(), Some(Guide::Slips { before: Some(1), .. })));
    assert_eq!(tab.cells()[1].flag, Some(Flag::Wrong));
    tab.act(Action::Help(Help::MendSlips));
    assert_eq!([0, 1, 2].map(|cell| tab.digit(cell)), [1, 0, 3]);
    tab.write(Write::GoTo(1));
    assert_eq!([0, 1, 2].map(|cell| tab.digit(cell)), [1, 0, 0]);
}

#[test]
fn the_move_that_left_no_solution_is_blamed_and_not_the_choice_before_it() {
    let givens = "987654321246173985351928746028537094034892057795461832519286473472319568863745219";
    let mut tab = Tab::with(&givens.parse().unwrap());
    tab.act(HINT);
    assert!(matches!(tab.model.screen.guide(), Some(Guide::Choice(..))));
    tab.act(Action::Help(Help::Choose(at(27, 1))));
    tab.enter(33, 1);
    tab.act(FINISH);
    assert!(matches!(tab.ending(), Some(Ending::Finished { replaced, .. }) if replaced == [at(33, 1)]));
}

#[test]
fn show_how_walks_from_the_players_position_and_its_keys_leave_the_game_alone() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.act(FINISH);
    tab.act(Action::Help(Help::ShowHow));
    let empty = |tab: &Tab| tab.cells().iter().filter(|cell| cell.entry.is_none()).count();
    assert_eq!(empty(&tab), 8);
    let pulse = tab.model.pulse();
    tab.act(Action::Browse(Browse::ToggleAutoplay));
    tab.wait(3);
    assert!(empty(&tab) == 5 && pulse != tab.model.pulse());
    tab.act(UNDO);
    assert_eq!(empty(&tab), 6);
    tab.act(Action::Select(Select::Step { rows: 0, columns: -1, extend: false }));
    assert_eq!(empty(&tab), 7);
    (0..3).for_each(|_| tab.act(UNDO));
    assert_eq!((empty(&tab), tab.grid().is_solved()), (8, true));
}

#[test]
fn filling_in_the_last_cells_is_the_players_win() {
    let mut tab = Tab::with(&puzzle_without(9));
    assert_eq!(tab.ending(), Some(Ending::LastCells));
    tab.write(Write::FillLastCells);
    assert_eq!(tab.game().score().win.map(|win| win.hints), Some(0));
}

#[test]
fn a_failed_worker_gives_a_message_and_ends_the_wait() {
    let mut tab = Tab::new();
    tab.send(Event::Player(FINISH));
    let (ticket, ..) = tab.jobs.pop().unwrap();
    tab.send(Event::WorkerFailed(ticket));
    assert!(tab.model.jobs.task().is_none() && tab.said().contains("could not be loaded"));
}

#[test]
fn a_rating_that_fails_once_is_tried_again_without_a_word() {
    let mut tab = Tab::with(&puzzle_without(9));
    let (ticket, ..) = tab.jobs.pop().unwrap();
    tab.send(Event::WorkerFailed(ticket));
    tab.act(Action::Settings(Settings { mistakes: Mistakes::Solution, ..Settings::default() }));
    assert_eq!((tab.model.page().top_bar.badge, tab.said()), (Badge::Pending, ""));
    tab.wait(1);
    tab.work();
    assert_eq!(tab.model.appraisal().unwrap().solution(tab.game()), Some(full_grid()));
}

#[test]
fn a_full_board_is_unrated() {
    let mut tab = Tab::with(&full_grid());
    tab.work();
    assert_eq!(
        (tab.model.page().top_bar.badge, tab.ending()),
        (Badge::Unrated, Some(Ending::CameFull { onward: None }))
    );
}

#[test]
fn a_tap_on_a_hinted_cell_does_not_write_the_key_that_was_held() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.act(Action::Settings(Settings { digit_first: true, ..Settings::default() }));
    for _ in 0..2 {
        tab.write(Write::Keypad(key(5)));
        tab.act(HINT);
        tab.tap(0);
    }
    assert_eq!(tab.grid(), puzzle_without(9));
}

#[test]
fn a_held_digit_writes_nothing_during_show_how() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.act(Action::Settings(Settings { digit_first: true, ..Settings::default() }));
    tab.write(Write::Keypad(key(5)));
    tab.act(Action::Help(Help::ShowHow));
    tab.tap(0);
    assert_eq!(tab.grid(), puzzle_without(9));
}
