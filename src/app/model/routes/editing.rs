//! Into the editor and out of it.

use super::ANY_JOB;
use super::opening::{once_fetched, open_exactly};
use crate::app::game::{Outcome, Sheet};
use crate::app::model::screen::Editor;
use crate::app::model::{Action, Dialog, Editing, Effect, Input, Message, Model, Shot, Write};
use crate::app::saves::{Draft, DraftId, DraftKind, Title};
use crate::engine::board::{Grid, Position};
use crate::engine::formats;

/// With more givens changed than this, it is another puzzle, and the game stays as it is.
const MOST_TYPOS: usize = 9;

pub(super) fn edit(model: &mut Model, editing: Editing) {
    match editing {
        Editing::Type => begin(model, id_of(model, DraftKind::Typed, 0), None),
        Editing::Mend if model.current.is_paused() => {
            let text = "The game is paused, and its board stays hidden until you resume it.";
            model.screen.close_dialog();
            model.screen.say(Message::plain(text).offer("Resume the game", Action::Pause));
        }
        Editing::Mend => begin(model, id_of(model, DraftKind::Mending, 0), None),
        Editing::Confirm(picture, shot) => begin(model, id_of(model, DraftKind::Picture, picture), shot),
        Editing::Play => {
            let Some(givens) = model.screen.editor().map(Editor::givens) else { return };
            once_fetched(model, Sheet::new(givens), |model, _| {
                model.screen.finish_editing().into_iter().for_each(|draft| play(model, &draft));
                model.effects.push(Effect::FocusBoard);
            });
        }
        Editing::Cancel => {
            model.screen.back_to_game();
            model.screen.announce("Back at the game.");
        }
    }
    model.effects.push(Effect::FocusBoard);
}

pub(super) fn write(model: &mut Model, write: Write) {
    let (cursor, selected) = (model.input.cursor(), model.input.cells());
    let ink = |model: &Model| model.screen.editor()?.ink();
    let before = ink(model);
    if let Some(Some(next)) = model.screen.with_editor(|editor| editor.write(write, cursor, selected)) {
        model.input.move_to(next);
        model.screen.with_editor(|editor| editor.arrive_at(next));
        // Undo and Redo keep the focus, so that they can be pressed again.
        if !matches!(write, Write::Undo | Write::Redo) {
            model.effects.push(Effect::FocusBoard);
        }
    } else if let Some(ink) = ink(model).filter(|&ink| Some(ink) != before) {
        model.screen.announce(&format!("Typing: {}.", ink.name()));
        model.effects.push(Effect::FocusBoard);
    }
}

/// Opens the editor again if the page was left in it.
pub(super) fn reopen(model: &mut Model) {
    let open = model.profile.open_draft().map(Draft::id).filter(|id| *id == id_of(model, id.kind, id.picture));
    open.into_iter().for_each(|id| begin(model, id, None));
}

/// The database has a later draft than the one that the page began with.
pub(super) fn reopen_recovered(model: &mut Model) {
    model.screen.finish_editing();
    model.screen.take_draft();
    reopen(model);
}

/// Two tabs in the editor share one draft, so each shows what the other types, as a step that can be undone. A tab
/// that shows a picture keeps to its own, for the other tab may have another picture.
pub(super) fn follow_other_tab(model: &mut Model) {
    let Some(own) = model.screen.editor().filter(|it| it.shot().is_none()).map(|it| it.draft(true)) else { return };
    let Some(theirs) = model.profile.draft(own.id()) else { return };
    if model.screen.with_editor(|editor| editor.take_over(theirs)) == Some(true) {
        model.screen.take_draft();
        model.screen.say(Message::plain("Another tab has changed this draft. Undo brings yours back."));
    }
}

fn id_of(model: &Model, kind: DraftKind, picture: u32) -> DraftId {
    DraftId {
        kind,
        from: if kind == DraftKind::Mending { model.current.sheet().givens() } else { Grid::EMPTY },
        picture,
    }
}

fn begin(model: &mut Model, id: DraftId, shot: Option<Shot>) {
    if model.screen.editor().is_some_and(|editor| editor.id() == id) {
        return model.screen.close_dialog();
    }
    let editor = Editor::new(model.profile.draft(id).unwrap_or(&Draft::untouched(id)), shot);
    let lacks_picture = id.kind == DraftKind::Picture && editor.shot().is_none();
    enter(model, editor);
    if lacks_picture {
        model.screen.say(Message::plain("These digits were kept. The picture was not, for Nonet stores none."));
    }
}

pub(super) fn enter(model: &mut Model, mut editor: Editor) {
    editor.arrive_at(editor.first_cell());
    model.jobs.cancel(ANY_JOB);
    model.input = Input::at(editor.first_cell());
    model.screen.start_editing(editor);
}

fn play(model: &mut Model, &Draft { kind, from, givens, entries, notes, .. }: &Draft) {
    let changed = from.differing(&givens).len();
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
    let name = match kind {
        _ if mending => model.current.saved().name().edited(),
        DraftKind::Picture => Title::Picture.into(),
        _ => Title::Typed.into(),
    };
    if mending && model.current.saved().listed {
        let why = if changed > MOST_TYPOS { "So many givens have changed that" } else { "The game was over, so" };
        let text = format!("{why} this is a new puzzle. Your earlier game, with its digits and notes, is under Games.");
        model.screen.say(Message::plain(&text).offer("Show the games", Action::Show(Dialog::GAMES)));
    }
    let mut position = Position { entries, notes, ..givens.into() };
    formats::settle_notes(&mut position);
    open_exactly(model, &Sheet::showing(&position), &name);
    // Typing it in was work, so it is listed even before its first move.
    if position != from.into() {
        model.current.keep();
    }
}
