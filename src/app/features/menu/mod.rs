//! The menu, and the list of keys.

mod keys;

use yew::prelude::*;

pub(crate) use keys::keys_dialog;

use crate::app::board::{Controls, Input, Toolbar};
use crate::app::features::editor::EditorMessage;
use crate::app::features::hints::HintMessage;
use crate::app::features::play::PlayMessage;
use crate::app::features::share::ShareMessage;
use crate::app::features::solution::SolutionMessage;
use crate::app::features::tools::ToolsMessage;
use crate::app::session::Session;
use crate::app::shell::Dialog;
use crate::app::ui::{Button, ButtonKind, Icon, entry, entry_if};

pub(crate) fn dialog(controls: &Controls, session: &Session) -> Html {
    let Toolbar { can_play, can_change, .. } = controls.toolbar;
    let (label, checkpoint) = match session.saved().has_checkpoint() {
        true => ("Checkpoint", Dialog::Checkpoint.into()),
        false => ("Set checkpoint", PlayMessage::SetCheckpoint.into()),
    };
    html! {
        <div class="choices">
            { entry(Icon::SETTINGS, "Settings", Dialog::Settings) }
            { entry_if(can_play, Icon::CHECK, "Check", HintMessage::Check.into()) }
            { entry_if(can_play, Icon::PLAY, "Watch the solution", SolutionMessage::Show.into()) }
            <Button class="spare-finish" icon={Icon::FINISH} label="Finish" enabled={can_play} action={PlayMessage::Finish} />
            { entry_if(can_play, Icon::PIN, label, checkpoint) }
            { entry_if(can_change, Icon::ERASE, "Restart", Input::Clear.into()) }
            { entry(Icon::DOWNLOAD, "Save to file", ShareMessage::Save) }
            { entry(Icon::SHARE, "Share", Dialog::Share) }
            { entry(Icon::PRINT, "Print", ShareMessage::Print) }
            { entry(Icon::CHART, "Statistics", Dialog::Statistics(None)) }
            { entry(Icon::HELP, "Rules and keys", Dialog::Keys) }
            { entry(Icon::JOIN, "More tools", Dialog::MoreTools) }
        </div>
    }
}

/// What only an expert looks for.
pub(crate) fn more_tools_dialog(controls: &Controls, session: &Session) -> Html {
    let Toolbar { can_play, can_change, .. } = controls.toolbar;
    let grade = session.analysis().filter(|_| can_play).and_then(|analysis| analysis.grade?);
    html! {
        <>
            <div class="choices">
                <Button icon={Icon::JOIN} label="Solver's tools" enabled={can_play}
                    kind={ButtonKind::Toggle(session.settings().toolbox)} action={ToolsMessage::Toggle} />
                { entry_if(can_play, Icon::LIST, "List every step", HintMessage::ListSteps.into()) }
                { entry_if(can_change, Icon::ROTATE, "Rotate", Input::Rotate.into()) }
                { entry_if(can_change, Icon::GAMES, "Edit the givens", EditorMessage::Mend.into()) }
            </div>
            if let Some(grade) = grade {
                <details>
                    <summary>{ "How hard is this puzzle?" }</summary>
                    <p>{ format!("Hardest step: {}, rated {} on a scale from 1 to 12.", grade.technique.name(), grade.rating) }</p>
                </details>
            }
        </>
    }
}
