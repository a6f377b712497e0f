//! What the editor says, and the ways out of it.

use yew::prelude::*;

use super::prose::paragraph;
use crate::app::model::page::panel::EditorCard;
use crate::app::model::{Action, Corners, Editing};
use crate::app::ui::button::{Button, ButtonKind};
use crate::app::ui::icons::Icon;

pub(super) fn card(EditorCard { verdict, doubts, shot }: &EditorCard) -> Html {
    let help = || {
        html! {
            <p>
                { "Each digit moves on to the next cell; " }
                <span class="with-keys">{ "0 or Space skips one." }</span>
                <span class="with-touch">{ "Skip leaves one empty." }</span>
            </p>
        }
    };
    html! {
        <div class="card inline editor" key="editor">
            <div>
                { doubts.as_deref().map(paragraph) }
                { verdict.as_deref().map_or_else(help, paragraph) }
            </div>
            <div class="actions">
                <Button class="primary" label="Play" action={Action::Editing(Editing::Play)} />
                if let Some(shot) = shot {
                    <Button class="corners" label="Corners" name="Move the corners" icon={Icon::CORNERS}
                        kind={ButtonKind::OpensDialog} action={Action::Corners(Corners::Show(shot.clone()))} />
                }
                <Button label="Cancel" action={Action::Editing(Editing::Cancel)} />
            </div>
        </div>
    }
}
