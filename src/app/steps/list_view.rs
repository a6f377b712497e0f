//! The list under a step: of a solution's steps, or of all that a position offers.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::lines::{LineKind, StepLine};
use crate::app::board::Input;
use crate::app::ui::{Button, ButtonKind, Icon};

#[derive(PartialEq, Properties)]
pub(crate) struct StepListProps {
    pub(crate) lines: Vec<StepLine>,
    /// The step whose line is to be brought into view.
    pub(crate) in_view: usize,
    /// Whether a small screen shows the list just now.
    pub(crate) listing: bool,
    /// A bar for the list as a whole.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn StepListView(StepListProps { lines, in_view, listing, children }: &StepListProps) -> Html {
    let list = use_node_ref();
    let line = lines.iter().rposition(|line| line.index <= *in_view).unwrap_or(0);
    use_effect_with((list.clone(), *in_view, *listing), move |(list, ..)| {
        // Yew runs a new component's effects before it redraws its neighbours, and the card above takes the list's room.
        let list = list.clone();
        let wait = Timeout::new(0, move || _ = reveal(&list, line));
        move || drop(wait)
    });
    html! { <div class="steps" ref={list}><ol>{ for lines.iter().map(item) }</ol>{ children.clone() }</div> }
}

fn item(line: &StepLine) -> Html {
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
            <Button {class} {icon} {kind} label={line.label.clone()} action={Input::Browse(line.browse())}>
                <small>{ &line.detail }</small>
                { line.rating.map(super::step_view::rating) }
            </Button>
        </li>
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
