//! The editor, as a player types in it.

mod cages;
mod rules;

use super::{Editor, EditorMode};
use crate::app::board::KeyStyle;
use crate::app::shell::tests::*;

const TYPE: EditorMessage = EditorMessage::Type;
const ERASE: Input = Input::Keypad(Key::Erase);

impl Tab {
    fn typing() -> Self {
        let mut tab = Self::new();
        tab.act(TYPE);
        tab
    }

    /// Digits, 0, a space for Skip, and `<` for Erase.
    fn type_keys(&mut self, keys: &str) {
        for symbol in keys.chars() {
            self.act(match symbol {
                '0' => Input::Zero,
                ' ' => Input::Confirm,
                '<' => ERASE,
                _ => Input::Key(Key::Digit(Digit::from_char(symbol).unwrap())),
            });
        }
    }

    pub(crate) fn editor(&self) -> Option<&Editor> {
        if let Stage::Editor(editor) = self.stage()? { Some(editor) } else { None }
    }

    pub(crate) fn typed(&self) -> Position {
        self.editor().unwrap().position()
    }

    pub(crate) fn editor_mode(&self) -> Option<EditorMode> {
        self.editor()?.mode()
    }

    /// The first five givens, and the cursor.
    fn first_givens(&self) -> (String, usize) {
        (start_of(self.typed().givens), self.cursor())
    }
}

fn start_of(grid: Grid) -> String {
    grid.to_string()[..5].to_owned()
}

/// Givens 1 and 2, an entry 3 between them, and then notes 4 and 5.
fn with_all_three_kinds() -> Tab {
    let mut tab = Tab::typing();
    tab.type_keys("102");
    tab.act(EditorMessage::SetMode(EditorMode::Entries));
    tab.tap(0);
    tab.type_keys("030");
    tab.act(Input::Letter('n'));
    tab.type_keys("4566");
    tab
}

#[test]
fn givens_digits_and_notes_are_typed_and_played() {
    let mut tab = with_all_three_kinds();
    let typed = tab.typed();
    assert_eq!([typed.givens, typed.entries].map(start_of), ["10200", "03000"]);
    assert_eq!(typed.notes[Cell::at(3)], DigitSet::from_bits(0b11000));
    assert_eq!(tab.reopened().typed(), typed);
    tab.act(EditorMessage::Play);
    assert_eq!(tab.reopened().game().board().position(), typed);
    tab.act(TYPE);
    assert_eq!(tab.typed(), Grid::EMPTY.into());
}

#[test]
fn a_digit_takes_the_place_of_another_kind_and_a_note_does_not() {
    let mut tab = with_all_three_kinds();
    tab.enter(1, 9);
    assert_eq!((start_of(tab.typed().entries), tab.cells()[1].small), ("03000".into(), DigitSet::EMPTY));
    tab.act(EditorMessage::SetMode(EditorMode::Entries));
    tab.enter(0, 1);
    tab.act(EditorMessage::SetMode(EditorMode::Givens));
    tab.type_keys("3 7");
    let typed = tab.typed();
    assert_eq!([typed.givens, typed.entries].map(start_of), ["03270", "10000"]);
    assert_eq!(typed.notes.iter().count(), 0);
}

#[test]
fn a_draft_of_notes_alone_is_kept_and_rotates() {
    let mut tab = Tab::typing();
    tab.note(0, 7);
    tab.act(Input::Rotate);
    tab.act(Message::CloseStage);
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
    tab.act(Input::Delete);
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
    tab.act(REDO);
    assert_eq!(tab.first_givens(), ("10000".into(), 1));
}

#[test]
fn mending_writes_only_givens() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.act(EditorMessage::Mend);
    tab.act(EditorMessage::SetMode(EditorMode::Entries));
    tab.note(1, 5);
    tab.enter(0, 1);
    assert_eq!((tab.typed(), tab.editor_mode()), (with_first(puzzle_without(9)).into(), None));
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
    for mode in EditorMode::ALL.into_iter().rev() {
        tab.act(EditorMessage::SetMode(mode));
        assert!(tab.editor_mode() == Some(mode) && tab.heard().contains(&mode.name().english()));
        assert_eq!(tab.controls().keypad.style == KeyStyle::Notes, mode == EditorMode::Notes);
    }
}

fn typed(tab: &Tab) -> Option<usize> {
    tab.editor().map(|editor| editor.givens().filled().len())
}

#[test]
fn mending_a_typo_keeps_the_game_and_leaves_no_twin() {
    let mut typo = puzzle_without(9);
    typo.set(Cell::at(80), Digit::new(1));
    let mut tab = Tab::with(&typo);
    tab.enter(0, 1);
    tab.act(Input::Rotate);
    tab.act(EditorMessage::Mend);
    tab.enter(0, 8);
    tab.act(EditorMessage::Play);
    let mut tab = tab.reopened();
    assert_eq!((tab.game().puzzle(), tab.digit(80), tab.games(), typed(&tab)), (&puzzle_without(9).into(), 1, 1, None));
    (0..2).for_each(|_| tab.act(UNDO));
    assert_eq!(tab.grid(), puzzle_without(9));
}

#[test]
fn another_puzzle_typed_over_the_givens_leaves_the_game_as_it_was() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    let id = tab.id();
    tab.act(EditorMessage::Mend);
    tab.act(Input::Clear);
    tab.enter(40, 7);
    tab.act(EditorMessage::Play);
    assert_eq!((tab.grid().filled().len(), tab.games()), (1, 2));
    tab.act(GamesMessage::Resume(id));
    assert_eq!((tab.digit(0), tab.game().puzzle()), (1, &puzzle_without(9).into()));
}

#[test]
fn typed_givens_outlast_every_way_out_of_the_editor() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    let id = tab.id();
    let ways_out = [
        Message::CloseStage,
        OpenMessage::Text(puzzle_without(5).to_string()).into(),
        NewMessage::Starter(1).into(),
        GamesMessage::Resume(id).into(),
        EditorMessage::Mend.into(),
    ];
    for (count, way_out) in ways_out.into_iter().enumerate() {
        tab.act(TYPE);
        assert_eq!(typed(&tab), Some(count));
        tab.act(Input::Key(key(count as u8 + 1)));
        assert_eq!(typed(&tab.reopened()), Some(count + 1));
        tab.act(way_out);
        assert_ne!(typed(&tab.reopened()), Some(count + 1));
    }
    tab.act(TYPE);
    tab.act(GamesMessage::Delete(id));
    tab.act(EditorMessage::Play);
    assert!(tab.grid().to_string().starts_with("123450"));
    tab.act(TYPE);
    assert_eq!(typed(&tab), Some(0));
}

#[test]
fn a_draft_is_shared_by_two_tabs_and_says_when_it_is_not_stored() {
    let mut tab = Tab::new();
    tab.act(TYPE);
    tab.enter(0, 1);
    tab.reopened().enter(1, 2);
    tab.send(Event::Stored(Some("nonet:3:profile:drafts:9".into())));
    assert!(typed(&tab) == Some(2) && tab.said().starts_with("Another tab"));
    tab.store.refusal.set(Some(StoreError::Full));
    tab.act(UNDO);
    assert!(typed(&tab) == Some(1) && tab.shows("not being saved"));
}

#[test]
fn each_puzzle_keeps_its_own_mending() {
    let mut tab = Tab::new();
    for round in 1..=2 {
        for cells in [9, 10] {
            tab.paste(&puzzle_without(cells).to_string());
            tab.act(EditorMessage::Mend);
            tab.enter(round, 1);
            assert_eq!(typed(&tab), Some(81 - cells + round));
        }
    }
}

#[test]
fn changing_many_givens_says_where_the_game_is_and_gives_another_name() {
    let mut tab = Tab::with(&puzzle_without(20));
    tab.enter(0, 1);
    tab.act(EditorMessage::Mend);
    (2..12).for_each(|cell| tab.enter(cell, full_grid().numbers()[cell]));
    tab.act(EditorMessage::Play);
    assert!(tab.said().contains("is under Games"));
    assert_eq!((tab.name().as_str(), tab.games()), ("Shared puzzle (edited)", 2));
}

#[test]
fn digit_first_types_the_held_key_in_each_cell_that_is_tapped() {
    let mut tab = Tab::typing();
    tab.act(SettingsMessage::DigitFirst(true));
    tab.act(Input::Keypad(key(7)));
    [1, 3].into_iter().for_each(|cell| tab.tap(cell));
    assert_eq!(tab.first_givens(), ("07070".into(), 3));
}

#[test]
fn an_empty_board_is_not_played() {
    let mut tab = Tab::typing();
    tab.act(EditorMessage::Play);
    assert!(tab.editor().is_some() && tab.said().starts_with("Type in some givens"));
}

#[test]
fn cells_are_marked_only_once_few_are_left_open() {
    let mut tab = Tab::typing();
    let marked = |tab: &Tab| tab.cells().iter().filter(|cell| cell.flag.is_some()).count();
    let givens = crate::app::worker::two_solutions().to_string();
    tab.type_keys(&givens[..45]);
    assert_eq!(marked(&tab), 0);
    tab.type_keys(&givens[45..]);
    assert_eq!(marked(&tab), 6);
}
