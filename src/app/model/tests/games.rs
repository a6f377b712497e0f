//! The list of games: deleting, backing up and restoring.

use super::*;
use crate::app::saves::{GameId, Summary, Theme};

impl Tab {
    pub(super) fn id(&self) -> GameId {
        self.model.current.saved().id()
    }

    pub(super) fn list(&self) -> Vec<Summary> {
        self.model.current.library().index().games().into_iter().cloned().collect()
    }

    fn with_games(count: usize) -> Self {
        Self::new().having_played(count)
    }

    /// The first of the games is won, and the others are begun.
    pub(super) fn having_played(self, count: usize) -> Self {
        let mut tab = self;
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
    assert_eq!((later.digit(0), later.reopened().games()), (1, list.len()));

    later.act(Action::Games(Games::Delete(id)));
    later.send_after((crate::app::saves::DAYS_KEPT + 1) * 86_400_000, Event::Tick);
    later.act(Action::Open(Open::Starter(1)));
    assert_eq!((later.model.current.library().index().deleted().len(), tab.store.keys(&id.prefix())), (0, vec![]));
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
    tab.list()[1..3].iter().for_each(|game| tab.act(Action::Games(Games::Delete(game.id()))));
    tab.wait(1);
    assert_eq!((tab.model.has_unsaved_work(), tab.reopened().digit(1)), (false, 2));
}

#[test]
fn a_backup_brings_back_the_list_the_settings_and_the_wins() {
    let mut tab = Tab::with_games(3);
    let settings = Settings { theme: Theme::Dark, ..Settings::default() };
    tab.act(Action::Settings(settings));
    tab.act(Action::Games(Games::Delete(tab.list()[2].id())));
    tab.act(Action::Games(Games::Rename(tab.id(), "Sunday’s".into())));
    let backup = tab.download(BACKUP);
    let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(backup.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let reordered = serde_json::to_vec_pretty(&serde_json::from_str::<serde_json::Value>(&backup).unwrap()).unwrap();
    for file in [backup.as_bytes(), &utf16, &reordered] {
        let mut other = Tab::new();
        other.upload(file);
        assert_eq!(other.said(), "Restored 2 games.");
        let other = other.reopened();
        let wins = other.model.current.library().results().wins().count();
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
    tab.store.room.set(tab.store.room.get().map(|room| room + 2500));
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
fn what_a_tab_of_version_1_stores_later_is_still_merged() {
    let store = Rc::new(MemoryStore::with_fixture(1));
    let key = store.keys("nonet:game:14125").remove(0);
    let old = store.get(&key).unwrap();
    let mut tab = Tab::on(&store, 1, "");
    tab.write(Write::Redo);
    tab.enter(8, 9);
    tab.upload(format!("{}\n{}", puzzle_without(1), puzzle_without(2)).as_bytes());
    // The old tab redoes the same move, and makes one of its own.
    let played_on = old.replace("05d9\",\"done\":9", "05d9 11d1\",\"done\":11").replace(",12]]", ",14]]");
    store.receive(&key, Some(&played_on));
    tab.send(Event::Stored(Some(key)));
    store.receive("nonet:settings", Some(r#"{"version":1,"theme":"contrast"}"#));
    let tab = tab.reopened();
    assert_eq!(tab.model.profile.settings().theme, Theme::Contrast);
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
    tab.act(Action::Games(Games::Delete(tab.list()[0].id())));
    tab.take_offer("Undo delete");
    tab.act(Action::Games(Games::Undelete(id)));
    let mut filled: Vec<usize> = tab.reopened().list().iter().map(|game| game.entries.filled().len()).collect();
    filled.sort_unstable();
    assert_eq!(filled, [1, 2]);
}

#[test]
fn restoring_the_deleted_game_on_the_board_brings_it_back_there() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    let backup = tab.download(BACKUP);
    tab.act(Action::Games(Games::Delete(tab.id())));
    tab.upload(backup.as_bytes());
    assert_eq!((tab.said(), tab.digit(0)), ("Restored 1 game.", 1));
    tab.enter(1, 2);
    assert_eq!(tab.games(), 1);
}

#[test]
fn a_restored_game_takes_nothing_from_the_opening_board_and_is_no_copy_of_it() {
    let mut tab = Tab::new();
    tab.enter(0, 6);
    let (backup, list) = (tab.download(BACKUP), tab.list());
    let mut looked = Tab::new();
    looked.wait(45);
    looked.upload(backup.as_bytes());
    assert_eq!((looked.reopened().list(), looked.digit(0)), (list, 6));
    let mut played = Tab::on(&Rc::default(), 9, "");
    played.enter(2, 1);
    played.upload(backup.as_bytes());
    assert!(played.list().iter().map(|game| game.name.to_string()).eq(["First steps"; 2]));
}

#[test]
fn a_pause_a_clock_and_a_checkpoint_outlast_a_switch_before_the_first_move() {
    let after_a_switch = |change: fn(&mut Tab)| {
        let mut tab = Tab::with(&puzzle_without(9));
        change(&mut tab);
        tab.act(Action::Open(Open::Starter(1)));
        let mut tab = tab.reopened();
        tab.paste(&puzzle_without(9).to_string());
        tab
    };
    assert!(after_a_switch(|tab| tab.act(Action::Pause)).model.current.is_paused());
    assert!(after_a_switch(|tab| tab.write(Write::SetCheckpoint)).model.current.saved().checkpoint().is_some());
    let (glanced, studied) = (after_a_switch(|tab| tab.wait(5)), after_a_switch(|tab| tab.wait(90)));
    assert_eq!([glanced, studied].map(|tab| (tab.game().time().0, tab.games())), [(5000, 0), (90_000, 1)]);
}

#[test]
fn a_name_is_kept_whole_or_refused() {
    let (mut tab, long) = (Tab::with_games(1), "👨‍👩‍👧".repeat(30));
    tab.act(Action::Games(Games::Rename(tab.id(), long.clone())));
    tab.act(Action::Games(Games::Rename(tab.id(), "x".repeat(201))));
    assert!(tab.said().contains("too long") && tab.reopened().name() == long);
}

#[test]
fn download_writes_a_file_that_opens_as_the_whole_position() {
    let mut tab = Tab::with(&puzzle_without(60));
    tab.enter(0, 1);
    tab.note(1, 2);
    for pen in [Pen::Centre, Pen::Colour] {
        tab.write(Write::TakePen(pen));
        tab.enter(2, 3);
    }
    let mut other = Tab::new();
    other.upload(tab.download(Action::Export(Export::Save)).as_bytes());
    assert_eq!(other.game().sheet(), tab.game().sheet());
}

#[test]
fn a_mended_puzzle_keeps_its_place_in_its_collection() {
    let mut tab = Tab::new();
    tab.upload(format!("{}\n{}", puzzle_without(3), puzzle_without(9)).as_bytes());
    tab.act(Action::Open(Open::FromCollection(0)));
    tab.enter(0, 1);
    tab.act(Action::Editing(Editing::Mend));
    tab.enter(1, 2);
    tab.act(Action::Editing(Editing::Play));
    let mended = tab.id();
    tab.act(Action::Open(Open::Starter(0)));
    tab.act(Action::Open(Open::FromCollection(0)));
    tab.win();
    assert_eq!(tab.id(), mended);
    assert!(matches!(tab.ending(), Some(Ending::Won { onward: Some(page::ending::Onward::Next(1)), .. })));
}

#[test]
fn changing_many_givens_says_where_the_game_is_and_gives_another_name() {
    let mut tab = Tab::with(&puzzle_without(20));
    tab.enter(0, 1);
    tab.act(Action::Editing(Editing::Mend));
    (2..12).for_each(|cell| tab.enter(cell, full_grid().numbers()[cell]));
    tab.act(Action::Editing(Editing::Play));
    assert!(tab.said().contains("is under Games"));
    assert_eq!((tab.name().as_str(), tab.games()), ("Shared puzzle (edited)", 2));
}
