use super::Onward;
use super::collection::tiles;
use crate::app::shell::tests::*;
use crate::app::worker::{self, TestHost};

fn list(count: usize) -> String {
    let board = |number: usize| {
        Grid::from_fn(|cell| {
            full_grid().get(cell).filter(|_| number.checked_shr(cell.index() as u32).unwrap_or(0) & 1 == 0)
        })
    };
    (1..=count).map(|number| board(number).to_string()).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_puzzle_that_was_only_looked_at_is_current_but_not_listed() {
    let mut tab = Tab::new();
    tab.act(NewMessage::Generate(Kind::Classic, Level::Easy));
    (20..25).for_each(|cells| tab.paste(&puzzle_without(cells).to_string()));
    tab.wait(60);
    assert_eq!((tab.reopened().grid(), tab.reopened().games()), (puzzle_without(24), 0));
}

#[test]
fn a_puzzle_in_progress_resumes_and_a_fresh_start_keeps_it() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.act(NewMessage::Starter(1));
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
    let text = tab.download(ShareMessage::Download(Form::Numbers, ExportScope::Position));
    tab.paste(&text);
    assert_eq!((tab.games(), tab.said().as_str()), (1, ""));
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
    tab.act(NewMessage::Starter(1));
    tab.paste(&puzzle_without(2).to_string());
    assert!(matches!(tab.ending(), Some(Ending::Won(_))));
    tab.take_offer("Start afresh");
    assert_eq!(tab.grid(), puzzle_without(2));
}

#[test]
fn a_bad_file_or_link_leaves_the_game_alone() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.work();
    let before = tab.session().saved().clone();
    tab.paste("1 2 3");
    assert!(tab.said_a_fault());
    tab.begin(arrival("huge.txt", b"", (64 << 20) + 1, &["b.txt"]));
    assert!(tab.said().contains("64 MiB") && tab.said().ends_with("did not open “b.txt”.") && tab.jobs.is_empty());
    tab.send(Event::Link("p=123".into()));
    assert!(tab.said().contains("3 cells"));
    assert_eq!(tab.session().saved(), &before);
}

#[test]
fn a_collection_leads_on_after_a_win_or_finish_until_none_is_left() {
    let mut tab = Tab::new();
    tab.paste(&list(3));
    let mut tab = tab.reopened();
    let mut onward = Onward::Next(2);
    for index in [2, 0, 1] {
        assert_eq!(onward, Onward::Next(index));
        tab.act(OpenMessage::FromCollection(index));
        if index == 0 {
            tab.act(FINISH)
        } else {
            tab.win()
        }
        let Some(Ending::Won(Victory { onward: Some(next), .. }) | Ending::Finished { onward: Some(next), .. }) =
            tab.ending()
        else {
            panic!("no way on")
        };
        onward = next;
    }
    assert_eq!(onward, Onward::NoneLeft);
    let boards = tab.session().profile.collection().unwrap();
    assert_eq!(tiles(boards, 0, tab.session())[0].outcome, Some(Outcome::Finished));
}

#[test]
fn a_long_collection_is_remembered_in_the_database_and_never_gives_way_to_an_older() {
    for (database, remembered) in [(Some(Rc::default()), Some(3000)), (None, None)] {
        let mut tab = Tab::with_database(&Rc::default(), database, 1, "");
        tab.paste(&list(2));
        tab.paste(&list(3000));
        assert_eq!(tab.said().contains("could not be stored"), remembered.is_none());
        assert_eq!(tab.reopened().session().profile.collection().map(|boards| boards.len()), remembered);
        assert!(tab.store.values.borrow().values().all(|value| value.len() < 1000));
    }
}

#[test]
fn a_download_of_a_rotated_board_belongs_to_its_game() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(1, 2);
    tab.act(Input::Rotate);
    let text = tab.download(ShareMessage::Download(Form::Numbers, ExportScope::Position));
    tab.paste(&text);
    assert_eq!((tab.games(), tab.digit(79)), (1, 2));
}

#[test]
fn a_mended_puzzle_keeps_its_place_in_its_collection() {
    let mut tab = Tab::new();
    tab.upload(format!("{}\n{}", puzzle_without(3), puzzle_without(9)).as_bytes());
    tab.act(OpenMessage::FromCollection(0));
    tab.enter(0, 1);
    tab.act(EditorMessage::Mend);
    tab.enter(1, 2);
    tab.act(EditorMessage::Play);
    let mended = tab.id();
    tab.act(NewMessage::Starter(0));
    tab.act(OpenMessage::FromCollection(0));
    tab.win();
    assert_eq!(tab.id(), mended);
    assert!(matches!(tab.ending(), Some(Ending::Won(Victory { onward: Some(Onward::Next(1)), .. }))));
}

#[test]
fn a_workbook_goes_to_its_own_worker_and_its_text_is_read_under_its_name() {
    let (mut tab, zip) = (Tab::new(), include_bytes!("../../../../tests/fixtures/board.xlsx"));
    tab.act(arrival("Sunday.xlsx", zip, zip.len() as u64, &[]));
    let (job, _, file) = tab.file_job().unwrap();
    assert_eq!(job.worker, WorkerKind::Workbook);
    tab.send(Event::Reply(job, worker::encode(&super::workbook_text(&TestHost::with_file(file)))));
    tab.work();
    assert_eq!((tab.grid(), tab.name().as_str()), (STARTERS[1].puzzle().givens, "Sunday.xlsx"));
}

#[test]
fn a_link_to_a_step_outlasts_a_mails_encoding() {
    let mut tab = Tab::on(&Rc::default(), 1, &format!("p%3D{}%26how%3Dshort%26step%3Dend", puzzle_without(9)));
    tab.work();
    assert!(tab.shows("The board is complete."));
}

#[test]
fn a_files_refusal_lights_up_nothing_of_the_game() {
    let mut tab = Tab::new();
    tab.paste(
        &(1..=9).map(|row| if row == 3 { "1 2 3 4 5 6 7 8\n" } else { "0 0 0 0 0 0 0 0 0\n" }).collect::<String>(),
    );
    assert!(tab.markup().contains(&format!("<p>{}</p>", tab.said())) && tab.said().contains("ow 3"), "{}", tab.said());
}

#[test]
fn each_remark_on_a_file_has_a_line_of_its_own() {
    let mut tab = Tab::new();
    let short = &puzzle_without(9).to_string()[..80];
    tab.paste(&format!("{}\n\n{short}\n\n{short}", list(2)));
    assert_eq!(tab.said().lines().map(|line| line.trim().starts_with("Line ")).collect::<Vec<_>>(), [true; 2]);
}

#[test]
fn a_collection_keeps_each_boards_rules() {
    let (mut tab, puzzles) = (Tab::new(), variants());
    tab.paste(&puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>());
    let mut tab = tab.reopened();
    let shown = tiles(tab.session().profile.collection().unwrap(), 0, tab.session());
    assert_eq!(shown.into_iter().map(|tile| tile.puzzle).collect::<Vec<_>>(), puzzles);
    tab.act(OpenMessage::FromCollection(1));
    assert_eq!(tab.game().puzzle(), &puzzles[1]);
    tab.solve_in(1);
    assert!(matches!(tab.ending(), Some(Ending::Won(Victory { onward: Some(Onward::Next(2)), .. }))));
}
