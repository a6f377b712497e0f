//! The menu, and the list of keys.

mod keys;

use yew::prelude::*;

pub(crate) use keys::keys_dialog;

use crate::app::board::{Controls, Input, Toolbar};
use crate::app::features::editor::EditorMessage;
use crate::app::features::hints::HintMessage;
use crate::app::features::play::PlayMessage;
use crate::app::features::share::{ExportScope, ShareMessage};
use crate::app::features::solution::SolutionMessage;
use crate::app::features::tools::ToolsMessage;
use crate::app::session::Session;
use crate::app::shell::Dialog;
use crate::app::ui::{Button, ButtonKind, Icon, entry, entry_if};

pub(crate) fn dialog(controls: &Controls, session: &Session) -> Html {
    let Toolbar { can_play, can_change, .. } = controls.toolbar;
    let has_checkpoint = can_play && session.saved().has_checkpoint();
    let grade = session.analysis().filter(|_| can_play).and_then(|analysis| analysis.grade?);
    let help = vec![
        entry_if(can_play, Icon::CHECK, "Check", HintMessage::Check.into()),
        entry_if(can_play, Icon::PENCIL, "Fill in notes", PlayMessage::FillInNotes.into()),
        entry_if(can_play, Icon::LIST, "List every step", HintMessage::ListSteps.into()),
        entry_if(can_play, Icon::PLAY, "Show how", SolutionMessage::Show.into()),
    ];
    let board = vec![
        entry_if(can_play, Icon::PIN, "Set checkpoint", PlayMessage::SetCheckpoint.into()),
        entry_if(has_checkpoint, Icon::UNDO, "Back to checkpoint", PlayMessage::ToCheckpoint.into()),
        entry_if(has_checkpoint, Icon::CLOSE, "Remove checkpoint", PlayMessage::DropCheckpoint.into()),
        entry_if(can_change, Icon::ERASE, "Clear", Input::Clear.into()),
        entry_if(can_change, Icon::ROTATE, "Rotate", Input::Rotate.into()),
        entry_if(can_change, Icon::GAMES, "Edit the givens", EditorMessage::Mend.into()),
        entry(Icon::DOWNLOAD, "Download", ShareMessage::Save),
        entry(Icon::LINK, "Copy link", ShareMessage::CopyLink(ExportScope::Puzzle)),
        entry(Icon::SHARE, "Share my position", ShareMessage::ShareLink(ExportScope::Position)),
        entry(Icon::PRINT, "Export and print", Dialog::Export(ExportScope::Puzzle)),
    ];
    let nonet = vec![
        entry(Icon::SETTINGS, "Settings", Dialog::Settings),
        entry(Icon::CHART, "Statistics", Dialog::Statistics(None)),
        entry(Icon::HELP, "Rules and keys", Dialog::Keys),
        html! {
            <Button icon={Icon::JOIN} label="Solver's tools" enabled={can_play} kind={ButtonKind::Toggle(session.settings().toolbox)}
                action={ToolsMessage::Toggle} />
        },
    ];
    html! {
        <>
            for (title, entries) in [("Help", help), ("This board", board), ("Nonet", nonet)] {
                <h3>{ title }</h3>
                <div class="entries">{ for entries }</div>
            }
            if let Some(grade) = grade {
                <details>
                    <summary>{ "How hard is this puzzle?" }</summary>
                    <p>{ format!("Hardest step: {}, rated {} on a scale from 1 to 12.", grade.technique.name(), grade.rating) }</p>
                </details>
            }
        </>
    }
}
