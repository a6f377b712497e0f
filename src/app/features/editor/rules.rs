//! Choosing the rules, and painting a jigsaw's regions.

use super::caging::NextCage;
use super::layout::RuleChange;
use super::state::Editor;
use crate::app::board::{Input, InputState, Key, Select};
use crate::engine::board::{CellSet, Digit, Kind, Rules};

/// What the card and the keys are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Typing,
    ChoosingRules,
    /// With the number of the region that a tap paints.
    Painting(Digit),
    Caging(NextCage),
}

impl Activity {
    pub(super) const PAINTING: Self = Self::Painting(Digit::at(0));
    pub(super) const CAGING: Self = Self::Caging(NextCage::Unbegun);
}

impl Editor {
    /// Undo may have taken away the regions that were being painted.
    pub(super) fn activity(&self) -> Activity {
        let layout = self.typing().layout();
        match self.activity {
            Activity::Painting(_) if !layout.is_jigsaw() => Activity::ChoosingRules,
            Activity::Painting(region) if !layout.base.digits().contains(region) => Activity::PAINTING,
            activity => activity,
        }
    }

    pub(super) fn is_painting(&self) -> bool {
        matches!(self.activity(), Activity::Painting(_))
    }

    pub(super) fn is_caging(&self) -> bool {
        matches!(self.activity, Activity::Caging(_))
    }

    /// Says whether the change has cost anything that was typed or painted.
    pub(super) fn change_rules(&mut self, change: RuleChange) -> bool {
        let before = self.typing().clone();
        let Some(layout) = before.layout().changed(change) else { return false };
        let is_resized = layout.base.size() != before.layout().base.size();
        let had_regions = before.layout().is_jigsaw() && !before.layout().is_blank();
        let has_lost_regions = had_regions && (is_resized || !layout.is_jigsaw());
        let has_lost_houses = layout.base.extras().len() < before.layout().base.extras().len();
        let needs_painting = layout.is_blank() && matches!(change, RuleChange::Size(_) | RuleChange::Jigsaw(_));
        let has_lost_cages = self.has_cages() && !layout.base.has_cages();
        self.activity = match change {
            _ if needs_painting => Activity::PAINTING,
            RuleChange::Killer(true) => Activity::CAGING,
            _ => Activity::ChoosingRules,
        };
        let typing = before.clone().with_layout(layout);
        let has_lost_digits =
            (typing.position.grid(), typing.position.notes) != (before.position.grid(), before.position.notes);
        self.push(typing, None);
        has_lost_regions || has_lost_cages || (is_resized && (has_lost_houses || has_lost_digits))
    }

    /// Sets an empty board up for this kind. One that is begun stays as it is.
    pub(super) fn prepare_for(&mut self, kind: Kind) {
        match (kind, kind.rules()) {
            _ if self.draft(true).holds_work() => {}
            (_, Some(rules)) => self.take_rules(rules),
            (Kind::Jigsaw, None) => drop(self.change_rules(RuleChange::Jigsaw(true))),
            (_, None) => self.activity = Activity::CAGING,
        }
    }

    pub(super) fn take_rules(&mut self, rules: Rules) {
        self.push(self.typing().clone().with_layout(rules.into()), None);
    }

    /// What a key or the pointer does while `region` is being painted.
    pub(super) fn paint(&mut self, region: Digit, input: Input, selection: &mut InputState) {
        match input {
            Input::Key(Key::Digit(chosen)) | Input::Note(chosen) => {
                (self.activity, self.is_in_stroke) = (Activity::Painting(chosen), false);
            }
            // It may be the start of a pinch.
            Input::Selected { is_press: true, .. } => self.is_in_stroke = false,
            // A screen reader moves from cell to cell without painting them.
            Input::Selected { has_moved: true, .. } if selection.cells().len() == 1 => self.is_in_stroke = false,
            Input::Selected { .. } | Input::Confirm => self.stroke(selection.cells(), region),
            Input::Arrow { rows, columns, extend } => {
                selection.select(Select::Step { rows, columns, extend }, &self.position().rules);
                if extend {
                    self.stroke(selection.cells(), region);
                } else {
                    self.is_in_stroke = false;
                }
            }
            Input::Key(Key::Erase) | Input::Zero | Input::Delete => self.unpaint(selection.cells()),
            Input::Clear => self.unpaint(self.position().rules.cells()),
            _ => {}
        }
    }

    /// The cells of one drag are one step, to be undone together.
    fn stroke(&mut self, cells: CellSet, region: Digit) {
        let typing = self.typing().painting(cells, Some(region));
        if self.is_in_stroke && cells.len() > 1 {
            self.amend(typing);
        } else {
            self.is_in_stroke = self.push(typing, None);
        }
    }

    fn unpaint(&mut self, cells: CellSet) {
        self.push(self.typing().painting(cells, None), None);
    }
}
