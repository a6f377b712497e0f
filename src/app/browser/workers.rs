//! The page's end of the workers. A job is cancelled by ending its worker; the next job starts another.
//!
//! The page posts `[request, file]`. The worker posts `null` once it is ready, a number for progress, and bytes for
//! the reply. Anything else means that it has failed.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, MessageEvent, Worker};
use yew::Callback;

use super::find;
use crate::app::shell::{Event, JobId, WorkerKind};

/// How long a worker may take to load, in milliseconds, before the player is told.
const PATIENCE: u32 = 20_000;

/// A reply this large has grown the worker's memory, which only ending the worker gives back.
const LARGE_REPLY: u32 = 1 << 20;

pub(super) struct Workers([Rc<Runner>; 5]);

impl Workers {
    pub(super) fn new(send: &Callback<Event>) -> Self {
        // In the order of `WorkerKind`.
        let metas = [
            "meta[name=nonet-worker]",
            "meta[name=nonet-worker]",
            "meta[name=nonet-reader-worker]",
            "meta[name=nonet-picture-worker]",
            "meta[name=nonet-workbook-worker]",
        ];
        Self(metas.map(|meta| Rc::new(Runner { meta, send: send.clone(), state: RefCell::default() })))
    }

    pub(super) fn run(&self, job: JobId, request: &[u8], file: Option<Blob>) {
        let message = Array::of2(&Uint8Array::from(request), &file.map_or(JsValue::UNDEFINED, Into::into));
        self.0[job.worker as usize].run(job, message);
    }

    pub(super) fn warm_up(&self, worker: WorkerKind) {
        self.0[worker as usize].warm_up();
    }

    pub(super) fn stop(&self, worker: WorkerKind) {
        self.0[worker as usize].stop();
    }
}

struct Runner {
    /// Finds the element that has the worker's address.
    meta: &'static str,
    send: Callback<Event>,
    state: RefCell<WorkerState>,
}

#[derive(Default)]
struct WorkerState {
    worker: Option<Spawned>,
    job: Option<JobId>,
    /// The job's message, until the worker is ready for it.
    unsent: Option<Array>,
}

struct Spawned {
    worker: Worker,
    /// Runs until the worker is ready.
    loading: Option<Timeout>,
    _listeners: [EventListener; 2],
}

impl Drop for Spawned {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Runner {
    fn run(self: &Rc<Self>, job: JobId, message: Array) {
        self.stop();
        let worker = self.state.take().worker.or_else(|| self.spawn());
        let failed = worker.is_none();
        self.state.replace(WorkerState { worker, job: Some(job), unsent: Some(message) });
        if failed { self.fail() } else { self.post() }
    }

    fn warm_up(self: &Rc<Self>) {
        let mut state = self.state.borrow_mut();
        state.worker = state.worker.take().or_else(|| self.spawn());
    }

    /// A worker that is idle, or still loading, is kept.
    fn stop(&self) {
        let mut state = self.state.borrow_mut();
        if state.job.take().is_some() & state.unsent.take().is_none() {
            state.worker = None;
        }
    }

    fn spawn(self: &Rc<Self>) -> Option<Spawned> {
        let worker = Worker::new(&find(self.meta)?.get_attribute("content")?).ok()?;
        let listen = |name: &'static str| {
            let runner = Rc::clone(self);
            EventListener::new(&worker, name, move |event| match event.dyn_ref::<MessageEvent>() {
                Some(message) => runner.receive(&message.data()),
                None => runner.fail(),
            })
        };
        let (listeners, runner) = ([listen("message"), listen("error")], Rc::clone(self));
        Some(Spawned { worker, loading: Some(Timeout::new(PATIENCE, move || runner.fail())), _listeners: listeners })
    }

    fn post(&self) {
        let mut state = self.state.borrow_mut();
        let WorkerState { worker: Some(Spawned { worker, loading: None, .. }), unsent, .. } = &mut *state else {
            return;
        };
        let refused = unsent.take().is_some_and(|message| worker.post_message(&message).is_err());
        drop(state);
        if refused {
            self.fail();
        }
    }

    fn receive(&self, data: &JsValue) {
        let job = self.state.borrow().job;
        if data.is_null() {
            self.state.borrow_mut().worker.iter_mut().for_each(|worker| worker.loading = None);
            self.post();
        } else if let Some((job, percent)) = job.zip(data.as_f64()) {
            self.send.emit(Event::Progress(job, percent as u8));
        } else if let Some((job, bytes)) = job.zip(data.dyn_ref::<Uint8Array>()) {
            let worker = self.state.take().worker.filter(|_| bytes.length() < LARGE_REPLY);
            self.state.borrow_mut().worker = worker;
            let (send, reply) = (self.send.clone(), bytes.to_vec());
            let deliver = move || send.emit(Event::Reply(job, reply));
            // Copying a large reply is work enough for one task; decoding and drawing it get their own.
            if bytes.length() < LARGE_REPLY { deliver() } else { _ = Timeout::new(0, deliver).forget() }
        } else {
            self.fail();
        }
    }

    fn fail(&self) {
        if let Some(job) = self.state.take().job {
            self.send.emit(Event::WorkerFailed(job));
        }
    }
}
