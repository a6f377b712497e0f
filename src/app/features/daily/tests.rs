use super::calendar::{Calendar, DailyProgress};
use super::streak::Streak;
use crate::app::shell::tests::*;

impl Tab {
    fn calendar(&self, day: Option<Day>) -> Calendar {
        Calendar::of(day, self.session())
    }
}

#[test]
fn a_day_has_three_classic_puzzles() {
    let mut tab = Tab::new().on_day(TODAY);
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        tab.open_daily(TODAY, level);
        assert_eq!(Some(tab.grid()), generate(level, TODAY.0.into()));
    }
    tab.open_daily(TODAY, Level::Medium);

    assert_eq!(tab.name().as_str(), "Daily, 25 December 2026");
}

#[test]
fn a_day_to_come_can_be_neither_chosen_nor_opened() {
    let mut tab = Tab::new().on_day(TODAY);
    let before = tab.grid();
    tab.open_daily(TODAY.plus(2), Level::Easy);
    assert_eq!((tab.grid(), tab.calendar(Some(TODAY.plus(9))).chosen), (before, TODAY));
}

#[test]
fn the_calendar_tells_solved_from_begun_and_finished() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.solve_daily(TODAY, Level::Easy);
    tab.open_daily(TODAY, Level::Medium);
    tab.enter(0, 3);
    tab.open_daily(TODAY, Level::Hard);
    tab.act(PlayMessage::FinishAnyway);
    let page = tab.calendar(None);
    assert!(matches!(
        page.puzzles.map(|it| it.1),
        [DailyProgress::Solved(_), DailyProgress::Begun, DailyProgress::Finished, DailyProgress::Unplayed, _]
    ));
    assert_eq!((page.month.len(), page.month[24]), (31, (TODAY, [true, false, false, false, false])));
    assert_eq!(tab.calendar(Some(TODAY.plus(-25))).month.len(), 30);
}

#[test]
fn a_streak_lasts_through_the_next_day_and_a_missed_day_can_be_made_up() {
    let mut tab = Tab::new().on_day(TODAY);
    [TODAY.plus(-3), TODAY.plus(-2), TODAY].into_iter().for_each(|day| tab.solve_daily(day, Level::Easy));
    assert_eq!(tab.calendar(None).streak, Streak { current: 1, longest: 2 });
    tab.solve_daily(TODAY.plus(-1), Level::Medium);
    let streak_on = |day| tab.reopened().on_day(day).calendar(None).streak.current;
    assert_eq!([TODAY, TODAY.plus(1), TODAY.plus(2)].map(streak_on), [4, 4, 0]);
}

#[test]
fn the_streak_outlasts_its_games_and_is_in_a_backup() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.solve_daily(TODAY.plus(-1), Level::Hard);
    tab.act(GamesMessage::Delete(tab.id()));
    tab.act(GamesMessage::EmptyDeleted);
    tab.solve_daily(TODAY, Level::Easy);
    let mut elsewhere = Tab::new().on_day(TODAY);
    elsewhere.upload(tab.download(BACKUP).as_bytes());
    for tab in [tab.reopened().on_day(TODAY), elsewhere] {
        let page = tab.calendar(None);
        assert_eq!((page.streak.current, page.month[23].1), (2, [false, false, true, false, false]));
    }
}

#[test]
fn a_shared_result_has_times_and_nothing_of_the_board() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.solve_daily(TODAY.plus(-1), Level::Easy);
    tab.solve_daily(TODAY, Level::Medium);
    tab.act(DailyMessage::Share(TODAY));
    let result = "Nonet daily, 25 December 2026\n🟦 Medium: 1:05, no hints\n🔥 2 days in a row";
    assert_eq!(
        tab.effects.pop(),
        Some(Effect::ShareResult { text: result.to_owned(), fragment: "daily=2026-12-25&level=medium".to_owned() })
    );
    tab.act(DailyMessage::ResultCopied(false));
    assert!(tab.said().contains("would not share or copy"));
}

#[test]
fn a_daily_puzzle_whose_solution_was_seen_has_no_time() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.open_daily(TODAY, Level::Easy);
    tab.act(PlayMessage::FinishAnyway);
    tab.act(UNDO);
    tab.solve_daily(TODAY, Level::Easy);
    assert!(matches!(tab.calendar(None).puzzles[0].1, DailyProgress::Solved(win) if !win.whole));
    tab.act(DailyMessage::Share(TODAY));
    assert!(
        matches!(tab.effects.last(), Some(Effect::ShareResult { text, .. }) if text.ends_with("Easy: solved with help"))
    );
}

#[test]
fn today_is_the_players_own_date_and_turns_over_under_an_open_calendar() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.act(Dialog::Calendar(None));
    let before = tab.ticking_state();
    tab.send_at(Now { today: TODAY.plus(1), ..tab.session().now }, Event::Tick);
    assert!(tab.ticking_state() != before && tab.shows("Today, 26 December 2026"));
}

#[test]
fn finish_asks_first_on_a_daily_puzzle_only() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.open_daily(TODAY, Level::Medium);
    tab.act(FINISH);
    assert_eq!((tab.dialog(), tab.game().score().help.hints), (Some(&Dialog::ConfirmFinish), 0));
    tab.act(NewMessage::Starter(0));
    tab.act(FINISH);
    assert!(tab.game().board().is_solved());
}

#[test]
fn the_daily_puzzle_goes_by_the_day_alone() {
    let daily = |seed, millis| {
        let mut tab = Tab::on(&Rc::default(), seed, "");
        tab.send_after(millis, Event::Tick);
        tab.open_daily(tab.session().now.today, Level::Medium);
        (tab.grid(), tab.reopened().session().saved().daily.map(|daily| daily.day))
    };
    assert_eq!(daily(1, 0), daily(2, 80_000_000));
    assert!(daily(1, 0).0 != daily(1, 90_000_000).0 && daily(1, 90_000_000).1 == Some(Day(1)));
}

#[test]
fn a_puzzle_that_was_won_from_a_link_counts_for_its_day() {
    let mut tab = Tab::with(&crate::generate(Level::Easy, TODAY.0.into()).unwrap()).on_day(TODAY);
    tab.solve_in(65);
    tab.open_daily(TODAY, Level::Easy);
    assert_eq!((tab.reopened().on_day(TODAY).calendar(None).streak.current, tab.wins().len()), (1, 1));
}

#[test]
fn the_card_of_today_ticks_the_days_of_this_week_that_have_a_win() {
    let mut tab = Tab::new().on_day(TODAY);
    // A Friday: the Sunday before is of another week.
    [-5, -1, 0].into_iter().for_each(|days| tab.solve_daily(TODAY.plus(days), Level::Easy));
    tab.act(NewMessage::Starter(0));
    assert_eq!(tab.markup().matches("ticked").count(), 2);
    assert!(tab.shows("Today, 25 December2 days in a row") && tab.markup().contains("Easy puzzle, solved"));
}

const MINI: Daily = Daily { day: TODAY, kind: Kind::Six, level: Level::Medium };

#[test]
fn the_daily_6x6_counts_for_the_streak_and_not_as_the_classic_medium() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.solve_daily(TODAY.plus(-1), Level::Easy);
    tab.act(DailyMessage::Open(MINI));
    assert_eq!(Some(tab.game().puzzle()), Puzzle::generate(Kind::Six, Level::Medium, TODAY.0.into()).as_ref());
    tab.solve_in(65);
    let page = tab.reopened().on_day(TODAY).calendar(None);
    assert_eq!((page.streak.current, page.month[24].1), (2, [false, false, false, true, false]));
    tab.act(Dialog::Calendar(None));
    assert!(tab.markup().contains("25 December 2026, Mini 6×6 solved"));
}

#[test]
fn a_shared_result_links_to_the_6x6_only_if_no_classic_puzzle_is_solved() {
    let shared = |tab: &mut Tab| {
        tab.act(DailyMessage::Share(TODAY));
        let Some(Effect::ShareResult { text, fragment }) = tab.effects.pop() else { panic!("not shared") };
        assert!(text.ends_with("🟪 Mini 6×6: 1:05, no hints"), "{text}");
        fragment
    };
    let mut tab = Tab::new().on_day(TODAY);
    tab.act(DailyMessage::Open(MINI));
    tab.solve_in(65);
    assert_eq!(shared(&mut tab), "daily=2026-12-25&kind=6x6");
    tab.solve_daily(TODAY, Level::Easy);
    assert_eq!(shared(&mut tab), "daily=2026-12-25&level=easy");
}

#[test]
fn an_address_is_of_a_classic_puzzle_unless_it_names_a_kind() {
    let classic = |level| Some(Daily { kind: Kind::Classic, level, ..MINI });
    for (fields, daily) in [
        ("", classic(Level::Medium)),
        ("&level=Hard", classic(Level::Hard)),
        ("&kind=6x6.", Some(MINI)),
        ("&kind=6x6&level=hard", Some(MINI)),
        ("&kind=jigsaw", None),
    ] {
        let mut tab = Tab::new().on_day(TODAY);
        tab.send(Event::Link(format!("daily=2026-12-25{fields}")));
        tab.work();
        assert_eq!((tab.session().saved().daily, tab.dialog().is_some()), (daily, daily.is_none()), "{fields}");
    }
}

#[test]
fn a_daily_that_was_stored_without_a_kind_is_classic() {
    let mut stored = serde_json::to_value(MINI).unwrap();
    stored.as_object_mut().unwrap().remove("kind").unwrap();
    assert_eq!(serde_json::from_value::<Daily>(stored).unwrap(), Daily { kind: Kind::Classic, ..MINI });
}
