//! Text that points at the board: touching or focusing "r3c5" or "box 2" lights it up.

use yew::prelude::*;

use super::use_send;
use crate::app::board::role_name;
use crate::app::shell::Message;
use crate::app::wording;
use crate::engine::board::CellSet;
use crate::engine::logic::Role;
use crate::language::{Place, Text, Wording};

#[derive(PartialEq, Properties)]
pub(crate) struct ProseProps {
    pub(crate) text: Text,
}

#[component]
pub(crate) fn Prose(ProseProps { text }: &ProseProps) -> Html {
    let send = use_send();
    let Wording { words, places } = wording::with_places(text);
    let (mut pieces, mut done) = (Vec::<Html>::new(), 0);
    for (span, Place { cells, set }) in places {
        let (point, leave) =
            (send.reform(move |()| Message::Point(cells)), send.reform(|()| Message::Point(CellSet::EMPTY)));
        pieces.push(words[done..span.start].into());
        done = span.end;
        pieces.push(html! {
            <span class="place" tabindex="0" data-role={set.map(|set| role_name(Role::Set(set)))}
                onmouseenter={point.reform(drop)} onclick={point.reform(drop)} onfocus={point.reform(drop)}
                onmouseleave={leave.reform(drop)} onblur={leave.reform(drop)}>
                { &words[span] }
            </span>
        });
    }
    pieces.push(words[done..].into());
    Html::from_iter(pieces)
}

pub(crate) fn paragraph(text: Text) -> Html {
    html! { <p><Prose {text} /></p> }
}
