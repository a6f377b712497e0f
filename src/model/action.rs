//! What goes into the model, and what comes out.

use super::{Dialog, Pen};
use crate::board::{Candidate, Cell, Digit, Position};
use crate::generate::Level;
use crate::jobs::{Reply, Request};
use crate::saves::{GameId, Settings};
use crate::text::Form;

/// Something that the player does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Select(Select),
    Write(Write),
    Help(Help),
    Open(Open),
    Games(Games),
    Export(Export),
    Edit(Edit),
    Show(Dialog),
    CloseDialog,
    Settings(Settings),
    Pause,
    /// Stops the job that the player is waiting for, or else closes what is open beside the board.
    Dismiss,
    Reload,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Select {
    /// A finger or the mouse goes down on a cell. This never writes, for it may be the start of a pinch.
    Press {
        cell: Cell,
        extend: bool,
    },
    Drag(Cell),
    /// It comes up again where it went down.
    Tap(Cell),
    /// The browser has moved the focus to a cell, as a screen reader does.
    Focus(Cell),
    Step {
        rows: i8,
        columns: i8,
        extend: bool,
    },
}

/// A key of the keypad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Key {
    Digit(Digit),
    Erase,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Write {
    Keypad(Key),
    Keyboard(Key),
    /// 0 or a full stop: erases, and in the editor moves on as a digit does.
    Zero,
    /// A small note, whatever the pen.
    Note(Digit),
    /// Space or Enter: uses the held key on the selection.
    Confirm,
    /// Takes up this pen, or puts it down again.
    TogglePen(Pen),
    TakePen(Pen),
    Undo,
    Redo,
    /// Undoes or redoes until this many moves are done.
    GoTo(usize),
    Clear,
    Rotate,
    NoteAll,
    FillLastCells,
    SetCheckpoint,
    ToCheckpoint,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Help {
    /// Each press unfolds the hint further.
    Hint,
    Check,
    Finish,
    ListSteps,
    ShowHow,
    /// Shows the step with this index, in either list.
    ShowStep(usize),
    /// Shows one link of the proof, or with `None` the whole step.
    ShowLink(Option<usize>),
    ToggleAutoplay,
    Apply,
    MendSlips,
    Choose(Candidate),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Open {
    PickFile,
    Text(String),
    Generate(Level),
    Daily,
    Starter(usize),
    Practice(crate::logic::Technique),
    FromCollection(usize),
    NextPuzzle,
    /// A new game from this position, beside any that the puzzle has.
    Afresh(Box<Position>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Games {
    Resume(GameId),
    Rename(GameId, String),
    Delete(GameId),
    Undelete,
    Backup,
    DownloadDamaged(String),
    DiscardDamaged(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Export {
    Download(Form, Extent),
    Copy(Form, Extent),
    Link,
    Print,
}

/// How much of a game goes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    Puzzle,
    Position,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edit {
    Blank,
    /// A copy of the current game's givens.
    Current,
    Play,
    Cancel,
}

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
    /// The player has chosen or dropped a file. The browser layer keeps it for [`Input::ChosenFile`].
    File {
        name: String,
        size: u64,
    },
    Progress(Ticket, u8),
    Reply(Ticket, Box<Reply>),
    WorkerFailed(Ticket),
    Copied(bool),
    NewRelease,
}

/// Something for the browser to do.
#[derive(Debug, PartialEq)]
pub(crate) enum Effect {
    /// Starts a job, in place of any that its lane is running.
    Run(Ticket, Box<Request>, Input),
    Stop(Lane),
    /// Send [`Event::Idle`] once the page has been painted.
    Soon,
    FocusBoard,
    PickFile,
    Download {
        name: String,
        text: String,
    },
    Copy(String),
    /// Copies the page's address, with this fragment.
    CopyLink(String),
    /// Takes the fragment off the address, so that a reload returns to the current game.
    ForgetLink,
    Print,
    Reload,
}

/// The bytes that go with a request.
#[derive(Debug, PartialEq)]
pub(crate) enum Input {
    Nothing,
    Text(String),
    ChosenFile,
}

/// Each lane has a worker of its own, so that rating a hard puzzle never holds up a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    Awaited,
    Background,
}

/// Tells a job's reply from a late one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    pub(crate) lane: Lane,
    pub(super) number: u32,
}
