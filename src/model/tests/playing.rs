use super::*;
use crate::game::tests::puzzle_without;
use crate::game::{Layer, Time};
use crate::jobs::tests::two_solutions;
use crate::saves::{Mistakes, StoreError};

#[test]
fn a_game_comes_back_with_its_history_and_clock() {
    let mut tab = Tab::with(&puzzle_without(20));
    tab.enter(0, 1);
    tab.enter(1, 2);
    tab.send_after(7000, Event::Player(Action::Write(Write::Undo)));
    let mut later = tab.reopened();
    assert_eq!((later.digit(0), later.digit(1), later.model.game().clock), (1, 0, Time(7000)));
    later.act(Action::Write(Write::Redo));
    assert_eq!(later.digit(1), 2);
}

#[test]
fn the_clock_stops_while_hidden_paused_or_won() {
    let mut tab = Tab::with(&puzzle_without(1));
    tab.send_after(1000, Event::Visible(false));
    tab.send_after(50_000, Event::Visible(true));
    tab.send_after(2000, Event::Player(Action::Pause));
    assert!(tab.model.scene().cells.iter().all(|cell| cell.entry.is_none()));
    tab.send_after(50_000, Event::Player(Action::Pause));
    tab.enter(0, 1);
    tab.send_after(50_000, Event::Tick);
    assert_eq!((tab.model.game().clock, tab.said()), (Time(3000), "Solved in 0:03, with no hints."));
}

#[test]
fn either_solution_of_two_wins() {
    for digits in [[1, 4, 7, 4, 7, 1], [4, 7, 1, 1, 4, 7]] {
        let mut tab = Tab::with(&two_solutions());
        [0, 3, 6, 9, 12, 15].into_iter().zip(digits).for_each(|(cell, digit)| tab.enter(cell, digit));
        assert_eq!(tab.model.game().outcome(), Outcome::Won);
    }
}

#[test]
fn digit_first_writes_on_a_tap_but_not_on_a_press_or_a_drag() {
    let mut tab = Tab::with(&puzzle_without(20));
    tab.act(Action::Settings(Settings { digit_first: true, ..Settings::default() }));
    tab.act(Action::Write(Write::Keypad(Key::Digit(Digit::at(4)))));
    tab.act(Action::Select(Select::Press { cell: Cell::at(1), extend: false }));
    tab.act(Action::Select(Select::Drag(Cell::at(2))));
    tab.tap(2);
    assert_eq!(tab.grid(), puzzle_without(20));
    tab.tap(4);
    assert_eq!(tab.digit(4), 5);
    tab.tap(4);
    assert_eq!(tab.digit(4), 0);
}

#[test]
fn a_digit_in_several_cells_is_a_note_in_each() {
    let mut tab = Tab::with(&puzzle_without(20));
    tab.act(Action::Select(Select::Step { rows: 0, columns: 1, extend: true }));
    tab.act(Action::Write(Write::Keyboard(Key::Digit(Digit::at(4)))));
    let notes = |cell| tab.model.game().sheet().square(Cell::at(cell)).marks(Layer::Notes).len();
    assert_eq!(([0, 1, 2].map(notes), tab.grid()), ([1, 1, 0], puzzle_without(20)));
}

#[test]
fn mistakes_show_as_the_settings_say() {
    let mut tab = Tab::new();
    tab.work();
    // r1c1 takes 1 or 6, and r1c3 has a 4 beside it.
    let wrong = if crate::solve(&tab.grid()).any().unwrap().numbers()[0] == 1 { 6 } else { 1 };
    tab.enter(0, wrong);
    tab.enter(2, 4);
    let mut flags = |mistakes| {
        tab.act(Action::Settings(Settings { mistakes, ..Settings::default() }));
        [0, 2].map(|cell| tab.model.scene().cells[cell].flag)
    };
    assert_eq!(flags(Mistakes::Never), [None, None]);
    assert_eq!(flags(Mistakes::Clashes), [None, Some(Flag::Clash)]);
    assert_eq!(flags(Mistakes::Solution), [Some(Flag::Wrong), Some(Flag::Clash)]);
}

#[test]
fn a_move_writes_only_its_own_game() {
    let mut tab = Tab::with(&puzzle_without(20));
    tab.enter(0, 1);
    tab.store.log.take();
    tab.enter(1, 2);
    let own = tab.model.current.id().keys();
    assert!(tab.store.log.take().iter().map(|(key, _)| key.starts_with(&own)).eq([true, true]));
}

#[test]
fn games_played_while_the_store_was_full_are_saved_when_it_has_room() {
    let mut tab = Tab::with(&puzzle_without(20));
    tab.store.refusal.set(Some(StoreError::Full));
    tab.enter(0, 1);
    tab.act(Action::Open(Open::Starter(0)));
    tab.enter(0, 6);
    assert_eq!((tab.model.storage_trouble(), tab.reopened().games()), (Some(StoreError::Full), 0));
    tab.store.refusal.set(None);
    tab.send_after(1000, Event::Tick);
    assert_eq!((tab.model.storage_trouble(), tab.reopened().games(), tab.reopened().digit(0)), (None, 2, 6));
}

#[test]
fn statistics_count_only_the_players_wins() {
    let mut tab = Tab::new();
    for (cells, seconds) in [(1, 10), (2, 30)] {
        tab.paste(&puzzle_without(cells).to_string());
        tab.send_after(1000 * seconds, Event::Tick);
        (0..cells).for_each(|cell| tab.enter(cell, cell as u8 + 1));
    }
    tab.paste(&puzzle_without(3).to_string());
    tab.act(Action::Help(Help::Finish));
    let easy = Statistics::by_level(tab.model.library.shelf()).remove(0);
    assert_eq!((easy.won, easy.best, easy.average), (2, Time(10_000), Time(20_000)));
}
