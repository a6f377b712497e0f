//! Typing a Killer in.

use super::super::{Activity, RuleChange};
use super::*;
use crate::app::board::SelectMode;
use crate::engine::board::{Cage, Kind, Puzzle};
use crate::engine::generate::Level;

impl Tab {
    fn caging() -> Self {
        let mut tab = Self::new();
        tab.act(EditorMessage::TypeKind(Kind::Killer));
        tab
    }

    fn cage(&mut self, cells: impl IntoIterator<Item = Cell>, sum: usize) {
        let cells: Vec<Cell> = cells.into_iter().collect();
        self.act(Select::Press(cells[0], SelectMode::Alone));
        cells.iter().for_each(|&cell| self.act(Select::Drag(cell)));
        for numeral in sum.to_string().bytes() {
            self.act(if numeral == b'0' { Input::Zero } else { Input::Keypad(key(numeral - b'0')) });
        }
    }

    fn cage_list(&self) -> Vec<(usize, Vec<usize>)> {
        self.scene().rules.cage_list()
    }
}

fn killer() -> Puzzle {
    Puzzle::generate(Kind::Killer, Level::Medium, 1).unwrap()
}

#[test]
fn a_killer_is_typed_by_a_drag_and_a_sum_for_each_cage_and_outlasts_a_reload() {
    let (puzzle, mut tab) = (killer(), Tab::caging());
    let (last, others) = puzzle.rules.cages().split_last().unwrap();
    others.iter().for_each(|cage| tab.cage(cage.cells, cage.sum));
    let mut tab = tab.reloaded();
    assert!(tab.shows(&format!("Total: {} of 405", 405 - last.sum)));
    assert_eq!(tab.cursor(), last.corner().index());
    tab.cage(last.cells, last.sum);
    assert!(tab.shows("Total: 405 of 405") && tab.shows("One solution"));
    tab.act(EditorMessage::Play);
    assert_eq!(tab.game().puzzle(), &puzzle);
}

#[test]
fn a_wrong_sum_shows_in_the_total_is_marked_and_is_mended_from_any_of_its_cells() {
    let (puzzle, mut tab) = (killer(), Tab::caging());
    let wrong = *puzzle.rules.cages().iter().find(|cage| cage.sum == 11).unwrap();
    puzzle.rules.cages().iter().for_each(|&cage| tab.cage(cage.cells, cage.sum + usize::from(cage == wrong)));
    assert!(tab.shows("The sums make 406, but must make 405") && tab.shows("No solution"));
    assert!(wrong.cells.iter().all(|cell| tab.cells()[cell.index()].flag.is_some()));
    tab.act(EditorMessage::Play);
    assert!(tab.stage().is_some());
    tab.cage(wrong.cells.iter().last(), 11);
    assert_eq!(tab.scene().rules, puzzle.rules);
}

#[test]
fn a_cage_that_cannot_be_is_named_and_not_made() {
    let mut tab = Tab::caging();
    tab.cage([0, 1].map(Cell::at), 3);
    for (cells, sum, cause) in
        [(1..3, 9, "overlap in r1c2"), (2..4, 18, "cannot add up to 18"), (9..19, 45, "has 10 cells")]
    {
        tab.cage(cells.map(Cell::at), sum);
        assert!(tab.shows(cause), "{cause}");
        tab.act(UNDO);
        assert!(!tab.shows(cause));
        assert_eq!(tab.cage_list(), [(3, vec![0, 1])]);
    }
}

#[test]
fn a_cage_that_is_drawn_again_with_more_or_fewer_cells_is_corrected() {
    let mut tab = Tab::caging();
    for cells in [0..2, 0..4, 1..4] {
        tab.cage(cells.clone().map(Cell::at), 15);
        assert_eq!(tab.cage_list(), [(15, cells.collect())]);
    }
}

#[test]
fn shift_and_the_arrows_draw_a_bent_cage_which_erase_and_undo_take_back() {
    let mut tab = Tab::caging();
    [(0, 1), (1, 0)].into_iter().for_each(|(rows, columns)| tab.act(Input::Arrow { rows, columns, extend: true }));
    [key(2), Key::Erase, key(1)].into_iter().for_each(|key| tab.act(Input::Keypad(key)));
    tab.act(Input::Zero);
    assert_eq!(tab.cage_list(), [(10, vec![0, 1, 10])]);
    tab.tap(1);
    tab.act(Input::Keypad(Key::Erase));
    assert_eq!(tab.cage_list(), []);
    tab.act(Input::Undo);
    assert_eq!(tab.cage_list().len(), 1);
}

#[test]
fn a_small_boards_sums_take_every_numeral_and_its_cages_outlast_other_rules() {
    let mut tab = Tab::caging();
    tab.act(EditorMessage::ChangeRules(RuleChange::Size(4)));
    tab.act(EditorMessage::Begin(Activity::CAGING));
    tab.cage([0, 1].map(Cell::at), 7);
    for change in [RuleChange::Diagonals(true), RuleChange::Jigsaw(true), RuleChange::Jigsaw(false)] {
        tab.act(EditorMessage::ChangeRules(change));
        assert_eq!(tab.scene().rules.cages(), [Cage { cells: [0, 1].map(Cell::at).into_iter().collect(), sum: 7 }]);
    }
    tab.act(EditorMessage::ChangeRules(RuleChange::Size(6)));
    assert!(tab.cage_list().is_empty() && tab.said().contains("Undo brings it back"));
}
