//! A win is written once, and help belongs to the puzzle.

use super::daily::TODAY;
use super::*;
use crate::app::game::{Sheet, Time, Win};
use crate::engine::generate::Level;

impl Tab {
    fn start_afresh(&mut self) {
        self.act(Action::Open(Open::Afresh(Sheet::new(*self.game().puzzle()).into(), Title::Shared.into())));
    }

    fn wins(&self) -> Vec<Win> {
        self.model.current.library().results().wins().map(|won| won.win).collect()
    }
}

#[test]
fn a_replay_changes_no_result_and_is_no_second_win() {
    let mut tab = Tab::with_database(&Rc::default(), Some(Rc::default()), 1, "").on_day(TODAY);
    tab.solve_daily(TODAY, Level::Easy);
    let first = tab.id();
    tab.start_afresh();
    tab.solve_in(23);
    assert!(matches!(tab.ending(), Some(Ending::Won { first: Some(Win { time: Time(65_000), .. }), .. })));
    tab.act(Action::Games(Games::Resume(first)));
    [Write::Undo, Write::Redo].into_iter().for_each(|write| tab.write(write));
    let mut restored = Tab::new().on_day(TODAY);
    restored.upload(tab.download(BACKUP).as_bytes());
    for mut tab in [tab.reopened().on_day(TODAY), restored, tab] {
        tab.act(Action::ShareDay(TODAY));
        assert!(matches!(tab.effects.last(), Some(Effect::ShareResult(text)) if text.ends_with("1:05, no hints")));
        assert_eq!(tab.wins(), [Win { time: Time(65_000), hints: 0, whole: true }]);
    }
}

#[test]
fn a_solution_that_was_seen_spoils_the_time_of_every_later_game() {
    for deletes in [false, true] {
        let mut tab = Tab::with(&STARTERS[0].grid());
        tab.act(FINISH);
        if deletes {
            tab.act(Action::Games(Games::Delete(tab.id())));
            tab.act(Action::Games(Games::EmptyDeleted));
        }
        let mut tab = tab.reopened();
        tab.start_afresh();
        tab.solve_in(20);
        assert_eq!(tab.wins(), [Win { time: Time(20_000), hints: 1, whole: false }]);
    }
}

#[test]
fn hints_add_up_over_a_puzzles_games() {
    let mut tab = Tab::with(&STARTERS[0].grid());
    tab.write(Write::NoteAll);
    let first = tab.id();
    tab.act(HINT);
    tab.start_afresh();
    tab.act(HINT);
    tab.act(Action::Games(Games::Resume(first)));
    tab.solve_in(1);
    assert_eq!(tab.wins()[0].hints, 2);
}

#[test]
fn a_puzzle_that_was_won_from_a_link_counts_for_its_day() {
    let mut tab = Tab::with(&crate::generate(Level::Easy, TODAY.0.into()).unwrap()).on_day(TODAY);
    tab.solve_in(65);
    tab.act(Action::Open(Open::OfDay(TODAY, Level::Easy)));
    assert_eq!((tab.reopened().on_day(TODAY).calendar(None).streak.current, tab.wins().len()), (1, 1));
}

#[test]
fn a_daily_keeps_its_level_whatever_it_is_rated_later() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.solve_daily(TODAY, Level::Easy);
    tab.model.current.set_rating(crate::engine::logic::Rating::MAX);
    let mut tab = tab.reopened().on_day(TODAY);
    assert_eq!((tab.calendar(None).month[24].1, tab.list()[0].level), ([true, false, false], Some(Level::Easy)));
}
