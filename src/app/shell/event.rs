//! What goes into the model, and what comes out.

use std::any::Any;
use std::rc::Rc;

use super::message::Message;
use super::tasks::{JobId, WorkerKind};
use crate::app::saves::{DatabaseReply, DatabaseRequest};
use crate::language::Language;

/// Something that happens to the page.
#[derive(Debug)]
pub(crate) enum Event {
    Message(Message),
    /// Several times a second, so that the clock never skips one.
    Tick,
    /// The browser has a moment to spare, as [`Effect::Soon`] asks.
    Idle,
    Visible(bool),
    /// Another tab has changed this key of `localStorage`, or with `None` has cleared it.
    Stored(Option<String>),
    Database(DatabaseReply),
    /// The player has followed a link with this fragment, without its `#`.
    Link(String),
    /// The browser's Back, this many times.
    Back(usize),
    /// With the fragment of the entry that it leads to.
    Forward(usize, String),
    Progress(JobId, u8),
    Reply(JobId, Vec<u8>),
    WorkerFailed(JobId),
    /// Whether the language that [`Effect::LoadLanguage`] asked for has come.
    LanguageLoaded(bool),
    NewRelease,
}

/// Something for the browser to do.
#[derive(Debug, PartialEq)]
pub(crate) enum Effect {
    /// Starts a job with this encoded request, in place of any that its worker is running.
    Run(JobId, Vec<u8>, Attachment),
    Stop(WorkerKind),
    /// Loads a worker that is about to be needed.
    WarmUp(WorkerKind),
    /// Send [`Event::Idle`] once the browser has seen to whatever else is waiting.
    Soon,
    Database(DatabaseRequest),
    /// Asks the browser not to clear the site's storage by itself.
    AskToPersist,
    FocusBoard,
    /// On the button that leads on from the card beside the board.
    FocusCard,
    /// On the choice of language, if Settings is open.
    FocusLanguage,
    /// Fetches and installs this language, or else the browser's.
    LoadLanguage(Option<Language>),
    Sound(Cue),
    Vibrate(Cue),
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
    /// The same for a text, which that address follows.
    ShareResult {
        text: String,
        fragment: String,
    },
    Print,
    /// Has the browser ask whether to install the app.
    Install,
    Reload,
}

/// What a sound or a vibration confirms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Digit,
    Completed,
    Clash,
    Win,
}

/// What the browser is to ask the player for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picker {
    AnyFile,
    Picture,
    Camera,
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
