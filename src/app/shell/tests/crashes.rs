//! The browser dies, and its store is as it was a while before. The database is not behind.

use super::*;

fn with_database() -> Tab {
    Tab::with_database(&Rc::default(), Some(Rc::default()), 1, &format!("p={}", puzzle_without(20)))
}

/// The next start, a second after the last move.
fn killed(mut tab: Tab, disk: &Rc<MemoryStore>, link: &str) -> Tab {
    tab.wait(1);
    Tab::with_database(disk, tab.database, 7, link)
}

#[test]
fn moves_come_back_whenever_the_store_was_last_written() {
    for (written, link) in
        (0..6).flat_map(|written| [(written, String::new()), (written, format!("p={}", puzzle_without(20)))])
    {
        let (mut tab, mut disk) = (with_database(), Rc::default());
        for cell in 0..6 {
            tab.enter(cell, cell as u8 + 1);
            if cell + 1 == written {
                disk = tab.store.copy();
            }
            tab.wait(2);
        }
        let expected = tab.game().history().clone();
        let again = disk.copy();
        let tab = killed(tab, &disk, &link);
        assert_eq!((tab.game().history(), tab.games()), (&expected, 1));
        // It dies once more, before what came back has reached the disk.
        assert_eq!(killed(tab, &again, "").game().history(), &expected);
    }
}

#[test]
fn the_game_the_settings_and_the_draft_come_back_too() {
    let mut tab = with_database();
    let disk = tab.store.copy();
    tab.act(NewMessage::Starter(1));
    tab.act(SettingsMessage::Clock(false));
    tab.act(EditorMessage::Type);
    tab.enter(3, 3);
    let tab = killed(tab, &disk, "");
    assert_eq!((tab.grid(), tab.session().settings().clock), (STARTERS[1].puzzle().givens, false));
    assert_eq!(tab.cells()[3].entry.map(|(digit, _)| digit.get()), Some(3));
}

#[test]
fn a_deleted_game_does_not_come_back() {
    for link in [String::new(), format!("p={}", puzzle_without(20))] {
        let mut tab = with_database();
        tab.enter(0, 1);
        tab.wait(1);
        let disk = tab.store.copy();
        tab.enter(1, 2);
        tab.wait(1);
        tab.act(GamesMessage::Delete(tab.id()));
        let tab = killed(tab, &disk, &link);
        assert_eq!((tab.grid(), tab.games(), tab.reopened().games()), (puzzle_without(20), 0, 0));
    }
}

#[test]
fn what_the_database_has_yet_to_hear_of_is_never_taken_back() {
    let mut tab = with_database();
    tab.act(SettingsMessage::Clock(false));
    tab.wait(1);
    tab.act(SettingsMessage::All(Settings::default()));
    assert!(tab.reopened().session().settings().clock);
}

#[test]
fn moves_come_back_into_the_room_that_a_deletion_made() {
    let mut tab = with_database();
    (0..200).for_each(|count| tab.enter(0, 1 + (count % 9) as u8));
    let id = tab.id();
    tab.act(NewMessage::Starter(0));
    tab.wait(1);
    let disk = tab.store.copy();
    [&tab.store, &disk].into_iter().for_each(|store| store.fill_up());
    tab.act(GamesMessage::Delete(id));
    tab.enter(0, 6);
    let tab = killed(tab, &disk, "");
    assert_eq!((tab.digit(0), tab.games()), (6, 1));
}

#[test]
fn a_links_progress_is_kept_beside_the_game_that_comes_back() {
    let mut tab = with_database();
    tab.enter(0, 1);
    let tab = killed(tab, &Rc::default(), &format!("p={}&e={:0<81}", puzzle_without(20), "02"));
    assert!(tab.reopened().games() == 2 && tab.said().contains("as a copy"));
}

#[test]
fn a_reloaded_tab_keeps_its_game_whatever_another_tab_has_opened() {
    let (store, own): (Rc<MemoryStore>, Rc<MemoryStore>) = Default::default();
    let link = format!("p={}", puzzle_without(20));
    let mut tab = Tab::with_own_store(&store, own.clone(), Some(Rc::default()), 1, &link);
    tab.enter(0, 1);
    tab.wait(1);
    let mut other = Tab::with_database(&store, tab.database.clone(), 2, &format!("p={}", puzzle_without(9)));
    other.enter(0, 1);
    other.wait(1);
    assert_eq!(Tab::with_own_store(&store, own, other.database, 3, "").grid(), tab.grid());
}

#[test]
fn what_version_2_lost_to_a_kill_comes_back_from_its_journal_once() {
    let (store, database) = (Rc::new(MemoryStore::with_fixture(2)), Rc::new(MemoryDatabase::default()));
    let key = store.game_keys().remove(0);
    let batch = serde_json::json!({"version": 2, "stamp": 99_999, "writes": [[key, store.get(&key)]]});
    database.journal.replace(vec![batch.to_string()]);
    store.receive(&key, None);
    let mut tab = Tab::with_database(&store, Some(database.clone()), 1, "");
    assert_eq!(tab.games(), 3);
    tab.wait(1);
    assert_eq!((tab.reopened().games(), database.journal.borrow().len()), (3, 0));
}
