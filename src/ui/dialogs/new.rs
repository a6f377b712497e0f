use yew::prelude::*;

use crate::board::Grid;
use crate::generate::Level;
use crate::model::{Action, Dialog, Edit, Open, STARTERS};
use crate::ui::View;
use crate::ui::header::level_badge;
use crate::ui::icons::Icon;
use crate::ui::widgets::{element, preview, text};

const WHAT_LEVELS_TAKE: [&str; 5] = [
    "Scanning rows, columns and boxes",
    "Naked singles, pointing and claiming",
    "Pairs, triples, fish and wings",
    "Rectangles and short chains",
    "Long chains and forcing nets",
];

impl View<'_> {
    pub(super) fn new_puzzle(&self) -> Vec<Html> {
        let level = |level: Level| {
            let button = self.button("", Action::Open(Open::Generate(level))).child(level_badge(level));
            button.child(text("small", "", WHAT_LEVELS_TAKE[level as usize])).done()
        };
        let others = vec![
            self.entry(Icon::CALENDAR, "Daily puzzle", Action::Open(Open::Daily)),
            self.entry(Icon::HINT, "Practise a technique", Action::Show(Dialog::Practice)),
            self.entry(Icon::PENCIL, "Type in a puzzle", Action::Edit(Edit::Blank)),
        ];
        let starters = STARTERS.iter().enumerate().map(|(index, starter)| {
            let button = self.button(starter.name, Action::Open(Open::Starter(index)));
            button.child(preview(&starter.grid(), &Grid::EMPTY)).child(text("small", "", starter.level.name())).done()
        });
        vec![
            element("div", "levels", Level::ALL.into_iter().map(level).collect()),
            element("div", "entries", others),
            text("h3", "", "Starter boards"),
            element("div", "boards starters", starters.collect()),
        ]
    }

    pub(super) fn practice(&self) -> Vec<Html> {
        let mut parts = vec![text("p", "lead", "Choose one, and get a position where it is the next step.")];
        let techniques = &self.model.catalogue;
        for (index, first) in techniques.iter().enumerate() {
            if techniques[..index].iter().all(|earlier| earlier.family != first.family) {
                let family = techniques.iter().filter(|it| it.family == first.family && it.practicable).map(|it| {
                    let button = self.button(&it.name, Action::Open(Open::Practice(it.name.clone())));
                    button.with("title", &it.how_it_works).child(text("small", "", &it.rating.to_string())).done()
                });
                let family: Vec<Html> = family.collect();
                if !family.is_empty() {
                    parts.extend([text("h3", "", &first.family), element("div", "entries", family)]);
                }
            }
        }
        parts
    }
}
