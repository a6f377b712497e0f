//! What can be studied: a lesson of the course, or any other technique by its rule.

use serde::{Deserialize, Serialize};

use super::bank::house_of;
use super::course::{CourseEntry, LESSONS, Setting};
use crate::engine::board::{House, HouseKind, Position};
use crate::engine::logic;
use crate::engine::logic::{Explanation, Family, Step, Technique};
use crate::language::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Topic {
    /// By its place in the course.
    Lesson(usize),
    Rule(Technique),
}

impl Topic {
    /// In teaching order.
    pub(crate) fn course() -> impl Iterator<Item = Self> + Clone {
        (0..LESSONS.len()).map(Self::Lesson)
    }

    /// The course, and then the other techniques that have drills.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        let rules = Technique::ALL.iter().map(|&technique| Self::of(technique));
        Self::course().chain(rules.filter(|it| matches!(it, Self::Rule(_)) && it.has_drills()))
    }

    pub(crate) fn of(technique: Technique) -> Self {
        LESSONS.iter().position(|lesson| lesson.technique == technique).map_or(Self::Rule(technique), Self::Lesson)
    }

    pub(super) fn with_id(id: &str) -> Option<Self> {
        Self::course().find(|topic| topic.id() == id).or_else(|| Technique::from_id(id).map(Self::of))
    }

    /// The steps of one of its positions that count as its own, the one to show first. Empty if none is fit to show.
    pub(super) fn steps_in(self, position: &Position) -> Vec<Step> {
        let steps = logic::instances(position, self.technique());
        let (mut own, elsewhere): (Vec<_>, Vec<_>) = steps.into_iter().partition(|it| self.takes_house(house_of(it)));
        // Those need the kind's rule as well, and a digit that is alone in two houses is listed for only one of them.
        if matches!(self.setting(), Setting::OfKind(..)) && !own.is_empty() {
            own.extend(elsewhere);
        }
        own
    }

    fn takes_house(self, house: Option<HouseKind>) -> bool {
        match self.setting() {
            Setting::InBox => house == Some(HouseKind::Box),
            Setting::InLine => matches!(house, Some(HouseKind::Row | HouseKind::Column)),
            Setting::OfKind(_, own) => house == Some(own),
            Setting::Bare | Setting::Notes => true,
        }
    }

    /// The first that teaches this step.
    pub(crate) fn of_step(step: &Explanation) -> Self {
        let house = step.diagram.main_house().map(House::kind);
        let teaches_it = |topic: &Self| topic.technique() == step.technique && topic.takes_house(house);
        Self::course().find(teaches_it).unwrap_or(Self::of(step.technique))
    }

    pub(super) fn lesson(self) -> Option<&'static CourseEntry> {
        if let Self::Lesson(index) = self { LESSONS.get(index) } else { None }
    }

    pub(super) fn setting(self) -> Setting {
        self.lesson().map_or(Setting::Notes, |lesson| lesson.setting)
    }

    pub(crate) fn technique(self) -> Technique {
        match self {
            Self::Lesson(_) => self.lesson().map_or(Technique::Search, |lesson| lesson.technique),
            Self::Rule(technique) => technique,
        }
    }

    /// What its progress is stored under.
    pub(crate) fn id(self) -> &'static str {
        self.lesson().map_or(self.technique().id(), |lesson| lesson.id)
    }

    pub(crate) fn title(self) -> Text {
        self.lesson().map_or_else(|| self.technique().name(), |lesson| lesson.title.clone())
    }

    /// The heading that the course has over this lesson, if one begins here.
    pub(crate) fn part(self) -> Option<Text> {
        self.lesson()?.part.clone()
    }

    /// What its drills ask for, where the technique's name would not say.
    pub(crate) fn task(self) -> Option<Text> {
        self.lesson()?.task.clone()
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::course().skip_while(|&it| it != self).nth(1)
    }

    /// Whether its boards show their candidates. The first lessons come before notes do.
    pub(crate) fn has_notes(self) -> bool {
        self.setting() == Setting::Notes
    }

    /// A nested net is beyond what a person finds by eye, generated puzzles all but never need an exotic pattern, and
    /// search is no technique.
    pub(crate) fn has_drills(self) -> bool {
        let technique = self.technique();
        technique != Technique::NestedForcingNet && !matches!(technique.family(), Family::Exotic | Family::Search)
    }
}
