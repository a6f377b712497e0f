//! The worker's end. [`super::workers`] describes the messages.

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

use crate::jobs::{self, Host, Reply};

struct Scope(DedicatedWorkerGlobalScope);

impl Host for Scope {
    fn now(&self) -> f64 {
        self.0.performance().map_or_else(js_sys::Date::now, |performance| performance.now())
    }

    fn progress(&self, percent: u8) {
        self.post(&percent.into());
    }
}

impl Scope {
    fn post(&self, message: &JsValue) {
        // Numbers and bytes can always be posted.
        let _ = self.0.post_message(message);
    }

    fn answer(&self, event: &web_sys::Event) -> Option<Reply> {
        let message: Array = event.dyn_ref::<MessageEvent>()?.data().dyn_into().ok()?;
        let request = jobs::decode(&Uint8Array::new(&message.get(0)).to_vec())?;
        let file = message.get(1).dyn_ref::<Blob>().map(|file| FileReaderSync::new()?.read_as_array_buffer(file));
        Some(match file.transpose() {
            Ok(file) => jobs::answer(request, &file.map_or_else(Vec::new, |it| Uint8Array::new(&it).to_vec()), self),
            Err(_) => Reply::Read(Err("That could not be read. It may be a folder, or have been moved.".to_owned())),
        })
    }
}

/// Answers the page's requests until the page ends the worker.
pub fn run_worker() {
    let global: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let scope = Scope(global.clone());
    scope.post(&JsValue::NULL);
    EventListener::new(&global, "message", move |event| {
        let reply = scope.answer(event).map(|reply| Uint8Array::from(&jobs::encode(&reply)[..]));
        scope.post(&reply.map_or(JsValue::FALSE, Into::into));
    })
    .forget();
}
