//! Marks each digit that the player places in a drill, and each candidate that they remove.

use super::drill::{Drill, DrillKind, Goal};
use crate::engine::board::{Candidate, Cell, CellSet, DigitSet};
use crate::engine::logic::{Explanation, Role};
use crate::language::{Text, text};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Feedback {
    /// With the answer that it completes.
    Solved(usize),
    /// A right removal, after which the step has this many more.
    Begun(usize),
    /// True, but not by the drill's technique.
    Aside(Text),
    Wrong(Text),
    /// No answer at all, such as a key on a filled cell.
    Void(Text),
}

impl Drill {
    /// `removed` are the right removals so far.
    pub(crate) fn mark(&self, removed: &[Candidate], pick: Candidate) -> Feedback {
        let is_the_gap = || self.answers.first().is_some_and(|it| it.region.contains(pick.cell));
        // Cells have no names yet for someone who is learning the rules.
        match (self.kind, self.mark_step(removed, pick)) {
            (DrillKind::Rules(_), Feedback::Wrong(_)) if is_the_gap() => {
                Feedback::Wrong(text!(RulesWrongDigit { digit: pick.digit }))
            }
            (DrillKind::Rules(_), Feedback::Wrong(_) | Feedback::Aside(_) | Feedback::Void(_)) => {
                Feedback::Void(text!(RulesWrongCell))
            }
            (_, mark) => mark,
        }
    }

    fn mark_step(&self, removed: &[Candidate], pick: Candidate) -> Feedback {
        let Candidate { cell, digit } = pick;
        let is_the_digit = self.solution.get(cell) == Some(digit);
        let effects = |answer: &'_ Explanation| {
            if self.goal == Goal::Place { answer.place.clone() } else { answer.remove.clone() }
        };
        let answers = self.answers.iter().map(effects).enumerate().filter(|(_, effects)| effects.contains(&pick));
        // The player is taken to go on with the step that they have begun, and else to mean the drill's own.
        let rank = |(index, effects): (usize, Vec<Candidate>)| {
            let left = effects.iter().filter(|&it| *it != pick && !removed.contains(it)).count();
            (!removed.iter().all(|it| effects.contains(it)), index >= self.own_answers, left, index)
        };
        match (answers.map(rank).min().map(|(.., left, index)| (left, index)), self.goal) {
            _ if self.position.grid().get(cell).is_some() => Feedback::Void(text!(DrillCellFilled { cell })),
            (_, Goal::Remove) if !self.position.candidates()[cell].contains(digit) || removed.contains(&pick) => {
                Feedback::Void(text!(DrillNoSuchNote { cell, digit }))
            }
            (Some((0, answer)), _) => Feedback::Solved(answer),
            (Some((left, _)), _) => Feedback::Begun(left),
            (None, Goal::Place) if !is_the_digit => Feedback::Wrong(self.why_not_there(pick)),
            (None, Goal::Remove) if is_the_digit => Feedback::Wrong(self.why_it_stays(pick)),
            (None, Goal::Remove) if self.is_in_pattern(pick) => {
                Feedback::Wrong(text!(DrillNoteStays { digit, cell }).then(text!(DrillNoteInPattern)))
            }
            (None, _) => Feedback::Aside(self.what_it_takes(pick)),
        }
    }

    fn why_not_there(&self, Candidate { cell, digit }: Candidate) -> Text {
        let (holders, candidates) = (self.position.grid().cells_with(digit), self.position.candidates());
        let rules = &self.position.rules;
        let clash = rules.houses_of(cell).find_map(|house| Some((house, (house.cells() & holders).first()?)));
        if let Some((house, holder)) = clash {
            return text!(DrillClash { cell, digit, house, other_cell: holder });
        }
        if !(rules.peers(cell) & holders).is_empty() {
            return text!(PlayCageHasDigit { cell, digit });
        }
        if !candidates[cell].contains(digit) {
            return text!(DrillRuledOutEarlier { cell, digit });
        }
        let region = rules.region_of(cell);
        let is_rival = |&other: &Cell| other != cell && candidates[other].contains(digit);
        let rivals: CellSet = region.cells().iter().filter(is_rival).collect();
        let elsewhere = rivals.first().map(|rival| text!(DrillOtherPlace { house: region, digit, cell: rival }));
        let digits = candidates[cell] - DigitSet::of(digit);
        text!(DrillWrongGuess { cell, digits }).then(elsewhere.unwrap_or_default())
    }

    fn is_in_pattern(&self, pick: Candidate) -> bool {
        let mut drawn = self.answers.iter().take(self.own_answers).flat_map(|answer| &answer.diagram.candidates);
        drawn.any(|&(it, role)| it == pick && role != Role::Plain)
    }

    fn why_it_stays(&self, pick: Candidate) -> Text {
        let Candidate { cell, digit } = pick;
        let removes_digit = |answer: &Explanation| answer.remove.iter().any(|it| it.digit == digit);
        let why = if self.is_in_pattern(pick) {
            text!(DrillNoteInPattern)
        } else if self.answers.iter().any(removes_digit) {
            text!(DrillRemovesElsewhere { digit })
        } else {
            text!(DrillRemovesOtherDigits { digit })
        };
        text!(DrillNoteIsSolution { digit, cell }).then(why)
    }

    fn what_it_takes(&self, pick: Candidate) -> Text {
        let Candidate { cell, digit } = pick;
        let fact = match self.goal {
            Goal::Place => text!(DrillTruePlacement { cell, digit }),
            Goal::Remove => text!(DrillTrueRemoval { cell, digit }),
        };
        let other = self.others.iter().find(|(candidate, _)| *candidate == pick).map(|(_, technique)| technique);
        fact.then(match (other, self.kind) {
            (Some(&other), DrillKind::Named(topic)) if other == topic.technique() => {
                text!(DrillOtherKind { title: topic.title() })
            }
            (Some(other), _) => text!(DrillOtherTechnique { technique: other.name() }),
            (None, DrillKind::Named(_) | DrillKind::Rules(_)) => text!(DrillNotByThisTechnique),
            (None, DrillKind::Mixed(_)) => text!(DrillNotByEasyStep),
        })
    }
}
