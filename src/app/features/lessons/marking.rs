//! Marks each digit that the player places in a drill, and each candidate that they remove.

use super::drill::{Drill, DrillKind, Goal};
use crate::engine::board::{Candidate, Cell, CellSet, DigitSet};
use crate::engine::logic;
use crate::engine::logic::{Explanation, Role};

const IN_PATTERN: &str = "It is part of the pattern. Look for the candidates that the pattern rules out.";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Feedback {
    /// With the answer that it completes.
    Solved(usize),
    /// A right removal, after which the step has this many more.
    Begun(usize),
    /// True, but not by the drill's technique.
    Aside(String),
    Wrong(String),
    /// No answer at all, such as a key on a filled cell.
    Void(String),
}

impl Drill {
    /// `removed` are the right removals so far.
    pub(crate) fn mark(&self, removed: &[Candidate], pick: Candidate) -> Feedback {
        // Cells have no names yet for someone who is learning the rules.
        let elsewhere = || "Select the one empty cell among the green ones.".to_owned();
        let is_the_gap = || self.answers.first().is_some_and(|it| it.region.contains(pick.cell));
        match (self.kind, self.mark_step(removed, pick)) {
            (DrillKind::Rules(_), Feedback::Wrong(_)) if is_the_gap() => {
                Feedback::Wrong(format!("The green cells have their {} already. Which digit do they lack?", pick.digit))
            }
            (DrillKind::Rules(_), Feedback::Wrong(_) | Feedback::Aside(_) | Feedback::Void(_)) => {
                Feedback::Void(elsewhere())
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
            _ if self.position.grid().get(cell).is_some() => {
                Feedback::Void(format!("{cell} has its digit already. Select an empty cell first."))
            }
            (_, Goal::Remove) if !self.position.candidates()[cell].contains(digit) || removed.contains(&pick) => {
                Feedback::Void(format!("{cell} has no {digit} to remove."))
            }
            (Some((0, answer)), _) => Feedback::Solved(answer),
            (Some((left, _)), _) => Feedback::Begun(left),
            (None, Goal::Place) if !is_the_digit => Feedback::Wrong(self.why_not_there(pick)),
            (None, Goal::Remove) if is_the_digit => Feedback::Wrong(self.why_it_stays(pick)),
            (None, Goal::Remove) if self.is_in_pattern(pick) => {
                Feedback::Wrong(format!("The {digit} in {cell} stays. {IN_PATTERN}"))
            }
            (None, _) => Feedback::Aside(self.what_it_takes(pick)),
        }
    }

    fn why_not_there(&self, Candidate { cell, digit }: Candidate) -> String {
        let (holders, candidates) = (self.position.grid().cells_with(digit), self.position.candidates());
        let clash = cell.houses().into_iter().find_map(|house| Some((house, (house.cells() & holders).first()?)));
        if let Some((house, holder)) = clash {
            return format!("{cell} cannot be {digit}: {house} already has one, in {holder}.");
        }
        if !candidates[cell].contains(digit) {
            return format!("{cell} cannot be {digit}: an earlier step has removed that candidate.");
        }
        let [.., block] = cell.houses();
        let is_rival = |&other: &Cell| other != cell && candidates[other].contains(digit);
        let rivals: CellSet = block.cells().iter().filter(is_rival).collect();
        let others = logic::list(candidates[cell] - DigitSet::of(digit), "or");
        let elsewhere = rivals.first().map(|rival| format!(", and the {digit} of {block} could go in {rival}"));
        format!("That is a guess, and a wrong one. {cell} could also be {others}{}.", elsewhere.unwrap_or_default())
    }

    fn is_in_pattern(&self, pick: Candidate) -> bool {
        let mut drawn = self.answers.iter().take(self.own_answers).flat_map(|answer| &answer.diagram.candidates);
        drawn.any(|&(it, role)| it == pick && role != Role::Plain)
    }

    fn why_it_stays(&self, pick: Candidate) -> String {
        let Candidate { cell, digit } = pick;
        let removes_digit = |answer: &Explanation| answer.remove.iter().any(|it| it.digit == digit);
        let why = if self.is_in_pattern(pick) {
            IN_PATTERN.to_owned()
        } else if self.answers.iter().any(removes_digit) {
            format!("The step here does remove a {digit}, but it does not reach this cell.")
        } else {
            format!("The step here removes no {digit}s.")
        };
        format!("The {digit} in {cell} must stay: it is that cell's digit in the solution. {why}")
    }

    fn what_it_takes(&self, pick: Candidate) -> String {
        let Candidate { cell, digit } = pick;
        let fact = format!("{cell} is {}{digit}", if self.goal == Goal::Place { "" } else { "not " });
        let other = self.others.iter().find(|(candidate, _)| *candidate == pick).map(|(_, technique)| technique);
        match (other, self.kind) {
            (Some(&other), DrillKind::Named(topic)) if other == topic.technique() => {
                format!("True, {fact}. But this lesson asks for another kind: “{}”. Look again.", topic.title())
            }
            (Some(other), _) => {
                format!("True, {fact}. But that takes another technique: {}. Look again.", other.name())
            }
            (None, DrillKind::Named(_) | DrillKind::Rules(_)) => {
                format!("True, {fact}. But this technique does not show it here. Look again.")
            }
            (None, DrillKind::Mixed(_)) => format!("True, {fact}. But no easy step shows it yet. Look again."),
        }
    }
}
