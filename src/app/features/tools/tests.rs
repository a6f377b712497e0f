use super::lights::Lights;
use super::{Tool, ToolsMessage};
use crate::app::board::{KeyPress, SelectMode, describe_cells};
use crate::app::game::Colour;
use crate::app::shell::tests::*;

const MASTER: &str = "000008600800090000000000370300250017060010020910043006047000000000060001008500000";

impl Tab {
    /// Presses these keys. A capital letter is pressed with Shift.
    fn press(&mut self, keys: &str) {
        for key in keys.split(' ') {
            let shift = key.len() == 1 && key != key.to_lowercase();
            let key = if key == "Space" { " " } else { key };
            self.act(KeyPress { key, shift, ..KeyPress::default() }.message().unwrap());
        }
    }

    fn press_at(&mut self, cell: usize, keys: &str) {
        self.tap(cell);
        self.press(keys);
    }

    fn moves(&self) -> &str {
        self.game().history().text()
    }

    fn cells_where(&self, test: impl Fn(&CellScene) -> bool) -> Vec<usize> {
        self.cells().iter().filter(|cell| test(cell)).map(|cell| cell.cell.index()).collect()
    }

    /// How many colours and links the board shows.
    fn drawn(&self) -> (usize, usize) {
        let scene = self.scene();
        (scene.cells.iter().flat_map(|cell| cell.tools.tints).flatten().count(), scene.lines.drawn.len())
    }
}

fn with_tools() -> Tab {
    let mut tab = Tab::with(&MASTER.parse().unwrap());
    tab.press("t");
    tab
}

/// The 2 in r1c1 is yellow, and has a strong link to the 2 in r1c2.
fn drawn_on() -> Tab {
    let mut tab = with_tools();
    tab.press_at(0, "k 2 l 2 ArrowRight 2");
    tab
}

#[test]
fn the_tools_and_their_keys_are_away_until_asked_for_and_then_remembered() {
    let mut tab = Tab::with(&MASTER.parse().unwrap());
    tab.work();
    let before = tab.markup();
    tab.press("f b s k x l w K L");
    assert!(tab.markup() == before && !tab.shows("Draw links"));
    tab.press("t");
    assert!(tab.reopened().shows("Draw links"));
}

#[test]
fn putting_the_tools_away_ends_the_lights_and_the_tool_but_keeps_the_drawing() {
    let mut tab = drawn_on();
    tab.press("b f 2 t");
    assert_eq!((tab.play().tools.lights, tab.play().tools.in_hand, tab.drawn()), (Lights::OFF, None, (1, 1)));
}

#[test]
fn lights_show_candidates_on_a_board_without_notes_and_are_neither_moves_nor_hints() {
    let mut tab = with_tools();
    tab.press("f 8 s b");
    assert_eq!(
        tab.cells_where(|cell| cell.tools.lit.is_some()),
        [26, 28, 33, 39, 42, 44, 48, 51, 52, 57, 58, 60, 61, 62, 66, 69, 70]
    );
    assert_eq!(tab.cells()[28].describe().english(), "row 4, column 2, empty, can be 8");
    assert_eq!(tab.cells()[19].tools.revealed, DigitSet::EMPTY);
    assert_eq!(tab.cells()[22].describe().english(), "row 3, column 5, empty");
    assert_eq!(tab.cells()[47].describe().english(), "row 6, column 3, empty, only 2 or 5");
    assert_eq!(tab.cells()[47].tools.revealed.len(), 2);
    assert_eq!(
        tab.scene().lines.describe(Cell::at(28)).english(),
        "highlighted strong link from 8 to 8 in row 4, column 7"
    );
    assert_eq!((tab.moves(), tab.game().score().help.hints), ("", 0));
}

#[test]
fn a_light_follows_strikes_but_not_sparse_notes_and_stays_on_for_writing() {
    let mut tab = with_tools();
    tab.press("f 2 f");
    tab.note(0, 1);
    assert!(tab.cells()[0].tools.lit.is_some());
    tab.act(PlayMessage::FillInNotes);
    tab.note(0, 2);
    assert!(tab.cells()[0].tools.lit.is_none() && tab.cells()[1].tools.lit.is_some());
    tab.enter(1, 3);
    assert_eq!(tab.digit(1), 3);
}

#[test]
fn putting_a_tool_down_brings_back_the_mode_from_before_it() {
    let mut tab = with_tools();
    tab.press_at(0, "n f 2 k k 2");
    assert_eq!(tab.moves(), "00n2");
}

#[test]
fn strong_links_with_no_digit_lit_ask_for_one() {
    let mut tab = with_tools();
    tab.press("s");
    assert_eq!(tab.heard(), "Highlight a digit to see its strong links.");
    tab.press("8");
    assert!(!tab.scene().lines.lit.is_empty() && tab.moves().is_empty());
    tab.act(ToolsMessage::LightsOff);
    assert_eq!((tab.scene().lines.lit.len(), tab.heard().as_str()), (0, "Nothing is highlighted."));
}

#[test]
fn each_colour_and_link_is_one_move_that_is_heard_stored_and_undone() {
    let mut tab = drawn_on();
    assert_eq!(tab.moves(), "00t21 00l2012");
    assert_eq!(tab.heard(), "Now a strong link from 2 in row 1, column 1 to 2 in row 1, column 2.");
    assert_eq!(
        describe_cells(tab.session(), CellSet::of(Cell::at(0))).english(),
        "row 1, column 1, empty, 2 coloured yellow, strong link from 2 to 2 in row 1, column 2."
    );
    tab = tab.reopened();
    assert_eq!(tab.drawn(), (1, 1));
    tab.act(UNDO);
    assert_eq!(tab.heard(), "Undone. Now no link from 2 in row 1, column 1 to 2 in row 1, column 2.");
    assert_eq!(tab.drawn(), (1, 0));
    tab.act(REDO);

    let mut elsewhere = Tab::new();
    elsewhere.upload(tab.download(BACKUP).as_bytes());
    elsewhere.paste(MASTER);
    assert_eq!(elsewhere.drawn(), (1, 1));
}

#[test]
fn the_colours_go_round_both_ways() {
    let mut tab = with_tools();
    tab.press_at(0, "X 1 x x 2");
    tab.act(ToolsMessage::TakeColour(Colour::default()));
    tab.press("2");
    assert_eq!(tab.moves(), "00t16 00t22 00t21");
}

#[test]
fn colours_and_links_are_removed_by_the_cell_or_all_in_one_move() {
    let mut tab = drawn_on();
    tab.press_at(2, "w 1 2 k 1 2");
    assert_eq!(tab.drawn(), (3, 2));
    for (keys, left, heard) in [
        ("Backspace", (1, 2), "Removed the colour from 2 candidates."),
        ("K", (0, 2), "Removed the colour from 3 candidates."),
        ("l Backspace", (3, 1), "Removed 1 link."),
        ("L", (3, 0), "Removed 2 links."),
    ] {
        tab.press(keys);
        assert_eq!((tab.drawn(), if keys.len() == 1 { tab.said() } else { tab.heard() }), (left, heard.to_owned()));
        tab.act(UNDO);
        assert_eq!(tab.drawn(), (3, 2));
    }
}

#[test]
fn what_is_no_candidate_takes_no_colour_or_link_and_the_player_is_told() {
    let mut tab = with_tools();
    for (cell, keys, said) in [(0, "k 8", "8 is not a candidate in r1c1."), (5, "l 1", "1 is not a candidate in r1c6.")]
    {
        tab.press_at(cell, keys);
        assert_eq!((tab.said().as_str(), tab.moves(), tab.play().tools.link_start), (said, "", None));
    }
}

#[test]
fn a_half_drawn_link_shows_until_it_is_abandoned_or_the_board_changes() {
    let ways: [fn(&mut Tab); 7] = [
        |tab| tab.press("Escape"),
        |tab| tab.press("1"),
        |tab| tab.press("Backspace"),
        |tab| tab.press("n"),
        |tab| tab.act(HINT),
        |tab| tab.act(ToolsMessage::DropLink),
        |tab| tab.act(Input::Rotate),
    ];
    for way in ways {
        let mut tab = with_tools();
        tab.press_at(0, "l 1 w");
        assert!(tab.scene().lines.start.is_some());
        way(&mut tab);
        assert_eq!((tab.play().tools.link_start, tab.drawn()), (None, (0, 0)));
    }
}

#[test]
fn escape_takes_back_the_link_then_the_tool_then_the_lights() {
    let mut tab = with_tools();
    tab.press_at(0, "b l 1 Escape");
    assert!(tab.play().tools.in_hand.is_some());
    tab.press("Escape");
    assert!(tab.play().tools.in_hand.is_none() && tab.play().tools.lights.cells_with_two);
    tab.press("Escape");
    assert_eq!(tab.play().tools.lights, Lights::OFF);
}

#[test]
fn a_click_marks_a_candidate_that_is_drawn_and_otherwise_only_selects() {
    let mut tab = with_tools();
    let click = Select::Click(at(1, 2));
    tab.press("k");
    tab.act(click);
    assert_eq!((tab.moves(), tab.session().input.cells()), ("", CellSet::of(Cell::at(1))));
    tab.press("f 2 k");
    tab.act(click);
    tab.press("k");
    tab.act(click);
    assert_eq!(tab.moves(), "01t21");
}

#[test]
fn space_marks_the_lit_digit_and_with_digit_first_a_tap_marks_the_held_one() {
    let mut tab = with_tools();
    tab.act(SettingsMessage::DigitFirst(true));
    tab.press("f");
    tab.act(Input::Keypad(key(2)));
    tab.press_at(0, "k Space");
    tab.act(Input::Keypad(key(5)));
    tab.tap(1);
    assert_eq!(tab.moves(), "00t21 01t51");
}

#[test]
fn a_step_has_the_board_to_itself_and_a_pause_hides_all() {
    let mut tab = drawn_on();
    let is_lit = |tab: &Tab| tab.cells().iter().any(|cell| cell.tools.lit.is_some());
    tab.press("f 2 h");
    assert_eq!(
        (tab.drawn(), is_lit(&tab), tab.controls().keypad.style),
        ((1, 1), false, crate::app::board::KeyStyle::Digits)
    );
    for (keys, shown) in [("h", false), ("Escape", true), ("p", false), ("p", true)] {
        tab.press(keys);
        assert_eq!((tab.drawn() == (1, 1), tab.drawn() != (0, 0), is_lit(&tab)), (shown, shown, shown), "{keys}");
    }
}

#[test]
fn a_review_replays_colours_and_links() {
    let mut tab = drawn_on();
    tab.act(Input::Rotate);
    tab.act(ReviewMessage::CurrentGame);
    for (frame, drawn) in [(0, 0), (1, 0), (1, 1)].into_iter().enumerate() {
        tab.act(ReviewMessage::Frame(frame));
        assert_eq!(tab.drawn(), drawn);
    }
    assert_eq!(tab.cells_where(|cell| cell.role.is_some()), [79, 80]);
    let frames = &tab.open_review().unwrap().review.frames;
    let captions = [1, 2].map(|index| frames[index].caption(index).english());
    assert!(captions[0].ends_with("· colours") && captions[1].ends_with("· links"), "{captions:?}");
}

#[test]
fn a_tool_comes_back_after_a_hint_unless_the_player_has_written_meanwhile() {
    for (keys, tool) in [("k h Escape", Some(Tool::Colour)), ("k h h Escape", Some(Tool::Colour)), ("k h 2", None)] {
        let mut tab = with_tools();
        tab.press_at(0, keys);
        assert_eq!((tab.play().tools.in_hand, tab.shown_hint()), (tool, None), "{keys}");
    }
}

#[test]
fn a_sparse_note_that_stays_lit_is_explained_with_a_way_to_strike_it() {
    let mut tab = with_tools();
    tab.press("f 2 f");
    tab.note(0, 2);
    assert_eq!(tab.said(), "");
    tab.note(0, 2);
    tab.take_offer("Show candidates");
    tab.note(0, 2);
    assert_eq!((tab.cells()[0].tools.lit, tab.said().as_str()), (None, ""));
}

#[test]
fn a_press_on_the_board_uncovers_the_tools_switches() {
    let mut tab = with_tools();
    tab.press_at(0, "k 8");
    tab.act(Select::Press(Cell::at(1), SelectMode::Alone));
    assert_eq!(tab.said(), "");
}

#[test]
fn sharing_a_position_says_that_the_drawing_stays_behind() {
    let mut tab = drawn_on();
    tab.act(ShareMessage::ShareLink(ExportScope::Position));
    tab.act(ShareMessage::CopiedInstead);
    assert!(tab.said().contains("not your colours") && tab.said().contains("copied"), "{}", tab.said());
}

#[test]
fn a_strong_link_may_run_along_a_diagonal() {
    // The givens leave the main diagonal r1c1 and r4c4, which share no other house.
    let mut tab = Tab::playing(&"0000020000300000-x".parse().unwrap());
    tab.press("t f 1 s");
    assert!(tab.scene().lines.describe(Cell::at(0)).english().contains("row 4, column 4"));
}

#[test]
fn a_light_goes_out_on_a_board_that_lacks_its_digit() {
    let mut tab = with_tools();
    tab.press("f 8");
    tab.act(NewMessage::Generate(Kind::Four, Level::Easy));
    assert_eq!(tab.play().tools.lights.digit, None);
}
