//! All that the worker does: a [`Request`] in, a [`Reply`] out. It keeps nothing between two requests.

mod help;
mod judge;
mod messages;
mod opening;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use messages::{
    Diagnosis, Finish, Found, Grade, Hint, Opened, Reply, Request, Slips, StepCard, Verdict, decode, encode,
};

use crate::{generate, logic};

/// What a job needs from whatever runs it.
pub(crate) trait Host {
    /// Milliseconds since any fixed moment.
    fn now(&self) -> f64;
    fn progress(&self, percent: u8);
}

/// `file` holds the bytes for [`Request::Read`], which travel beside the request.
pub(crate) fn answer(request: Request, file: &[u8], host: &dyn Host) -> Reply {
    match request {
        Request::Read { name } => Reply::Read(opening::read(&name, file, host)),
        Request::Judge(givens) => Reply::Judged(judge::verdict(&givens)),
        Request::Grade(givens) => Reply::Graded(judge::grade(&givens)),
        Request::Diagnose(givens) => Reply::Diagnosed(judge::diagnose(&givens)),
        Request::Check(position) => Reply::Checked(help::check(&position)),
        Request::Hint(position) => Reply::Hint(help::hint(&position)),
        Request::Scan(position) => Reply::Steps(help::every_step(&position)),
        Request::Walk(position) => Reply::Walk(help::walk(&position)),
        Request::Finish(position) => Reply::Finished(help::finish(&position, host)),
        Request::Generate { level, seed } => Reply::Made(generate::generate(level, seed).map(Into::into)),
        Request::Practice { technique, seed } => Reply::Made(opening::practice(technique, seed, host)),
        Request::Catalogue => Reply::Catalogue(logic::catalogue()),
    }
}
