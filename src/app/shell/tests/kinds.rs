//! Games of other sizes and rules.

use super::*;
use crate::Solutions;

pub(crate) fn easy(kind: Kind) -> Puzzle {
    Puzzle::generate(kind, Level::Easy, 1).unwrap()
}

/// One of each kind but classic.
pub(crate) fn variants() -> Vec<Puzzle> {
    Kind::ALL.iter().copied().filter(|&kind| kind != Kind::Classic).map(easy).collect()
}

/// Unlike a generated one, its layout changes when it is turned: the first two boxes have traded their 4s.
pub(crate) fn lopsided_jigsaw() -> Puzzle {
    let mut regions = Rules::classic().region_map();
    regions.swap(3, 9);
    Puzzle { rules: Rules::with_regions(&regions).unwrap(), givens: puzzle_without(12) }
}

/// A diagonal puzzle whose givens have many solutions without the diagonals.
fn needing_diagonals() -> Puzzle {
    let mut puzzles = (0..20).filter_map(|seed| Puzzle::generate(Kind::Diagonal, Level::Medium, seed));
    puzzles.find(|puzzle| matches!(crate::solve(&puzzle.givens), Solutions::Many(_))).unwrap()
}

#[test]
fn a_game_is_saved_backed_up_and_restored_with_its_rules() {
    for puzzle in variants() {
        let mut tab = Tab::playing(&puzzle);
        tab.enter_right_digit();
        tab.work();
        let mut restored = Tab::new();
        restored.upload(tab.download(BACKUP).as_bytes());
        restored.act(GamesMessage::Resume(tab.id()));
        for later in [tab.reopened(), restored.reopened()] {
            assert_eq!((later.game().puzzle(), later.game().board()), (&puzzle, tab.game().board()));
            assert_eq!(later.list()[0].givens, puzzle);
        }
    }
}

#[test]
fn a_rotated_board_takes_its_regions_along_and_plays_on() {
    assert_ne!(lopsided_jigsaw().rules.rotated(), lopsided_jigsaw().rules);
    for puzzle in [lopsided_jigsaw(), easy(Kind::Six)] {
        let mut tab = Tab::playing(&puzzle);
        tab.enter_right_digit();
        let played = tab.game().board().clone();
        tab.act(Input::Rotate);
        let mut tab = tab.reopened();
        assert_eq!((tab.scene().rules, tab.grid()), (puzzle.rules.rotated(), puzzle.rules.rotate(&played.grid())));
        tab.act(UNDO);
        assert_eq!(tab.game().board(), &played);
        tab.act(REDO);
        tab.act(HintMessage::Check);
        assert!(tab.said().starts_with("No mistakes"), "{}", tab.said());
        tab.solve_in(1);
        assert!(matches!(tab.game().outcome(), Outcome::Won(_)));
        assert_eq!(Some(puzzle.rules.rotate(&tab.grid())), puzzle.solve().any());
        tab.act(ReviewMessage::CurrentGame);
        assert_eq!(tab.open_review().unwrap().solution(), Some(tab.grid()));
    }
}

#[test]
fn the_same_givens_under_other_rules_are_another_game() {
    let (jigsaw, mut tab) = (lopsided_jigsaw(), Tab::with(&lopsided_jigsaw().givens));
    tab.enter(0, 1);
    let classic = tab.id();
    tab.send(Event::Link(format!("p={jigsaw}")));
    assert_eq!((tab.game().puzzle(), tab.digit(0), tab.said().as_str()), (&jigsaw, 0, ""));
    tab.enter(1, 2);
    assert!(tab.id().puzzle != classic.puzzle && tab.reopened().games() == 2);
}

#[test]
fn a_digit_beyond_the_boards_size_does_nothing() {
    let mut tab = Tab::playing(&easy(Kind::Six));
    let cell = tab.game().board().empty_cells().first().unwrap().index();
    for mode in [InputMode::Digit, InputMode::Notes, InputMode::Centre] {
        tab.act(PlayMessage::SetMode(mode));
        tab.enter(cell, 7);
    }
    tab.note(cell, 9);
    assert_eq!((tab.game().history().text(), tab.said().as_str()), ("", ""));
}

#[test]
fn finish_first_offers_the_rule_under_which_the_givens_have_one_solution() {
    let puzzle = needing_diagonals();
    let asked = || {
        let mut tab = Tab::with(&puzzle.givens);
        tab.act(FINISH);
        assert_eq!((tab.grid(), tab.game().score().help.hints), (puzzle.givens, 0));
        tab
    };
    let mut tab = asked();
    tab.take_offer("Play as Diagonal");
    tab.act(FINISH);
    assert_eq!((tab.game().puzzle(), Some(tab.grid())), (&puzzle, puzzle.solve().any()));

    let mut tab = asked();
    tab.take_offer("Finish anyway");
    assert!(tab.game().board().is_solved() && tab.game().puzzle().rules.is_classic());
}

#[test]
fn taking_the_rule_again_returns_to_its_game() {
    let puzzle = needing_diagonals();
    let cell = puzzle.rules.empty_cells(&puzzle.givens).first().unwrap().index();
    let mut tab = Tab::with(&puzzle.givens);
    tab.act(PlayMessage::PlayAs(puzzle.clone()));
    tab.enter(cell, 1);
    tab.paste(&puzzle.givens.to_string());
    assert!(tab.game().puzzle().rules.is_classic());
    tab.act(PlayMessage::PlayAs(puzzle.clone()));
    assert_eq!((tab.game().puzzle(), tab.digit(cell), tab.games()), (&puzzle, 1, 1));
}

#[test]
fn a_win_does_not_pass_to_other_rules() {
    let puzzle = needing_diagonals();
    let mut tab = Tab::with(&puzzle.givens);
    let solution = crate::solve(&puzzle.givens).any().unwrap();
    solution.digits().for_each(|(cell, digit)| tab.enter(cell.index(), digit.get()));
    tab.act(PlayMessage::PlayAs(puzzle.clone()));
    assert_eq!((tab.game().puzzle(), tab.grid(), tab.wins().len(), tab.games()), (&puzzle, puzzle.givens, 1, 1));
}

#[test]
fn a_hint_and_finish_lead_to_the_solution_of_each_kind() {
    for puzzle in variants() {
        let (mut tab, solution) = (Tab::playing(&puzzle), puzzle.solve().any().unwrap());
        (0..2).for_each(|_| tab.act(HINT));
        tab.act(HintMessage::Apply);
        let entries = tab.game().board().entries();
        assert!(entries.filled().len() == 1 && entries.not_in(&solution).is_empty(), "{puzzle}");
        tab.act(FINISH);
        let Some(Ending::Finished { report: Some(report), .. }) = tab.ending() else { panic!("no card: {puzzle}") };
        assert_eq!((tab.grid(), report.by_search, report.several), (solution, 0, false));
    }
}
