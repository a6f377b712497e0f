use super::page::dialogs::TileState;
use super::page::ending::Onward;
use super::*;
use crate::app::game::Outcome;
use crate::engine::formats::Form;
use crate::engine::generate::Level;

const TYPE: Action = Action::Editing(Editing::Type);

fn list(count: usize) -> String {
    let board = |number: usize| {
        Grid::from_fn(|cell| {
            full_grid().get(cell).filter(|_| number.checked_shr(cell.index() as u32).unwrap_or(0) & 1 == 0)
        })
    };
    (1..=count).map(|number| board(number).to_string()).collect::<Vec<_>>().join("\n")
}

fn typed(tab: &Tab) -> Option<usize> {
    tab.model.screen.editor().map(|editor| editor.givens().filled().len())
}

#[test]
fn a_puzzle_that_was_only_looked_at_is_current_but_not_listed() {
    let mut tab = Tab::new();
    tab.act(Action::Open(Open::Generate(Level::Easy)));
    (20..25).for_each(|cells| tab.paste(&puzzle_without(cells).to_string()));
    tab.wait(60);
    assert_eq!((tab.reopened().grid(), tab.reopened().games()), (puzzle_without(24), 0));
}

#[test]
fn a_puzzle_in_progress_resumes_and_a_fresh_start_keeps_it() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.act(Action::Open(Open::Starter(1)));
    tab.act(UNDO);
    tab.paste(&puzzle_without(9).to_string());
    assert_eq!(tab.digit(0), 1);
    tab.take_offer("Start afresh");
    tab.enter(1, 2);
    assert_eq!((tab.digit(0), tab.games()), (0, 2));
}

#[test]
fn an_older_download_shows_the_game_that_is_there_and_offers_itself() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(1, 2);
    let text = tab.download(Action::Export(Export::Download(Form::Numbers, Extent::Position)));
    tab.paste(&text);
    assert_eq!((tab.games(), tab.said()), (1, ""));
    tab.enter(1, 3);
    tab.paste(&text);
    assert_eq!((tab.digit(1), tab.games()), (3, 1));
    tab.take_offer("Open that as a second game");
    assert_eq!((tab.digit(1), tab.games()), (2, 2));
}

#[test]
fn a_won_puzzle_shows_its_win_and_offers_a_fresh_start() {
    let mut tab = Tab::with(&puzzle_without(2));
    tab.win();
    tab.act(Action::Open(Open::Starter(1)));
    tab.paste(&puzzle_without(2).to_string());
    assert!(matches!(tab.ending(), Some(Ending::Won { .. })));
    tab.take_offer("Start afresh");
    assert_eq!(tab.grid(), puzzle_without(2));
}

#[test]
fn a_bad_file_or_link_leaves_the_game_alone() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.work();
    let before = tab.model.current.saved().clone();
    tab.paste("1 2 3");
    assert_eq!(tab.model.screen.message().unwrap().tone, Tone::Fault);
    tab.send(arrival("huge.txt", b"", (64 << 20) + 1, &["b.txt"]));
    assert!(tab.said().contains("64 MiB") && tab.said().ends_with("not opened “b.txt”.") && tab.jobs.is_empty());
    tab.send(Event::Link("p=123".into()));
    assert!(tab.said().contains("3 cells"));
    assert_eq!(tab.model.current.saved(), &before);
}

#[test]
fn a_collection_leads_on_after_a_win_or_finish_until_none_is_left() {
    let mut tab = Tab::new();
    tab.paste(&list(3));
    let mut tab = tab.reopened();
    let mut onward = Onward::Next(2);
    for index in [2, 0, 1] {
        assert_eq!(onward, Onward::Next(index));
        tab.act(Action::Open(Open::FromCollection(index)));
        if index == 0 {
            tab.act(FINISH)
        } else {
            tab.win()
        }
        let Some(Ending::Won { onward: Some(next), .. } | Ending::Finished { onward: Some(next), .. }) = tab.ending()
        else {
            panic!("no way on")
        };
        onward = next;
    }
    assert_eq!(onward, Onward::NoneLeft);
    let DialogPage::Collection(page) = &*tab.dialog(Dialog::Collection { first: 0 }) else { panic!("no list") };
    assert_eq!(page.tiles[0].state, TileState::Played(Outcome::Finished));
}

#[test]
fn a_long_collection_is_remembered_in_the_database_and_never_gives_way_to_an_older() {
    for (database, remembered) in [(Some(Rc::default()), Some(3000)), (None, None)] {
        let mut tab = Tab::with_database(&Rc::default(), database, 1, "");
        tab.paste(&list(2));
        tab.paste(&list(3000));
        assert_eq!(tab.said().contains("could not be stored"), remembered.is_none());
        let DialogPage::Open(boards) = &*tab.reopened().dialog(Dialog::Open) else { panic!("no dialog") };
        assert_eq!(boards.collection.as_ref().map(|(_, paging)| paging.count), remembered);
        assert!(tab.store.values.borrow().values().all(|value| value.len() < 1000));
    }
}

#[test]
fn mending_a_typo_keeps_the_game_and_leaves_no_twin() {
    let mut typo = puzzle_without(9);
    typo.set(Cell::at(80), Digit::new(1));
    let mut tab = Tab::with(&typo);
    tab.enter(0, 1);
    tab.write(Write::Rotate);
    tab.act(Action::Editing(Editing::Mend));
    tab.enter(0, 8);
    tab.act(Action::Editing(Editing::Play));
    let mut tab = tab.reopened();
    assert_eq!((tab.game().puzzle(), tab.digit(80), tab.games(), typed(&tab)), (&puzzle_without(9), 1, 1, None));
    (0..2).for_each(|_| tab.act(UNDO));
    assert_eq!(tab.grid(), puzzle_without(9));
}

#[test]
fn another_puzzle_typed_over_the_givens_leaves_the_game_as_it_was() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    let id = tab.model.current.saved().id();
    tab.act(Action::Editing(Editing::Mend));
    tab.write(Write::Clear);
    tab.enter(40, 7);
    tab.act(Action::Editing(Editing::Play));
    assert_eq!((tab.grid().filled().len(), tab.games()), (1, 2));
    tab.act(Action::Games(Games::Resume(id)));
    assert_eq!((tab.digit(0), tab.game().puzzle()), (1, &puzzle_without(9)));
}

#[test]
fn typed_givens_outlast_every_way_out_of_the_editor() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    let id = tab.model.current.saved().id();
    let ways_out = [
        Action::Editing(Editing::Cancel),
        Action::Open(Open::Text(puzzle_without(5).to_string())),
        Action::Open(Open::Starter(1)),
        Action::Games(Games::Resume(id)),
        Action::Editing(Editing::Mend),
    ];
    for (count, way_out) in ways_out.into_iter().enumerate() {
        tab.act(TYPE);
        assert_eq!(typed(&tab), Some(count));
        tab.write(Write::Keyboard(key(count as u8 + 1)));
        assert_eq!(typed(&tab.reopened()), Some(count + 1));
        tab.act(way_out);
        assert_ne!(typed(&tab.reopened()), Some(count + 1));
    }
    tab.act(TYPE);
    tab.act(Action::Games(Games::Delete(id)));
    tab.act(Action::Editing(Editing::Play));
    assert!(tab.grid().to_string().starts_with("123450"));
    tab.act(TYPE);
    assert_eq!(typed(&tab), Some(0));
}

#[test]
fn the_daily_puzzle_goes_by_the_day_alone() {
    let daily = |seed, millis| {
        let mut tab = Tab::on(&Rc::default(), seed, "");
        tab.send_after(millis, Event::Tick);
        tab.act(Action::Open(Open::Daily));
        (tab.grid(), tab.reopened().model.current.saved().daily.map(|daily| daily.day))
    };
    assert_eq!(daily(1, 0), daily(2, 80_000_000));
    assert!(daily(1, 0).0 != daily(1, 90_000_000).0 && daily(1, 90_000_000).1 == Some(Day(1)));
}

#[test]
fn what_goes_out_is_the_puzzle_or_the_position() {
    let mut tab = Tab::with(&puzzle_without(1));
    tab.win();
    tab.dialog(Dialog::Export(Extent::Puzzle));
    tab.act(Action::Export(Export::Copy(Form::Line, Extent::Puzzle)));
    tab.act(Action::Export(Export::Link(Extent::Puzzle)));
    let line = puzzle_without(1).to_string();
    assert!(
        tab.effects.ends_with(&[Effect::Copy(line.replace('0', ".") + "\n"), Effect::CopyLink(format!("p={line}"))])
    );
    tab.send(Event::Copied(false));
    assert!(tab.said().contains("would not copy"));
}

#[test]
fn a_shared_position_opens_whole_and_never_over_a_game() {
    let mut tab = Tab::with(&puzzle_without(27));
    tab.enter(0, 1);
    tab.write(Write::NoteAll);
    tab.note(1, 5);
    tab.act(Action::Export(Export::Share(Extent::Position)));
    let Some(Effect::ShareLink(link)) = tab.effects.pop() else { panic!("no link") };
    tab.send(Event::CopiedInstead);
    assert!(tab.said().starts_with("The link is copied"));

    let friend = Tab::on(&Rc::default(), 3, &link);
    assert_eq!((friend.game().sheet().position(), friend.games()), (tab.game().sheet().position(), 1));
    assert!(friend.game().sheet().square(Cell::at(9)).lists_candidates());
    tab.enter(0, 4);
    tab.send(Event::Link(link));
    assert_eq!((tab.digit(0), tab.games()), (4, 1));
    tab.take_offer("Open that as a second game");
    assert_eq!((tab.digit(0), tab.games()), (1, 2));
}

#[test]
fn a_draft_is_shared_by_two_tabs_and_says_when_it_is_not_stored() {
    let mut tab = Tab::new();
    tab.act(TYPE);
    tab.enter(0, 1);
    tab.reopened().enter(1, 2);
    tab.send(Event::Stored(Some("nonet:3:profile:drafts:9".into())));
    assert!(typed(&tab) == Some(2) && tab.said().starts_with("Another tab"));
    tab.store.refusal.set(Some(crate::app::saves::StoreError::Full));
    tab.act(UNDO);
    assert!(typed(&tab) == Some(1) && tab.model.page().panel.notices.unsaved.is_some());
}

#[test]
fn each_puzzle_keeps_its_own_mending() {
    let mut tab = Tab::new();
    for round in 1..=2 {
        for cells in [9, 10] {
            tab.paste(&puzzle_without(cells).to_string());
            tab.act(Action::Editing(Editing::Mend));
            tab.enter(round, 1);
            assert_eq!(typed(&tab), Some(81 - cells + round));
        }
    }
}

#[test]
fn a_download_of_a_rotated_board_belongs_to_its_game() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(1, 2);
    tab.write(Write::Rotate);
    let text = tab.download(Action::Export(Export::Download(Form::Numbers, Extent::Position)));
    tab.paste(&text);
    assert_eq!((tab.games(), tab.digit(79)), (1, 2));
}
