use yew::prelude::*;

use super::PAGE;
use crate::board::Position;
use crate::game::Outcome;
use crate::model::{Action, Dialog, Edit, Open, words};
use crate::ui::View;
use crate::ui::icons::Icon;
use crate::ui::widgets::{element, preview, text};

impl View<'_> {
    pub(super) fn open(&self) -> Vec<Html> {
        let mut ways = vec![
            self.button("Choose a file", Action::Open(Open::PickFile)).icon(Icon::OPEN).class("primary").done(),
            self.entry(Icon::PENCIL, "Type in a puzzle", Action::Edit(Edit::Blank)),
        ];
        ways.extend(self.model.collection.iter().map(|boards| {
            let here = boards.index_of(self.model.game().puzzle()).unwrap_or(0);
            let list = Action::Show(Dialog::Collection { first: here / PAGE * PAGE });
            self.entry(Icon::LIST, &format!("{} ({})", boards.name(), words::count(boards.len(), "board")), list)
        }));
        let field = html! { <label>{ "Or paste a board or a link" }<textarea name="field" rows="6" spellcheck="false" /></label> };
        vec![
            text(
                "p",
                "lead",
                "Text grids, 81-character lines, spreadsheets saved as CSV, JSON, and other programs' saves all \
                               open. You can also drop or paste one anywhere on the page.",
            ),
            element("div", "entries", ways),
            self.form("pasting", field, "Read this text", Box::new(|text| Action::Open(Open::Text(text)))),
        ]
    }

    pub(super) fn collection(&self, first: usize) -> (&str, Vec<Html>) {
        let Some(boards) = &self.model.collection else { return Default::default() };
        let board = |(index, (position, title)): (usize, (Position, &str))| {
            let game = self.model.library.shelf().best_of(&position.givens);
            let (class, standing) = match game.map(|game| (game.win, game.outcome)) {
                Some((Some(_), _)) => ("solved", "Solved"),
                Some((None, Outcome::Finished)) => ("begun", "By the solver"),
                Some(_) => ("begun", "Begun"),
                None => ("", title),
            };
            let button =
                self.button(&format!("No. {}", words::number(index + 1)), Action::Open(Open::FromCollection(index)));
            let picture = game
                .map_or_else(|| preview(&position.givens, &position.entries), |it| preview(&it.givens, &it.entries));
            button.class(class).child(picture).child(text("small", "", standing)).done()
        };
        let (count, page) = (boards.len(), |first| Dialog::Collection { first });
        let jump = move |number: String| {
            let index =
                number.trim().parse::<u32>().map_or(first, |number| (number as usize).clamp(1, count.max(1)) - 1);
            Action::Show(page(index))
        };
        let field = html! { <label>{ "Go to no." }<input type="number" name="field" min="1" /></label> };
        let top = match count > PAGE {
            true => vec![self.pager(first, count, page), self.form("jumping", field, "Go", Box::new(jump))],
            false => vec![text("p", "lead", &words::count(count, "board"))],
        };
        let page = (first..first + PAGE).zip(boards.boards_from(first)).map(board).collect();
        (boards.name(), vec![element("div", "bar", top), element("div", "boards", page)])
    }
}
