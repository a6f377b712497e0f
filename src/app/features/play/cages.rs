//! The line that follows the selection in a Killer: one cage's combinations, or the sum of several cells.

use yew::prelude::*;

use super::PlayMessage;
use crate::app::game::BoardState;
use crate::app::session::Session;
use crate::app::ui::{Button, ButtonKind};
use crate::engine::board::{Cage, DigitSet};
use crate::language::text;

/// With more, two rows of a phone have no room for the plus signs.
const MOST_DIGITS_WITH_SIGNS: usize = 24;

pub(super) fn line(session: &Session) -> Option<Html> {
    let (board, cells) = (session.board(), session.input.cells());
    if !board.rules().has_cages() {
        return None;
    }
    let cage = board.rules().cage_of(session.input.cursor()).filter(|cage| cells.is_subset(cage.cells));
    let content = match (cage, board.total(cells)) {
        (Some(cage), _) => combinations(cage, board),
        (None, _) if cells.len() == 1 => html! { <p>{ text!(CageLineNoCage) }</p> },
        (None, (number, 0)) => html! { <p role="status">{ text!(CageLineSum { number }) }</p> },
        (None, (number, count)) => html! { <p role="status">{ text!(CageLinePartialSum { count, number }) }</p> },
    };
    Some(html! { <div class="cage-line">{ content }</div> })
}

fn combinations(cage: Cage, board: &BoardState) -> Html {
    let (combinations, placed) = (board.combinations(cage), cage.digits(&board.grid()));
    let is_long = combinations.len() * cage.cells.len() > MOST_DIGITS_WITH_SIGNS;
    let button = |digits: DigitSet| {
        let is_struck = board.is_struck(cage, digits);
        html! {
            <Button name={text!(CombinationStrike { digits })} kind={ButtonKind::Toggle(is_struck)}
                action={PlayMessage::StrikeCombination(cage.corner(), digits, !is_struck)}>
                for digit in digits {
                    <span class={placed.contains(digit).then_some("known")}>{ digit.to_string() }</span>
                }
            </Button>
        }
    };
    html! {
        <div class={classes!("combinations", is_long.then_some("long"))} role="group" aria-label={text!(CageLineCombinations { number: cage.sum })}>
            <b aria-hidden="true">{ cage.sum }{ " =" }</b>
            if combinations.is_empty() {
                <p>{ text!(CageLineNothingFits) }</p>
            }
            { for combinations.into_iter().map(button) }
        </div>
    }
}
