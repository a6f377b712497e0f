//! The list under a step: of a solution's steps, or of all that a position offers.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::app::jobs::Approach;
use crate::app::model::page::step_lines::{Line, LineKind, StepList, WayBar};
use crate::app::model::{Action, Browse, Dialog, Excerpt, Help};
use crate::app::ui::button::{Button, ButtonKind};
use crate::app::ui::icons::Icon;

#[derive(PartialEq, Properties)]
pub(super) struct StepListProps {
    pub(super) steps: Rc<StepList>,
}

#[component]
pub(super) fn StepListView(StepListProps { steps }: &StepListProps) -> Html {
    let list = use_node_ref();
    let line = steps.lines.iter().rposition(|line| line.index <= steps.in_view).unwrap_or(0);
    use_effect_with((list.clone(), steps.in_view, steps.listing), move |(list, ..)| {
        // Yew runs a new component's effects before it redraws its neighbours, and the card above takes the list's room.
        let list = list.clone();
        let wait = Timeout::new(0, move || _ = reveal(&list, line));
        move || drop(wait)
    });
    html! { <div class="steps" ref={list}><ol>{ for steps.lines.iter().map(item) }</ol>{ steps.way.as_ref().map(way_bar) }</div> }
}

fn item(line: &Line) -> Html {
    let (class, icon, kind) = match line.kind {
        LineKind::Step => ("", None, ButtonKind::Item(line.is_current)),
        LineKind::Single => ("single", None, ButtonKind::Item(line.is_current)),
        LineKind::Singles { unfolded } => {
            ("", Some(Icon::FORWARD), ButtonKind::Fold { unfolded, current: line.is_current })
        }
    };
    // A fold has the index of its first single.
    html! {
        <li key={2 * line.index + usize::from(icon.is_none())}>
            <Button {class} {icon} {kind} label={line.label.clone()} action={Action::Browse(line.browse())}>
                <small>{ &line.detail }</small>
                { line.rating.map(super::step::rating) }
            </Button>
        </li>
    }
}

fn way_bar(WayBar { summary, approach, hardest }: &WayBar) -> Html {
    let choice = |label: &'static str, option| {
        html! { <Button {label} kind={ButtonKind::Toggle(*approach == option)} action={Action::Help(Help::ChangeApproach(option))} /> }
    };
    html! {
        <div class="way">
            <small>{ summary }</small>
            <div class="segments" role="group" aria-label="Which way">
                { choice("Short", Approach::Short) }
                { choice("Easiest first", Approach::EasiestFirst) }
            </div>
            <Button label="Hardest" name="Hardest step" action={Action::Browse(Browse::Step(*hardest))} />
            <Button icon={Icon::COPY} name="Copy for a forum, or as a link" kind={ButtonKind::OpensDialog}
                action={Action::Show(Dialog::Post(Excerpt::Step))} />
        </div>
    }
}

fn reveal(list: &NodeRef, line: usize) -> Option<()> {
    let list: Element = list.cast()?;
    let line: HtmlElement = list.query_selector(&format!("li:nth-child({})", line + 1)).ok()??.unchecked_into();
    let (top, shown) = (line.offset_top(), list.scroll_top());
    // On a large screen the bar lies over the list's foot. On a small one it stands above the first line.
    let bar = list.query_selector(".way").ok()?.map(JsCast::unchecked_into::<HtmlElement>);
    let covered = bar.filter(|bar| bar.offset_top() > 0).map_or(0, |bar| bar.offset_height());
    // A line that is in view stays where it is, since the pointer may be on it.
    if top < shown || top + line.offset_height() > shown + list.client_height() - covered {
        list.set_scroll_top(top - (list.client_height() - covered) / 3);
    }
    Some(())
}
