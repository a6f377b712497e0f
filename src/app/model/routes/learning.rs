//! Into a lesson or a drill, and through it.

use rand_xoshiro::rand_core::RngCore;

use super::ANY_JOB;
use crate::app::coach::{Goal, Mark, Order, Subject};
use crate::app::jobs::{SetDrill, Teach};
use crate::app::model::jobs::Purpose;
use crate::app::model::screen::{Attempt, Reading, Study};
use crate::app::model::{Action, Attachment, Effect, Input, Key, Learn, Message, Model, Write};
use crate::app::saves::{Feat, Mastery};
use crate::engine::board::{Candidate, Digit};

pub(super) fn learn(model: &mut Model, learn: Learn) {
    let fresh = model.random.next_u32() as usize;
    match learn {
        Learn::Subject(subject) => teach(model, subject),
        Learn::Practise(subject) if !subject.has_drills() => teach(model, subject),
        Learn::Practise(subject) => set(model, Order::Named(subject), fresh),
        Learn::Rules => set(model, Order::Rules(0), fresh),
        Learn::Mixed => set_mixed(model, None),
        Learn::Turn(leaf) => {
            if let Some(Study::Reading(reading)) = model.screen.study_mut() {
                reading.turn_to(leaf);
                model.effects.extend((reading.leaves().last() == Some(&leaf)).then_some(Effect::FocusCard));
            }
        }
        Learn::Nudge => attempt(model, |attempt| {
            attempt.nudge();
            None
        }),
        Learn::ShowMe => attempt(model, Attempt::give_up),
        Learn::Next => next(model, fresh),
    }
}

/// For a first visit. It goes with the first move, and is not made again once there is a game or a lesson.
pub(super) fn offer_rules(model: &mut Model) {
    let library = model.current.library();
    if library.is_new() && !model.profile.has_studied() && model.screen.is_at_game() {
        model.screen.say(Message::plain("New to Sudoku?").offer("Learn the rules", Action::Learn(Learn::Rules)));
    }
}

/// Hint is the nudge, and then Show me.
pub(super) fn hint(model: &mut Model) {
    if let Some(Study::Drilling(attempt)) = model.screen.study() {
        learn(model, if attempt.is_nudged { Learn::ShowMe } else { Learn::Nudge });
    }
}

pub(super) fn write(model: &mut Model, write: Write) {
    if let Write::Keypad(Key::Digit(digit)) | Write::Keyboard(Key::Digit(digit)) | Write::Note(digit) = write {
        pick(model, digit);
    }
}

/// Several cells can lose a candidate at once. Marking stops at the first that is not right.
fn pick(model: &mut Model, digit: Digit) {
    let (cursor, selected) = (model.input.cursor(), model.input.cells());
    attempt(model, |attempt| {
        let candidates = attempt.drill.position.candidates();
        let has_it = |&cell: &_| attempt.drill.goal == Goal::Remove && candidates[cell].contains(digit);
        let cells: Vec<_> = selected.iter().filter(has_it).collect();
        for cell in if cells.is_empty() { vec![cursor] } else { cells } {
            let feat = attempt.pick(Candidate::new(cell, digit));
            if !matches!(attempt.last, Some((_, Mark::Begun(_) | Mark::Void(_)))) {
                return feat;
            }
        }
        None
    });
}

/// Acts on a drill that awaits its answer, and records what comes of it.
fn attempt(model: &mut Model, act: impl FnOnce(&mut Attempt) -> Option<Feat>) {
    let Some(Study::Drilling(attempt @ Attempt { shown: None, .. })) = model.screen.study_mut() else { return };
    if let Some(feat) = act(attempt) {
        model.profile.record(attempt.drill.order.subject().id(), feat, model.now);
    }
    // So that Enter leads on.
    if attempt.shown.is_some() {
        model.effects.push(Effect::FocusCard);
    }
}

fn next(model: &mut Model, fresh: usize) {
    let Some(Study::Drilling(Attempt { drill, round, .. })) = model.screen.study() else { return };
    match drill.order {
        Order::Named(_) => set(model, drill.order, round.wrapping_add(1)),
        Order::Mixed(last) => set_mixed(model, Some(last)),
        Order::Rules(round) if round + 1 < Order::RULES.len() => set(model, Order::Rules(round + 1), fresh),
        Order::Rules(_) => teach(model, drill.order.subject()),
    }
}

fn teach(model: &mut Model, subject: Subject) {
    model.jobs.start(
        (Purpose::Opening, "Opening the lesson…"),
        Teach(subject),
        Attachment::Nothing,
        move |model, primer| {
            model.profile.record(subject.id(), Feat::Read, model.now);
            enter(model, Study::Reading(Reading::new(subject, primer)));
            model.effects.push(Effect::FocusCard);
        },
    );
}

fn set(model: &mut Model, order: Order, round: usize) {
    let job = SetDrill { order, round, seed: model.random.next_u64() };
    model.jobs.start((Purpose::Opening, "Setting a drill…"), job, Attachment::Nothing, move |model, drill| {
        let Some(drill) = drill else { return model.screen.say(Message::fault("This technique has no drills.")) };
        // Someone who has never played need not learn to select a cell first.
        let gap = drill.answers.first().and_then(|it| it.place.first()).filter(|_| order == Order::Rules(0));
        let start = gap.map(|it| it.cell).or((!drill.position.grid().filled()).first());
        enter(model, Study::Drilling(Attempt::new(drill, round)));
        model.input = Input::at(start.unwrap_or_default());
        model.effects.push(Effect::FocusBoard);
    });
}

/// From what the player has studied. Every other drill is of something that they missed last time, while there is any.
fn set_mixed(model: &mut Model, last: Option<Subject>) {
    let with = |is_wanted: &dyn Fn(Mastery) -> bool| -> Vec<Subject> {
        Subject::all().filter(|&it| Some(it) != last && is_wanted(model.profile.mastery(it.id()))).collect()
    };
    let (missed, studied) = (with(&|it| it == Mastery::Missed), with(&|it| it != Mastery::New));
    let was_missed = last.is_some_and(|last| model.profile.mastery(last.id()) == Mastery::Missed);
    let pool = match (missed.is_empty() || was_missed && studied.len() > missed.len(), studied.is_empty()) {
        (false, _) => missed,
        (true, false) => studied,
        (true, true) => Subject::course().take_while(|it| !it.has_notes()).filter(|&it| Some(it) != last).collect(),
    };
    let [choice, round] = [(); 2].map(|()| model.random.next_u32() as usize);
    if let Some(&subject) = pool.get(choice % pool.len().max(1)) {
        set(model, Order::Mixed(subject), round);
    }
}

fn enter(model: &mut Model, study: Study) {
    model.jobs.cancel(ANY_JOB);
    model.input.let_go();
    model.screen.start_studying(study);
}
