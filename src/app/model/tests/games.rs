//! The list of games: deleting, backing up and restoring.

use super::*;
use crate::app::saves::{GameId, Listing, Theme};

const BACKUP: Action = Action::Games(Games::Backup);

impl Tab {
    pub(super) fn id(&self) -> GameId {
        self.model.current.saved().id()
    }

    fn list(&self) -> Vec<Listing> {
        self.model.current.library().shelf().games().into_iter().cloned().collect()
    }

    fn with_games(count: usize) -> Self {
        let mut tab = Self::new();
        for cells in 1..=count {
            tab.paste(&puzzle_without(cells).to_string());
            tab.wait(1);
            tab.enter(0, 1);
        }
        tab
    }
}

#[test]
fn a_deleted_game_comes_back_after_a_reload_but_not_after_a_month() {
    let mut tab = Tab::with_games(2);
    let (id, list) = (tab.id(), tab.list());
    tab.act(Action::Games(Games::Delete(id)));
    assert_eq!((tab.digit(0), tab.reopened().games()), (0, 1));
    let mut later = tab.reopened();
    assert!(matches!(&*later.dialog(Dialog::Deleted { first: 0 }), DialogPage::Deleted(rows, _) if rows.len() == 1));
    later.act(Action::Games(Games::Undelete(id)));
    assert_eq!((later.digit(0), later.reopened().list()), (1, list));

    later.act(Action::Games(Games::Delete(id)));
    let mut library =
        crate::app::saves::Library::new(tab.store.clone(), 0, (crate::app::saves::DAYS_KEPT + 1) * 86_400_000);
    library.read_some(usize::MAX);
    assert_eq!((library.deleted(), tab.store.keys("nonet:deleted")), (vec![], vec![]));
}

#[test]
fn a_game_begun_since_is_not_fused_with_the_one_that_comes_back() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    let id = tab.id();
    tab.act(Action::Open(Open::Starter(1)));
    tab.act(Action::Games(Games::Delete(id)));
    tab.paste(&puzzle_without(9).to_string());
    tab.enter(1, 2);
    tab.act(Action::Games(Games::Undelete(id)));
    let filled: Vec<usize> = tab.reopened().list().iter().map(|game| game.entries.filled().len()).collect();
    assert_eq!((filled, tab.digit(0)), (vec![1, 1], 0));
}

#[test]
fn deleting_a_game_makes_room_in_a_full_store() {
    let mut tab = Tab::with_games(4);
    tab.store.fill_up();
    tab.enter(1, 2);
    assert!(tab.model.has_unsaved_work());
    tab.list()[1..3].iter().for_each(|game| tab.act(Action::Games(Games::Delete(game.id))));
    tab.wait(1);
    assert_eq!((tab.model.has_unsaved_work(), tab.reopened().digit(1)), (false, 2));
}

#[test]
fn a_backup_brings_back_the_list_the_settings_and_the_wins() {
    let mut tab = Tab::with_games(3);
    let settings = Settings { theme: Theme::Dark, ..Settings::default() };
    tab.act(Action::Settings(settings));
    tab.act(Action::Games(Games::Delete(tab.list()[2].id)));
    tab.act(Action::Games(Games::Rename(tab.id(), "Sunday’s".into())));
    let backup = tab.download(BACKUP);
    let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(backup.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let reordered = serde_json::to_vec_pretty(&serde_json::from_str::<serde_json::Value>(&backup).unwrap()).unwrap();
    for file in [backup.as_bytes(), &utf16, &reordered] {
        let mut other = Tab::new();
        other.upload(file);
        assert_eq!(other.said(), "Restored 2 games.");
        let other = other.reopened();
        let wins = other.model.current.library().wins().len();
        assert_eq!((other.list(), other.model.profile.settings(), wins), (tab.list(), settings, 1));
    }
    let mut other = Tab::new();
    other.act(Action::Settings(Settings { clock: false, ..Settings::default() }));
    other.upload(backup.as_bytes());
    assert!(!other.model.profile.settings().clock);
    other.take_offer("Use its settings too");
    assert_eq!(other.model.profile.settings(), settings);
}

#[test]
fn a_restore_says_what_was_really_stored() {
    let backup = Tab::with_games(9).download(BACKUP);
    let mut tab = Tab::new();
    tab.store.fill_up();
    tab.store.room.set(tab.store.room.get().map(|room| room + 1500));
    tab.upload(backup.as_bytes());
    let stored = tab.reopened().games();
    assert!((2..8).contains(&stored) && tab.games() == stored);
    assert!(
        tab.said().starts_with(&format!("Restored {stored} games. {} games did not fit", 9 - stored)),
        "{}",
        tab.said()
    );

    let mut tab = Tab::new();
    tab.upload(&backup.as_bytes()[..backup.len() - 50]);
    assert!(tab.said().starts_with("Restored 8 games. The file breaks off"), "{}", tab.said());
}

#[test]
fn a_damaged_record_can_be_downloaded_and_discarded() {
    let store = Rc::new(MemoryStore::default());
    let keys = ["nonet:game:1:2:3", "nonet:settings", "nonet:current"];
    keys.iter().for_each(|key| store.receive(key, Some("{")));
    let mut tab = Tab::on(&store, 1, "");
    assert_eq!(tab.model.page().panel.notices.damaged.len(), 3);
    for key in keys {
        assert_eq!(tab.download(Action::Games(Games::DownloadDamaged(key.into()))), "{");
        tab.act(Action::Games(Games::DiscardDamaged(key.into())));
    }
    assert!(matches!(&*tab.dialog(Dialog::Damaged), DialogPage::Damaged(records) if records.is_empty()));
}

#[test]
fn a_tab_of_version_1_finds_nothing_to_call_damaged_and_its_moves_are_merged() {
    let store = Rc::new(MemoryStore::with_fixture(1));
    let key = store.keys("nonet:game:14125").remove(0);
    let old = store.get(&key).unwrap();
    let mut tab = Tab::on(&store, 1, "");
    tab.write(Write::Redo);
    tab.enter(8, 9);
    tab.upload(format!("{}\n{}", puzzle_without(1), puzzle_without(2)).as_bytes());
    for key in
        ["nonet:game:", "nonet:current", "nonet:settings", "nonet:collection"].iter().flat_map(|it| store.keys(it))
    {
        assert!(store.get(&key).unwrap().starts_with("{\"version\":1,"), "{key}");
    }
    // The old tab redoes the same move, and makes one of its own.
    let played_on = old.replace("05d9\",\"done\":9", "05d9 11d1\",\"done\":11").replace(",12]]", ",14]]");
    store.receive(&key, Some(&played_on));
    tab.send(Event::Stored(Some(key)));
    let tab = tab.reopened();
    assert_eq!(([5, 8, 11].map(|cell| tab.digit(cell)), tab.games()), ([9, 9, 1], 3));
}

#[test]
fn restoring_and_deleting_an_older_form_of_a_deleted_game_keeps_both() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    let (id, backup) = (tab.id(), tab.download(BACKUP));
    tab.enter(1, 2);
    tab.act(Action::Games(Games::Delete(id)));
    tab.upload(backup.as_bytes());
    tab.act(Action::Games(Games::Delete(tab.list()[0].id)));
    tab.take_offer("Undo delete");
    tab.act(Action::Games(Games::Undelete(id)));
    let mut filled: Vec<usize> = tab.reopened().list().iter().map(|game| game.entries.filled().len()).collect();
    filled.sort_unstable();
    assert_eq!(filled, [1, 2]);
}
