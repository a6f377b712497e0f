use super::*;
use crate::game::Origin;
use crate::game::tests::puzzle_without;

const HINT: Action = Action::Help(Help::Hint);
const FINISH: Action = Action::Help(Help::Finish);

#[test]
fn finish_replaces_a_wrong_entry_and_one_undo_takes_it_all_back() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.enter(1, 9);
    let before = tab.model.game().sheet().clone();
    tab.act(FINISH);
    let origin = |cell: usize| tab.model.scene().cells[cell].entry.unwrap().1;
    assert_eq!([0, 1, 2, 9].map(origin), [Origin::Player, Origin::Solver, Origin::Solver, Origin::Given]);
    assert!(tab.said().ends_with("8 cells by logic, 0 by search. Replaced what was wrong in r1c2."), "{}", tab.said());
    assert_eq!((tab.grid().is_solved(), tab.model.game().win), (true, None));
    tab.act(Action::Write(Write::Undo));
    assert_eq!(tab.model.game().sheet(), &before);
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
fn hints_alone_solve_an_expert_puzzle_without_repeating_a_step() {
    let mut tab = Tab::with(&STARTERS[3].grid());
    while !tab.grid().is_solved() {
        let before = tab.model.game().sheet().position().candidates();
        (0..2).for_each(|_| tab.act(HINT));
        assert_eq!(tab.model.game().sheet().position().candidates(), before);
        tab.act(HINT);
        assert!(tab.model.game().sheet().position().candidates().iter().count() < before.iter().count());
    }
    assert_eq!(tab.model.game().win.unwrap().hints as usize, tab.model.game().history().done().len());
}

#[test]
fn a_hint_points_out_a_wrong_entry_first_and_can_go_back_to_before_it() {
    let mut tab = Tab::with(&puzzle_without(9));
    [(0, 1), (1, 9), (2, 3)].into_iter().for_each(|(cell, digit)| tab.enter(cell, digit));
    tab.act(HINT);
    assert!(matches!(tab.model.activity, Activity::Guided(Guide::Slips { before: Some(1), .. })));
    assert_eq!(tab.model.scene().cells[1].flag, Some(Flag::Wrong));
    tab.act(Action::Help(Help::MendSlips));
    assert_eq!([0, 1, 2].map(|cell| tab.digit(cell)), [1, 0, 3]);
}

#[test]
fn show_how_walks_from_the_players_position_and_leaves_the_game_alone() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.act(FINISH);
    tab.take_offer("Show how");
    let empty = |tab: &Tab| tab.model.scene().cells.iter().filter(|cell| cell.entry.is_none()).count();
    assert_eq!(empty(&tab), 8);
    tab.act(Action::Help(Help::ToggleAutoplay));
    (0..3).for_each(|_| tab.send_after(1000, Event::Tick));
    assert_eq!(empty(&tab), 5);
    tab.act(Action::Help(Help::ShowStep(1)));
    assert_eq!((empty(&tab), tab.grid().is_solved()), (7, true));
}

#[test]
fn filling_in_the_last_cells_is_the_players_win() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.act(Action::Write(Write::FillLastCells));
    assert_eq!(tab.model.game().win.map(|win| win.hints), Some(0));
}

#[test]
fn a_failed_worker_gives_a_message_and_ends_the_wait() {
    let mut tab = Tab::new();
    tab.send(Event::Player(FINISH));
    let (ticket, ..) = tab.jobs.pop().unwrap();
    tab.send(Event::WorkerFailed(ticket));
    assert!(tab.model.task.is_none() && tab.said().contains("could not be loaded"));
}

#[test]
fn a_held_digit_writes_nothing_during_show_how() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.act(Action::Settings(Settings { digit_first: true, ..Settings::default() }));
    tab.act(Action::Write(Write::Keypad(Key::Digit(Digit::at(4)))));
    tab.act(Action::Help(Help::ShowHow));
    tab.tap(0);
    assert_eq!(tab.grid(), puzzle_without(9));
}
