use super::*;
use crate::app::game::notation::read_move;
use crate::app::saves::{Name, Title};
use crate::app::shell::tests::*;

fn device(seed: u64) -> Tab {
    Tab::on(&Rc::default(), seed, "")
}

fn link_of(tab: &mut Tab) -> String {
    tab.act(HandoverMessage::Offer);
    let Some(Dialog::Handover(Some(link))) = tab.dialog().cloned() else { panic!("no link is on offer") };
    assert!(link.code.is_some());
    tab.act(Message::CloseDialog);
    link.fragment
}

fn open(tab: &mut Tab, link: &str) {
    tab.send(Event::Link(link.to_owned()));
    tab.work();
}

fn carry(from: &mut Tab, to: &mut Tab) {
    let link = link_of(from);
    open(to, &link);
}

/// A phone and a laptop that both have one game, in which two digits are entered.
fn pair() -> (Tab, Tab) {
    let (mut phone, mut laptop) = (Tab::with(&puzzle_without(40)), device(2));
    phone.enter_right_digit();
    phone.enter_right_digit();
    carry(&mut phone, &mut laptop);
    (phone, laptop)
}

#[test]
fn every_kind_arrives_with_its_marks_clock_name_and_help() {
    for &kind in Kind::ALL {
        let (mut phone, mut laptop) = (Tab::playing(&Puzzle::generate(kind, Level::Easy, 1).unwrap()), device(2));
        phone.enter_right_digit();
        let empty: Vec<usize> = phone.game().board().empty_cells().iter().map(Cell::index).collect();
        let marks = format!("{0:02}n12,{0:02}c3,{0:02}p2,{1:02}x1,{1:02}t24,{2:02}s4", empty[0], empty[1], empty[2]);
        phone.session_mut().current.play(read_move(&marks).unwrap());
        phone.wait(70);
        phone.act(HINT);
        phone.act(GamesMessage::Rename { id: phone.id(), name: "Für Oma 🧩".to_owned(), first: 0 });
        carry(&mut phone, &mut laptop);
        let laptop = laptop.reopened();
        assert_eq!(laptop.game().board(), phone.game().board(), "{kind:?}");
        assert_eq!((laptop.game().score(), laptop.name()), (phone.game().score(), "Für Oma 🧩".to_owned()));
        assert!(laptop.game().score().help.hints == 1 && laptop.game().time() >= Time(70_000));
    }
}

#[test]
fn going_there_and_back_again_gives_one_game_that_keeps_its_undo() {
    let (mut phone, mut laptop) = pair();
    for _ in 0..3 {
        laptop.enter_right_digit();
        laptop.act(Input::Rotate);
        let before = phone.grid();
        carry(&mut laptop, &mut phone);
        assert_eq!(phone.game().board(), &laptop.game().board().oriented(false));
        phone.act(UNDO);
        assert_eq!(phone.grid(), before);
        phone.act(REDO);
        phone.enter_right_digit();
        carry(&mut phone, &mut laptop);
    }
    assert_eq!((phone.games(), laptop.games()), (1, 1));
}

#[test]
fn a_digit_that_was_taken_back_elsewhere_goes_here_too() {
    let (mut phone, mut laptop) = pair();
    laptop.act(UNDO);
    carry(&mut laptop, &mut phone);
    assert_eq!((phone.grid(), phone.games()), (puzzle_without(40), 1));
}

#[test]
fn an_old_link_leaves_later_moves_alone() {
    let (mut phone, mut laptop) = pair();
    let link = link_of(&mut phone);
    laptop.enter_right_digit();
    let board = laptop.game().board().clone();
    open(&mut laptop, &link);
    assert_eq!((laptop.game().board(), laptop.games()), (&board, 1));
    assert!(laptop.said().contains("further on here"));
}

#[test]
fn moves_made_on_both_devices_are_both_kept_however_often_the_link_is_opened() {
    let (mut phone, mut laptop) = pair();
    let cell = phone.game().board().empty_cells().first().unwrap().index();
    phone.enter(cell, 1);
    laptop.enter(cell, 2);
    let link = link_of(&mut laptop);
    for _ in 0..2 {
        open(&mut phone, &link);
        let mut digits: Vec<_> = phone.list().iter().map(|game| game.entries.get(Cell::at(cell))).collect();
        digits.sort();
        assert_eq!((phone.digit(cell), digits), (2, vec![Digit::new(1), Digit::new(2)]));
    }
}

#[test]
fn a_puzzle_begun_on_both_devices_is_one_game_if_one_board_has_all_of_the_other() {
    let (mut phone, mut laptop) = (Tab::with(&puzzle_without(40)), device(2));
    laptop.paste(&puzzle_without(40).to_string());
    laptop.enter_right_digit();
    (0..3).for_each(|_| phone.enter_right_digit());
    carry(&mut laptop, &mut phone);
    carry(&mut phone, &mut laptop);
    assert_eq!((phone.games(), laptop.games(), laptop.game().board().empty_cells().len()), (1, 1, 37));
}

#[test]
fn a_daily_that_is_finished_on_the_other_device_counts_on_both_with_the_whole_time() {
    let (mut phone, mut laptop) = (Tab::new().on_day(TODAY), device(2).on_day(TODAY));
    phone.open_daily(TODAY, Level::Easy);
    phone.wait(100);
    phone.enter_right_digit();
    carry(&mut phone, &mut laptop);
    laptop.solve_in(20);
    carry(&mut laptop, &mut phone);
    for tab in [phone.reopened(), laptop.reopened()] {
        let won = tab.session().library().results().win_of(tab.id().puzzle).unwrap();
        assert_eq!((won.daily.map(|daily| daily.day), won.win.whole, won.win.time.0 / 1000), (Some(TODAY), true, 120));
    }
}

#[test]
fn progress_that_came_from_a_file_earns_no_time_elsewhere_either() {
    let (mut phone, mut laptop) = (device(1), device(2));
    let (givens, further) = (puzzle_without(40), puzzle_without(2));
    open(&mut phone, &format!("p={givens}&e={further}"));
    carry(&mut phone, &mut laptop);
    laptop.win();
    carry(&mut laptop, &mut phone);
    assert_eq!((phone.games(), phone.wins().iter().map(|win| win.whole).collect()), (1, vec![false]));
}

#[test]
fn a_replay_brings_the_puzzles_first_win_and_not_its_own() {
    let (mut phone, mut laptop) = (Tab::with(&puzzle_without(40)), device(2));
    phone.solve_in(300);
    phone.start_afresh(BoardState::new(&puzzle_without(40).into()));
    phone.solve_in(10);
    carry(&mut phone, &mut laptop);
    assert_eq!((laptop.reopened().wins(), laptop.game().time().0 / 1000), (phone.wins(), 10));
}

#[test]
fn a_win_elsewhere_ends_the_timeline_though_the_clock_here_ran_on() {
    let (mut phone, mut laptop) = pair();
    laptop.solve_in(20);
    phone.wait(90);
    carry(&mut laptop, &mut phone);
    assert_eq!(phone.game().timeline().unwrap().entries().last().unwrap().at.0 / 1000, laptop.game().time().0 / 1000);
}

#[test]
fn a_paused_game_arrives_paused() {
    let (mut phone, mut laptop) = pair();
    phone.act(PAUSE);
    carry(&mut phone, &mut laptop);
    assert!(laptop.session().current.is_paused());
}

#[test]
fn a_link_opens_from_a_message_and_one_that_is_cut_short_changes_nothing() {
    let (mut phone, _) = pair();
    let (link, mut laptop) = (link_of(&mut phone), device(3));
    assert!(link.len() < 160, "{link}");
    for length in 2..link.len() {
        open(&mut laptop, &link[..length]);
        assert!(laptop.said().contains("incomplete") && laptop.games() == 0, "{length}");
    }
    laptop.paste(&format!("Here it is: https://example.org/nonet/#{link}. Good luck!"));
    assert_eq!(laptop.grid(), phone.grid());
}

#[test]
fn a_link_of_the_first_version_still_opens() {
    let mut tab = device(1);
    open(&mut tab, include_str!("../../../../tests/fixtures/saves/v3-link.txt").trim());
    let Some(Daily { kind: Kind::Killer, level: Level::Medium, .. }) = tab.session().saved().daily else { panic!() };
    assert_eq!((tab.game().board().entries().filled().len(), tab.game().score().help.hints), (1, 1));
    assert!(tab.name().starts_with("Daily Killer"));
}

#[test]
fn titles_keep_the_numbers_that_links_know_them_by() {
    let daily = Daily { day: TODAY, kind: Kind::Classic, level: Level::Easy };
    let listed = Title::Listed { file: String::new(), number: 1, title: String::new() };
    let made = [Title::Generated(Level::Easy), Title::Variant(Kind::Six, Level::Easy), Title::Daily(daily)];
    let brought = [Title::Starter(Level::Easy), Title::Shared, Title::Pasted, Title::Typed, Title::Picture, listed];
    for (number, title) in (0..).zip([Title::Text(String::new())].into_iter().chain(made).chain(brought)) {
        assert_eq!(crate::app::worker::encode(&Name::from(title))[0], number);
    }
}
