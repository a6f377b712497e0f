//! The jobs that are under way.

use serde::de::DeserializeOwned;

use super::event::{Attachment, Effect};
use super::message::Message;
use crate::app::worker;
use crate::app::worker::Job;
use crate::language::Text;

/// The worker is left alone this long at the start, so that its download does not hold up the board.
const FIRST_REST: u64 = 200;
const LONGEST_REST: u64 = 30_000;
/// A background job that has run this long gives way to another. A shorter wait costs less than a new worker.
const PATIENCE: u64 = 1000;

/// Each is a worker of its own, so that rating a hard puzzle never holds up a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WorkerKind {
    Foreground,
    Background,
    Reader,
    Picture,
    Workbook,
}

/// Tells a job's reply from a late one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct JobId {
    pub(crate) worker: WorkerKind,
    number: u32,
}

/// Makes a message of a job's reply, or `None` if that cannot be decoded.
type ReplyHandler = Box<dyn FnOnce(&[u8]) -> Option<Message>>;

/// A request for a worker, and what is to become of its reply.
pub(crate) struct JobCall {
    worker: WorkerKind,
    request: Vec<u8>,
    attachment: Attachment,
    on_reply: ReplyHandler,
}

impl JobCall {
    pub(crate) fn new<J: Job, M: Into<Message>>(job: J, on_reply: impl FnOnce(J::Reply) -> M + 'static) -> Self {
        Self::for_worker(WorkerKind::Foreground, worker::encode(&job.into()), on_reply)
    }

    pub(crate) fn for_worker<R: DeserializeOwned, M: Into<Message>>(
        worker: WorkerKind,
        request: Vec<u8>,
        on_reply: impl FnOnce(R) -> M + 'static,
    ) -> Self {
        let on_reply = Box::new(|bytes: &[u8]| Some(on_reply(worker::decode(bytes)?).into()));
        Self { worker, request, attachment: Attachment::Nothing, on_reply }
    }

    pub(crate) fn with(self, attachment: Attachment) -> Self {
        Self { attachment, ..self }
    }
}

/// What the player is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Task {
    pub(super) purpose: Purpose,
    pub(super) label: Text,
    pub(super) percent: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    /// About the position as it is, so any move makes it void.
    Help,
    /// Help too, for which further presses of Hint can wait.
    Hint,
    /// Leads to another board or stage, so a move does not call it off.
    Opening,
    /// Serves the open dialog, and ends with it.
    Dialog,
    /// Work with the database, which no worker does and which cannot be cancelled.
    Storage,
}

impl Task {
    pub(crate) fn new(purpose: Purpose, label: Text) -> Self {
        Self { purpose, label, percent: None }
    }

    pub(crate) fn at(self, percent: u8) -> Self {
        Self { percent: Some(percent), ..self }
    }
}

struct BackgroundJob {
    id: JobId,
    on_reply: ReplyHandler,
    request: Vec<u8>,
    started: u64,
}

/// One job that the player waits for, and one in the background.
pub(super) struct Tasks {
    awaited: Option<(JobId, ReplyHandler, Task)>,
    background: Option<BackgroundJob>,
    /// Background jobs that have failed in a row, and when the next may start.
    failures: u32,
    rest_until: u64,
    last_number: u32,
}

impl Tasks {
    pub(super) fn new(now: u64) -> Self {
        Self { awaited: None, background: None, failures: 0, rest_until: now + FIRST_REST, last_number: 0 }
    }

    pub(super) fn awaited(&self) -> Option<Task> {
        self.awaited.as_ref().map(|(.., task)| task.clone())
    }

    pub(super) fn start(&mut self, task: Task, call: JobCall) -> Vec<Effect> {
        let id = self.next_id(call.worker);
        // In its own worker, the new job puts an end to the earlier by itself.
        let earlier =
            self.awaited.replace((id, call.on_reply, task)).map(|it| it.0.worker).filter(|&it| it != id.worker);
        earlier.map(Effect::Stop).into_iter().chain([Effect::Run(id, call.request, call.attachment)]).collect()
    }

    pub(super) fn is_background_free(&self, now: u64) -> bool {
        // A rest that seems longer than any was is the work of a system clock that has been set back.
        let resting = (1..=LONGEST_REST).contains(&self.rest_until.saturating_sub(now));
        self.background.as_ref().is_none_or(|job| now.abs_diff(job.started) >= PATIENCE) && !resting
    }

    /// Does nothing if that very job is under way. In its own worker, a new job puts an end to the earlier.
    pub(super) fn start_in_background(&mut self, call: JobCall, now: u64) -> Option<Effect> {
        if self.background.as_ref().is_some_and(|job| job.request == call.request) {
            return None;
        }
        let id = self.next_id(WorkerKind::Background);
        self.background =
            Some(BackgroundJob { id, on_reply: call.on_reply, request: call.request.clone(), started: now });
        Some(Effect::Run(id, call.request, call.attachment))
    }

    /// Ends the awaited job if its purpose passes the test.
    pub(super) fn cancel_if(&mut self, test: impl Fn(Purpose) -> bool) -> Option<Effect> {
        self.awaited.take_if(|(.., task)| test(task.purpose)).map(|(id, ..)| Effect::Stop(id.worker))
    }

    pub(super) fn set_progress(&mut self, id: JobId, percent: u8) {
        if let Some((.., task)) = self.awaited.as_mut().filter(|it| it.0 == id) {
            task.percent = Some(percent);
        }
    }

    /// What is to be done with this job's reply, unless it was called off.
    pub(super) fn replied(&mut self, id: JobId) -> Option<ReplyHandler> {
        let handler = self.take(id)?;
        (self.failures, self.rest_until) = (0, 0);
        Some(handler)
    }

    /// Says whether the player should be told. The background tries again by itself, and one failure may be a fluke.
    pub(super) fn failed(&mut self, id: JobId, now: u64) -> bool {
        if self.take(id).is_none() {
            return false;
        }
        if id.worker == WorkerKind::Background {
            self.rest_until = now + (1000 << self.failures.min(5)).min(LONGEST_REST);
            self.failures += 1;
        }
        id.worker != WorkerKind::Background || self.failures == 2
    }

    fn take(&mut self, id: JobId) -> Option<ReplyHandler> {
        let awaited = self.awaited.take_if(|it| it.0 == id).map(|it| it.1);
        awaited.or_else(|| self.background.take_if(|job| job.id == id).map(|job| job.on_reply))
    }

    fn next_id(&mut self, worker: WorkerKind) -> JobId {
        self.last_number = self.last_number.wrapping_add(1);
        JobId { worker, number: self.last_number }
    }
}
