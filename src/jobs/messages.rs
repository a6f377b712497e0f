//! What passes between the page and the worker. Both come from one release, so these can change freely.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::board::{Candidate, Cell, CellSet, DigitSet, Grid, Position};
use crate::generate::Level;
use crate::logic::{Explanation, Rating, Step, Technique, Topic};
use crate::saves::Collection;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Request {
    Read { name: String },
    Judge(Grid),
    Grade(Grid),
    Diagnose(Grid),
    Check(Position),
    Hint(Position),
    Scan(Position),
    Walk(Position),
    Finish(Position),
    Generate { level: Level, seed: u64 },
    Practice { technique: Technique, seed: u64 },
    Catalogue,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Reply {
    Read(Result<Opened, String>),
    Judged(Verdict),
    Graded(Option<Grade>),
    Diagnosed(Diagnosis),
    Checked(Found<()>),
    Hint(Found<Hint>),
    Steps(Found<Vec<StepCard>>),
    /// Where the way starts, which is the player's position without its mistakes, and its steps.
    Walk(Option<(Position, Vec<StepCard>)>),
    Finished(Option<Finish>),
    Made(Option<Position>),
    Catalogue(Vec<Topic>),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Opened {
    Boards { boards: Collection, remarks: Vec<String> },
    Backup(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    None,
    One(Grid),
    Many,
}

/// A puzzle's hardest step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Grade {
    pub(crate) rating: Rating,
    pub(crate) technique: String,
}

/// A verdict for the editor, with the cells to look at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Diagnosis {
    Clash(CellSet),
    /// Taking out any one of these gives the board a solution.
    RemoveOneOf(CellSet),
    /// No single given is to blame, but taking out all of these gives it a solution.
    RemoveAll(CellSet),
    One,
    /// The cells that differ between the solutions.
    Many(CellSet),
}

/// Help is only given for a position that can still be completed.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Found<T> {
    NoSolution,
    Slips(Slips),
    Sound(T),
}

/// The player's mistakes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Slips {
    pub(crate) entries: CellSet,
    /// True candidates that were struck out.
    pub(crate) struck: Vec<Candidate>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Hint {
    Step(Box<Explanation>),
    /// Reasoning has ended on a board with several solutions. Each of these digits leads to one.
    Choice(Cell, DigitSet),
    Full,
}

/// A step in a list. A way can hold megabytes of proofs, so each lesson stays packed until it is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StepCard {
    pub(crate) technique: String,
    pub(crate) place: Vec<Candidate>,
    pub(crate) remove: Vec<Candidate>,
    lesson: ByteBuf,
}

impl StepCard {
    pub(super) fn of(step: &Step) -> Self {
        let lesson = step.explanation();
        let packed = ByteBuf::from(encode(&lesson));
        Self { technique: step.technique().to_owned(), place: lesson.place, remove: lesson.remove, lesson: packed }
    }

    pub(crate) fn lesson(&self) -> Option<Box<Explanation>> {
        decode(&self.lesson)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finish {
    pub(crate) solution: Grid,
    /// Whether the puzzle has other solutions too.
    pub(crate) several: bool,
    pub(crate) by_logic: u8,
    pub(crate) by_search: u8,
    pub(crate) micros: u32,
}

pub(crate) fn encode(message: &impl Serialize) -> Vec<u8> {
    // Postcard fails only on a sequence of unknown length, and no message has one.
    postcard::to_allocvec(message).unwrap_or_default()
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
