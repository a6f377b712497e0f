//! Jobs for the worker, and what their replies do.

use super::{Action, Activity, Edit, Effect, Input, Lane, Message, Model, Ticket};
use crate::jobs::{Grade, Reply, Request, Verdict};

/// The job that the player is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Task {
    ticket: Ticket,
    pub(super) purpose: Purpose,
    pub(crate) label: &'static str,
    pub(crate) percent: Option<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Purpose {
    /// About the position as it is, so any move makes it void.
    Help,
    /// Help too. Hint has been pressed this many more times while the worker was at it.
    Hint {
        presses: u8,
    },
    Read,
    /// A new puzzle, to be called this.
    Make {
        name: String,
    },
    Practise {
        technique: String,
    },
    Catalogue,
}

impl Model {
    pub(super) fn start_task(&mut self, purpose: Purpose, label: &'static str, request: Request, input: Input) {
        self.message = None;
        let ticket = self.run(Lane::Awaited, request, input);
        self.task = Some(Task { ticket, purpose, label, percent: None });
    }

    pub(super) fn start_background(&mut self, request: Request) {
        self.background = Some(self.run(Lane::Background, request, Input::Nothing));
    }

    fn run(&mut self, lane: Lane, request: Request, input: Input) -> Ticket {
        self.tickets = self.tickets.wrapping_add(1);
        let ticket = Ticket { lane, number: self.tickets };
        self.effects.push(Effect::Run(ticket, Box::new(request), input));
        ticket
    }

    pub(super) fn cancel_task(&mut self) {
        if self.task.take().is_some() {
            self.effects.push(Effect::Stop(Lane::Awaited));
        }
    }

    pub(super) fn cancel_help(&mut self) {
        if matches!(self.task, Some(Task { purpose: Purpose::Help | Purpose::Hint { .. }, .. })) {
            self.cancel_task();
        }
    }

    /// Closing the dialog calls off a search for practice, which would otherwise take the board long afterwards.
    pub(super) fn cancel_search(&mut self) {
        if matches!(self.task, Some(Task { purpose: Purpose::Practise { .. }, .. })) {
            self.cancel_task();
        }
    }

    pub(super) fn fetch_catalogue(&mut self) {
        if self.catalogue.is_empty() {
            self.start_task(Purpose::Catalogue, "Listing the techniques…", Request::Catalogue, Input::Nothing);
        }
    }

    /// Asks how many solutions the current puzzle has, and then how hard it is.
    pub(super) fn judge(&mut self) {
        self.verdict = None;
        if !self.starting && !matches!(self.activity, Activity::Editing(_)) {
            self.start_background(Request::Judge(self.game().sheet().givens()));
        }
    }

    pub(super) fn progress(&mut self, ticket: Ticket, percent: u8) {
        if let Some(task) = self.task.as_mut().filter(|task| task.ticket == ticket) {
            task.percent = Some(percent);
        }
    }

    pub(super) fn take_reply(&mut self, ticket: Ticket, reply: Reply) {
        if self.background.take_if(|awaited| *awaited == ticket).is_some() {
            match reply {
                Reply::Judged(verdict) => self.judged(verdict),
                Reply::Graded(Some(grade)) => self.graded(grade),
                Reply::Diagnosed(diagnosis) => self.diagnosed(diagnosis),
                _ => {}
            }
        } else if let Some(task) = self.task.take_if(|task| task.ticket == ticket) {
            match (reply, task.purpose) {
                (Reply::Read(read), _) => self.file_read(read),
                (Reply::Checked(found), _) => self.checked(found),
                (Reply::Hint(found), Purpose::Hint { presses }) => self.hint_found(found, presses),
                (Reply::Steps(found), _) => self.steps_found(found),
                (Reply::Walk(way), _) => self.way_found(way),
                (Reply::Finished(finish), _) => self.finished(finish),
                (Reply::Made(position), Purpose::Make { name }) => self.puzzle_made(position, &name),
                (Reply::Made(position), Purpose::Practise { technique }) => self.practice_found(position, &technique),
                (Reply::Catalogue(catalogue), _) => self.catalogue = catalogue,
                _ => {}
            }
        }
    }

    pub(super) fn worker_failed(&mut self, ticket: Ticket) {
        let awaited = self.task.take_if(|task| task.ticket == ticket).is_some();
        if awaited || self.background.take_if(|awaited| *awaited == ticket).is_some() {
            let text = "The solver could not be loaded, or has failed. You can play on; hints, files and new puzzles \
                        need it. Check the connection and try again.";
            let mut message = Message::fault(text);
            // A reload would drop the games that wait to be stored.
            if self.storage_trouble().is_none() {
                message = message.offer("Reload the page", Action::Reload);
            }
            self.say_too(message);
        }
    }

    fn judged(&mut self, verdict: Verdict) {
        self.verdict = Some(verdict);
        let message = match verdict {
            Verdict::One(_) if self.grade.is_some() => return,
            Verdict::One(_) => return self.start_background(Request::Grade(*self.game().puzzle())),
            Verdict::None => self.no_solution(),
            Verdict::Many => Message::plain("This board has several solutions. Any of them wins.")
                .offer("Show where they differ", Action::Edit(Edit::Current)),
        };
        self.say_too(message);
    }

    pub(super) fn no_solution(&self) -> Message {
        let text = if self.game().sheet().givens().clashes().is_empty() {
            "This board has no solution."
        } else {
            "This board has no solution: its givens clash."
        };
        Message::fault(text).offer("Mend the givens", Action::Edit(Edit::Current))
    }

    fn graded(&mut self, grade: Grade) {
        let new = self.current.rating.replace(grade.rating) != Some(grade.rating);
        self.grade = Some(grade);
        if new {
            self.save_details();
        }
    }
}
