//! Beside the board: notices, messages, explanations, and what the selected cell can hold.

use yew::prelude::*;

use super::View;
use super::icons::Icon;
use super::widgets::{element, text};
use crate::model::{
    Action, Activity, Dialog, Edit, Editor, Export, Extent, Games, Message, Pen, Task, Tone, Write, words,
};
use crate::saves::{Settings, StoreError};
use crate::text::Form;

impl View<'_> {
    pub(super) fn panel(&self) -> Html {
        let model = self.model;
        let (card, below) = match &model.activity {
            Activity::Playing => (self.last_cells(), self.strip()),
            Activity::Paused => Default::default(),
            Activity::Editing(editor) => (self.editor(editor), Html::default()),
            Activity::Guided(guide) => self.guide(guide),
        };
        html! {
            <section class="panel" aria-label="Messages and explanations" tabindex="0">
                { self.live(model.dialog.is_none(), card, self.notices()) }
                { below }
            </section>
        }
    }

    /// The live regions, which must be in the page before their text is. An open dialog has its own.
    pub(super) fn live(&self, active: bool, card: Html, notices: Html) -> Html {
        let model = self.model;
        let message = |fault: bool| {
            let message = model.message.as_ref().filter(|it| active && (it.tone == Tone::Fault) == fault);
            message.map_or_else(Html::default, |message| self.message(message))
        };
        let task = model.task.as_ref().filter(|_| active).map_or_else(Html::default, |task| self.task(task));
        html! {
            <>
                <div role="alert" aria-atomic="false">{ message(true) }{ notices }</div>
                <div role="status" aria-atomic="false">{ task }{ message(false) }{ card }</div>
            </>
        }
    }

    fn message(&self, message: &Message) -> Html {
        let offers = message.offers.iter().map(|offer| self.button(offer.label, offer.action.clone()).done());
        let (class, icon) = match message.tone {
            Tone::Plain => ("card", Html::default()),
            Tone::Fault => ("card fault", Html::default()),
            Tone::Win => ("card win", Icon::STAR.draw()),
        };
        let words = element("p", "", vec![icon, Html::from(&message.text)]);
        element("div", class, vec![words, element("div", "actions", offers.collect()), self.dismiss("Dismiss")])
    }

    pub(super) fn dismiss(&self, name: &str) -> Html {
        self.icon_button(Icon::CLOSE, name, Action::Dismiss).class("bare dismiss").done()
    }

    fn task(&self, task: &Task) -> Html {
        let value = task.percent.map(|percent| percent.to_string());
        let bar = html! { <progress max="100" {value} aria-label={task.label} /> };
        element("div", "card task", vec![text("p", "", task.label), bar, self.button("Cancel", Action::Dismiss).done()])
    }

    /// What stays until it is put right.
    fn notices(&self) -> Html {
        let model = self.model;
        let notice = |words: &str, offers: Vec<(&str, Action)>| {
            let offers = offers.into_iter().map(|(label, action)| self.button(label, action).done());
            element("div", "card notice", vec![text("p", "", words), element("div", "actions", offers.collect())])
        };
        let unsaved = model.storage_trouble().map(|trouble| {
            let download = Action::Export(Export::Download(Form::Sdk, Extent::Position));
            let offers = vec![("Download this game", download), ("Back up all games", Action::Games(Games::Backup))];
            match trouble {
                StoreError::Full => notice("This game is not being saved: the browser's storage is full.", offers),
                StoreError::Blocked => notice("This game is not being saved: the browser blocks storage.", offers),
            }
        });
        let damaged = model.library.damaged().first().filter(|_| !model.damage_seen).map(|first| {
            let records = words::count(model.library.damaged().len(), "saved record");
            let download = Action::Games(Games::DownloadDamaged(first.key.clone()));
            notice(
                &format!("{records} could not be read: damaged, or from a newer version. Nothing is overwritten."),
                vec![("Download the record", download), ("Details", Action::Show(Dialog::Damaged))],
            )
        });
        let release = model.new_release && model.storage_trouble().is_none();
        let release = release.then(|| notice("A new version of Nonet is ready.", vec![("Reload", Action::Reload)]));
        [unsaved, damaged, release].into_iter().map(Option::unwrap_or_default).collect()
    }

    fn last_cells(&self) -> Html {
        if self.model.game().last_cells().is_none() {
            return Html::default();
        }
        let fill = self.button("Fill them in", Action::Write(Write::FillLastCells)).class("primary").done();
        element("div", "card inline", vec![text("p", "", "Only singles are left."), fill])
    }

    /// The kinds of note while notes are on, or else the selected cell's possible values.
    fn strip(&self) -> Html {
        let (model, settings) = (self.model, self.model.settings);
        let pen = |label, pen| self.button(label, Action::Write(Write::TakePen(pen))).pressed(model.pen == pen).done();
        let first = match (model.pen, model.possible_values()) {
            (Pen::Digit, None) => text("p", "possible", ""),
            (Pen::Digit, Some(digits)) if digits.is_empty() => {
                text("p", "possible", &format!("No digit fits in {}", model.selection.cursor))
            }
            (Pen::Digit, Some(digits)) => {
                let lead = Html::from(format!("Possible values in {}: ", model.selection.cursor));
                element("p", "possible", vec![lead, text("b", "", &words::list(digits, "or"))])
            }
            _ => {
                let small = pen(if settings.candidates { "Strike" } else { "Small" }, Pen::Notes);
                element("div", "segments", vec![small, pen("Centre", Pen::Centre), pen("Colour", Pen::Colour)])
            }
        };
        let toggled = Action::Settings(Settings { candidates: !settings.candidates, ..settings });
        element("div", "strip", vec![first, self.switch("Candidates", settings.candidates, toggled)])
    }

    fn editor(&self, editor: &Editor) -> Html {
        let actions = vec![
            self.button("Play", Action::Edit(Edit::Play)).class("primary").done(),
            self.button("Cancel", Action::Edit(Edit::Cancel)).done(),
        ];
        let help = "Each digit moves on to the next cell; 0 or Space skips one.";
        let words = if editor.can_undo() || !editor.grid().filled().is_empty() { &editor.verdict() } else { help };
        element("div", "card inline", vec![text("p", "", words), element("div", "actions", actions)])
    }
}
