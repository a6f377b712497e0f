//! The workers' end. [`super::workers`] describes the messages.

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

use crate::app::features::open;
use crate::app::worker::{self, Host, Request};

/// A worker, at one job.
pub(super) struct WorkerHost {
    pub(super) file: Option<Blob>,
}

impl Host for WorkerHost {
    fn now(&self) -> f64 {
        scope().performance().map_or_else(js_sys::Date::now, |performance| performance.now())
    }

    fn progress(&self, percent: u8) {
        post(&percent.into());
    }

    fn file(&self) -> Option<Vec<u8>> {
        bytes_of(self.file.as_ref()?)
    }
}

pub(super) fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub(super) fn bytes_of(file: &Blob) -> Option<Vec<u8>> {
    let bytes = FileReaderSync::new().ok()?.read_as_array_buffer(file).ok()?;
    Some(Uint8Array::new(&bytes).to_vec())
}

pub(super) fn reply(bytes: &[u8]) {
    post(&Uint8Array::from(bytes).into());
}

fn post(message: &JsValue) {
    // Numbers and bytes can always be posted.
    let _ = scope().post_message(message);
}

/// Hands each of the page's requests to `work`, which is to [`reply`].
pub(super) fn serve<R: DeserializeOwned + 'static>(work: fn(R, WorkerHost)) {
    let unpack = |event: &web_sys::Event| {
        let message: Array = event.dyn_ref::<MessageEvent>()?.data().dyn_into().ok()?;
        let request = worker::decode(&Uint8Array::new(&message.get(0)).to_vec())?;
        Some((request, WorkerHost { file: message.get(1).dyn_into().ok() }))
    };
    post(&JsValue::NULL);
    EventListener::new(&scope(), "message", move |event| match unpack(event) {
        Some((request, host)) => work(request, host),
        None => post(&JsValue::FALSE),
    })
    .forget();
}

/// Answers the page's requests until the page ends the worker.
pub fn run_worker() {
    serve(|request: Request, host| reply(&request.answer(&host)));
}

/// Reads the page's files. It is a small worker of its own, so that on a first visit a file need not wait for the solver.
pub fn run_reader_worker() {
    serve(|read: open::Read, host| reply(&worker::encode(&read.run(&host))));
}

/// Turns the page's workbooks into text. It is a worker of its own, so that only a workbook has its code fetched.
pub fn run_workbook_worker() {
    serve(|(), host| reply(&worker::encode(&open::workbook_text(&host))));
}
