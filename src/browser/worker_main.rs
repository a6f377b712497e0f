//! The worker's end. [`super::workers`] describes the messages.

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

use crate::jobs::{self, Host, Request};

/// The worker, at one job.
struct AtWork<'a> {
    scope: &'a DedicatedWorkerGlobalScope,
    file: JsValue,
}

impl Host for AtWork<'_> {
    fn now(&self) -> f64 {
        self.scope.performance().map_or_else(js_sys::Date::now, |performance| performance.now())
    }

    fn progress(&self, percent: u8) {
        post(self.scope, &percent.into());
    }

    fn file(&self) -> Option<Vec<u8>> {
        let bytes = FileReaderSync::new().ok()?.read_as_array_buffer(self.file.dyn_ref()?).ok()?;
        Some(Uint8Array::new(&bytes).to_vec())
    }
}

fn post(scope: &DedicatedWorkerGlobalScope, message: &JsValue) {
    // Numbers and bytes can always be posted.
    let _ = scope.post_message(message);
}

fn answer(scope: &DedicatedWorkerGlobalScope, event: &web_sys::Event) -> Option<Vec<u8>> {
    let message: Array = event.dyn_ref::<MessageEvent>()?.data().dyn_into().ok()?;
    let request: Request = jobs::decode(&Uint8Array::new(&message.get(0)).to_vec())?;
    Some(request.answer(&AtWork { scope, file: message.get(1) }))
}

/// Answers the page's requests until the page ends the worker.
pub fn run_worker() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    post(&scope, &JsValue::NULL);
    EventListener::new(&scope.clone(), "message", move |event| {
        post(&scope, &answer(&scope, event).map_or(JsValue::FALSE, |reply| Uint8Array::from(&reply[..]).into()));
    })
    .forget();
}
