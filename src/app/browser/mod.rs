//! The browser's side of the model: it turns what happens into events, and carries out effects.

mod cues;
mod database;
mod decoding;
mod double_tap;
pub(crate) mod focus;
mod history;
pub(crate) mod language;
mod listeners;
mod output;
mod picture_main;
mod storage;
mod worker_main;
mod workers;

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
pub use picture_main::run_picture_worker;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, Document, Element, File, FileList, Window};
pub use worker_main::{run_reader_worker, run_workbook_worker, run_worker};
use yew::Callback;

use crate::app::day::{Day, MILLIS_PER_DAY, Now};
use crate::app::features::daily::DailyMessage;
use crate::app::features::open::{ChosenFile, OpenMessage};
use crate::app::features::share::ShareMessage;
use crate::app::saves::Theme;
use crate::app::shell::{Attachment, Effect, Event, FileHandle, Location, Message, Start};

pub(crate) fn window() -> Option<Window> {
    web_sys::window()
}

pub(crate) fn document() -> Option<Document> {
    window()?.document()
}

pub(crate) fn find(selector: &str) -> Option<Element> {
    document()?.query_selector(selector).ok()?
}

pub(crate) fn now() -> Now {
    let millis = js_sys::Date::now() as u64;
    Now { millis, today: local_day(millis) }
}

pub(crate) fn start() -> Start {
    let random = || u64::from((js_sys::Math::random() * f64::from(u32::MAX)) as u32);
    Start {
        store: Rc::new(storage::WebStorage::Local),
        tab_store: Rc::new(storage::WebStorage::Session),
        seed: random() << 32 | random(),
        now: now(),
        local_day,
        visible: is_visible(),
        address: output::address().unwrap_or_default(),
        link: fragment(),
        is_own_address: history::stored_level().is_some(),
    }
}

fn is_visible() -> bool {
    document().is_some_and(|document| document.visibility_state() == web_sys::VisibilityState::Visible)
}

fn fragment() -> String {
    window().and_then(|window| window.location().hash().ok()).unwrap_or_default().trim_start_matches('#').to_owned()
}

/// The day of this moment where the player is.
fn local_day(millis: u64) -> Day {
    let behind_utc = js_sys::Date::new(&(millis as f64).into()).get_timezone_offset() * 60_000.0;
    Day((millis.saturating_add_signed(-behind_utc as i64) / MILLIS_PER_DAY) as u32)
}

pub(crate) fn set_theme(theme: Theme) {
    let theme = match theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
        Theme::Contrast => "contrast",
    };
    // Setting it again would restyle the whole page.
    if let Some(root) = find(&format!("html:not([data-theme={theme}])")) {
        let _ = root.set_attribute("data-theme", theme);
    }
}

/// Puts a plain message in place of the page, for when it cannot go on.
pub(crate) fn show_crash() {
    if let Some(root) = find("html") {
        let _ = root.set_attribute("data-trouble", "crash");
    }
}

/// Tells the model of files by name and size. Only a worker reads them, so that a large one cannot freeze the page.
pub(crate) fn chosen_file(files: &FileList) -> Option<Message> {
    let file = files.get(0)?;
    let chosen = ChosenFile {
        name: file.name(),
        size: file.size() as u64,
        typed_as_picture: file.type_().starts_with("image/"),
        others: (1..files.length()).filter_map(|index| Some(files.get(index)?.name())).collect(),
        handle: FileHandle(Rc::new(file)),
    };
    Some(OpenMessage::File(chosen).into())
}

fn blob_of(handle: &FileHandle) -> Option<Blob> {
    handle.0.downcast_ref::<File>().cloned().map(Into::into)
}

pub(crate) struct Browser {
    speaker: cues::Speaker,
    workers: workers::Workers,
    database: database::IndexedDb,
    history: history::PageHistory,
    send: Callback<Event>,
    /// It is there only while leaving would lose something, for it keeps the page out of the back-forward cache.
    leaving: Option<EventListener>,
    asked_to_persist: Cell<bool>,
    _listeners: Vec<EventListener>,
    _ticker: Interval,
}

impl Browser {
    pub(crate) fn new(send: Callback<Event>) -> Self {
        let tick = send.clone();
        Self {
            speaker: cues::Speaker::default(),
            workers: workers::Workers::new(&send),
            database: database::IndexedDb::new(send.reform(Event::Database)),
            history: history::PageHistory::new(send.clone()),
            leaving: None,
            asked_to_persist: Cell::new(false),
            _listeners: listeners::listen(&send).into_iter().chain(double_tap::guard()).flatten().collect(),
            _ticker: Interval::new(250, move || tick.emit(Event::Tick)),
            send,
        }
    }

    pub(crate) fn ask_before_leaving(&mut self, ask: bool) {
        if ask != self.leaving.is_some() {
            self.leaving = ask.then(listeners::ask_before_leaving).flatten();
        }
    }

    pub(crate) fn show_location(&self, location: Location) {
        self.history.show(location);
    }

    /// Carries out every effect but those on the focus, which wait for the render.
    pub(crate) fn perform(&self, effect: Effect) {
        let send = self.send.clone();
        let share = send.reform(|message: ShareMessage| Event::Message(message.into()));
        let on_copying = |link: String, copied: ShareMessage| {
            share.reform(move |done| if done { copied.clone() } else { ShareMessage::LinkNotCopied(link.clone()) })
        };
        match effect {
            Effect::Run(job, request, attachment) => {
                let file = match attachment {
                    Attachment::Nothing => None,
                    Attachment::Text(text) => output::blob(&text),
                    Attachment::File(file) => blob_of(&file),
                };
                self.workers.run(job, &request, file);
            }
            Effect::WarmUp(worker) => self.workers.warm_up(worker),
            Effect::Stop(worker) => self.workers.stop(worker),
            Effect::Soon => _ = Timeout::new(0, move || send.emit(Event::Idle)).forget(),
            Effect::Database(request) => self.database.perform(request),
            Effect::AskToPersist if !self.asked_to_persist.replace(true) => _ = storage::ask_to_persist(),
            Effect::Download { name, text } => _ = output::download(&name, &text),
            Effect::Copy(text) => output::copy(&text, share.reform(ShareMessage::Copied)),
            Effect::CopyLink(fragment) => {
                let link = output::link(&fragment);
                output::copy(&link, on_copying(link.clone(), ShareMessage::Copied(true)));
            }
            Effect::ShareLink(fragment) => {
                let link = output::link(&fragment);
                output::share(link.clone(), on_copying(link, ShareMessage::CopiedInstead));
            }
            Effect::ShareResult { text, fragment } => output::share_text(
                &text,
                &fragment,
                send.reform(|done| Event::Message(DailyMessage::ResultCopied(done).into())),
            ),
            Effect::LoadLanguage(chosen) => {
                spawn_local(async move { send.emit(Event::LanguageLoaded(language::change(chosen).await)) });
            }
            Effect::Sound(cue) => _ = self.speaker.play(cue),
            Effect::Vibrate(cue) => _ = cues::vibrate(cue),
            Effect::Pick(picker) => _ = output::pick(picker),
            Effect::Print => _ = window().map(|window| window.print()),
            Effect::Install => _ = output::install(),
            Effect::Reload => _ = window().map(|window| window.location().reload()),
            Effect::AskToPersist | Effect::FocusBoard | Effect::FocusCard | Effect::FocusLanguage => {}
        }
    }
}
