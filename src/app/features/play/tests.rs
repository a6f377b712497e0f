use super::strip::possible_values;
use crate::app::board::{KeyPress, Motion};
use crate::app::features::{games, new};
use crate::app::game::Origin;
use crate::app::saves::MistakeDisplay;
use crate::app::shell::Cue;
use crate::app::shell::tests::*;
use crate::app::ui::Badge;
use crate::app::worker::two_solutions;

#[test]
fn a_game_comes_back_with_its_history_and_clock() {
    let mut tab = Tab::with(&puzzle_without(20));
    tab.enter(0, 1);
    tab.enter(1, 2);
    tab.wait(7);
    tab.act(UNDO);
    let mut later = tab.reopened();
    assert_eq!((later.digit(0), later.digit(1), later.game().time()), (1, 0, Time(7000)));
    later.act(REDO);
    assert_eq!(later.digit(1), 2);
}

#[test]
fn the_clock_counts_only_time_at_the_board() {
    let mut tab = Tab::with(&puzzle_without(1));
    let away = [
        (Event::Visible(false), Event::Visible(true)),
        (Event::Message(PAUSE), Event::Message(PAUSE)),
        (Event::Message(Dialog::Menu.into()), Event::Message(Message::CloseDialog)),
        (Event::Message(EditorMessage::Type.into()), Event::Message(Message::CloseStage)),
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
        tab.act(PAUSE);
        let mut tab = tab.reopened();
        for message in [EditorMessage::Mend.into(), EditorMessage::Type.into(), Message::CloseStage] {
            tab.act(message);
            assert!(tab.cells().iter().all(|cell| cell.entry.is_none()));
        }
        tab.act(ShareMessage::Print);
        tab.act(ShareMessage::Save);
        assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::Print | Effect::Download { .. })));
        assert_eq!(new::preview(&STARTERS[0], tab.session()).givens, Grid::EMPTY);
        assert_eq!(games::preview(&tab.list()[0], tab.session()), (Grid::EMPTY.into(), Grid::EMPTY));
        tab.wait(5);
        assert_eq!((tab.scene().paused, tab.game().time()), (true, Time(0)));
        tab.act(PAUSE);
        assert!(!tab.reopened().scene().paused);
    }
}

#[test]
fn a_checkpoint_is_a_position_that_stays_and_going_back_can_be_undone() {
    let mut tab = Tab::with(&puzzle_without(20));
    tab.enter(0, 1);
    tab.act(PlayMessage::SetCheckpoint);
    tab.act(UNDO);
    tab.enter(1, 9);
    tab.act(Input::Rotate);
    let mut tab = tab.reopened();
    assert!(tab.shows("Checkpoint") && tab.cells()[79].guess);
    tab.act(PlayMessage::ToCheckpoint);
    assert_eq!((tab.digit(80), tab.digit(79)), (1, 0));
    tab.act(UNDO);
    assert_eq!((tab.digit(80), tab.digit(79)), (0, 9));
    tab.act(PlayMessage::DropCheckpoint);
    assert!(!tab.reopened().shows("Checkpoint"));
}

#[test]
fn a_won_game_stays_won_at_one_time_with_its_card() {
    let mut tab = Tab::with(&puzzle_without(1));
    tab.wait(3);
    tab.win();
    assert!(tab.effects.contains(&Effect::AskToPersist));
    let card = |changed| {
        Some(Ending::Won(Victory {
            win: Win { time: Time(3000), hints: 0, whole: false },
            first: None,
            beat_best_by: None,
            changed,
            daily: None,
            onward: None,
        }))
    };
    tab.enter(0, 5);
    tab.wait(9);
    tab.act(HINT);
    tab.act(ESCAPE);
    assert_eq!(tab.ending(), card(true));
    tab.act(UNDO);
    tab.act(Dialog::Menu);
    assert_eq!([tab.ending(), tab.reopened().ending()], [card(false), card(false)]);
    assert_eq!(tab.heading().clock.unwrap().time, Some(Time(3000)));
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
    tab.act(KeyPress { code: "Digit2", key: "2", ..KeyPress::default() }.message().unwrap());
    assert_eq!(tab.heard(), "row 1, column 1, 2, clash.");
}

#[test]
fn mistakes_show_as_the_settings_say() {
    let mut tab = Tab::new();
    tab.work();
    // r1c1 takes 1 or 6, and r1c3 has a 4 beside it.
    let wrong = if crate::solve(&tab.grid()).any().unwrap().numbers()[0] == 1 { 6 } else { 1 };
    tab.enter(0, wrong);
    tab.enter(2, 4);
    tab.act(Input::Rotate);

    let mut flags = |mistakes| {
        tab.act(SettingsMessage::Mistakes(mistakes));
        [80, 78].map(|cell| tab.cells()[cell].flag)
    };
    assert_eq!(flags(MistakeDisplay::Never), [None, None]);
    assert_eq!(flags(MistakeDisplay::Clashes), [None, Some(Flag::Clash)]);
    assert_eq!(flags(MistakeDisplay::Solution), [Some(Flag::Wrong), Some(Flag::Clash)]);
}

#[test]
fn possible_values_are_off_for_new_players_only() {
    assert_eq!(possible_values(Tab::new().reopened().session()), None);
    let store = Rc::new(MemoryStore::with_fixture(1));
    store.receive("nonet:settings", None);
    assert!(possible_values(Tab::on(&store, 1, "").reopened().session()).is_some());
}

#[test]
fn a_move_writes_only_its_own_game_and_no_more_as_it_grows() {
    let mut tab = Tab::with(&puzzle_without(20));
    (0..3000).for_each(|count| tab.enter(count % 7, 1 + (count % 9) as u8));
    tab.store.log.take();
    tab.enter(8, 2);
    let (own, log) = (tab.id().prefix(), tab.store.log.take());
    assert!(log.iter().map(|(key, _)| key.starts_with(&own)).eq([true, true]));
    assert!(log[0].1.as_ref().unwrap().len() < 9000);
    assert_eq!(tab.reopened().game(), tab.game());
}

#[test]
fn games_played_while_the_store_was_full_are_saved_when_it_has_room() {
    let mut tab = Tab::with(&puzzle_without(20));
    tab.store.refusal.set(Some(StoreError::Full));
    tab.enter(0, 1);
    tab.act(NewMessage::Starter(0));
    tab.enter(0, 6);
    tab.send(Event::NewRelease);
    assert!(tab.shows("storage is full") && !tab.shows("A new version") && tab.has_unsaved_work());
    tab.store.refusal.set(None);
    tab.wait(1);
    assert_eq!((tab.has_unsaved_work(), tab.reopened().games(), tab.reopened().digit(0)), (false, 2, 6));
}

#[test]
fn a_solve_by_hand_wins_after_going_back_from_finish_to_a_checkpoint() {
    let mut tab = Tab::with(&puzzle_without(3));
    tab.act(PlayMessage::SetCheckpoint);
    tab.act(FINISH);
    tab.act(PlayMessage::ToCheckpoint);
    tab.win();
    assert!(matches!(tab.ending(), Some(Ending::Won(Victory { win: Win { whole: false, .. }, .. }))));
}

#[test]
fn finish_replaces_a_wrong_entry_and_one_undo_takes_it_all_back() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.enter(1, 9);
    let before = tab.game().board().clone();
    tab.act(FINISH);
    let origin = |cell: usize| tab.cells()[cell].entry.unwrap().1;
    assert_eq!([0, 1, 2, 9].map(origin), [Origin::Player, Origin::Solver, Origin::Solver, Origin::Given]);
    let Some(Ending::Finished { replaced, report: Some(report), .. }) = tab.ending() else { panic!("no card") };
    assert_eq!((replaced, report.by_logic, tab.game().outcome()), (vec![at(1, 9)], 8, Outcome::Finished));
    assert_eq!(tab.reopened().cells()[1].describe().english(), "row 1, column 2, 2, by the solver, in place of your 9");
    tab.act(UNDO);
    assert_eq!(tab.game().board(), &before);
}

#[test]
fn finish_changes_nothing_on_a_board_with_no_solution() {
    let givens = format!("{:0<81}", "123456780000000009").parse().unwrap();
    let mut tab = Tab::with(&givens);
    tab.act(FINISH);
    assert_eq!((tab.grid(), tab.said()), (givens, "This board has no solution.".to_owned()));
}

#[test]
fn the_move_that_left_no_solution_is_blamed_and_not_the_choice_before_it() {
    let givens = "987654321246173985351928746028537094034892057795461832519286473472319568863745219";
    let mut tab = Tab::with(&givens.parse().unwrap());
    tab.act(HINT);
    assert!(matches!(tab.shown_hint(), Some(Hint::Choice(..))));
    tab.act(HintMessage::Choose(at(27, 1)));
    tab.enter(33, 1);
    tab.act(FINISH);
    assert!(matches!(tab.ending(), Some(Ending::Finished { replaced, .. }) if replaced == [at(33, 1)]));
}

#[test]
fn filling_in_the_last_cells_is_the_players_win() {
    let mut tab = Tab::with(&puzzle_without(9));
    assert_eq!(tab.ending(), Some(Ending::LastCells));
    tab.act(PlayMessage::FillLastCells);
    assert_eq!(tab.game().score().win.map(|win| win.hints), Some(0));
}

#[test]
fn a_full_board_is_unrated() {
    let mut tab = Tab::with(&full_grid());
    tab.work();
    assert_eq!((tab.heading().badge, tab.ending()), (Badge::Unrated, Some(Ending::CameFull { onward: None })));
}

#[test]
fn a_note_in_an_erased_cell_of_filled_in_notes_is_all_that_the_cell_can_be() {
    let mut tab = Tab::with(&puzzle_without(27));
    tab.act(PlayMessage::FillInNotes);
    let candidates = tab.cells()[0].small;
    tab.act(Input::Key(Key::Erase));
    assert_eq!(tab.cells()[0].small, DigitSet::EMPTY);
    tab.note(0, 1);
    assert!(tab.game().board().cell(Cell::at(0)).lists_candidates());
    assert_eq!((candidates.len(), tab.game().board().candidates()[Cell::at(0)]), (3, DigitSet::of(Digit::at(0))));
}

#[test]
fn undoing_fill_in_notes_switches_candidates_back_on() {
    let mut tab = Tab::with(&puzzle_without(27));
    tab.act(SettingsMessage::Candidates(true));
    let switches = [PlayMessage::FillInNotes.into(), UNDO, REDO].map(|message| {
        tab.act(message);
        tab.session().settings().candidates
    });
    assert_eq!(switches, [false, true, false]);
}

#[test]
fn the_cursor_stays_on_its_cell_when_a_rotation_is_undone_or_redone() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.tap(3);
    let cursors = [Input::Rotate.into(), UNDO, REDO].map(|message| {
        tab.act(message);
        tab.cursor()
    });
    assert_eq!(cursors, [77, 3, 77]);
}

#[test]
fn an_old_offer_changes_one_setting_and_no_other() {
    let mut tab = Tab::new();
    tab.act(SettingsMessage::Clock(false));
    tab.act(SettingsMessage::Candidates(true));
    assert_eq!(tab.reopened().session().settings(), Settings { clock: false, candidates: true, ..Settings::default() });
}

#[test]
fn a_win_says_by_how_much_it_beat_the_best_time_of_its_level() {
    let mut tab = Tab::new();
    let margins = [(40, 50), (41, 60), (42, 9)].map(|(cells, seconds)| {
        tab.paste(&puzzle_without(cells).to_string());
        tab.wait(seconds);
        tab.win();
        let Some(Ending::Won(victory)) = tab.ending() else { panic!("not won") };
        victory.beat_best_by
    });
    assert_eq!(margins, [None, None, Some(Time(41_000))]);
    assert!(tab.shows("New best, by 0:41"));
}

#[test]
fn a_digit_sweeps_along_what_it_completes_and_a_clash_along_nothing() {
    let swept = |tab: &Tab| tab.cells().iter().filter(|cell| matches!(cell.motion, Some(Motion::Swept(_)))).count();
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 2);
    assert_eq!((tab.cells()[0].motion, swept(&tab)), (Some(Motion::Entered), 0));
    // Its column, and the other eight 1s.
    tab.enter(0, 1);
    assert_eq!((swept(&tab), tab.cells()[72].motion), (16, Some(Motion::Swept(8))));
    tab.act(UNDO);
    assert!(tab.cells().iter().all(|cell| cell.motion.is_none()));
}

#[test]
fn saved_is_shown_only_while_every_move_is_stored() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    assert!(tab.shows("Saved"));
    tab.store.refusal.set(Some(StoreError::Full));
    tab.enter(1, 2);
    assert!(!tab.shows("Saved"));
}

#[test]
fn sound_is_off_at_first_and_then_tells_a_clash_from_a_house_and_a_win() {
    let mut tab = Tab::with(&puzzle_without(20));
    let hear = |tab: &mut Tab, cell, digit| {
        tab.enter(cell, digit);
        tab.effects.drain(..).find_map(|effect| if let Effect::Sound(cue) = effect { Some(cue) } else { None })
    };
    assert_eq!(hear(&mut tab, 0, 1), None);
    tab.act(SettingsMessage::Sound(true));
    let right = |cell: usize| full_grid().numbers()[cell];
    let cues = [(1, 1), (1, right(1)), (2, right(2)), (11, right(11))].map(|(cell, digit)| hear(&mut tab, cell, digit));
    assert_eq!(cues, [Cue::Clash, Cue::Digit, Cue::Digit, Cue::Completed].map(Some));
    tab.win();
    assert!(tab.effects.contains(&Effect::Sound(Cue::Win)) && !tab.effects.contains(&Effect::Vibrate(Cue::Win)));
}

#[test]
fn the_solvers_time_is_given_as_finely_as_a_browser_measures_it() {
    let times = [20, 399, 12_345].map(|micros| super::view::time_taken(micros).english());
    assert_eq!(times, ["Finished in under 0.1 ms", "Finished in 0.4 ms", "Finished in 12 ms"]);
}
