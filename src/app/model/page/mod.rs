//! The page as plain data. All the rules are applied here, once for each update, so that the views need none.

pub(crate) mod arrows;
pub(crate) mod daily;
pub(crate) mod dialogs;
pub(crate) mod drawing;
pub(crate) mod ending;
pub(crate) mod explained;
pub(crate) mod panel;
pub(crate) mod places;
pub(crate) mod review;
pub(crate) mod scene;
pub(crate) mod step_lines;
pub(crate) mod study;
pub(crate) mod toolbox;

use std::rc::Rc;

use dialogs::DialogPage;
use panel::Panel;
use scene::Scene;

use super::jobs::Purpose;
use super::screen::{Editor, Stage};
use super::{Appraisal, Guide, Ink, Key, Message, Model, Pen, Task, Tool};
use crate::app::game::{Colour, Outcome, Time};
use crate::app::jobs::Verdict;
use crate::app::saves::{DraftKind, Settings};
use crate::engine::board::{Digit, Grid};
use crate::engine::generate::Level;

#[derive(PartialEq)]
pub(crate) struct Page {
    pub(crate) settings: Settings,
    pub(crate) top_bar: TopBar,
    pub(crate) title: Rc<str>,
    pub(crate) scene: Rc<Scene>,
    pub(crate) tools: Tools,
    pub(crate) keypad: Keypad,
    pub(crate) panel: Panel,
    pub(crate) dialog: Option<Rc<DialogPage>>,
    /// Shown in the dialog if one is open, and else in the panel.
    pub(crate) remarks: Remarks,
    pub(crate) announcement: Rc<str>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct TopBar {
    pub(crate) badge: Badge,
    /// In whole seconds, unless the clock is hidden.
    pub(crate) time: Option<Time>,
    pub(crate) paused: bool,
    pub(crate) can_pause: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Badge {
    Level(Level),
    /// The rating is on its way.
    Pending,
    Unrated,
    Editing,
    Learning,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Tools {
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
    /// Whether the game is there to be played on.
    pub(crate) playing: bool,
    pub(crate) noting: bool,
    /// The editor's switch, which stands in place of the tools that need a game.
    pub(crate) ink: Option<Ink>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Keypad {
    pub(crate) pen: Pen,
    /// The colour that the keys give a candidate, if that is what they do.
    pub(crate) tint: Option<Colour>,
    /// Whether a key stays down: in digit-first play, and for the digit that is lit.
    pub(crate) keys_hold: bool,
    pub(crate) can_skip: bool,
    pub(crate) held: Option<Key>,
    /// How many of each digit are still to be placed, unless the board is hidden.
    pub(crate) left: Option<[u8; 9]>,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Remarks {
    pub(crate) message: Option<Message>,
    pub(crate) task: Option<Task>,
}

impl Model {
    pub(crate) fn page(&self) -> Page {
        let scene = Scene::of(self);
        Page {
            settings: self.profile.settings(),
            top_bar: TopBar::of(self),
            title: title(self).into(),
            tools: Tools::of(self),
            keypad: Keypad::of(self),
            panel: Panel::of(self, &scene),
            scene: scene.into(),
            dialog: self.screen.dialog().map(|dialog| DialogPage::of(self, dialog).into()),
            remarks: Remarks { message: self.screen.message().cloned(), task: self.jobs.task().or(self.transfer()) },
            announcement: self.screen.announcement().into(),
        }
    }

    fn transfer(&self) -> Option<Task> {
        let task = |label, percent| Task { purpose: Purpose::Storage, label, percent };
        let restoring = self.restores.first().map(|it| task("Restoring the backup…", Some(it.percent())));
        let backing_up = self.backup.as_ref().map(|(writer, _)| task("Backing up…", Some(writer.percent())));
        restoring.or(backing_up).or(self.postponed.first().map(|_| task("Loading your games…", None)))
    }

    /// All that a tick can change on the page, so that most ticks need no drawing.
    pub(crate) fn pulse(&self) -> impl PartialEq + use<> {
        let step = self.screen.walk().map(|walk| walk.tour.index);
        (
            self.current.game().time().0 / 1000,
            self.storage.trouble(),
            self.has_unsaved_work(),
            step,
            self.today,
            self.is_starting(),
        )
    }
}

fn title(model: &Model) -> String {
    if let Some(open) = model.screen.review() {
        return format!("Review: {}", open.name);
    }
    if let Some(it) = model.screen.study() {
        return study::title(it);
    }
    let name = model.current.saved().name();
    match (model.screen.editor().map(Editor::kind), model.appraisal().map(|appraisal| appraisal.verdict)) {
        (Some(DraftKind::Typed), _) => "Typing in a puzzle".to_owned(),
        (Some(DraftKind::Mending), _) => "Editing the givens".to_owned(),
        (Some(DraftKind::Picture), _) => "Read from your picture".to_owned(),
        (_, Some(Verdict::None)) => format!("{name} · No solution"),
        (_, Some(Verdict::Many)) => format!("{name} · Several solutions"),
        _ => name.to_string(),
    }
}

impl TopBar {
    fn of(model: &Model) -> Self {
        if let Some(open) = model.screen.review() {
            return Self {
                badge: open.level.map_or(Badge::Unrated, Badge::Level),
                time: None,
                paused: false,
                can_pause: false,
            };
        }
        let (saved, editing) = (model.current.saved(), model.screen.editor().is_some());
        let studying = model.screen.study().is_some();
        let badge = match (model.appraisal(), saved.level()) {
            _ if editing => Badge::Editing,
            _ if studying => Badge::Learning,
            (
                Some(Appraisal { verdict: Verdict::None | Verdict::Many, .. } | Appraisal { grade: Some(None), .. }),
                _,
            ) => Badge::Unrated,
            (_, Some(level)) => Badge::Level(level),
            (_, None) => Badge::Pending,
        };
        Self {
            badge,
            time: (model.profile.settings().clock && !studying).then(|| Time(saved.game.time().0 / 1000 * 1000)),
            paused: saved.is_paused() && !studying,
            can_pause: model.screen.is_at_game() && (saved.is_paused() || saved.game.outcome() == Outcome::Open),
        }
    }
}

impl Tools {
    fn of(model: &Model) -> Self {
        let history = model.current.game().history();
        let (can_undo, can_redo, playing) = match model.screen.stage() {
            Stage::Editing(editor) => (editor.can_undo(), editor.can_redo(), false),
            Stage::Reviewing(_) | Stage::Studying(_) => (false, false, false),
            Stage::Explaining(Guide::Walk(walk)) => (walk.tour.index > 0, walk.tour.shown.is_some(), true),
            _ if model.current.is_paused() => (false, false, false),
            _ => (!history.done().is_empty(), history.can_redo(), true),
        };
        let ink = model.screen.editor().and_then(Editor::ink);
        let noting = matches!(model.input.pen(), Pen::Notes | Pen::Centre | Pen::Colour);
        Self { can_undo, can_redo, playing, noting, ink }
    }
}

impl Keypad {
    fn of(model: &Model) -> Self {
        if let Some(open) = model.screen.review() {
            let left = Some(digits_left(open.sheet().grid()));
            return Self { pen: Pen::Digit, tint: None, keys_hold: false, can_skip: false, held: None, left };
        }
        let editor = model.screen.editor();
        let grid = editor
            .map(|editor| editor.position().grid())
            .or(model.screen.study().map(|_| Grid::EMPTY))
            .or((!model.current.is_paused()).then(|| model.current.sheet().grid()));
        let tool = model.input.pen().tool();
        let lighting = tool == Some(Tool::Light);
        Self {
            tint: (tool == Some(Tool::Tint)).then(|| model.input.tint()),
            pen: if editor.and_then(Editor::ink) == Some(Ink::Notes) { Pen::Notes } else { model.input.pen() },
            can_skip: editor.is_some(),
            keys_hold: lighting || model.profile.settings().digit_first && model.screen.is_at_game(),
            held: if lighting { model.input.lights().digit.map(Key::Digit) } else { model.input.held() },
            left: grid.map(digits_left),
        }
    }
}

fn digits_left(grid: Grid) -> [u8; 9] {
    std::array::from_fn(|it| 9_u8.saturating_sub(grid.cells_with(Digit::at(it)).len() as u8))
}
