//! What the board shows is what help knows.

use crate::app::board::CandidateMark;
use crate::app::shell::tests::*;
use crate::app::steps::{StepSummary, Symbol, legend};

const CHECK: HintMessage = HintMessage::Check;
const APPLY: HintMessage = HintMessage::Apply;

impl Tab {
    fn hint(&mut self) -> Vec<StepSummary> {
        self.act(HINT);
        self.act(HINT);
        let Some(Hint::Steps(list)) = self.shown_hint() else { panic!("no hint") };
        list.steps.to_vec()
    }

    /// Follows hints until one begins with a removal, and leaves that one on show.
    fn first_removal(&mut self) -> Vec<StepSummary> {
        loop {
            match self.hint() {
                steps if steps[0].place.is_empty() => return steps,
                _ => self.act(APPLY),
            }
        }
    }

    fn board(&self) -> Vec<String> {
        self.cells().iter().map(|cell| cell.describe().english()).collect()
    }
}

#[test]
fn with_any_kind_of_notes_each_apply_shows_and_no_hint_comes_twice() {
    for givens in [STARTERS[3].puzzle().givens, generate(Level::Master, 2).unwrap()] {
        for notes in [ESCAPE, PlayMessage::FillInNotes.into(), SettingsMessage::Candidates(true).into()] {
            let (mut tab, mut seen) = (Tab::with(&givens), Vec::new());
            tab.act(notes);
            while !tab.game().board().is_solved() {
                let (before, done) = (tab.board(), tab.game().history().done().len());
                let steps = tab.hint();
                assert!(steps.len() <= 4 && !seen.contains(&steps));
                (0..steps.len()).for_each(|_| tab.act(HINT));
                assert!(tab.board() != before && tab.game().history().done().len() == done + 1);
                // No strike is out of sight.
                let position = tab.game().board().position();
                assert!(
                    position
                        .struck
                        .iter()
                        .all(|it| tab.cells()[it.cell.index()].small == position.candidates()[it.cell])
                );
                seen.push(steps);
            }
            assert_eq!(tab.game().score().win.unwrap().hints as usize, seen.len());
        }
    }
}

#[test]
fn a_step_made_by_hand_in_filled_in_notes_is_not_offered_again() {
    let mut tab = Tab::with(&STARTERS[3].puzzle().givens);
    tab.act(PlayMessage::FillInNotes);
    let made = tab.first_removal().remove(0);
    made.remove.iter().for_each(|it| tab.note(it.cell.index(), it.digit.get()));
    assert!(tab.hint().iter().flat_map(|step| &step.remove).all(|it| !made.remove.contains(it)));
}

#[test]
fn check_judges_what_is_taken_out_of_complete_notes_only() {
    let mut tab = Tab::with(&puzzle_without(27));
    tab.act(NewMessage::Starter(1));
    let right = crate::solve(&tab.grid()).any().unwrap().numbers()[0];
    tab.note(0, right % 9 + 1);
    tab.act(CHECK);
    assert!(tab.said().starts_with("No mistakes"));
    tab.act(PlayMessage::FillInNotes);
    tab.note(0, right);
    tab.act(CHECK);
    assert_eq!(tab.cells()[0].flag, Some(Flag::Marked));
    tab.act(HintMessage::MendMistakes);
    assert!(tab.cells()[0].small.contains(Digit::new(right).unwrap()));
}

#[test]
fn a_step_shows_its_own_candidates_and_sparse_notes_and_the_rest_on_request() {
    let mut tab = Tab::with(&STARTERS[3].puzzle().givens);
    tab.first_removal();
    let cell = (!tab.grid().filled()).iter().find(|cell| tab.cells()[cell.index()].small.is_empty()).unwrap();
    tab.note(cell.index(), 9);
    tab.hint();
    let unspoken = |tab: &Tab| -> Vec<Candidate> {
        let of = |it: CellScene| {
            it.small
                .iter()
                .filter(move |digit| it.marks[digit.index()].is_none())
                .map(move |digit| Candidate::new(it.cell, digit))
        };
        tab.cells().into_iter().flat_map(of).collect()
    };
    assert_eq!(unspoken(&tab), [Candidate::new(cell, Digit::at(8))]);
    tab.act(crate::app::features::settings::SettingsMessage::AllCandidates(true));
    assert!(unspoken(&tab).len() > 50);
}

#[test]
fn the_last_link_of_a_proof_draws_its_conclusion() {
    let mut tab = Tab::with(&generate(Level::Master, 2).unwrap());
    tab.act(HintMessage::ListSteps);
    let Some(Hint::EveryStep(list)) = tab.shown_hint().cloned() else { panic!("no list") };
    assert!(list.listing);
    let links = |step: &StepSummary| step.explanation().unwrap().proof.len();
    let index = list.steps.iter().position(|step| links(step) > 4 && step.place.is_empty()).unwrap();
    tab.act(Input::Browse(Browse::Step(index)));
    let mut legend_at = |link| {
        tab.act(Input::Browse(Browse::Link(Some(link))));
        legend(&tab.scene())
    };
    let (last, removed) = (links(&list.steps[index]) - 1, Symbol::CandidateMark(CandidateMark::Removed));
    assert!(!legend_at(last - 1).contains(&removed) && legend_at(last).contains(&removed));
    tab.act(Input::Browse(Browse::ToggleList));
    tab.act(APPLY);
    assert!(tab.said().contains("To keep track"), "{}", tab.said());
}

#[test]
fn a_named_place_is_lit_until_its_text_goes() {
    let mut tab = Tab::new();
    tab.hint();
    tab.act(Message::Point(CellSet::of(Cell::at(7))));
    assert!(tab.cells()[7].pointed);
    let placing = tab.cells().into_iter().find(|cell| cell.placing.is_some()).unwrap();
    assert_eq!(placing.small, DigitSet::EMPTY);
    tab.act(HINT);
    assert_eq!((tab.cells()[7].pointed, tab.grid().get(placing.cell)), (false, placing.placing));
}

#[test]
fn presses_that_come_early_apply_one_hint_and_no_more() {
    let mut tab = Tab::new();
    (0..9).for_each(|_| tab.begin(HINT));
    tab.work();
    assert_eq!((tab.game().board().entries().filled().len(), tab.shown_hint()), (1, None));
}

#[test]
fn a_wrong_strike_under_the_wrong_digit_that_it_led_to_is_mended_with_it() {
    let mut tab = Tab::new();
    let right = crate::solve(&tab.grid()).any().unwrap().numbers()[0];
    tab.act(PlayMessage::FillInNotes);
    tab.note(0, right);
    tab.enter(0, 7 - right);
    tab.act(CHECK);
    assert!(matches!(tab.shown_hint(), Some(Hint::Mistakes(_, Some(1)))));
    tab.act(HintMessage::MendMistakes);
    tab.act(CHECK);
    assert!(tab.said().starts_with("No mistakes"));
}

#[test]
fn a_hint_points_out_a_wrong_entry_first_and_can_go_back_to_before_it() {
    let mut tab = Tab::with(&puzzle_without(9));
    [(0, 1), (1, 9), (2, 3)].into_iter().for_each(|(cell, digit)| tab.enter(cell, digit));
    tab.act(HINT);
    assert!(matches!(tab.shown_hint(), Some(Hint::Mistakes(_, Some(1)))));
    assert_eq!(tab.cells()[1].flag, Some(Flag::Wrong));
    tab.act(HintMessage::MendMistakes);
    assert_eq!([0, 1, 2].map(|cell| tab.digit(cell)), [1, 0, 3]);
    tab.act(PlayMessage::GoTo(1));
    assert_eq!([0, 1, 2].map(|cell| tab.digit(cell)), [1, 0, 0]);
}

#[test]
fn a_tap_on_a_hinted_cell_does_not_write_the_key_that_was_held() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.act(SettingsMessage::DigitFirst(true));
    for _ in 0..2 {
        tab.act(Input::Keypad(key(5)));
        tab.act(HINT);
        tab.tap(0);
    }
    assert_eq!(tab.grid(), puzzle_without(9));
}

#[test]
fn apply_keeps_the_removals_that_led_to_its_digit_on_a_board_without_notes() {
    let mut tab = Tab::with(&STARTERS[3].puzzle().givens);
    let steps = tab.first_removal();
    tab.act(APPLY);
    let candidates = tab.game().board().candidates();
    assert!(steps.iter().flat_map(|step| &step.remove).all(|it| !candidates[it.cell].contains(it.digit)));
}

#[test]
fn the_arrows_go_along_a_proof_once_a_link_is_shown() {
    let mut tab = Tab::with(&generate(Level::Master, 2).unwrap());
    tab.act(HintMessage::ListSteps);
    let list =
        |tab: &Tab| if let Some(Hint::EveryStep(list)) = tab.shown_hint() { list.clone() } else { panic!("no list") };
    let index = list(&tab).steps.iter().position(|step| step.explanation().unwrap().proof.len() > 4).unwrap();
    tab.act(Input::Browse(Browse::Step(index)));
    tab.act(Input::Browse(Browse::Link(Some(0))));
    let links = [-1, 1, 1].map(|columns| {
        tab.act(Input::Arrow { rows: 0, columns, extend: false });
        list(&tab).shown.unwrap().link
    });
    assert_eq!((links, list(&tab).index), ([0, 1, 2].map(Some), index));
}

#[test]
fn an_empty_list_of_steps_says_if_the_board_has_several_solutions() {
    let mut tab = Tab::with(&crate::app::worker::two_solutions());
    tab.act(HintMessage::ListSteps);
    assert!(tab.said().contains("several solutions") && !tab.said().contains("forcing"));
}

#[test]
fn a_single_is_told_by_its_lessons_name_and_with_a_key_to_every_tint() {
    let mut tab = Tab::new();
    tab.act(HINT);
    assert!(tab.shows("One place in a box. Where can the"));
    tab.act(HINT);
    assert!(tab.shows("In the lit box, ") && tab.shows("where to look") && tab.shows("the reason"));
    let placing = tab.cells().into_iter().find(|cell| cell.placing.is_some()).unwrap();
    assert_eq!(tab.cursor(), placing.cell.index());
    tab.act(Input::Keypad(Key::Digit(placing.placing.unwrap())));
    assert_eq!(tab.grid().get(placing.cell), placing.placing);
}
