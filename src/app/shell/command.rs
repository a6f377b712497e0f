//! What a feature wants of the shell.

use super::dialog::Dialog;
use super::event::Effect;
use super::message::Message;
use super::stages::Stage;
use super::tasks::{JobCall, Purpose, Task};
use super::toast::Toast;
use crate::engine::board::CellSet;
use crate::language::Text;

/// They are carried out in order, after the shell has acted on what became of the current game.
pub(crate) enum Command {
    /// Shows a toast in place of the last. Those of one event are joined.
    Say(Toast),
    /// Adds to the toast on show, which the player may not have read yet.
    SayToo(Toast),
    /// The same, once all that is under way has ended, however it ends.
    SayLast(Toast),
    ClearToast,
    /// For a screen reader alone.
    Announce(Text),
    Point(CellSet),

    Open(Stage),
    CloseStage,
    /// Closes a hint or a solution that is on top.
    CloseExplanation,
    Show(Dialog),
    CloseDialog,
    /// Closes the dialog only if it is a menu, which has served once a row is chosen.
    CloseMenu,

    /// Starts a job that the player waits for, in place of any other.
    Run(Task, JobCall),
    /// Ends the awaited job if it has this purpose.
    Cancel(Purpose),

    Send(Message),
    /// Sends the message again after each later event, until the database has given what it needs.
    Postpone(Message),
    Effect(Effect),
}

pub(crate) const FOCUS_BOARD: Command = Command::Effect(Effect::FocusBoard);

pub(crate) fn say(text: Text) -> Command {
    Command::Say(Toast::plain(text))
}

pub(crate) fn announce(text: Text) -> Command {
    Command::Announce(text)
}

pub(crate) fn send(message: impl Into<Message>) -> Command {
    Command::Send(message.into())
}

pub(crate) fn postpone(message: impl Into<Message>) -> Vec<Command> {
    vec![Command::Postpone(message.into())]
}

impl From<Toast> for Command {
    fn from(toast: Toast) -> Self {
        Self::Say(toast)
    }
}
