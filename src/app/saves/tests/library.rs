use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::MemoryStore;
use super::tabs::{digits, named, new_game, played};
use crate::app::game::tests::{entering, note};
use crate::app::game::{BoardState, Game};
use crate::app::saves::record::Record;
use crate::app::saves::{
    Backup, BackupWriter, Damage, Library, Profile, Restored, SavedGame, Settings, Storage, Store, StoreError, Writer,
};
use crate::engine::board::Position;
use crate::engine::generate::{Level, generate};

pub(super) fn storage(store: &Rc<MemoryStore>) -> Rc<Storage> {
    Storage::without_database(store.clone())
}

fn library() -> (Library, Rc<MemoryStore>) {
    let store = Rc::new(MemoryStore::default());
    (Library::new(storage(&store), 1), store)
}

pub(super) fn reopened(store: &Rc<MemoryStore>) -> Library {
    let mut library = Library::new(storage(store), 2);
    while !library.is_complete() {
        library.do_chores(&[], 0);
    }
    library
}

pub(super) fn back_up(library: &mut Library, profile: &Profile) -> String {
    let mut writer = BackupWriter::new(library, profile);
    while !writer.go_on(library) {}
    writer.finish().0
}

fn boards(library: &Library) -> Vec<String> {
    let mut boards: Vec<String> = library.index().games().iter().map(|it| it.entries.to_string()[..4].into()).collect();
    boards.sort();
    boards
}

pub(super) fn restore(library: &mut Library, backup: &str) -> Vec<Restored> {
    let backup = Backup::read(backup).unwrap().unwrap();
    assert!(library.restore_results(&backup.results));
    backup.puzzles.iter().flat_map(|(_, games)| library.restore(games)).collect()
}

pub(super) fn profile(store: &Rc<MemoryStore>) -> Profile {
    Profile::open(&storage(store))
}

fn backup_of(games: &[&SavedGame]) -> String {
    let (mut library, store) = library();
    games.iter().for_each(|&saved| library.save(&mut saved.clone()));
    back_up(&mut library, &profile(&store))
}

#[test]
fn a_game_keeps_one_record_however_often_it_is_saved() {
    let ((mut library, store), mut saved) = (library(), new_game());
    for cell in 0..3 {
        saved = played(&saved, 1, cell, 1);
        library.save(&mut saved);
    }
    assert_eq!(store.keys("").len(), 1);
    assert_eq!(reopened(&store).load(saved.id(), None).unwrap().saved, saved);
}

#[test]
fn any_name_reads_back_as_written() {
    let mut saved = new_game();
    saved.rename(named("\"[{\\ \u{1}\n\t’é😀\\"));
    assert_eq!(SavedGame::from_record(&saved.to_record()), Ok(saved));
}

#[test]
fn a_damaged_record_is_reported_and_never_touched() {
    type Harm = fn(&str) -> String;
    let harms: [(Harm, Damage); 8] = [
        (|raw| raw.replace("[[", &"[".repeat(1 << 20)), Damage::Unreadable),
        (|raw| raw[..raw.len() / 2].to_owned(), Damage::Unreadable),
        (|raw| raw.replace("\"done\":1", "\"done\":\"1\""), Damage::Unreadable),
        (|raw| raw.replace("\"done\":1", "\"done\":2"), Damage::Unreadable),
        (|raw| raw.replace("\"puzzle\":\"0", "\"puzzle\":\"7"), Damage::Unreadable),
        (|raw| raw.replace("0\",\"attempt", "0-q\",\"attempt"), Damage::Unreadable),
        (|_| String::new(), Damage::Unreadable),
        (|_| r#"{"version":4,"shape":["new"]}"#.to_owned(), Damage::Newer),
    ];
    for (harm, damage) in harms {
        let ((mut library, store), mut saved) = (library(), played(&new_game(), 1, 0, 1));
        library.save(&mut saved);
        let key = store.keys("").remove(0);
        let harmed = harm(&store.get(&key).unwrap());
        store.receive(&key, Some(&harmed));
        library.save(&mut played(&saved, 1, 1, 2));
        let library = reopened(&store);
        assert_eq!((store.get(&key), library.damaged()[0].damage), (Some(harmed), damage));
        assert_eq!(boards(&library), ["1200"]);
    }
}

#[test]
fn damaged_settings_keep_their_key_and_new_ones_are_still_stored() {
    let store = Rc::new(MemoryStore::default());
    store.receive("nonet:settings", Some("{\"version\":1,\"the"));
    let settings = Settings { clock: false, ..Settings::default() };
    profile(&store).change_settings(settings);
    assert_eq!(store.get("nonet:settings").unwrap(), "{\"version\":1,\"the");
    assert_eq!(profile(&store).settings(), settings);
}

#[test]
fn a_refused_game_waits_and_its_last_record_stays() {
    let ((mut library, store), mut saved) = (library(), played(&new_game(), 1, 0, 1));
    library.save(&mut saved);
    store.refusal.set(Some(StoreError::Full));
    library.save(&mut played(&saved, 1, 1, 2));
    assert_eq!((library.storage.trouble(), boards(&reopened(&store))), (Some(StoreError::Full), vec!["1000".into()]));
    assert_eq!(digits(&library.load(saved.id(), None).unwrap().saved), "1200");
    store.refusal.set(None);
    library.storage.retry();
    assert_eq!(
        (library.storage.trouble(), boards(&reopened(&store)), store.keys("").len()),
        (None, vec!["1200".into()], 1)
    );
}

#[test]
fn a_backup_merges_without_duplicates_or_loss() {
    let base = played(&new_game(), 1, 0, 1);
    let (early, later, elsewhere) = (base.clone(), played(&base, 1, 1, 2), played(&base, 2, 2, 3));
    let (mut here, _) = library();
    let results = [&early, &later, &early, &elsewhere, &elsewhere].map(|it| restore(&mut here, &backup_of(&[it]))[0]);
    use Restored::{Added, AlreadyHere};
    assert_eq!(results, [Added, Added, AlreadyHere, Added, AlreadyHere]);
    restore(&mut here, &backup_of(&[&played(&elsewhere, 2, 3, 4)]));
    assert_eq!(boards(&here), ["1034", "1200"]);
}

#[test]
fn a_backup_that_is_cut_anywhere_gives_its_whole_records() {
    let first = played(&new_game(), 1, 0, 1);
    let backup = backup_of(&[&first, &first.clone().into_copy(1), &first.clone().into_copy(2)]);
    let games = &backup[backup.find("\"games\"").unwrap()..backup.rfind('}').unwrap()];
    for text in [backup.trim_end(), &format!("{{{games},\"format\":\"nonet-backup\"}}")] {
        for length in 0..text.len() {
            let whole = text[..length].matches("]]}").count();
            let read = Backup::read(&text[..length]).and_then(Result::ok);
            assert_eq!(
                read.map(|it| (it.puzzles.iter().map(|it| it.1.len()).sum(), it.cut_short)),
                (whole > 0).then_some((whole, true))
            );
        }
    }
    assert_eq!(Backup::read("[[1,2,3]]"), None);
    assert_eq!(Backup::read(r#"{"version":4,"format":"nonet-backup"}"#), Some(Err(Damage::Newer)));
}

#[test]
fn two_games_from_one_start_stay_two() {
    let mut opened = SavedGame::new(Game::new(played(&new_game(), 1, 3, 4).game.board()), named("save.txt"), 7, 0);
    opened.listed = true;
    let backup = backup_of(&[&opened, &played(&opened, 1, 0, 1).into_copy(0)]);
    let (mut here, _) = library();
    assert_eq!([0, 1].map(|_| restore(&mut here, &backup)), [[Restored::Added; 2], [Restored::AlreadyHere; 2]]);
    assert_eq!(boards(&here), ["0004", "1004"]);
}

#[test]
fn a_backup_that_goes_there_and_back_makes_no_twins() {
    let [(mut one, first), (mut other, second)] = [library(), library()];
    one.save(&mut played(&new_game(), 1, 0, 1));
    other.save(&mut played(&new_game(), 2, 0, 2));
    for _ in 0..2 {
        restore(&mut other, &back_up(&mut one, &profile(&first)));
        restore(&mut one, &back_up(&mut other, &profile(&second)));
    }
    assert_eq!([boards(&one), boards(&other)], [["1000", "2000"]; 2]);
}

#[test]
fn a_long_games_chunks_are_checked_and_go_with_the_game() {
    let ((mut library, store), mut saved) = (library(), new_game());
    (0..1000).for_each(|count| assert!(saved.game.play(entering(&saved.game, 0, 1 + (count % 9) as u8))));
    saved.listed = true;
    library.save(&mut saved);
    let key = store.keys("").into_iter().find(|key| key.contains(":chunk:")).unwrap();
    let chunk = store.get(&key).unwrap();
    store.receive(&key, Some(&chunk.replace("d1", "d2")));
    assert_eq!((reopened(&store).damaged().len(), boards(&reopened(&store))), (1, vec![]));
    store.receive(&key, Some(&chunk));
    library.delete(saved.id(), 0);
    assert_eq!(reopened(&store.copy()).undelete(saved.id()).unwrap().game, saved.game);
    library.empty_deleted();
    assert_eq!(store.keys(""), [""; 0]);
}

#[test]
fn a_game_won_with_every_candidate_noted_by_hand_fits_in_8_kb() {
    let givens = generate(Level::Hard, 1).unwrap();
    let mut saved =
        SavedGame::new(Game::new(&BoardState::new(&givens.into())), named("Hard puzzle"), 0, 1_800_000_000_000);
    for candidate in Position::from(givens).candidates().iter() {
        saved.game.add_time(3000);
        note(&mut saved.game, candidate.cell.index(), candidate.digit.get());
    }
    for (cell, digit) in crate::solve(&givens).any().unwrap().digits() {
        saved.game.play(entering(&saved.game, cell.index(), digit.get()));
    }
    saved.touch(Writer(u32::MAX), 1_800_000_000_000);
    assert!(saved.game.score().win.is_some());
    assert!(saved.to_record().len() <= 8192, "{}", saved.to_record().len());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn a_record_with_any_character_changed_reads_whole_or_not_at_all(place in 0..600_usize, symbol: char) {
        let mut raw: Vec<char> = played(&played(&new_game(), 1, 0, 1), 2, 40, 2).to_record().chars().collect();
        let place = place % raw.len();
        raw[place] = symbol;
        if let Ok(saved) = SavedGame::from_record(&String::from_iter(raw)) {
            prop_assert_eq!(SavedGame::from_record(&saved.to_record()), Ok(saved));
        }
    }
}

#[test]
fn restoring_twice_adds_a_game_once_and_brings_a_later_name() {
    let with_progress = played(&new_game(), 1, 3, 4).game.board().clone();
    let mut opened = SavedGame::new(Game::new(&with_progress), named("save.txt"), 0, 0);
    opened.listed = true;
    let (mut here, _) = library();
    here.save(&mut played(&new_game(), 1, 0, 1));
    assert_eq!([0, 1].map(|_| here.restore(&[opened.to_record()])[0]), [Restored::Added, Restored::AlreadyHere]);
    opened.rename(named("Sunday"));
    here.restore(&[opened.to_record()]);
    assert_eq!(boards(&here), ["0004", "1000"]);
    assert!(here.index().games().iter().any(|game| game.name == named("Sunday")));
}
