//! What the player can do.

use super::{Dialog, Ink, Key, Leaf, Pen, Shot, Tool};
use crate::app::coach::Subject;
use crate::app::coach::review::Spoilers;
use crate::app::day::Day;
use crate::app::game::{Colour, Sheet};
use crate::app::jobs::Approach;
use crate::app::jobs::picture::Spot;
use crate::app::saves::{GameId, Name, Settings};
use crate::engine::board::{Candidate, Cell, CellSet, Digit};
use crate::engine::formats::Form;
use crate::engine::generate::Level;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Select(Select),
    Write(Write),
    Toolbox(Toolbox),
    Help(Help),
    Browse(Browse),
    Open(Open),
    Games(Games),
    Review(Revisit),
    Export(Export),
    /// Shares how the daily puzzles of this day went.
    ShareDay(Day),
    Editing(Editing),
    Corners(Corners),
    Learn(Learn),
    Show(Dialog),
    CloseDialog,
    Settings(Settings),
    /// Lights up the cells that a text speaks of.
    Point(CellSet),
    /// Pauses, or resumes.
    Pause,
    /// Stops the job that the player is waiting for, or else closes what is open beside the board.
    Dismiss,
    DropMessage,
    Reload,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Select {
    /// A finger or the mouse goes down on a cell. This never writes, for it may be the start of a pinch.
    Press(Cell, Reach),
    Drag(Cell),
    /// It comes up again where it went down.
    Tap(Cell),
    /// The same with a mouse, which is fine enough to aim at a candidate's place in the cell.
    Click(Candidate),
    /// The browser has moved the focus to a cell, as a screen reader does.
    Focus(Cell),
    Step {
        rows: i8,
        columns: i8,
        extend: bool,
    },
}

/// What a press does to the cells that are selected already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Alone,
    Add,
    Toggle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Write {
    Keypad(Key),
    Keyboard(Key),
    /// 0 or a full stop: erases, and in the editor moves on as a digit does.
    Zero,
    /// The Delete key: erases, and in the editor never steps back as Erase does.
    Delete,
    /// A small note, whatever the pen.
    Note(Digit),
    /// Space or Enter: uses the held key on the selection, and in the editor skips a cell.
    Confirm,
    /// Takes up this pen, or puts it down again.
    TogglePen(Pen),
    TakePen(Pen),
    /// The editor's switch.
    TakeInk(Ink),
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
    DropCheckpoint,
}

/// The solver's tools. Only clearing is a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Toolbox {
    /// Shows the tools, or puts them away. While they are away, the rest do nothing.
    Toggle,
    ToggleTool(Tool),
    ToggleCellsWithTwo,
    ToggleStrongLinks,
    LightsOff,
    TakeTint(Colour),
    /// Takes the colour that is so many places on.
    StepTint(i8),
    /// Abandons the link that is half drawn.
    DropLink,
    ClearTints,
    ClearLinks,
}

/// Asking for help, and taking it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Help {
    /// Each press unfolds the hint further.
    Hint,
    Check,
    /// On a daily puzzle it asks first.
    Finish,
    FinishAnyway,
    ListSteps,
    ShowHow,
    /// Shows the other way from where Show how began.
    ChangeApproach(Approach),
    Apply,
    MendSlips,
    Choose(Candidate),
}

/// Looking through an explanation. None of these changes the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Browse {
    Step(usize),
    /// Shows one link of the proof, or with `None` the whole step.
    Link(Option<usize>),
    ToggleAutoplay,
    /// On a small screen, the list of steps or the step's text.
    ToggleList,
    /// Folds or unfolds the run of singles that begins at this step.
    ToggleSingles(usize),
    ToggleAllCandidates,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Open {
    Pick(Picker),
    Text(String),
    Generate(Level),
    /// Today's Medium.
    Daily,
    OfDay(Day, Level),
    Starter(usize),
    FromCollection(usize),
    /// A new game of this name from this position, beside any that the puzzle has.
    Afresh(Box<Sheet>, Name),
}

/// Lessons and drills. None of these changes the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Learn {
    /// Its lesson, or else its rule.
    Subject(Subject),
    /// Its drills, if it has any.
    Practise(Subject),
    Rules,
    Mixed,
    Turn(Leaf),
    Nudge,
    ShowMe,
    Next,
}

/// What the browser is to ask the player for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picker {
    AnyFile,
    Picture,
    Camera,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Games {
    Resume(GameId),
    Rename(GameId, String),
    Delete(GameId),
    Undelete(GameId),
    EmptyDeleted,
    Backup(AfterBackup),
    /// Drops the notice of a restore that was cut short.
    ForgetRestore,
    DownloadDamaged(String),
    DiscardDamaged(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AfterBackup {
    KeepGames,
    ClearFinished,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Export {
    /// The board on show, with all its notes and colours.
    Save,
    Download(Form, Extent),
    /// The current game, with its notes, whatever is on the board.
    DownloadGame,
    Copy(Form, Extent),
    Link(Extent),
    /// By the system's share sheet, or else as a link to paste.
    Share(Extent),
    Print,
    PostText(Excerpt),
    PostLink(Excerpt),
}

/// How much of a solution goes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Excerpt {
    Step,
    Way,
}

/// Looking back over a game. None of these changes its board, but what is shown of an unfinished one counts as hints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Revisit {
    CurrentGame,
    Game(GameId, Spoilers),
    /// Goes to this place in the replay.
    Frame(usize),
    /// Opens a moment's position, to be tried again.
    Moment(usize),
    ShowStep,
    Close,
}

/// How much of a game goes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    Puzzle,
    Position,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Editing {
    /// A new puzzle, from where its typing last stopped.
    Type,
    /// The current game's givens.
    Mend,
    /// The draft that was read from a picture, beside that picture if the page still has it.
    Confirm(u32, Option<Shot>),
    Play,
    Cancel,
}

/// Showing where the board is in a picture.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Corners {
    Show(Shot),
    /// Which of the four, and where to.
    Move(usize, Spot),
    Read,
}
