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

use crate::model::Guide;
use crate::model::page::Remarks;
use crate::model::page::panel::{Card, GuideCard, Panel};
use crate::model::page::step_lines::Line;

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
    let list = match &panel.card {
        Some(Card::Guide(GuideCard { guide: Guide::Steps(tour), .. })) => Some((tour, Line::of_offers(tour), None)),
        Some(Card::Guide(GuideCard { guide: Guide::Walk(walk), .. })) => {
            Some((&walk.tour, Line::of_way(&walk.tour), Some(walk)))
        }
        _ => None,
    };
    let listing = list.as_ref().is_some_and(|(tour, ..)| tour.listing);
    html! {
        <section class={if listing { "panel listing" } else { "panel" }} aria-label="Messages and explanations">
            <LiveRegions remarks={remarks.clone()} notices={notices::cards(&panel.notices)}>{ card }</LiveRegions>
            if let Some((tour, lines, walk)) = list {
                <step_list::StepList {lines} shown={tour.index} {listing}>{ walk.map(step_list::way_bar) }</step_list::StepList>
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
