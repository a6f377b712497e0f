//! Into the editor and out of it.

use super::ANY_JOB;
use super::opening::open_position;
use crate::board::{Cell, Grid};
use crate::game::Outcome;
use crate::model::screen::Editor;
use crate::model::{Action, Dialog, Editing, Effect, Input, Message, Model};
use crate::saves::{Draft, DraftKind};

/// With more givens changed than this, it is another puzzle, and the game stays as it is.
const MOST_TYPOS: usize = 9;

pub(super) fn edit(model: &mut Model, editing: Editing) {
    match editing {
        Editing::Type => begin(model, DraftKind::Typed),
        Editing::Mend if model.current.is_paused() => {
            let text = "The game is paused, and its board stays hidden until you resume it.";
            model.screen.close_dialog();
            model.screen.say(Message::plain(text).offer("Resume the game", Action::Pause));
        }
        Editing::Mend => begin(model, DraftKind::Mending),
        Editing::Play => model.screen.finish_editing().into_iter().for_each(|draft| play(model, &draft)),
        Editing::Cancel => model.screen.back_to_game(),
    }
    model.effects.push(Effect::FocusBoard);
}

/// Opens the editor again if the page was left in it.
pub(super) fn reopen(model: &mut Model) {
    let open = model.profile.open_draft().filter(|draft| draft.from == givens_for(model, draft.kind));
    if let Some(kind) = open.map(|draft| draft.kind) {
        begin(model, kind);
    }
}

/// The journal has brought back a later draft than the one that the page began with.
pub(super) fn reopen_if_recovered(model: &mut Model, keys: &[String]) {
    if keys.iter().any(|key| key.starts_with(Draft::KEY)) {
        model.screen.finish_editing();
        model.screen.take_draft();
        reopen(model);
    }
}

/// Two tabs in the editor share one draft, so each shows what the other types, as a step that can be undone.
pub(super) fn follow_other_tab(model: &mut Model) {
    let Some(own) = model.screen.editor().map(|editor| editor.draft(true)) else { return };
    if let Some(theirs) = model.profile.draft(own.kind, own.from).filter(|it| it.givens != own.givens) {
        model.screen.with_editor(|editor| editor.push(theirs.givens));
        model.screen.take_draft();
        model.screen.say(Message::plain("Another tab has changed this draft. Undo brings yours back."));
    }
}

fn givens_for(model: &Model, kind: DraftKind) -> Grid {
    if kind == DraftKind::Typed { Grid::EMPTY } else { model.current.sheet().givens() }
}

fn begin(model: &mut Model, kind: DraftKind) {
    if model.screen.editor().is_some_and(|editor| editor.kind() == kind) {
        return model.screen.close_dialog();
    }
    let from = givens_for(model, kind);
    let editor = Editor::new(kind, from, model.profile.draft(kind, from));
    model.jobs.cancel(ANY_JOB);
    model.input = Input::at(editor.first_cell());
    model.screen.start_editing(editor);
}

fn play(model: &mut Model, &Draft { kind, from, givens, .. }: &Draft) {
    let changed = Cell::all().filter(|&cell| from.get(cell) != givens.get(cell)).count();
    let game = model.current.game();
    let mending = kind == DraftKind::Mending && from == game.sheet().givens();
    if mending && changed == 0 {
        return;
    }
    if mending && changed <= MOST_TYPOS && game.outcome() == Outcome::Open {
        let played = !game.history().moves().is_empty() || !game.start().edits().is_empty();
        let text = if played {
            "The givens are mended, and your digits and notes are kept."
        } else {
            "The givens are mended."
        };
        model.screen.say(Message::plain(text));
        if model.current.mend(givens) {
            let twin = Message::plain("You have another game of this puzzle too.");
            model.screen.say(twin.offer("Show the games", Action::Show(Dialog::GAMES)));
        }
        return;
    }
    let name = if mending { model.current.saved().name() } else { "Typed-in puzzle" }.to_owned();
    open_position(model, &givens.into(), &name);
    // Typing it in was work, so it is listed even before its first move.
    if changed > 0 {
        model.current.keep();
    }
}
