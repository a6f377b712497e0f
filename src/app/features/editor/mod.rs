//! The editor: for typing a position in, for mending a game's givens, and for confirming what a picture shows.

mod caging;
mod cards;
mod job;
mod layout;
mod rules;
mod state;
#[cfg(test)]
mod tests;
mod typing;
mod verdict;
mod view;

pub(crate) use job::{Diagnose, Diagnosis};
use layout::RuleChange;
use rules::Activity;
pub(crate) use state::Editor;
pub(crate) use typing::{EditorMode, Regrouping};

use crate::app::board::{Input, InputState};
use crate::app::features::open;
use crate::app::features::photo::Photo;
use crate::app::features::play;
use crate::app::game::{BoardState, Outcome};
use crate::app::saves::{Draft, DraftId, DraftKind, Title};
use crate::app::session::{Opening, Session};
use crate::app::shell::{Command, Dialog, FOCUS_BOARD, Stage, Toast, announce, postpone, say, send};
use crate::engine::board::{Grid, Kind, Position, Puzzle};
use crate::engine::formats;
use crate::language::{Text, text};

/// With more givens or cages of 81 cells changed than this, it is another puzzle, and the game stays as it is.
const MOST_TYPOS: usize = 9;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum EditorMessage {
    /// A new puzzle, from where its typing last stopped.
    Type,
    /// The same, with this kind's rules if nothing has been typed yet.
    TypeKind(Kind),
    /// The current game's givens.
    Mend,
    /// The draft that was read from a picture, beside that picture if the page still has it.
    Confirm(u32, Option<Photo>),
    /// A picture has just been read, and with `again` it is the one on show, within new corners.
    TakeReading {
        draft: Box<Draft>,
        photo: Photo,
        again: bool,
    },
    /// Shows the draft that the page was left in, if there is one.
    Reopen,
    FollowOtherTab,
    KeepDraft(Box<Draft>),
    Input(Input),
    SetMode(EditorMode),
    Regroup(Regrouping),
    Begin(Activity),
    ChangeRules(RuleChange),
    Diagnosed(Puzzle, Diagnosis),
    /// It asks first while any cell is in doubt.
    Play,
    PlayAnyway,
    /// With the rule that gives classic givens their one solution.
    PlayAs(Kind),
}

pub(crate) fn update(open: Option<&mut Editor>, message: EditorMessage, session: &mut Session) -> Vec<Command> {
    match (message, open) {
        (EditorMessage::Type, open) => begin(draft_id(DraftKind::Typed, 0, session), None, open, session),
        (EditorMessage::TypeKind(kind), _) => {
            let id = draft_id(DraftKind::Typed, 0, session);
            let mut editor = Editor::new(session.profile.draft(id.clone()).unwrap_or(&Draft::untouched(id)), None);
            editor.prepare_for(kind);
            enter(editor, None, session)
        }
        (EditorMessage::Mend, _) if session.current.is_paused() => {
            vec![Command::CloseDialog, play::board_is_hidden().into()]
        }
        (EditorMessage::Mend, open) => begin(draft_id(DraftKind::Mending, 0, session), None, open, session),
        (EditorMessage::Confirm(picture, photo), open) => {
            begin(draft_id(DraftKind::Picture, picture, session), photo, open, session)
        }
        (EditorMessage::TakeReading { draft, photo, again }, open) => take_reading(&draft, photo, again, open, session),
        (EditorMessage::Reopen, open) => {
            let is_current = |draft: &&Draft| draft.id() == draft_id(draft.kind, draft.picture, session);
            match (session.profile.open_draft().filter(is_current).cloned(), open) {
                (Some(draft), Some(editor)) if *editor.id() == draft.id() => {
                    editor.take_over(&draft);
                    vec![]
                }
                (Some(draft), open) => begin(draft.id(), None, open, session),
                (None, _) => vec![],
            }
        }
        (EditorMessage::KeepDraft(draft), _) => {
            session.profile.keep_draft(*draft);
            vec![]
        }
        (_, None) => vec![],

        // Two tabs share one draft, but one that shows a picture keeps to its own.
        (EditorMessage::FollowOtherTab, Some(editor)) => {
            let theirs = session.profile.draft(editor.id().clone()).filter(|_| editor.photo().is_none());
            let changed = theirs.is_some_and(|theirs| editor.take_over(theirs));
            changed.then(|| say(text!(EditorOtherTab))).into_iter().collect()
        }
        (EditorMessage::Input(input), Some(editor)) => type_in(editor, input, session),
        (EditorMessage::SetMode(mode), Some(editor)) => {
            editor.choose_mode(mode);
            editor
                .mode()
                .into_iter()
                .flat_map(|mode| [announce(text!(EditorModeChosen { mode: mode.name() })), FOCUS_BOARD])
                .collect()
        }
        (EditorMessage::Begin(activity), Some(editor)) => turn_to(activity, editor, session),
        (EditorMessage::ChangeRules(change), Some(editor)) => change_rules(editor, change, session),
        (EditorMessage::Diagnosed(puzzle, diagnosis), Some(editor)) => {
            editor.take_diagnosis(puzzle, diagnosis);
            vec![]
        }
        (EditorMessage::Regroup(regrouping), Some(editor)) => {
            editor.regroup(regrouping);
            editor.arrive_at(session.input.cursor());
            session.profile.keep_draft(editor.draft(true));
            vec![Command::ClearToast, announce(text!(EditorRegrouped)), FOCUS_BOARD]
        }
        (EditorMessage::PlayAs(kind), Some(editor)) => {
            let Some(rules) = kind.rules().filter(|_| editor.unique_as() == Some(kind)) else { return vec![] };
            editor.take_rules(rules);
            session.profile.keep_draft(editor.draft(true));
            vec![send(EditorMessage::Play)]
        }
        (EditorMessage::Play | EditorMessage::PlayAnyway, Some(editor)) if editor.fault_in_rules().is_some() => {
            // That card says what is wrong, beside the means to mend it.
            let activity = match editor.puzzle() {
                None => Activity::PAINTING,
                Some(_) if editor.has_cages() => Activity::CAGING,
                Some(_) => Activity::ChoosingRules,
            };
            turn_to(activity, editor, session).into_iter().chain(editor.fault_in_rules().map(announce)).collect()
        }
        (EditorMessage::Play | EditorMessage::PlayAnyway, Some(editor))
            if editor.givens() == Grid::EMPTY && !editor.has_cages() =>
        {
            vec![say(if editor.is_caging() { text!(EditorNoCages) } else { text!(EditorNoGivens) }), FOCUS_BOARD]
        }
        (EditorMessage::Play, Some(editor)) if !editor.doubtful().is_empty() => {
            editor.arrive_at(editor.first_cell());
            session.input.move_to(editor.first_cell());
            let text = text!(EditorCheckFirst { count: editor.doubtful().len() });
            vec![Toast::plain(text).offer(text!(EditorPlayAnyway), EditorMessage::PlayAnyway).into(), FOCUS_BOARD]
        }
        (EditorMessage::Play | EditorMessage::PlayAnyway, Some(editor))
            if !session.fetch_games_of(&editor.position().puzzle()) =>
        {
            postpone(EditorMessage::PlayAnyway)
        }
        (EditorMessage::Play | EditorMessage::PlayAnyway, Some(editor)) => {
            let commands = start_game(editor.finish(), editor.id(), session);
            [Command::CloseStage, FOCUS_BOARD].into_iter().chain(commands).collect()
        }
    }
}

fn draft_id(kind: DraftKind, picture: u32, session: &Session) -> DraftId {
    let from = if kind == DraftKind::Mending { session.board().puzzle() } else { Grid::EMPTY.into() };
    DraftId { kind, from, picture }
}

fn begin(id: DraftId, photo: Option<Photo>, open: Option<&mut Editor>, session: &mut Session) -> Vec<Command> {
    if open.is_some_and(|editor| *editor.id() == id) {
        return vec![Command::CloseDialog, FOCUS_BOARD];
    }
    let lacks_picture = id.kind == DraftKind::Picture && photo.is_none();
    let editor = Editor::new(session.profile.draft(id.clone()).unwrap_or(&Draft::untouched(id)), photo);
    enter(editor, lacks_picture.then_some(text!(EditorPictureGone)), session)
}

fn take_reading(
    draft: &Draft,
    photo: Photo,
    again: bool,
    open: Option<&mut Editor>,
    session: &mut Session,
) -> Vec<Command> {
    let shown = open.filter(|editor| editor.id().kind == DraftKind::Picture).map(|editor| editor.draft(true));
    // New corners are for the picture on show. Any other picture has a draft of its own.
    let same = shown.as_ref().filter(|_| again).or(session.profile.draft(draft.id()));
    if let Some(earlier) = same.filter(|earlier| earlier.corrected) {
        let mut editor = Editor::new(earlier, Some(photo));
        editor.take_over(draft);
        return enter(editor, Some(text!(EditorReadAgain)), session);
    }
    let is_kept = shown.as_ref().or(session.profile.picture_drafts().next()).is_some_and(|other| other.corrected);
    enter(Editor::new(draft, Some(photo)), is_kept.then_some(text!(EditorCorrectedKept)), session)
}

fn enter(mut editor: Editor, remark: Option<Text>, session: &mut Session) -> Vec<Command> {
    editor.arrive_at(editor.first_cell());
    session.input = InputState::at(editor.first_cell());

    [Command::Open(Stage::Editor(editor.into())), Command::ClearToast, FOCUS_BOARD]
        .into_iter()
        .chain(remark.map(say))
        .collect()
}

fn turn_to(activity: Activity, editor: &mut Editor, session: &mut Session) -> Vec<Command> {
    let was_typing = editor.activity() == Activity::Typing;
    editor.activity = activity;
    let starts_over = activity == Activity::Typing || editor.is_caging();
    session.input = InputState::at(if starts_over { editor.first_cell() } else { session.input.cursor() });
    // The button that opens the rules stays, and keeps the focus.
    let keeps_focus = was_typing && activity == Activity::ChoosingRules;
    [Command::ClearToast].into_iter().chain((!keeps_focus).then_some(FOCUS_BOARD)).collect()
}

fn change_rules(editor: &mut Editor, change: RuleChange, session: &mut Session) -> Vec<Command> {
    let has_lost = editor.change_rules(change);
    session.profile.keep_draft(editor.draft(true));
    let loss = has_lost.then(|| say(text!(EditorLostInChange)));
    let turns_to_board = editor.is_painting() || editor.is_caging();
    [Command::ClearToast].into_iter().chain(loss).chain(turns_to_board.then_some(FOCUS_BOARD)).collect()
}

fn type_in(editor: &mut Editor, input: Input, session: &mut Session) -> Vec<Command> {
    let (before, activity, mut commands) = (editor.draft(true), editor.activity(), Vec::new());
    let next = match (activity, input) {
        (_, Input::Undo) if editor.has_unfinished_cage() => {
            editor.activity = Activity::CAGING;
            None
        }
        (Activity::Typing, _)
        | (_, Input::Undo | Input::Redo | Input::Rotate)
        | (Activity::ChoosingRules, Input::Clear) => {
            editor.type_in(input, session.input.cursor(), session.input.cells())
        }
        (Activity::ChoosingRules, _) => None,
        (Activity::Caging(next), _) => {
            commands.extend(editor.cage(next, input, &mut session.input).map(announce));
            commands.extend((!matches!(input, Input::Selected { .. })).then_some(FOCUS_BOARD));
            None
        }
        (Activity::Painting(region), _) => {
            editor.paint(region, input, &mut session.input);
            commands.extend(matches!(input, Input::Arrow { .. }).then_some(FOCUS_BOARD));
            commands.extend(input.digit().map(|region| announce(text!(RegionName { number: region.get().into() }))));
            None
        }
    };
    if let Some(next) = next {
        session.input.move_to(next);
        editor.arrive_at(next);
        // Undo and Redo keep the focus, so that they can be pressed again.
        commands.extend((!matches!(input, Input::Undo | Input::Redo)).then_some(FOCUS_BOARD));
    }
    let after = editor.draft(true);
    if after != before {
        session.profile.keep_draft(after);
        commands.push(Command::ClearToast);
    }
    commands
}

fn start_game(mut position: Position, DraftId { kind, from, .. }: &DraftId, session: &mut Session) -> Vec<Command> {
    let (puzzle, game) = (position.puzzle(), session.game());
    let (changed, is_resized) = (from.givens.differing(&puzzle.givens).len(), from.rules.size() != puzzle.rules.size());
    let recaged = puzzle.rules.cages().iter().filter(|cage| !from.rules.cages().contains(cage)).count();
    let is_typo = changed + recaged <= (MOST_TYPOS * puzzle.rules.cells().len()).div_ceil(81);
    let is_mending = *kind == DraftKind::Mending && *from == game.board().puzzle();
    let show_games = |text| Command::Say(Toast::plain(text).offer(text!(TabsShowGames), Dialog::GAMES));
    if is_mending && puzzle == *from {
        return Vec::new();
    }
    if is_mending && !is_resized && is_typo && game.outcome() == Outcome::Open {
        let mended = say(match (puzzle.rules == from.rules, game.has_progress()) {
            (false, _) => text!(EditorRulesUpdated),
            (true, true) => text!(EditorUpdatedWithProgress),
            (true, false) => text!(EditorUpdated),
        });
        let other = session.current.mend(&puzzle).then(|| show_games(text!(EditorOtherGame)));
        return [mended].into_iter().chain(other).collect();
    }
    let name = match kind {
        _ if is_mending => session.saved().name().edited(),
        DraftKind::Picture => Title::Picture.into(),
        DraftKind::Typed | DraftKind::Mending => Title::Typed.into(),
    };
    let left_behind = (is_mending && session.saved().listed).then(|| {
        let why = match (is_resized, is_typo) {
            (true, _) => text!(EditorNewAfterResize),
            (false, true) => text!(EditorNewAfterEnd),
            (false, false) => text!(EditorNewAfterManyChanges),
        };
        show_games(why.then(text!(EditorEarlierGameKept)))
    });
    formats::settle_notes(&mut position);
    let opened = open::open_exactly(&Opening { board: BoardState::showing(&position), name, daily: None }, session);
    // Typing it in was work, so it is listed even before its first move.
    if position != Position::from(from.clone()) {
        session.current.keep();
    }
    left_behind.into_iter().chain(opened).collect()
}
