//! Hint, Check, List every step and Finish.

use super::playing::play;
use super::{learning, walk};
use crate::app::game::{Aid, Author, Change, Outcome, SmallNotes};
use crate::app::jobs::{Advice, Check, FindHint, Finish, FinishReport, Hint, Job, ListSteps, Standing, StepCard};
use crate::app::model::jobs::Purpose;
use crate::app::model::{Action, Attachment, Dialog, Editing, Effect, Guide, Help, Message, Model, Tour, words};
use crate::engine::board::{Candidate, CellSet, Grid};

pub(super) fn help(model: &mut Model, help: Help) {
    model.screen.close_dialog();
    if help == Help::Hint && model.screen.study().is_some() {
        return learning::hint(model);
    }
    if model.current.is_paused() || !model.screen.is_at_game() {
        return;
    }
    let game = model.current.game();
    let standing = Standing::from(game);
    match help {
        Help::ShowHow => walk::show_how(model),
        Help::ChangeApproach(approach) => walk::change_approach(model, approach),
        // The game's own card says all that there is to say.
        _ if game.sheet().grid().is_solved() => {
            model.screen.close_guide();
            model.screen.announce("The board is complete.");
        }
        Help::Hint => unfold_hint(model),
        Help::Check => ask(model, "Checking…", Check(standing), checked),
        Help::ListSteps => ask(model, "Looking for steps…", ListSteps(standing), steps_listed),
        Help::Finish if would_spoil_daily(model) => model.screen.show(Dialog::ConfirmFinish),
        Help::Finish | Help::FinishAnyway => ask(model, "Finishing…", Finish(standing), finished),
        Help::Apply => apply(model),
        Help::MendSlips => mend_slips(model),
        Help::Choose(choice) => {
            play(model, |gesture| gesture.enter(choice));
            say_placed(model, choice);
        }
    }
}

/// Whether this is a daily puzzle that can still be solved with a time.
fn would_spoil_daily(model: &Model) -> bool {
    let (saved, library) = (model.current.saved(), model.current.library());
    let help = saved.game.score().help.with(library.help_with(saved.id().puzzle));
    saved.daily.is_some() && library.results().win_of(saved.id().puzzle).is_none() && !help.solution_seen
}

pub(super) fn no_solution(model: &Model) -> Message {
    let text = match model.current.sheet().givens().clashes() {
        CellSet::EMPTY => "This board has no solution.",
        _ => "This board has no solution: its givens clash.",
    };
    Message::fault(text).offer("Mend the givens", Action::Editing(Editing::Mend))
}

pub(super) fn ask<J: Job>(
    model: &mut Model,
    label: &'static str,
    job: J,
    then: impl FnOnce(&mut Model, J::Reply) + 'static,
) {
    model.screen.close_guide();
    model.screen.drop_message();
    model.jobs.start((Purpose::Help, label), job, Attachment::Nothing, then);
}

pub(super) fn explain(model: &mut Model, aid: Aid, guide: Guide) {
    model.current.count_help(aid);
    model.screen.explain(guide);
    // A phone hides the keypad, and a tap on the cell that is spoken of must not write a forgotten key.
    model.input.let_go();
}

/// The help, if the position allows any. Otherwise it tells the player what is wrong.
fn if_sound<T>(model: &mut Model, advice: Advice<T>) -> Option<T> {
    match advice {
        Advice::Sound(help) => return Some(help),
        Advice::NoSolution => model.screen.say(no_solution(model)),
        Advice::Slips(slips) => {
            let before = model.current.game().before_mistakes(slips.entries, &slips.struck);
            explain(model, Aid::Mistakes, Guide::Slips { slips, before });
        }
    }
    None
}

fn checked(model: &mut Model, advice: Advice<()>) {
    if if_sound(model, advice).is_some() {
        let left = words::count((!model.current.sheet().grid().filled()).len(), "cell");
        model.screen.say(Message::plain(&format!("No mistakes so far, and {left} to go.")));
    }
}

fn steps_listed(model: &mut Model, advice: Advice<Vec<StepCard>>) {
    match if_sound(model, advice) {
        Some(steps) if steps.is_empty() => model.screen.say(Message::plain(
            "No pattern or plain chain applies here. A hint goes further, with forcing chains and nets.",
        )),
        Some(steps) => explain(model, Aid::List, Guide::Steps(Tour::listed(steps))),
        None => {}
    }
}

fn unfold_hint(model: &mut Model) {
    if model.jobs.task().is_some_and(|task| task.purpose == Purpose::Hint) {
        return model.screen.note_early_press();
    }
    let unfolded = model.screen.guide_mut().is_some_and(Guide::unfold);
    match model.screen.guide() {
        _ if unfolded => model.input.let_go(),
        Some(Guide::Hint(_)) => apply(model),
        // These wait for the player to decide.
        Some(Guide::Slips { .. } | Guide::Choice(..)) => {}
        _ => {
            model.screen.close_guide();
            model.screen.drop_message();
            model.screen.take_early_presses();
            let standing = Standing::from(model.current.game());
            let job = FindHint { standing, near: model.input.cursor() };
            model.jobs.start((Purpose::Hint, "Looking for the next digit…"), job, Attachment::Nothing, hint_found);
        }
    }
}

fn hint_found(model: &mut Model, advice: Advice<Hint>) {
    match if_sound(model, advice) {
        Some(Hint::Steps(steps)) => {
            let Some(hardest) = StepCard::hardest_technique(&steps) else { return };
            // Presses that came early go as far as applying this hint, and never on to another.
            let presses = usize::from(model.screen.take_early_presses()).min(steps.len() + 1);
            explain(model, Aid::Hint(hardest), Guide::Nudge(Tour::new(steps)));
            (0..presses).for_each(|_| unfold_hint(model));
        }
        Some(Hint::Choice(cell, digits)) => explain(model, Aid::Choice, Guide::Choice(cell, digits)),
        Some(Hint::Full) | None => {}
    }
}

/// A way that ends in a digit needs no record of its removals, beyond the notes that are there. One that does not would
/// otherwise leave no trace, so it writes the notes that record it.
fn apply(model: &mut Model) {
    let steps = model.screen.guide().map_or(&[][..], Guide::to_apply);
    let removed: Vec<Candidate> = steps.iter().flat_map(|step| step.remove.clone()).collect();
    let Some(placed) = steps.last().map(|step| step.place.first().copied()) else { return };
    let (sheet, shown) = (model.current.sheet(), model.profile.settings().small_notes());
    let unlisted = |it: &Candidate| shown == SmallNotes::Written && !sheet.square(it.cell).lists_candidates();
    let newly_noted: CellSet = removed.iter().filter(|it| unlisted(it)).map(|it| it.cell).collect();
    play(model, |gesture| {
        removed.iter().for_each(|&it| if placed.is_some() { gesture.take_out(it) } else { gesture.strike(it) });
        placed.into_iter().for_each(|placed| gesture.enter(placed));
    });
    match placed {
        Some(placed) => say_placed(model, placed),
        None => {
            let mut text = format!("Ruled out {}.", words::removals(&removed));
            if !newly_noted.is_empty() {
                let cells = if newly_noted.len() == 1 { "that cell" } else { "those cells" };
                text += &format!(" To record it, the notes in {cells} now list every digit that is still possible.");
            }
            model.screen.say(Message::plain(&text));
        }
    }
}

fn say_placed(model: &mut Model, Candidate { cell, digit }: Candidate) {
    model.input.move_to(cell);
    if model.current.game().outcome() == Outcome::Open {
        model.screen.say(Message::plain(&format!("Placed {digit} in {cell}.")));
    }
}

fn mend_slips(model: &mut Model) {
    let Some(Guide::Slips { slips, .. }) = model.screen.guide().cloned() else { return };
    play(model, |gesture| {
        gesture.erase_digits(slips.entries);
        slips.struck.iter().for_each(|&wrong| gesture.unstrike(wrong));
    });
    let one = slips.entries.len() + slips.struck.len() == 1;
    model.screen.say(Message::plain(if one { "The mistake is gone." } else { "The mistakes are gone." }));
    model.effects.push(Effect::FocusBoard);
}

fn finished(model: &mut Model, finish: Option<(Grid, FinishReport)>) {
    let Some((solution, report)) = finish else { return model.screen.say(no_solution(model)) };
    // Whoever undoes it and goes on to win has still seen the solution.
    model.current.count_help(Aid::Finish);
    let before = model.current.sheet().grid();
    play(model, |gesture| {
        for (cell, digit) in solution.digits().filter(|&(cell, digit)| before.get(cell) != Some(digit)) {
            gesture.change(cell, Change::Enter(digit, Author::Solver));
        }
    });
    model.screen.report_finish(model.current.game().history().done().len(), report);
}
