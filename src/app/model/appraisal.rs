use crate::app::game::Game;
use crate::app::jobs::{Grade, Verdict};
use crate::engine::board::Grid;

/// The worker's findings on one puzzle.
#[derive(Clone, Copy)]
pub(super) struct Appraisal {
    pub(super) puzzle: Grid,
    pub(super) verdict: Verdict,
    /// Once it has been rated. Even then a full board has no grade.
    pub(super) grade: Option<Option<Grade>>,
}

impl Appraisal {
    /// The one solution, lying as the game's board does.
    pub(super) fn solution(&self, game: &Game) -> Option<Grid> {
        let Verdict::One(solution) = self.verdict else { return None };
        Some(if game.sheet().is_rotated() { solution.rotated() } else { solution })
    }
}
