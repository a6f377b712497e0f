//! The positions that most lessons and drills are made from.
//!
//! Each is a puzzle and a number of easiest-first steps, so whatever is struck in it has a reason. `mining.rs` writes
//! the list.

use super::course::Setting;
use super::topic::Topic;
use crate::engine::board::{House, HouseKind, Position, Puzzle};
use crate::engine::logic;
use crate::engine::logic::{Rating, Step, Technique, Uniqueness};

const BANK: &str = concat!(include_str!("bank.txt"), include_str!("killers.txt"));

#[derive(Clone, Debug, PartialEq)]
pub(super) struct BankPosition {
    pub(super) puzzle: Puzzle,
    pub(super) steps: usize,
}

impl BankPosition {
    pub(super) fn all(topic: Topic) -> Vec<Self> {
        let shelf = match topic.setting() {
            Setting::InBox => Some("box"),
            Setting::InLine => Some("line"),
            Setting::Bare | Setting::Notes => None,
            Setting::OfKind(..) => return Vec::new(),
        };
        let read = |line: &str| {
            let [id, own_shelf, steps, puzzle] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
            let is_wanted = id == topic.technique().id() && shelf.is_none_or(|shelf| shelf == own_shelf);
            is_wanted.then(|| Some(Self { puzzle: puzzle.parse().ok()?, steps: steps.parse().ok()? }))?
        };
        BANK.lines().filter_map(read).collect()
    }

    /// From the givens to the position itself.
    pub(super) fn way(&self) -> Vec<Position> {
        let mut way = vec![Position::from(self.puzzle.clone())];
        let mut position = way[0].clone();
        for step in logic::path(&position, Uniqueness::Proven, Rating::MAX).take(self.steps) {
            step.apply(&mut position);
            way.push(position.clone());
        }
        way
    }

    pub(super) fn position(&self) -> Position {
        self.way().pop().unwrap_or_else(|| self.puzzle.clone().into())
    }
}

/// Where a full house or a hidden single lies.
pub(super) fn house_of(step: &Step) -> Option<HouseKind> {
    let is_single = matches!(step.kind(), Technique::FullHouse | Technique::HiddenSingle);
    is_single.then(|| step.explanation().diagram.main_house())?.map(House::kind)
}
