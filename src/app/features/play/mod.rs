//! Playing the current game by hand, pausing it, and letting the solver finish it.

mod cages;
mod ending;
mod job;
mod motion;
mod screen;
mod strip;
#[cfg(test)]
mod tests;
mod view;
mod win;
mod writing;

#[cfg(test)]
pub(crate) use ending::{Ending, Victory};
use job::FinishReport;
pub(crate) use job::{CountSolutions, Finish, Rate};
pub(crate) use screen::{analysis_job, on_game_input};
pub(crate) use strip::checkpoint_dialog;

use crate::app::board::{Input, InputMode, Key};
use crate::app::features::editor::EditorMessage;
use crate::app::features::open;
use crate::app::features::tools::Tools;
use crate::app::game::{Author, BoardState, Change, Edit, HelpKind, Move, Outcome};
use crate::app::saves::Settings;
use crate::app::session::{Analysis, GameEvent, Opening, Session, Verdict};
use crate::app::shell::{
    Command, Dialog, Effect, FOCUS_BOARD, JobCall, Purpose, Task, Toast, WorkerKind, announce, postpone, say,
};
use crate::app::words;
use crate::engine::board::{Cell, CellSet, Digit, DigitSet, Grid, Kind, Puzzle};
use crate::language::{Text, text};

/// The stage that every other lies over.
#[derive(Default)]
pub(crate) struct Play {
    pub(crate) tools: Tools,
    /// How Finish went, with the number of moves that were done after it.
    finish: Option<(usize, FinishReport)>,
    /// The number of moves that were done once Fill in notes had switched Candidates off.
    candidates_off_at: Option<usize>,
    /// The cell in which the last move entered a digit.
    entered: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PlayMessage {
    Write(Key, InputMode),
    /// A small note, which leaves the solver's tool in hand.
    Note(Digit),
    /// One of those of the cell's cage, and whether it is to be struck.
    StrikeCombination(Cell, DigitSet, bool),
    SetMode(InputMode),
    /// Undoes or redoes until this many moves are done.
    GoTo(usize),
    Clear,
    Rotate,
    FillInNotes,
    FillLastCells,
    SetCheckpoint,
    ToCheckpoint,
    DropCheckpoint,
    TogglePause,
    /// Goes on with the game's givens, as they were opened, under other rules.
    PlayAs(Puzzle),
    /// It asks first on a daily puzzle, and where the givens look like another kind's.
    Finish,
    FinishAnyway,
    Finished(Option<(Grid, FinishReport)>),
    /// Finish would have had to guess, though the givens have one solution as this kind.
    LooksLike(Kind),
    Analysed(Analysis),
}

impl Play {
    pub(crate) fn follow(&mut self, event: GameEvent, session: &mut Session) {
        self.tools.drop_link();
        let last = session.game().history().done().last().map_or(&[][..], Move::edits);
        let is_new = matches!(event, GameEvent::Moved | GameEvent::Won) && !session.game().history().can_redo();
        let entry = last.iter().rfind(|edit| is_new && matches!(edit.change, Change::Enter(_, Author::Player)));
        self.entered = entry.map(|edit| edit.cell);
        if matches!(event, GameEvent::Switched | GameEvent::Replaced) {
            *self = Self::default();
        }
        // So that a verdict is told again, and a new game of the same puzzle gets its rating.
        let needs_it_again =
            |it: &mut Analysis| !matches!(it.verdict, Verdict::One(_)) || session.current.saved().rating.is_none();
        session.last_analysis.take_if(|it| event == GameEvent::Switched && needs_it_again(it));
    }
}

pub(crate) fn update(play: &mut Play, message: PlayMessage, session: &mut Session) -> Vec<Command> {
    let report = |changed, did, did_not| vec![say(if changed { did } else { did_not })];
    let commands = match message {
        PlayMessage::Analysed(analysis) => return take_analysis(analysis, session),
        PlayMessage::TogglePause => toggle_pause(session),
        _ if session.current.is_paused() => vec![],
        PlayMessage::Write(key, mode) => {
            // Whoever writes during a hint has gone over to writing.
            play.tools.put_down();
            writing::write(key, mode, &play.tools, session)
        }
        PlayMessage::Note(digit) => writing::write(Key::Digit(digit), InputMode::Notes, &play.tools, session),
        PlayMessage::StrikeCombination(cell, digits, is_struck) => {
            session.current.play(Move::Edits(vec![Edit { cell, change: Change::Combination(digits, is_struck) }]));
            vec![]
        }
        PlayMessage::SetMode(mode) => {
            play.tools.put_down();
            session.input.mode = mode;
            vec![announce(mode.announcement())]
        }
        PlayMessage::GoTo(done) => go_to(play, done, session),
        PlayMessage::Clear => report(session.current.play(Move::Clear), text!(PlayRestarted), text!(PlayAtStart)),
        PlayMessage::Rotate => {
            session.current.play(Move::Rotate);
            session.input.move_to(session.board().rules().opposite(session.input.cursor()));
            vec![say(text!(PlayRotated))]
        }
        PlayMessage::FillInNotes => {
            report(fill_in_notes(play, session), text!(PlayNotesFilled), text!(PlayNotesAlreadyFilled))
        }
        PlayMessage::FillLastCells => {
            let singles = session.game().last_cells().unwrap_or_default();
            session.play(|builder| singles.into_iter().for_each(|single| builder.enter(single)));
            vec![]
        }
        PlayMessage::SetCheckpoint => {
            session.current.set_checkpoint(Some(&session.board().clone()));
            vec![say(text!(PlayCheckpointSet))]
        }
        PlayMessage::ToCheckpoint => {
            let edits = session.saved().checkpoint().map(|checkpoint| session.board().edits_to(&checkpoint));
            let changed = session.current.play(Move::Edits(edits.unwrap_or_default()));
            report(changed, text!(PlayBackAtCheckpoint), text!(PlayAtCheckpoint))
        }
        PlayMessage::DropCheckpoint => {
            session.current.set_checkpoint(None);
            vec![say(text!(PlayCheckpointRemoved))]
        }
        PlayMessage::Finish | PlayMessage::FinishAnyway if session.board().is_solved() => board_is_complete(),
        PlayMessage::Finish if would_spoil_daily(session) => return vec![Command::Show(Dialog::ConfirmFinish)],
        PlayMessage::Finish => {
            let on_reply = |reply| match reply {
                Some((_, FinishReport { unique_as: Some(kind), .. })) => PlayMessage::LooksLike(kind),
                reply => PlayMessage::Finished(reply),
            };
            ask_for_help(text!(PlayFinishing), JobCall::new(Finish(session.game().into()), on_reply))
        }
        PlayMessage::LooksLike(kind) => {
            vec![looks_like(kind, session).offer(text!(PlayFinishAsItIs), PlayMessage::FinishAnyway).into()]
        }
        PlayMessage::PlayAs(puzzle) => return play_as(puzzle, session),
        PlayMessage::FinishAnyway => {
            ask_for_help(text!(PlayFinishing), JobCall::new(Finish(session.game().into()), PlayMessage::Finished))
        }
        PlayMessage::Finished(None) => vec![no_solution(session).into()],
        PlayMessage::Finished(Some((solution, report))) => return finish(play, &solution, report, session),
    };
    [Command::CloseDialog].into_iter().chain(commands).collect()
}

/// Starts a job about the position, in place of whatever is being explained.
pub(crate) fn ask_for_help(label: Text, call: JobCall) -> Vec<Command> {
    vec![
        Command::CloseDialog,
        Command::CloseExplanation,
        Command::ClearToast,
        Command::Run(Task::new(Purpose::Help, label), call),
    ]
}

/// The game's own card says all that there is to say.
pub(crate) fn board_is_complete() -> Vec<Command> {
    vec![Command::CloseDialog, Command::CloseExplanation, announce(text!(PlayComplete))]
}

pub(crate) fn no_solution(session: &Session) -> Toast {
    let text = match session.board().rules().clashes(&session.board().givens()) {
        CellSet::EMPTY => text!(PlayNoSolution),
        _ => text!(PlayGivensClash),
    };
    let offer = if session.board().rules().has_cages() { text!(PlayFixPuzzle) } else { text!(PlayFixGivens) };
    Toast::fault(text).offer(offer, EditorMessage::Mend)
}

fn looks_like(kind: Kind, session: &Session) -> Toast {
    let puzzle = Puzzle { rules: kind.rules().unwrap_or_default(), givens: session.game().puzzle().givens };
    Toast::plain(text!(PlayLooksLike { kind: words::kind(kind) }))
        .offer(text!(PlayAsKind { kind: words::kind(kind) }), PlayMessage::PlayAs(puzzle))
}

/// A game that is under way keeps its moves. Any other stays as it is, and the puzzle opens by itself.
fn play_as(puzzle: Puzzle, session: &mut Session) -> Vec<Command> {
    let game = session.game();
    // While the database was read, another game may have come.
    if puzzle.givens != game.puzzle().givens {
        return Vec::new();
    }
    if !session.fetch_games_of(&puzzle) {
        return postpone(PlayMessage::PlayAs(puzzle));
    }
    let told = if game.has_progress() && game.outcome() == Outcome::Open {
        let shown = if game.board().is_rotated() { puzzle.rotated() } else { puzzle };
        let other = Toast::plain(text!(EditorOtherGame)).offer(text!(TabsShowGames), Dialog::GAMES);
        session.current.mend(&shown).then(|| other.into()).into_iter().collect()
    } else {
        let opening = Opening { board: BoardState::new(&puzzle), name: session.saved().name().clone(), daily: None };
        open::open_board(&opening, session)
    };
    [Command::ClearToast, FOCUS_BOARD].into_iter().chain(told).collect()
}

pub(crate) fn board_is_hidden() -> Toast {
    Toast::plain(text!(PlayHiddenByPause)).offer(text!(PlayResumeGame), Input::Pause)
}

fn toggle_pause(session: &mut Session) -> Vec<Command> {
    let pausing = !session.current.is_paused();
    if pausing && session.game().outcome() != Outcome::Open {
        return Vec::new();
    }
    session.current.set_paused(pausing);
    vec![Command::ClearToast, announce(if pausing { text!(PlayPaused) } else { text!(PlayResumed) }), FOCUS_BOARD]
}

/// Automatic candidates would hide the notes, so they are switched off, for as long as this move is done.
fn fill_in_notes(play: &mut Play, session: &mut Session) -> bool {
    let changed = session.play(|builder| builder.complete(CellSet::ALL));
    if changed {
        play.candidates_off_at = session.settings().candidates.then(|| session.game().history().done().len());
        session.profile.change_settings(Settings { candidates: false, ..session.settings() });
    }
    changed
}

fn go_to(play: &mut Play, done: usize, session: &mut Session) -> Vec<Command> {
    let (before, done_before) = (session.board().clone(), session.game().history().done().len());
    if !session.current.go_to(done) {
        return Vec::new();
    }
    let is_filling = |&at: &usize| {
        let edits = session.game().history().moves().get(at - 1).map_or(&[][..], Move::edits);
        !edits.is_empty() && edits.iter().all(|edit| edit.change == Change::Complete(true))
    };
    if let Some(at) = play.candidates_off_at.filter(is_filling).filter(|&at| (done < at) != (done_before < at)) {
        session.profile.change_settings(Settings { candidates: done < at, ..session.settings() });
    }
    if before.is_rotated() != session.board().is_rotated() {
        session.input.move_to(session.board().rules().opposite(session.input.cursor()));
    }
    let what = if done < done_before { text!(PlayUndone) } else { text!(PlayRedone) };
    vec![announce(what.then(writing::describe_change(&before, session)))]
}

/// Whether this is a daily puzzle that can still be solved with a time.
fn would_spoil_daily(session: &Session) -> bool {
    let (saved, library) = (session.saved(), session.library());
    let help = saved.game.score().help.with(library.help_with(saved.id().puzzle));
    saved.daily.is_some() && library.results().win_of(saved.id().puzzle).is_none() && !help.solution_seen
}

fn finish(play: &mut Play, solution: &Grid, report: FinishReport, session: &mut Session) -> Vec<Command> {
    // Whoever undoes it and goes on to win has still seen the solution.
    session.current.count_help(HelpKind::Finish);
    let before = session.board().grid();
    session.play(|builder| {
        for (cell, digit) in solution.digits().filter(|&(cell, digit)| before.get(cell) != Some(digit)) {
            builder.change(cell, Change::Enter(digit, Author::Solver));
        }
    });
    play.finish = Some((session.game().history().done().len(), report));
    Vec::new()
}

fn take_analysis(analysis: Analysis, session: &mut Session) -> Vec<Command> {
    session.last_analysis = Some(analysis);
    match session.analysis().map(|it| (it.verdict, it.grade)) {
        Some((Verdict::None, _)) => vec![Command::SayToo(no_solution(session))],
        Some((Verdict::Many(Some(kind)), _)) => vec![Command::SayToo(looks_like(kind, session))],
        Some((Verdict::Many(None), _)) => {
            let is_killer = session.board().rules().has_cages();
            let text = if is_killer { text!(PlaySeveralSolutionsOfKiller) } else { text!(PlaySeveralSolutions) };
            vec![Command::SayToo(Toast::plain(text).offer(text!(PlayShowDifference), EditorMessage::Mend))]
        }
        // By now the background worker has fetched its files, so the other can be ready for the first hint.
        Some((Verdict::One(_), None)) => vec![Command::Effect(Effect::WarmUp(WorkerKind::Foreground))],
        Some((Verdict::One(_), Some(Some(grade)))) => {
            session.current.set_rating(grade.rating);
            Vec::new()
        }
        Some((Verdict::One(_), Some(None))) | None => Vec::new(),
    }
}
