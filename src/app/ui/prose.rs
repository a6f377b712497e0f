//! Text that points at the board: touching or focusing "r3c5" or "box 2" lights it up.

use yew::prelude::*;

use super::places::phrases;
use super::use_send;
use crate::app::board::role_name;
use crate::app::shell::Message;
use crate::engine::board::CellSet;
use crate::engine::logic::Role;

#[derive(PartialEq, Properties)]
pub(crate) struct ProseProps {
    pub(crate) text: AttrValue,
    /// Where the sets are that the text may name.
    #[prop_or_default]
    pub(crate) roles: Vec<(CellSet, Role)>,
}

#[component]
pub(crate) fn Prose(ProseProps { text, roles }: &ProseProps) -> Html {
    let send = use_send();
    let phrase = |(words, cells): (&str, CellSet)| {
        if cells.is_empty() {
            return html! { { words } };
        }
        let is_set = |role: &&(CellSet, Role)| role.0 == cells && matches!(role.1, Role::Set(_));
        let set = roles.iter().find(is_set).filter(|_| words.to_ascii_lowercase().starts_with("set"));
        let (point, leave) =
            (send.reform(move |()| Message::Point(cells)), send.reform(|()| Message::Point(CellSet::EMPTY)));
        html! {
            <span class="place" tabindex="0" data-role={set.map(|it| role_name(it.1))}
                onmouseenter={point.reform(drop)} onclick={point.reform(drop)} onfocus={point.reform(drop)}
                onmouseleave={leave.reform(drop)} onblur={leave.reform(drop)}>
                { words }
            </span>
        }
    };
    html! { { for phrases(text, roles).into_iter().map(phrase) } }
}

pub(crate) fn paragraph(text: &str) -> Html {
    html! { <p><Prose text={text.to_owned()} /></p> }
}
