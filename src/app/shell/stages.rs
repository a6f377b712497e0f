//! Which feature has the board.

use super::screen::Screen;
use crate::app::features::editor::Editor;
use crate::app::features::hints::Hint;
use crate::app::features::lessons::Lesson;
use crate::app::features::play::Play;
use crate::app::features::review::OpenReview;
use crate::app::features::solution::Solution;

/// What can lie over the game.
pub(crate) enum Stage {
    Hint(Hint),
    Solution(Solution),
    Editor(Box<Editor>),
    Lesson(Lesson),
    Review(Box<OpenReview>),
}

impl Stage {
    pub(super) fn screen(&self) -> &dyn Screen {
        match self {
            Self::Hint(hint) => hint,
            Self::Solution(solution) => solution,
            Self::Editor(editor) => &**editor,
            Self::Lesson(lesson) => lesson,
            Self::Review(review) => &**review,
        }
    }

    /// Whether it explains the current game's position, and so ends with the next move.
    pub(super) fn is_explanation(&self) -> bool {
        match self {
            Self::Hint(_) | Self::Solution(_) => true,
            Self::Editor(_) | Self::Lesson(_) | Self::Review(_) => false,
        }
    }

    /// A lesson lies over the step that it was opened from. Every other stage replaces what is open.
    pub(super) fn lies_over(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Lesson(_), Self::Hint(_) | Self::Solution(_) | Self::Review(_)))
    }
}

/// The game, and the stages over it.
#[derive(Default)]
pub(super) struct Stages {
    pub(super) play: Play,
    /// The top one last.
    pub(super) open: Vec<Stage>,
}

impl Stages {
    pub(super) fn screen(&self) -> &dyn Screen {
        self.open.last().map_or(&self.play, Stage::screen)
    }

    /// Whether the board is the current game's.
    pub(super) fn is_at_game(&self) -> bool {
        self.open.last().is_none_or(Stage::is_explanation)
    }

    pub(super) fn hint(&mut self) -> Option<&mut Hint> {
        if let Stage::Hint(hint) = self.open.last_mut()? { Some(hint) } else { None }
    }

    pub(super) fn solution(&mut self) -> Option<&mut Solution> {
        if let Stage::Solution(solution) = self.open.last_mut()? { Some(solution) } else { None }
    }

    pub(super) fn editor(&mut self) -> Option<&mut Editor> {
        if let Stage::Editor(editor) = self.open.last_mut()? { Some(editor) } else { None }
    }

    pub(super) fn lesson(&mut self) -> Option<&mut Lesson> {
        if let Stage::Lesson(lesson) = self.open.last_mut()? { Some(lesson) } else { None }
    }

    pub(super) fn review(&mut self) -> Option<&mut OpenReview> {
        if let Stage::Review(review) = self.open.last_mut()? { Some(review) } else { None }
    }
}
