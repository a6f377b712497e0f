use yew::prelude::*;

use super::parts::{entry, entry_if};
use crate::app::model::page::dialogs::MenuPage;
use crate::app::model::{Action, Dialog, Editing, Export, Extent, Help, Toolbox, Write};
use crate::app::ui::button::{Button, ButtonKind};
use crate::app::ui::icons::Icon;

pub(super) fn menu(MenuPage { playing, editing, is_away, checkpoint, toolbox, grade }: MenuPage) -> Html {
    let help = vec![
        entry_if(playing, Icon::CHECK, "Check", Action::Help(Help::Check)),
        entry_if(playing, Icon::PENCIL, "Fill in notes", Action::Write(Write::NoteAll)),
        entry_if(playing, Icon::LIST, "List every step", Action::Help(Help::ListSteps)),
        entry_if(playing, Icon::PLAY, "Show how", Action::Help(Help::ShowHow)),
    ];
    let board = vec![
        entry_if(playing, Icon::PIN, "Set checkpoint", Action::Write(Write::SetCheckpoint)),
        entry_if(playing && checkpoint, Icon::UNDO, "Back to checkpoint", Action::Write(Write::ToCheckpoint)),
        entry_if(playing && checkpoint, Icon::CLOSE, "Remove checkpoint", Action::Write(Write::DropCheckpoint)),
        entry_if(playing || editing, Icon::ERASE, "Clear", Action::Write(Write::Clear)),
        entry_if(playing || editing, Icon::ROTATE, "Rotate", Action::Write(Write::Rotate)),
        entry_if(!is_away, Icon::GAMES, "Edit the givens", Action::Editing(Editing::Mend)),
        entry(Icon::DOWNLOAD, "Download", Action::Export(Export::Save)),
        entry(Icon::LINK, "Copy link", Action::Export(Export::Link(Extent::Puzzle))),
        entry(Icon::SHARE, "Share my position", Action::Export(Export::Share(Extent::Position))),
        entry(Icon::PRINT, "Export and print", Action::Show(Dialog::Export(Extent::Puzzle))),
    ];
    let nonet = vec![
        entry(Icon::SETTINGS, "Settings", Action::Show(Dialog::Settings)),
        entry(Icon::CHART, "Statistics", Action::Show(Dialog::Statistics)),
        entry(Icon::HELP, "Rules and keys", Action::Show(Dialog::Keys)),
        html! {
            <Button icon={Icon::JOIN} label="Solver's tools" enabled={playing} kind={ButtonKind::Toggle(toolbox)}
                action={Action::Toolbox(Toolbox::Toggle)} />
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
