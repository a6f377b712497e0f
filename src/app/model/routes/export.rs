//! Boards on their way out.

use crate::app::game::{Drawing, Sheet, position_file};
use crate::app::model::screen::Stage;
use crate::app::model::{Action, Dialog, Effect, Export, Extent, Message, Model, page};
use crate::app::saves::DraftKind;
use crate::engine::board::Position;
use crate::engine::formats::{self, Form};

pub(super) fn export(model: &mut Model, export: Export) {
    if model.screen.dialog() == Some(Dialog::Menu) {
        model.screen.close_dialog();
    }
    let effect = match export {
        Export::Download(form, extent) => download(&name_on_show(model), form, &model.outgoing(extent)),
        Export::Save => save(&name_on_show(model), &model.outgoing_board()),
        Export::DownloadGame => save(&model.current.saved().name().to_string(), model.current.sheet()),
        Export::Copy(form, extent) => Effect::Copy(formats::write(form, &model.outgoing(extent))),
        Export::Link(extent) => Effect::CopyLink(formats::write_link(&model.outgoing(extent))),
        Export::Share(extent) => {
            tell_what_stays(model, extent);
            Effect::ShareLink(formats::write_link(&model.outgoing(extent)))
        }
        Export::Print if model.current.is_paused() && model.screen.is_at_game() => {
            let text = "The game is paused, so its board would print blank.";
            return model.screen.say(Message::plain(text).offer("Resume the game", Action::Pause));
        }
        Export::Print => {
            // An explanation draws on the board. One that a lesson has set aside does not, and is kept.
            if model.screen.guide().is_some() {
                model.screen.close_guide();
            }
            Effect::Print
        }
        Export::PostText(excerpt) => return model.effects.extend(model.post(excerpt).map(|it| Effect::Copy(it.text))),
        Export::PostLink(excerpt) => {
            return model.effects.extend(model.post(excerpt).and_then(|it| it.link).map(Effect::CopyLink));
        }
    };
    model.effects.push(effect);
}

pub(super) fn not_copied(model: &mut Model) {
    model.screen.say(Message::fault(match model.screen.dialog() {
        Some(Dialog::Post(_)) => "The browser would not copy it. You can select the text and copy it yourself.",
        _ => "The browser would not copy it. Download it instead.",
    }));
}

pub(super) fn link_not_copied(model: &mut Model, link: &str) {
    model.screen.say(Message::fault(&format!("The browser would not copy the link. Here it is: {link}")));
}

fn tell_what_stays(model: &mut Model, extent: Extent) {
    let Drawing { tints, links } = model.current.sheet().drawing();
    model.screen.drop_message();
    if extent == Extent::Position && model.screen.is_at_game() && !(tints.is_empty() && links.is_empty()) {
        model
            .screen
            .say(Message::plain("A shared position has your digits and notes, but not your colours or drawn links."));
    }
}

fn name_on_show(model: &Model) -> String {
    match model.screen.stage() {
        Stage::Reviewing(open) => open.name.clone(),
        Stage::Studying(study) if study.position().is_some() => page::study::title(study),
        Stage::Editing(editor) if editor.kind() != DraftKind::Mending => "Puzzle".to_owned(),
        _ => model.current.saved().name().to_string(),
    }
}

fn save(name: &str, board: &Sheet) -> Effect {
    Effect::Download { name: file_name(name, Form::Numbers), text: position_file::write(board) }
}

fn download(name: &str, form: Form, position: &Position) -> Effect {
    Effect::Download { name: file_name(name, form), text: formats::write(form, position) }
}

/// The browser replaces whatever a file name cannot hold.
fn file_name(name: &str, form: Form) -> String {
    let stem = name.strip_suffix(".txt").or(name.strip_suffix(".sdk")).unwrap_or(name);
    format!("{stem}.{}", if form == Form::Sdk { "sdk" } else { "txt" })
}
