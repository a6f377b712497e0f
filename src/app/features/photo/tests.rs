//! Opening a picture. The tests play the picture worker's part.

use super::job::{Image, PicturePoint};
use super::{DecodedPicture, Outline, Photo, PhotoMessage, PhotoReading, PictureReply, ReadPicture};
use crate::app::features::editor::{EditorMode, Regrouping};
use crate::app::shell::tests::*;
use crate::app::worker;
use crate::language::Text;

const PNG: &[u8] = b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
const OUTLINE: Outline = Outline([PicturePoint { x: 1, y: 2 }; 4]);

/// The puzzle with 20 empty cells, an entry in the first, notes in the second, and two cells in doubt.
fn position() -> Position {
    let mut position = Position::from(puzzle_without(20));
    position.entries.set(Cell::at(0), Digit::new(1));
    position.notes[Cell::at(1)] = DigitSet::from_bits(0b110);
    position
}

fn seen(board: Result<Position, &str>) -> PictureReply {
    let image = || Rc::new(Image { width: 1, height: 1, rgba: vec![0; 4] });
    let doubtful = [5, 30].map(Cell::at).into_iter().collect();
    let found = |position| PhotoReading { position, doubtful, outline: OUTLINE, straightened: image(), remark: None };
    Ok(DecodedPicture { whole: image(), board: board.map(found).map_err(Text::verbatim) })
}

impl Tab {
    /// With a game in progress.
    fn at_a_game() -> Self {
        let mut tab = Self::with(&puzzle_without(9));
        tab.enter(0, 1);
        tab.work();
        tab
    }

    /// What the picture worker was last asked: the job, the outline and the file.
    fn asked(&mut self) -> Option<(JobId, Option<Outline>, Vec<u8>)> {
        let (job, request, file) = self.file_job()?;
        Some((job, worker::decode::<ReadPicture>(&request).unwrap().0, file))
    }

    fn reply(&mut self, job: JobId, reply: &PictureReply) {
        self.send(Event::Reply(job, worker::encode(reply)));
        self.work();
    }

    fn begin_reading(&mut self) -> JobId {
        self.upload(PNG);
        self.asked().unwrap().0
    }

    fn open_picture(&mut self, board: Result<Position, &str>) {
        let job = self.begin_reading();
        self.reply(job, &seen(board));
    }

    fn photo(&self) -> Option<Photo> {
        self.editor()?.photo()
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
        ("odd.png", b"\xFE\x0B\0\x01", true),
        ("board.png", board.as_bytes(), false),
        ("odd.txt", b"\xFE\x0B\0\x01", false),
    ] {
        let mut tab = Tab::new();
        tab.begin(arrival(name, bytes, 100, &[]));
        tab.work();
        assert_eq!(tab.asked().map(|asked| asked.2), is_picture.then(|| bytes.to_vec()), "{name}");
    }
}

#[test]
fn a_picture_past_64_mib_is_refused_before_any_job() {
    let mut tab = Tab::at_a_game();
    tab.begin(arrival("huge.png", PNG, (64 << 20) + 1, &[]));
    assert!(tab.said().starts_with("This picture is larger than 64 MiB") && tab.jobs.is_empty());
}

#[test]
fn play_accepts_the_reading_and_a_hint_follows() {
    let mut tab = Tab::at_a_game();
    tab.open_picture(Ok(position()));
    assert_eq!((tab.doubtful(), tab.cursor()), (vec![5, 30], 5));
    assert!(tab.cells()[30].describe().english().ends_with("doubtful") && !tab.controls().toolbar.can_undo);
    tab.act(EditorMessage::PlayAnyway);
    assert_eq!((tab.game().board().position(), tab.games(), tab.doubtful()), (position(), 2, vec![]));
    tab.act(HINT);
    assert!(tab.shown_hint().is_some());
}

#[test]
fn notes_in_every_empty_cell_are_its_candidates_as_in_a_file() {
    let mut noted = Position::from(puzzle_without(27));
    noted.notes = noted.candidates();
    let struck = noted.notes[Cell::at(0)].iter().last().unwrap();
    noted.notes[Cell::at(0)].remove(struck);
    let mut tab = Tab::new();
    tab.open_picture(Ok(noted.clone()));
    tab.act(EditorMessage::PlayAnyway);
    assert_eq!(tab.game().board().candidates(), noted.notes);
}

#[test]
fn a_doubt_goes_once_its_cell_is_set_even_to_what_it_held() {
    let mut tab = Tab::new();
    tab.open_picture(Ok(position()));
    tab.enter(30, full_grid().numbers()[30]);
    assert_eq!((tab.doubtful(), tab.typed()), (vec![5], position()));
    tab.tap(5);
    tab.act(Input::Delete);
    assert_eq!(tab.doubtful(), [0; 0]);
    tab.act(UNDO);
    tab.act(Input::Rotate);
    assert_eq!((tab.doubtful(), tab.photo().unwrap().rotated), (vec![75], true));
}

#[test]
fn a_reload_keeps_the_reading_without_its_picture_and_a_typed_draft_too() {
    let mut tab = Tab::new();
    tab.act(EditorMessage::Type);
    tab.enter(0, 7);
    tab.open_picture(Ok(position()));
    let mut tab = tab.reopened();
    assert_eq!((tab.typed(), tab.doubtful(), tab.photo()), (position(), vec![5, 30], None));
    tab.act(EditorMessage::Type);
    assert!(tab.typed().givens.to_string().starts_with("700"));
}

#[test]
fn cancel_leaves_the_game_and_offers_the_way_back() {
    let mut tab = Tab::at_a_game();
    tab.open_picture(Ok(position()));
    tab.act(Message::CloseStage);
    assert_eq!((tab.game().puzzle(), tab.digit(0), tab.games()), (&puzzle_without(9).into(), 1, 1));
    tab.take_offer("Back to it");
    assert!(tab.typed() == position() && tab.photo().is_some());
}

#[test]
fn a_reading_that_is_called_off_stops_its_worker_and_opens_nothing() {
    for way_out in [ESCAPE, NewMessage::Starter(1).into(), HINT] {
        let mut tab = Tab::at_a_game();
        let job = tab.begin_reading();
        tab.send(Event::Progress(job, 40));
        assert!(tab.markup().contains(r#"value="40""#));
        tab.act(way_out);
        assert!(tab.effects.contains(&Effect::Stop(WorkerKind::Picture)));
        tab.reply(job, &seen(Ok(position())));
        assert!(tab.editor().is_none());
    }
}

#[test]
fn a_refusal_or_a_failed_worker_is_told_and_leaves_the_game_alone() {
    let mut tab = Tab::at_a_game();
    let before = tab.session().saved().clone();
    let job = tab.begin_reading();
    tab.reply(job, &Err(Text::verbatim("Damaged.")));
    assert!(tab.said() == "Damaged." && tab.said_a_fault());
    let job = tab.begin_reading();
    tab.send(Event::WorkerFailed(job));
    assert!(tab.said().starts_with("The picture reader could not be loaded"));
    tab.open_picture(Err("No board."));
    assert_eq!((tab.said().as_str(), tab.session().saved()), ("No board.", &before));
    assert!(tab.editor().is_none());
}

#[test]
fn a_refusal_names_its_file_while_another_pictures_board_is_on_show() {
    let mut tab = Tab::new();
    tab.open_picture(Ok(position()));
    for reply in [Err(Text::verbatim("No board.")), seen(Err("No board."))] {
        tab.act(arrival("cat.png", PNG, 100, &[]));
        let job = tab.asked().unwrap().0;
        tab.reply(job, &reply);
        assert_eq!(tab.said(), "Nonet could not read “cat.png”. No board.");
    }
    tab.begin(arrival("huge.png", PNG, (64 << 20) + 1, &[]));
    assert!(tab.said().starts_with("Nonet could not read “huge.png”. This picture is larger"));
}

#[test]
fn a_missed_board_is_read_again_within_the_players_corners() {
    let mut tab = Tab::at_a_game();
    tab.open_picture(Err("No board."));
    tab.take_offer("Place the corners");
    tab.act(PhotoMessage::MoveCorner(2, PicturePoint::new(1200, 700)));
    let mut placed = Outline::INSET;
    placed.0[2] = PicturePoint { x: 1000, y: 700 };
    for (board, stays_open) in [(Err("No board."), true), (Ok(position()), false)] {
        tab.act(PhotoMessage::ReadWithinCorners);
        let (job, outline, _) = tab.asked().unwrap();
        tab.reply(job, &seen(board));
        assert_eq!((outline, tab.dialog().is_some()), (Some(placed), stays_open));
    }
    assert_eq!((tab.typed(), tab.said().as_str()), (position(), ""));
}

#[test]
fn the_corners_are_those_of_the_picture_on_show_whatever_was_refused_since() {
    let mut tab = Tab::new();
    tab.open_picture(Ok(position()));
    tab.upload(b"GIF89a\x01\0");
    let job = tab.asked().unwrap().0;
    tab.reply(job, &seen(Err("No board.")));
    tab.act(Dialog::Corners(tab.photo().unwrap()));
    tab.act(PhotoMessage::ReadWithinCorners);
    let (job, outline, file) = tab.asked().unwrap();
    assert_eq!((outline, &file[..]), (Some(OUTLINE), PNG));
    tab.act(Message::CloseDialog);
    tab.reply(job, &seen(Ok(puzzle_without(3).into())));
    assert_eq!(tab.typed(), position());
}

#[test]
fn asking_for_a_picture_keeps_open_in_view_for_its_progress() {
    let mut tab = Tab::new();
    tab.act(Dialog::Open);
    for picker in [Picker::Picture, Picker::Camera] {
        tab.act(OpenMessage::Pick(picker));
        assert_eq!((tab.effects.pop(), tab.dialog()), (Some(Effect::Pick(picker)), Some(&Dialog::Open)));
    }
}

#[test]
fn doubts_are_worked_through_in_turn_each_in_the_mode_that_it_was_read_in() {
    let mut position = position();
    position.entries.set(Cell::at(5), Digit::new(9));
    let mut tab = Tab::new();
    tab.open_picture(Ok(position.clone()));
    tab.act(Input::Key(key(6)));
    position.entries.set(Cell::at(5), Digit::new(6));
    assert_eq!((tab.typed(), tab.cursor()), (position.clone(), 30));
    assert_eq!(tab.editor_mode(), Some(EditorMode::Givens));
    tab.act(Input::Confirm);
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
    tab.act(EditorMessage::PlayAnyway);
    let mut tab = tab.reopened();
    let picture = tab.session().profile.picture_drafts().next().unwrap().picture;
    tab.act(EditorMessage::Confirm(picture, None));
    assert_eq!(tab.typed(), corrected);
}

#[test]
fn a_later_picture_of_the_same_puzzle_is_played_as_it_shows() {
    let (mut tab, mut later) = (Tab::new(), position());
    later.entries.set(Cell::at(9), full_grid().get(Cell::at(9)));
    for position in [position(), later] {
        tab.open_picture(Ok(position.clone()));
        tab.act(EditorMessage::PlayAnyway);
        assert_eq!(tab.game().board().position(), position);
    }
    assert_eq!(tab.games(), 2);
}

#[test]
fn closing_the_dialog_stops_the_reading() {
    let mut tab = Tab::at_a_game();
    tab.act(Dialog::Open);
    let job = tab.begin_reading();
    tab.act(Message::CloseDialog);
    tab.reply(job, &seen(Ok(position())));
    assert!(tab.editor().is_none());
}

#[test]
fn play_asks_first_while_cells_are_in_doubt() {
    let mut tab = Tab::new();
    tab.open_picture(Ok(position()));
    tab.tap(70);
    tab.act(EditorMessage::Play);
    assert_eq!(
        (tab.said().as_str(), tab.cursor(), tab.editor().is_some()),
        ("Check 2 cells marked “?” first.", 5, true)
    );
    (0..2).for_each(|_| tab.act(Input::Skip));
    tab.act(EditorMessage::Play);
    assert_eq!(tab.game().board().position(), position());
}

#[test]
fn a_missed_given_that_is_typed_in_is_a_given() {
    let mut tab = Tab::new();
    tab.open_picture(Ok(position()));
    tab.tap(0);
    tab.enter(7, 8);
    assert_eq!((tab.typed().givens.numbers()[7], tab.typed().entries), (8, position().entries));
}

#[test]
fn one_press_makes_all_digits_givens_or_swaps_the_two_kinds_and_can_be_undone() {
    let Position { givens, entries, .. } = position();
    let mut tab = Tab::new();
    tab.open_picture(Ok(position()));
    assert!(tab.shows("All of these are givens") && tab.shows("Swap givens and my digits"));
    for (regrouping, expected) in
        [(Regrouping::AllGivens, (position().grid(), Grid::EMPTY)), (Regrouping::Swap, (entries, givens))]
    {
        tab.act(EditorMessage::Regroup(regrouping));
        let typed = tab.reopened().typed();
        assert_eq!(((typed.givens, typed.entries), typed.notes), (expected, position().notes));
        tab.act(UNDO);
        assert_eq!(tab.typed(), position());
    }
}

#[test]
fn a_remark_on_the_reading_stays_while_the_board_is_checked() {
    let (mut tab, mut reply) = (Tab::new(), seen(Ok(position())));
    reply.as_mut().unwrap().board.as_mut().unwrap().remark = Some(Text::verbatim("Check every digit."));
    let job = tab.begin_reading();
    tab.reply(job, &reply);
    tab.act(Dialog::Enlarged(tab.photo().unwrap(), CellSet::EMPTY));
    tab.act(PhotoMessage::ChooseCell(Cell::at(7)));
    tab.act(Input::Key(key(8)));
    assert!(tab.shows("Check every digit.") && tab.dialog().is_none() && tab.typed().givens.numbers()[7] == 8);
}

#[test]
fn a_reading_with_too_few_givens_says_so() {
    let mut tab = Tab::new();
    tab.open_picture(Ok(worker::two_solutions().into()));
    assert!(tab.shows("These givens allow several solutions"));
}
