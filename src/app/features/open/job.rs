use serde::{Deserialize, Serialize};

use super::OpenMessage;
use crate::app::features::handover;
use crate::app::game::{BoardState, Move, position_file};
use crate::app::saves::{Backup, Collection, Damage, Handover};
use crate::app::shell::{JobCall, WorkerKind};
use crate::app::worker::{self, Host};
use crate::engine::formats;
use crate::language::{Text, text};

/// Reads the file that comes beside the request.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Read {
    /// Empty for pasted text.
    pub(crate) name: String,
    /// Whether the browser takes it for a picture. That goes by its name, so it counts only if the file holds no text board.
    pub(crate) typed_as_picture: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Opened {
    Boards {
        boards: Collection,
        remarks: Vec<Text>,
    },
    Backup(Box<Backup>),
    /// From another device.
    Game(Box<Handover>),
    /// A job for the picture worker.
    Picture,
    /// A job for the workbook worker.
    Workbook,
}

impl Read {
    pub(super) fn call(&self, on_reply: impl FnOnce(Result<Opened, Text>) -> OpenMessage + 'static) -> JobCall {
        JobCall::for_worker(WorkerKind::Reader, worker::encode(self), on_reply)
    }

    pub(crate) fn run(self, host: &dyn Host) -> Result<Opened, Text> {
        let file = host.file().ok_or(text!(OpenUnreadable))?;
        if formats::is_picture(&file) {
            return Ok(Opened::Picture);
        }
        if formats::is_workbook(&file) {
            return Ok(Opened::Workbook);
        }
        let text = formats::characters(&file);
        match Backup::read(&text) {
            Some(Ok(backup)) => return Ok(Opened::Backup(backup.into())),
            Some(Err(Damage::Newer)) => return Err(text!(BackupNewer)),
            Some(Err(Damage::Unreadable)) => return Err(text!(BackupCutBeforeGames)),
            None => {}
        }
        let (digits, marks) = position_file::split(&text).map_or((&file[..], None), |it| (it.0.as_bytes(), Some(it.1)));
        let reading = match formats::read_with_progress(digits, &mut |percent| host.progress(percent)) {
            Ok(reading) => reading,
            Err(_) if self.typed_as_picture => return Ok(Opened::Picture),
            Err(why) => return Ok(Opened::Game(handover::find_in(&text).ok_or_else(|| why.text())??.into())),
        };
        let (mut boards, mut remarks) = (Collection::new(&self.name), reading.remark_texts().to_vec());
        for (index, board) in reading.boards().iter().enumerate() {
            let marks = marks.filter(|_| index + 1 == reading.boards().len());
            let marked = marks.and_then(|marks| position_file::with_marks(&board.position(), marks));
            if marks.is_some() && marked.is_none() {
                remarks.push(text!(OpenNotesDamaged));
            }
            let progress = match marked {
                Some(marked) => Some(Move::Edits(BoardState::new(&board.puzzle()).edits_to(&marked))),
                None => board.has_progress().then(|| Move::progress_of(&board.position())),
            };
            boards.push(&board.puzzle(), progress.as_ref(), board.title().unwrap_or_default());
        }
        Ok(Opened::Boards { boards, remarks })
    }
}

/// The sheets of the workbook that comes beside the request, as text for [`Read`].
pub(crate) fn workbook_text(host: &dyn Host) -> Result<String, Text> {
    formats::workbook_text(&host.file().ok_or(text!(OpenUnreadable))?).map_err(|why| why.text())
}
