//! A win is written once, and help belongs to the puzzle.

use super::*;

#[test]
fn a_replay_changes_no_result_and_is_no_second_win() {
    let mut tab = Tab::with_database(&Rc::default(), Some(Rc::default()), 1, "").on_day(TODAY);
    tab.solve_daily(TODAY, Level::Easy);
    let first = tab.id();
    tab.start_afresh(BoardState::new(tab.game().puzzle()));
    tab.solve_in(23);
    assert!(matches!(tab.ending(), Some(Ending::Won(Victory { first: Some(Win { time: Time(65_000), .. }), .. }))));
    tab.act(GamesMessage::Resume(first));
    [UNDO, REDO].into_iter().for_each(|message| tab.act(message));
    let mut restored = Tab::new().on_day(TODAY);
    restored.upload(tab.download(BACKUP).as_bytes());
    for mut tab in [tab.reopened().on_day(TODAY), restored, tab] {
        tab.act(DailyMessage::Share(TODAY));
        assert!(
            matches!(tab.effects.last(), Some(Effect::ShareResult { text, .. }) if text.ends_with("1:05, no hints"))
        );
        assert_eq!(tab.wins(), [Win { time: Time(65_000), hints: 0, whole: true }]);
    }
}

#[test]
fn a_solution_that_was_seen_spoils_the_time_of_every_later_game() {
    for deletes in [false, true] {
        let mut tab = Tab::with(&STARTERS[0].puzzle().givens);
        tab.act(FINISH);
        if deletes {
            tab.act(GamesMessage::Delete(tab.id()));
            tab.act(GamesMessage::EmptyDeleted);
        }
        let mut tab = tab.reopened();
        tab.start_afresh(BoardState::new(tab.game().puzzle()));
        tab.solve_in(20);
        assert_eq!(tab.wins(), [Win { time: Time(20_000), hints: 1, whole: false }]);
    }
}

#[test]
fn hints_add_up_over_a_puzzles_games() {
    let mut tab = Tab::with(&STARTERS[0].puzzle().givens);
    tab.act(PlayMessage::FillInNotes);
    let first = tab.id();
    tab.act(HINT);
    tab.start_afresh(BoardState::new(tab.game().puzzle()));
    tab.act(HINT);
    tab.act(GamesMessage::Resume(first));
    tab.solve_in(1);
    assert_eq!(tab.wins()[0].hints, 2);
}

#[test]
fn a_daily_keeps_its_level_whatever_it_is_rated_later() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.solve_daily(TODAY, Level::Easy);
    tab.model.session.current.set_rating(crate::engine::logic::Rating::MAX);
    let tab = tab.reopened().on_day(TODAY);
    assert_eq!(
        (tab.session().library().results().dailies().keys().next().map(|it| it.level), tab.list()[0].level),
        (Some(Level::Easy), Some(Level::Easy))
    );
}
