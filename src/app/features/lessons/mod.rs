//! The course, its drills and their marking, which `docs/learning.md` describes.

mod address;
mod bank;
mod content;
#[cfg(test)]
mod content_tests;
mod course;
mod dialogs;
mod drill;
mod generated;
mod job;
#[cfg(test)]
mod kind_tests;
mod marking;
#[cfg(test)]
mod mining;
mod prompt;
mod screen;
mod state;
#[cfg(test)]
mod tests;
mod thumbnail;
mod topic;
mod view;

use std::rc::Rc;

pub(crate) use address::follow_address;
use content::LessonContent;
pub(crate) use dialogs::{course_dialog, practice_dialog};
use drill::{Drill, DrillKind};
pub(crate) use job::{SetDrill, Teach};
use state::{DrillAttempt, LessonReading};
pub(crate) use state::{Lesson, LessonPage};
pub(crate) use topic::Topic;

use crate::app::board::InputState;
use crate::app::saves::Mastery;
use crate::app::session::Session;
use crate::app::shell::{Command, Effect, FOCUS_BOARD, JobCall, Purpose, Stage, Task, Toast};
use crate::engine::board::{CellSet, Digit};
use crate::language::text;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LessonMessage {
    /// For a first visit. It goes with the first move, and is not made again once there is a game or a lesson.
    OfferRules,
    /// Its lesson, or else its rule.
    Read(Topic, LessonPage),
    /// Its drills, if it has any.
    Practise(Topic),
    /// From this one of the three on.
    Rules(usize),
    Mixed,
    Taught(Topic, LessonPage, Rc<LessonContent>),
    DrillSet(usize, Option<Rc<Drill>>),
    Turn(LessonPage),
    ShowLink(Option<usize>),
    /// This digit, in the selected cells.
    Answer(Digit),
    Nudge,
    ShowMe,
    Next,
}

pub(crate) fn update(open: Option<&mut Lesson>, message: LessonMessage, session: &mut Session) -> Vec<Command> {
    let round = session.random() as usize;
    match (message, open) {
        (LessonMessage::OfferRules, _) if session.library().is_new() && !session.profile.has_studied() => {
            vec![Toast::plain(text!(RulesOffer)).offer(text!(LearnTheRules), LessonMessage::Rules(0)).into()]
        }
        (LessonMessage::Read(topic, page), _) => teach(topic, page),
        (LessonMessage::Practise(topic), _) if !topic.has_drills() => teach(topic, LessonPage::Idea),
        (LessonMessage::Practise(topic), _) => set_drill(DrillKind::Named(topic), round, session),
        (LessonMessage::Rules(rule), _) => set_drill(DrillKind::Rules(rule), round, session),
        (LessonMessage::Mixed, _) => set_mixed_drill(None, session),
        (LessonMessage::Taught(topic, page, content), _) => {
            session.profile.mark_read(topic.id());
            let reading = LessonReading::new(topic, content, page);
            vec![Command::Open(Stage::Lesson(Lesson::Reading(reading))), Command::Effect(Effect::FocusCard)]
        }
        (LessonMessage::DrillSet(_, None), _) => vec![Toast::fault(text!(DrillNone)).into()],
        (LessonMessage::DrillSet(round, Some(drill)), _) => {
            // Someone who has never played need not learn to select a cell first.
            let gap =
                drill.answers.first().and_then(|it| it.place.first()).filter(|_| drill.kind == DrillKind::Rules(0));
            session.input =
                InputState::at(gap.map(|it| it.cell).or(drill.position.empty_cells().first()).unwrap_or_default());
            vec![Command::Open(Stage::Lesson(Lesson::Drilling(DrillAttempt::new(drill, round)))), FOCUS_BOARD]
        }

        (LessonMessage::ShowLink(link), Some(lesson)) => {
            lesson.show_link(link);
            vec![]
        }
        (LessonMessage::Turn(page), Some(Lesson::Reading(reading))) => {
            reading.turn_to(page);
            let is_last = reading.pages().last() == Some(&page);
            [Command::Point(CellSet::EMPTY)]
                .into_iter()
                .chain(is_last.then_some(Command::Effect(Effect::FocusCard)))
                .collect()
        }
        (LessonMessage::Next, Some(Lesson::Drilling(attempt))) => match attempt.drill.kind {
            DrillKind::Named(_) => set_drill(attempt.drill.kind, attempt.round.wrapping_add(1), session),
            DrillKind::Mixed(last) => set_mixed_drill(Some(last), session),
            DrillKind::Rules(rule) if rule + 1 < DrillKind::RULES.len() => {
                set_drill(DrillKind::Rules(rule + 1), round, session)
            }
            DrillKind::Rules(_) => teach(attempt.drill.kind.topic(), LessonPage::Idea),
        },
        (message, Some(Lesson::Drilling(attempt @ DrillAttempt { shown: None, .. }))) => {
            answer(attempt, &message, session)
        }
        _ => vec![],
    }
}

/// Acts on a drill that awaits its answer, and records what comes of it.
fn answer(attempt: &mut DrillAttempt, message: &LessonMessage, session: &mut Session) -> Vec<Command> {
    let counted = match *message {
        LessonMessage::Answer(digit) => attempt.answer(digit, session.input.cursor(), session.input.cells()),
        LessonMessage::ShowMe => attempt.give_up(),
        LessonMessage::Nudge => {
            attempt.nudge();
            None
        }
        _ => None,
    };
    if let Some((topic, result)) = counted {
        session.profile.record_drill(topic.id(), result, session.now.millis);
    }
    // So that Enter leads on.
    attempt.shown.iter().map(|_| Command::Effect(Effect::FocusCard)).collect()
}

fn teach(topic: Topic, page: LessonPage) -> Vec<Command> {
    let call = JobCall::new(Teach(topic), move |content| LessonMessage::Taught(topic, page, content.into()));
    vec![Command::Run(Task::new(Purpose::Opening, text!(LessonOpening)), call)]
}

fn set_drill(kind: DrillKind, round: usize, session: &mut Session) -> Vec<Command> {
    let call = JobCall::new(SetDrill { kind, round, seed: session.random() }, move |drill| {
        LessonMessage::DrillSet(round, drill.map(Rc::new))
    });
    vec![Command::Run(Task::new(Purpose::Opening, text!(DrillPreparing)), call)]
}

/// From what the player has studied. Every other drill is of something that they missed last time, while there is any.
fn set_mixed_drill(last: Option<Topic>, session: &mut Session) -> Vec<Command> {
    let mastery = |topic: Topic| session.profile.mastery(topic.id());
    let with = |is_wanted: fn(Mastery) -> bool| -> Vec<Topic> {
        Topic::all().filter(|&it| Some(it) != last && is_wanted(mastery(it))).collect()
    };
    let (missed, studied) = (with(|it| it == Mastery::Missed), with(|it| it != Mastery::New));
    let was_missed = last.is_some_and(|last| mastery(last) == Mastery::Missed);
    let pool = match (missed.is_empty() || was_missed && studied.len() > missed.len(), studied.is_empty()) {
        (false, _) => missed,
        (true, false) => studied,
        (true, true) => Topic::course().take_while(|it| !it.has_notes()).filter(|&it| Some(it) != last).collect(),
    };
    let [choice, round] = [(); 2].map(|()| session.random() as usize);
    pool.get(choice % pool.len().max(1))
        .map_or_else(Vec::new, |&topic| set_drill(DrillKind::Mixed(topic), round, session))
}
