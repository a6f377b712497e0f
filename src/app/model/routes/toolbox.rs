//! The solver's tools. Lights are only a view; colours and links are moves.

use super::playing::{describe, play, take_pen};
use crate::app::game::{Change, Colour, Edit, Link, Sheet, patterns};
use crate::app::model::page::toolbox::findings;
use crate::app::model::screen::Stage;
use crate::app::model::{Action, Effect, Key, Lights, Message, Model, Pen, Tool, Toolbox, words};
use crate::app::saves::Settings;
use crate::engine::board::{Candidate, CellSet, Digit};

pub(super) fn act(model: &mut Model, action: Toolbox) {
    let (settings, lights) = (model.profile.settings(), model.input.lights());
    let is_out = settings.toolbox && !model.current.sheet().grid().is_solved();
    // A beginner's stray key must bring up nothing.
    if !model.screen.is_at_game() || model.current.is_paused() || !(is_out || action == Toolbox::Toggle) {
        return;
    }
    model.screen.close_dialog();
    model.screen.close_guide();
    model.screen.drop_message();
    match action {
        Toolbox::Toggle => {
            model.profile.change_settings(Settings { toolbox: !settings.toolbox, ..settings });
            model.screen.announce(if settings.toolbox { "Solver's tools off." } else { "Solver's tools on." });
        }
        Toolbox::ToggleTool(tool) if model.input.pen() == Pen::Tool(tool) => put_down(model),
        Toolbox::ToggleTool(tool) => take_pen(model, Pen::Tool(tool)),
        Toolbox::ToggleCellsWithTwo => light(model, Lights { cells_with_two: !lights.cells_with_two, ..lights }),
        Toolbox::ToggleStrongLinks => {
            if !lights.strong_links && lights.digit.is_none() {
                model.input.take_pen(Pen::Tool(Tool::Light));
            }
            light(model, Lights { strong_links: !lights.strong_links, ..lights });
        }
        Toolbox::LightsOff => light(model, Lights::OFF),
        Toolbox::TakeTint(colour) => {
            take_tint(model, colour);
            // So that Space marks the lit digit, and does not press the swatch again.
            model.effects.push(Effect::FocusBoard);
        }
        Toolbox::StepTint(by) => take_tint(model, model.input.tint().step(by)),
        Toolbox::DropLink => _ = drop_link(model),
        Toolbox::ClearTints => erase_tints(model, CellSet::ALL),
        Toolbox::ClearLinks => erase_links(model, CellSet::ALL),
    }
}

/// A key, with a tool in hand.
pub(super) fn use_key(model: &mut Model, tool: Tool, key: Key) {
    let (cells, lights) = (model.input.cells(), model.input.lights());
    model.screen.drop_message();
    match (tool, key) {
        (Tool::Light, Key::Digit(digit)) if lights.digit != Some(digit) => {
            light(model, Lights { digit: Some(digit), ..lights });
        }
        (Tool::Light, _) => light(model, Lights { digit: None, ..lights }),
        (Tool::Tint, Key::Digit(digit)) => tint(model, cells, digit),
        (Tool::Tint, Key::Erase) => erase_tints(model, cells),
        (Tool::Link(kind), Key::Digit(digit)) => link(model, Candidate::new(model.input.cursor(), digit), kind),
        (Tool::Link(_), Key::Erase) if drop_link(model) => {}
        (Tool::Link(_), Key::Erase) => erase_links(model, cells),
    }
}

/// A click on a candidate is its key. A click on its empty place only selects the cell.
pub(super) fn click(model: &mut Model, Candidate { cell, digit }: Candidate) {
    if let Some(tool @ (Tool::Tint | Tool::Link(_))) = model.input.pen().tool() {
        let shown = model.page().scene.cells[cell.index()];
        if (shown.small | shown.centre | shown.tools.revealed).contains(digit) {
            use_key(model, tool, Key::Digit(digit));
        }
    }
}

/// Esc takes back one thing at a time.
pub(super) fn back(model: &mut Model) {
    if drop_link(model) || model.input.cells().len() > 1 || model.input.held().is_some() {
        return;
    }
    if model.input.pen().tool().is_some() {
        put_down(model);
    } else if model.input.lights() != Lights::OFF {
        light(model, Lights::OFF);
    }
}

/// No tool stays in hand where its button is not to be seen, or a digit would seem not to work.
pub(super) fn settle(model: &mut Model) {
    if !model.profile.settings().toolbox || model.current.sheet().grid().is_solved() {
        model.input.light(Lights::OFF);
        return model.input.put_tool_down();
    }
    match model.screen.stage() {
        Stage::Playing => model.input.take_up_resting_tool(),
        Stage::Explaining(_) => model.input.rest_tool(),
        _ => model.input.put_tool_down(),
    }
}

/// A sparse note that has been taken out rules nothing out, so its light stays on, which would look like a fault.
pub(super) fn tell_if_still_lit(model: &mut Model, Candidate { cell, digit }: Candidate) {
    let (sheet, settings) = (model.current.sheet(), model.profile.settings());
    let is_lit = model.input.lights().digit == Some(digit) && sheet.candidates()[cell].contains(digit);
    if is_lit && !settings.candidates && !sheet.small_notes()[cell].contains(digit) {
        let message = Message::plain("It stays lit, as a few notes rule nothing out.");
        model.screen.say(message.offer("Show candidates", Action::Settings(Settings { candidates: true, ..settings })));
    }
}

/// What has become of the links, for a screen reader.
pub(super) fn describe_links(before: &Sheet, after: &Sheet) -> String {
    match before.edits_to(after)[..] {
        [Edit { cell, change: Change::Link(digit, to, kind) }] => {
            let [from, to] = [Candidate::new(cell, digit), to].map(words::spoken_candidate);
            format!("Now {} link from {from} to {to}.", kind.map_or("no".to_owned(), |it| format!("a {}", it.name())))
        }
        ref edits => format!("{} changed.", words::count(edits.len(), "link")),
    }
}

fn put_down(model: &mut Model) {
    model.input.put_tool_down();
    match model.input.pen() {
        Pen::Digit => model.screen.announce("The keys enter digits again."),
        pen => take_pen(model, pen),
    }
}

fn light(model: &mut Model, lights: Lights) {
    model.input.light(lights);
    model.screen.announce(&findings(model));
}

fn take_tint(model: &mut Model, colour: Colour) {
    model.input.take_tint(colour);
    model.screen.announce(&format!("The keys colour a candidate {}.", colour.name()));
}

fn tint(model: &mut Model, cells: CellSet, digit: Digit) {
    if let Some(cells) = places_among(model, cells, digit) {
        let colour = model.input.tint();
        play(model, |gesture| gesture.toggle_tint(cells, digit, colour));
        model.screen.announce(&describe(model, cells));
    }
}

fn link(model: &mut Model, end: Candidate, kind: Link) {
    match model.input.link_start() {
        _ if places_among(model, CellSet::of(end.cell), end.digit).is_none() => {}
        None => {
            model.input.start_link(end);
            model.screen.announce(&format!("A link from {}. Choose its other end.", words::spoken_candidate(end)));
        }
        Some(start) if start == end => _ = drop_link(model),
        Some(start) => {
            let before = model.current.sheet().clone();
            play(model, |gesture| gesture.toggle_link(start, end, kind));
            model.screen.announce(&describe_links(&before, model.current.sheet()));
        }
    }
}

/// Those of the cells that can hold the digit. If there are none, the player is told.
fn places_among(model: &mut Model, cells: CellSet, digit: Digit) -> Option<CellSet> {
    let places = cells & patterns::places(&model.current.sheet().candidates(), digit);
    if places.is_empty() {
        let there = cells.only().map_or("these cells".to_owned(), |cell| cell.to_string());
        model.screen.say(Message::plain(&format!("{digit} is not a candidate in {there}.")));
    }
    Some(places).filter(|places| !places.is_empty())
}

fn drop_link(model: &mut Model) -> bool {
    let dropped = model.input.drop_link();
    if dropped {
        model.screen.announce("The link is abandoned.");
    }
    dropped
}

fn erase_tints(model: &mut Model, cells: CellSet) {
    let shown = model.current.sheet().drawing().tints.iter().filter(|(it, _)| cells.contains(it.cell)).count();
    if shown > 0 {
        play(model, |gesture| gesture.erase_tints(cells));
    }
    tell_of_erasing(model, cells, shown, &format!("Took the colour off {}.", words::count(shown, "candidate")));
}

fn erase_links(model: &mut Model, cells: CellSet) {
    let links = model.current.sheet().drawing().links;
    let shown = links.iter().filter(|link| link.ends.iter().any(|end| cells.contains(end.cell))).count();
    if shown > 0 {
        play(model, |gesture| gesture.erase_links(cells));
    }
    tell_of_erasing(model, cells, shown, &format!("Removed {}.", words::count(shown, "link")));
}

/// Clearing the whole board may be a slip of the finger, so that is shown as well as heard.
fn tell_of_erasing(model: &mut Model, cells: CellSet, erased: usize, text: &str) {
    match erased {
        0 => model.screen.announce("There is nothing to remove."),
        _ if cells == CellSet::ALL => model.screen.say(Message::plain(text)),
        _ => model.screen.announce(text),
    }
}
