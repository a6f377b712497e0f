use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::MemoryStore;
use super::tabs::{digits, new_game, played};
use crate::board::{CellSet, Position};
use crate::game::tests::entering;
use crate::game::{Game, Layer, Outcome};
use crate::generate::{Level, generate};
use crate::saves::record::Record;
use crate::saves::{Damage, Library, Restored, SavedGame, Settings, Slot, Store, StoreError, Writer, read_backup};

fn library() -> (Library, Rc<MemoryStore>) {
    let store = Rc::new(MemoryStore::default());
    (Library::new(store.clone(), 1), store)
}

fn reopened(store: &Rc<MemoryStore>) -> Library {
    let mut library = Library::new(store.clone(), 2);
    library.read_some(usize::MAX);
    library
}

fn boards(library: &Library) -> Vec<String> {
    let mut boards: Vec<String> = library.shelf().games().iter().map(|it| it.entries.to_string()[..4].into()).collect();
    boards.sort();
    boards
}

fn restore(library: &mut Library, backup: &str) -> Vec<Restored> {
    read_backup(backup.as_bytes()).unwrap().unwrap().iter().map(|record| library.restore(record)).collect()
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
fn a_damaged_record_is_reported_and_never_touched() {
    type Harm = fn(&str) -> String;
    let harms: [(Harm, Damage); 6] = [
        (|raw| raw[..raw.len() / 2].to_owned(), Damage::Unreadable),
        (|raw| raw.replace("\"done\":1", "\"done\":\"1\""), Damage::Unreadable),
        (|raw| raw.replace("\"done\":1", "\"done\":2"), Damage::Unreadable),
        (|raw| raw.replace("\"puzzle\":\"0", "\"puzzle\":\"7"), Damage::Unreadable),
        (|_| String::new(), Damage::Unreadable),
        (|_| r#"{"version":2,"shape":["new"]}"#.to_owned(), Damage::Newer),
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
    let (mut library, store) = library();
    store.receive("nonet:settings", Some("{\"version\":1,\"the"));
    let settings = Settings { clock: false, ..Settings::default() };
    library.put(Slot::Settings, &settings).unwrap();
    assert_eq!(store.get("nonet:settings").unwrap(), "{\"version\":1,\"the");
    assert_eq!(reopened(&store).get(Slot::Settings), Some(settings));
}

#[test]
fn a_refused_game_waits_and_its_last_record_stays() {
    let ((mut library, store), mut saved) = (library(), played(&new_game(), 1, 0, 1));
    library.save(&mut saved);
    store.refusal.set(Some(StoreError::Full));
    library.save(&mut played(&saved, 1, 1, 2));
    assert_eq!((library.trouble(), boards(&reopened(&store))), (Some(StoreError::Full), vec!["1000".into()]));
    assert_eq!(digits(&library.load(saved.id(), None).unwrap().saved), "1200");
    store.refusal.set(None);
    library.retry();
    assert_eq!((library.trouble(), boards(&reopened(&store)), store.keys("").len()), (None, vec!["1200".into()], 1));
}

#[test]
fn a_backup_merges_without_duplicates_or_loss() {
    let base = played(&new_game(), 1, 0, 1);
    let backup_of = |mut saved: SavedGame| {
        let (mut library, _) = library();
        library.save(&mut saved);
        library.backup()
    };
    let (early, later, elsewhere) = (base.clone(), played(&base, 1, 1, 2), played(&base, 2, 2, 3));
    let (mut here, _) = library();
    let results =
        [&early, &later, &early, &elsewhere, &elsewhere].map(|it| restore(&mut here, &backup_of(it.clone()))[0]);
    use Restored::{Added, AlreadyHere};
    assert_eq!(results, [Added, Added, AlreadyHere, Added, AlreadyHere]);
    restore(&mut here, &backup_of(played(&elsewhere, 2, 3, 4)));
    assert_eq!(boards(&here), ["1034", "1200"]);
}

#[test]
fn a_backup_that_is_cut_short_is_refused_whole() {
    let (mut library, _) = library();
    library.save(&mut played(&new_game(), 1, 0, 1));
    let backup = library.backup();
    assert_eq!(read_backup(&backup.as_bytes()[..backup.len() - 9]), Some(Err(Damage::Unreadable)));
    assert_eq!(read_backup(b"[[1,2,3]]"), None);
}

#[test]
fn a_game_won_with_every_candidate_noted_by_hand_fits_in_4_kb() {
    let givens = generate(Level::Hard, 1).unwrap();
    let mut saved = SavedGame::new(Game::new(&givens.into()), "Hard puzzle", 0, 1_800_000_000_000);
    for candidate in Position::from(givens).candidates().iter() {
        let mut draft = saved.game.draft();
        draft.toggle(CellSet::of(candidate.cell), Layer::Notes, candidate.digit);
        saved.game.play(draft.finish());
    }
    for (cell, digit) in crate::solve(&givens).any().unwrap().digits() {
        saved.game.play(entering(&saved.game, cell.index(), digit.get()));
    }
    saved.touch(Writer(u32::MAX), 1_800_000_000_000);
    assert_eq!(saved.game.outcome(), Outcome::Won);
    assert!(saved.to_record().len() <= 4096, "{}", saved.to_record().len());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn a_record_with_any_character_changed_reads_whole_or_not_at_all(place in 0..400_usize, symbol: char) {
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
    let with_progress = played(&new_game(), 1, 3, 4).game.sheet().position();
    let mut opened = SavedGame::new(Game::new(&with_progress), "save.txt", 0, 0);
    let (mut here, _) = library();
    here.save(&mut played(&new_game(), 1, 0, 1));
    assert_eq!([0, 1].map(|_| here.restore(&opened.to_record())), [Restored::Added, Restored::AlreadyHere]);
    opened.rename("Sunday");
    here.restore(&opened.to_record());
    assert_eq!(boards(&here), ["0004", "1000"]);
    assert!(here.shelf().games().iter().any(|game| game.name == "Sunday"));
}
