//! Jobs that bring in a board, and may take long enough to need progress.

use serde::{Deserialize, Serialize};

use super::{Host, Job};
use crate::app::saves::{Backup, Collection, Damage};
use crate::engine::board::Grid;
use crate::engine::formats;
use crate::engine::generate::{self, Level};
use crate::engine::logic::Rating;

/// Reads the file that comes beside the request.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Read {
    pub(crate) name: String,
    /// Whether the browser takes it for a picture. That goes by its name, so it counts only if the file holds no text board.
    pub(crate) typed_as_picture: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Opened {
    Boards {
        boards: Collection,
        remarks: Vec<String>,
    },
    Backup(Backup),
    /// A job for the picture worker.
    Picture,
}

impl Job for Read {
    /// A refusal is in the player's words.
    type Reply = Result<Opened, String>;

    fn run(self, host: &dyn Host) -> Self::Reply {
        let file = host.file().ok_or("That could not be read. It may be a folder, or have been moved.")?;
        if formats::is_picture(&file) {
            return Ok(Opened::Picture);
        }
        match Backup::read(&formats::characters(&file)) {
            Some(Ok(backup)) => return Ok(Opened::Backup(backup)),
            Some(Err(Damage::Newer)) => {
                return Err("This backup is from a newer Nonet. Reload the page to update.".into());
            }
            Some(Err(Damage::Unreadable)) => return Err("This backup breaks off before its first game.".into()),
            None => {}
        }
        let reading = match formats::read_with_progress(&file, &mut |percent| host.progress(percent)) {
            Ok(reading) => reading,
            Err(_) if self.typed_as_picture => return Ok(Opened::Picture),
            Err(why) => return Err(why.to_string()),
        };
        let mut boards = Collection::new(&self.name);
        for board in reading.boards() {
            let progress = board.has_progress().then(|| board.position());
            boards.push(&board.givens(), progress.as_ref(), board.title().unwrap_or_default());
        }
        Ok(Opened::Boards { boards, remarks: reading.remarks() })
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Generate {
    pub(crate) level: Level,
    pub(crate) seed: u64,
}

impl Job for Generate {
    type Reply = Option<(Grid, Rating)>;

    fn run(self, _: &dyn Host) -> Self::Reply {
        generate::with_rating(self.level, self.seed)
    }
}
