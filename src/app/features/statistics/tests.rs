use super::LevelStatistics;
use crate::app::shell::tests::*;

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
    let ids: Vec<_> = tab.session().library().index().games().iter().map(|game| game.id()).collect();
    let figures = |tab: &Tab| {
        LevelStatistics::by_level(tab.session().library().results(), Some(Kind::Classic))
            .iter()
            .filter(|level| level.won > 0)
            .map(|it| (it.won, it.best, it.average))
            .collect::<Vec<_>>()
    };
    let expected = [(1, None, None), (2, Some(Time(10_000)), Some(Time(20_000)))];
    assert_eq!(figures(&tab), expected);
    ids.iter().for_each(|&id| tab.act(GamesMessage::Delete(id)));
    tab.act(GamesMessage::Undelete(ids[1]));
    tab.act(Dialog::EmptyDeleted);
    assert!(tab.shows("3 deleted games will be erased"));
    tab.act(GamesMessage::EmptyDeleted);
    assert_eq!(figures(&tab.reopened()), expected);
}

/// With a long stall before its first digit.
fn stalled() -> Tab {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.wait(70);
    tab.enter(0, 1);
    tab
}

#[test]
fn statistics_open_at_once_and_then_name_the_weak_spots() {
    let mut tab = stalled();
    tab.win();
    tab.work();
    tab.begin(Dialog::Statistics(None));
    assert!(tab.shows("Looking through your latest games") && tab.task().is_none());
    tab.work();
    assert!(
        matches!(tab.dialog(), Some(Dialog::Statistics(Some(spots))) if spots[0].technique == Technique::FullHouse)
    );
}

#[test]
fn statistics_give_nothing_away_of_a_game_in_progress() {
    let mut tab = stalled();
    tab.act(Dialog::Statistics(None));
    assert!(tab.shows("No technique stands out"));
}

#[test]
fn each_kind_that_has_a_win_has_its_own_table() {
    let mut tab = Tab::playing(&easy(Kind::Six));
    tab.work();
    tab.solve_in(30);
    let wins = |kind| -> Vec<usize> {
        LevelStatistics::by_level(tab.session().library().results(), kind).iter().map(|level| level.won).collect()
    };
    assert_eq!([Some(Kind::Six), Some(Kind::Classic), None].map(wins), [vec![1, 0, 0, 0], vec![0; 5], vec![]]);
    tab.act(Dialog::Statistics(None));
    assert_eq!(tab.markup().matches("<table").count(), 1);
    assert!(tab.shows("You have won 1 game.") && tab.markup().contains("<caption>Mini 6×6"));
}

#[test]
fn a_stall_on_a_small_board_is_a_weak_spot() {
    let mut tab = Tab::playing(&easy(Kind::Four));
    tab.solve_in(70);
    tab.act(Dialog::Statistics(None));
    assert!(matches!(tab.dialog(), Some(Dialog::Statistics(Some(spots))) if spots.len() == 1));
}
