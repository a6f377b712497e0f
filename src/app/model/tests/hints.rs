//! What the board shows is what help knows.

use super::page::explained::Symbol;
use super::page::scene::{Flag, Mark};
use super::*;
use crate::app::jobs::StepCard;
use crate::engine::board::{Candidate, CellSet, DigitSet};
use crate::engine::generate::{Level, generate};

const CHECK: Action = Action::Help(Help::Check);
const APPLY: Action = Action::Help(Help::Apply);

impl Tab {
    fn hint(&mut self) -> Vec<StepCard> {
        self.act(HINT);
        self.act(HINT);
        let Some(Guide::Hint(tour)) = self.model.screen.guide() else { panic!("no hint") };
        tour.steps.to_vec()
    }

    /// Follows hints until one begins with a removal, and leaves that one on show.
    fn first_removal(&mut self) -> Vec<StepCard> {
        loop {
            match self.hint() {
                steps if steps[0].place.is_empty() => return steps,
                _ => self.act(APPLY),
            }
        }
    }

    fn board(&self) -> Vec<String> {
        self.cells().iter().map(CellScene::describe).collect()
    }
}

#[test]
fn with_any_kind_of_notes_each_apply_shows_and_no_hint_comes_twice() {
    let automatic = Action::Settings(Settings { candidates: true, ..Settings::default() });
    for givens in [STARTERS[3].grid(), generate(Level::Master, 2).unwrap()] {
        for notes in [Action::Dismiss, Action::Write(Write::NoteAll), automatic.clone()] {
            let (mut tab, mut seen) = (Tab::with(&givens), Vec::new());
            tab.act(notes);
            while !tab.grid().is_solved() {
                let (before, done) = (tab.board(), tab.game().history().done().len());
                let steps = tab.hint();
                assert!(steps.len() <= 4 && !seen.contains(&steps));
                (0..steps.len()).for_each(|_| tab.act(HINT));
                assert!(tab.board() != before && tab.game().history().done().len() == done + 1);
                // No strike is out of sight.
                let position = tab.game().sheet().position();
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
    let mut tab = Tab::with(&STARTERS[3].grid());
    tab.write(Write::NoteAll);
    let made = tab.first_removal().remove(0);
    made.remove.iter().for_each(|it| tab.note(it.cell.index(), it.digit.get()));
    assert!(tab.hint().iter().flat_map(|step| &step.remove).all(|it| !made.remove.contains(it)));
}

#[test]
fn check_judges_what_is_taken_out_of_complete_notes_only() {
    let mut tab = Tab::with(&puzzle_without(27));
    tab.act(Action::Open(Open::Starter(1)));
    let right = crate::solve(&tab.grid()).any().unwrap().numbers()[0];
    tab.note(0, right % 9 + 1);
    tab.act(CHECK);
    assert!(tab.said().starts_with("No mistakes"));
    tab.write(Write::NoteAll);
    tab.note(0, right);
    tab.act(CHECK);
    assert_eq!(tab.cells()[0].flag, Some(Flag::Marked));
    tab.act(Action::Help(Help::MendSlips));
    assert!(tab.cells()[0].small.contains(Digit::new(right).unwrap()));
}

#[test]
fn a_step_shows_its_own_candidates_and_sparse_notes_and_the_rest_on_request() {
    let mut tab = Tab::with(&STARTERS[3].grid());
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
    tab.act(Action::Browse(Browse::ToggleAllCandidates));
    assert!(unspoken(&tab).len() > 50);
}

#[test]
fn the_last_link_of_a_proof_draws_its_conclusion() {
    let mut tab = Tab::with(&generate(Level::Master, 2).unwrap());
    tab.act(Action::Help(Help::ListSteps));
    let Some(Guide::Steps(tour)) = tab.model.screen.guide().cloned() else { panic!("no list") };
    assert!(tour.listing);
    let links = |step: &StepCard| step.explanation().unwrap().proof.len();
    let index = tour.steps.iter().position(|step| links(step) > 4 && step.place.is_empty()).unwrap();
    tab.act(Action::Browse(Browse::Step(index)));
    let mut legend_at = |link| {
        tab.act(Action::Browse(Browse::Link(Some(link))));
        let Some(Card::Guide(card)) = tab.model.page().panel.card else { panic!("no card") };
        card.legend
    };
    let (last, removed) = (links(&tour.steps[index]) - 1, Symbol::Mark(Mark::Removed));
    assert!(!legend_at(last - 1).contains(&removed) && legend_at(last).contains(&removed));
    tab.act(Action::Browse(Browse::ToggleList));
    tab.act(APPLY);
    assert!(tab.said().contains("To record it"), "{}", tab.said());
}

#[test]
fn a_named_place_is_lit_until_its_text_goes() {
    let mut tab = Tab::new();
    tab.hint();
    tab.act(Action::Point(CellSet::of(Cell::at(7))));
    assert!(tab.cells()[7].pointed);
    let placing = tab.cells().into_iter().find(|cell| cell.placing.is_some()).unwrap();
    assert_eq!(placing.small, DigitSet::EMPTY);
    tab.act(HINT);
    assert_eq!((tab.cells()[7].pointed, tab.grid().get(placing.cell)), (false, placing.placing));
}

#[test]
fn presses_that_come_early_apply_one_hint_and_no_more() {
    let mut tab = Tab::new();
    (0..9).for_each(|_| tab.send(Event::Player(HINT)));
    tab.work();
    assert_eq!((tab.game().sheet().entries().filled().len(), tab.model.screen.guide()), (1, None));
}

#[test]
fn a_wrong_strike_under_the_wrong_digit_that_it_led_to_is_mended_with_it() {
    let mut tab = Tab::new();
    let right = crate::solve(&tab.grid()).any().unwrap().numbers()[0];
    tab.write(Write::NoteAll);
    tab.note(0, right);
    tab.enter(0, 7 - right);
    tab.act(CHECK);
    assert!(matches!(tab.model.screen.guide(), Some(Guide::Slips { before: Some(1), .. })));
    tab.act(Action::Help(Help::MendSlips));
    tab.act(CHECK);
    assert!(tab.said().starts_with("No mistakes"));
}
