//! Boards that are built in, so that a first visit is playable before the worker has loaded.

use crate::app::game::{BoardState, Game};
use crate::app::saves::{Name, SavedGame, Title};
use crate::engine::board::{Grid, Puzzle};
use crate::engine::generate::Level;

pub(crate) struct Starter {
    pub(crate) level: Level,
    digits: &'static str,
}

/// Made by the `generate` example.
pub(crate) const STARTERS: [Starter; 4] = [
    Starter {
        level: Level::Easy,
        digits: "040003750890020100370580042000750000417000385000034000260041073008090014034600020",
    },
    Starter {
        level: Level::Medium,
        digits: "002903060040000000609021000005006200001409600006300800000890307000000090090604500",
    },
    Starter {
        level: Level::Hard,
        digits: "500009420010600000002000100690030500000706000008050094006000200000008010083100005",
    },
    Starter {
        level: Level::Expert,
        digits: "000000007500200000607015004329000000160070059000000631900340702000001005200000000",
    },
];

impl Starter {
    pub(crate) fn name(&self) -> Name {
        Title::Starter(self.level).into()
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        self.digits.parse().unwrap_or(Grid::EMPTY).into()
    }
}

pub(crate) fn first_game(now: u64) -> SavedGame {
    SavedGame::new(Game::new(&BoardState::new(&STARTERS[0].puzzle())), STARTERS[0].name(), 0, now)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Solutions;

    #[test]
    fn each_starter_has_one_solution_and_its_level() {
        for starter in &STARTERS {
            assert!(matches!(starter.puzzle().solve(), Solutions::One(_)), "{:?}", starter.name());
            assert_eq!(starter.puzzle().rate().map(Level::of), Some(starter.level));
        }
    }
}
