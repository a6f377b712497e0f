use yew::prelude::*;

use crate::model::{Action, Activity, Dialog, Edit, Export, Extent, Help, Write};
use crate::text::Form;
use crate::ui::View;
use crate::ui::icons::Icon;
use crate::ui::widgets::{element, text};

const FORMS: [(Form, &str, &str); 4] = [
    (Form::Original, "Nine rows of numbers", "Played digits are negative"),
    (Form::Line, "One line", "81 characters, for other apps"),
    (Form::Bordered, "Bordered grid", "For a forum or a mail"),
    (Form::Sdk, ".sdk file", "With progress and notes"),
];

impl View<'_> {
    pub(super) fn menu(&self) -> Vec<Html> {
        let playing = matches!(self.model.activity, Activity::Playing | Activity::Guided(_));
        let shown = !matches!(self.model.activity, Activity::Paused);
        let checkpoint = playing && self.model.game().history().checkpoint().is_some();
        let entry = |icon, label, action, enabled| self.button(label, action).icon(icon).enabled(enabled).done();
        let help = vec![
            entry(Icon::CHECK, "Check", Action::Help(Help::Check), playing),
            entry(Icon::PENCIL, "Fill in notes", Action::Write(Write::NoteAll), playing),
            entry(Icon::LIST, "List every step", Action::Help(Help::ListSteps), playing),
            entry(Icon::PLAY, "Show how", Action::Help(Help::ShowHow), playing),
        ];
        let board = vec![
            entry(Icon::PIN, "Set checkpoint", Action::Write(Write::SetCheckpoint), playing),
            entry(Icon::UNDO, "Back to checkpoint", Action::Write(Write::ToCheckpoint), checkpoint),
            entry(Icon::ERASE, "Clear", Action::Write(Write::Clear), shown),
            entry(Icon::ROTATE, "Rotate", Action::Write(Write::Rotate), shown),
            self.entry(Icon::DOWNLOAD, "Download", Action::Export(Export::Download(Form::Original, Extent::Position))),
            self.entry(Icon::LINK, "Copy link", Action::Export(Export::Link)),
            self.entry(Icon::PRINT, "Export and print", Action::Show(Dialog::Export(Extent::Puzzle))),
            self.entry(Icon::GAMES, "Edit the givens", Action::Edit(Edit::Current)),
        ];
        let nonet = vec![
            self.entry(Icon::SETTINGS, "Settings", Action::Show(Dialog::Settings)),
            self.entry(Icon::CHART, "Statistics", Action::Show(Dialog::Statistics)),
            self.entry(Icon::HELP, "Rules and keys", Action::Show(Dialog::Keys)),
        ];
        let group = |(title, entries)| [text("h3", "", title), element("div", "entries", entries)];
        [("Help", help), ("This board", board), ("Nonet", nonet)].into_iter().flat_map(group).collect()
    }

    pub(super) fn export(&self, extent: Extent) -> Vec<Html> {
        let option = |label, option| (label, extent == option, Action::Show(Dialog::Export(option)));
        let row = |&(form, name, purpose): &(Form, &str, &str)| {
            let button =
                |icon, verb, export| self.icon_button(icon, &format!("{verb}: {name}"), Action::Export(export)).done();
            let parts = vec![
                element("p", "", vec![Html::from(name), text("small", "", purpose)]),
                button(Icon::COPY, "Copy", Export::Copy(form, extent)),
                button(Icon::DOWNLOAD, "Download", Export::Download(form, extent)),
            ];
            element("li", "", parts)
        };
        let others = vec![
            self.entry(Icon::PRINT, "Print", Action::Export(Export::Print)),
            self.entry(Icon::LINK, "Copy link", Action::Export(Export::Link)),
        ];
        vec![
            self.choice("What", vec![option("The puzzle", Extent::Puzzle), option("My position", Extent::Position)]),
            element("ul", "records", FORMS.iter().map(row).collect()),
            element("div", "entries", others),
        ]
    }
}
