//! The page's state, and what can be asked of it.

use std::rc::Rc;

use super::dialog::Dialog;
use super::event::{Effect, Event};
use super::history::ClosedLayer;
use super::message::Message;
use super::stages::Stages;
use super::tasks::{Purpose, Task, Tasks};
use super::toast::Toasts;
use crate::app::board::Scene;
use crate::app::day::{Day, Now};
use crate::app::features::backup::Backups;
use crate::app::features::daily;
use crate::app::features::editor::EditorMessage;
use crate::app::features::hints::EarlyPresses;
use crate::app::features::install::Install;
use crate::app::features::lessons::LessonMessage;
use crate::app::features::open::OpenMessage;
use crate::app::features::print::Booklet;
use crate::app::saves::Store;
use crate::app::session::Session;
use crate::engine::board::CellSet;
use crate::language::{Language, text};

/// How long the first drawing may wait for a link's game to come from the database, in milliseconds.
const LONGEST_START: u64 = 1500;

/// What the page starts from.
pub(crate) struct Start {
    pub(crate) store: Rc<dyn Store>,
    /// This tab's own store, which outlasts a reload.
    pub(crate) tab_store: Rc<dyn Store>,
    pub(crate) seed: u64,
    pub(crate) now: Now,
    /// The date that a moment had where the player is.
    pub(crate) local_day: fn(u64) -> Day,
    pub(crate) visible: bool,
    /// The page's address, without its fragment.
    pub(crate) address: String,
    /// The address's fragment, without its `#`.
    pub(crate) link: String,
    /// Whether the page wrote that address itself, as it has when the player comes back to it.
    pub(crate) is_own_address: bool,
}

pub(crate) struct Model {
    pub(super) session: Session,
    pub(super) stages: Stages,
    pub(super) dialog: Option<Dialog>,
    /// What Back has closed, for Forward to bring back, the last to be closed last.
    pub(super) closed: Vec<ClosedLayer>,
    pub(super) toasts: Toasts,
    /// The cells whose name the player is pointing at.
    pub(super) pointed: CellSet,
    pub(super) tasks: Tasks,
    pub(super) postponed: Vec<Message>,
    pub(super) effects: Vec<Effect>,

    // The state of features that have no stage just now.
    pub(super) backups: Backups,
    pub(super) early_presses: EarlyPresses,
    pub(super) install: Install,
    pub(super) last_booklet: Option<Booklet>,

    /// The setting, as it was when a language was last asked for.
    pub(super) chosen_language: Option<Language>,
    pub(super) visible: bool,
    pub(super) starting_until: u64,
    pub(super) has_new_release: bool,
    /// Once the player has looked at the damaged records, their notice steps back.
    pub(super) is_damage_seen: bool,
}

impl Model {
    pub(crate) fn start(
        Start { store, tab_store, seed, now, local_day, visible, address, link, is_own_address }: Start,
    ) -> (Self, Vec<Effect>) {
        let session = Session::open(store, tab_store, seed, now, local_day, address);
        let mut model = Self {
            chosen_language: session.settings().language,
            session,
            stages: Stages::default(),
            dialog: None,
            closed: Vec::new(),
            toasts: Toasts::default(),
            pointed: CellSet::EMPTY,
            tasks: Tasks::new(now.millis),
            postponed: Vec::new(),
            effects: Vec::new(),
            backups: Backups::default(),
            early_presses: EarlyPresses::default(),
            install: Install::default(),
            last_booklet: None,
            visible,
            starting_until: now.millis + LONGEST_START,
            has_new_release: false,
            is_damage_seen: false,
        };
        model.handle(OpenMessage::FetchCollection.into());
        // An earlier entry of the history may name a day's puzzle that the player has since left.
        let link = if is_own_address && daily::is_address(&link) { String::new() } else { link };
        if link.is_empty() || daily::address(&model.session).as_ref() == Some(&link) {
            model.handle(EditorMessage::Reopen.into());
            if model.stages.open.is_empty() {
                model.handle(LessonMessage::OfferRules.into());
            }
        }
        let effects = model.update(Event::Link(link), now);
        (model, effects)
    }

    /// Whether leaving the page now would lose something that the player has done.
    pub(super) fn has_unsaved_work(&self) -> bool {
        self.session.storage.has_unstored() || self.backups.is_restoring()
    }

    /// Whether a link's game is about to come, so that drawing the last game would only flash it.
    pub(super) fn is_starting(&self) -> bool {
        self.session.now.millis < self.starting_until
    }

    /// Whether the current game's board is in front of the player.
    pub(super) fn shows_game(&self) -> bool {
        self.visible && self.dialog.is_none() && self.stages.is_at_game()
    }

    pub(super) fn task(&self) -> Option<Task> {
        let loading = self.postponed.first().map(|_| Task::new(Purpose::Storage, text!(LoadingGames)));
        self.tasks.awaited().or(self.backups.task()).or(loading)
    }

    /// The stage's board, with the selection.
    pub(super) fn scene(&self) -> Scene {
        let screen = self.stages.screen();
        let mut scene =
            screen.scene(&self.session).with_selection(&self.session.input, screen.controls(&self.session).selection);
        scene.each(self.pointed, &|cell| cell.pointed = true);
        scene
    }

    /// All that a tick can change on the page, so that most ticks need no drawing.
    pub(super) fn ticking_state(&self) -> impl PartialEq + use<> {
        let (session, place) = (&self.session, self.stages.screen().address());
        let storage = (session.storage.trouble(), self.has_unsaved_work(), self.is_starting());
        (session.game().time().0 / 1000, session.now.today, storage, place)
    }
}
