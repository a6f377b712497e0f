use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::app::ui::QrCode;
use crate::app::worker::{Host, Job};
use crate::engine::board::{Grid, Kind, Puzzle};
use crate::engine::formats;
use crate::engine::generate::Level;

/// A seed may give no puzzle, or on a 4x4 one that the booklet has already.
const TRIES_FOR_EACH: usize = 5;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MakeBooklet {
    pub(super) wanted: Wanted,
    /// The page's own, for the codes.
    pub(super) address: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Wanted {
    New {
        kind: Kind,
        level: Level,
        count: usize,
        seed: u64,
    },
    /// They keep the numbers that they have in their collection.
    Listed {
        first: usize,
        puzzles: Vec<Puzzle>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PrintedPuzzle {
    pub(super) number: usize,
    pub(super) puzzle: Puzzle,
    pub(super) level: Level,
    pub(super) solution: Grid,
    pub(super) code: Option<QrCode>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Made {
    pub(super) puzzles: Vec<PrintedPuzzle>,
    /// The numbers of a collection's boards that are no puzzle with one solution, and so must not be handed out.
    pub(super) left_out: Vec<usize>,
}

impl Job for MakeBooklet {
    type Reply = Option<Made>;

    fn run(self, host: &dyn Host) -> Option<Made> {
        let printed = |number, puzzle: Puzzle, level| {
            let code = QrCode::of(&format!("{}#{}", self.address, formats::write_link(&puzzle.clone().into())));
            Some(PrintedPuzzle { number, level, solution: puzzle.solve().any()?, code, puzzle })
        };
        let progress = |done: usize, count: usize| host.progress((100 * done / count) as u8);
        let mut made = Made::default();
        match self.wanted {
            Wanted::New { kind, level, count, seed } => {
                let mut seeds = SplitMix64::seed_from_u64(seed);
                for number in 1..=count {
                    let mut tries = (0..TRIES_FOR_EACH).filter_map(|_| Puzzle::generate(kind, level, seeds.next_u64()));
                    let puzzle = tries.find(|puzzle| made.puzzles.iter().all(|earlier| earlier.puzzle != *puzzle))?;
                    made.puzzles.push(printed(number, puzzle, level)?);
                    progress(number, count);
                }
            }
            Wanted::Listed { first, ref puzzles } => {
                for (index, puzzle) in puzzles.iter().enumerate() {
                    match puzzle.rate() {
                        Some(rating) => made.puzzles.push(printed(first + index, puzzle.clone(), Level::of(rating))?),
                        None => made.left_out.push(first + index),
                    }
                    progress(index + 1, puzzles.len());
                }
            }
        }
        Some(made)
    }
}
