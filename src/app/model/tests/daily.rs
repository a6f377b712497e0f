use super::*;
use crate::app::model::daily::Streak;
use crate::app::model::page::daily::{DailyPage, Progress};
use crate::engine::generate::{Level, generate};

/// 25 December 2026.
pub(super) const TODAY: Day = Day(20_812);
const DAY: u64 = 86_400_000;

impl Tab {
    pub(super) fn on_day(mut self, day: Day) -> Self {
        self.send_after(u64::from(day.0) * DAY - self.model.now, Event::Tick);
        self
    }

    pub(super) fn solve_daily(&mut self, day: Day, level: Level) {
        self.act(Action::Open(Open::OfDay(day, level)));
        self.solve_in(65);
    }

    pub(super) fn solve_in(&mut self, seconds: u64) {
        self.wait(seconds);
        let solution = crate::solve(&self.grid()).any().unwrap();
        (!self.grid().filled()).iter().for_each(|cell| self.enter(cell.index(), solution.numbers()[cell.index()]));
    }

    pub(super) fn calendar(&mut self, day: Option<Day>) -> DailyPage {
        let DialogPage::Daily(page) = &*self.dialog(Dialog::Daily(day)) else { panic!("no calendar") };
        page.clone()
    }
}

#[test]
fn a_day_has_three_puzzles_and_the_daily_puzzle_is_its_medium() {
    let mut tab = Tab::new().on_day(TODAY);
    for level in DAILY_LEVELS {
        tab.act(Action::Open(Open::OfDay(TODAY, level)));
        assert_eq!(Some(tab.grid()), generate(level, TODAY.0.into()));
    }
    tab.act(Action::Open(Open::Daily));
    assert_eq!(Some(tab.grid()), generate(Level::Medium, TODAY.0.into()));
    assert_eq!(tab.name().as_str(), "Daily, 25 December 2026");
}

#[test]
fn a_day_to_come_can_be_neither_chosen_nor_opened() {
    let mut tab = Tab::new().on_day(TODAY);
    let before = tab.grid();
    tab.act(Action::Open(Open::OfDay(TODAY.plus(1), Level::Easy)));
    assert_eq!((tab.grid(), tab.calendar(Some(TODAY.plus(9))).chosen), (before, TODAY));
}

#[test]
fn the_calendar_tells_solved_from_begun_and_finished() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.solve_daily(TODAY, Level::Easy);
    tab.act(Action::Open(Open::OfDay(TODAY, Level::Medium)));
    tab.enter(0, 3);
    tab.act(Action::Open(Open::OfDay(TODAY, Level::Hard)));
    tab.act(Action::Help(Help::FinishAnyway));
    let page = tab.calendar(None);
    assert!(matches!(page.puzzles.map(|it| it.1), [Progress::Solved(_), Progress::Begun, Progress::Finished]));
    assert_eq!((page.month.len(), page.month[24]), (31, (TODAY, [true, false, false])));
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
    tab.act(Action::Games(Games::Delete(tab.model.current.saved().id())));
    tab.act(Action::Games(Games::EmptyDeleted));
    tab.solve_daily(TODAY, Level::Easy);
    let mut elsewhere = Tab::new().on_day(TODAY);
    elsewhere.upload(tab.download(BACKUP).as_bytes());
    for mut tab in [tab.reopened().on_day(TODAY), elsewhere] {
        let page = tab.calendar(None);
        assert_eq!((page.streak.current, page.month[23].1), (2, [false, false, true]));
    }
}

#[test]
fn a_shared_result_has_times_and_nothing_of_the_board() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.solve_daily(TODAY.plus(-1), Level::Easy);
    tab.solve_daily(TODAY, Level::Medium);
    tab.act(Action::ShareDay(TODAY));
    let result = "Nonet daily, 25 December 2026\nMedium: 1:05, no hints\nStreak: 2 days";
    assert_eq!(tab.effects.pop(), Some(Effect::ShareResult(result.to_owned())));
    tab.send(Event::ResultCopied(false));
    assert!(tab.said().contains("would not share or copy"));
}

#[test]
fn a_daily_puzzle_whose_solution_was_seen_has_no_time() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.act(Action::Open(Open::OfDay(TODAY, Level::Easy)));
    tab.act(Action::Help(Help::FinishAnyway));
    tab.act(UNDO);
    tab.solve_daily(TODAY, Level::Easy);
    assert!(matches!(tab.calendar(None).puzzles[0].1, Progress::Solved(win) if !win.whole));
    tab.act(Action::ShareDay(TODAY));
    assert!(matches!(tab.effects.last(), Some(Effect::ShareResult(text)) if text.ends_with("Easy: solved with help")));
}

#[test]
fn today_is_the_players_own_date_and_turns_over_under_an_open_calendar() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.calendar(None);
    let before = tab.model.pulse();
    tab.model.update(Event::Tick, Now { millis: tab.model.now, today: TODAY.plus(1) });
    assert!(tab.model.pulse() != before);
    assert!(
        matches!(tab.model.page().dialog.as_deref(), Some(DialogPage::Daily(page)) if page.chosen == TODAY.plus(1))
    );
}

#[test]
fn finish_asks_first_on_a_daily_puzzle_only() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.act(Action::Open(Open::Daily));
    tab.act(FINISH);
    assert_eq!((tab.model.screen.dialog(), tab.game().score().help.hints), (Some(Dialog::ConfirmFinish), 0));
    tab.act(Action::Open(Open::Starter(0)));
    tab.act(FINISH);
    assert!(tab.grid().is_solved());
}
