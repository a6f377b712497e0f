//! Marks each digit that the player places in a drill, and each candidate that they remove.

use super::{Drill, Goal, Order};
use crate::engine::board::{Candidate, Cell, CellSet, DigitSet};
use crate::engine::logic::{self, Explanation, Role};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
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
    pub(crate) fn mark(&self, removed: &[Candidate], pick: Candidate) -> Mark {
        // Cells have no names yet for someone who is learning the rules.
        let elsewhere = || "Select the one empty cell among the green ones.".to_owned();
        let is_the_gap = || self.answers.first().is_some_and(|it| it.region.contains(pick.cell));
        match (self.order, self.mark_step(removed, pick)) {
            (Order::Rules(_), Mark::Wrong(_)) if is_the_gap() => {
                Mark::Wrong(format!("The green cells have their {} already. Which digit do they lack?", pick.digit))
            }
            (Order::Rules(_), Mark::Wrong(_) | Mark::Aside(_) | Mark::Void(_)) => Mark::Void(elsewhere()),
            (_, mark) => mark,
        }
    }

    fn mark_step(&self, removed: &[Candidate], pick: Candidate) -> Mark {
        let Candidate { cell, digit } = pick;
        let is_the_digit = self.solution.get(cell) == Some(digit);
        let effects = |answer: &'_ Explanation| {
            if self.goal == Goal::Place { answer.place.clone() } else { answer.remove.clone() }
        };
        let answers = self.answers.iter().map(effects).enumerate().filter(|(_, effects)| effects.contains(&pick));
        let left = |effects: Vec<Candidate>| effects.iter().filter(|&it| *it != pick && !removed.contains(it)).count();
        match (answers.map(|(index, effects)| (left(effects), index)).min(), self.goal) {
            _ if self.position.grid().get(cell).is_some() => {
                Mark::Void(format!("{cell} has its digit already. Select an empty cell first."))
            }
            (_, Goal::Remove) if !self.position.candidates()[cell].contains(digit) || removed.contains(&pick) => {
                Mark::Void(format!("{cell} has no {digit} to remove."))
            }
            (Some((0, answer)), _) => Mark::Solved(answer),
            (Some((left, _)), _) => Mark::Begun(left),
            (None, Goal::Place) if !is_the_digit => Mark::Wrong(self.why_not_there(pick)),
            (None, Goal::Remove) if is_the_digit => Mark::Wrong(self.why_it_stays(pick)),
            (None, _) => Mark::Aside(self.what_it_takes(pick)),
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

    fn why_it_stays(&self, pick: Candidate) -> String {
        let Candidate { cell, digit } = pick;
        let is_in_pattern = |answer: &Explanation| {
            answer.picture.candidates.iter().any(|&(it, role)| it == pick && role != Role::Plain)
        };
        let removes_digit = |answer: &Explanation| answer.remove.iter().any(|it| it.digit == digit);
        let why = if self.answers.iter().take(1).any(is_in_pattern) {
            "It is part of the pattern. Look for the candidates that the pattern rules out.".to_owned()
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
        match (other, self.order) {
            (Some(other), _) => {
                format!("True, {fact}. But that takes another technique: {}. Look again.", other.name())
            }
            (None, Order::Named(_) | Order::Rules(_)) => {
                format!("True, {fact}. But this technique does not show it here. Look again.")
            }
            (None, Order::Mixed(_)) => format!("True, {fact}. But no easy step shows it yet. Look again."),
        }
    }
}
