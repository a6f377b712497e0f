//! The passing message, and the job that the player is waiting for.

use yew::prelude::*;

use super::prose::paragraph;
use crate::app::model::page::Remarks;
use crate::app::model::{Action, Message, Task, Tone};
use crate::app::ui::button::Button;
use crate::app::ui::icons::Icon;

#[derive(PartialEq, Properties)]
pub(in crate::app::ui) struct LiveRegionsProps {
    pub(in crate::app::ui) remarks: Remarks,
    #[prop_or_default]
    pub(in crate::app::ui) notices: Html,
    #[prop_or_default]
    pub(in crate::app::ui) children: Html,
}

/// They must be in the page before their text is. An open dialog has its own.
#[component]
pub(in crate::app::ui) fn LiveRegions(LiveRegionsProps { remarks, notices, children }: &LiveRegionsProps) -> Html {
    let of_tone = |tone| remarks.message.as_ref().filter(|it| it.tone == tone).map(message);
    html! {
        <>
            <div role="alert" aria-atomic="false">{ of_tone(Tone::Fault) }{ notices.clone() }</div>
            <div role="status" aria-atomic="false">{ remarks.task.map(task) }{ of_tone(Tone::Plain) }{ children.clone() }</div>
        </>
    }
}

fn message(message: &Message) -> Html {
    html! {
        <div class={if message.tone == Tone::Fault { "card message fault" } else { "card message" }}>
            { paragraph(&message.text) }
            { actions(message.offers.iter().map(|offer| (offer.label, offer.action.clone())).collect()) }
            { cross("Dismiss", Action::DropMessage) }
        </div>
    }
}

fn task(task @ Task { label, percent, .. }: Task) -> Html {
    html! {
        <div class="card task">
            <p>{ label }</p>
            <progress max="100" value={percent.map(|percent| percent.to_string())} aria-label={label} />
            if task.can_cancel() {
                <Button label="Cancel" action={Action::Dismiss} />
            }
        </div>
    }
}

/// A row of plain buttons. Each has its own element, so none inherits another's focus.
pub(super) fn actions(offers: Vec<(&'static str, Action)>) -> Html {
    html! {
        <div class="actions">
            for (label, action) in offers {
                <Button key={label} {label} {action} />
            }
        </div>
    }
}

pub(super) fn dismiss(name: &'static str) -> Html {
    cross(name, Action::Dismiss)
}

pub(super) fn cross(name: &'static str, action: Action) -> Html {
    html! { <Button class="bare dismiss" icon={Icon::CLOSE} {name} {action} /> }
}
