//! Playing a Killer.

use super::*;
use crate::app::board::{Flag, SelectMode};
use crate::engine::board::{Cell, DigitSet};

/// 10 in r1c1 to r1c3, and 3 in r2c1 and r3c2.
fn two_cages() -> Tab {
    Tab::playing(&format!("{:0<81}-k1031112130322132", "").parse().unwrap())
}

fn offered(tab: &Tab) -> Vec<String> {
    let board = tab.game().board();
    let cage = board.rules().cage_of(tab.session().input.cursor()).unwrap();
    let written = |digits: DigitSet| {
        digits.iter().map(|digit| digit.to_char()).chain(board.is_struck(cage, digits).then_some('x')).collect()
    };
    board.combinations(cage).into_iter().map(written).collect()
}

#[test]
fn a_repeat_an_overrun_and_a_wrong_total_are_clashes() {
    let cases: [(&[(usize, u8)], bool); 5] = [
        (&[(0, 1), (1, 2), (2, 7)], false),
        (&[(0, 1), (1, 2), (2, 6)], true),
        (&[(0, 4), (1, 6)], true),
        (&[(0, 4), (1, 5)], false),
        (&[(9, 1), (19, 1)], true),
    ];
    for (entries, clashes) in cases {
        let mut tab = two_cages();
        entries.iter().for_each(|&(cell, digit)| tab.enter(cell, digit));
        assert!(entries.iter().all(|it| (tab.cells()[it.0].flag == Some(Flag::Clash)) == clashes), "{entries:?}");
    }
}

#[test]
fn a_struck_combination_is_a_move_that_is_saved_and_turns_with_the_board() {
    let mut tab = two_cages();
    tab.tap(1);
    assert_eq!(offered(&tab), ["127", "136", "145", "235"]);
    tab.act(PlayMessage::StrikeCombination(Cell::at(0), DigitSet::from_bits(0b10_0101), true));
    tab.enter(1, 3);
    assert_eq!(offered(&tab), ["136x", "235"]);
    tab.act(Input::Rotate);
    let (mut tab, mut other) = (tab.reopened(), Tab::new());
    other.upload(tab.download(ShareMessage::Save).as_bytes());
    for tab in [&mut other, &mut tab] {
        tab.tap(80);
        assert_eq!(offered(tab), ["136x", "235"]);
    }
    (0..3).for_each(|_| tab.act(UNDO));
    tab.tap(0);
    assert_eq!(offered(&tab), ["127", "136", "145", "235"]);
}

#[test]
fn several_selected_cells_show_their_sum_as_far_as_it_is_known() {
    let mut tab = two_cages();
    tab.enter(3, 9);
    (0..3).for_each(|cell| tab.act(Select::Press(Cell::at(cell), SelectMode::Add)));
    assert!(tab.shows("Sum: 19") && !tab.shows("unknown"));
    tab.act(Select::Press(Cell::at(9), SelectMode::Add));
    assert!(tab.shows("Sum: 19, plus 1 unknown cell"));
}

#[test]
fn a_screen_reader_hears_the_cage_and_a_pause_hides_it() {
    let mut tab = two_cages();
    assert!(tab.markup().contains("empty, cage of 10 in 3 cells"));
    tab.act(Input::Pause);
    assert!(!tab.scene().rules.has_cages());
}

#[test]
fn a_killer_is_won_by_hints_alone_and_reviewed() {
    let mut tab = Tab::new();
    tab.act(NewMessage::Generate(Kind::Killer, Level::Medium));
    assert_eq!(tab.name(), "Killer, Medium");
    for _ in 0..2000 {
        if tab.game().outcome() == Outcome::Open {
            tab.act(HintMessage::Next);
        }
    }
    assert!(matches!(tab.game().outcome(), Outcome::Won(_)));
    tab.act(ReviewMessage::CurrentGame);
    assert_eq!(tab.open_review().unwrap().solution(), Some(tab.grid()));
}
