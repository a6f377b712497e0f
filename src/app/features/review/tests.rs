use super::Spoilers;
use super::analysis::ReviewFindings;
use super::state::{Marking, OpenReview, ReviewView};
use crate::app::saves::GameId;
use crate::app::shell::tests::*;

impl Tab {
    pub(crate) fn open_review(&self) -> Option<&OpenReview> {
        if let Stage::Review(review) = self.stage()? { Some(review) } else { None }
    }

    fn review(&mut self, id: GameId) {
        self.act(ReviewMessage::Game(id, Spoilers::Unwanted));
    }

    fn marking(&self) -> Option<Marking> {
        if let ReviewView::Retry(_, answer) = self.open_review()?.view { answer.map(|it| it.marking) } else { None }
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
    tab.act(NewMessage::Starter(1));
    tab.enter(0, 1);
    let before = tab.game().clone();
    tab.review(reviewed);
    assert!(tab.cells().iter().all(|cell| cell.entry.is_some()));
    tab.wait(5);
    for message in [UNDO, HINT, FINISH, PAUSE, ReviewMessage::Moment(0).into(), Input::Clear.into()] {
        tab.act(message);
    }
    tab.enter(1, 2);
    tab.act(ESCAPE);
    tab.act(ESCAPE);
    assert!(tab.stage().is_none() && !tab.session().current.is_paused());
    assert_eq!(*tab.game(), before);
}

#[test]
fn the_replay_shows_the_board_as_it_was_with_its_mistakes() {
    let mut tab = won();
    tab.act(ReviewMessage::CurrentGame);
    tab.act(ReviewMessage::Frame(1));
    let cells = tab.cells();
    assert_eq!((cells[0].flag, cells[1].entry), (Some(Flag::Wrong), None));
    assert_eq!(tab.export().unwrap().board.entries().numbers()[..2], [2, 0]);
    tab.act(Message::CloseStage);
    assert!(matches!(tab.ending(), Some(Ending::Won(_))));
}

#[test]
fn a_moment_marks_each_try_and_shows_its_step() {
    let mut tab = won();
    tab.review(tab.id());
    tab.act(ReviewMessage::Moment(1));
    let marks = [2, 1].map(|digit| {
        tab.enter(0, digit);
        tab.marking()
    });
    assert_eq!(marks, [Some(Marking::Clash), Some(Marking::Right)]);
    tab.act(ReviewMessage::ShowStep);
    assert_eq!(tab.cells()[0].placing, Digit::new(1));
}

#[test]
fn a_paused_game_is_not_reviewed_and_a_pause_elsewhere_closes_its_review() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.review(tab.id());
    assert_eq!(tab.open_review().unwrap().review.findings, ReviewFindings::Withheld);
    tab.reopened().act(PAUSE);
    tab.send(Event::Visible(true));
    assert!(tab.scene().paused);
    tab.review(tab.id());
    assert!(tab.scene().paused && tab.said().contains("paused"));
}

#[test]
fn what_a_review_gives_away_of_an_unfinished_game_counts_as_hints() {
    for is_current in [true, false] {
        let mut tab = Tab::with(&puzzle_without(9));
        tab.enter(0, 2);
        let reviewed = tab.id();
        if !is_current {
            tab.act(NewMessage::Starter(1));
        }
        tab.review(reviewed);
        // Looking a second time shows nothing new, and costs nothing.
        for message in
            [ReviewMessage::Game(reviewed, Spoilers::Wanted), ReviewMessage::Moment(0), ReviewMessage::ShowStep]
                .iter()
                .cycle()
                .take(6)
                .cloned()
        {
            tab.act(message);
        }
        let mut tab = tab.reopened();
        tab.act(GamesMessage::Resume(reviewed));
        assert_eq!(tab.game().score().help.hints, 2, "{is_current}");
    }
}

#[test]
fn a_step_that_comes_too_late_to_be_shown_is_no_hint() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 2);
    for message in [ReviewMessage::Game(tab.id(), Spoilers::Wanted), ReviewMessage::Moment(0)] {
        tab.act(message);
    }
    tab.begin(ReviewMessage::ShowStep);
    tab.act(ReviewMessage::Frame(0));
    assert_eq!(tab.game().score().help.hints, 1);
}

#[test]
fn a_look_at_the_findings_of_a_faultless_game_is_not_called_a_mistake() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    tab.act(ReviewMessage::Game(tab.id(), Spoilers::Wanted));
    tab.review(tab.id());
    let frames = &tab.open_review().unwrap().review.frames;
    let last = frames.len() - 1;
    assert!(frames[last].caption(last).english().ends_with("You checked the review for mistakes"));
}

#[test]
fn a_game_of_any_kind_is_judged_by_its_own_rules_whatever_is_on_the_board() {
    for puzzle in variants() {
        let mut tab = Tab::playing(&puzzle);
        tab.solve_in(70);
        let reviewed = tab.id();
        tab.act(NewMessage::Starter(1));
        tab.review(reviewed);
        let (open, solution) = (tab.open_review().unwrap(), puzzle.solve().any().unwrap());
        assert_eq!((open.solution(), open.board().is_solved()), (Some(solution), true));
        assert_eq!(open.review.frames.last().unwrap().point.y, 0);
        tab.act(ReviewMessage::Moment(0));
        assert!(tab.scene().rules == puzzle.rules && puzzle.rules.cells().contains(Cell::at(tab.cursor())));
        tab.act(ReviewMessage::ShowStep);
        let placing = tab.cells().into_iter().find(|cell| cell.placing.is_some()).unwrap();
        assert_eq!(placing.placing, solution.get(placing.cell));
    }
}

#[test]
fn the_time_after_a_small_board_is_full_is_no_stall() {
    let mut tab = Tab::playing(&easy(Kind::Four));
    tab.act(FINISH);
    let mut game = tab.game().clone();
    game.add_time(100_000);
    let findings = super::Review::of(&game, Spoilers::Wanted).findings;
    assert!(matches!(findings, ReviewFindings::Judged { moments, .. } if moments.is_empty()));
}
