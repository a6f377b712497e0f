//! The page's state. [`Model::update`] takes an event and the time, and gives the effects for the browser to carry out.
//!
//! Nothing here touches the browser. Storage comes in as a [`Store`], so that two tabs racing is a native test.

mod action;
mod editing;
mod export;
mod games;
mod guide;
mod help;
mod keys;
mod message;
mod opening;
mod scene;
mod selection;
mod starters;
mod statistics;
mod storing;
mod tasks;
#[cfg(test)]
mod tests;
pub(crate) mod words;
mod writing;

use std::rc::Rc;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

pub(crate) use action::{
    Action, Edit, Effect, Event, Export, Extent, Games, Help, Input, Key, Lane, Open, Select, Ticket, Write,
};
pub(crate) use editing::Editor;
pub(crate) use guide::{Guide, Teaching, Tour};
pub(crate) use keys::KeyPress;
pub(crate) use message::{Message, Tone};
pub(crate) use scene::{CellScene, Emphasis, Flag, Mark, Scene};
pub(crate) use selection::Selection;
pub(crate) use starters::STARTERS;
pub(crate) use statistics::Statistics;
pub(crate) use tasks::Task;
pub(crate) use writing::Pen;

use crate::game::{Game, Outcome};
use crate::jobs::{Grade, Verdict};
use crate::logic::Topic;
use crate::saves::{Collection, GameId, Library, SavedGame, Settings, Slot, Store, Writer};

/// What the page starts from.
pub(crate) struct Start {
    pub(crate) store: Rc<dyn Store>,
    /// This tab's own store, which outlasts a reload.
    pub(crate) tab_store: Rc<dyn Store>,
    pub(crate) seed: u64,
    /// Milliseconds since 1970.
    pub(crate) now: u64,
    pub(crate) visible: bool,
    /// The address's fragment, without its `#`.
    pub(crate) link: String,
}

/// What the board is being used for.
pub(crate) enum Activity {
    Playing,
    Paused,
    Editing(Editor),
    Guided(Guide),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dialog {
    New,
    Practice,
    Open,
    Collection { first: usize },
    Games { first: usize, renaming: Option<GameId> },
    Damaged,
    Menu,
    Export(Extent),
    Settings,
    Statistics,
    Keys,
}

impl Dialog {
    pub(crate) const GAMES: Self = Self::Games { first: 0, renaming: None };
}

pub(crate) struct Model {
    pub(crate) current: SavedGame,
    /// The worker's findings on the current givens, as they lie now.
    pub(crate) verdict: Option<Verdict>,
    pub(crate) grade: Option<Grade>,
    pub(crate) activity: Activity,
    pub(crate) selection: Selection,
    pub(crate) pen: Pen,
    /// In digit-first play, the key that a tap on a cell uses.
    pub(crate) held: Option<Key>,
    pub(crate) settings: Settings,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) message: Option<Message>,
    /// The last move, in words for a screen reader.
    pub(crate) announcement: String,
    /// The job that the player is waiting for.
    pub(crate) task: Option<Task>,
    pub(crate) library: Library,
    pub(crate) collection: Option<Collection>,
    pub(crate) catalogue: Vec<Topic>,
    pub(crate) new_release: bool,
    /// Whether the player has looked at the damaged records, after which the notice steps back.
    pub(crate) damage_seen: bool,
    /// Milliseconds since 1970, at the last event.
    pub(crate) now: u64,
    storing: storing::Storing,
    deleted: Vec<SavedGame>,
    restoring: Option<games::Restoring>,
    background: Option<Ticket>,
    /// Until the first tick the worker is left alone, so that its download does not hold up the board.
    starting: bool,
    tickets: u32,
    last_second: u64,
    writer: Writer,
    visible: bool,
    random: SplitMix64,
    effects: Vec<Effect>,
}

impl Model {
    pub(crate) fn start(start: Start) -> (Self, Vec<Effect>) {
        let mut random = SplitMix64::seed_from_u64(start.seed);
        let mut library = Library::new(start.store, random.next_u64());
        let mut model = Self {
            current: starters::first_game(start.now),
            verdict: None,
            grade: None,
            activity: Activity::Playing,
            selection: Selection::default(),
            pen: Pen::Digit,
            held: None,
            settings: library.get(Slot::Settings).unwrap_or_default(),
            dialog: None,
            message: None,
            announcement: String::new(),
            task: None,
            collection: library.get(Slot::Collection),
            library,
            catalogue: Vec::new(),
            new_release: false,
            damage_seen: false,
            now: start.now,
            storing: storing::Storing::new(start.tab_store),
            deleted: Vec::new(),
            restoring: None,
            background: None,
            starting: true,
            tickets: 0,
            last_second: start.now / 1000,
            writer: Writer(0),
            visible: start.visible,
            random,
            effects: vec![Effect::Soon],
        };
        model.return_to_last_game();
        model.follow_link(&start.link);
        let effects = std::mem::take(&mut model.effects);
        (model, effects)
    }

    pub(crate) fn update(&mut self, event: Event, now: u64) -> Vec<Effect> {
        // The clock takes the real time between events, so late or missing ticks cost nothing.
        if self.clock_runs() {
            let clock = &mut self.current.game.clock.0;
            *clock = clock.saturating_add(now.saturating_sub(self.now));
        }
        let new_second = now / 1000 != self.last_second;
        self.now = now;
        match event {
            Event::Player(action) => self.act(action),
            Event::Tick if self.starting => {
                self.starting = false;
                self.judge();
            }
            Event::Tick if new_second => {
                self.last_second = now / 1000;
                self.keep_up_storage();
                self.autoplay();
            }
            Event::Tick => {}
            Event::Idle => self.catch_up(),
            Event::Visible(visible) => {
                self.visible = visible;
                if visible { self.follow_store() } else { self.save_clock() }
            }
            Event::Stored(key) => self.notice_store(key.as_deref()),
            Event::Link(fragment) => self.follow_link(&fragment),
            Event::File { name, size } => self.open_file(name, size),
            Event::Progress(ticket, percent) => self.progress(ticket, percent),
            Event::Reply(ticket, reply) => self.take_reply(ticket, *reply),
            Event::WorkerFailed(ticket) => self.worker_failed(ticket),
            Event::Copied(true) => self.say(Message::plain("Copied.")),
            Event::Copied(false) => self.say(Message::fault("The browser would not copy it. Download it instead.")),
            Event::NewRelease => self.new_release = true,
        }
        std::mem::take(&mut self.effects)
    }

    pub(crate) fn game(&self) -> &Game {
        &self.current.game
    }

    /// All that a tick can change on the screen, so that most ticks need no drawing.
    pub(crate) fn ticking_parts(&self) -> impl PartialEq + use<> {
        let step = if let Activity::Guided(Guide::Walk { tour, .. }) = &self.activity { tour.index } else { 0 };
        (self.game().clock.0 / 1000, self.storage_trouble(), step)
    }

    fn clock_runs(&self) -> bool {
        let at_play = matches!(self.activity, Activity::Playing | Activity::Guided(_));
        self.visible && at_play && self.game().outcome() == Outcome::Open
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Select(select) => self.select(select),
            Action::Write(write) => self.write(write),
            Action::Help(help) => self.help(help),
            Action::Open(open) => self.open(open),
            Action::Games(games) => self.manage(games),
            Action::Export(export) => self.export(export),
            Action::Edit(edit) => self.edit(edit),
            Action::Show(dialog) => self.show(dialog),
            Action::CloseDialog => {
                self.cancel_search();
                self.dialog = None;
            }
            Action::Settings(settings) => self.change_settings(settings),
            Action::Pause => self.toggle_pause(),
            Action::Dismiss => self.dismiss(),
            Action::Reload => {
                self.save_clock();
                self.effects.push(Effect::Reload);
            }
        }
    }

    fn show(&mut self, dialog: Dialog) {
        if self.dialog.is_none_or(|open| std::mem::discriminant(&open) != std::mem::discriminant(&dialog)) {
            self.message = None;
            if matches!(dialog, Dialog::Games { .. }) {
                self.offer_undelete();
            }
        }
        self.dialog = Some(dialog);
        match dialog {
            Dialog::Practice => self.fetch_catalogue(),
            Dialog::Games { .. } => self.save_clock(),
            Dialog::Damaged => self.damage_seen = true,
            _ => {}
        }
    }

    fn toggle_pause(&mut self) {
        self.dialog = None;
        match self.activity {
            Activity::Paused => {
                self.activity = Activity::Playing;
                self.announce("Playing.");
                self.effects.push(Effect::FocusBoard);
            }
            Activity::Playing | Activity::Guided(_) if self.game().outcome() == Outcome::Open => {
                self.cancel_help();
                self.activity = Activity::Paused;
                self.announce("Paused. The board is hidden.");
                self.save_clock();
            }
            _ => {}
        }
    }

    fn dismiss(&mut self) {
        if self.task.is_some() {
            return self.cancel_task();
        }
        if matches!(self.activity, Activity::Guided(_)) {
            self.activity = Activity::Playing;
            self.effects.push(Effect::FocusBoard);
        }
        self.message = None;
        self.held = None;
        self.selection.collapse();
    }

    fn say(&mut self, message: Message) {
        self.message = Some(message);
    }

    /// Says this after an earlier message, which the player may not have read yet.
    fn say_too(&mut self, message: Message) {
        self.message = Some(message.after(self.message.take()));
    }

    fn announce(&mut self, text: &str) {
        // A live region stays silent unless its text changes.
        let repeat = self.announcement == text;
        self.announcement = format!("{text}{}", if repeat { " " } else { "" });
    }
}
