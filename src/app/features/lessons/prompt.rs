//! What a drill says to the player.

use super::drill::{DrillKind, Goal};
use super::marking::Feedback;
use super::state::DrillAttempt;
use crate::app::saves::Mastery;
use crate::app::words;
use crate::language::{Text, text};

/// A heading and a task for each of [`DrillKind::RULES`].
static RULES: [(Text, Text); 3] = [
    (text!(RulesRowsHeading), text!(RulesRows)),
    (text!(RulesColumnsHeading), text!(RulesColumns)),
    (text!(RulesBoxesHeading), text!(RulesBoxes)),
];

pub(super) struct Prompt {
    pub(super) heading: Text,
    pub(super) text: Text,
    /// Whether the last answer was right or wrong, if it was either.
    pub(super) is_right: Option<bool>,
}

impl DrillAttempt {
    /// `None` once the answer's step is on show.
    pub(super) fn prompt(&self) -> Option<Prompt> {
        let kind = self.drill.kind;
        let (heading, find) = match kind {
            DrillKind::Rules(round) if self.shown.is_some() => {
                let last = if round + 1 == RULES.len() { text!(RulesSummary) } else { text!(RulesFilled) };
                (if self.is_solved() { text!(DrillRight) } else { text!(RulesShown) }, last)
            }
            DrillKind::Rules(round) => RULES[round % 3].clone(),
            _ if self.shown.is_some() => return None,
            DrillKind::Mixed(_) if self.drill.goal == Goal::Place => (text!(DrillPlaceHeading), text!(DrillFindCell)),
            DrillKind::Mixed(_) => (text!(DrillRemoveHeading), text!(DrillFindAnyPattern)),
            DrillKind::Named(topic) => (topic.technique().name(), topic.task().unwrap_or(text!(DrillFindThisPattern))),
        };
        let rules = &self.drill.position.rules;
        // A Killer's tasks speak of its cages themselves.
        let find = if rules.has_cages() { find } else { words::extra_rules(rules).then(find) };
        let task = match (kind, self.drill.goal) {
            (DrillKind::Rules(_), _) => find,
            (_, Goal::Place) => find.then(text!(DrillHowToPlace)),
            (_, Goal::Remove) => find.then(text!(DrillHowToRemove)),
        };
        let nudge = self.aim().filter(|_| self.is_nudged && !matches!(kind, DrillKind::Rules(_)));
        let (is_right, text) = match self.last.as_ref().map(|(_, mark)| mark) {
            Some(Feedback::Begun(left)) => (Some(true), text!(DrillMoreToRemove { count: *left })),
            Some(Feedback::Wrong(why)) => (Some(false), text!(DrillWrong).then(why.clone())),
            Some(Feedback::Aside(text) | Feedback::Void(text)) => (None, text.clone()),
            Some(Feedback::Solved(_)) | None => (None, nudge.map_or(task, |it| it.nudge.clone())),
        };
        Some(Prompt { heading, text, is_right })
    }

    pub(super) fn verdict(&self, mastery: Mastery) -> Text {
        match (self.is_solved(), mastery, self.drill.kind) {
            (false, ..) => text!(DrillAnswer),
            (true, Mastery::Mastered, DrillKind::Named(_)) => text!(DrillRightAndMastered),
            (true, Mastery::Begun(streak @ 1..), DrillKind::Named(_)) => {
                text!(DrillRightInARow { number: streak as usize, total_number: Mastery::STREAK as usize })
            }
            (true, ..) => text!(DrillRight),
        }
    }
}
