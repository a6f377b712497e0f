//! A booklet's pages, which show only in print.

use std::rc::Rc;

use yew::prelude::*;

use super::{Booklet, PageLayout, PrintedPuzzle};
use crate::app::board::{Frame, cage_label, squares};
use crate::app::ui::digits;
use crate::app::words;
use crate::engine::board::{Grid, Kind, Puzzle};
use crate::language::{Text, text};

pub(crate) fn pages(booklet: &Booklet) -> Option<Html> {
    Some(html! { <Pages puzzles={booklet.puzzles.clone()?} layout={booklet.layout} /> })
}

#[derive(PartialEq, Properties)]
struct PagesProps {
    puzzles: Rc<[PrintedPuzzle]>,
    layout: PageLayout,
}

#[component]
fn Pages(PagesProps { puzzles, layout }: &PagesProps) -> Html {
    // Whoever needs large print needs it for the answers too.
    let answers_per_page = if layout.per_page == 1 { 4 } else { 12 };
    let answers = if layout.has_answers { &puzzles[..] } else { &[] };
    html! {
        <div class="booklet">
            for page in puzzles.chunks(layout.per_page) {
                <section data-puzzles={layout.per_page.to_string()}>
                    { for page.iter().map(|printed| puzzle(printed, layout.has_codes)) }
                </section>
            }
            for page in answers.chunks(answers_per_page) {
                <section data-answers={answers_per_page.to_string()}>
                    <h2>{ text!(PrintAnswers) }</h2>
                    { for page.iter().map(answer) }
                </section>
            }
        </div>
    }
}

fn puzzle(PrintedPuzzle { number, puzzle, level, code, .. }: &PrintedPuzzle, has_code: bool) -> Html {
    let kind = puzzle.rules.kind().filter(|&kind| kind != Kind::Classic).map(words::kind);
    html! {
        <figure>
            <figcaption>
                <p><b>{ number }</b>{ Text::series(kind.into_iter().chain([words::level(*level)])) }</p>
                { code.as_ref().filter(|_| has_code).map(|code| code.draw(text!(PrintCode))) }
            </figcaption>
            { board(puzzle, None) }
            <small>{ words::extra_rules(&puzzle.rules) }</small>
        </figure>
    }
}

fn answer(PrintedPuzzle { number, puzzle, solution, .. }: &PrintedPuzzle) -> Html {
    html! {
        <figure>
            <figcaption><b>{ number }</b></figcaption>
            { board(puzzle, Some(*solution)) }
        </figure>
    }
}

/// An answer leaves out the cages, which are too small to read there.
fn board(Puzzle { rules, givens }: &Puzzle, solution: Option<Grid>) -> Html {
    let found = Grid::from_fn(|cell| solution?.get(cell).filter(|_| givens.get(cell).is_none()));
    let sums =
        rules.cells().iter().filter_map(|cell| Some((cell, cage_label(rules, cell).filter(|_| solution.is_none())?)));
    html! {
        <div class="paper-board">
            <svg viewBox={format!("0 0 {0} {0}", 10 * rules.size())}>
                <path transform="scale(10)" d={squares(rules.cells())} />
                { digits(givens, "given") }
                { digits(&found, "found") }
                // In hundredths of a cell, since a browser may refuse a very small font.
                <g class="sums" transform="scale(0.1)">
                    for (cell, sum) in sums {
                        <text x={(100 * cell.column() + 6).to_string()} y={(100 * cell.row() + 26).to_string()}>{ sum }</text>
                    }
                </g>
            </svg>
            <Frame rules={rules.clone()} has_outlines={solution.is_none()} />
        </div>
    }
}
