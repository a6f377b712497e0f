use super::*;
use crate::app::model::daily::Streak;
use crate::app::model::page::daily::{DailyPage, Progress, Solve};
use crate::engine::generate::{Level, generate};

/// 25 December 2026.
const TODAY: u32 = 20_812;
const DAY: u64 = 86_400_000;

impl Tab {
    fn on_day(mut self, day: u32) -> Self {
        self.send_after(u64::from(day) * DAY - self.model.now, Event::Tick);
        self
    }

    fn solve_daily(&mut self, day: u32, level: Level) {
        self.act(Action::Open(Open::OfDay(day, level)));
        self.wait(65);
        let solution = crate::solve(&self.grid()).any().unwrap();
        (!self.grid().filled()).iter().for_each(|cell| self.enter(cell.index(), solution.numbers()[cell.index()]));
    }

    fn calendar(&mut self, day: Option<u32>) -> DailyPage {
        let DialogPage::Daily(page) = &*self.dialog(Dialog::Daily(day)) else { panic!("no calendar") };
        page.clone()
    }
}

#[test]
fn a_day_has_three_puzzles_and_the_daily_puzzle_is_its_medium() {
    let mut tab = Tab::new().on_day(TODAY);
    for level in DAILY_LEVELS {
        tab.act(Action::Open(Open::OfDay(TODAY, level)));
        assert_eq!(Some(tab.grid()), generate(level, TODAY.into()));
    }
    tab.act(Action::Open(Open::Daily));
    assert_eq!(Some(tab.grid()), generate(Level::Medium, TODAY.into()));
    assert_eq!(tab.model.current.saved().name(), "Daily, 25 December 2026");
}

#[test]
fn a_day_to_come_can_be_neither_chosen_nor_opened() {
    let mut tab = Tab::new().on_day(TODAY);
    let before = tab.grid();
    tab.act(Action::Open(Open::OfDay(TODAY + 1, Level::Easy)));
    assert_eq!((tab.grid(), tab.calendar(Some(TODAY + 9)).chosen), (before, TODAY));
}

#[test]
fn the_calendar_tells_solved_from_begun_and_finished() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.solve_daily(TODAY, Level::Easy);
    tab.act(Action::Open(Open::OfDay(TODAY, Level::Medium)));
    tab.enter(0, 3);
    tab.act(Action::Open(Open::OfDay(TODAY, Level::Hard)));
    tab.act(FINISH);
    let page = tab.calendar(None);
    assert!(matches!(page.puzzles.map(|it| it.1), [Progress::Solved(_), Progress::Begun, Progress::Finished]));
    assert_eq!((page.month.len(), page.month[24]), (31, (TODAY, [true, false, false])));
    assert_eq!(tab.calendar(Some(TODAY - 25)).month.len(), 30);
}

#[test]
fn a_streak_lasts_through_the_next_day_and_a_missed_day_can_be_made_up() {
    let mut tab = Tab::new().on_day(TODAY);
    [TODAY - 3, TODAY - 2, TODAY].into_iter().for_each(|day| tab.solve_daily(day, Level::Easy));
    assert_eq!(tab.calendar(None).streak, Streak { current: 1, longest: 2 });
    tab.solve_daily(TODAY - 1, Level::Medium);
    let streak_on = |day| tab.reopened().on_day(day).calendar(None).streak.current;
    assert_eq!([TODAY, TODAY + 1, TODAY + 2].map(streak_on), [4, 4, 0]);
}

#[test]
fn the_streak_outlasts_its_games_and_is_in_a_backup() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.solve_daily(TODAY - 1, Level::Hard);
    tab.act(Action::Games(Games::Delete(tab.model.current.saved().id())));
    tab.act(Action::Games(Games::EmptyDeleted));
    tab.solve_daily(TODAY, Level::Easy);
    let mut elsewhere = Tab::new().on_day(TODAY);
    elsewhere.upload(tab.download(Action::Games(Games::Backup)).as_bytes());
    for mut tab in [tab.reopened().on_day(TODAY), elsewhere] {
        let page = tab.calendar(None);
        assert_eq!((page.streak.current, page.month[23].1), (2, [false, false, true]));
    }
}

#[test]
fn a_shared_result_has_times_and_nothing_of_the_board() {
    let mut tab = Tab::new().on_day(TODAY);
    tab.solve_daily(TODAY - 1, Level::Easy);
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
    tab.act(FINISH);
    tab.act(UNDO);
    tab.solve_daily(TODAY, Level::Easy);
    assert_eq!(tab.calendar(None).puzzles[0].1, Progress::Solved(Solve::Helped));
    tab.act(Action::ShareDay(TODAY));
    assert!(matches!(tab.effects.last(), Some(Effect::ShareResult(text)) if text.ends_with("Easy: solved with help")));
}
