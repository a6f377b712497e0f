use std::fmt::Write;

use yew::prelude::*;

use crate::app::board::{Frame, grounds, squares};
use crate::engine::board::{Grid, Puzzle};

#[derive(PartialEq, Properties)]
pub(crate) struct PreviewProps {
    pub(crate) puzzle: Puzzle,
    #[prop_or(Grid::EMPTY)]
    pub(crate) entries: Grid,
}

/// A small picture of a board.
#[component]
pub(crate) fn Preview(PreviewProps { puzzle: Puzzle { rules, givens }, entries }: &PreviewProps) -> Html {
    html! {
        <span class={if rules.has_cages() { "preview of-cages" } else { "preview" }}>
            <svg viewBox={format!("0 0 {0} {0}", 10 * rules.size())} aria-hidden="true">
                for (cells, hue) in grounds(rules) {
                    <path data-box={hue.to_string()} transform="scale(10)" d={squares(cells)} />
                }
                { digits(givens, "given") }
                { digits(entries, "player") }
            </svg>
            <Frame rules={rules.clone()} />
        </span>
    }
}

/// One text element places all its digits, which keeps a page of previews light. A cell is ten units.
pub(crate) fn digits(grid: &Grid, class: &'static str) -> Html {
    let (mut xs, mut ys, mut digits) = (String::new(), String::new(), String::new());
    for (cell, digit) in grid.digits() {
        let _ = write!(xs, "{} ", 10 * cell.column() + 5).and(write!(ys, "{} ", 10 * cell.row() + 8));
        digits.push(digit.to_char());
    }
    html! { <text {class} x={xs.trim_end().to_owned()} y={ys.trim_end().to_owned()}>{ digits }</text> }
}
