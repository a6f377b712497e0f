use super::*;
use crate::app::coach::review::{Findings, Spoilers};
use crate::app::model::page::scene::Flag;
use crate::app::saves::GameId;
use crate::engine::logic::Technique;

impl Tab {
    fn review(&mut self, id: GameId) {
        self.act(Action::Review(Revisit::Game(id, Spoilers::Unwanted)));
    }

    fn marking(&self) -> Option<Marking> {
        if let View::Retry(_, answer) = self.model.screen.review()?.view { answer.map(|it| it.marking) } else { None }
    }
}

/// Won after a stall at the start, and a wrong digit in r1c1.
fn won() -> Tab {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.work();
    tab.wait(70);
    tab.enter(0, 2);
    tab.enter(0, 1);
    tab.win();
    tab.work();
    tab
}

#[test]
fn a_review_leaves_the_current_game_and_its_clock_alone() {
    let mut tab = won();
    let reviewed = tab.id();
    tab.act(Action::Open(Open::Starter(1)));
    tab.enter(0, 1);
    let before = tab.game().clone();
    tab.review(reviewed);
    assert!(tab.cells().iter().all(|cell| cell.entry.is_some()));
    tab.wait(5);
    for action in [UNDO, HINT, FINISH, Action::Pause, Action::Review(Revisit::Moment(0)), Action::Write(Write::Clear)] {
        tab.act(action);
    }
    tab.enter(1, 2);
    tab.act(Action::Dismiss);
    tab.act(Action::Dismiss);
    assert!(tab.model.screen.is_at_game() && !tab.model.current.is_paused());
    assert_eq!(*tab.game(), before);
}

#[test]
fn the_replay_shows_the_board_as_it_was_with_its_mistakes() {
    let mut tab = won();
    tab.act(Action::Review(Revisit::CurrentGame));
    tab.act(Action::Review(Revisit::Frame(1)));
    let cells = tab.cells();
    assert_eq!((cells[0].flag, cells[1].entry), (Some(Flag::Wrong), None));
    assert_eq!(tab.model.outgoing(Extent::Position).entries().numbers()[..2], [2, 0]);
    tab.act(Action::Review(Revisit::Close));
    assert!(matches!(tab.ending(), Some(Ending::Won { .. })));
}

#[test]
fn a_moment_marks_each_try_and_shows_its_step() {
    let mut tab = won();
    tab.review(tab.id());
    tab.act(Action::Review(Revisit::Moment(1)));
    let marks = [2, 1].map(|digit| {
        tab.enter(0, digit);
        tab.marking()
    });
    assert_eq!(marks, [Some(Marking::Clash), Some(Marking::Right)]);
    tab.act(Action::Review(Revisit::ShowStep));
    assert_eq!(tab.cells()[0].placing, Digit::new(1));
}

#[test]
fn a_paused_game_is_not_reviewed_and_a_pause_elsewhere_closes_its_review() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.review(tab.id());
    assert_eq!(tab.model.screen.review().unwrap().review.findings, Findings::Withheld);
    tab.reopened().act(Action::Pause);
    tab.send(Event::Visible(true));
    assert!(tab.model.page().scene.paused);
    tab.review(tab.id());
    assert!(tab.model.page().scene.paused && tab.said().contains("paused"));
}

#[test]
fn statistics_open_at_once_and_then_name_the_weak_spots() {
    let mut tab = won();
    let spots = |tab: &Tab| match tab.model.page().dialog.as_deref() {
        Some(DialogPage::Statistics(_, spots)) => spots.clone(),
        _ => panic!("no statistics"),
    };
    tab.send(Event::Player(Action::Show(Dialog::Statistics)));
    assert_eq!((spots(&tab), tab.model.jobs.task()), (None, None));
    tab.work();
    assert_eq!(spots(&tab).unwrap()[0].technique, Technique::FullHouse);
}

#[test]
fn what_a_review_gives_away_of_an_unfinished_game_counts_as_hints() {
    for is_current in [true, false] {
        let mut tab = Tab::with(&puzzle_without(9));
        tab.enter(0, 2);
        let reviewed = tab.id();
        if !is_current {
            tab.act(Action::Open(Open::Starter(1)));
        }
        tab.review(reviewed);
        // Looking a second time shows nothing new, and costs nothing.
        for revisit in [Revisit::Game(reviewed, Spoilers::Wanted), Revisit::Moment(0), Revisit::ShowStep].repeat(2) {
            tab.act(Action::Review(revisit));
        }
        let mut tab = tab.reopened();
        tab.act(Action::Games(Games::Resume(reviewed)));
        assert_eq!(tab.game().score().help.hints, 2, "{is_current}");
    }
}

#[test]
fn a_step_that_comes_too_late_to_be_shown_is_no_hint() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 2);
    for revisit in [Revisit::Game(tab.id(), Spoilers::Wanted), Revisit::Moment(0)] {
        tab.act(Action::Review(revisit));
    }
    tab.send(Event::Player(Action::Review(Revisit::ShowStep)));
    tab.act(Action::Review(Revisit::Frame(0)));
    assert_eq!(tab.game().score().help.hints, 1);
}

#[test]
fn a_look_at_the_findings_of_a_faultless_game_is_not_called_a_mistake() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.act(Action::Review(Revisit::Game(tab.id(), Spoilers::Wanted)));
    tab.review(tab.id());
    let frames = &tab.model.screen.review().unwrap().review.frames;
    assert!(frames.last().unwrap().text.ends_with("You looked at the review's findings"));
}

#[test]
fn statistics_give_nothing_away_of_a_game_in_progress() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.wait(70);
    tab.enter(0, 1);
    assert!(matches!(&*tab.dialog(Dialog::Statistics), DialogPage::Statistics(_, Some(spots)) if spots.is_empty()));
}
