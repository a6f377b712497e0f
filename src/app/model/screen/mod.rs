//! What the page is being used for: the stage, the dialog, and a passing message.
//!
//! What follows from the game, such as a win or a pause, is drawn from the game and has no place here.

mod editor;
mod guide;
mod message;
pub(super) mod review;
mod shot;
mod study;
mod tour;

pub(super) use editor::Editor;
pub(crate) use editor::Ink;
pub(crate) use guide::Guide;
pub(crate) use message::{Message, Tone};
use review::OpenReview;
pub(crate) use shot::Shot;
pub(crate) use study::{Attempt, Leaf, Reading, Study};
pub(super) use tour::runs;
pub(crate) use tour::{ShownStep, Tour, Walk};

use super::{Excerpt, Extent};
use crate::app::coach::review::WeakSpot;
use crate::app::day::Day;
use crate::app::jobs::FinishReport;
use crate::app::jobs::picture::Spot;
use crate::app::saves::{Draft, GameId};
use crate::engine::board::CellSet;

/// What the board is being used for.
#[derive(Default)]
pub(super) enum Stage {
    #[default]
    Playing,
    Editing(Box<Editor>),
    Reviewing(Box<OpenReview>),
    Explaining(Guide),
    Studying(Study),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dialog {
    New,
    /// The calendar, at this day or else at today.
    Daily(Option<Day>),
    /// Asks before Finish costs a daily puzzle its time.
    ConfirmFinish,
    Learn,
    Practice,
    Open,
    /// The whole of a picture, for the player to show where its board is.
    Corners,
    Collection {
        first: usize,
    },
    Games {
        first: usize,
        renaming: Option<GameId>,
    },
    Deleted {
        first: usize,
    },
    /// Asks before the deleted games go for good.
    EmptyDeleted,
    Damaged,
    Menu,
    Export(Extent),
    /// The steps that are being explained, for a forum.
    Post(Excerpt),
    Settings,
    Statistics,
    Keys,
}

impl Dialog {
    pub(crate) const GAMES: Self = Self::Games { first: 0, renaming: None };
}

#[derive(Default)]
pub(super) struct Screen {
    stage: Stage,
    dialog: Option<Dialog>,
    /// The picture in the dialog of corners.
    framed: Option<Shot>,
    visible: bool,
    message: Option<Message>,
    /// What the event in hand has to say. It outlives whatever that event sweeps off the screen.
    saying: Option<Message>,
    /// The last move, in words for a screen reader.
    announcement: String,
    /// How Finish went, for as long as its board is shown.
    finish: Option<(usize, FinishReport)>,
    pointed: CellSet,
    /// The explanation or the review that a lesson was opened from, to come back to.
    set_aside: Option<Stage>,
    all_candidates: bool,
    /// Presses of Hint that came while its steps were being found.
    early_presses: u8,
    /// The editor's work, since it was last taken to be stored.
    draft: Option<Draft>,
    /// What Statistics has found, for as long as it is open.
    weak_spots: Option<Vec<WeakSpot>>,
    new_release: bool,
    /// Whether the player has looked at the damaged records, after which the notice steps back.
    damage_seen: bool,
}

impl Screen {
    pub(super) fn new(visible: bool) -> Self {
        Self { visible, ..Self::default() }
    }

    pub(super) fn stage(&self) -> &Stage {
        &self.stage
    }

    pub(super) fn dialog(&self) -> Option<Dialog> {
        self.dialog
    }

    /// Whether the game's board is in front of the player.
    pub(super) fn shows_game(&self) -> bool {
        self.visible && self.dialog.is_none() && self.is_at_game()
    }

    /// Whether the board is the game's, and is not lent to anything else.
    pub(super) fn is_at_game(&self) -> bool {
        matches!(self.stage, Stage::Playing | Stage::Explaining(_))
    }

    pub(super) fn is_visible(&self) -> bool {
        self.visible
    }

    pub(super) fn set_visible(&mut self, visible: bool) {
        self.visible = visible;
    }

    pub(super) fn show(&mut self, dialog: Dialog) {
        if self.dialog.is_none_or(|open| std::mem::discriminant(&open) != std::mem::discriminant(&dialog)) {
            self.message = None;
        }
        self.dialog = Some(dialog);
        self.damage_seen |= dialog == Dialog::Damaged;
    }

    pub(super) fn close_dialog(&mut self) {
        let (closed, framed) = (self.dialog.take(), self.framed.take());
        // What was said of the corners, or of copying a post, means nothing without them.
        if framed.is_some() || matches!(closed, Some(Dialog::Post(_))) {
            self.message = None;
        }
    }

    pub(super) fn framed(&self) -> Option<&Shot> {
        self.framed.as_ref()
    }

    pub(super) fn frame(&mut self, shot: Shot) {
        self.show(Dialog::Corners);
        (self.framed, self.message) = (Some(shot), None);
    }

    pub(super) fn move_corner(&mut self, corner: usize, to: Spot) {
        if let Some(spot) = self.framed.as_mut().and_then(|shot| shot.outline.0.get_mut(corner)) {
            *spot = to;
        }
    }

    // Messages.

    pub(super) fn message(&self) -> Option<&Message> {
        self.message.as_ref()
    }

    pub(super) fn say(&mut self, message: Message) {
        self.saying = Some(message.after(self.saying.take()));
    }

    /// Says this after the message on show, which the player may not have read yet.
    pub(super) fn say_too(&mut self, message: Message) {
        self.saying = Some(message.after(self.saying.take().or(self.message.take())));
    }

    pub(super) fn drop_message(&mut self) {
        (self.message, self.pointed) = (None, CellSet::EMPTY);
    }

    /// Ends an event: what it had to say takes the place of the last message.
    pub(super) fn speak(&mut self) {
        self.message = self.saying.take().or(self.message.take());
    }

    pub(super) fn announcement(&self) -> &str {
        &self.announcement
    }

    pub(super) fn announce(&mut self, text: &str) {
        // A live region stays silent unless its text changes.
        let repeat = self.announcement == text;
        self.announcement = format!("{text}{}", if repeat { " " } else { "" });
    }

    pub(super) fn pointed(&self) -> CellSet {
        self.pointed
    }

    pub(super) fn point(&mut self, cells: CellSet) {
        self.pointed = cells;
    }

    // Explaining.

    pub(super) fn guide(&self) -> Option<&Guide> {
        if let Stage::Explaining(guide) = &self.stage { Some(guide) } else { None }
    }

    pub(super) fn walk(&self) -> Option<&Walk> {
        if let Some(Guide::Walk(walk)) = self.guide() { Some(walk) } else { None }
    }

    /// The text that was pointed at may be about to go, so its cells go dark.
    pub(super) fn guide_mut(&mut self) -> Option<&mut Guide> {
        self.pointed = CellSet::EMPTY;
        if let Stage::Explaining(guide) = &mut self.stage { Some(guide) } else { None }
    }

    pub(super) fn explain(&mut self, guide: Guide) {
        self.set_stage(Stage::Explaining(guide));
    }

    pub(super) fn close_guide(&mut self) {
        self.set_aside.take_if(|stage| matches!(stage, Stage::Explaining(_)));
        if self.guide().is_some() {
            self.set_stage(Stage::Playing);
        }
    }

    /// Lets a solution that plays by itself go on, while it can be seen.
    pub(super) fn pass_time(&mut self, now: u64) {
        let seen = self.shows_game();
        if let Stage::Explaining(Guide::Walk(walk)) = &mut self.stage {
            walk.autoplay(now, seen);
        }
    }

    pub(super) fn shows_all_candidates(&self) -> bool {
        self.all_candidates
    }

    pub(super) fn toggle_all_candidates(&mut self) {
        self.all_candidates = !self.all_candidates;
    }

    pub(super) fn note_early_press(&mut self) {
        self.early_presses = self.early_presses.saturating_add(1);
    }

    pub(super) fn take_early_presses(&mut self) -> u8 {
        std::mem::take(&mut self.early_presses)
    }

    /// The report of the Finish that was the last of this many moves.
    pub(super) fn finish_report(&self, done: usize) -> Option<FinishReport> {
        self.finish.filter(|&(at, _)| at == done).map(|(_, report)| report)
    }

    pub(super) fn report_finish(&mut self, done: usize, report: FinishReport) {
        self.finish = Some((done, report));
    }

    // Reviewing.

    pub(super) fn review(&self) -> Option<&OpenReview> {
        if let Stage::Reviewing(open) = &self.stage { Some(open) } else { None }
    }

    pub(super) fn review_mut(&mut self) -> Option<&mut OpenReview> {
        self.drop_message();
        if let Stage::Reviewing(open) = &mut self.stage { Some(open) } else { None }
    }

    pub(super) fn start_review(&mut self, open: OpenReview) {
        self.close_dialog();
        self.set_stage(Stage::Reviewing(Box::new(open)));
    }

    pub(super) fn weak_spots(&self) -> Option<&Vec<WeakSpot>> {
        self.weak_spots.as_ref()
    }

    pub(super) fn set_weak_spots(&mut self, spots: Option<Vec<WeakSpot>>) {
        self.weak_spots = spots;
    }

    // Studying.

    pub(super) fn study(&self) -> Option<&Study> {
        if let Stage::Studying(study) = &self.stage { Some(study) } else { None }
    }

    pub(super) fn study_mut(&mut self) -> Option<&mut Study> {
        self.pointed = CellSet::EMPTY;
        if let Stage::Studying(study) = &mut self.stage { Some(study) } else { None }
    }

    pub(super) fn start_studying(&mut self, study: Study) {
        self.close_dialog();
        self.drop_message();
        self.set_aside = match self.stage {
            Stage::Studying(_) => self.set_aside.take(),
            Stage::Explaining(_) | Stage::Reviewing(_) => Some(std::mem::take(&mut self.stage)),
            Stage::Playing | Stage::Editing(_) => None,
        };
        self.set_stage(Stage::Studying(study));
    }

    pub(super) fn stop_studying(&mut self) {
        let stage = self.set_aside.take().unwrap_or_default();
        self.set_stage(stage);
    }

    // Editing.

    pub(super) fn editor(&self) -> Option<&Editor> {
        if let Stage::Editing(editor) = &self.stage { Some(editor) } else { None }
    }

    pub(super) fn start_editing(&mut self, editor: Editor) {
        self.set_stage(Stage::Playing);
        self.close_dialog();
        (self.draft, self.saying) = (Some(editor.draft(true)), None);
        self.set_stage(Stage::Editing(Box::new(editor)));
        self.drop_message();
    }

    pub(super) fn with_editor<T>(&mut self, change: impl FnOnce(&mut Editor) -> T) -> Option<T> {
        let Stage::Editing(editor) = &mut self.stage else { return None };
        let (before, result) = (editor.draft(true), change(editor));
        if editor.draft(true) != before {
            (self.draft, self.message) = (Some(editor.draft(true)), None);
        }
        Some(result)
    }

    /// Closes the editor for good: its board is about to be played, so no draft is left.
    pub(super) fn finish_editing(&mut self) -> Option<Draft> {
        let draft = self.editor()?.draft(false);
        (self.stage, self.draft) = (Stage::Playing, Some(Draft::untouched(draft.id())));
        Some(draft)
    }

    pub(super) fn take_draft(&mut self) -> Option<Draft> {
        self.draft.take()
    }

    pub(super) fn back_to_game(&mut self) {
        self.set_stage(Stage::Playing);
    }

    /// Drops all that was about the last game.
    pub(super) fn forget_game(&mut self) {
        (self.finish, self.set_aside) = (None, None);
        self.close_guide();
        self.drop_message();
    }

    /// However the editor is left, what was typed is kept.
    fn set_stage(&mut self, stage: Stage) {
        if let Stage::Editing(editor) = std::mem::replace(&mut self.stage, stage) {
            self.draft = Some(editor.draft(false));
            editor.farewell().into_iter().for_each(|message| self.say(message));
        }
        self.pointed = CellSet::EMPTY;
    }

    // What lasts for the visit.

    pub(super) fn has_new_release(&self) -> bool {
        self.new_release
    }

    pub(super) fn offer_new_release(&mut self) {
        self.new_release = true;
    }

    pub(super) fn is_damage_seen(&self) -> bool {
        self.damage_seen
    }
}
