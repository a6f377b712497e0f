//! A deduction, and the evidence from which its words and pictures are made on demand.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::ladder::{SEARCH, Technique};
use super::proof::Proof;
use super::state::State;
use super::{Lesson, Picture, Rating};
use crate::board::{Candidate, CellSet, Position};

/// One deduction.
#[derive(Clone, Debug)]
pub struct Step {
    pub(super) technique: &'static Technique,
    pub(super) rating: Rating,
    pub(super) place: Vec<Candidate>,
    pub(super) remove: Vec<Candidate>,
    /// Search has none.
    pub(super) grounds: Option<Arc<Grounds<dyn Evidence>>>,
}

/// What a step rests on: a pattern, and the state in which it was found.
#[derive(Debug)]
pub(super) struct Grounds<E: ?Sized> {
    pub(super) state: State,
    pub(super) evidence: E,
}

/// All that wording needs beside the evidence itself.
pub(super) struct Scene<'a> {
    pub(super) state: &'a State,
    pub(super) place: &'a [Candidate],
    pub(super) remove: &'a [Candidate],
}

/// Where to look, in words and as cells.
pub(super) struct Nudge(pub(super) String, pub(super) CellSet);

/// A pattern that a finder saw.
pub(super) trait Evidence: Debug + Send + Sync + RefUnwindSafe + 'static {
    /// How hard this instance of the technique is; never below [`Technique::floor`].
    fn rating(&self, technique: &Technique) -> Rating {
        technique.rating
    }

    /// Of two instances with one rating, the smaller is shown.
    fn size(&self) -> usize {
        0
    }

    fn nudge(&self, scene: &Scene) -> Nudge;

    fn text(&self, scene: &Scene) -> String;

    fn picture(&self, scene: &Scene) -> Picture;

    /// A chain or a net carries its proof.
    fn proof(&self) -> Option<Proof> {
        None
    }
}

impl Step {
    /// The cells that search filled, where reasoning ended.
    pub(crate) fn search(place: Vec<Candidate>) -> Self {
        Self { technique: &SEARCH, rating: SEARCH.rating, place, remove: Vec::new(), grounds: None }
    }

    /// The technique's usual name.
    pub fn technique(&self) -> &'static str {
        self.technique.name
    }

    /// How hard it is.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Candidate] {
        &self.place
    }

    /// The candidates that it rules out.
    pub fn removals(&self) -> &[Candidate] {
        &self.remove
    }

    /// Why it holds, in a player's words.
    pub fn text(&self) -> String {
        match self.scene() {
            Some((evidence, scene)) => evidence.text(&scene),
            None => "Reasoning stops here. The remaining cells are filled by trying digits until all fit.".to_owned(),
        }
    }

    /// Enters what it places, and strikes what it removes.
    pub(crate) fn apply(&self, position: &mut Position) {
        self.place.iter().for_each(|placed| position.entries.set(placed.cell, Some(placed.digit)));
        self.remove.iter().for_each(|removed| position.struck[removed.cell].insert(removed.digit));
    }

    /// The step in words and colours.
    pub(crate) fn lesson(&self) -> Lesson {
        let (Nudge(nudge, region), picture) = match self.scene() {
            Some((evidence, scene)) => (evidence.nudge(&scene), evidence.picture(&scene)),
            None => (Nudge("Reasoning alone goes no further here.".to_owned(), CellSet::EMPTY), Picture::default()),
        };
        Lesson {
            technique: self.technique.name.to_owned(),
            rating: self.rating,
            how_it_works: self.technique.how_it_works(),
            nudge,
            region,
            text: self.text(),
            picture,
            proof: self.scene().and_then(|(it, scene)| Some(it.proof()?.frames(&scene))).unwrap_or_default(),
            place: self.place.clone(),
            remove: self.remove.clone(),
        }
    }

    pub(super) fn scene(&self) -> Option<(&dyn Evidence, Scene<'_>)> {
        let Grounds { state, evidence } = self.grounds.as_deref()?;
        Some((evidence, Scene { state, place: &self.place, remove: &self.remove }))
    }
}
