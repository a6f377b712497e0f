//! Everything that a control or a worker's reply can ask for, and which feature it goes to.

use yew::html::IntoPropValue;

use super::command::{Command, FOCUS_BOARD, postpone};
use super::dialog::Dialog;
use super::event::Effect;
use super::model::Model;
use super::tasks::Purpose;
use crate::app::board::{Input, Select};
use crate::app::features::backup::BackupMessage;
use crate::app::features::daily::DailyMessage;
use crate::app::features::editor::EditorMessage;
use crate::app::features::games::GamesMessage;
use crate::app::features::handover::HandoverMessage;
use crate::app::features::hints::HintMessage;
use crate::app::features::install::InstallMessage;
use crate::app::features::lessons::LessonMessage;
use crate::app::features::new::NewMessage;
use crate::app::features::open::OpenMessage;
use crate::app::features::photo::PhotoMessage;
use crate::app::features::play::PlayMessage;
use crate::app::features::print::PrintMessage;
use crate::app::features::review::ReviewMessage;
use crate::app::features::settings::SettingsMessage;
use crate::app::features::share::ShareMessage;
use crate::app::features::solution::SolutionMessage;
use crate::app::features::statistics::StatisticsMessage;
use crate::app::features::tools::ToolsMessage;
use crate::app::features::{
    backup, daily, editor, games, handover, hints, install, lessons, new, open, photo, play, print, review, settings,
    share, solution, statistics, tools,
};
use crate::engine::board::CellSet;

/// Defines [`Message`], and lets each feature's own message stand wherever one is wanted.
macro_rules! message {
    ($($(#[$doc:meta])* $variant:ident $(($payload:ty))?,)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum Message {
            $($(#[$doc])* $variant $(($payload))?,)*
        }

        $($(impl From<$payload> for Message {
            fn from(payload: $payload) -> Self {
                Self::$variant(payload)
            }
        }

        impl IntoPropValue<Message> for $payload {
            fn into_prop_value(self) -> Message {
                self.into()
            }
        })?)*
    };
}

message! {
    Select(Select),
    /// A key or a button whose meaning depends on the stage.
    Input(Input),
    /// Lights up the cells that a text speaks of.
    Point(CellSet),
    Show(Dialog),
    CloseDialog,
    CloseStage,
    DismissToast,
    CancelTask,
    Reload,

    Backup(BackupMessage),
    Daily(DailyMessage),
    Editor(EditorMessage),
    Games(GamesMessage),
    Handover(HandoverMessage),
    Hint(HintMessage),
    Install(InstallMessage),
    Lesson(LessonMessage),
    New(NewMessage),
    Open(OpenMessage),
    Photo(PhotoMessage),
    Play(PlayMessage),
    Print(PrintMessage),
    Review(ReviewMessage),
    Settings(SettingsMessage),
    Share(ShareMessage),
    Solution(SolutionMessage),
    Statistics(StatisticsMessage),
    Tools(ToolsMessage),
}

impl Model {
    /// Hands the message to its feature, with that feature's own state if it has any just now.
    pub(super) fn dispatch(&mut self, message: Message) -> Vec<Command> {
        let (at_game, awaited) = (self.stages.is_at_game(), self.tasks.awaited().map(|task| task.purpose));
        let Self { session, stages, dialog, .. } = self;
        match message {
            Message::Select(select) => self.select(select),
            Message::Input(input) => self.input(input),
            Message::Point(cells) => vec![Command::Point(cells)],
            Message::Show(dialog) if dialog.needs_every_game() && !session.library().is_complete() => postpone(dialog),
            Message::Show(dialog) => vec![Command::Show(dialog)],
            // The browser also reports a dialog that the model has closed.
            Message::CloseDialog if dialog.is_none() => vec![],
            Message::CloseDialog => vec![Command::Cancel(Purpose::Opening), Command::CloseDialog],
            Message::CloseStage => vec![Command::Cancel(Purpose::Opening), Command::CloseStage, FOCUS_BOARD],
            // The button that had the focus goes with it.
            Message::DismissToast => vec![Command::ClearToast, FOCUS_BOARD],
            Message::CancelTask => awaited.map(Command::Cancel).into_iter().collect(),
            Message::Reload => vec![Command::Effect(Effect::Reload)],

            Message::Play(_) | Message::Tools(_) | Message::Hint(_) if !at_game => vec![],
            Message::Backup(message) => backup::update(&mut self.backups, message, session),
            Message::Daily(message) => daily::update(message, session),
            Message::Editor(message) => editor::update(stages.editor(), message, session),
            Message::Games(message) => games::update(message, session),
            Message::Handover(message) => {
                handover::update(dialog.as_mut().and_then(Dialog::offered_link), message, session)
            }
            Message::Hint(message) => hints::update(stages.hint(), &mut self.early_presses, awaited, message, session),
            Message::Install(message) => install::update(&mut self.install, message),
            Message::Lesson(message) => lessons::update(stages.lesson(), message, session),
            Message::New(message) => new::update(message, session),
            Message::Open(message) => open::update(message, session),
            Message::Photo(message) => photo::update(dialog.as_mut().and_then(Dialog::photo), message),
            Message::Play(message) => play::update(&mut stages.play, message, session),
            Message::Print(message) => {
                print::update(&mut self.last_booklet, dialog.as_mut().and_then(Dialog::booklet), message, session)
            }
            Message::Review(message) => review::update(stages.review(), message, session),
            Message::Settings(message) => settings::update(message, session),
            Message::Share(message) => share::update(stages.screen().export(session), message, session),
            Message::Solution(message) => solution::update(stages.solution(), message, session),
            Message::Statistics(message) => statistics::update(dialog.as_mut().and_then(Dialog::weak_spots), message),
            Message::Tools(message) => tools::update(&mut stages.play.tools, message, session),
        }
    }
}
