//! A deduction, and the evidence from which its words and diagrams are made on demand.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::proof::Proof;
use super::rules::rule_under;
use super::rung::{Rung, SEARCH};
use super::state::{CandidateSet, State};
use super::survey::{Survey, Want};
use super::{Diagram, Explanation, Family, Frame, Rating, Technique, rule_of};
use crate::engine::board::{Candidate, CellSet};
use crate::language::{ENGLISH, Language, Text, text};

/// One deduction.
#[derive(Clone, Debug)]
pub struct Step {
    pub(super) rung: &'static Rung,
    pub(super) rating: Rating,
    pub(super) place: Vec<Candidate>,
    pub(super) remove: Vec<Candidate>,
    /// Search has none.
    pub(super) grounds: Option<Grounds>,
}

/// What a step rests on: a pattern, and the state in which it was found.
#[derive(Clone, Debug)]
pub(super) struct Grounds {
    pub(super) state: Arc<State>,
    pub(super) evidence: Arc<dyn Evidence>,
}

/// All that wording needs beside the evidence itself.
pub(super) struct Context<'a> {
    pub(super) state: &'a State,
    pub(super) place: &'a [Candidate],
    pub(super) remove: &'a [Candidate],
    /// The cells of set A, set B and so on.
    pub(super) sets: Vec<CellSet>,
}

/// Where to look, in words and as cells.
pub(super) struct Nudge(pub(super) Text, pub(super) CellSet);

/// One part of a long argument, with what it adds to the board.
pub(super) struct ArgumentPart(pub(super) Text, pub(super) Diagram);

/// A pattern that a finder saw.
pub(super) trait Evidence: Debug + Send + Sync + RefUnwindSafe + 'static {
    /// How hard this instance of the technique is; never below [`Rung::floor`].
    fn rating(&self, rung: &Rung) -> Rating {
        rung.rating
    }

    /// Of two instances with one rating, the smaller is shown.
    fn size(&self) -> usize {
        0
    }

    /// Where the pattern needs the candidates to be just as they are: none added, and none taken away.
    /// Its argument, its words and its rating hold in any state that has the same digits and is the same there.
    fn scope(&self) -> CandidateSet;

    fn nudge(&self, context: &Context) -> Nudge;

    fn text(&self, context: &Context) -> Text;

    /// The coloured parts. The [`Evidence::sets`], and the other candidates in the scope, are added to it.
    fn diagram(&self, context: &Context) -> Diagram;

    /// The groups of cells that it calls "set A", "set B" and so on. One that comes again keeps its first name.
    fn sets(&self) -> Vec<CellSet> {
        Vec::new()
    }

    /// A chain or a net carries its proof.
    fn proof(&self) -> Option<Proof> {
        None
    }

    /// A pattern that has no proof, but too long an argument to take in at once, tells it in stages. Each builds on the
    /// one before, and the last is the conclusion.
    fn stages(&self, _: &Context) -> Vec<ArgumentPart> {
        Vec::new()
    }

    /// What the page leads with, where the text and the diagram would be too much at once.
    fn outline(&self, _: &Context) -> Option<ArgumentPart> {
        None
    }

    /// The pattern as forums write it, where its coloured candidates would not tell enough.
    fn notation(&self, _: &Context) -> Option<String> {
        None
    }

    /// The last words of the proof, where the usual ones for its form would leave a gap.
    fn conclusion(&self, _: &Context) -> Option<Text> {
        None
    }
}

impl Context<'_> {
    fn diagram(&self, evidence: &dyn Evidence) -> Diagram {
        let effects: CandidateSet = self.place.iter().chain(self.remove).copied().collect();
        let needed = (evidence.scope() & self.state.candidates()) - effects;
        evidence.diagram(self).with_sets(&self.sets).with_plain(needed)
    }

    fn frames(&self, evidence: &dyn Evidence) -> Vec<Frame> {
        let frame = |(ArgumentPart(text, diagram), index): (ArgumentPart, u32)| Frame {
            text,
            diagram,
            after: index.checked_sub(1),
        };
        match evidence.proof() {
            Some(proof) => proof.frames(self, evidence.conclusion(self)),
            None => evidence.stages(self).into_iter().zip(0..).map(frame).collect(),
        }
    }
}

impl Step {
    /// The cells that search filled, where reasoning ended.
    pub(crate) fn search(place: Vec<Candidate>) -> Self {
        Self { rung: &SEARCH, rating: SEARCH.rating, place, remove: Vec::new(), grounds: None }
    }

    /// The technique's usual name, in English.
    pub fn technique(&self) -> &'static str {
        ENGLISH.pattern(&self.kind().name(), "")
    }

    /// The technique's usual name in this language.
    pub fn technique_in(&self, language: Language) -> String {
        self.kind().name().in_language(language)
    }

    pub(crate) fn kind(&self) -> Technique {
        self.rung.technique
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

    /// Why it holds, in a player's words, in English.
    pub fn text(&self) -> String {
        self.reason().english()
    }

    /// Why it holds, in this language. Cells are written as `r1c2` in every language.
    ///
    /// ```
    /// use nonet::{Language, Level};
    ///
    /// let step = &nonet::explain(&nonet::generate(Level::Easy, 1).unwrap())[0];
    /// for language in Language::all() {
    ///     println!("{}: {}", step.technique_in(language), step.text_in(language));
    /// }
    /// ```
    pub fn text_in(&self, language: Language) -> String {
        self.reason().in_language(language)
    }

    /// Why it holds. Unlike the explanation's text, it is never cut down to an outline.
    pub(crate) fn reason(&self) -> Text {
        match (self.context(), &self.place[..]) {
            (Some((evidence, context)), _) => evidence.text(&context),
            (None, &[Candidate { cell, digit }]) => text!(SearchOneCell { cell, digit }),
            (None, _) => text!(SearchRest),
        }
    }

    /// Enters what it places, and strikes what it removes.
    pub(crate) fn apply(&self, position: &mut crate::engine::board::Position) {
        self.place.iter().for_each(|placed| position.entries.set(placed.cell, Some(placed.digit)));
        self.remove.iter().for_each(|removed| position.struck[removed.cell].insert(removed.digit));
    }

    /// Takes the step in a state.
    pub(super) fn advance(&self, state: &mut State) {
        self.remove.iter().for_each(|&candidate| state.remove(candidate));
        self.place.iter().for_each(|&candidate| state.place(candidate));
    }

    pub(super) fn removed(&self) -> CandidateSet {
        self.remove.iter().copied().collect()
    }

    /// The state that it is a step of. Search has none.
    pub(super) fn state(&self) -> Option<&State> {
        self.grounds.as_ref().map(|grounds| grounds.state.as_ref())
    }

    /// The same pattern as a step of another state, which must be like its own all over its scope.
    pub(super) fn set_in(&self, state: &State) -> Self {
        let grounds = |old: &Grounds| Grounds { state: Arc::new(state.clone()), evidence: Arc::clone(&old.evidence) };
        Self { grounds: self.grounds.as_ref().map(grounds), ..self.clone() }
    }

    /// The steps of a state that have this one's technique and scope, and so may be its pattern with other removals.
    /// A forcing step has just one removal in any state, and is not looked for.
    pub(super) fn alike_in(&self, state: &State, ceiling: Rating) -> Vec<Self> {
        let rung = Some(self.rung).filter(|rung| rung.technique.family() != Family::Forcing);
        let (mut alike, scope) = (Survey::new(state, Want::All).steps(rung.into_iter(), ceiling), self.scope());
        alike.retain(|step| step.scope() == scope);
        alike
    }

    /// See [`Evidence::scope`].
    pub(super) fn scope(&self) -> CandidateSet {
        self.grounds.as_ref().map_or(CandidateSet::EMPTY, |grounds| grounds.evidence.scope())
    }

    /// The candidates that an earlier position has where the pattern allows none.
    pub(crate) fn spoilers(&self, earlier: &crate::engine::board::Position) -> Vec<Candidate> {
        let Some(Grounds { state, .. }) = &self.grounds else { return Vec::new() };
        let spoiling = self.scope() - state.candidates();
        earlier.candidates().iter().filter(|&candidate| spoiling.contains(candidate)).collect()
    }

    /// The step in words and colours.
    pub(crate) fn explanation(&self) -> Explanation {
        let whole = |diagram| ArgumentPart(self.reason(), diagram);
        let (Nudge(nudge, region), ArgumentPart(text, diagram), proof) = match self.context() {
            Some((evidence, context)) => {
                let lead = evidence.outline(&context).unwrap_or_else(|| whole(context.diagram(evidence)));
                (evidence.nudge(&context), lead, context.frames(evidence))
            }
            None => (Nudge(text!(SearchNudge), CellSet::EMPTY), whole(Diagram::default()), Vec::new()),
        };
        Explanation {
            technique: self.kind(),
            rating: self.rating,
            how_it_works: self.state().map_or_else(|| rule_of(self.kind()), |at| rule_under(at.rules(), self.kind())),
            nudge,
            region,
            text,
            diagram,
            proof,
            place: self.place.clone(),
            remove: self.remove.clone(),
        }
    }

    pub(super) fn context(&self) -> Option<(&dyn Evidence, Context<'_>)> {
        let Grounds { state, evidence } = self.grounds.as_ref()?;
        let mut sets = Vec::new();
        for set in evidence.sets() {
            if !sets.contains(&set) {
                sets.push(set);
            }
        }
        Some((evidence.as_ref(), Context { state, place: &self.place, remove: &self.remove, sets }))
    }
}
