//! What released versions have stored must open for ever. The fixtures were written by the real page; never edit one.

use std::rc::Rc;

use super::library::{back_up, profile, reopened as library_of, restore, storage};
use super::{MemoryDatabase, MemoryStore};
use crate::app::game::{NoteLayer, Outcome, Time, Win};
use crate::app::saves::{
    Backup, DraftId, DraftKind, Library, MistakeDisplay, Profile, Record, Restored, SavedGame, Settings, Slot, Summary,
    Theme,
};
use crate::app::shell::tests::{GamesMessage, Tab};
use crate::engine::board::{Cell, Digit, Kind};
use crate::engine::generate::Level;

pub(super) const STORES: [&str; 3] = [
    include_str!("../../../../tests/fixtures/saves/v1.json"),
    include_str!("../../../../tests/fixtures/saves/v2.json"),
    include_str!("../../../../tests/fixtures/saves/v3.json"),
];
const V3_DATABASE: &str = include_str!("../../../../tests/fixtures/saves/v3-database.json");
const V3_BACKUP: &str = include_str!("../../../../tests/fixtures/saves/v3-backup.json");
const V2_BACKUP: &str = include_str!("../../../../tests/fixtures/saves/v2-backup.json");
const V1_BACKUP: &str = include_str!("../../../../tests/fixtures/saves/v1-backup.json");

fn assert_games_of_version_1(library: &mut Library, clock: Time) {
    let ids: Vec<_> = library.index().games().iter().map(|listing| listing.id()).collect();
    let mut games: Vec<SavedGame> = ids.into_iter().map(|id| library.load(id, None).unwrap().saved).collect();
    assert!(games.iter().map(|game| game.name().text().english()).eq(["Sunday’s", "save.txt", "two.txt, First"]));

    assert_eq!(games[0].rating.unwrap().to_string(), "4.0");
    assert_eq!(games[0].checkpoint(), Some(games[0].game.board_after(6)));
    let open = &mut games[0].game;
    let state = |cell| *open.board().cell(Cell::at(cell));
    let marks = |cell, layer| state(cell).marks(layer).iter().map(Digit::get).collect::<Vec<_>>();
    assert_eq!([marks(3, NoteLayer::Notes), marks(3, NoteLayer::Centre), marks(4, NoteLayer::Struck)], [[1], [4], [5]]);
    assert_eq!((state(2).digit(), state(3).colour.unwrap().attribute()), (Digit::new(6), "green"));
    assert_eq!((open.time(), open.score().help.hints, open.timeline()), (clock, 1, None));
    // Its strike was hidden unless the automatic candidates were on.
    assert_eq!(open.board().small_notes()[Cell::at(4)].iter().map(Digit::get).collect::<Vec<_>>(), [1, 4, 9]);
    assert!(open.go_to(10));
    assert_eq!(open.board().cell(Cell::at(5)).digit(), Digit::new(9));

    let finished = &mut games[1].game;
    assert_eq!(finished.outcome(), Outcome::Finished);
    assert!(finished.go_to(1));
    assert_eq!(finished.board().entries().to_string(), format!("{:0>81}", 4));

    assert_eq!(games[2].game.score().win, Some(Win { time: Time(1651), hints: 0, whole: false }));
}

#[test]
fn a_store_of_version_1_opens_whole() {
    let store = Rc::new(MemoryStore::with_fixture(1));
    let (profile, mut library) = (profile(&store), library_of(&store));
    assert_games_of_version_1(&mut library, Time(3317));
    let settings = Settings {
        theme: Theme::Dark,
        mistakes: MistakeDisplay::Solution,
        candidates: true,
        possible_values: true,
        ..Settings::default()
    };
    assert_eq!(profile.settings(), settings);
    assert_eq!(
        Slot::<SavedGame>::open(&storage(&store), "current").get().unwrap().id(),
        library.index().games()[0].id()
    );
    assert!(profile.collection().unwrap().boards_from(0).map(|(_, title)| title).eq(["First", "Second"]));
    assert_eq!((library.damaged(), profile.damaged()), (&[][..], vec![]));
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let mut library = library_of(&Rc::default());
    assert_eq!(restore(&mut library, V1_BACKUP), [Restored::Added; 3]);
    assert_games_of_version_1(&mut library, Time(3431));
}

#[test]
fn notes_that_version_1_filled_in_look_the_same_and_are_complete() {
    let puzzle = crate::app::game::tests::puzzle_without(27);
    let candidates = crate::engine::board::Position::from(puzzle).candidates();
    let digits = |cell: Cell| candidates[cell].iter().map(Digit::to_char).collect::<String>();
    let fill: Vec<String> = (0..27).map(|cell| format!("{cell:02}n{}", digits(Cell::at(cell)))).collect();
    // A note is taken out, a cell's notes are erased and one is written again, and the board is rotated. The last move
    // strikes what is out already, and so comes to nothing.
    let moves = format!("{} 00N4 01N258 01n5 R 78N6 78x6", fill.join(","));
    let raw = format!(
        r#"{{"version":1,"puzzle":"{puzzle}","attempt":0,"name":"","renames":0,"played":0,"start":"","moves":"{moves}",
        "done":7,"checkpoint":null,"clock":0,"hints":0,"win":null,"rating":null,"revision":[]}}"#
    );
    let saved = SavedGame::from_record(&raw).unwrap();
    assert_eq!(SavedGame::from_record(&saved.to_record()).as_ref(), Ok(&saved));
    let game = saved.game;
    let mut as_stored = crate::app::game::BoardState::new(&puzzle.into());
    for (index, made) in crate::app::game::notation::read_moves(&moves).unwrap().iter().enumerate().take(6) {
        as_stored.apply(made);
        assert_eq!(game.board_after(index + 1).small_notes(), as_stored.small_notes());
    }
    let struck: Vec<_> = game.board().position().struck.iter().map(|it| (it.cell.index(), it.digit.get())).collect();
    assert_eq!(struck, [(78, 6), (80, 4)]);
}

fn assert_all_of_version_2(library: &mut Library, profile: &Profile) {
    let ids: Vec<_> = library.index().games().iter().map(|listing| listing.id()).collect();
    let games: Vec<SavedGame> = ids.into_iter().map(|id| library.load(id, None).unwrap().saved).collect();
    assert!(games.iter().map(|game| game.name().text().english()).eq(["Sunday’s", "Daily, 25 December 2026", "Links"]));

    let (paused, open) = (&games[0], &games[0].game);
    let notes = open.board().small_notes()[Cell::at(4)];
    assert_eq!(notes.iter().map(Digit::get).collect::<Vec<_>>(), [1, 4, 9]);
    assert_eq!((paused.is_paused(), paused.checkpoint()), (true, Some(open.board_after(5))));
    assert_eq!(
        (open.score().help.hints, open.history().can_redo(), open.timeline().unwrap().entries().count()),
        (2, true, 11)
    );

    assert!(matches!(games[1].name().title, crate::app::saves::Title::Daily(_)));
    let long = &games[1].game;
    assert_eq!(
        (
            games[1].daily.map(|it| (it.day.0, it.level)),
            long.history().done().len(),
            long.timeline().unwrap().entries().count()
        ),
        (Some((20_812, Level::Medium)), 900, 900)
    );

    let marks = crate::app::game::BoardState::new(games[2].game.puzzle()).edits_to(games[2].game.board());
    assert_eq!(marks, crate::app::game::notation::read_edits("00t21,00l2012,01w2015").unwrap());

    assert!(library.results().wins().map(|won| (won.win.whole, won.level)).eq([(true, Some(Level::Easy))]));
    assert_eq!(profile.settings(), Settings { theme: Theme::Dark, ..Settings::default() });
    assert!(back_up(library, profile).contains(r#"{"id":"x-wing","read":true,"right":4,"wrong":1,"streak":3,"#));
    assert_eq!((library.damaged(), profile.damaged()), (&[][..], vec![]));
}

#[test]
fn a_store_of_version_2_opens_whole() {
    let store = Rc::new(MemoryStore::with_fixture(2));
    let (profile, mut library) = (profile(&store), library_of(&store));
    assert_all_of_version_2(&mut library, &profile);
    assert_eq!(
        Slot::<SavedGame>::open(&storage(&store), "current").get().unwrap().id(),
        library.index().games()[0].id()
    );
    assert!(matches!(library.index().deleted()[..], [deleted] if matches!(deleted.outcome, Outcome::Won(_))));
    assert!(profile.collection().unwrap().boards_from(0).map(|(_, title)| title).eq(["First", "Second"]));
    assert!(
        profile
            .draft(DraftId { kind: DraftKind::Typed, from: crate::engine::board::Grid::EMPTY.into(), picture: 0 })
            .unwrap()
            .givens
            .to_string()
            .starts_with("12030")
    );
}

#[test]
fn a_backup_of_version_2_opens_whole() {
    let store = Rc::new(MemoryStore::default());
    let (mut library, mut restored, backup) =
        (library_of(&store), profile(&store), Backup::read(V2_BACKUP).unwrap().unwrap());
    assert_eq!(restore(&mut library, V2_BACKUP), [Restored::Added; 3]);
    assert!(restored.restore(&backup).is_none());
    assert_all_of_version_2(&mut library_of(&store), &profile(&store));
}

/// A game of each kind, all played alike; a daily 6x6 that was won; and a daily Killer from another device.
fn assert_all_of_version_3(tab: &mut Tab) {
    let listings = tab.list();
    let resumed = |listing: &Summary| {
        tab.act(GamesMessage::Resume(listing.id()));
        tab.session().saved().clone()
    };
    let games: Vec<SavedGame> = listings.iter().map(resumed).collect();
    let (dailies, mut others): (Vec<_>, Vec<_>) = games.iter().partition(|saved| saved.daily.is_some());
    others.sort_by_key(|saved| saved.game.puzzle().rules.kind());
    assert_eq!(others.len(), 7);
    for (saved, &kind) in others.iter().zip(Kind::ALL) {
        let (game, board) = (&saved.game, saved.game.board());
        assert_eq!((board.rules().kind(), saved.level()), (Some(kind), Some(Level::Easy)));
        let solution = board.puzzle().solve().any().unwrap();
        assert_eq!(board.entries().digits().filter(|&(cell, digit)| solution.get(cell) == Some(digit)).count(), 2);
        let marked = |layer| board.cells_where(|cell| !cell.marks(layer).is_empty()).len();
        assert_eq!((NoteLayer::SPARSE.map(marked), board.cells_where(|cell| cell.colour.is_some()).len()), ([1, 1], 1));
        assert_eq!((saved.checkpoint().as_ref(), game.history().can_redo()), (Some(board), kind != Kind::Jigsaw));
        assert_eq!((saved.is_paused(), board.is_rotated()), (kind == Kind::Windoku, kind == Kind::Jigsaw));
        assert!(game.timeline().unwrap().entries().count() >= 8);
    }

    let names = ["Daily Killer, 25 December 2026", "Daily Mini 6×6, 25 December 2026"];
    assert!(dailies.iter().map(|saved| saved.name().text().english()).eq(names));
    assert!(dailies[0].game.board().has_struck_combinations() && dailies[0].game.score().help.hints == 1);
    let session = tab.session();
    assert!(session.library().results().wins().map(|won| (won.daily, won.win.whole)).eq([(dailies[1].daily, true)]));
    assert_eq!(session.settings(), Settings { theme: Theme::Dark, kind: Kind::Killer, ..Settings::default() });
    assert_ne!(session.profile.mastery("rule-of-45"), crate::app::saves::Mastery::New);
    assert_eq!(session.damaged(), []);
}

#[test]
fn a_store_of_version_3_opens_whole() {
    let database = MemoryDatabase::default();
    database.values.replace(serde_json::from_str(V3_DATABASE).unwrap());
    let mut tab = Tab::with_database(&Rc::new(MemoryStore::with_fixture(3)), Some(database.into()), 1, "");
    assert_eq!(tab.name(), "Daily Killer, 25 December 2026");
    assert_all_of_version_3(&mut tab);
    let session = tab.session();
    assert_eq!(session.library().index().deleted().len(), 1);
    assert!(session.profile.collection().unwrap().boards_from(0).map(|(_, title)| title).eq(["First", "Second"]));
    let typed = DraftId { kind: DraftKind::Typed, from: crate::engine::board::Grid::EMPTY.into(), picture: 0 };
    assert_eq!(session.profile.draft(typed).unwrap().rules.cages()[0].sum, 17);
}

#[test]
fn a_backup_of_version_3_opens_whole() {
    let mut tab = Tab::new();
    tab.upload(V3_BACKUP.as_bytes());
    assert_all_of_version_3(&mut tab.reopened());
}
