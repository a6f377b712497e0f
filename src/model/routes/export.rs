//! Boards on their way out.

use crate::model::{Action, Dialog, Effect, Export, Message, Model};
use crate::text::{self, Form};

pub(super) fn export(model: &mut Model, export: Export) {
    if model.screen.dialog() == Some(Dialog::Menu) {
        model.screen.close_dialog();
    }
    let effect = match export {
        Export::Download(form, extent) => {
            Effect::Download { name: file_name(model, form), text: text::write(form, &model.outgoing(extent)) }
        }
        Export::Copy(form, extent) => Effect::Copy(text::write(form, &model.outgoing(extent))),
        Export::Link(extent) => Effect::CopyLink(text::write_link(&model.outgoing(extent))),
        Export::Share(extent) => Effect::ShareLink(text::write_link(&model.outgoing(extent))),
        Export::Print if model.current.is_paused() && model.screen.is_at_game() => {
            let text = "The game is paused, so its board would print blank.";
            return model.screen.say(Message::plain(text).offer("Resume the game", Action::Pause));
        }
        Export::Print => {
            // An explanation draws on the board.
            model.screen.close_guide();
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

fn file_name(model: &Model, form: Form) -> String {
    let name = model.screen.review().map_or(model.current.saved().name(), |open| &open.name);
    let stem = name.strip_suffix(".txt").or(name.strip_suffix(".sdk")).unwrap_or(name);
    // The browser replaces whatever a file name cannot hold.
    format!("{stem}.{}", if form == Form::Sdk { "sdk" } else { "txt" })
}
