//! Printing the board on show, or a booklet of puzzles with their answers.

mod job;
mod paper;
#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

pub(crate) use job::MakeBooklet;
use job::{Made, PrintedPuzzle, Wanted};
pub(crate) use paper::pages;
pub(crate) use view::dialog;

use crate::app::features::share::ShareMessage;
use crate::app::session::Session;
use crate::app::shell::{Command, Dialog, Effect, JobCall, Purpose, Task, Toast, send};
use crate::engine::board::Kind;
use crate::engine::generate::Level;
use crate::language::{Text, text};

const MOST_PUZZLES: usize = 100;
const USUAL_COUNT: usize = 12;

/// What the dialog has been told, and the puzzles once they are made.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Booklet {
    contents: Contents,
    layout: PageLayout,
    /// They stay until other contents are chosen, so that a second copy has the same puzzles.
    puzzles: Option<Rc<[PrintedPuzzle]>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Contents {
    source: Source,
    level: Level,
    /// As typed: how many, and in a collection from which board on.
    count: String,
    first: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    New(Kind),
    Collection,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PageLayout {
    per_page: usize,
    has_answers: bool,
    has_codes: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PrintMessage {
    Open(Source),
    ThisPuzzle,
    Choose(Contents),
    Arrange(PageLayout),
    /// Makes the puzzles first, unless that is done.
    Print,
    OtherPuzzles,
    Made(Option<Made>),
}

impl Contents {
    /// A whole collection if that fits, and else a handy number.
    fn of(source: Source, level: Level, session: &Session) -> Self {
        let listed = session.profile.collection().filter(|_| source == Source::Collection);
        let count = listed.map(|boards| boards.len()).filter(|&count| count <= MOST_PUZZLES).unwrap_or(USUAL_COUNT);
        Self { source, level, count: count.to_string(), first: "1".to_owned() }
    }

    /// The chosen level, or the nearest that this kind has.
    fn level_of(&self, kind: Kind) -> Level {
        kind.levels().iter().copied().rfind(|&level| level <= self.level).unwrap_or(Level::Easy)
    }

    fn wanted(&self, session: &mut Session) -> Result<Wanted, Text> {
        let number = |typed: &str, most| typed.trim().parse().ok().filter(|number| (1..=most).contains(number));
        let count = number(&self.count, MOST_PUZZLES).ok_or(text!(PrintBadCount { number: MOST_PUZZLES }))?;
        match (self.source, session.profile.collection()) {
            (Source::New(kind), _) => {
                Ok(Wanted::New { kind, level: self.level_of(kind), count, seed: session.random() })
            }
            (Source::Collection, None) => Err(text!(OpenListNotStored)),
            (Source::Collection, Some(boards)) => {
                let first = number(&self.first, boards.len()).ok_or(text!(PrintBadFirst { number: boards.len() }))?;
                let puzzles = boards.boards_from(first - 1).take(count).map(|(board, _)| board.puzzle()).collect();
                Ok(Wanted::Listed { first, puzzles })
            }
        }
    }
}

/// `last` is the latest booklet of new puzzles, which a paper jam must not cost.
pub(crate) fn update(
    last: &mut Option<Booklet>,
    booklet: Option<&mut Booklet>,
    message: PrintMessage,
    session: &mut Session,
) -> Vec<Command> {
    match (message, booklet) {
        (PrintMessage::Open(source), _) => {
            let contents = Contents::of(source, session.saved().level().unwrap_or(Level::Easy), session);
            let layout = PageLayout { per_page: 4, has_answers: true, has_codes: true };
            let again = last.clone().filter(|_| source != Source::Collection);
            vec![Command::Show(Dialog::Print(again.unwrap_or(Booklet { contents, layout, puzzles: None })))]
        }
        (PrintMessage::ThisPuzzle, _) => vec![Command::CloseDialog, send(ShareMessage::Print)],
        (_, None) => vec![],
        (PrintMessage::Choose(contents), Some(booklet)) => {
            (booklet.contents, booklet.puzzles) = (contents, None);
            vec![Command::Cancel(Purpose::Dialog), Command::ClearToast]
        }
        (PrintMessage::Arrange(layout), Some(booklet)) => {
            booklet.layout = layout;
            vec![]
        }
        (PrintMessage::Print, Some(Booklet { puzzles: Some(_), .. })) => vec![Command::Effect(Effect::Print)],
        (PrintMessage::Print | PrintMessage::OtherPuzzles, Some(booklet)) => match booklet.contents.wanted(session) {
            Ok(wanted) => {
                let call = JobCall::new(MakeBooklet { wanted, address: session.address.clone() }, PrintMessage::Made);
                vec![Command::ClearToast, Command::Run(Task::new(Purpose::Dialog, text!(PrintMaking)).at(0), call)]
            }
            Err(why) => vec![Toast::fault(why).into()],
        },
        (PrintMessage::Made(None), _) => vec![Toast::fault(text!(NewNotFound)).into()],
        (PrintMessage::Made(Some(Made { puzzles, left_out })), Some(booklet)) => {
            let (count, numbers) = (left_out.len(), Text::list(left_out.iter().map(Text::verbatim)));
            let warning = (count > 0).then(|| Toast::fault(text!(PrintLeftOut { count, numbers })).into());
            booklet.puzzles = (!puzzles.is_empty()).then(|| puzzles.into());
            if booklet.contents.source != Source::Collection {
                *last = Some(booklet.clone());
            }
            warning.into_iter().chain(booklet.puzzles.is_some().then_some(Command::Effect(Effect::Print))).collect()
        }
    }
}
