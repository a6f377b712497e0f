//! What follows every event, so that no route has to remember it.

use super::{ANY_JOB, HELP, games, help, review, storing, toolbox};
use crate::app::jobs::{Diagnose, Judge, Rate, Verdict};
use crate::app::model::current_game::News;
use crate::app::model::jobs::Purpose;
use crate::app::model::{Action, Appraisal, Dialog, Editing, Effect, Input, Message, Model};
use crate::app::saves::DraftKind;
use crate::engine::board::Grid;

/// Brings the owners in step with each other, and gives the event's effects.
pub(in crate::app::model) fn settle(model: &mut Model) -> Vec<Effect> {
    storing::run_postponed(model);
    if model.postponed.is_empty() {
        model.starting_until = 0;
    }
    hear_news(model);
    if model.current.is_paused() {
        hide_board(model);
    }
    review::settle(model);
    toolbox::settle(model);
    if model.screen.dialog().is_none() {
        model.jobs.cancel(&[Purpose::Dialog]);
    }
    if !model.profile.settings().digit_first {
        model.input.let_go();
    }
    model.screen.take_draft().into_iter().for_each(|draft| model.profile.keep_draft(draft));
    model.screen.speak();
    model.current.set_at_board(model.screen.shows_game());
    appraise(model);

    // A hidden page may get no more ticks.
    storing::send_requests(model, !model.screen.is_visible());
    if games::has_chores(model) {
        model.effects.push(Effect::Soon);
    }
    let mut effects = model.jobs.take_effects();
    effects.append(&mut model.effects);
    effects
}

pub(super) fn hear_news(model: &mut Model) {
    for news in model.current.take_news() {
        hear(model, news);
    }
}

fn hear(model: &mut Model, news: News) {
    let Model { current, screen, input, jobs, .. } = model;
    match news {
        News::Switched | News::Replaced => {
            jobs.cancel(if news == News::Switched { ANY_JOB } else { HELP });
            screen.forget_game();
            if news == News::Switched {
                screen.close_dialog();
                screen.back_to_game();
            }
            if screen.is_at_game() {
                *input = Input::at((!current.sheet().grid().filled()).first().unwrap_or_default());
            }
            screen.announce(&format!("{} is on the board.", current.saved().name()));
            // So that a verdict is told again.
            model
                .appraisal
                .take_if(|appraisal| news == News::Switched && !matches!(appraisal.verdict, Verdict::One(_)));
        }
        News::Moved | News::MovedElsewhere => {
            jobs.cancel(HELP);
            screen.close_guide();
            screen.drop_message();
            input.drop_link();
            if news == News::MovedElsewhere {
                screen.announce("The game has moved on in another tab.");
            }
        }
        News::Won => {
            input.let_go();
            model.effects.push(Effect::AskToPersist);
        }
        News::Copied => {
            let text = "Two tabs made moves that cannot both stand. Nothing is lost: one side is kept as a copy.";
            screen.say(Message::fault(text).offer("Show the games", Action::Show(Dialog::GAMES)));
        }
        News::DeletedElsewhere => {
            let text = "Another tab has deleted this game, or mended its givens. Play on to keep it as it is here.";
            screen.say(Message::plain(text).offer("Show the games", Action::Show(Dialog::GAMES)));
        }
    }
}

/// Another tab can pause the game too, whatever this one is showing of it.
fn hide_board(model: &mut Model) {
    model.jobs.cancel(HELP);
    model.screen.close_guide();
    if model.screen.editor().is_some_and(|editor| editor.kind() == DraftKind::Mending) {
        model.screen.back_to_game();
    }
}

/// Asks the worker for whatever is not yet known of the board on show. So a job that failed is simply asked again.
fn appraise(model: &mut Model) {
    let (now, puzzle) = (model.now, *model.current.game().puzzle());
    match (model.screen.editor(), model.appraisal()) {
        (Some(editor), _) if editor.diagnosis().is_none() => {
            let grid = editor.givens();
            model.jobs.offer(now, Diagnose(grid), move |model, diagnosis| {
                model.screen.with_editor(|editor| editor.take_diagnosis(grid, diagnosis));
            });
        }
        (Some(_), _) => {}
        (None, None) => model.jobs.offer(now, Judge(puzzle), move |model, verdict| judged(model, puzzle, verdict)),
        (None, Some(appraisal @ Appraisal { verdict: Verdict::One(_), grade: None, .. })) => {
            model.jobs.offer(now, Rate(puzzle), move |model, grade| {
                model.appraisal = Some(Appraisal { grade: Some(grade), ..appraisal });
            });
        }
        (None, Some(Appraisal { grade, .. })) => {
            grade.flatten().into_iter().for_each(|grade| model.current.set_rating(grade.rating));
        }
    }
}

fn judged(model: &mut Model, puzzle: Grid, verdict: Verdict) {
    model.appraisal = Some(Appraisal { puzzle, verdict, grade: None });
    match verdict {
        _ if model.appraisal().is_none() || !model.screen.is_at_game() => {}
        Verdict::One(_) => {}
        Verdict::None => model.screen.say_too(help::no_solution(model)),
        Verdict::Many => model.screen.say_too(
            Message::plain(
                "This board has several solutions: it may be a variant, or have lost a given. Any of them wins here.",
            )
            .offer("Show where they differ", Action::Editing(Editing::Mend)),
        ),
    }
}
