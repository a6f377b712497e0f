//! From a picture to the editor, by way of its corners where the board was missed.

mod corners;
mod job;
#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

pub(crate) use corners::corners_dialog;
pub(crate) use job::{DecodedPicture, Outline, PhotoReading, PictureReply, ReadPicture};
use job::{Image, PicturePoint};
pub(crate) use view::{beside_board, enlarged_dialog};

use crate::app::board::Select;
use crate::app::features::editor::EditorMessage;
use crate::app::saves::{Draft, DraftId, DraftKind, hash};
use crate::app::shell::{
    Attachment, Command, Dialog, FileHandle, JobCall, Purpose, Task, Toast, WorkerKind, announce, send,
};
use crate::app::worker;
use crate::engine::board::{Cell, Grid, Position};
use crate::language::{Text, text};

/// A photo or a screenshot that the player has opened. It lasts only while something on the screen can lead to it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Photo {
    file: FileHandle,
    whole: Rc<Image>,
    outline: Outline,
    /// The board alone, if one was found.
    straightened: Option<Rc<Image>>,
    /// What the player should know of the reading, for as long as they check it.
    pub(crate) remark: Option<Text>,
    /// Whether the player has turned that board by 180 degrees.
    pub(crate) rotated: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PhotoMessage {
    Open {
        file: FileHandle,
        /// What to say before the reason, if the picture is refused.
        preface: Text,
    },
    ChooseCell(Cell),
    /// Which of the four, and where to.
    MoveCorner(usize, PicturePoint),
    ReadWithinCorners,
    Read {
        file: FileHandle,
        within_corners: bool,
        preface: Text,
        reply: Box<PictureReply>,
    },
}

/// `framed` is the picture in the dialog of corners.
pub(crate) fn update(framed: Option<&mut Photo>, message: PhotoMessage) -> Vec<Command> {
    match (message, framed) {
        (PhotoMessage::Open { file, preface }, _) => read(file, None, preface),
        (PhotoMessage::Read { file, within_corners, preface, reply }, _) => match *reply {
            Ok(picture) => take(picture, file, within_corners, preface),
            Err(why) => vec![Toast::fault(preface.then(why)).into()],
        },
        (PhotoMessage::ChooseCell(cell), _) => vec![Command::CloseDialog, send(Select::Tap(cell))],
        (_, None) => vec![],
        (PhotoMessage::MoveCorner(corner, to), Some(photo)) => {
            photo.outline.0.get_mut(corner).into_iter().for_each(|point| *point = to);
            // What is being read is no longer what the player has framed.
            vec![Command::Cancel(Purpose::Dialog)]
        }
        (PhotoMessage::ReadWithinCorners, Some(photo)) => read(photo.file.clone(), Some(photo.outline), Text::EMPTY),
    }
}

fn read(file: FileHandle, within: Option<Outline>, preface: Text) -> Vec<Command> {
    let (within_corners, attachment) = (within.is_some(), Attachment::File(file.clone()));
    let on_reply = move |reply| PhotoMessage::Read { file, within_corners, preface, reply };
    let call =
        JobCall::for_worker(WorkerKind::Picture, worker::encode(&ReadPicture(within)), on_reply).with(attachment);
    let task = Task::new(if within_corners { Purpose::Dialog } else { Purpose::Opening }, text!(PhotoBeingRead));
    vec![Command::ClearToast, Command::Run(task, call)]
}

fn take(
    DecodedPicture { whole, board }: DecodedPicture,
    file: FileHandle,
    within_corners: bool,
    preface: Text,
) -> Vec<Command> {
    let photo = Photo { file, whole, outline: Outline::INSET, straightened: None, remark: None, rotated: false };
    match board {
        Ok(PhotoReading {
            position: Position { givens, entries, notes, .. },
            doubtful,
            outline,
            straightened,
            remark,
        }) => {
            let picture = hash(format!("{givens}{entries}").as_bytes()) as u32;
            let blank = Draft::untouched(DraftId { kind: DraftKind::Picture, from: Grid::EMPTY.into(), picture });
            let draft = Draft { givens, entries, notes, doubtful: doubtful.iter().collect(), ..blank }.into();
            let photo = Photo { outline, straightened: Some(straightened), remark, ..photo };
            let opening = send(EditorMessage::TakeReading { draft, photo, again: within_corners });
            vec![opening, announce(text!(PhotoWasRead))]
        }
        Err(why) if within_corners => {
            vec![Toast::fault(why.then(text!(PhotoCheckRings))).into()]
        }
        Err(why) => vec![Toast::fault(preface.then(why)).offer(text!(DialogCorners), Dialog::Corners(photo)).into()],
    }
}
