//! Other sizes and rules in the editor.

use super::super::{Activity, RuleChange};
use super::*;
use crate::app::board::SelectMode;
use crate::engine::board::{Kind, Puzzle, Rules};
use crate::engine::search::Solutions;

const JIGSAW: &str = "1112312233423444";

impl Tab {
    fn choosing(changes: &[RuleChange]) -> Self {
        let mut tab = Self::typing();
        tab.act(EditorMessage::Begin(Activity::ChoosingRules));
        changes.iter().for_each(|&change| tab.act(EditorMessage::ChangeRules(change)));
        tab
    }

    fn painting() -> Self {
        Self::choosing(&[RuleChange::Size(4), RuleChange::Jigsaw(true)])
    }

    /// A region's number for each cell of a 4x4, from the first.
    fn paint_map(&mut self, map: &str) {
        for (place, region) in map.bytes().enumerate() {
            let cell = Cell::meeting(place / 4, place % 4);
            self.act(Input::Keypad(key(region - b'0')));
            self.act(Select::Press(cell, SelectMode::Alone));
            self.act(Select::Tap(cell));
        }
    }

    fn painted_cells(&self) -> usize {
        self.scene().painted.unwrap().filled().len()
    }

    fn type_puzzle(&mut self, keys: &str) {
        self.act(EditorMessage::Begin(Activity::Typing));
        self.type_keys(keys);
    }
}

#[test]
fn a_small_diagonal_puzzle_is_typed_by_its_own_rows_digits_and_clashes() {
    let mut tab = Tab::choosing(&[RuleChange::Diagonals(true), RuleChange::Size(4), RuleChange::Windows(true)]);
    tab.type_puzzle("152300000001");
    assert!(tab.shows("No solution"));
    tab.type_keys("<0");
    tab.act(EditorMessage::Play);
    assert_eq!(tab.game().puzzle().to_string(), "1230000000000000-x");
}

#[test]
fn a_smaller_size_says_what_it_cost_and_can_be_undone() {
    let mut tab = Tab::typing();
    tab.type_keys("17003");
    let typed = tab.typed();
    tab.act(EditorMessage::ChangeRules(RuleChange::Size(8)));
    assert_eq!(tab.said(), "");
    tab.act(EditorMessage::ChangeRules(RuleChange::Size(4)));
    assert!(tab.said().contains("Undo brings it back") && start_of(tab.typed().givens) == "10000");
    (0..2).for_each(|_| tab.act(UNDO));
    assert_eq!(tab.typed(), typed);
}

#[test]
fn painted_regions_are_checked_kept_and_played() {
    let mut tab = Tab::painting();
    tab.paint_map("111112");
    tab.act(EditorMessage::Play);
    assert!(tab.shows("Region 1 is too large. Region 2 is too small. 10 cells have no region yet."));
    assert_eq!(tab.reopened().scene().painted, tab.scene().painted);
    tab.paint_map(JIGSAW);
    tab.type_puzzle("1");
    assert_eq!(tab.typed().rules, Rules::with_regions(JIGSAW.as_bytes()).unwrap());
    assert_eq!(tab.scene().painted, None);
}

#[test]
fn a_drag_is_one_step_and_an_arrow_paints_only_with_shift() {
    let mut tab = Tab::choosing(&[RuleChange::Size(5)]);
    tab.act(Select::Press(Cell::at(0), SelectMode::Alone));
    (1..4).for_each(|cell| tab.act(Select::Drag(Cell::at(cell))));
    assert_eq!(tab.painted_cells(), 4);
    tab.act(UNDO);
    (0..2).for_each(|_| tab.act(Input::Arrow { rows: -1, columns: 0, extend: false }));
    assert_eq!(tab.painted_cells(), 0);
    tab.act(Input::Arrow { rows: 1, columns: 0, extend: true });
    assert_eq!(tab.painted_cells(), 2);
}

#[test]
fn a_layout_that_no_grid_fits_is_told_and_not_played() {
    // The first region makes r1c4 the same as r2c4.
    let mut tab = Tab::painting();
    tab.paint_map("1112222133334444");
    assert!(tab.shows("No grid fits these rules"));
    tab.type_puzzle("1");
    tab.act(EditorMessage::Play);
    assert!(tab.editor().is_some() && tab.shows("No grid fits these rules"));
}

#[test]
fn givens_that_are_unique_only_as_a_diagonal_are_offered_as_one() {
    let empty = Puzzle::empty(Kind::Diagonal.rules().unwrap());
    let mut puzzle = empty.with_givens(empty.solve().any().unwrap());
    for cell in Cell::all() {
        let mut fewer = puzzle.clone();
        fewer.givens.set(cell, None);
        if matches!(fewer.solve(), Solutions::One(_)) {
            puzzle = fewer;
        }
    }
    let mut tab = Tab::typing();
    tab.type_keys(&puzzle.givens.to_string());
    assert!(tab.shows("Play as Diagonal"));
    tab.act(EditorMessage::PlayAs(Kind::Diagonal));
    assert_eq!(tab.game().puzzle(), &puzzle);
}

#[test]
fn mending_keeps_the_game_through_other_rules_but_not_another_size() {
    let mut tab = Tab::on(&Rc::default(), 1, "p=1230000000000000-x");
    tab.enter(3, 4);
    for (change, puzzle, entry, games) in [
        (RuleChange::Diagonals(false), "1230000000000000".to_owned(), 4, 1),
        (RuleChange::Size(6), format!("{:0<36}", "123"), 0, 2),
    ] {
        tab.act(EditorMessage::Mend);
        assert_eq!(&tab.typed().puzzle(), tab.game().puzzle());
        tab.act(EditorMessage::ChangeRules(change));
        tab.act(EditorMessage::Play);
        assert_eq!((tab.game().puzzle().to_string(), tab.digit(3), tab.games()), (puzzle, entry, games));
    }
}

#[test]
fn going_back_to_boxes_says_that_the_painted_regions_are_gone() {
    let mut tab = Tab::painting();
    tab.paint_map(JIGSAW);
    tab.act(EditorMessage::ChangeRules(RuleChange::Diagonals(true)));
    assert_eq!(tab.said(), "");
    tab.act(EditorMessage::ChangeRules(RuleChange::Jigsaw(false)));
    assert_eq!(tab.said(), "What did not fit the new rules was removed. Undo brings it back.");
}
