//! What released versions have stored must open for ever. The fixtures were written by the real page; never edit one.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::MemoryStore;
use crate::board::{Cell, Digit};
use crate::game::{Layer, Outcome, Time, Win};
use crate::saves::{Collection, Library, Mistakes, Restored, SavedGame, Settings, Slot, Theme, read_backup};

const V1: &str = include_str!("../../../tests/fixtures/saves/v1.json");
const V1_BACKUP: &str = include_str!("../../../tests/fixtures/saves/v1-backup.json");

fn library_of(values: BTreeMap<String, String>) -> Library {
    let mut library = Library::new(Rc::new(MemoryStore { values: values.into(), ..MemoryStore::default() }), 0);
    library.read_some(usize::MAX);
    library
}

fn assert_games_of_version_1(library: &mut Library, clock: Time) {
    let ids: Vec<_> = library.shelf().games().iter().map(|listing| listing.id).collect();
    let mut games: Vec<SavedGame> = ids.into_iter().map(|id| library.load(id, None).unwrap().saved).collect();
    assert!(games.iter().map(SavedGame::name).eq(["Sunday’s", "save.txt", "two.txt, First"]));

    assert_eq!(games[0].rating.unwrap().to_string(), "4.0");
    let open = &mut games[0].game;
    let square = |cell| *open.sheet().square(Cell::at(cell));
    let marks = |cell, layer| square(cell).marks(layer).iter().map(Digit::get).collect::<Vec<_>>();
    assert_eq!([marks(3, Layer::Notes), marks(3, Layer::Centre), marks(4, Layer::Struck)], [[1], [4], [5]]);
    assert_eq!((square(2).digit(), square(3).colour.unwrap().name()), (Digit::new(6), "green"));
    assert_eq!((open.clock, open.hints, open.history().checkpoint()), (clock, 1, Some(6)));
    assert!(open.go_to(10));
    assert_eq!(open.sheet().square(Cell::at(5)).digit(), Digit::new(9));

    let finished = &mut games[1].game;
    assert_eq!(finished.outcome(), Outcome::Finished);
    assert!(finished.go_to(1));
    assert_eq!(finished.sheet().entries().to_string(), format!("{:0>81}", 4));

    assert_eq!(games[2].game.win, Some(Win { time: Time(1651), hints: 0 }));
}

#[test]
fn a_store_of_version_1_opens_whole() {
    let mut library = library_of(serde_json::from_str(V1).unwrap());
    assert_games_of_version_1(&mut library, Time(3317));
    let settings =
        Settings { theme: Theme::Dark, mistakes: Mistakes::Solution, candidates: true, ..Settings::default() };
    assert_eq!(library.get(Slot::Settings), Some(settings));
    assert_eq!(library.get::<SavedGame>(Slot::Current).unwrap().id(), library.shelf().games()[0].id);
    let collection: Collection = library.get(Slot::Collection).unwrap();
    assert!(collection.boards_from(0).map(|(_, title)| title).eq(["First", "Second"]));
    assert_eq!(library.damaged(), []);
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let mut library = library_of(BTreeMap::new());
    for record in read_backup(V1_BACKUP.as_bytes()).unwrap().unwrap() {
        assert_eq!(library.restore(&record), Restored::Added);
    }
    assert_games_of_version_1(&mut library, Time(3431));
}
