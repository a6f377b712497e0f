//! What a drill says to the player.

use super::drill::{DrillKind, Goal};
use super::marking::Feedback;
use super::state::DrillAttempt;
use crate::app::saves::Mastery;

const RULES: [&str; 3] = [
    "Every row holds the digits 1 to 9, once each. One digit is missing from the green row. Press it.",
    "Every column also holds 1 to 9, once each. Select the gap in the green column, and press the missing digit.",
    "Every box of three by three holds 1 to 9 as well. Fill the gap in the green box.",
];
const ALL_THE_RULES: &str = "That is all there is to it: fill the board so that no row, column or box has a digit twice. \
    Bold digits come with the puzzle, and blue ones are yours. You never need to guess.";

pub(super) struct Prompt {
    pub(super) heading: &'static str,
    pub(super) text: String,
    /// Whether the last answer was right or wrong, if it was either.
    pub(super) is_right: Option<bool>,
}

impl DrillAttempt {
    /// `None` once the answer's step is on show.
    pub(super) fn prompt(&self) -> Option<Prompt> {
        let kind = self.drill.kind;
        let (heading, find) = match kind {
            DrillKind::Rules(round) if self.shown.is_some() => {
                let last = if round + 1 == RULES.len() { ALL_THE_RULES } else { "Now it has all nine." };
                (if self.is_solved() { "Right" } else { "Here it is" }, last)
            }
            DrillKind::Rules(round) => (["Rows", "Columns", "Boxes"][round % 3], RULES[round % 3]),
            _ if self.shown.is_some() => return None,
            DrillKind::Mixed(_) if self.drill.goal == Goal::Place => {
                ("Place a digit", "Find a cell that you are sure of.")
            }
            DrillKind::Mixed(_) => ("Remove candidates", "Find a pattern."),
            DrillKind::Named(topic) => (topic.technique().name(), topic.task().unwrap_or("Find one.")),
        };
        let task = match (kind, self.drill.goal) {
            (DrillKind::Rules(_), _) => find.to_owned(),
            (_, Goal::Place) => format!("{find} Select the cell, and press its digit."),
            (_, Goal::Remove) => format!("{find} Then select each cell that loses a note, and press that note."),
        };
        let nudge = self.aim().filter(|_| self.is_nudged && !matches!(kind, DrillKind::Rules(_)));
        let (is_right, text) = match self.last.as_ref().map(|(_, mark)| mark) {
            Some(Feedback::Begun(1)) => (Some(true), "Right. The same step removes one more.".to_owned()),
            Some(Feedback::Begun(left)) => (Some(true), format!("Right. The same step removes {left} more.")),
            Some(Feedback::Wrong(why)) => (Some(false), format!("No. {why}")),
            Some(Feedback::Aside(text) | Feedback::Void(text)) => (None, text.clone()),
            Some(Feedback::Solved(_)) | None => (None, nudge.map_or(task, |it| it.nudge.clone())),
        };
        Some(Prompt { heading, text, is_right })
    }

    pub(super) fn verdict(&self, mastery: Mastery) -> String {
        match (self.is_solved(), mastery, self.drill.kind) {
            (false, ..) => "The answer".to_owned(),
            (true, Mastery::Mastered, DrillKind::Named(_)) => "Right, and mastered".to_owned(),
            (true, Mastery::Begun(streak @ 1..), DrillKind::Named(_)) => {
                format!("Right, {streak} of {} in a row", Mastery::STREAK)
            }
            (true, ..) => "Right".to_owned(),
        }
    }
}
