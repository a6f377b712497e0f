//! The switches next to the keypad.

use yew::prelude::*;

use crate::app::model::page::panel::Strip;
use crate::app::model::{Action, Dialog, Pen, Write, words};
use crate::app::saves::Settings;
use crate::app::ui::button::{Button, ButtonKind};
use crate::app::ui::icons::Icon;

#[derive(PartialEq, Properties)]
pub(super) struct StripProps {
    pub(super) strip: Strip,
}

#[component]
pub(super) fn StripView(&StripProps { strip }: &StripProps) -> Html {
    let Strip { settings, pen, possible, checkpoint } = strip;
    let small = if settings.candidates { "Strike" } else { "Small" };
    let values = possible.map(|(cell, digits)| {
        (format!(" in {cell}: "), if digits.is_empty() { "none".to_owned() } else { words::list(digits, "or") })
    });
    html! {
        <div class="strip">
            if pen == Pen::Digit {
                <Button class="possible" label="Possible values" kind={ButtonKind::Toggle(settings.possible_values)}
                    action={Action::Settings(Settings { possible_values: !settings.possible_values, ..settings })}>
                    if let Some((cell, digits)) = values {
                        { cell }<b>{ digits }</b>
                    }
                </Button>
                <Button class="tool to-daily" label="Daily" icon={Icon::CALENDAR} kind={ButtonKind::OpensDialog}
                    action={Action::Show(Dialog::Daily(None))} />
            } else {
                <div class="segments">
                    for (label, option) in [(small, Pen::Notes), ("Centre", Pen::Centre), ("Colour", Pen::Colour)] {
                        <Button {label} kind={ButtonKind::Toggle(pen == option)} action={Action::Write(Write::TakePen(option))} />
                    }
                </div>
            }
            if checkpoint {
                <Button class="tool" label="Checkpoint" name="Back to checkpoint" icon={Icon::PIN}
                    action={Action::Write(Write::ToCheckpoint)} />
            }
            <Button class="switch" label="Candidates" kind={ButtonKind::Switch(settings.candidates)}
                action={Action::Settings(Settings { candidates: !settings.candidates, ..settings })} />
        </div>
    }
}
