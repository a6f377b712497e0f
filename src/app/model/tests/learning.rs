use super::page::scene::Mark as Drawn;
use super::*;
use crate::app::coach::{Drill, Mark, Order, Subject};
use crate::app::saves::Mastery;
use crate::engine::board::Candidate;
use crate::engine::logic::{Role, Technique};

impl Tab {
    fn learn(&mut self, learn: Learn) {
        self.act(Action::Learn(learn));
    }

    fn attempt(&self) -> Attempt {
        let Some(Study::Drilling(attempt)) = self.model.screen.study() else { panic!("no drill") };
        attempt.clone()
    }

    fn drill(&self) -> Rc<Drill> {
        self.attempt().drill
    }

    fn pick(&mut self, Candidate { cell, digit }: Candidate) {
        self.enter(cell.index(), digit.get());
    }

    fn solve_drill(&mut self) {
        let answer = self.drill().answers[0].clone();
        answer.place.into_iter().chain(answer.remove).for_each(|pick| self.pick(pick));
        assert!(self.attempt().is_solved());
    }

    fn slip(&mut self) {
        let drill = self.drill();
        let wrong = drill.position.candidates().iter().find(|&it| matches!(drill.mark(&[], it), Mark::Wrong(_)));
        self.pick(wrong.unwrap());
    }

    fn mastery(&self, technique: Technique) -> Mastery {
        self.model.profile.mastery(technique.id())
    }
}

#[test]
fn a_first_visit_offers_the_rules_which_are_three_digits_and_then_the_first_lesson() {
    let mut tab = Tab::new();
    let offer = tab.model.screen.message().unwrap().offers[0].action.clone();
    assert!(tab.model.page().tools.playing);
    tab.act(offer);
    for round in 0..3 {
        assert_eq!(tab.drill().order, Order::Rules(round));
        tab.solve_drill();
        tab.learn(Learn::Next);
    }
    assert!(matches!(tab.model.screen.study(), Some(Study::Reading(it)) if it.subject == Subject::Lesson(0)));
    assert_eq!(tab.reopened().model.screen.message(), None);
}

#[test]
fn a_drill_leaves_the_game_its_clock_and_the_list_as_they_were() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    let before = tab.game().clone();
    tab.learn(Learn::Practise(Subject::of(Technique::XWing)));
    tab.wait(5);
    for action in [Action::Write(Write::Clear), UNDO, Action::Help(Help::Finish), Action::Pause, HINT] {
        tab.act(action);
    }
    tab.solve_drill();
    tab.act(Action::Dismiss);
    assert_eq!((tab.game(), tab.games(), tab.model.screen.shows_game()), (&before, 1, true));
    assert!(!tab.model.current.is_paused());
}

#[test]
fn three_right_in_a_row_master_a_technique_and_that_is_stored_and_backed_up() {
    let mut tab = Tab::new();
    tab.learn(Learn::Practise(Subject::of(Technique::Pointing)));
    tab.slip();
    tab.solve_drill();
    assert_eq!(tab.mastery(Technique::Pointing), Mastery::Missed);
    for expected in [Mastery::Begun(1), Mastery::Begun(2), Mastery::Mastered] {
        tab.learn(Learn::Next);
        tab.solve_drill();
        assert_eq!(tab.mastery(Technique::Pointing), expected);
    }
    let DialogPage::Learn(syllabus) = &*tab.reopened().dialog(Dialog::Learn) else { panic!("no course") };
    assert_eq!(syllabus.next(), Some(Subject::of(Technique::Claiming)));

    tab.act(BACKUP);
    let Some(Effect::Download { text, .. }) = tab.effects.pop() else { panic!("no backup") };
    let mut other = Tab::new();
    other.learn(Learn::Subject(Subject::of(Technique::Pointing)));
    other.upload(text.as_bytes());
    assert_eq!(other.mastery(Technique::Pointing), Mastery::Mastered);
}

#[test]
fn hint_nudges_and_then_shows_the_answer_which_counts_as_a_miss() {
    let mut tab = Tab::new();
    tab.learn(Learn::Practise(Subject::of(Technique::NakedPair)));
    tab.act(HINT);
    assert!(tab.cells().iter().any(|cell| cell.house_role.is_some()));
    assert_eq!((tab.attempt().shown, tab.mastery(Technique::NakedPair)), (None, Mastery::New));
    tab.act(HINT);
    assert_eq!(tab.attempt().shown.map(|it| it.explanation.technique), Some(Technique::NakedPair));
    assert_eq!(tab.mastery(Technique::NakedPair), Mastery::Missed);
}

#[test]
fn a_mixed_drill_brings_back_what_was_missed_and_does_not_name_it() {
    let mut tab = Tab::new();
    for technique in [Technique::FullHouse, Technique::Claiming, Technique::XyWing] {
        tab.learn(Learn::Subject(Subject::of(technique)));
    }
    tab.learn(Learn::Practise(Subject::of(Technique::Skyscraper)));
    tab.learn(Learn::ShowMe);
    tab.learn(Learn::Mixed);
    let missed = Order::Mixed(Subject::of(Technique::Skyscraper));
    assert_eq!((tab.drill().order, &*tab.model.page().title), (missed, "Mixed drill"));
    tab.learn(Learn::Next);
    assert_ne!(tab.drill().order, missed);
    tab.learn(Learn::Next);
    assert_eq!(tab.drill().order, missed);
}

#[test]
fn every_technique_has_a_lesson_or_a_rule_to_link_to() {
    let mut tab = Tab::new();
    for &technique in Technique::ALL {
        tab.learn(Learn::Subject(Subject::of(technique)));
        let Some(Study::Reading(reading)) = tab.model.screen.study() else { panic!("{technique:?}") };
        assert!(reading.subject.technique() == technique && reading.primer.idea.len() > 40, "{technique:?}");
        assert_eq!(reading.primer.example.is_some(), reading.subject.has_drills(), "{technique:?}");
    }
}

#[test]
fn a_lesson_goes_from_its_idea_to_its_example_its_near_miss_and_its_drills() {
    let (mut tab, subject) = (Tab::new(), Subject::of(Technique::XWing));
    tab.learn(Learn::Subject(subject));
    let Some(Study::Reading(reading @ Reading { leaf: Leaf::Idea, .. })) = tab.model.screen.study() else { panic!() };
    assert_eq!(reading.leaves(), [Leaf::Idea, Leaf::Example, Leaf::NearMiss]);
    let count = |tab: &Tab, mark| tab.cells().iter().filter(|cell| cell.marks.contains(&Some(mark))).count();
    let drawn = |tab: &Tab| [Drawn::Role(Role::Main), Drawn::Role(Role::Special)].map(|mark| count(tab, mark));
    assert_eq!((drawn(&tab), count(&tab, Drawn::Removed)), ([0, 0], 0));
    tab.learn(Learn::Turn(Leaf::Example));
    assert!(drawn(&tab) == [4, 0] && count(&tab, Drawn::Removed) > 0);
    tab.learn(Learn::Turn(Leaf::NearMiss));
    assert_eq!((drawn(&tab), count(&tab, Drawn::Removed)), ([4, 1], 0));
    tab.learn(Learn::Practise(subject));
    assert_eq!(tab.drill().order, Order::Named(subject));
    assert_eq!(
        (subject.part(), subject.next()),
        (Some("One digit at a time"), Some(Subject::of(Technique::Swordfish)))
    );
    assert!(matches!(&*tab.dialog(Dialog::Practice), DialogPage::Practice(list) if list.0.len() > 60));
}

#[test]
fn the_way_back_from_a_lesson_leads_to_the_hint_that_opened_it() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.act(HINT);
    tab.act(HINT);
    let hint = tab.model.screen.guide().cloned().unwrap();
    tab.learn(Learn::Subject(Subject::of(Technique::FullHouse)));
    tab.learn(Learn::Practise(Subject::of(Technique::FullHouse)));
    tab.act(Action::Dismiss);
    assert_eq!(tab.model.screen.guide(), Some(&hint));
}

#[test]
fn in_a_drill_export_gives_its_board_and_the_rescue_gives_the_game() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.learn(Learn::Practise(Subject::of(Technique::XWing)));
    assert_eq!(tab.model.outgoing(Extent::Position).grid(), tab.drill().position.grid());
    let rescued = tab.download(Action::Export(Export::DownloadGame));
    assert_eq!(
        rescued,
        crate::engine::formats::write(crate::engine::formats::Form::Numbers, &puzzle_without(9).into())
    );
}

#[test]
fn printing_a_lesson_keeps_the_way_back_to_its_hint() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.act(HINT);
    tab.learn(Learn::Subject(Subject::of(Technique::FullHouse)));
    tab.act(Action::Export(Export::Print));
    tab.act(Action::Dismiss);
    assert!(tab.model.screen.guide().is_some());
}

#[test]
fn the_download_of_a_mixed_drill_does_not_name_its_technique() {
    let mut tab = Tab::new();
    for technique in [Technique::FullHouse, Technique::Claiming, Technique::XyWing] {
        tab.learn(Learn::Subject(Subject::of(technique)));
    }
    tab.learn(Learn::Mixed);
    tab.act(Action::Export(Export::Download(crate::engine::formats::Form::Numbers, Extent::Position)));
    let Some(Effect::Download { name, .. }) = tab.effects.pop() else { panic!("no download") };
    assert_eq!(name, "Mixed drill.txt");
}
