use std::fmt::Write;

use yew::prelude::*;

use crate::engine::board::Grid;

#[derive(PartialEq, Properties)]
pub(crate) struct PreviewProps {
    pub(crate) givens: Grid,
    #[prop_or(Grid::EMPTY)]
    pub(crate) entries: Grid,
}

/// A small picture of a board.
#[component]
pub(crate) fn Preview(PreviewProps { givens, entries }: &PreviewProps) -> Html {
    html! {
        <svg class="preview" viewBox="0 0 90 90" aria-hidden="true">
            <path d="M30 0h30v90H30zM0 30h90v30H0z" />
            { digits(givens, "given") }
            { digits(entries, "player") }
        </svg>
    }
}

/// One text element places all its digits, which keeps a page of previews light.
fn digits(grid: &Grid, class: &'static str) -> Html {
    let (mut xs, mut ys, mut digits) = (String::new(), String::new(), String::new());
    for (cell, digit) in grid.digits() {
        let _ = write!(xs, "{} ", 10 * cell.column() + 5).and(write!(ys, "{} ", 10 * cell.row() + 8));
        digits.push(digit.to_char());
    }
    html! { <text {class} x={xs.trim_end().to_owned()} y={ys.trim_end().to_owned()}>{ digits }</text> }
}
