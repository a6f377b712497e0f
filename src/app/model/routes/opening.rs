//! Every way in which a board comes in.

use rand_xoshiro::rand_core::RngCore;

use super::{daily, games, pictures, walk};
use crate::app::game::Outcome;
use crate::app::jobs::{Generate, Opened, Read};
use crate::app::model::bookmark::Bookmark;
use crate::app::model::current_game::{Opening, Twin};
use crate::app::model::daily::today;
use crate::app::model::jobs::Purpose;
use crate::app::model::{
    Action, Archive, Attachment, Dialog, Effect, FileHandle, Message, Model, Open, STARTERS, words,
};
use crate::app::saves::Collection;
use crate::engine::board::Position;
use crate::engine::formats;
use crate::engine::generate::Level;
use crate::engine::picture::Picture;

/// More would bury the boards that did open.
const MOST_REMARKS: usize = 12;

const SHARED: &str = "Shared puzzle";
const NO_PUZZLE: &str = "No puzzle of that level turned up. Try again.";
pub(super) const NOT_REMEMBERED: &str = "This list could not be stored for your next visit.";

pub(super) fn open(model: &mut Model, open: Open) {
    match open {
        Open::Pick(picker) => model.effects.push(Effect::Pick(picker)),
        Open::Text(text) => {
            if let Some(fragment) = link_to_a_solution(&text) {
                return follow_link(model, fragment);
            }
            let job = Read { name: "Pasted text".to_owned(), typed_as_picture: false };
            read(model, job, text.len() as u64, Attachment::Text(text), None);
        }
        Open::Generate(level) => {
            let seed = model.random.next_u64();
            generate(model, Generate { level, seed }, format!("{level} puzzle"), None);
        }
        Open::Daily => daily::open(model, today(model.now), Level::Medium),
        Open::OfDay(day, level) => daily::open(model, day, level),
        Open::Starter(index) => {
            if let Some(starter) = STARTERS.get(index) {
                open_position(model, &starter.grid().into(), starter.name);
            }
        }
        Open::FromCollection(index) => open_from_collection(model, index),
        Open::Afresh(position, name) => {
            let daily = model.current.saved().daily.filter(|_| *model.current.game().puzzle() == position.givens);
            model.current.begin(&Opening { position: &position, name: &name, daily });
            keep_progress(model);
        }
    }
}

pub(super) fn follow_link(model: &mut Model, fragment: &str) {
    let Some(linked) = formats::read_link(fragment) else { return };
    model.effects.push(Effect::ForgetLink);
    match (linked, Bookmark::read(fragment)) {
        (Ok((position, None)), Some(bookmark)) => {
            // The solution covers the board, so there is nothing to say of whose game lies under it.
            model.current.open(&Opening { position: &position, name: SHARED, daily: None });
            keep_progress(model);
            walk::follow(model, &position, bookmark);
        }
        (Ok((position, remark)), _) => {
            open_position(model, &position, SHARED);
            keep_progress(model);
            remark.into_iter().for_each(|remark| model.screen.say(Message::fault(remark)));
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

pub(super) fn open_position(model: &mut Model, position: &Position, name: &str) {
    open_as(model, &Opening { position, name, daily: None });
}

/// For a position that the player has just looked over, and that no other game of its puzzle can stand in for.
pub(super) fn open_exactly(model: &mut Model, position: &Position, name: &str) {
    let opening = Opening { position, name, daily: None };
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
    let is_bare = *opening.position == opening.position.givens.into();
    let offer = if is_bare { "Start afresh" } else { "Open that as a second game" };
    let afresh = Open::Afresh(Box::new(opening.position.clone()), opening.name.to_owned());
    model.screen.say(Message::plain(text).offer(offer, Action::Open(afresh)));
}

/// Progress is somebody's moves, and a paste may be the only copy of them.
fn keep_progress(model: &mut Model) {
    let game = model.current.game();
    if !game.start().edits().is_empty() && game.outcome() == Outcome::Open {
        model.current.keep();
    }
}

pub(super) fn generate(model: &mut Model, job: Generate, name: String, daily: Option<u32>) {
    model.screen.drop_message();
    model.jobs.start((Purpose::Opening, "Making a puzzle…"), job, Attachment::Nothing, move |model, made| {
        let Some((givens, rating)) = made else { return model.screen.say(Message::fault(NO_PUZZLE)) };
        open_as(model, &Opening { position: &givens.into(), name: &name, daily });
        // The rating tells a day's puzzles apart, so it cannot wait for the background.
        model.current.set_rating(rating);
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
    if boards.len() > 1 {
        model.effects.extend(boards.for_database().map(|text| Effect::Archive(Archive::WriteBoards(text.to_owned()))));
        if !model.profile.remember(boards) {
            remarks.push(NOT_REMEMBERED.to_owned());
        }
        model.screen.show(Dialog::Collection { first: 0 });
    } else if let Some((position, _)) = boards.boards_from(0).next() {
        open_position(model, &position, boards.name());
        keep_progress(model);
    }
    if !remarks.is_empty() {
        model.screen.say(Message::plain(&remarks.join("\n")));
    }
}

fn open_from_collection(model: &mut Model, index: usize) {
    let Some(boards) = model.profile.collection() else { return };
    let Some((position, title)) = boards.boards_from(index).next() else { return };
    let name = match title {
        "" => format!("{}, no. {}", boards.name(), index + 1),
        _ => format!("{}, {title}", boards.name()),
    };
    open_position(model, &position, &name);
}
