//! Games move to the database, and so does whatever `localStorage` refuses.

use std::collections::VecDeque;

use super::*;

fn with_database() -> Tab {
    Tab::with_database(&Rc::default(), Some(Rc::default()), 1, "")
}

/// Of this many won games, each of another puzzle.
fn backup_of(count: usize) -> String {
    let mut tab = Tab::new();
    for seed in 0..count {
        let solution = crate::engine::board::shuffled(&full_grid().into(), seed as u64).givens;
        tab.paste(&Grid::from_fn(|cell| solution.get(cell).filter(|_| cell.index() > 0)).to_string());
        tab.enter(0, solution.numbers()[0]);
    }
    tab.download(BACKUP)
}

#[test]
fn finished_and_old_games_move_to_the_database_and_open_from_it() {
    let mut tab = with_database().having_played(4);
    let list = tab.list();
    assert_eq!(tab.store.game_keys().len(), 3);
    tab.send_after(40 * MILLIS_PER_DAY, Event::Tick);
    tab.act(NewMessage::Starter(0));
    assert_eq!((tab.store.game_keys(), tab.reopened().list()), (vec![], list));
    let linked = Tab::with_database(&tab.store, tab.database.clone(), 3, &format!("p={}", puzzle_without(3)));
    assert!(linked.digit(0) == 1 && linked.said().contains("already started this puzzle"));
    let mut later = tab.reopened();
    later.act(GamesMessage::Resume(linked.id()));
    later.enter(1, 2);
    assert_eq!((later.store.game_keys().len(), later.reopened().games()), (1, 4));
}

#[test]
fn a_game_stays_in_the_store_while_the_database_refuses_it() {
    let tab = with_database();
    tab.database.as_ref().unwrap().is_full.set(true);
    let tab = tab.having_played(3);
    assert_eq!((tab.store.game_keys().len(), tab.session().storage.trouble()), (3, None));
}

#[test]
fn moves_settings_and_lessons_that_the_store_refuses_go_to_the_database() {
    let (mut tab, settings) = (with_database(), Settings { clock: false, ..Settings::default() });
    tab.store.refusal.set(Some(StoreError::Full));
    tab.paste(&puzzle_without(9).to_string());
    tab.enter(0, 1);
    tab.act(SettingsMessage::All(settings));
    tab.act(LessonMessage::Read(Topic::Lesson(0), LessonPage::Idea));
    assert!(!tab.has_unsaved_work());
    let tab = tab.reopened();
    assert_eq!((tab.digit(0), tab.session().settings(), tab.session().profile.has_studied()), (1, settings, true));
}

#[test]
fn settings_that_nothing_can_store_raise_the_notice() {
    let mut tab = Tab::new();
    tab.store.fill_up();
    tab.act(SettingsMessage::Clock(false));
    assert!(tab.shows("storage is full"));
}

#[test]
fn a_backup_that_is_larger_than_the_store_is_restored_and_written_again_whole() {
    let (backup, mut tab) = (backup_of(450), with_database());
    tab.store.room.set(Some(20_000));
    tab.upload(backup.as_bytes());
    assert_eq!(tab.said(), "Restored 450 games.");
    let mut tab = tab.reopened();
    assert_eq!((tab.games(), tab.wins().len()), (450, 450));
    assert!(tab.download(BACKUP) == backup);
}

#[test]
fn a_restore_that_is_cut_short_says_so_at_the_next_visit() {
    let (backup, mut tab) = (backup_of(130), with_database());
    tab.unanswered = Some(VecDeque::new());
    tab.upload(backup.as_bytes());
    assert!(tab.has_unsaved_work());
    let mut tab = tab.reopened();
    assert!(tab.shows("only partly restored"));
    tab.upload(backup.as_bytes());
    assert_eq!((tab.games(), tab.reopened().shows("only partly restored")), (130, false));
}

#[test]
fn a_database_that_cannot_be_read_is_reported_and_so_is_the_backup_without_it() {
    let mut tab = Tab::on(&with_database().having_played(2).store, 2, "");
    assert!(tab.shows("cannot be reached"));
    tab.download(BACKUP);
    assert!(tab.said().contains("is missing your older games"));
}

#[test]
fn without_a_database_one_step_backs_up_and_clears_finished_games_before_the_store_is_full() {
    let mut tab = Tab::new();
    tab.upload(backup_of(30).as_bytes());
    assert!(!tab.shows("nearly full"));
    tab.store.fill_up();
    tab.store.room.set(tab.store.room.get().map(|room| room + 520_000));
    tab.paste(&puzzle_without(9).to_string());
    tab.enter(0, 1);
    assert!(tab.shows("nearly full") && !tab.has_unsaved_work());
    let backup = tab.download(BackupMessage::Write(AfterBackup::ClearFinished));
    let later = tab.reopened();
    assert_eq!((later.games(), later.wins().len()), (1, 30));
    assert!(backup.matches("\"timeline\"").count() == 31 && !tab.shows("nearly full"));
}

#[test]
fn the_stores_of_older_versions_move_to_the_database_whole() {
    for version in [1, 2] {
        let store = Rc::new(MemoryStore::with_fixture(version));
        let before = Tab::on(&store.copy(), 1, "").download(BACKUP);
        let mut tab = Tab::with_database(&store, Some(Rc::default()), 1, "");
        tab.send_after(25_000 * MILLIS_PER_DAY, Event::Tick);
        tab.act(NewMessage::Starter(3));
        assert!(store.keys("").iter().all(|key| key.starts_with("nonet:3:")) && store.game_keys().is_empty());
        assert_eq!(tab.reopened().download(BACKUP), before);
    }
}
