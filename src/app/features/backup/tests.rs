use crate::app::saves::Theme;
use crate::app::shell::tests::*;

#[test]
fn a_backup_brings_back_the_list_the_settings_and_the_wins() {
    let mut tab = Tab::new().having_played(3);
    let settings = Settings { theme: Theme::Dark, ..Settings::default() };
    tab.act(SettingsMessage::All(settings));
    tab.act(GamesMessage::Delete(tab.list()[2].id()));
    tab.act(GamesMessage::Rename { id: tab.id(), name: "Sunday’s".into(), first: 0 });
    let backup = tab.download(BACKUP);
    let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(backup.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let reordered = serde_json::to_vec_pretty(&serde_json::from_str::<serde_json::Value>(&backup).unwrap()).unwrap();
    for file in [backup.as_bytes(), &utf16, &reordered] {
        let mut other = Tab::new();
        other.upload(file);
        assert_eq!(other.said(), "Restored 2 games.");
        let other = other.reopened();
        let wins = other.wins().len();
        assert_eq!((other.list(), other.session().settings(), wins), (tab.list(), settings, 1));
    }
    let mut other = Tab::new();
    other.act(SettingsMessage::Clock(false));
    other.upload(backup.as_bytes());
    assert!(!other.session().settings().clock);
    other.take_offer("Use its settings too");
    assert_eq!(other.session().settings(), settings);
}

#[test]
fn a_restore_says_what_was_really_stored() {
    let backup = Tab::new().having_played(9).download(BACKUP);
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
    assert!(tab.said().starts_with("Restored 8 games. The file is cut short"), "{}", tab.said());
}

#[test]
fn restoring_and_deleting_an_older_form_of_a_deleted_game_keeps_both() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    let (id, backup) = (tab.id(), tab.download(BACKUP));
    tab.enter(1, 2);
    tab.act(GamesMessage::Delete(id));
    tab.upload(backup.as_bytes());
    tab.act(GamesMessage::Delete(tab.list()[0].id()));
    tab.take_offer("Undo delete");
    tab.act(GamesMessage::Undelete(id));
    let mut filled: Vec<usize> = tab.reopened().list().iter().map(|game| game.entries.filled().len()).collect();
    filled.sort_unstable();
    assert_eq!(filled, [1, 2]);
}

#[test]
fn restoring_the_deleted_game_on_the_board_brings_it_back_there() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    let backup = tab.download(BACKUP);
    tab.act(GamesMessage::Delete(tab.id()));
    tab.upload(backup.as_bytes());
    assert_eq!((tab.said().as_str(), tab.digit(0)), ("Restored 1 game.", 1));
    tab.enter(1, 2);
    assert_eq!(tab.games(), 1);
}

#[test]
fn a_restored_game_takes_nothing_from_the_opening_board_and_is_no_copy_of_it() {
    let mut tab = Tab::new();
    tab.enter(0, 6);
    tab.work();
    let (backup, list) = (tab.download(BACKUP), tab.list());
    let mut looked = Tab::new();
    looked.wait(45);
    looked.upload(backup.as_bytes());
    assert_eq!((looked.reopened().list(), looked.digit(0)), (list, 6));
    let mut played = Tab::on(&Rc::default(), 9, "");
    played.enter(2, 1);
    played.upload(backup.as_bytes());
    assert!(played.list().iter().map(|game| game.name.text().english()).eq(["First steps"; 2]));
}
