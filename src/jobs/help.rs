//! Help with the player's position: Check, Hint, Finish and Show how.

use super::judge::{lone_culprits, misfits, possible, without};
use super::{Finish, Found, Hint, Host, Slips, StepCard};
use crate::board::{Candidate, Candidates, Cell, CellSet, Grid, Position};
use crate::explain::{steps_to, uniqueness};
use crate::logic::{self, Rating, Step, Uniqueness};
use crate::search::{Solutions, solve};

/// Finish stops reasoning below nested nets, which can take a second, so that it stays instant.
const FINISH_CEILING: Rating = Rating::from_tenths(98);

/// The player's position, held against the solutions.
struct Review {
    slips: Slips,
    /// The position without its slips, from which every deduction is sound.
    sound: Position,
    /// The digits that each empty cell has in some solution of `sound`.
    possible: Candidates,
    solution: Grid,
    uniqueness: Uniqueness,
}

impl Review {
    /// `None` if the givens have no solution.
    fn of(position: &Position) -> Option<Self> {
        let solutions = solve(&position.givens);
        let wrong = match solutions {
            Solutions::None => return None,
            Solutions::One(solution) => position.entries.differing(&solution),
            Solutions::Many(_) => dead_ends(position),
        };
        let mut sound = Position { entries: without(&position.entries, wrong), ..position.clone() };
        let (solution, possible) = match solve(&sound.grid()) {
            Solutions::None => return None,
            Solutions::One(only) => (only, Candidates::from_fn(|cell| only.get(cell).into_iter().collect())),
            Solutions::Many(any) => (any, possible(&sound.grid())),
        };
        // Where solutions differ, striking a digit is a choice. It is a mistake only if it leaves the cell nothing.
        let stranded = |it: &Candidate| possible[it.cell].is_subset(position.struck[it.cell]);
        let empty = !position.grid().filled();
        let struck = possible.iter().filter(|it| empty.contains(it.cell)).filter(stranded).collect();
        sound.struck = Candidates::from_fn(|cell| position.struck[cell] - possible[cell]);
        Some(Self {
            slips: Slips { entries: wrong, struck },
            sound,
            possible,
            solution,
            uniqueness: uniqueness(&solutions),
        })
    }
}

/// On a board with several solutions, the entries that must go for the others to lead to one.
fn dead_ends(position: &Position) -> CellSet {
    if solve(&position.grid()).any().is_some() {
        return CellSet::EMPTY;
    }
    let lone = lone_culprits(&position.grid(), position.entries.filled()).first();
    lone.map_or_else(|| misfits(&position.givens, &position.entries), CellSet::of)
}

fn if_sound<T>(position: &Position, help: impl FnOnce(Review) -> T) -> Found<T> {
    match Review::of(position) {
        None => Found::NoSolution,
        Some(review) if review.slips != Slips::default() => Found::Slips(review.slips),
        Some(review) => Found::Sound(help(review)),
    }
}

pub(super) fn check(position: &Position) -> Found<()> {
    if_sound(position, |_| ())
}

pub(super) fn hint(position: &Position) -> Found<Hint> {
    if_sound(position, |review| {
        if let Some(step) = logic::path(&review.sound, review.uniqueness, Rating::MAX).next() {
            return Hint::Step(Box::new(step.explanation()));
        }
        let choices = |cell: Cell| review.possible[cell];
        let empty = (!review.sound.grid().filled()).iter();
        // A real choice if there is one, and the narrowest.
        let Some(cell) = empty.min_by_key(|&cell| (choices(cell).len() < 2, choices(cell).len())) else {
            return Hint::Full;
        };
        match choices(cell).only() {
            // The player's choices have left one solution, further off than reasoning goes on such a board.
            Some(digit) => Hint::Step(Box::new(Step::search(vec![Candidate::new(cell, digit)]).explanation())),
            None => Hint::Choice(cell, choices(cell)),
        }
    })
}

pub(super) fn every_step(position: &Position) -> Found<Vec<StepCard>> {
    if_sound(position, |review| logic::scan(&review.sound, review.uniqueness).iter().map(StepCard::of).collect())
}

pub(super) fn walk(position: &Position) -> Option<(Position, Vec<StepCard>)> {
    let review = Review::of(position)?;
    let steps = steps_to(&review.solution, &review.sound, review.uniqueness).iter().map(StepCard::of).collect();
    Some((review.sound, steps))
}

pub(super) fn finish(position: &Position, host: &dyn Host) -> Option<Finish> {
    let started = host.now();
    let review = Review::of(position)?;
    let steps = logic::path(&review.sound, review.uniqueness, FINISH_CEILING);
    let by_logic: usize = steps.map(|step| step.placements().len()).sum();
    Some(Finish {
        solution: review.solution,
        several: review.uniqueness == Uniqueness::Unproven,
        by_logic: by_logic as u8,
        by_search: (!review.sound.grid().filled()).len().saturating_sub(by_logic) as u8,
        micros: (1000.0 * (host.now() - started)) as u32,
    })
}
