use yew::prelude::*;

use super::button::{Button, ButtonKind};
use super::icons::Icon;
use crate::app::model::page::Tools;
use crate::app::model::{Action, Help, Ink, Pen, Write};

#[derive(PartialEq, Properties)]
pub(super) struct ToolsProps {
    pub(super) tools: Tools,
}

/// Finish gives everything away, so it stands as far from Hint as it can.
#[component]
pub(super) fn ToolsView(&ToolsProps { tools }: &ToolsProps) -> Html {
    let Tools { can_undo, can_redo, playing, noting, ink } = tools;
    let pen = Write::TakePen(if noting { Pen::Digit } else { Pen::Notes });
    let tools = [
        ("Hint", Icon::HINT, Action::Help(Help::Hint), playing, ButtonKind::Plain),
        ("Notes", Icon::PENCIL, Action::Write(pen), playing, ButtonKind::Toggle(noting)),
        ("Undo", Icon::UNDO, Action::Write(Write::Undo), can_undo, ButtonKind::Repeats),
        ("Redo", Icon::REDO, Action::Write(Write::Redo), can_redo, ButtonKind::Repeats),
        ("Finish", Icon::FINISH, Action::Help(Help::Finish), playing, ButtonKind::Plain),
    ];
    let [_, _, undo_and_redo @ .., _] = &tools;
    let shown = if ink.is_some() { &undo_and_redo[..] } else { &tools };
    html! {
        <div class="tools">
            if let Some(ink) = ink {
                <div class="inks" role="group" aria-label="What the keys write">
                    for option in Ink::ALL {
                        <Button label={option.name()} kind={ButtonKind::Toggle(option == ink)}
                            action={Action::Write(Write::TakeInk(option))} />
                    }
                </div>
            }
            for (label, icon, action, enabled, kind) in shown.iter().cloned() {
                <Button class="tool" {label} {icon} {action} {enabled} {kind} />
            }
        </div>
    }
}
