//! Opening a picture. The tests play the picture worker's part.

use super::*;
use crate::app::jobs::picture::{Found, Image, Outline, ReadPicture, Reply, Seen, Spot};
use crate::engine::board::{CellSet, DigitSet};

const PNG: &[u8] = b"\x89PNG\r\n\x1A\n";
const OUTLINE: Outline = Outline([Spot { x: 1, y: 2 }; 4]);

/// The puzzle with 20 empty cells, an entry in the first, notes in the second, and two cells in doubt.
fn position() -> Position {
    let mut position = Position::from(puzzle_without(20));
    position.entries.set(Cell::at(0), Digit::new(1));
    position.notes[Cell::at(1)] = DigitSet::from_bits(0b110);
    position
}

fn seen(board: Result<Position, &str>) -> Reply {
    let image = || Rc::new(Image { width: 1, height: 1, rgba: vec![0; 4] });
    let doubtful = [5, 30].map(Cell::at).into_iter().collect();
    let found = |position| Found { position, doubtful, outline: OUTLINE, straightened: image(), remark: None };
    Ok(Seen { whole: image(), board: board.map(found).map_err(str::to_owned) })
}

impl Tab {
    /// With a game in progress.
    fn playing() -> Self {
        let mut tab = Self::with(&puzzle_without(9));
        tab.enter(0, 1);
        tab.work();
        tab
    }

    /// What the picture worker was last asked: the ticket, the outline and the file.
    fn asked(&mut self) -> Option<(Ticket, Option<Outline>, Vec<u8>)> {
        self.effects.drain(..).rev().find_map(|effect| match effect {
            Effect::ReadPicture(ticket, ReadPicture(outline), file) => {
                Some((ticket, outline, file.0.downcast_ref().cloned().unwrap()))
            }
            _ => None,
        })
    }

    fn reply(&mut self, ticket: Ticket, reply: &Reply) {
        self.send(Event::Reply(ticket, jobs::encode(reply)));
        self.work();
    }

    fn begin_reading(&mut self) -> Ticket {
        self.upload(PNG);
        self.asked().unwrap().0
    }

    fn open_picture(&mut self, board: Result<Position, &str>) {
        let ticket = self.begin_reading();
        self.reply(ticket, &seen(board));
    }

    fn shot(&self) -> Option<Shot> {
        self.model.screen.editor()?.shot()
    }

    fn doubtful(&self) -> Vec<usize> {
        self.cells().iter().filter(|it| it.doubtful).map(|it| it.cell.index()).collect()
    }
}

#[test]
fn a_picture_is_told_by_its_bytes_and_only_then_by_its_type() {
    let board = puzzle_without(5).to_string();
    for (name, bytes, is_picture) in [
        ("board.txt", PNG, true),
        ("scan", b"BM\x46\0\0\0", true),
        ("odd.png", b"\xFF\x0A\0\x01", true),
        ("board.png", board.as_bytes(), false),
        ("odd.txt", b"\xFF\x0A\0\x01", false),
    ] {
        let mut tab = Tab::new();
        tab.send(arrival(name, bytes, 100, &[]));
        tab.work();
        assert_eq!(tab.asked().map(|asked| asked.2), is_picture.then(|| bytes.to_vec()), "{name}");
    }
}

#[test]
fn a_picture_past_64_mib_is_refused_before_any_job() {
    let mut tab = Tab::playing();
    tab.send(arrival("huge.png", PNG, (64 << 20) + 1, &[]));
    assert!(tab.said().starts_with("This picture is larger than 64 MiB") && tab.jobs.is_empty());
}

#[test]
fn play_accepts_the_reading_and_a_hint_follows() {
    let mut tab = Tab::playing();
    tab.open_picture(Ok(position()));
    assert_eq!((tab.doubtful(), tab.model.input.cursor().index()), (vec![5, 30], 5));
    assert!(tab.cells()[30].describe().ends_with("doubtful") && !tab.model.page().tools.can_undo);
    tab.act(Action::Editing(Editing::Play));
    assert_eq!((tab.game().sheet().position(), tab.games(), tab.doubtful()), (position(), 2, vec![]));
    tab.act(HINT);
    assert!(tab.model.screen.guide().is_some());
}

#[test]
fn notes_in_every_empty_cell_are_its_candidates_as_in_a_file() {
    let mut noted = Position::from(puzzle_without(27));
    noted.notes = noted.candidates();
    let struck = noted.notes[Cell::at(0)].iter().last().unwrap();
    noted.notes[Cell::at(0)].remove(struck);
    let mut tab = Tab::new();
    tab.open_picture(Ok(noted.clone()));
    tab.act(Action::Editing(Editing::Play));
    assert_eq!(tab.game().sheet().candidates(), noted.notes);
}

#[test]
fn a_doubt_goes_once_its_cell_is_set_even_to_what_it_held() {
    let mut tab = Tab::new();
    tab.open_picture(Ok(position()));
    tab.enter(30, full_grid().numbers()[30]);
    assert_eq!((tab.doubtful(), tab.typed()), (vec![5], position()));
    tab.tap(5);
    tab.write(Write::Delete);
    assert_eq!(tab.model.screen.editor().unwrap().doubtful(), CellSet::EMPTY);
    tab.act(UNDO);
    tab.write(Write::Rotate);
    assert_eq!((tab.doubtful(), tab.shot().unwrap().rotated), (vec![75], true));
}

#[test]
fn a_reload_keeps_the_reading_without_its_picture_and_a_typed_draft_too() {
    let mut tab = Tab::new();
    tab.act(Action::Editing(Editing::Type));
    tab.enter(0, 7);
    tab.open_picture(Ok(position()));
    let mut tab = tab.reopened();
    assert_eq!((tab.typed(), tab.doubtful(), tab.shot()), (position(), vec![5, 30], None));
    tab.act(Action::Editing(Editing::Type));
    assert!(tab.typed().givens.to_string().starts_with("700"));
}

#[test]
fn cancel_leaves_the_game_and_offers_the_way_back() {
    let mut tab = Tab::playing();
    tab.open_picture(Ok(position()));
    tab.act(Action::Editing(Editing::Cancel));
    assert_eq!((tab.game().puzzle(), tab.digit(0), tab.games()), (&puzzle_without(9), 1, 1));
    tab.take_offer("Back to it");
    assert!(tab.typed() == position() && tab.shot().is_some());
}

#[test]
fn a_reading_that_is_called_off_stops_its_worker_and_opens_nothing() {
    for way_out in [Action::Dismiss, Action::Open(Open::Starter(1)), HINT] {
        let mut tab = Tab::playing();
        let ticket = tab.begin_reading();
        tab.send(Event::Progress(ticket, 40));
        assert_eq!(tab.model.page().remarks.task.unwrap().percent, Some(40));
        tab.act(way_out);
        assert!(tab.effects.contains(&Effect::Stop(Lane::Picture)));
        tab.reply(ticket, &seen(Ok(position())));
        assert!(tab.model.screen.editor().is_none());
    }
}

#[test]
fn a_refusal_or_a_failed_worker_is_told_and_leaves_the_game_alone() {
    let mut tab = Tab::playing();
    let before = tab.model.current.saved().clone();
    let ticket = tab.begin_reading();
    tab.reply(ticket, &Err("Damaged.".into()));
    assert_eq!(tab.model.screen.message(), Some(&Message::fault("Damaged.")));
    let ticket = tab.begin_reading();
    tab.send(Event::WorkerFailed(ticket));
    assert!(tab.said().starts_with("The picture reader could not be loaded"));
    tab.open_picture(Err("No board."));
    assert_eq!((tab.said(), tab.model.current.saved()), ("No board.", &before));
    assert!(tab.model.screen.editor().is_none());
}

#[test]
fn a_missed_board_is_read_again_within_the_players_corners() {
    let mut tab = Tab::playing();
    tab.open_picture(Err("No board."));
    tab.take_offer("Place the corners");
    tab.act(Action::Corners(Corners::Move(2, Spot::new(1200, 700))));
    let mut placed = Outline::INSET;
    placed.0[2] = Spot { x: 1000, y: 700 };
    for (board, dialog) in [(Err("No board."), Some(Dialog::Corners)), (Ok(position()), None)] {
        tab.act(Action::Corners(Corners::Read));
        let (ticket, outline, _) = tab.asked().unwrap();
        tab.reply(ticket, &seen(board));
        assert_eq!((outline, tab.model.screen.dialog()), (Some(placed), dialog));
    }
    assert_eq!((tab.typed(), tab.said()), (position(), ""));
}

#[test]
fn the_corners_are_those_of_the_picture_on_show_whatever_was_refused_since() {
    let mut tab = Tab::new();
    tab.open_picture(Ok(position()));
    tab.upload(b"GIF89a");
    let ticket = tab.asked().unwrap().0;
    tab.reply(ticket, &seen(Err("No board.")));
    tab.act(Action::Corners(Corners::Show(tab.shot().unwrap())));
    tab.act(Action::Corners(Corners::Read));
    let (ticket, outline, file) = tab.asked().unwrap();
    assert_eq!((outline, &file[..]), (Some(OUTLINE), PNG));
    tab.act(Action::CloseDialog);
    tab.reply(ticket, &seen(Ok(puzzle_without(3).into())));
    assert_eq!(tab.typed(), position());
}

#[test]
fn asking_for_a_picture_keeps_open_in_view_for_its_progress() {
    let mut tab = Tab::new();
    tab.dialog(Dialog::Open);
    for picker in [Picker::Picture, Picker::Camera] {
        tab.act(Action::Open(Open::Pick(picker)));
        assert_eq!((tab.effects.pop(), tab.model.screen.dialog()), (Some(Effect::Pick(picker)), Some(Dialog::Open)));
    }
}

#[test]
fn doubts_are_worked_through_in_turn_each_in_the_ink_that_it_was_read_in() {
    let mut position = position();
    position.entries.set(Cell::at(5), Digit::new(9));
    let mut tab = Tab::new();
    tab.open_picture(Ok(position.clone()));
    tab.write(Write::Keyboard(key(6)));
    position.entries.set(Cell::at(5), Digit::new(6));
    assert_eq!((tab.typed(), tab.model.input.cursor().index()), (position.clone(), 30));
    assert_eq!(tab.model.page().tools.ink, Some(Ink::Givens));
    tab.write(Write::Confirm);
    assert_eq!((tab.typed(), tab.doubtful()), (position, vec![]));
}

#[test]
fn corrections_outlast_another_reading_and_a_cancel() {
    let mut tab = Tab::new();
    tab.open_picture(Ok(position()));
    tab.enter(7, 8);
    let corrected = tab.typed();
    tab.open_picture(Ok(puzzle_without(3).into()));
    assert_eq!(tab.typed(), puzzle_without(3).into());
    assert!(tab.said().contains("is kept, under Open"));
    tab.act(Action::Editing(Editing::Play));
    let mut tab = tab.reopened();
    let DialogPage::Open(page) = &*tab.dialog(Dialog::Open) else { panic!("no dialog") };
    tab.act(Action::Editing(Editing::Confirm(page.readings[0].0, None)));
    assert_eq!(tab.typed(), corrected);
}

#[test]
fn a_later_picture_of_the_same_puzzle_is_played_as_it_shows() {
    let (mut tab, mut later) = (Tab::new(), position());
    later.entries.set(Cell::at(9), full_grid().get(Cell::at(9)));
    for position in [position(), later] {
        tab.open_picture(Ok(position.clone()));
        tab.act(Action::Editing(Editing::Play));
        assert_eq!(tab.game().sheet().position(), position);
    }
    assert_eq!(tab.games(), 2);
}

#[test]
fn closing_the_dialog_stops_the_reading() {
    let mut tab = Tab::playing();
    tab.dialog(Dialog::Open);
    let ticket = tab.begin_reading();
    tab.act(Action::CloseDialog);
    tab.reply(ticket, &seen(Ok(position())));
    assert!(tab.model.screen.editor().is_none());
}
