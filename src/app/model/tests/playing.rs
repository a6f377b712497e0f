use super::page::scene::Flag;
use super::*;
use crate::app::game::{Outcome, Time, Win};
use crate::app::jobs::tests::two_solutions;
use crate::app::saves::{Mistakes, StoreError};

#[test]
fn a_game_comes_back_with_its_history_and_clock() {
    let mut tab = Tab::with(&puzzle_without(20));
    tab.enter(0, 1);
    tab.enter(1, 2);
    tab.wait(7);
    tab.act(UNDO);
    let mut later = tab.reopened();
    assert_eq!((later.digit(0), later.digit(1), later.game().time()), (1, 0, Time(7000)));
    later.write(Write::Redo);
    assert_eq!(later.digit(1), 2);
}

#[test]
fn the_clock_counts_only_time_at_the_board() {
    let mut tab = Tab::with(&puzzle_without(1));
    let away = [
        (Event::Visible(false), Event::Visible(true)),
        (Event::Player(Action::Pause), Event::Player(Action::Pause)),
        (Event::Player(Action::Show(Dialog::Menu)), Event::Player(Action::CloseDialog)),
        (Event::Player(Action::Editing(Editing::Type)), Event::Player(Action::Editing(Editing::Cancel))),
    ];
    for (leave, come_back) in away {
        tab.wait(1);
        tab.send(leave);
        tab.wait(9);
        tab.send(come_back);
    }
    tab.send_after(3_600_000, Event::Tick);
    assert_eq!((tab.game().time(), tab.reopened().game().time()), (Time(4000), Time(4000)));
}

#[test]
fn a_pause_holds_and_hides_the_board_everywhere() {
    for moves in [0, 1] {
        let mut tab = Tab::new();
        (0..moves).for_each(|_| tab.enter(0, 6));
        tab.act(Action::Pause);
        let mut tab = tab.reopened();
        for action in [Editing::Mend, Editing::Type, Editing::Cancel].map(Action::Editing) {
            tab.act(action);
            assert!(tab.cells().iter().all(|cell| cell.entry.is_none()));
        }
        tab.act(Action::Export(Export::Print));
        assert!(!tab.effects.contains(&Effect::Print));
        assert!(matches!(&*tab.dialog(Dialog::New), DialogPage::New(starters) if starters[0] == Grid::EMPTY));
        assert!(
            matches!(&*tab.dialog(Dialog::GAMES), DialogPage::Games(page) if page.rows.iter().all(|row| row.hidden))
        );
        tab.act(Action::CloseDialog);
        tab.wait(5);
        assert_eq!((tab.model.page().scene.paused, tab.game().time()), (true, Time(0)));
        tab.act(Action::Pause);
        assert!(!tab.reopened().model.page().scene.paused);
    }
}

#[test]
fn a_checkpoint_is_a_position_that_stays_and_going_back_can_be_undone() {
    let mut tab = Tab::with(&puzzle_without(20));
    tab.enter(0, 1);
    tab.write(Write::SetCheckpoint);
    tab.act(UNDO);
    tab.enter(1, 9);
    tab.write(Write::Rotate);
    let mut tab = tab.reopened();
    assert!(tab.model.page().panel.strip.unwrap().checkpoint && tab.cells()[79].guess);
    tab.write(Write::ToCheckpoint);
    assert_eq!((tab.digit(80), tab.digit(79)), (1, 0));
    tab.act(UNDO);
    assert_eq!((tab.digit(80), tab.digit(79)), (0, 9));
    tab.write(Write::DropCheckpoint);
    assert!(!tab.reopened().model.page().panel.strip.unwrap().checkpoint);
}

#[test]
fn a_won_game_stays_won_at_one_time_with_its_card() {
    let mut tab = Tab::with(&puzzle_without(1));
    tab.wait(3);
    tab.win();
    assert!(tab.effects.contains(&Effect::AskToPersist));
    let card = |changed| {
        Some(Ending::Won {
            win: Win { time: Time(3000), hints: 0, whole: false },
            first: None,
            changed,
            daily: None,
            onward: None,
        })
    };
    tab.enter(0, 5);
    tab.wait(9);
    tab.act(HINT);
    tab.act(Action::Dismiss);
    assert_eq!(tab.ending(), card(true));
    tab.act(UNDO);
    tab.dialog(Dialog::Menu);
    assert_eq!([tab.ending(), tab.reopened().ending()], [card(false), card(false)]);
    assert_eq!(tab.model.page().top_bar.time, Some(Time(3000)));
}

#[test]
fn either_solution_of_two_wins() {
    for digits in [[1, 4, 7, 4, 7, 1], [4, 7, 1, 1, 4, 7]] {
        let mut tab = Tab::with(&two_solutions());
        [0, 3, 6, 9, 12, 15].into_iter().zip(digits).for_each(|(cell, digit)| tab.enter(cell, digit));
        assert!(matches!(tab.game().outcome(), Outcome::Won(_)));
    }
}

#[test]
fn a_key_press_reaches_the_board_and_is_announced() {
    let mut tab = Tab::with(&puzzle_without(20));
    tab.act(KeyPress { code: "Digit2", key: "2", ..KeyPress::default() }.action().unwrap());
    assert_eq!(&*tab.model.page().announcement, "row 1, column 1, 2, clash.");
}

#[test]
fn mistakes_show_as_the_settings_say() {
    let mut tab = Tab::new();
    tab.work();
    // r1c1 takes 1 or 6, and r1c3 has a 4 beside it.
    let wrong = if crate::solve(&tab.grid()).any().unwrap().numbers()[0] == 1 { 6 } else { 1 };
    tab.enter(0, wrong);
    tab.enter(2, 4);
    tab.write(Write::Rotate);
    assert!(*tab.dialog(Dialog::Settings) == DialogPage::Settings(Settings::default()));
    let mut flags = |mistakes| {
        tab.act(Action::Settings(Settings { mistakes, ..Settings::default() }));
        [80, 78].map(|cell| tab.cells()[cell].flag)
    };
    assert_eq!(flags(Mistakes::Never), [None, None]);
    assert_eq!(flags(Mistakes::Clashes), [None, Some(Flag::Clash)]);
    assert_eq!(flags(Mistakes::Solution), [Some(Flag::Wrong), Some(Flag::Clash)]);
}

#[test]
fn possible_values_are_off_for_new_players_only() {
    assert_eq!(Tab::new().reopened().model.page().panel.strip.unwrap().possible, None);
    let store = Rc::new(MemoryStore::with_fixture(1));
    store.receive("nonet:settings", None);
    assert!(Tab::on(&store, 1, "").reopened().model.page().panel.strip.unwrap().possible.is_some());
}

#[test]
fn a_move_writes_only_its_own_game_and_no_more_as_it_grows() {
    let mut tab = Tab::with(&puzzle_without(20));
    (0..3000).for_each(|count| tab.enter(count % 7, 1 + (count % 9) as u8));
    tab.store.log.take();
    tab.enter(8, 2);
    let (own, log) = (tab.model.current.saved().id().prefix(), tab.store.log.take());
    assert!(log.iter().map(|(key, _)| key.starts_with(&own)).eq([true, true]));
    assert!(log[0].1.as_ref().unwrap().len() < 9000);
    assert_eq!(tab.reopened().game(), tab.game());
}

#[test]
fn games_played_while_the_store_was_full_are_saved_when_it_has_room() {
    let mut tab = Tab::with(&puzzle_without(20));
    tab.store.refusal.set(Some(StoreError::Full));
    tab.enter(0, 1);
    tab.act(Action::Open(Open::Starter(0)));
    tab.enter(0, 6);
    tab.send(Event::NewRelease);
    let notices = tab.model.page().panel.notices;
    assert_eq!(
        (notices.unsaved, notices.new_release, tab.model.has_unsaved_work()),
        (Some(StoreError::Full), false, true)
    );
    tab.store.refusal.set(None);
    tab.wait(1);
    assert_eq!((tab.model.has_unsaved_work(), tab.reopened().games(), tab.reopened().digit(0)), (false, 2, 6));
}

#[test]
fn only_whole_solves_set_times_and_a_win_outlasts_its_game() {
    let mut tab = Tab::new();
    for (cells, seconds) in [(40, 10), (41, 30), (1, 1)] {
        tab.paste(&puzzle_without(cells).to_string());
        tab.wait(seconds);
        tab.win();
    }
    tab.paste(&puzzle_without(3).to_string());
    tab.act(FINISH);
    let ids: Vec<_> = tab.model.current.library().index().games().iter().map(|game| game.id()).collect();
    let figures = |tab: &mut Tab| {
        let DialogPage::Statistics(levels, _) = &*tab.dialog(Dialog::Statistics) else { panic!("no statistics") };
        levels.iter().filter(|level| level.won > 0).map(|it| (it.won, it.best, it.average)).collect::<Vec<_>>()
    };
    let expected = [(1, None, None), (2, Some(Time(10_000)), Some(Time(20_000)))];
    assert_eq!(figures(&mut tab), expected);
    ids.iter().for_each(|&id| tab.act(Action::Games(Games::Delete(id))));
    tab.act(Action::Games(Games::Undelete(ids[1])));
    assert!(*tab.dialog(Dialog::EmptyDeleted) == DialogPage::EmptyDeleted(3));
    tab.act(Action::Games(Games::EmptyDeleted));
    assert_eq!(figures(&mut tab.reopened()), expected);
}

#[test]
fn a_solve_by_hand_wins_after_going_back_from_finish_to_a_checkpoint() {
    let mut tab = Tab::with(&puzzle_without(3));
    tab.write(Write::SetCheckpoint);
    tab.act(FINISH);
    tab.write(Write::ToCheckpoint);
    tab.win();
    assert!(matches!(tab.ending(), Some(Ending::Won { win: Win { whole: false, .. }, .. })));
}
