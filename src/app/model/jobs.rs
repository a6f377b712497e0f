//! The requests that are under way.

use serde::de::DeserializeOwned;

use super::{Attachment, Effect, FileHandle, Lane, Ticket};
use crate::app::jobs::picture::{self, ReadPicture};
use crate::app::jobs::{self, Job, Request};

/// The worker is left alone this long at the start, so that its download does not hold up the board.
const FIRST_REST: u64 = 200;
const LONGEST_REST: u64 = 30_000;

/// What is to be done with a reply, once it is decoded as its job's own type. `None` if it cannot be.
pub(super) type Sequel<M> = Box<dyn FnOnce(&mut M, &[u8]) -> Option<()>>;

/// The jobs of a model `M`: one that the player waits for, and one in the background.
pub(super) struct Jobs<M> {
    awaited: Option<(Pending<M>, Task)>,
    background: Option<Pending<M>>,
    /// Background jobs that have failed in a row, and when the next may start.
    failures: u32,
    rest_until: u64,
    tickets: u32,
    effects: Vec<Effect>,
}

struct Pending<M> {
    ticket: Ticket,
    sequel: Sequel<M>,
}

/// The job that the player is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Task {
    pub(super) purpose: Purpose,
    pub(crate) label: &'static str,
    pub(crate) percent: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    /// About the position as it is, so any move makes it void.
    Help,
    /// Help too, for which further presses of Hint can wait.
    Hint,
    /// Leads to another board or view, so a move does not call it off.
    Opening,
    /// Serves the open dialog, and ends with it.
    Dialog,
    /// Work with the database, which no worker does and which runs to its end.
    Storage,
}

impl Task {
    pub(crate) fn can_cancel(self) -> bool {
        self.purpose != Purpose::Storage
    }
}

impl<M: 'static> Jobs<M> {
    pub(super) fn new(now: u64) -> Self {
        Self {
            awaited: None,
            background: None,
            failures: 0,
            rest_until: now + FIRST_REST,
            tickets: 0,
            effects: Vec::new(),
        }
    }

    pub(super) fn task(&self) -> Option<Task> {
        self.awaited.as_ref().map(|(_, task)| *task)
    }

    /// Starts a job for the player to wait for, in place of any other.
    pub(super) fn start<J: Job>(
        &mut self,
        task: (Purpose, &'static str),
        job: J,
        attachment: Attachment,
        then: impl FnOnce(&mut M, J::Reply) + 'static,
    ) {
        let pending = self.run(Lane::Awaited, job.into(), attachment, sequel(then));
        self.wait_for(pending, task);
    }

    /// The same, for the picture worker.
    pub(super) fn start_picture(
        &mut self,
        task: (Purpose, &'static str),
        job: ReadPicture,
        file: FileHandle,
        then: impl FnOnce(&mut M, picture::Reply) + 'static,
    ) {
        let ticket = self.ticket(Lane::Picture);
        self.effects.push(Effect::ReadPicture(ticket, job, file));
        self.wait_for(Pending { ticket, sequel: sequel(then) }, task);
    }

    /// Starts a job in the background, unless that lane is busy or resting. The caller simply offers it again later.
    pub(super) fn offer<J: Job>(&mut self, now: u64, job: J, then: impl FnOnce(&mut M, J::Reply) + 'static) {
        if self.takes_offers(now) {
            self.background = Some(self.run(Lane::Background, job.into(), Attachment::Nothing, sequel(then)));
        }
    }

    pub(super) fn takes_offers(&self, now: u64) -> bool {
        // A rest that seems longer than any was is the work of a system clock that has been set back.
        let resting = (1..=LONGEST_REST).contains(&self.rest_until.saturating_sub(now));
        self.background.is_none() && !resting
    }

    /// Ends the awaited job if it has one of these purposes.
    pub(super) fn cancel(&mut self, purposes: &[Purpose]) {
        if let Some((pending, _)) = self.awaited.take_if(|(_, task)| purposes.contains(&task.purpose)) {
            self.effects.push(Effect::Stop(pending.ticket.lane));
        }
    }

    pub(super) fn progress(&mut self, ticket: Ticket, percent: u8) {
        if let Some((_, task)) = self.awaited.as_mut().filter(|(pending, _)| pending.ticket == ticket) {
            task.percent = Some(percent);
        }
    }

    /// What is to be done with this ticket's reply, unless its job was called off.
    pub(super) fn replied(&mut self, ticket: Ticket) -> Option<Sequel<M>> {
        let pending = self.take(ticket)?;
        (self.failures, self.rest_until) = (0, 0);
        Some(pending.sequel)
    }

    /// Says whether the player should be told. The background tries again by itself, and one failure may be a fluke.
    pub(super) fn failed(&mut self, ticket: Ticket, now: u64) -> bool {
        if self.take(ticket).is_none() {
            return false;
        }
        if ticket.lane == Lane::Background {
            self.rest_until = now + (1000 << self.failures.min(5)).min(LONGEST_REST);
            self.failures += 1;
        }
        ticket.lane != Lane::Background || self.failures == 2
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn take(&mut self, ticket: Ticket) -> Option<Pending<M>> {
        let awaited = self.awaited.take_if(|(pending, _)| pending.ticket == ticket).map(|(pending, _)| pending);
        awaited.or_else(|| self.background.take_if(|pending| pending.ticket == ticket))
    }

    fn wait_for(&mut self, pending: Pending<M>, (purpose, label): (Purpose, &'static str)) {
        let lane = pending.ticket.lane;
        let earlier = self.awaited.replace((pending, Task { purpose, label, percent: None }));
        // In its own lane, the new job has put an end to it already.
        self.effects.extend(earlier.map(|(it, _)| it.ticket.lane).filter(|&its| its != lane).map(Effect::Stop));
    }

    fn ticket(&mut self, lane: Lane) -> Ticket {
        self.tickets = self.tickets.wrapping_add(1);
        Ticket { lane, number: self.tickets }
    }

    fn run(&mut self, lane: Lane, request: Request, attachment: Attachment, sequel: Sequel<M>) -> Pending<M> {
        let ticket = self.ticket(lane);
        self.effects.push(Effect::Run(ticket, request, attachment));
        Pending { ticket, sequel }
    }
}

fn sequel<M, R: DeserializeOwned>(then: impl FnOnce(&mut M, R) + 'static) -> Sequel<M> {
    Box::new(|model, bytes| jobs::decode(bytes).map(|reply| then(model, reply)))
}
