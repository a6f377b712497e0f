//! The list of games.

use crate::app::saves::{DAYS_KEPT, GameId, Theme, Title};
use crate::app::shell::tests::*;

fn rename(id: GameId, name: String) -> GamesMessage {
    GamesMessage::Rename { id, name, first: 0 }
}

#[test]
fn a_deleted_game_comes_back_after_a_reload_but_not_after_a_month() {
    let mut tab = Tab::new().having_played(2);
    let (id, list) = (tab.id(), tab.list());
    tab.act(GamesMessage::Delete(id));
    assert_eq!((tab.digit(0), tab.reopened().games()), (0, 1));
    let mut later = tab.reopened();
    assert_eq!(later.session().library().index().deleted().len(), 1);
    later.act(GamesMessage::Undelete(id));
    assert_eq!((later.digit(0), later.reopened().games()), (1, list.len()));

    later.act(GamesMessage::Delete(id));
    later.send_after((DAYS_KEPT + 1) * MILLIS_PER_DAY, Event::Tick);
    later.act(NewMessage::Starter(1));
    assert_eq!((later.session().library().index().deleted().len(), tab.store.keys(&id.prefix())), (0, vec![]));
}

#[test]
fn a_game_begun_since_is_not_fused_with_the_one_that_comes_back() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    let id = tab.id();
    tab.act(NewMessage::Starter(1));
    tab.act(GamesMessage::Delete(id));
    tab.paste(&puzzle_without(9).to_string());
    tab.enter(1, 2);
    tab.act(GamesMessage::Undelete(id));
    let filled: Vec<usize> = tab.reopened().list().iter().map(|game| game.entries.filled().len()).collect();
    assert_eq!((filled, tab.digit(0)), (vec![1, 1], 0));
}

#[test]
fn deleting_a_game_makes_room_in_a_full_store() {
    let mut tab = Tab::new().having_played(4);
    tab.store.fill_up();
    tab.enter(1, 2);
    assert!(tab.has_unsaved_work());
    tab.list()[1..3].iter().for_each(|game| tab.act(GamesMessage::Delete(game.id())));
    tab.wait(1);
    assert_eq!((tab.has_unsaved_work(), tab.reopened().digit(1)), (false, 2));
}

#[test]
fn a_damaged_record_can_be_downloaded_and_discarded() {
    let store = Rc::new(MemoryStore::default());
    let keys = ["nonet:game:1:2:3", "nonet:settings", "nonet:current"];
    keys.iter().for_each(|key| store.receive(key, Some("{")));
    let mut tab = Tab::on(&store, 1, "");
    assert!(tab.shows("3 saved records could not be read"));
    for key in keys {
        assert_eq!(tab.download(GamesMessage::DownloadDamaged(key.into())), "{");
        tab.act(GamesMessage::DiscardDamaged(key.into()));
    }
    assert_eq!(tab.session().damaged(), []);
}

#[test]
fn what_a_tab_of_version_1_stores_later_is_still_merged() {
    let store = Rc::new(MemoryStore::with_fixture(1));
    let key = store.keys("nonet:game:14125").remove(0);
    let old = store.get(&key).unwrap();
    let mut tab = Tab::on(&store, 1, "");
    tab.act(REDO);
    tab.enter(8, 9);
    tab.upload(format!("{}\n{}", puzzle_without(1), puzzle_without(2)).as_bytes());
    // The old tab redoes the same move, and makes one of its own.
    let played_on = old.replace("05d9\",\"done\":9", "05d9 11d1\",\"done\":11").replace(",12]]", ",14]]");
    store.receive(&key, Some(&played_on));
    tab.send(Event::Stored(Some(key)));
    store.receive("nonet:settings", Some(r#"{"version":1,"theme":"contrast"}"#));
    let tab = tab.reopened();
    assert_eq!(tab.session().settings().theme, Theme::Contrast);
    assert_eq!(([5, 8, 11].map(|cell| tab.digit(cell)), tab.games()), ([9, 9, 1], 3));
}

#[test]
fn a_pause_a_clock_and_a_checkpoint_outlast_a_switch_before_the_first_move() {
    let after_a_switch = |change: fn(&mut Tab)| {
        let mut tab = Tab::with(&puzzle_without(9));
        change(&mut tab);
        tab.act(NewMessage::Starter(1));
        let mut tab = tab.reopened();
        tab.paste(&puzzle_without(9).to_string());
        tab
    };
    assert!(after_a_switch(|tab| tab.act(PAUSE)).session().current.is_paused());
    assert!(after_a_switch(|tab| tab.act(PlayMessage::SetCheckpoint)).session().saved().checkpoint().is_some());
    let (glanced, studied) = (after_a_switch(|tab| tab.wait(5)), after_a_switch(|tab| tab.wait(90)));
    assert_eq!([glanced, studied].map(|tab| (tab.game().time().0, tab.games())), [(5000, 0), (90_000, 1)]);
}

#[test]
fn a_name_is_kept_whole_or_refused() {
    let (mut tab, long) = (Tab::new().having_played(1), "👨‍👩‍👧".repeat(30));
    tab.act(rename(tab.id(), long.clone()));
    tab.act(rename(tab.id(), "x".repeat(201)));
    assert!(tab.said().contains("too long") && tab.reopened().name() == long);
}

#[test]
fn a_name_that_is_saved_unchanged_still_follows_the_language() {
    let mut tab = Tab::new().having_played(1);
    tab.act(rename(tab.id(), tab.name()));
    assert_eq!(tab.reopened().list()[0].name, Title::Pasted.into());
}

#[test]
fn the_list_names_a_games_kind_and_counts_its_own_cells() {
    let of_no_kind = Puzzle::empty(Rules::of_size(6).unwrap().with_diagonals().unwrap());
    for (puzzle, start, cells) in [(lopsided_jigsaw(), "Jigsaw · ", 12), (of_no_kind, "6×6 · Diagonal · ", 36)] {
        let mut tab = Tab::playing(&puzzle);
        tab.enter(0, 1);
        tab.act(Dialog::GAMES);
        assert!(tab.shows(start) && tab.shows(&format!("1 of {cells} filled")), "{puzzle}");
    }
}
