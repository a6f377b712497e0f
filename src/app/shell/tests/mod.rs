//! The tests that cross features, and what every test of the page needs.

mod archive;
mod crashes;
mod history;
mod jobs;
mod killer;
mod kinds;
mod player;
mod simulation;
mod tab;
mod wins;

pub(crate) use std::rc::Rc;

pub(crate) use kinds::{easy, lopsided_jigsaw, variants};
pub(crate) use player::{BACKUP, ESCAPE, FINISH, HINT, PAUSE, REDO, SHOW_HOW, TODAY, UNDO, arrival, key};
pub(crate) use tab::Tab;

pub(crate) use super::{Dialog, Effect, Event, JobId, Message, Picker, Stage, WorkerKind};
pub(crate) use crate::app::board::{CellScene, Flag, Input, InputMode, Key, Select};
pub(crate) use crate::app::day::{Day, MILLIS_PER_DAY, Now};
pub(crate) use crate::app::features::backup::{AfterBackup, BackupMessage};
pub(crate) use crate::app::features::daily::DailyMessage;
pub(crate) use crate::app::features::editor::EditorMessage;
pub(crate) use crate::app::features::games::GamesMessage;
pub(crate) use crate::app::features::hints::{Hint, HintMessage};
pub(crate) use crate::app::features::lessons::{LessonMessage, LessonPage, Topic};
pub(crate) use crate::app::features::new::NewMessage;
pub(crate) use crate::app::features::open::OpenMessage;
pub(crate) use crate::app::features::play::{Ending, PlayMessage, Victory};
pub(crate) use crate::app::features::review::ReviewMessage;
pub(crate) use crate::app::features::settings::SettingsMessage;
pub(crate) use crate::app::features::share::{ExportScope, ShareMessage};
pub(crate) use crate::app::features::solution::SolutionMessage;
pub(crate) use crate::app::game::tests::{at, full_grid, puzzle_without};
pub(crate) use crate::app::game::{BoardState, Outcome, Time, Win};
pub(crate) use crate::app::saves::tests::{MemoryDatabase, MemoryStore};
pub(crate) use crate::app::saves::{Daily, Settings, Store, StoreError};
pub(crate) use crate::app::session::STARTERS;
pub(crate) use crate::app::steps::Browse;
pub(crate) use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Kind, Position, Puzzle, Rules};
pub(crate) use crate::engine::formats::Form;
pub(crate) use crate::engine::generate::{Level, generate};
pub(crate) use crate::engine::logic::Technique;
