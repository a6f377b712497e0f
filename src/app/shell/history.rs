//! Opening and closing what lies over the game. Each stage and the dialog is one step of the browser's history.

use super::dialog::Dialog;
use super::event::Effect;
use super::model::Model;
use super::stages::Stage;
use super::tasks::WorkerKind;
use crate::app::features::daily;
use crate::app::features::open::OpenMessage;
use crate::app::session::Session;
use crate::engine::board::CellSet;

pub(super) enum ClosedLayer {
    Stage(Stage),
    Dialog(Dialog),
}

/// Where the page is, for the browser's history.
#[derive(Debug, PartialEq)]
pub(crate) struct Location {
    /// How many times Back closes something.
    pub(crate) depth: usize,
    /// The part of the address after its `#`. `None` leaves it alone, for it may be the link that is being opened.
    pub(crate) fragment: Option<String>,
}

impl Model {
    pub(super) fn location(&self) -> Location {
        let fragment = self.stages.screen().address().or_else(|| daily::address(&self.session)).unwrap_or_default();
        Location {
            depth: self.stages.open.len() + self.dialog.as_ref().map_or(0, |it| 1 + usize::from(it.is_in_menu())),
            fragment: Some(fragment).filter(|_| self.tasks.awaited().is_none() && self.postponed.is_empty()),
        }
    }

    pub(super) fn go_back(&mut self, times: usize) {
        self.effects.extend(self.tasks.cancel_if(|_| true));
        for _ in 0..times {
            let closed =
                self.close_dialog().map(ClosedLayer::Dialog).or_else(|| self.close_stage().map(ClosedLayer::Stage));
            if matches!(&closed, Some(ClosedLayer::Dialog(dialog)) if dialog.is_in_menu()) {
                self.dialog = Some(Dialog::Menu);
            }
            self.closed.extend(closed);
        }
        self.effects.push(Effect::FocusBoard);
    }

    pub(super) fn go_forward(&mut self, times: usize) {
        let mut closed = std::mem::take(&mut self.closed);
        for layer in closed.split_off(closed.len().saturating_sub(times)).into_iter().rev() {
            match layer {
                ClosedLayer::Stage(stage) => self.open_stage(stage),
                ClosedLayer::Dialog(dialog) => self.show(dialog),
            }
        }
        self.closed = closed;
    }

    pub(super) fn open_stage(&mut self, stage: Stage) {
        self.effects.extend(self.tasks.cancel_if(|_| true));
        self.close_dialog();
        self.toasts.clear_stale();
        while self.stages.open.last().is_some_and(|top| !stage.lies_over(top)) {
            self.close_stage();
        }
        let commands = stage.screen().on_open();
        self.stages.open.push(stage);
        self.run(commands);
        self.closed.clear();
        // A tap on the cell that a text speaks of must not write a forgotten key.
        self.session.input.release_key();
        self.pointed = CellSet::EMPTY;
    }

    pub(super) fn close_stage(&mut self) -> Option<Stage> {
        let stage = self.stages.open.pop()?;
        self.finish_closing(&stage);
        Some(stage)
    }

    pub(super) fn close_stages_where(&mut self, test: fn(&Stage, &Session) -> bool) {
        let closed: Vec<Stage> = self.stages.open.extract_if(.., |stage| test(stage, &self.session)).collect();
        closed.iter().for_each(|stage| self.finish_closing(stage));
    }

    fn finish_closing(&mut self, stage: &Stage) {
        if !stage.is_explanation() {
            self.session.input.release_key();
        }
        self.toasts.clear_stale();
        self.pointed = CellSet::EMPTY;
        self.run(stage.screen().on_close());
    }

    pub(super) fn show(&mut self, dialog: Dialog) {
        if self.dialog.as_ref().is_none_or(|open| std::mem::discriminant(open) != std::mem::discriminant(&dialog)) {
            self.toasts.clear_stale();
        }
        match dialog {
            Dialog::Open => {
                self.effects.push(Effect::WarmUp(WorkerKind::Reader));
                self.handle(OpenMessage::FetchCollection.into());
            }
            Dialog::Damaged => self.is_damage_seen = true,
            // Whoever looks at their games will understand why the browser asks whether to keep them.
            Dialog::Games { .. } if !self.session.library().index().is_empty() => {
                self.effects.push(Effect::AskToPersist)
            }
            _ => {}
        }
        self.dialog = Some(dialog);
        self.closed.clear();
    }

    pub(super) fn close_dialog(&mut self) -> Option<Dialog> {
        // What was said of the corners, or of copying a post, means nothing without them.
        if matches!(self.dialog, Some(Dialog::Corners(_) | Dialog::Post(..))) {
            self.toasts.clear_stale();
        }
        self.dialog.take()
    }
}
