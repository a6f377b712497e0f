//! The browser's history: Back closes what is on top, and Forward brings it back.
//!
//! Each entry of this page holds its level, which is how many layers lay over the game when it was made. Closing a
//! layer by its button leaves its entry in place, since going back by script would race with whatever the player does
//! next. Back passes over such spare entries, and the next layer to open uses one again.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use yew::Callback;

use super::{fragment, output, window};
use crate::app::shell::{Event, Location};

pub(super) struct PageHistory {
    position: Rc<HistoryPosition>,
    _listener: Option<EventListener>,
}

#[derive(Default)]
struct HistoryPosition {
    /// That of the current entry.
    level: Cell<usize>,
    /// How many layers are open.
    depth: Cell<usize>,
}

impl PageHistory {
    pub(super) fn new(send: Callback<Event>) -> Self {
        let position = Rc::new(HistoryPosition::default());
        position.level.set(stored_level().unwrap_or(0));
        let moving = position.clone();
        let on_move = move |_: &web_sys::Event| moving.follow_player().into_iter().for_each(|event| send.emit(event));
        Self { position, _listener: window().map(|window| EventListener::new(&window, "popstate", on_move)) }
    }

    /// A browser may refuse changes that come too quickly. They are then made at the next tick.
    pub(super) fn show(&self, Location { depth, fragment: wanted }: Location) -> Option<()> {
        let (history, HistoryPosition { level, .. }) = (window()?.history().ok()?, &*self.position);
        let address =
            |fragment: &str| if fragment.is_empty() { output::address() } else { Some(output::link(fragment)) };
        self.position.depth.set(depth);
        if stored_level().is_none() {
            history.replace_state(&level.get().into(), "").ok()?;
        }
        while level.get() < depth {
            history.push_state(&JsValue::from(level.get() + 1), "").ok()?;
            level.set(level.get() + 1);
        }
        let wanted = wanted.filter(|wanted| *wanted != fragment())?;
        history.replace_state_with_url(&level.get().into(), "", Some(&address(&wanted)?)).ok()
    }
}

impl HistoryPosition {
    fn follow_player(&self) -> Option<Event> {
        let Some(level) = stored_level() else {
            self.level.set(0);
            return Some(Event::Link(fragment()));
        };
        let (before, depth) = (self.level.replace(level), self.depth.get());
        if level > before {
            return Some(Event::Forward(level - before, fragment()));
        }
        if level < before && level >= depth {
            // A spare entry: go on to the one below the top layer, or with none open, to the page before this.
            window()?.history().ok()?.go_with_delta(depth as i32 - 1 - level as i32).ok()?;
        }
        (level < depth).then(|| Event::Back(depth - level))
    }
}

/// `None` for an entry that a link has just made.
pub(super) fn stored_level() -> Option<usize> {
    Some(window()?.history().ok()?.state().ok()?.as_f64()? as usize)
}
