//! What goes into the model, and what comes out.

use std::any::Any;
use std::rc::Rc;

use super::{Action, Picker};
use crate::app::jobs::Request;
use crate::app::jobs::picture::ReadPicture;
use crate::app::saves::{DatabaseReply, DatabaseRequest};

/// Something that happens to the page.
#[derive(Debug)]
pub(crate) enum Event {
    Player(Action),
    /// Several times a second, so that the clock never skips one.
    Tick,
    /// The browser has a moment to spare, as [`Effect::Soon`] asks.
    Idle,
    Visible(bool),
    /// Another tab has changed this key, or with `None` has cleared the store.
    Stored(Option<String>),
    /// The address has this fragment, without its `#`.
    Link(String),
    /// The player has chosen, pasted or dropped a file. `others` names any that were dropped with it.
    File {
        file: FileHandle,
        name: String,
        size: u64,
        typed_as_picture: bool,
        others: Vec<String>,
    },
    Progress(Ticket, u8),
    Reply(Ticket, Vec<u8>),
    WorkerFailed(Ticket),
    Copied(bool),
    /// The link that could not be copied.
    LinkNotCopied(String),
    /// There was no share sheet, so the link was copied.
    CopiedInstead,
    /// There was no share sheet for a day's result, and whether it could be copied.
    ResultCopied(bool),
    NewRelease,
    Database(DatabaseReply),
}

/// Something for the browser to do.
#[derive(Debug, PartialEq)]
pub(crate) enum Effect {
    /// Starts a job, in place of any that its lane is running.
    Run(Ticket, Request, Attachment),
    /// The same, for the picture worker.
    ReadPicture(Ticket, ReadPicture, FileHandle),
    Stop(Lane),
    /// Send [`Event::Idle`] once the browser has seen to whatever else is waiting.
    Soon,
    Database(DatabaseRequest),
    /// Asks the browser not to clear the site's storage by itself.
    AskToPersist,
    FocusBoard,
    /// On the button that leads on from the card beside the board.
    FocusCard,
    Pick(Picker),
    Download {
        name: String,
        text: String,
    },
    Copy(String),
    /// Copies the page's address, with this fragment.
    CopyLink(String),
    /// Hands that address to the system's share sheet, or copies it where there is none.
    ShareLink(String),
    /// The same for a text, which the page's bare address follows.
    ShareResult(String),
    /// Takes the fragment off the address, so that a reload returns to the current game.
    ForgetLink,
    Print,
    Reload,
}

/// The bytes that go with a request.
#[derive(Debug, PartialEq)]
pub(crate) enum Attachment {
    Nothing,
    Text(String),
    File(FileHandle),
}

/// The browser's own object for a file, which the model only hands back. The file is let go with its last handle.
#[derive(Clone, Debug)]
pub(crate) struct FileHandle(pub(crate) Rc<dyn Any>);

impl PartialEq for FileHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Each lane has a worker of its own, so that rating a hard puzzle never holds up a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    Awaited,
    Background,
    /// Awaited too, but by the worker that has the recogniser.
    Picture,
}

/// Tells a job's reply from a late one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    pub(crate) lane: Lane,
    pub(super) number: u32,
}
