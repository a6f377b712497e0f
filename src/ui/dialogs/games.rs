use yew::prelude::*;

use super::PAGE;
use crate::game::Outcome;
use crate::model::{Action, Dialog, Games, Open, words};
use crate::saves::{Damage, Damaged, GameId, Listing};
use crate::ui::View;
use crate::ui::icons::Icon;
use crate::ui::widgets::{element, preview, text};

impl View<'_> {
    pub(super) fn games(&self, first: usize, renaming: Option<GameId>) -> Vec<Html> {
        let library = &self.model.library;
        let games = library.shelf().games();
        let first = first.min(games.len().saturating_sub(1) / PAGE * PAGE);
        let rows = games.iter().skip(first).take(PAGE).map(|game| match renaming {
            Some(id) if id == game.id => self.renaming(game),
            _ => self.game_row(game, first),
        });
        let list = match games.is_empty() {
            true => text("p", "lead", "No games yet. A puzzle appears here with its first move."),
            false => element("ul", "games", rows.collect()),
        };
        let mut upkeep = vec![
            self.entry(Icon::DOWNLOAD, "Back up all games", Action::Games(Games::Backup)),
            self.entry(Icon::OPEN, "Restore a backup", Action::Open(Open::PickFile)),
        ];
        if !library.damaged().is_empty() {
            let label = words::count(library.damaged().len(), "damaged record");
            upkeep.push(self.entry(Icon::HELP, &label, Action::Show(Dialog::Damaged)));
        }
        let pager = self.pager(first, games.len(), |first| Dialog::Games { first, renaming: None });
        vec![pager, list, element("div", "entries", upkeep)]
    }

    fn game_row(&self, game: &Listing, first: usize) -> Html {
        let progress = match game.outcome {
            Outcome::Won => "Won".to_owned(),
            Outcome::Finished => "Finished, but not won".to_owned(),
            Outcome::Open => format!("{} of {} filled", game.entries.filled().len(), (!game.givens.filled()).len()),
        };
        let level = game.level.map_or_else(String::new, |level| format!("{level} · "));
        let details = text("small", "", &format!("{level}{progress} · {}", game.clock));
        let resume = self.button(&game.name, Action::Games(Games::Resume(game.id))).class("game");
        let resume = resume.with("aria-current", if game.id == self.model.current.id() { "true" } else { "false" });
        let rename = Action::Show(Dialog::Games { first, renaming: Some(game.id) });
        let parts = vec![
            resume.child(details).child(preview(&game.givens, &game.entries)).done(),
            self.icon_button(Icon::PENCIL, &format!("Rename {}", game.name), rename).done(),
            self.icon_button(Icon::DELETE, &format!("Delete {}", game.name), Action::Games(Games::Delete(game.id)))
                .done(),
        ];
        element("li", "", parts)
    }

    fn renaming(&self, game: &Listing) -> Html {
        // The attribute only seeds the field. Yew's `value` would put the old name back with every tick of the clock.
        let mut input = yew::virtual_dom::VTag::new("input");
        for (name, value) in [("type", "text"), ("name", "field"), ("aria-label", "Name"), ("value", &game.name)] {
            input.add_attribute(name, value.to_owned());
        }
        let id = game.id;
        let form =
            self.form("renaming", input.into(), "Save", Box::new(move |name| Action::Games(Games::Rename(id, name))));
        element("li", "", vec![form])
    }

    pub(super) fn damaged(&self) -> Vec<Html> {
        let row = |Damaged { key, damage }: &Damaged| {
            let cause = match damage {
                Damage::Unreadable => "Damaged or cut short",
                Damage::Newer => "From a newer version of Nonet",
            };
            let parts = vec![
                element("p", "", vec![Html::from(cause), text("small", "", key)]),
                self.button("Download", Action::Games(Games::DownloadDamaged(key.clone()))).done(),
                self.button("Delete for good", Action::Games(Games::DiscardDamaged(key.clone()))).done(),
            ];
            element("li", "", parts)
        };
        let lead = match self.model.library.damaged() {
            [] => "None are left.",
            _ => "These stay exactly as they are until you delete them. Your other games are not affected.",
        };
        let rows = self.model.library.damaged().iter().take(PAGE).map(row).collect();
        vec![text("p", "lead", lead), element("ul", "records", rows)]
    }
}
