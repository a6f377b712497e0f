//! Digits, notes and every other move that the player makes by hand.

use super::{browse, editing, learning, review, toolbox};
use crate::app::game::{Gesture, Link, Move, Outcome};
use crate::app::model::input::Stroke;
use crate::app::model::screen::Editor;
use crate::app::model::{Browse, Effect, Message, Model, Pen, Select, Tool, Write, page, words};
use crate::app::saves::Settings;
use crate::engine::board::{Candidate, Cell, CellSet};

pub(super) fn select(model: &mut Model, select: Select) {
    match (select, walk_index(model)) {
        _ if is_hidden(model) => {}
        (Select::Step { rows, columns, .. }, Some(index)) => {
            browse(model, Browse::Step(index.saturating_add_signed((rows + columns).signum().into())));
        }
        (_, Some(_)) => {}
        (_, None) => {
            model.screen.with_editor(Editor::end_run);
            // On a phone a message lies over the tool's switches.
            if model.input.pen().tool().is_some() && matches!(select, Select::Press(..)) {
                model.screen.drop_message();
            }
            let before = model.input.cursor();
            match (model.input.select(select), model.input.held(), select) {
                (true, Some(_), _) => write(model, Write::Confirm),
                (true, None, Select::Click(candidate)) => toolbox::click(model, candidate),
                _ => {}
            }
            if let Some(cell) = Some(model.input.cursor()).filter(|&cell| cell != before) {
                model.screen.with_editor(|editor| editor.arrive_at(cell));
            }
            model.screen.point(CellSet::EMPTY);
            model.effects.push(Effect::FocusBoard);
        }
    }
}

/// A key acts on what the player sees: the editor, the solver's way, the pause's veil, or else the game.
pub(super) fn write(model: &mut Model, write: Write) {
    model.screen.close_dialog();
    if model.screen.editor().is_some() {
        return editing::write(model, write);
    }
    if model.screen.review().is_some() {
        return review::write(model, write);
    }
    if model.screen.study().is_some() {
        return learning::write(model, write);
    }
    match (write, walk_index(model)) {
        (Write::Confirm, _) if is_hidden(model) => toggle_pause(model),
        _ if is_hidden(model) => {}
        (Write::Undo, Some(index)) => browse(model, Browse::Step(index.saturating_sub(1))),
        (Write::Redo, Some(index)) => browse(model, Browse::Step(index + 1)),
        (Write::Confirm, Some(_)) => browse(model, Browse::ToggleAutoplay),
        (Write::Keypad(_) | Write::Keyboard(_) | Write::Zero | Write::Delete | Write::Note(_), Some(_)) => {
            model.screen.say(Message::plain("This is the solver's way. Close it to play on."));
        }
        _ => write_in_game(model, write),
    }
}

pub(super) fn toggle_pause(model: &mut Model) {
    model.screen.close_dialog();
    let pausing = !model.current.is_paused();
    if model.screen.is_at_game() && (!pausing || model.current.game().outcome() == Outcome::Open) {
        model.current.set_paused(pausing);
        model.screen.drop_message();
        model.screen.announce(if pausing { "Paused. The board is hidden." } else { "Playing." });
        model.effects.push(Effect::FocusBoard);
    }
}

/// Makes the gestures as one move, unless they change nothing.
pub(super) fn play(model: &mut Model, make: impl FnOnce(&mut Gesture)) -> bool {
    model.current.play(model.current.game().gesture(model.profile.settings().small_notes(), make))
}

fn is_hidden(model: &Model) -> bool {
    model.current.is_paused() && model.screen.is_at_game()
}

/// The step on show, while the board shows the solver's way and not the game.
fn walk_index(model: &Model) -> Option<usize> {
    model.screen.walk().map(|walk| walk.tour.index)
}

fn write_in_game(model: &mut Model, write: Write) {
    let done = model.current.game().history().done().len();
    let report = |model: &mut Model, changed: bool, did: &str, did_not: &str| {
        model.screen.say(Message::plain(if changed { did } else { did_not }));
    };
    match write {
        Write::Keypad(_) | Write::Keyboard(_) | Write::Zero | Write::Delete | Write::Note(_) | Write::Confirm => {
            let stroke = model.input.stroke(write, model.current.sheet(), model.profile.settings().digit_first);
            stroke.into_iter().for_each(|stroke| use_key(model, stroke));
        }
        Write::TogglePen(pen) if pen == model.input.pen() => take_pen(model, Pen::Digit),
        Write::TogglePen(pen) | Write::TakePen(pen) => take_pen(model, pen),
        Write::TakeInk(_) => {}
        Write::Undo => go_to(model, done.saturating_sub(1), "Undone"),
        Write::Redo => go_to(model, done + 1, "Redone"),
        Write::GoTo(done) => go_to(model, done, "Went back"),
        Write::Clear => {
            let changed = model.current.play(Move::Clear);
            report(model, changed, "Cleared to the givens. Undo brings it all back.", "There is nothing to clear.");
        }
        Write::Rotate => {
            model.current.play(Move::Rotate);
            model.input.move_to(model.input.cursor().opposite());
            model.screen.say(Message::plain("Rotated by 180 degrees."));
        }
        Write::NoteAll => {
            let changed = play(model, |gesture| gesture.complete(CellSet::ALL));
            model.profile.change_settings(Settings { candidates: false, ..model.profile.settings() });
            let filled_in = "Every candidate is now a note. Hints go on from those that you leave in.";
            report(model, changed, filled_in, "The notes are filled in already. Those that you took out stay out.");
        }
        Write::FillLastCells => {
            let singles = model.current.game().last_cells().unwrap_or_default();
            play(model, |gesture| singles.into_iter().for_each(|single| gesture.enter(single)));
        }
        Write::SetCheckpoint => {
            model.current.set_checkpoint(Some(&model.current.sheet().clone()));
            model.screen.say(Message::plain("Checkpoint set. Try your guess; you can come back here."));
        }
        Write::ToCheckpoint => {
            let Some(checkpoint) = model.current.saved().checkpoint() else { return };
            let changed = model.current.play(Move::Edits(model.current.sheet().edits_to(&checkpoint)));
            report(model, changed, "Back at the checkpoint. Undo brings your guess back.", "This is the checkpoint.");
        }
        Write::DropCheckpoint => {
            model.current.set_checkpoint(None);
            model.screen.say(Message::plain("The checkpoint is gone."));
        }
    }
}

pub(super) fn take_pen(model: &mut Model, pen: Pen) {
    model.input.take_pen(pen);
    model.screen.announce(match pen {
        Pen::Digit => "Notes off.",
        Pen::Notes => "Notes on.",
        Pen::Centre => "Centre notes on.",
        Pen::Colour => "Colours on.",
        Pen::Tool(Tool::Light) => "The keys light up a digit.",
        Pen::Tool(Tool::Tint) => "The keys colour a candidate.",
        Pen::Tool(Tool::Link(Link::Strong)) => "The keys draw a strong link.",
        Pen::Tool(Tool::Link(Link::Weak)) => "The keys draw a weak link.",
    });
}

fn use_key(model: &mut Model, stroke: Stroke) {
    if let Some(tool) = stroke.pen.tool() {
        return toolbox::use_key(model, tool, stroke.key);
    }
    let (cursor, square) = (model.input.cursor(), *model.current.sheet().square(model.input.cursor()));
    if play(model, |gesture| stroke.make(gesture)) {
        model.screen.announce(&describe(model, stroke.cells));
        stroke.note().into_iter().for_each(|digit| toolbox::tell_if_still_lit(model, Candidate::new(cursor, digit)));
    } else if square.is_given() {
        model.screen.announce("That is a given; it cannot be changed.");
    } else if let Some(digit) = stroke.note().filter(|_| square.entry.is_none()) {
        let text = format!("{cursor} cannot be {digit}: its row, column or box has one already.");
        model.screen.say(Message::plain(&text));
    }
}

fn go_to(model: &mut Model, done: usize, verb: &str) {
    let before = model.current.sheet().clone();
    if model.current.go_to(done) {
        let after = model.current.sheet();
        let changed: CellSet = Cell::all().filter(|&cell| before.square(cell) != after.square(cell)).collect();
        // A digit matters more than the notes that went with it.
        let digits: CellSet = changed.iter().filter(|&it| before.square(it).entry != after.square(it).entry).collect();
        let cells = if digits.is_empty() { changed } else { digits };
        let what = if cells.is_empty() { toolbox::describe_links(&before, after) } else { describe(model, cells) };
        model.screen.announce(&format!("{verb}. {what}"));
    }
}

/// What these cells hold now, for a screen reader.
pub(super) fn describe(model: &Model, cells: CellSet) -> String {
    match cells.only() {
        Some(cell) => format!("{}.", page::scene::describe_cell(model, cell)),
        None => format!("{} changed.", words::count(cells.len(), "cell")),
    }
}
