//! The board and the card of a lesson or a drill.

use super::explained::{self, Symbol};
use super::scene::{Flag, Mark as Drawn, Scene};
use crate::app::coach::{Mark, Order, Subject};
use crate::app::game::{Sheet, SmallNotes};
use crate::app::model::screen::{Leaf, Reading};
use crate::app::model::{Model, Study};
use crate::app::saves::Mastery;
use crate::engine::board::{CellSet, Grid};
use crate::engine::logic::Role;

#[derive(Clone, PartialEq)]
pub(crate) struct StudyCard {
    pub(crate) study: Study,
    pub(crate) legend: Vec<Symbol>,
    pub(crate) mastery: Mastery,
}

impl StudyCard {
    pub(super) fn of(model: &Model, study: &Study, scene: &Scene) -> Self {
        let mastery = model.profile.mastery(study.subject().id());
        Self { study: study.clone(), legend: explained::legend(scene), mastery }
    }
}

/// Each subject, with how far the player has come in it.
#[derive(Clone, PartialEq)]
pub(crate) struct Syllabus(pub(crate) Vec<(Subject, Mastery)>);

impl Syllabus {
    pub(super) fn of(model: &Model, subjects: impl Iterator<Item = Subject>) -> Self {
        Self(subjects.map(|subject| (subject, model.profile.mastery(subject.id()))).collect())
    }

    /// The first that is not mastered after the last that is, for a player may have begun further on.
    pub(crate) fn next(&self) -> Option<Subject> {
        let is_open = |(_, mastery): &&(Subject, Mastery)| *mastery != Mastery::Mastered;
        let onwards = self.0.iter().rev().take_while(is_open).last();
        onwards.or(self.0.iter().find(is_open)).map(|&(subject, _)| subject)
    }
}

pub(in crate::app::model) fn title(study: &Study) -> String {
    match study {
        Study::Drilling(attempt) if matches!(attempt.drill.order, Order::Mixed(_)) => "Mixed drill".to_owned(),
        Study::Drilling(attempt) if matches!(attempt.drill.order, Order::Rules(_)) => "The rules".to_owned(),
        Study::Drilling(_) => format!("Drill: {}", study.subject().title()),
        Study::Reading(_) => study.subject().title().to_owned(),
    }
}

pub(super) fn scene(study: &Study) -> Scene {
    let sheet = study.position().map(Sheet::showing);
    let notes = if study.subject().has_notes() { SmallNotes::Automatic } else { SmallNotes::Written };
    let mut scene = Scene::of_sheet(&sheet.unwrap_or(Sheet::new(Grid::EMPTY)), notes, CellSet::ALL);
    match (study, study.shown()) {
        (_, Some(shown)) => explained::teach(&mut scene, shown),
        (Study::Reading(Reading { primer, leaf: Leaf::NearMiss, .. }), _) => {
            if let Some(miss) = &primer.miss {
                explained::draw(&mut scene, &miss.picture, false, &mut Vec::new());
                scene.each(CellSet::of(miss.spoiler.cell), &|cell| cell.role = Some(Role::Special));
            }
        }
        (Study::Reading(_), _) => {}
        (Study::Drilling(attempt), _) => {
            let region = attempt.aim().filter(|_| attempt.is_nudged).map_or(CellSet::EMPTY, |it| it.region);
            scene.each(region, &|cell| cell.house_role = Some(Role::Main));
            attempt.removed.iter().for_each(|&removed| explained::mark(&mut scene, removed, Drawn::Removed));
            if let Some((pick, Mark::Wrong(_))) = &attempt.last {
                scene.flag(CellSet::of(pick.cell), Flag::Marked);
            }
        }
    }
    scene
}
