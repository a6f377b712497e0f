//! A game as a row of beats, from its timeline or, where it has none, from its history.

use crate::app::game::{Aid, Cause, Deed, Edit, Game, Outcome, Sheet, Time};
use crate::engine::board::{Candidate, CellSet, Grid};

pub(super) struct Replay {
    pub(super) givens: Grid,
    /// The first is the start. A won game's last is its win.
    pub(super) beats: Vec<Beat>,
    /// The clock at the end, if the beats have times.
    pub(super) length: Option<Time>,
}

pub(super) struct Beat {
    /// Zero in a game without times.
    pub(super) at: Time,
    pub(super) act: Act,
    pub(super) edits: Vec<Edit>,
    /// The digits that it put on the board, and the cells that it emptied.
    pub(super) placed: Vec<Candidate>,
    pub(super) erased: CellSet,
    /// How many entries there were afterwards.
    pub(super) filled: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Act {
    Start,
    Changed(Cause),
    /// The solver entered digits.
    Solved,
    Helped(Aid),
}

impl Beat {
    /// The digits that a move entered. Undo and redo only bring back what was entered before.
    pub(super) fn entered(&self) -> &[Candidate] {
        if self.act == Act::Changed(Cause::Move) { &self.placed } else { &[] }
    }

    fn between(before: &Sheet, after: &Sheet, at: Time, act: Act) -> Self {
        let (old, new) = (before.entries(), after.entries());
        let placed = new.digits().filter(|&(cell, digit)| old.get(cell) != Some(digit));
        let placed: Vec<_> = placed.map(|(cell, digit)| Candidate::new(cell, digit)).collect();
        let by_solver = placed.iter().any(|it| after.filled_by_solver().contains(it.cell));
        Self {
            at,
            act: if by_solver && act == Act::Changed(Cause::Move) { Act::Solved } else { act },
            edits: before.edits_to(after),
            placed,
            erased: old.filled() - new.filled(),
            filled: new.filled().len(),
        }
    }
}

impl Replay {
    pub(super) fn of(game: &Game) -> Self {
        let (givens, rotated) = (game.sheet().givens(), game.sheet().is_rotated());
        let (mut shown, mut beats) = (Sheet::new(givens), Vec::<Beat>::new());
        let mut won = false;
        let mut add = |sheet: &Sheet, at: Time, act| {
            let sheet = sheet.lying(rotated);
            // A rotation changes nothing here, as every beat lies the same way.
            if won || (sheet == shown && matches!(act, Act::Changed(_))) {
                return;
            }
            // Two tabs' clocks can disagree.
            let at = beats.last().map_or(at, |last| at.max(last.at));
            beats.push(Beat::between(&shown, &sheet, at, act));
            won = matches!(game.outcome(), Outcome::Won(_))
                && act != Act::Start
                && sheet.grid().is_solved()
                && sheet.filled_by_solver().is_empty();
            shown = sheet;
        };
        let mut sheet = game.sheet_after(0);
        add(&sheet, Time(0), Act::Start);
        if let Some(timeline) = game.timeline() {
            for happening in timeline.happenings() {
                match happening.deed {
                    Deed::Changed(cause, edits) => {
                        edits.into_iter().for_each(|edit| sheet.edit(edit));
                        add(&sheet, happening.at, Act::Changed(cause));
                    }
                    Deed::Helped(aid) => add(&sheet, happening.at, Act::Helped(aid)),
                }
            }
        } else {
            for made in game.history().done() {
                sheet.apply(made);
                add(&sheet, Time(0), Act::Changed(Cause::Move));
            }
        }
        let length = game.timeline().and(beats.last()).map(|last| last.at.max(game.time()));
        Self { givens, beats, length }
    }

    /// The board after this beat.
    pub(super) fn sheet_at(&self, beat: usize) -> Sheet {
        let mut sheet = Sheet::new(self.givens);
        self.beats.iter().take(beat + 1).flat_map(|beat| &beat.edits).for_each(|&edit| sheet.edit(edit));
        sheet
    }

    pub(super) fn cells_to_fill(&self) -> usize {
        (!self.givens.filled()).len()
    }
}
