//! A lesson that is being read, or a drill that is being tried. Either borrows the board, and leaves the game alone.

use std::rc::Rc;

use super::content::LessonContent;
use super::drill::{Drill, DrillKind, Goal};
use super::marking::Feedback;
use super::topic::Topic;
use crate::app::saves::DrillResult;
use crate::app::steps::ShownStep;
use crate::engine::board::{Candidate, Cell, CellSet, Digit, Position};
use crate::engine::logic::Explanation;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Lesson {
    Reading(LessonReading),
    Drilling(DrillAttempt),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LessonReading {
    pub(crate) topic: Topic,
    pub(crate) content: Rc<LessonContent>,
    pub(crate) page: LessonPage,
    /// The example's step, while its page is open.
    pub(crate) shown: Option<ShownStep>,
}

/// The pages of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LessonPage {
    Idea,
    Example,
    NearMiss,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DrillAttempt {
    pub(crate) drill: Rc<Drill>,
    pub(crate) round: usize,
    /// The right removals so far.
    pub(crate) removed: Vec<Candidate>,
    /// The last pick, and what was made of it.
    pub(crate) last: Option<(Candidate, Feedback)>,
    pub(crate) is_nudged: bool,
    /// A drill counts once: against the player at the first mistake, or for them if there is none.
    is_counted: bool,
    /// The answer, once it is found or given away.
    pub(crate) shown: Option<ShownStep>,
}

impl Lesson {
    pub(crate) fn topic(&self) -> Topic {
        match self {
            Self::Reading(reading) => reading.topic,
            Self::Drilling(attempt) => attempt.drill.kind.topic(),
        }
    }

    pub(crate) fn position(&self) -> Option<&Position> {
        match self {
            Self::Reading(LessonReading { content, page: LessonPage::NearMiss, .. }) => {
                content.miss.as_ref().map(|it| &it.position)
            }
            Self::Reading(LessonReading { content, .. }) => content.example.as_ref().map(|(position, _)| position),
            Self::Drilling(attempt) => Some(&attempt.drill.position),
        }
    }

    pub(crate) fn shown(&self) -> Option<&ShownStep> {
        let (Self::Reading(LessonReading { shown, .. }) | Self::Drilling(DrillAttempt { shown, .. })) = self;
        shown.as_ref()
    }

    pub(crate) fn show_link(&mut self, link: Option<usize>) {
        let (Self::Reading(LessonReading { shown, .. }) | Self::Drilling(DrillAttempt { shown, .. })) = self;
        shown.iter_mut().for_each(|shown| shown.show_link(link));
    }
}

impl LessonReading {
    pub(crate) fn new(topic: Topic, content: Rc<LessonContent>, page: LessonPage) -> Self {
        let mut reading = Self { topic, content, page: LessonPage::Idea, shown: None };
        if reading.pages().contains(&page) {
            reading.turn_to(page);
        }
        reading
    }

    pub(crate) fn pages(&self) -> Vec<LessonPage> {
        let LessonContent { example, miss, .. } = &*self.content;
        let has = [
            (LessonPage::Idea, true),
            (LessonPage::Example, example.is_some()),
            (LessonPage::NearMiss, miss.is_some()),
        ];
        has.into_iter().filter_map(|(page, has_it)| has_it.then_some(page)).collect()
    }

    pub(crate) fn turn_to(&mut self, page: LessonPage) {
        self.page = page;
        self.shown = self.content.example.as_ref().filter(|_| page == LessonPage::Example).map(|(_, step)| whole(step));
    }
}

impl DrillAttempt {
    pub(crate) fn new(drill: Rc<Drill>, round: usize) -> Self {
        // The rules are taught on a row that is pointed out, and count for nothing.
        let is_rules = matches!(drill.kind, DrillKind::Rules(_));
        Self { drill, round, removed: Vec::new(), last: None, is_nudged: is_rules, is_counted: is_rules, shown: None }
    }

    pub(crate) fn is_solved(&self) -> bool {
        matches!(self.last, Some((_, Feedback::Solved(_))))
    }

    /// The topic that a right answer is credited to, which in a mixed drill is whatever the player found.
    pub(super) fn credited_topic(&self) -> Topic {
        match self.last {
            Some((_, Feedback::Solved(index))) if index >= self.drill.own_answers => {
                Topic::of_step(&self.drill.answers[index])
            }
            _ => self.drill.kind.topic(),
        }
    }

    /// Several cells can lose a candidate at once, and marking stops at the first that is not right. Gives what this adds
    /// to the player's record, if anything.
    pub(super) fn answer(&mut self, digit: Digit, cursor: Cell, selected: CellSet) -> Option<(Topic, DrillResult)> {
        let candidates = self.drill.position.candidates();
        let cells: CellSet = selected
            .iter()
            .filter(|&cell| self.drill.goal == Goal::Remove && candidates[cell].contains(digit))
            .collect();
        for cell in if cells.is_empty() { CellSet::of(cursor) } else { cells } {
            let result = self.pick(Candidate::new(cell, digit));
            if !matches!(self.last, Some((_, Feedback::Begun(_) | Feedback::Void(_)))) {
                return self.count(result?);
            }
        }
        None
    }

    fn pick(&mut self, pick: Candidate) -> Option<DrillResult> {
        let mark = self.drill.mark(&self.removed, pick);
        let result = match &mark {
            Feedback::Solved(answer) => {
                self.shown = self.drill.answers.get(*answer).map(whole);
                Some(DrillResult::Right)
            }
            Feedback::Begun(_) => {
                self.removed.push(pick);
                None
            }
            Feedback::Wrong(_) => Some(DrillResult::Wrong),
            Feedback::Aside(_) | Feedback::Void(_) => None,
        };
        self.last = Some((pick, mark));
        result
    }

    pub(crate) fn nudge(&mut self) {
        (self.is_nudged, self.last) = (true, None);
    }

    pub(crate) fn give_up(&mut self) -> Option<(Topic, DrillResult)> {
        (self.shown, self.last) = (self.aim().map(whole), None);
        self.count(DrillResult::Wrong)
    }

    /// The answer that the player has begun on, or else the plainest.
    pub(crate) fn aim(&self) -> Option<&Explanation> {
        let is_begun = |answer: &&Explanation| self.removed.last().is_none_or(|last| answer.remove.contains(last));
        self.drill.answers.iter().find(is_begun)
    }

    fn count(&mut self, result: DrillResult) -> Option<(Topic, DrillResult)> {
        (!std::mem::replace(&mut self.is_counted, true)).then(|| (self.credited_topic(), result))
    }
}

fn whole(step: &Explanation) -> ShownStep {
    ShownStep::whole(step.clone())
}
