//! Boards on their way out.

use super::{Activity, Dialog, Effect, Export, Extent, Model};
use crate::board::Position;
use crate::text::{self, Form};

impl Model {
    pub(super) fn export(&mut self, export: Export) {
        if self.dialog == Some(Dialog::Menu) {
            self.dialog = None;
        }
        let effect = match export {
            Export::Download(form, extent) => {
                Effect::Download { name: self.file_name(form), text: text::write(form, &self.outgoing(extent)) }
            }
            Export::Copy(form, extent) => Effect::Copy(text::write(form, &self.outgoing(extent))),
            Export::Link => Effect::CopyLink(format!("p={}", self.outgoing(Extent::Puzzle).givens)),
            Export::Print => {
                // A paused board is blank, and an explanation draws on it.
                if !matches!(self.activity, Activity::Editing(_)) {
                    self.activity = Activity::Playing;
                }
                Effect::Print
            }
        };
        self.effects.push(effect);
    }

    fn outgoing(&self, extent: Extent) -> Position {
        match (&self.activity, extent) {
            (Activity::Editing(editor), _) => editor.grid().into(),
            (_, Extent::Puzzle) => self.game().sheet().givens().into(),
            (_, Extent::Position) => self.game().sheet().position(),
        }
    }

    fn file_name(&self, form: Form) -> String {
        let name = self.current.name();
        let stem = name.strip_suffix(".txt").or(name.strip_suffix(".sdk")).unwrap_or(name);
        // The browser replaces whatever a file name cannot hold.
        format!("{stem}.{}", if form == Form::Sdk { "sdk" } else { "txt" })
    }
}
