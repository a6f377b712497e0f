//! A hint that is one single, told without the names of cells.

use crate::app::features::lessons::Topic;
use crate::app::game::BoardState;
use crate::app::steps::StepList;
use crate::engine::board::HouseKind;
use crate::engine::logic::Technique;

pub(super) struct PlainSingle {
    /// That of its lesson.
    pub(super) title: &'static str,
    pub(super) nudge: String,
    pub(super) reason: String,
}

impl PlainSingle {
    /// `None` too if any candidate is struck, since the digits alone may then not be the reason.
    pub(super) fn of(list: &StepList, board: &BoardState) -> Option<Self> {
        let step = &list.shown.as_ref()?.explanation;
        if list.steps.len() > 1 || board.position().struck.iter().next().is_some() {
            return None;
        }
        let digit = step.place.first()?.digit;
        let house = step.diagram.main_house().map(|house| match house.kind() {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
        });
        let (nudge, reason) = match (step.technique, house) {
            (Technique::FullHouse, Some(house)) => (
                format!("The lit {house} lacks only one digit."),
                format!("This is the last empty cell of the lit {house}, which still lacks its {digit}."),
            ),
            (Technique::HiddenSingle, Some(house)) => (
                format!("Where can the {digit} of the lit {house} go?"),
                format!(
                    "The lit {house} needs its {digit}. The marked {digit}s rule out every empty cell of it but this one."
                ),
            ),
            (Technique::NakedSingle, _) => (
                "Only one digit fits in a lit cell.".to_owned(),
                format!("This cell can only be {digit}: its row, column and box have all the other digits."),
            ),
            _ => return None,
        };
        Some(Self { title: Topic::of_step(step).title(), nudge, reason })
    }
}
