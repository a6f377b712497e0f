//! Every way in which a board comes in.

use rand_xoshiro::rand_core::RngCore;

use super::storing::{Needs, once_ready};
use super::{daily, games, pictures, walk};
use crate::app::game::{Outcome, Sheet};
use crate::app::jobs::{Generate, Opened, Read};
use crate::app::model::bookmark::Bookmark;
use crate::app::model::current_game::{Opening, Twin};
use crate::app::model::jobs::Purpose;
use crate::app::model::{Action, Attachment, Dialog, Effect, FileHandle, Games, Message, Model, Open, STARTERS, words};
use crate::app::saves::{Backup, Collection, Daily, DatabaseRequest, Name, PuzzleId, Summary, Title};
use crate::engine::formats;
use crate::engine::generate::Level;
use crate::engine::picture::Picture;

/// More would bury the boards that did open.
const MOST_REMARKS: usize = 12;

const NO_PUZZLE: &str = "No puzzle of that level turned up. Try again.";

pub(super) fn open(model: &mut Model, open: Open) {
    match open {
        Open::Pick(picker) => model.effects.push(Effect::Pick(picker)),
        Open::Text(text) => {
            if let Some(fragment) = link_to_a_solution(&text) {
                return follow_link(model, fragment);
            }
            let job = Read { name: String::new(), typed_as_picture: false };
            read(model, job, text.len() as u64, Attachment::Text(text), None);
        }
        Open::Generate(level) => {
            let seed = model.random.next_u64();
            generate(model, Generate { level, seed }, Title::Generated(level), None);
        }
        Open::Daily => daily::open(model, model.today, Level::Medium),
        Open::OfDay(day, level) => daily::open(model, day, level),
        Open::Starter(index) => {
            if let Some(starter) = STARTERS.get(index) {
                open_board(model, Sheet::new(starter.grid()), starter.name(), |_| {});
            }
        }
        Open::FromCollection(index) => open_from_collection(model, index),
        Open::Afresh(board, name) => once_fetched(model, *board, move |model, board| {
            let daily = model.current.saved().daily.filter(|_| *model.current.game().puzzle() == board.givens());
            model.current.begin(&Opening { board, name: &name, daily });
            keep_progress(model);
        }),
    }
}

pub(super) fn follow_link(model: &mut Model, fragment: &str) {
    let Some(linked) = formats::read_link(fragment) else { return };
    model.effects.push(Effect::ForgetLink);
    match (linked, Bookmark::read(fragment)) {
        (Ok((position, None)), Some(bookmark)) => {
            once_fetched(model, Sheet::showing(&position), move |model, board| {
                // The solution covers the board, so there is nothing to say of whose game lies under it.
                model.current.open(&Opening { board, name: &Title::Shared.into(), daily: None });
                keep_progress(model);
                walk::follow(model, &position, bookmark);
            })
        }
        (Ok((position, remark)), _) => {
            open_board(model, Sheet::showing(&position), Title::Shared.into(), move |model| {
                keep_progress(model);
                remark.into_iter().for_each(|remark| model.screen.say(Message::fault(remark)));
            })
        }
        (Err(why), _) => model.screen.say(Message::fault(&format!("This link holds no whole puzzle. {why}"))),
    }
}

/// The fragment, if the text is such a link and nothing else. The reader would take only its position.
fn link_to_a_solution(text: &str) -> Option<&str> {
    let (_, fragment) = Some(text.trim()).filter(|text| !text.contains(char::is_whitespace))?.rsplit_once('#')?;
    (Bookmark::read(fragment).is_some() && matches!(formats::read_link(fragment), Some(Ok(_)))).then_some(fragment)
}

pub(super) fn open_file(model: &mut Model, file: FileHandle, job: Read, size: u64, others: &[String]) {
    let names = words::list(others.iter().map(|name| format!("“{name}”")), "and");
    let left = format!("Nonet reads one file at a time, here “{}”. It has not opened {names}.", job.name);
    read(model, job, size, Attachment::File(file), (!others.is_empty()).then(|| Message::plain(&left)));
}

/// Waits for any games that the database has of the board's puzzle, whichever way up.
pub(super) fn once_fetched(model: &mut Model, board: Sheet, then: impl FnOnce(&mut Model, &Sheet) + 'static) {
    let puzzles = [board.givens(), board.givens().rotated()].iter().map(PuzzleId::of).collect();
    once_ready(model, Needs::Games(puzzles), move |model| then(model, &board));
}

fn open_board(model: &mut Model, board: Sheet, name: Name, then: impl FnOnce(&mut Model) + 'static) {
    once_fetched(model, board, move |model, board| {
        open_as(model, &Opening { board, name: &name, daily: None });
        then(model);
    });
}

/// For a position that the player has just looked over, and that no other game of its puzzle can stand in for.
pub(super) fn open_exactly(model: &mut Model, board: &Sheet, name: &Name) {
    let opening = Opening { board, name, daily: None };
    match model.current.open(&opening) {
        Some(Twin::Different) => {
            model.current.begin(&Opening { daily: model.current.saved().daily, ..opening });
            let text = "Your earlier game of this puzzle is still under Games.";
            model.screen.say(Message::plain(text).offer("Show the games", Action::Show(Dialog::GAMES)));
        }
        Some(twin) => tell_of_twin(model, twin, &opening),
        None => {}
    }
}

/// A puzzle that has a game never gets a second one unasked.
fn open_as(model: &mut Model, opening: &Opening) {
    model.current.open(opening).into_iter().for_each(|twin| tell_of_twin(model, twin, opening));
}

fn tell_of_twin(model: &mut Model, twin: Twin, opening: &Opening) {
    let text = match (twin, model.current.game().outcome()) {
        (Twin::Begun, _) => "You have begun this puzzle before, so here is your game.",
        (Twin::Over, Outcome::Won(_)) => "You have solved this puzzle before, so here is your game.",
        (Twin::Over, _) => "The solver has finished this puzzle before, so here is that game.",
        (Twin::Different, _) => {
            "You have a game of this puzzle, and here it is. What you opened holds another position."
        }
    };
    let is_bare = *opening.board == Sheet::new(opening.board.givens());
    let offer = if is_bare { "Start afresh" } else { "Open that as a second game" };
    let afresh = Open::Afresh(Box::new(opening.board.clone()), opening.name.clone());
    model.screen.say(Message::plain(text).offer(offer, Action::Open(afresh)));
}

/// Progress is somebody's moves, and a paste may be the only copy of them.
fn keep_progress(model: &mut Model) {
    let game = model.current.game();
    if !game.start().edits().is_empty() && game.outcome() == Outcome::Open {
        model.current.keep();
    }
}

pub(super) fn generate(model: &mut Model, job: Generate, title: Title, daily: Option<Daily>) {
    model.screen.drop_message();
    model.jobs.start((Purpose::Opening, "Making a puzzle…"), job, Attachment::Nothing, move |model, made| {
        let Some((givens, rating)) = made else { return model.screen.say(Message::fault(NO_PUZZLE)) };
        once_fetched(model, Sheet::new(givens), move |model, board| {
            open_as(model, &Opening { board, name: &title.into(), daily });
            model.current.set_rating(rating);
        });
    });
}

/// `afterwards` is said whatever comes of it.
fn read(model: &mut Model, job: Read, size: u64, attachment: Attachment, afterwards: Option<Message>) {
    let file = if let Attachment::File(file) = &attachment { Some(file.clone()) } else { None };
    let take = |model: &mut Model, read| {
        match read {
            Ok(Opened::Boards { boards, remarks }) => take_boards(model, boards, remarks),
            Ok(Opened::Backup(backup)) => return games::restore(model, backup, afterwards),
            Ok(Opened::Picture) => match file {
                Some(file) => return pictures::read(model, file, None, afterwards),
                None => model.screen.say(Message::fault("This text is a picture's code, not a board.")),
            },
            Err::<_, String>(why) => model.screen.say(Message::fault(&why)),
        }
        afterwards.into_iter().for_each(|message| model.screen.say(message));
    };
    model.screen.drop_message();
    let too_large = match job.typed_as_picture {
        true => Picture::admit(size, 0, 0).err().map(|why| why.to_string()),
        false if job.name.ends_with(".json") && size <= Backup::MOST_BYTES => None,
        false => formats::refuse_size(size).map(|why| why.to_string()),
    };
    match too_large {
        Some(why) => take(model, Err(why)),
        None => model.jobs.start((Purpose::Opening, "Reading…"), job, attachment, take),
    }
}

fn take_boards(model: &mut Model, boards: Collection, mut remarks: Vec<String>) {
    if remarks.len() > MOST_REMARKS + 1 {
        remarks.drain(MOST_REMARKS..remarks.len() - 1);
        remarks.insert(MOST_REMARKS, "…".to_owned());
    }
    let tell = move |model: &mut Model| {
        if !remarks.is_empty() {
            model.screen.say(Message::plain(&remarks.join("\n")));
        }
    };
    if boards.len() > 1 {
        boards
            .for_database()
            .into_iter()
            .for_each(|text| model.storage.request(DatabaseRequest::WriteBoards(text.to_owned())));
        model.profile.remember(boards);
        model.screen.show(Dialog::Collection { first: 0 });
        tell(model);
    } else if let Some((board, _)) = boards.boards_from(0).next() {
        open_board(model, board, Title::of_file(boards.name()).into(), move |model| {
            keep_progress(model);
            tell(model);
        });
    }
}

fn open_from_collection(model: &mut Model, index: usize) {
    let Some(boards) = model.profile.collection() else { return };
    let Some((board, title)) = boards.boards_from(index).next() else { return };
    let title = Title::Listed { file: boards.name().to_owned(), number: index + 1, title: title.to_owned() };
    let puzzle = PuzzleId::of(&board.givens());
    match model.current.library().index().best_of(puzzle).map(Summary::id).filter(|id| id.puzzle != puzzle) {
        Some(mended) => games::manage(model, Games::Resume(mended)),
        None => open_board(model, board, title.into(), |_| {}),
    }
}
