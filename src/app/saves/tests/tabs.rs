//! Two records of one game meet.

use crate::app::game::tests::entering;
use crate::app::game::{BoardState, Game, Move, Time};
use crate::app::saves::{Name, SavedGame, Title, Writer};
use crate::engine::board::{Cell, Grid};

pub(super) fn new_game() -> SavedGame {
    SavedGame::new(Game::new(&BoardState::new(&Grid::EMPTY.into())), named("Test"), 0, 0)
}

pub(super) fn named(text: &str) -> Name {
    Title::Text(text.to_owned()).into()
}

pub(super) fn played(saved: &SavedGame, writer: u32, cell: usize, digit: u8) -> SavedGame {
    changed(saved, writer, |game| game.play(entering(game, cell, digit)))
}

fn changed(saved: &SavedGame, writer: u32, change: impl FnOnce(&mut Game) -> bool) -> SavedGame {
    let mut saved = saved.clone();
    assert!(change(&mut saved.game));
    saved.touch(Writer(writer), 0);
    saved
}

/// The first digits of the board.
pub(super) fn digits(saved: &SavedGame) -> String {
    saved.game.board().grid().to_string()[..4].to_owned()
}

/// Merges both ways round, which must agree.
fn merged(a: &SavedGame, b: &SavedGame) -> (SavedGame, Option<SavedGame>) {
    let (mut left, mut right) = (a.clone(), b.clone());
    let (copy, other_copy) = (left.absorb(b.clone()), right.absorb(a.clone()));
    assert_eq!((&left.game, copy.as_ref().map(SavedGame::id)), (&right.game, other_copy.as_ref().map(SavedGame::id)));
    (left, copy)
}

#[test]
fn moves_in_different_cells_are_merged() {
    let base = played(&new_game(), 1, 0, 1);
    let (game, copy) = merged(&played(&base, 1, 1, 2), &played(&base, 2, 2, 3));
    assert_eq!((digits(&game), game.game.history().done().len(), copy), ("1230".into(), 3, None));
}

#[test]
fn different_digits_in_one_cell_make_a_copy() {
    let (game, copy) = merged(&played(&new_game(), 1, 0, 1), &played(&new_game(), 2, 0, 2));
    let copy = copy.unwrap();
    assert_eq!(
        (digits(&game), digits(&copy), copy.name().text().english()),
        ("1000".into(), "2000".into(), "Test (copy)".into())
    );
    assert_ne!(game.id(), copy.id());
}

#[test]
fn the_same_move_in_both_tabs_counts_once() {
    let (game, copy) = merged(&played(&new_game(), 1, 0, 1), &played(&new_game(), 2, 0, 1));
    assert_eq!((game.game.history().done().len(), copy), (1, None));
}

#[test]
fn a_move_is_never_merged_across_a_rotation() {
    let base = played(&new_game(), 1, 0, 1);
    let (game, copy) = merged(&changed(&base, 1, |game| game.play(Move::Rotate)), &played(&base, 2, 1, 2));
    assert_eq!((game.game.board().cell(Cell::at(80)).digit().is_some(), digits(&copy.unwrap())), (true, "1200".into()));
}

#[test]
fn an_undo_outlasts_the_other_tabs_clock() {
    let mut idle = played(&new_game(), 1, 0, 1);
    let undone = changed(&idle, 2, |game| game.go_to(0));
    idle.game.add_time(9000);
    let (game, copy) = merged(&idle, &undone);
    assert_eq!((digits(&game), game.game.time(), copy), ("0000".into(), Time(9000), None));
}

#[test]
fn a_rename_outlasts_the_other_tabs_move() {
    let mut renamed = new_game();
    renamed.rename(named("Sunday"));
    let (game, _) = merged(&renamed, &played(&new_game(), 1, 0, 1));
    assert_eq!((game.name(), digits(&game)), (&named("Sunday"), "1000".into()));
}

#[test]
fn a_pause_and_a_checkpoint_outlast_the_other_tabs_move() {
    let mut paused = played(&new_game(), 1, 0, 1);
    let moved = played(&paused, 2, 1, 2);
    paused.set_paused(true);
    paused.set_checkpoint(Some(&paused.game.board().clone()));
    let (game, _) = merged(&paused, &moved);
    assert_eq!((game.is_paused(), game.checkpoint(), digits(&game)), (true, paused.checkpoint(), "1200".into()));
}

#[test]
fn the_timeline_has_both_tabs_moves() {
    let base = played(&new_game(), 1, 0, 1);
    let (game, _) = merged(&played(&base, 1, 1, 2), &played(&base, 2, 2, 3));
    assert_eq!(game.game.timeline().unwrap().text(), "0m00d1 0m01d2 0m02d3 ");
}

#[test]
fn a_deletion_stands_unless_the_other_tab_has_played_on() {
    let base = played(&new_game(), 1, 0, 1);
    let mut deleted = base.clone();
    deleted.deleted.set(Some(5));
    assert!(merged(&deleted, &base).0.is_deleted());
    assert!(!merged(&deleted, &played(&base, 2, 1, 2)).0.is_deleted());
}
