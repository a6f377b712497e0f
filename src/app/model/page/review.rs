//! The board and the card of a review.

use super::explained::{self, Symbol};
use super::scene::{Flag, Scene};
use crate::app::game::notation::read_edits;
use crate::app::game::{Author, Change, Edit, SmallNotes};
use crate::app::model::{Answer, Marking, Model, OpenReview, View};
use crate::engine::board::CellSet;
use crate::engine::logic::Role;

#[derive(Clone, PartialEq)]
pub(crate) struct ReviewCard {
    pub(crate) open: OpenReview,
    pub(crate) legend: Vec<Symbol>,
    pub(crate) all_candidates: bool,
}

impl ReviewCard {
    pub(super) fn of(model: &Model, open: &OpenReview, scene: &Scene) -> Self {
        let (legend, all_candidates) = (explained::legend(scene), model.screen.shows_all_candidates());
        Self { open: open.clone(), legend, all_candidates }
    }
}

pub(super) fn scene(model: &Model, open: &OpenReview) -> Scene {
    let mut sheet = open.sheet();
    match &open.view {
        View::Way(_, walk) => explained::of_walk(model, walk),
        &View::Replay(frame) => {
            let mut scene = Scene::of_sheet(&sheet, SmallNotes::Written, CellSet::ALL);
            let frame = open.review.frames.get(frame).filter(|_| frame > 0);
            scene.each(changed(&frame.and_then(|it| read_edits(&it.edits)).unwrap_or_default()), &|cell| {
                cell.role = Some(Role::Main);
            });
            open.solution().iter().for_each(|solution| scene.flag(sheet.entries().not_in(solution), Flag::Wrong));
            scene
        }
        &View::Retry(_, answer) => {
            let mut wrong = CellSet::EMPTY;
            if let Some(Answer { digit, marking }) = answer {
                sheet.edit(Edit { cell: digit.cell, change: Change::Enter(digit.digit, Author::Player) });
                if matches!(marking, Marking::Wrong | Marking::Clash) {
                    wrong.insert(digit.cell);
                }
            }
            let notes = if model.screen.shows_all_candidates() { SmallNotes::Automatic } else { SmallNotes::Written };
            let mut scene = Scene::of_sheet(&sheet, notes, CellSet::ALL);
            scene.flag(sheet.grid().clashes(), Flag::Clash);
            scene.flag(wrong, Flag::Wrong);
            scene
        }
    }
}

/// The cells that a move is about. A digit matters more than the notes that went with it.
fn changed(edits: &[Edit]) -> CellSet {
    let digits = edits.iter().filter(|edit| matches!(edit.change, Change::Enter(..) | Change::Erase));
    let digits: CellSet = digits.map(|edit| edit.cell).collect();
    let far_end = |edit: &Edit| if let Change::Link(_, to, _) = edit.change { to.cell } else { edit.cell };
    if digits.is_empty() { edits.iter().flat_map(|edit| [edit.cell, far_end(edit)]).collect() } else { digits }
}
