//! A lesson that is being read, or a drill that is being tried. Either borrows the board, and leaves the game alone.

use std::rc::Rc;

use super::ShownStep;
use crate::app::coach::{Drill, Mark, Order, Primer, Subject};
use crate::app::saves::Feat;
use crate::engine::board::{Candidate, Position};
use crate::engine::logic::Explanation;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Study {
    Reading(Reading),
    Drilling(Attempt),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub(crate) subject: Subject,
    pub(crate) primer: Rc<Primer>,
    pub(crate) leaf: Leaf,
    /// The example's step, while its leaf is open.
    pub(crate) shown: Option<ShownStep>,
}

/// The pages of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leaf {
    Idea,
    Example,
    NearMiss,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    pub(crate) drill: Rc<Drill>,
    pub(in crate::app::model) round: usize,
    /// The right removals so far.
    pub(in crate::app::model) removed: Vec<Candidate>,
    /// The last pick, and what was made of it.
    pub(crate) last: Option<(Candidate, Mark)>,
    pub(crate) is_nudged: bool,
    /// A drill counts once: against the player at the first slip, or for them if there is none.
    is_counted: bool,
    /// The answer, once it is found or given away.
    pub(crate) shown: Option<ShownStep>,
}

impl Study {
    pub(crate) fn subject(&self) -> Subject {
        match self {
            Self::Reading(reading) => reading.subject,
            Self::Drilling(attempt) => attempt.drill.order.subject(),
        }
    }

    pub(in crate::app::model) fn position(&self) -> Option<&Position> {
        match self {
            Self::Reading(Reading { primer, leaf: Leaf::NearMiss, .. }) => primer.miss.as_ref().map(|it| &it.position),
            Self::Reading(Reading { primer, .. }) => primer.example.as_ref().map(|(position, _)| position),
            Self::Drilling(attempt) => Some(&attempt.drill.position),
        }
    }

    pub(crate) fn shown(&self) -> Option<&ShownStep> {
        let (Self::Reading(Reading { shown, .. }) | Self::Drilling(Attempt { shown, .. })) = self;
        shown.as_ref()
    }

    pub(in crate::app::model) fn show_link(&mut self, link: Option<usize>) {
        let (Self::Reading(Reading { shown, .. }) | Self::Drilling(Attempt { shown, .. })) = self;
        shown.iter_mut().for_each(|shown| shown.show_link(link));
    }

    /// Whether the keys answer it.
    pub(crate) fn awaits_answer(&self) -> bool {
        matches!(self, Self::Drilling(Attempt { shown: None, .. }))
    }
}

impl Reading {
    pub(in crate::app::model) fn new(subject: Subject, primer: Primer) -> Self {
        Self { subject, primer: primer.into(), leaf: Leaf::Idea, shown: None }
    }

    pub(crate) fn leaves(&self) -> Vec<Leaf> {
        let Primer { example, miss, .. } = &*self.primer;
        let has = [(Leaf::Idea, true), (Leaf::Example, example.is_some()), (Leaf::NearMiss, miss.is_some())];
        has.into_iter().filter_map(|(leaf, has_it)| has_it.then_some(leaf)).collect()
    }

    pub(in crate::app::model) fn turn_to(&mut self, leaf: Leaf) {
        self.leaf = leaf;
        self.shown = self.primer.example.as_ref().filter(|_| leaf == Leaf::Example).map(|(_, step)| whole(step));
    }
}

impl Attempt {
    pub(in crate::app::model) fn new(drill: Drill, round: usize) -> Self {
        // The rules are taught on a row that is pointed out, and count for nothing.
        let is_rules = matches!(drill.order, Order::Rules(_));
        let (removed, drill) = (Vec::new(), drill.into());
        Self { drill, round, removed, last: None, is_nudged: is_rules, is_counted: is_rules, shown: None }
    }

    pub(crate) fn is_solved(&self) -> bool {
        matches!(self.last, Some((_, Mark::Solved(_))))
    }

    /// Gives what this adds to the player's record, if anything.
    pub(in crate::app::model) fn pick(&mut self, pick: Candidate) -> Option<Feat> {
        let mark = self.drill.mark(&self.removed, pick);
        let feat = match &mark {
            Mark::Solved(answer) => {
                let answer = self.drill.answers.get(*answer)?;
                self.shown = Some(whole(answer));
                (answer.technique == self.drill.order.subject().technique()).then_some(Feat::Right)
            }
            Mark::Begun(_) => {
                self.removed.push(pick);
                None
            }
            Mark::Wrong(_) => Some(Feat::Wrong),
            Mark::Aside(_) | Mark::Void(_) => None,
        };
        self.last = Some((pick, mark));
        self.count(feat?)
    }

    pub(in crate::app::model) fn nudge(&mut self) {
        (self.is_nudged, self.last) = (true, None);
    }

    pub(in crate::app::model) fn give_up(&mut self) -> Option<Feat> {
        (self.shown, self.last) = (self.aim().map(whole), None);
        self.count(Feat::Wrong)
    }

    /// The answer that the player has begun on, or else the plainest.
    pub(crate) fn aim(&self) -> Option<&Explanation> {
        let is_begun = |answer: &&Explanation| self.removed.last().is_none_or(|last| answer.remove.contains(last));
        self.drill.answers.iter().find(is_begun)
    }

    fn count(&mut self, feat: Feat) -> Option<Feat> {
        (!std::mem::replace(&mut self.is_counted, true)).then_some(feat)
    }
}

fn whole(step: &Explanation) -> ShownStep {
    ShownStep::whole(step.clone())
}
