//! Beside the board: notices, messages, explanations, and how the game has ended.

mod editor;
mod ending;
mod guide;
mod notices;
mod prose;
mod remarks;
mod review;
mod review_chart;
mod step;
mod step_list;
mod strip;
mod study;
mod toolbox;

pub(super) use notices::unsaved_in_dialog;
pub(super) use remarks::LiveRegions;
use yew::prelude::*;

use crate::app::model::page::Remarks;
use crate::app::model::page::panel::{Card, Panel};

#[derive(PartialEq, Properties)]
pub(super) struct PanelProps {
    pub(super) panel: Panel,
    pub(super) remarks: Remarks,
}

#[component]
pub(super) fn PanelView(PanelProps { panel, remarks }: &PanelProps) -> Html {
    let card = panel.card.as_ref().map(|card| match card {
        Card::Guide(card) => guide::card(card),
        Card::Editor(card) => editor::card(card),
        Card::Study(card) => study::card(card),
        Card::Ending(ending) => ending::card(ending),
        Card::Review(card) => review::card(card),
    });
    let listing = panel.steps.as_ref().is_some_and(|steps| steps.listing);
    html! {
        <section class={if listing { "panel listing" } else { "panel" }} aria-label="Messages and explanations">
            <LiveRegions remarks={remarks.clone()} notices={notices::cards(&panel.notices)}>{ card }</LiveRegions>
            if let Some(steps) = panel.steps.clone() {
                <step_list::StepListView {steps} />
            }
            if let Some(strip) = panel.strip {
                <strip::StripView {strip} />
            }
            if let Some(card) = panel.toolbox.clone() {
                <toolbox::ToolboxView {card} />
            }
        </section>
    }
}
