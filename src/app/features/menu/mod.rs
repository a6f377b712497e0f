//! The menu, and the list of keys.

mod keys;

use yew::prelude::*;

pub(crate) use keys::keys_dialog;

use crate::app::board::{Controls, Input, Toolbar};
use crate::app::features::editor::EditorMessage;
use crate::app::features::hints::HintMessage;
use crate::app::features::play::PlayMessage;
use crate::app::features::print::{PrintMessage, Source};
use crate::app::features::share::ShareMessage;
use crate::app::features::solution::SolutionMessage;
use crate::app::features::tools::ToolsMessage;
use crate::app::session::Session;
use crate::app::shell::Dialog;
use crate::app::ui::{Button, ButtonKind, Icon, entry, entry_if};
use crate::language::text;

pub(crate) fn dialog(controls: &Controls, session: &Session) -> Html {
    let Toolbar { can_play, can_change, .. } = controls.toolbar;
    let (label, checkpoint) = match session.saved().has_checkpoint() {
        true => (text!(Checkpoint), Dialog::Checkpoint.into()),
        false => (text!(MenuSetCheckpoint), PlayMessage::SetCheckpoint.into()),
    };
    html! {
        <div class="choices">
            { entry(Icon::SETTINGS, text!(Settings), Dialog::Settings) }
            { entry_if(can_play, Icon::CHECK, text!(MenuCheck), HintMessage::Check.into()) }
            { entry_if(can_play, Icon::PLAY, text!(WatchSolution), SolutionMessage::Show.into()) }
            <Button class="spare-finish" icon={Icon::FINISH} label={text!(Finish)} enabled={can_play} action={PlayMessage::Finish} />
            { entry_if(can_play, Icon::PIN, label, checkpoint) }
            { entry_if(can_change, Icon::ERASE, text!(MenuRestart), Input::Clear.into()) }
            { entry(Icon::DOWNLOAD, text!(SaveToFile), ShareMessage::Save) }
            { entry(Icon::SHARE, text!(Share), Dialog::Share) }
            { entry(Icon::PRINT, text!(Print), PrintMessage::Open(Source::New(session.settings().kind))) }
            { entry(Icon::CHART, text!(Statistics), Dialog::Statistics(None)) }
            { entry(Icon::HELP, text!(RulesAndKeys), Dialog::Keys) }
            { entry(Icon::JOIN, text!(MoreTools), Dialog::MoreTools) }
        </div>
    }
}

/// What only an expert looks for.
pub(crate) fn more_tools_dialog(controls: &Controls, session: &Session) -> Html {
    let Toolbar { can_play, can_change, .. } = controls.toolbar;
    let grade = session.analysis().filter(|_| can_play).and_then(|analysis| analysis.grade?);
    let edit = if session.board().rules().has_cages() { text!(MenuEditPuzzle) } else { text!(MenuEditGivens) };
    html! {
        <>
            <div class="choices">
                <Button icon={Icon::JOIN} label={text!(SolversTools)} enabled={can_play}
                    kind={ButtonKind::Toggle(session.settings().toolbox)} action={ToolsMessage::Toggle} />
                { entry_if(can_play, Icon::LIST, text!(MenuListSteps), HintMessage::ListSteps.into()) }
                { entry_if(can_change, Icon::ROTATE, text!(MenuRotate), Input::Rotate.into()) }
                { entry_if(can_change, Icon::GAMES, edit, EditorMessage::Mend.into()) }
            </div>
            if let Some(grade) = grade {
                <details>
                    <summary>{ text!(MenuHowHard) }</summary>
                    <p>{ text!(MenuHardestStep { technique: grade.technique.name(), rating: grade.rating.into() }) }</p>
                </details>
            }
        </>
    }
}
