//! What stands beside the board.

use std::rc::Rc;

use super::ending::Ending;
use super::explained;
use super::explained::Symbol;
use super::review::ReviewCard;
use super::scene::Scene;
use super::step_lines::StepList;
use super::study::StudyCard;
use super::toolbox::ToolboxCard;
use crate::app::model::screen::Stage;
use crate::app::model::{Guide, Model, Pen, Shot};
use crate::app::saves::{Damaged, Settings, StoreError};
use crate::engine::board::{Cell, DigitSet};

#[derive(Clone, PartialEq)]
pub(crate) struct Panel {
    pub(crate) notices: Notices,
    pub(crate) card: Option<Card>,
    pub(crate) steps: Option<Rc<StepList>>,
    pub(crate) strip: Option<Strip>,
    pub(crate) toolbox: Option<ToolboxCard>,
}

/// What stays until it is put right.
#[derive(Clone, PartialEq)]
pub(crate) struct Notices {
    pub(crate) unsaved: Option<StoreError>,
    pub(crate) nearly_full: bool,
    pub(crate) archive_unreachable: bool,
    pub(crate) restore_unfinished: bool,
    pub(crate) damaged: Vec<Damaged>,
    pub(crate) new_release: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Card {
    Guide(GuideCard),
    Editor(EditorCard),
    Ending(Ending),
    Review(ReviewCard),
    Study(StudyCard),
}

#[derive(Clone, PartialEq)]
pub(crate) struct EditorCard {
    /// Once anything is typed.
    pub(crate) verdict: Option<String>,
    pub(crate) doubts: Option<String>,
    pub(crate) shot: Option<Shot>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct GuideCard {
    pub(crate) guide: Guide,
    pub(crate) legend: Vec<Symbol>,
    pub(crate) all_candidates: bool,
}

/// The switches next to the keypad.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Strip {
    pub(crate) settings: Settings,
    pub(crate) pen: Pen,
    /// What the selected cell can hold, if it is empty and the player wants to be told.
    pub(crate) possible: Option<(Cell, DigitSet)>,
    pub(crate) checkpoint: bool,
}

impl Panel {
    pub(super) fn of(model: &Model, scene: &Scene) -> Self {
        let (card, strip) = match model.screen.stage() {
            Stage::Editing(editor) => {
                let begun = editor.can_undo() || !editor.givens().filled().is_empty() || editor.shot().is_some();
                let verdict = begun.then(|| editor.verdict());
                (Some(Card::Editor(EditorCard { verdict, doubts: editor.doubts(), shot: editor.shot() })), None)
            }
            Stage::Reviewing(open) => (Some(Card::Review(ReviewCard::of(model, open, scene))), None),
            Stage::Studying(study) => (Some(Card::Study(StudyCard::of(model, study, scene))), None),
            _ if scene.paused => (None, None),
            Stage::Explaining(guide) => {
                let (legend, all_candidates) = (explained::legend(scene), model.screen.shows_all_candidates());
                (Some(Card::Guide(GuideCard { guide: guide.clone(), legend, all_candidates })), None)
            }
            Stage::Playing => (Ending::of(model).map(Card::Ending), Strip::of(model)),
        };
        let notices = Notices {
            unsaved: model.storage.trouble(),
            nearly_full: model.current.library().is_nearly_full(),
            archive_unreachable: model.storage.is_archive_unreachable(),
            restore_unfinished: model.profile.is_restore_unfinished() && model.restores.is_empty(),
            damaged: if model.screen.is_damage_seen() { Vec::new() } else { damaged(model) },
            // A reload would drop what waits to be stored.
            new_release: model.screen.has_new_release() && !model.has_unsaved_work(),
        };
        let toolbox = strip.filter(|strip| strip.settings.toolbox).map(|_| ToolboxCard::of(model, scene));
        let steps = model.screen.guide().filter(|_| !scene.paused).and_then(StepList::of).map(Rc::new);
        // A tool in hand has its own switches in that place.
        Self { notices, card, steps, strip: strip.filter(|strip| strip.pen.tool().is_none()), toolbox }
    }
}

pub(super) fn damaged(model: &Model) -> Vec<Damaged> {
    [model.current.damaged(), model.profile.damaged()].concat()
}

impl Strip {
    fn of(model: &Model) -> Option<Self> {
        let (settings, sheet) = (model.profile.settings(), model.current.sheet());
        let asked =
            model.input.cells().only().filter(|&cell| settings.possible_values && sheet.square(cell).entry.is_none());
        (!sheet.grid().is_solved()).then(|| Self {
            settings,
            pen: model.input.pen(),
            possible: asked.map(|cell| (cell, sheet.candidates()[cell])),
            checkpoint: model.current.saved().checkpoint().is_some(),
        })
    }
}
