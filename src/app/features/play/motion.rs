//! What confirms a digit that has just been entered.

use crate::app::board::{Motion, Scene};
use crate::app::game::BoardState;
use crate::app::saves::{MistakeDisplay, Settings};
use crate::app::shell::{Command, Cue, Effect};
use crate::engine::board::{Cell, CellSet, House};

pub(super) fn confirm(scene: &mut Scene, entered: Cell, board: &BoardState) {
    for cell in completed_by(entered, board) {
        let distance = cell.row().abs_diff(entered.row()).max(cell.column().abs_diff(entered.column()));
        scene.cells[cell.index()].motion = Some(Motion::Swept(distance as u8));
    }
    scene.cells[entered.index()].motion = Some(Motion::Entered);
}

/// A clash is heard only by a player who has asked to see it.
pub(super) fn cues(entered: Cell, board: &BoardState, settings: Settings) -> impl Iterator<Item = Command> + use<> {
    let cue = match completed_by(entered, board) {
        _ if board.is_solved() => Cue::Win,
        CellSet::EMPTY if settings.mistakes != MistakeDisplay::Never && board.clashes().contains(entered) => Cue::Clash,
        CellSet::EMPTY => Cue::Digit,
        _ => Cue::Completed,
    };
    [settings.sound.then_some(Effect::Sound(cue)), settings.vibration.then_some(Effect::Vibrate(cue))]
        .into_iter()
        .flatten()
        .map(Command::Effect)
}

/// The cell's houses that are full, and its digit if all of them stand. It goes by clashes alone, so it gives nothing away.
fn completed_by(cell: Cell, board: &BoardState) -> CellSet {
    let (rules, grid) = (board.rules(), board.grid());
    if board.is_solved() {
        return rules.cells();
    }
    let sound = grid.filled() - board.clashes();
    let groups = rules.houses_of(cell).map(House::cells).chain(grid.get(cell).map(|it| grid.cells_with(it)));
    groups.filter(|&cells| (cells & sound).len() == rules.size()).flatten().collect()
}
