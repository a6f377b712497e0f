//! Hint, Check and List every step.

mod job;
mod screen;
mod singles;
#[cfg(test)]
mod tests;
mod view;

use job::ListedSteps;
pub(crate) use job::{Check, FindHint, FoundHint, ListSteps};

use crate::app::features::play;
use crate::app::game::{HelpKind, Outcome};
use crate::app::session::Session;
use crate::app::shell::{Command, Dialog, FOCUS_BOARD, JobCall, Purpose, Stage, Task, Toast, say, send};
use crate::app::steps::{Browse, Post, StepList, StepSummary, post_of_step};
use crate::app::words;
use crate::app::worker::{Advice, Mistakes, PlayerPosition};
use crate::engine::board::{Candidate, Cell, CellSet, DigitSet};
use crate::language::{Text, text};

/// What is being explained of the player's position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Hint {
    /// A hint's first press: where to look, and for what.
    Nudge(StepList),
    /// Its steps, each with its reason. The last places a digit, unless that is too far off.
    Steps(StepList),
    /// With how many moves were done just before the first of them.
    Mistakes(Mistakes, Option<usize>),
    /// Reasoning has ended on a board with several solutions. Each of these digits leads to one.
    Choice(Cell, DigitSet),
    /// Every step that the position offers.
    EveryStep(StepList),
}

/// Presses of Hint that came while its steps were being found.
#[derive(Default)]
pub(crate) struct EarlyPresses(usize);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HintMessage {
    /// Each press unfolds the hint further.
    Next,
    Check,
    ListSteps,
    Found(Advice<FoundHint>),
    Checked(Advice<()>),
    Listed(Advice<ListedSteps>),
    Browse(Browse),
    Apply,
    MendMistakes,
    Choose(Candidate),
    ShowPost,
}

pub(crate) fn update(
    open: Option<&mut Hint>,
    early_presses: &mut EarlyPresses,
    awaited: Option<Purpose>,
    message: HintMessage,
    session: &mut Session,
) -> Vec<Command> {
    let position = || PlayerPosition::from(session.game());
    match (message, open) {
        _ if session.current.is_paused() => vec![],
        _ if session.board().is_solved() => play::board_is_complete(),
        (HintMessage::Check, _) => {
            play::ask_for_help(text!(HintChecking), JobCall::new(Check(position()), HintMessage::Checked))
        }
        (HintMessage::ListSteps, _) => {
            play::ask_for_help(text!(HintListing), JobCall::new(ListSteps(position()), HintMessage::Listed))
        }
        (HintMessage::Next, _) if awaited == Some(Purpose::Hint) => {
            early_presses.0 += 1;
            vec![]
        }
        (HintMessage::Next, None | Some(Hint::EveryStep(_))) => {
            early_presses.0 = 0;
            let call =
                JobCall::new(FindHint { position: position(), near: session.input.cursor() }, HintMessage::Found);
            vec![
                Command::CloseExplanation,
                Command::ClearToast,
                Command::Run(Task::new(Purpose::Hint, text!(HintLooking)), call),
            ]
        }
        (HintMessage::Next, Some(hint)) => unfold(hint, session),
        (HintMessage::Found(advice), _) => {
            if_sound(advice, session, |found, session| show(found, early_presses.0, session))
        }
        (HintMessage::Checked(advice), _) => if_sound(advice, session, |(), session| {
            vec![say(text!(HintNoMistakes { count: session.board().empty_cells().len() }))]
        }),
        (HintMessage::Listed(advice), _) => if_sound(advice, session, list),
        (HintMessage::Browse(browse), Some(Hint::Steps(list) | Hint::EveryStep(list))) => {
            list.browse(browse, list.steps.len().saturating_sub(1));
            vec![Command::ClearToast]
        }
        (HintMessage::Apply, Some(Hint::Steps(list))) => apply(&list.steps, session),
        (HintMessage::Apply, Some(Hint::EveryStep(list))) => {
            apply(list.steps.get(list.index..=list.index).unwrap_or_default(), session)
        }
        (HintMessage::MendMistakes, Some(Hint::Mistakes(mistakes, _))) => mend(mistakes, session),
        (HintMessage::Choose(choice), _) => {
            session.play(|builder| builder.enter(choice));
            tell_of_move(Some(choice), Text::EMPTY, session)
        }
        (HintMessage::ShowPost, Some(Hint::EveryStep(list))) => {
            let post = |step| Post {
                label: text!(PostThisStep),
                text: post_of_step(&session.board().position(), step),
                link: None,
            };
            vec![Command::Show(Dialog::Post(list.step().map(post).into_iter().collect(), 0))]
        }
        (HintMessage::Browse(_) | HintMessage::Apply | HintMessage::MendMistakes | HintMessage::ShowPost, _) => vec![],
    }
}

fn explain(kind: HelpKind, hint: Hint, session: &mut Session) -> Vec<Command> {
    session.current.count_help(kind);
    vec![Command::Open(Stage::Hint(hint))]
}

/// Gives the help if the position allows any, and otherwise tells the player what is wrong.
fn if_sound<T>(
    advice: Advice<T>,
    session: &mut Session,
    give: impl FnOnce(T, &mut Session) -> Vec<Command>,
) -> Vec<Command> {
    match advice {
        Advice::Sound(help) => give(help, session),
        Advice::NoSolution => vec![play::no_solution(session).into()],
        Advice::Mistakes(mistakes) => {
            let before = session.game().before_mistakes(mistakes.entries, &mistakes.struck);
            explain(HelpKind::Mistakes, Hint::Mistakes(mistakes, before), session)
        }
    }
}

fn show(found: FoundHint, early_presses: usize, session: &mut Session) -> Vec<Command> {
    match found {
        FoundHint::Steps(steps) => {
            let Some(hardest) = StepSummary::hardest_technique(&steps) else { return Vec::new() };
            // Presses that came early go as far as applying this hint, and never on to another.
            let presses = (0..early_presses.min(steps.len() + 1)).map(|_| send(HintMessage::Next));
            explain(HelpKind::Hint(hardest), Hint::Nudge(StepList::new(steps)), session)
                .into_iter()
                .chain(presses)
                .collect()
        }
        FoundHint::Choice(cell, digits) => explain(HelpKind::Choice, Hint::Choice(cell, digits), session),
        FoundHint::Full => Vec::new(),
    }
}

fn list(ListedSteps { steps, has_several_solutions }: ListedSteps, session: &mut Session) -> Vec<Command> {
    if !steps.is_empty() {
        return explain(HelpKind::List, Hint::EveryStep(StepList::listed(steps)), session);
    }
    let advice = if has_several_solutions { text!(HintMayNeedChoice) } else { text!(HintGoesFurther) };
    vec![say(text!(HintNoStepsToList).then(advice))]
}

fn unfold(hint: &mut Hint, session: &mut Session) -> Vec<Command> {
    session.input.release_key();
    match hint {
        Hint::Nudge(list) => {
            // So that the player can enter the digit with one key.
            list.steps.iter().flat_map(|step| &step.place).for_each(|placed| session.input.move_to(placed.cell));
            *hint = Hint::Steps(list.clone());
        }
        Hint::Steps(list) if list.is_at_last() => return apply(&list.steps, session),
        Hint::Steps(list) => list.show(list.index + 1),
        // These wait for the player to decide.
        Hint::Mistakes(..) | Hint::Choice(..) | Hint::EveryStep(_) => {}
    }
    Vec::new()
}

/// What the steps rule out is written into the notes, or the next hint would have to find it again. Only what the placed
/// digit rules out by itself needs no record.
fn apply(steps: &[StepSummary], session: &mut Session) -> Vec<Command> {
    let placed = steps.last().and_then(|step| step.place.first().copied());
    let is_implied = |it: &Candidate| {
        placed.is_some_and(|placed| {
            placed.cell == it.cell || (placed.digit == it.digit && session.board().rules().sees(placed.cell, it.cell))
        })
    };
    let removed: Vec<Candidate> =
        steps.iter().flat_map(|step| step.remove.clone()).filter(|it| !is_implied(it)).collect();
    let is_unlisted = |cell: &Cell| !session.settings().candidates && !session.board().cell(*cell).lists_candidates();
    let newly_listed: CellSet = removed.iter().map(|it| it.cell).filter(is_unlisted).collect();
    session.play(|builder| {
        removed.iter().for_each(|&it| builder.strike(it));
        placed.into_iter().for_each(|placed| builder.enter(placed));
    });
    let text = Text::sentences(
        [
            (!removed.is_empty()).then(|| text!(HintRuledOut { candidates: words::candidates(&removed) })),
            (!newly_listed.is_empty())
                .then(|| text!(HintNotesWritten { count: newly_listed.len(), cells: newly_listed })),
        ]
        .into_iter()
        .flatten(),
    );
    tell_of_move(placed, text, session)
}

fn tell_of_move(placed: Option<Candidate>, removals: Text, session: &mut Session) -> Vec<Command> {
    placed.into_iter().for_each(|placed| session.input.move_to(placed.cell));
    let placing = placed.map(|Candidate { cell, digit }| text!(HintPlaced { digit, cell }));
    let toast = Toast::about_board(placing.unwrap_or_default().then(removals));
    if session.game().outcome() == Outcome::Open { vec![toast.into()] } else { Vec::new() }
}

fn mend(Mistakes { entries, struck }: &Mistakes, session: &mut Session) -> Vec<Command> {
    session.play(|builder| {
        builder.erase_digits(*entries);
        struck.iter().for_each(|&wrong| builder.unstrike(wrong));
    });
    vec![
        say(if entries.len() + struck.len() == 1 { text!(HintMistakeFixed) } else { text!(HintMistakesFixed) }),
        FOCUS_BOARD,
    ]
}
