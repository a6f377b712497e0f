//! Opening a file, a pasted text or a link, and going through a collection.

mod collection;
mod job;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use collection::{Onward, onward};
use job::Opened;
pub(crate) use job::{Read, workbook_text};
pub(crate) use view::{collection_dialog, dialog};

use crate::app::features::backup::BackupMessage;
use crate::app::features::handover::{self, HandoverMessage};
use crate::app::features::photo::PhotoMessage;
use crate::app::features::solution::{Bookmark, SolutionMessage};
use crate::app::game::{BoardState, Outcome};
use crate::app::saves::{Backup, Collection, DatabaseRequest, DraftKind, Title};
use crate::app::session::{ExistingGame, Opening, Session};
use crate::app::shell::{
    Attachment, Command, Dialog, Effect, FileHandle, JobCall, Picker, Purpose, Task, Toast, WorkerKind, postpone, send,
};
use crate::engine::formats;
use crate::engine::picture::Picture;
use crate::language::{Text, text};

/// More would bury the boards that did open.
const MOST_REMARKS: usize = 12;

/// A file that the player has chosen, pasted or dropped.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChosenFile {
    pub(crate) handle: FileHandle,
    pub(crate) name: String,
    pub(crate) size: u64,
    pub(crate) typed_as_picture: bool,
    /// The names of any that were dropped with it.
    pub(crate) others: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum OpenMessage {
    Pick(Picker),
    File(ChosenFile),
    Text(String),
    /// The part of an address after its `#`.
    Link(String),
    Read(Option<ChosenFile>, Result<Opened, Text>),
    /// A workbook's name, and its sheets as text.
    WorkbookRead(String, Result<String, Text>),
    /// Shows the puzzle's game if it has one, or else begins one.
    Board(Box<Opening>),
    /// Begins a game beside any that the puzzle has.
    Afresh(Box<Opening>),
    FromCollection(usize),
    /// Asks the database for the boards of a long collection.
    FetchCollection,
    CollectionFetched(String),
    CollectionRefused,
}

pub(crate) fn update(message: OpenMessage, session: &mut Session) -> Vec<Command> {
    match message {
        OpenMessage::Pick(picker) => vec![Command::Effect(Effect::Pick(picker))],
        OpenMessage::File(file) => read_file(file, session),
        OpenMessage::Text(text) => match link_to_a_solution(&text) {
            Some(fragment) => follow_link(fragment, session),
            None => read_text(String::new(), text),
        },
        OpenMessage::Link(fragment) if handover::is_address(&fragment) => {
            read_text(String::new(), format!("#{fragment}"))
        }
        OpenMessage::Link(fragment) => follow_link(&fragment, session),
        OpenMessage::Read(_, Err(why)) | OpenMessage::WorkbookRead(_, Err(why)) => vec![Toast::fault(why).into()],
        OpenMessage::Read(_, Ok(Opened::Boards { boards, remarks })) => take_boards(boards, remarks, session),
        OpenMessage::Read(_, Ok(Opened::Backup(backup))) => vec![send(BackupMessage::Restore(backup))],
        OpenMessage::Read(_, Ok(Opened::Game(game))) => vec![send(HandoverMessage::Receive(game))],
        OpenMessage::Read(Some(file), Ok(Opened::Picture)) => {
            let preface = refusal_preface(&file.name, session);
            vec![send(PhotoMessage::Open { file: file.handle, preface })]
        }
        OpenMessage::Read(Some(file), Ok(Opened::Workbook)) => read_workbook(file),
        OpenMessage::WorkbookRead(name, Ok(text)) => read_text(name, text),
        OpenMessage::Read(None, Ok(Opened::Picture | Opened::Workbook)) => {
            vec![Toast::fault(text!(OpenPastedFileData)).into()]
        }
        OpenMessage::Board(ref it) | OpenMessage::Afresh(ref it) if !session.fetch_games_of(&it.board.puzzle()) => {
            postpone(message)
        }
        OpenMessage::Board(opening) => {
            let commands = open_board(&opening, session);
            keep_progress(session);
            commands
        }
        OpenMessage::Afresh(opening) => {
            begin_beside(*opening, session);
            keep_progress(session);
            vec![]
        }
        OpenMessage::FromCollection(index) => collection::open_board(index, session),
        OpenMessage::FetchCollection => {
            if session.profile.awaits_boards() {
                session.storage.request(DatabaseRequest::ReadBoards);
            }
            vec![]
        }
        OpenMessage::CollectionFetched(boards) => {
            session.profile.take_boards(boards);
            vec![]
        }
        OpenMessage::CollectionRefused => {
            vec![Command::SayToo(Toast::plain(text!(OpenListNotStored)))]
        }
    }
}

/// A puzzle that has a game never gets a second one unasked.
pub(crate) fn open_board(opening: &Opening, session: &mut Session) -> Vec<Command> {
    session.current.open(opening).map(|existing| tell_of(existing, opening, session)).into_iter().collect()
}

/// For a position that the player has just looked over, and that no other game of its puzzle can stand in for.
pub(crate) fn open_exactly(opening: &Opening, session: &mut Session) -> Option<Command> {
    Some(match session.current.open(opening)? {
        ExistingGame::Different => {
            begin_beside(opening.clone(), session);
            Toast::plain(text!(OpenEarlierGameKept)).offer(text!(TabsShowGames), Dialog::GAMES).into()
        }
        existing => tell_of(existing, opening, session),
    })
}

fn begin_beside(opening: Opening, session: &mut Session) {
    let daily = session.saved().daily.filter(|_| *session.game().puzzle() == opening.board.puzzle());
    session.current.begin(&Opening { daily, ..opening });
}

fn tell_of(existing: ExistingGame, opening: &Opening, session: &Session) -> Command {
    let text = match (existing, session.game().outcome()) {
        (ExistingGame::Begun, _) => text!(OpenAlreadyStarted),
        (ExistingGame::Over, Outcome::Won(_)) => text!(OpenAlreadySolved),
        (ExistingGame::Over, _) => text!(OpenAlreadyFinished),
        (ExistingGame::Different, _) => {
            text!(OpenOtherPosition)
        }
    };
    let is_bare = opening.board == BoardState::new(&opening.board.puzzle());
    let offer = if is_bare { text!(OpenStartAfresh) } else { text!(OpenAsSecondGame) };
    Toast::plain(text).offer(offer, OpenMessage::Afresh(opening.clone().into())).into()
}

/// Progress is somebody's moves, and a paste may be the only copy of them.
fn keep_progress(session: &mut Session) {
    if !session.game().start().edits().is_empty() && session.game().outcome() == Outcome::Open {
        session.current.keep();
    }
}

fn follow_link(fragment: &str, session: &mut Session) -> Vec<Command> {
    let (position, remark) = match formats::read_link(fragment) {
        None => return Vec::new(),
        Some(Err(why)) => return vec![Toast::fault(text!(OpenLinkIncomplete).then(why.text())).into()],
        Some(Ok(linked)) => linked,
    };
    let opening = Opening { board: BoardState::showing(&position), name: Title::Shared.into(), daily: None };
    let Some(bookmark) = Bookmark::read(fragment).filter(|_| remark.is_none()) else {
        return [send(OpenMessage::Board(opening.into()))]
            .into_iter()
            .chain(remark.map(|it| Command::SayLast(Toast::fault(it))))
            .collect();
    };
    if !session.fetch_games_of(&position.puzzle()) {
        return postpone(OpenMessage::Link(fragment.to_owned()));
    }
    // The solution covers the board, so there is nothing to say of whose game lies under it.
    match session.board().puzzle() == position.puzzle() && session.saved().listed {
        true => session.current.stay(),
        false => _ = session.current.open(&opening),
    }
    keep_progress(session);
    vec![send(SolutionMessage::Follow(position.into(), bookmark))]
}

/// The fragment, if the text is such a link and nothing else. The reader would take only its position.
fn link_to_a_solution(text: &str) -> Option<&str> {
    let (_, fragment) = Some(text.trim()).filter(|text| !text.contains(char::is_whitespace))?.rsplit_once('#')?;
    (Bookmark::read(fragment).is_some() && matches!(formats::read_link(fragment), Some(Ok(_)))).then_some(fragment)
}

fn read_file(file: ChosenFile, session: &Session) -> Vec<Command> {
    let ChosenFile { handle, name, size, typed_as_picture, others } = file.clone();
    let too_large = match typed_as_picture {
        true => Picture::admit(size, 0, 0).err().map(|why| refusal_preface(&name, session).then(why.text())),
        false if name.ends_with(".json") && size <= Backup::MOST_BYTES => None,
        false => formats::refuse_size(size).map(|why| why.text()),
    };
    let skipped = Text::list(others.iter().map(|name| text!(OpenQuotedName { name: Text::verbatim(name) })));
    let left = Toast::plain(text!(OpenOneAtATime { name: Text::verbatim(&name), skipped }));
    let mut commands = match too_large {
        Some(why) => vec![Toast::fault(why).into()],
        None => {
            let call = Read { name, typed_as_picture }.call(|opened| OpenMessage::Read(Some(file), opened));
            let warm_up = typed_as_picture.then_some(Command::Effect(Effect::WarmUp(WorkerKind::Picture)));
            run_reading(call.with(Attachment::File(handle))).into_iter().chain(warm_up).collect()
        }
    };
    commands.extend((!others.is_empty()).then_some(Command::SayLast(left)));
    commands
}

/// Beside another picture's board, "this picture" would seem to mean that one, so a refusal first names its file.
fn refusal_preface(name: &str, session: &Session) -> Text {
    match session.profile.open_draft() {
        Some(draft) if draft.kind == DraftKind::Picture => text!(OpenPictureRefused { name: Text::verbatim(name) }),
        _ => Text::EMPTY,
    }
}

fn read_text(name: String, text: String) -> Vec<Command> {
    if let Some(why) = formats::refuse_size(text.len() as u64) {
        return vec![Toast::fault(why.text()).into()];
    }
    let call = Read { name, typed_as_picture: false }.call(|opened| OpenMessage::Read(None, opened));
    run_reading(call.with(Attachment::Text(text)))
}

fn read_workbook(ChosenFile { handle, name, .. }: ChosenFile) -> Vec<Command> {
    let call = JobCall::for_worker(WorkerKind::Workbook, Vec::new(), |text| OpenMessage::WorkbookRead(name, text));
    run_reading(call.with(Attachment::File(handle)))
}

fn run_reading(call: JobCall) -> Vec<Command> {
    vec![Command::ClearToast, Command::Run(Task::new(Purpose::Opening, text!(OpenReading)), call)]
}

fn take_boards(boards: Collection, mut remarks: Vec<Text>, session: &mut Session) -> Vec<Command> {
    if remarks.len() > MOST_REMARKS + 1 {
        remarks.splice(MOST_REMARKS..remarks.len() - 1, [Text::verbatim("…")]);
    }
    let only = boards.boards_from(0).next().filter(|_| boards.len() == 1).map(|(board, _)| board);
    let shown = match only {
        Some(board) => {
            send(OpenMessage::Board(Opening { board, name: Title::of_file(boards.name()).into(), daily: None }.into()))
        }
        None => {
            boards
                .for_database()
                .into_iter()
                .for_each(|text| session.storage.request(DatabaseRequest::WriteBoards(text.to_owned())));
            session.profile.remember(boards);
            Command::Show(Dialog::Collection { first: 0 })
        }
    };
    [shown]
        .into_iter()
        .chain((!remarks.is_empty()).then(|| Command::SayLast(Toast::plain(Text::Lines(remarks)))))
        .collect()
}
