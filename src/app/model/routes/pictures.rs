//! From a picture to the editor, by way of its corners where the board was missed.

use super::editing;
use crate::app::jobs::picture::{Found, Outline, ReadPicture, Seen};
use crate::app::model::jobs::Purpose;
use crate::app::model::screen::Editor;
use crate::app::model::{Action, Corners, Effect, FileHandle, Message, Model, Shot};
use crate::app::saves::{Draft, DraftId, DraftKind, hash};
use crate::engine::board::{Grid, Position};

pub(super) fn corners(model: &mut Model, corners: Corners) {
    match corners {
        Corners::Show(shot) => model.screen.frame(shot),
        Corners::Move(corner, to) => {
            // What is being read is no longer what the player has framed.
            model.jobs.cancel(&[Purpose::Dialog]);
            model.screen.move_corner(corner, to);
        }
        Corners::Read => {
            if let Some(Shot { file, outline, .. }) = model.screen.framed().cloned() {
                read(model, file, Some(outline), None);
            }
        }
    }
}

/// `afterwards` is said whatever comes of it.
pub(super) fn read(model: &mut Model, file: FileHandle, within: Option<Outline>, afterwards: Option<Message>) {
    let task = (if within.is_some() { Purpose::Dialog } else { Purpose::Opening }, "Reading the picture…");
    model.screen.drop_message();
    model.jobs.start_picture(task, ReadPicture(within), file.clone(), move |model, reply| {
        match reply {
            Ok(seen) => take(model, file, seen, within.is_some()),
            Err(why) => model.screen.say(Message::fault(&why)),
        }
        afterwards.into_iter().for_each(|message| model.screen.say(message));
    });
}

fn take(model: &mut Model, file: FileHandle, Seen { whole, board }: Seen, framed: bool) {
    let shot = Shot { file, whole, outline: Outline::INSET, straightened: None, rotated: false };
    match board {
        Ok(Found { position: Position { givens, entries, notes, .. }, doubtful, outline, straightened, remark }) => {
            let picture = hash(format!("{givens}{entries}").as_bytes()) as u32;
            let blank = Draft::untouched(DraftId { kind: DraftKind::Picture, from: Grid::EMPTY, picture });
            let draft = Draft { givens, entries, notes, doubtful: doubtful.iter().collect(), ..blank };
            let shot = Shot { outline, straightened: Some(straightened), ..shot };
            let shown = model.screen.editor().filter(|it| it.kind() == DraftKind::Picture).map(|it| it.draft(true));
            // New corners are for the picture on show. Any other picture has a draft of its own.
            let same =
                shown.clone().filter(|it| framed || it.id() == draft.id()).or(model.profile.draft(draft.id()).cloned());
            if let Some(earlier) = same.filter(|it| it.corrected) {
                editing::enter(model, Editor::after(&earlier, &draft, shot));
                model.screen.say(Message::plain("This is a new reading. Undo brings back the one that you corrected."));
            } else {
                let other = shown.as_ref().or(model.profile.picture_drafts().next()).is_some_and(|it| it.corrected);
                editing::enter(model, Editor::new(&draft, Some(shot)));
                if other {
                    model.screen.say(Message::plain("The board that you corrected before is kept, under Open."));
                }
            }
            remark.into_iter().for_each(|remark| model.screen.say(Message::plain(&remark)));
            model.screen.announce("The picture is read. Check the board, then press Play.");
            model.effects.push(Effect::FocusBoard);
        }
        Err(why) if framed => {
            model.screen.say(Message::fault(&format!("{why} Check that each ring is on a corner of the board.")));
        }
        Err(why) => {
            model.screen.say(Message::fault(&why).offer("Place the corners", Action::Corners(Corners::Show(shot))));
        }
    }
}
