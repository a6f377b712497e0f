use super::SelectMode;
use crate::app::shell::tests::*;

fn selected(tab: &Tab) -> Vec<usize> {
    tab.session().input.cells().iter().map(Cell::index).collect()
}

fn select(tab: &mut Tab, selects: &[Select]) {
    selects.iter().for_each(|&select| tab.act(select));
}

fn shift(columns: i8) -> Select {
    Select::Step { rows: 0, columns, extend: true }
}

fn digit_first() -> Tab {
    let mut tab = Tab::with(&puzzle_without(20));
    tab.act(SettingsMessage::DigitFirst(true));
    tab
}

#[test]
fn shift_selects_all_the_way_and_going_back_shrinks_it() {
    let mut tab = Tab::with(&Grid::EMPTY);
    tab.tap(5);
    select(&mut tab, &[shift(8)]);
    assert_eq!(selected(&tab), [5, 6, 7, 8]);
    select(&mut tab, &[shift(-1), shift(-1)]);
    assert_eq!(selected(&tab), [5, 6]);
}

#[test]
fn a_click_with_control_adds_a_cell_or_takes_it_out() {
    let mut tab = Tab::with(&Grid::EMPTY);
    let mut click = |cell, mode| {
        let cell = Cell::at(cell);
        select(&mut tab, &[Select::Press(cell, mode), Select::Focus(cell), Select::Drag(cell), Select::Tap(cell)]);
        selected(&tab)
    };
    assert_eq!([click(4, SelectMode::Add), click(9, SelectMode::Toggle)], [vec![0, 4], vec![0, 4, 9]]);
    assert_eq!([4, 9, 0].map(|cell| click(cell, SelectMode::Toggle)), [vec![0, 9], vec![0], vec![0]]);
}

#[test]
fn digit_first_writes_on_a_tap_but_not_on_a_press_or_a_drag() {
    let mut tab = digit_first();
    tab.act(Input::Keypad(key(5)));
    select(&mut tab, &[Select::Press(Cell::at(1), SelectMode::Alone), Select::Drag(Cell::at(2))]);
    tab.tap(2);
    assert_eq!(tab.grid(), puzzle_without(20));
    tab.tap(4);
    assert_eq!(tab.digit(4), 5);
    tab.tap(4);
    assert_eq!(tab.digit(4), 0);
}

#[test]
fn a_key_writes_a_note_in_each_of_several_cells_with_digit_first_too() {
    for mut tab in [Tab::with(&puzzle_without(20)), digit_first()] {
        select(&mut tab, &[Select::Press(Cell::at(0), SelectMode::Alone), Select::Drag(Cell::at(1))]);
        tab.act(Input::Keypad(key(5)));
        assert_eq!(([0, 1, 2].map(|cell| tab.cells()[cell].small.len()), tab.grid()), ([1, 1, 0], puzzle_without(20)));
    }
}

#[test]
fn each_mode_writes_its_own_kind_of_mark() {
    let mut tab = Tab::with(&Grid::EMPTY);
    for mode in [InputMode::Notes, InputMode::Centre, InputMode::Colour] {
        tab.act(PlayMessage::SetMode(mode));
        tab.enter(0, 2);
    }
    assert_eq!(tab.cells()[0].describe().english(), "row 1, column 1, empty, notes 2, centre notes 2, green");
}
