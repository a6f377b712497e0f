//! The editor, as a player types in it.

use super::*;
use crate::app::saves::Store;
use crate::engine::board::{DigitSet, Position};

const TYPE: Action = Action::Editing(Editing::Type);
const ERASE: Write = Write::Keypad(Key::Erase);

impl Tab {
    fn typing() -> Self {
        let mut tab = Self::new();
        tab.act(TYPE);
        tab
    }

    /// Digits, 0, a space for Skip, and `<` for Erase.
    fn type_keys(&mut self, keys: &str) {
        for symbol in keys.chars() {
            self.write(match symbol {
                '0' => Write::Zero,
                ' ' => Write::Confirm,
                '<' => ERASE,
                _ => Write::Keyboard(Key::Digit(Digit::from_char(symbol).unwrap())),
            });
        }
    }

    pub(super) fn typed(&self) -> Position {
        self.model.screen.editor().unwrap().position()
    }

    /// The first five givens, and the cursor.
    fn first_givens(&self) -> (String, usize) {
        (start_of(self.typed().givens), self.model.input.cursor().index())
    }
}

fn start_of(grid: Grid) -> String {
    grid.to_string()[..5].to_owned()
}

/// Givens 1 and 2, an entry 3 between them, and then notes 4 and 5.
fn with_all_three_inks() -> Tab {
    let mut tab = Tab::typing();
    tab.type_keys("102");
    tab.write(Write::TakeInk(Ink::Entries));
    tab.tap(0);
    tab.type_keys("030");
    tab.write(Write::TogglePen(Pen::Notes));
    tab.type_keys("4566");
    tab
}

#[test]
fn givens_digits_and_notes_are_typed_and_played() {
    let mut tab = with_all_three_inks();
    let typed = tab.typed();
    assert_eq!([typed.givens, typed.entries].map(start_of), ["10200", "03000"]);
    assert_eq!(typed.notes[Cell::at(3)], DigitSet::from_bits(0b11000));
    assert_eq!(tab.reopened().typed(), typed);
    tab.act(Action::Editing(Editing::Play));
    assert_eq!(tab.reopened().game().sheet().position(), typed);
    tab.act(TYPE);
    assert_eq!(tab.typed(), Grid::EMPTY.into());
}

#[test]
fn a_digit_takes_the_place_of_another_kind_and_a_note_does_not() {
    let mut tab = with_all_three_inks();
    tab.enter(1, 9);
    assert_eq!((start_of(tab.typed().entries), tab.cells()[1].small), ("03000".into(), DigitSet::EMPTY));
    tab.write(Write::TakeInk(Ink::Entries));
    tab.enter(0, 1);
    tab.write(Write::TakeInk(Ink::Givens));
    tab.type_keys("3 7");
    let typed = tab.typed();
    assert_eq!([typed.givens, typed.entries].map(start_of), ["03270", "10000"]);
    assert_eq!(typed.notes.iter().count(), 0);
}

#[test]
fn a_draft_of_notes_alone_is_kept_and_rotates() {
    let mut tab = Tab::typing();
    tab.note(0, 7);
    tab.write(Write::Rotate);
    tab.act(Action::Editing(Editing::Cancel));
    let mut tab = tab.reopened();
    tab.act(TYPE);
    assert_eq!(tab.cells()[80].small, DigitSet::of(Digit::at(6)));
}

#[test]
fn erase_goes_back_along_what_was_just_typed() {
    let mut tab = Tab::typing();
    tab.type_keys("12 4<");
    assert_eq!(tab.first_givens(), ("12000".into(), 3));
    tab.type_keys("<<");
    assert_eq!(tab.first_givens(), ("10000".into(), 1));
    tab.type_keys("<<<");
    assert_eq!(tab.first_givens(), ("00000".into(), 0));
}

#[test]
fn going_back_over_a_skipped_cell_leaves_its_digit() {
    let mut tab = Tab::typing();
    tab.type_keys("123");
    tab.tap(0);
    tab.type_keys("  <");
    assert_eq!(tab.first_givens(), ("12300".into(), 1));
}

#[test]
fn erase_is_for_a_cell_that_was_chosen_and_so_is_delete() {
    let mut tab = Tab::typing();
    tab.type_keys("1234");
    tab.enter(0, 9);
    tab.write(Write::Delete);
    assert_eq!(tab.first_givens(), ("90340".into(), 1));
    tab.type_keys("8");
    tab.tap(2);
    tab.type_keys("<");
    assert_eq!(tab.first_givens(), ("98040".into(), 2));
}

#[test]
fn the_last_cell_is_taken_back_too() {
    let mut tab = Tab::typing();
    tab.tap(79);
    tab.type_keys("12<");
    assert!(tab.typed().givens.to_string().ends_with("10") && tab.first_givens().1 == 80);
}

#[test]
fn undo_and_redo_take_the_cursor_along() {
    let mut tab = Tab::typing();
    tab.type_keys("1  4");
    tab.act(UNDO);
    assert_eq!(tab.first_givens(), ("10000".into(), 3));
    tab.act(UNDO);
    assert_eq!(tab.first_givens(), ("00000".into(), 0));
    tab.write(Write::Redo);
    assert_eq!(tab.first_givens(), ("10000".into(), 1));
}

#[test]
fn mending_writes_only_givens() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.act(Action::Editing(Editing::Mend));
    tab.write(Write::TakeInk(Ink::Entries));
    tab.note(1, 5);
    tab.enter(0, 1);
    assert_eq!((tab.typed(), tab.model.page().tools.ink), (with_first(puzzle_without(9)).into(), None));
}

fn with_first(mut givens: Grid) -> Grid {
    givens.set(Cell::at(0), Digit::new(1));
    givens
}

#[test]
fn a_draft_that_has_only_givens_opens_whole() {
    for version in [1, 2] {
        let (store, from, givens) = (Rc::new(MemoryStore::default()), Grid::EMPTY, puzzle_without(50));
        let draft = format!(r#"{{"kind":"typed","from":"{from}","givens":"{givens}","open":true}}"#);
        store.set("nonet:drafts", &format!(r#"{{"version":{version},"drafts":[{draft}]}}"#)).unwrap();
        assert_eq!(Tab::on(&store, 1, "").typed(), givens.into());
    }
}

#[test]
fn the_switch_is_shown_and_announced() {
    let mut tab = Tab::typing();
    for ink in Ink::ALL.into_iter().rev() {
        tab.write(Write::TakeInk(ink));
        let page = tab.model.page();
        assert!(page.tools.ink == Some(ink) && page.announcement.contains(ink.name()));
        assert_eq!(page.keypad.pen == Pen::Notes, ink == Ink::Notes);
    }
}
