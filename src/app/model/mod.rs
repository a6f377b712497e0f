//! The page's state. [`Model::update`] takes an event and the time, and gives the effects for the browser to carry out.
//! [`Model::page`] gives what is to be drawn.
//!
//! Each part of the state has one owner: [`CurrentGame`], [`Screen`], [`Input`], [`Jobs`] and the [`Profile`]. The
//! model only routes events between them, in `routes/`. Nothing here touches the browser. Storage comes in as a
//! [`Store`], so that two tabs racing is a native test.

mod action;
mod appraisal;
mod bookmark;
mod current_game;
mod daily;
mod event;
mod input;
mod jobs;
pub(crate) mod page;
mod post;
mod restoring;
mod routes;
mod screen;
mod starters;
mod statistics;
#[cfg(test)]
mod tests;
pub(crate) mod words;

use std::rc::Rc;

pub(crate) use action::{
    Action, AfterBackup, Browse, Corners, Editing, Excerpt, Export, Extent, Games, Help, Learn, Open, Picker, Reach,
    Revisit, Select, Toolbox, Write,
};
use appraisal::Appraisal;
use current_game::CurrentGame;
pub(crate) use daily::DAILY_LEVELS;
pub(crate) use event::{Attachment, Effect, Event, FileHandle, Lane, Ticket};
use input::Input;
pub(crate) use input::{Key, KeyPress, Lights, Pen, Tool};
use jobs::Jobs;
pub(crate) use jobs::Task;
pub(crate) use post::Post;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use restoring::Restoring;
use screen::Screen;
pub(crate) use screen::review::{Answer, Marking, OpenReview, View};
pub(crate) use screen::{
    Attempt, Dialog, Guide, Ink, Leaf, Message, Reading, Shot, ShownStep, Study, Tone, Tour, Walk,
};
pub(crate) use starters::STARTERS;
pub(crate) use statistics::Statistics;

use crate::app::day::{Day, Now};
use crate::app::game::Sheet;
use crate::app::saves::{BackupWriter, Profile, PuzzleId, Storage, Store};
use crate::engine::board::Position;

/// In milliseconds.
const LONGEST_START: u64 = 1500;

/// What the page starts from.
pub(crate) struct Start {
    pub(crate) store: Rc<dyn Store>,
    /// This tab's own store, which outlasts a reload.
    pub(crate) tab_store: Rc<dyn Store>,
    pub(crate) seed: u64,
    pub(crate) now: Now,
    pub(crate) visible: bool,
    /// The address's fragment, without its `#`.
    pub(crate) link: String,
}

pub(crate) struct Model {
    current: CurrentGame,
    screen: Screen,
    input: Input,
    jobs: Jobs<Self>,
    profile: Profile,
    storage: Rc<Storage>,
    postponed: Vec<routes::Postponed>,
    /// Until when the first drawing may wait for a link's game to come from the database.
    starting_until: u64,
    appraisal: Option<Appraisal>,
    restores: Vec<Restoring>,
    backup: Option<(BackupWriter, AfterBackup)>,
    /// Milliseconds since 1970, at the event in hand.
    now: u64,
    today: Day,
    random: SplitMix64,
    effects: Vec<Effect>,
}

impl Model {
    pub(crate) fn start(start: Start) -> (Self, Vec<Effect>) {
        let mut random = SplitMix64::seed_from_u64(start.seed);
        let (storage, Now { millis: now, today }) = (Storage::open(start.store), start.now);
        let mut model = Self {
            profile: Profile::open(&storage),
            current: CurrentGame::open_last(
                &storage,
                &Storage::without_database(start.tab_store),
                random.next_u64(),
                now,
            ),
            screen: Screen::new(start.visible),
            input: Input::default(),
            jobs: Jobs::new(now),
            effects: Vec::new(),
            storage,
            postponed: Vec::new(),
            starting_until: now + LONGEST_START,
            appraisal: None,
            restores: Vec::new(),
            backup: None,
            now,
            today,
            random,
        };
        routes::start(&mut model, &start.link);
        let effects = routes::settle(&mut model);
        (model, effects)
    }

    pub(crate) fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        (self.now, self.today) = (now.millis, now.today);
        self.current.pass_time(now.millis);
        routes::route(self, event);
        routes::settle(self)
    }

    /// Whether leaving the page now would lose something that the player has done.
    pub(crate) fn has_unsaved_work(&self) -> bool {
        self.storage.has_unstored() || !self.restores.is_empty()
    }

    /// Whether a link's game is about to come, so that drawing the last game would only flash it.
    pub(crate) fn is_starting(&self) -> bool {
        self.now < self.starting_until
    }

    /// What an export writes: the board on show, or the game under an explanation.
    fn outgoing(&self, extent: Extent) -> Position {
        match (self.screen.editor(), extent) {
            (_, Extent::Puzzle) => self.outgoing_board().givens().into(),
            (Some(editor), Extent::Position) => editor.position(),
            (None, Extent::Position) => self.outgoing_board().position(),
        }
    }

    fn outgoing_board(&self) -> Sheet {
        let studied = self.screen.study().and_then(Study::position).map(Sheet::showing);
        let edited = self.screen.editor().map(|editor| Sheet::showing(&editor.position()));
        let lent = studied.or(edited).or_else(|| self.screen.review().map(OpenReview::sheet));
        lent.unwrap_or_else(|| self.current.sheet().clone())
    }

    fn post(&self, excerpt: Excerpt) -> Option<Post> {
        Post::of(self.screen.guide()?, excerpt, &self.current.sheet().position())
    }

    /// Whether the puzzle is in a paused game, and so must not be seen.
    fn is_paused(&self, puzzle: PuzzleId) -> bool {
        let current = self.current.saved();
        (current.is_paused() && current.id().puzzle == puzzle) || self.current.library().index().has_paused(puzzle)
    }

    /// The findings on the current puzzle, once there are any.
    fn appraisal(&self) -> Option<Appraisal> {
        self.appraisal.filter(|appraisal| appraisal.puzzle == *self.current.game().puzzle())
    }
}
