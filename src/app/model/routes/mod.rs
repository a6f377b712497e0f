//! Where each event goes. A route asks one owner to do something, and tells the player how it went.
//!
//! What must follow from a change, whichever route made it, is in [`settle`].

mod daily;
mod editing;
mod export;
mod games;
mod help;
mod learning;
mod opening;
mod pictures;
mod playing;
mod review;
mod settling;
mod storing;
mod toolbox;
mod walk;

pub(super) use settling::settle;
pub(super) use storing::Postponed;
use storing::{Needs, once_ready};

use super::jobs::Purpose;
use super::screen::Stage;
use super::{Action, Browse, Dialog, Effect, Event, Lane, Message, Model, Ticket};
use crate::app::jobs::Read;
use crate::app::saves::DatabaseRequest;

pub(super) fn start(model: &mut Model, link: &str) {
    opening::follow_link(model, link);
    if link.is_empty() {
        editing::reopen(model);
        learning::offer_rules(model);
    }
    fetch_boards(model);
}

pub(super) fn route(model: &mut Model, event: Event) {
    match event {
        Event::Player(action) => act(model, action),
        Event::Tick => {
            model.current.make_room();
            model.screen.pass_time(model.now);
            storing::send_requests(model, true);
        }
        Event::Idle => games::do_chores(model),
        Event::Visible(visible) => {
            model.screen.set_visible(visible);
            if visible {
                model.current.follow_other_tab();
            }
        }
        Event::Stored(key) => {
            model.current.notice(key.as_deref());
            if key.is_some_and(|key| model.profile.notice(&key)) {
                editing::follow_other_tab(model);
            }
        }
        Event::Link(fragment) => opening::follow_link(model, &fragment),
        Event::File { file, name, size, typed_as_picture, others } => {
            opening::open_file(model, file, Read { name, typed_as_picture }, size, &others);
        }
        Event::Progress(ticket, percent) => model.jobs.progress(ticket, percent),
        Event::Reply(ticket, bytes) => {
            if model.jobs.replied(ticket).is_some_and(|sequel| sequel(model, &bytes).is_none()) {
                tell_of_failure(model, ticket.lane);
            }
        }
        Event::WorkerFailed(ticket) => worker_failed(model, ticket),
        Event::Copied(true) => model.screen.say(Message::plain("Copied.")),
        Event::CopiedInstead => model.screen.say_too(Message::plain("The link is copied. Paste it wherever you like.")),
        Event::Copied(false) => export::not_copied(model),
        Event::LinkNotCopied(link) => export::link_not_copied(model, &link),
        Event::ResultCopied(done) => daily::copied(model, done),
        Event::NewRelease => model.screen.offer_new_release(),
        Event::Database(reply) => storing::receive(model, reply),
    }
}

fn act(model: &mut Model, action: Action) {
    match action {
        Action::Select(select) => playing::select(model, select),
        Action::Write(write) => playing::write(model, write),
        Action::Toolbox(action) => toolbox::act(model, action),
        Action::Help(help) => help::help(model, help),
        Action::Browse(browse) => self::browse(model, browse),
        Action::Open(open) => opening::open(model, open),
        Action::Games(games) => games::manage(model, games),
        Action::Review(revisit) => review::revisit(model, revisit),
        Action::Export(export) => export::export(model, export),
        Action::ShareDay(day) => daily::share(model, day),
        Action::Editing(editing) => editing::edit(model, editing),
        Action::Corners(corners) => pictures::corners(model, corners),
        Action::Learn(learn) => learning::learn(model, learn),
        Action::Show(dialog @ (Dialog::Games { .. } | Dialog::Statistics | Dialog::Daily(_))) => {
            once_ready(model, Needs::Index, move |model| show(model, dialog));
        }
        Action::Show(dialog) => show(model, dialog),
        Action::CloseDialog => {
            // What the dialog showed as under way goes with it. The browser also reports one that the model closed.
            if model.screen.dialog().is_some() {
                model.jobs.cancel(&[Purpose::Opening]);
            }
            model.screen.close_dialog();
        }
        Action::Settings(settings) => model.profile.change_settings(settings),
        Action::Point(cells) => model.screen.point(cells),
        Action::Pause => playing::toggle_pause(model),
        Action::Dismiss => dismiss(model),
        Action::DropMessage => drop_message(model),
        Action::Reload => model.effects.push(Effect::Reload),
    }
}

fn browse(model: &mut Model, browse: Browse) {
    if let (Browse::Link(link), Some(study)) = (browse, model.screen.study_mut()) {
        return study.show_link(link);
    }
    match (browse, model.screen.guide_mut()) {
        (Browse::ToggleAllCandidates, _) => model.screen.toggle_all_candidates(),
        (_, Some(guide)) => {
            guide.browse(browse, model.now);
            model.screen.drop_message();
        }
        (_, None) => review::browse(model, browse),
    }
}

fn show(model: &mut Model, dialog: Dialog) {
    model.screen.show(dialog);
    match dialog {
        Dialog::Open => fetch_boards(model),
        // Whoever looks at their games will understand why the browser asks whether to keep them.
        Dialog::Games { .. } if !model.current.library().index().is_empty() => {
            model.effects.push(Effect::AskToPersist);
        }
        _ => {}
    }
}

fn dismiss(model: &mut Model) {
    if let Some(task) = model.jobs.task() {
        return model.jobs.cancel(&[task.purpose]);
    }
    let had_message = model.screen.message().is_some();
    model.screen.drop_message();
    if model.screen.dialog().is_none() {
        match model.screen.stage() {
            Stage::Studying(_) | Stage::Reviewing(_) if had_message => {}
            Stage::Studying(_) => {
                model.screen.stop_studying();
                model.screen.announce("The lesson is closed.");
            }
            Stage::Reviewing(_) => review::back(model),
            Stage::Playing if !had_message => toolbox::back(model),
            _ => model.screen.close_guide(),
        }
        model.input.let_go();
        model.input.move_to(model.input.cursor());
        model.effects.push(Effect::FocusBoard);
    }
}

fn drop_message(model: &mut Model) {
    model.screen.drop_message();
    // The button that had the focus has gone with it.
    model.effects.extend(model.screen.dialog().is_none().then_some(Effect::FocusBoard));
}

fn fetch_boards(model: &mut Model) {
    if model.profile.awaits_boards() {
        model.storage.request(DatabaseRequest::ReadBoards);
    }
}

fn worker_failed(model: &mut Model, ticket: Ticket) {
    if model.jobs.failed(ticket, model.now) {
        tell_of_failure(model, ticket.lane);
    }
}

fn tell_of_failure(model: &mut Model, lane: Lane) {
    let text = if lane == Lane::Picture {
        "The picture reader could not be loaded, or has failed. Check the connection and try again."
    } else {
        "The solver could not be loaded, or has failed. You can play on; hints, files and new puzzles need it. \
         Check the connection and try again."
    };
    let message = Message::fault(text);
    // A reload would drop the games that wait to be stored.
    let safe = !model.has_unsaved_work();
    model.screen.say_too(if safe { message.offer("Reload the page", Action::Reload) } else { message });
}

/// The jobs that a change of the board makes void.
const HELP: &[Purpose] = &[Purpose::Help, Purpose::Hint];
const ANY_JOB: &[Purpose] = &[Purpose::Help, Purpose::Hint, Purpose::Opening, Purpose::Dialog];
