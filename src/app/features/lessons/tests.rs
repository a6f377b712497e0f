use super::dialogs::Syllabus;
use super::drill::{Drill, DrillKind};
use super::marking::Feedback;
use super::state::{DrillAttempt, Lesson, LessonReading};
use crate::app::board::CandidateMark;
use crate::app::saves::Mastery;
use crate::app::shell::tests::*;
use crate::engine::logic::Role;
use crate::language::Text;

impl Tab {
    fn lesson(&self) -> Option<&Lesson> {
        if let Stage::Lesson(lesson) = self.stage()? { Some(lesson) } else { None }
    }

    pub(super) fn attempt(&self) -> DrillAttempt {
        let Some(Lesson::Drilling(attempt)) = self.lesson() else { panic!("no drill") };
        attempt.clone()
    }

    pub(super) fn drill(&self) -> Rc<Drill> {
        self.attempt().drill
    }

    fn pick(&mut self, Candidate { cell, digit }: Candidate) {
        self.enter(cell.index(), digit.get());
    }

    pub(super) fn solve_drill(&mut self) {
        let answer = self.drill().answers[0].clone();
        answer.place.into_iter().chain(answer.remove).for_each(|pick| self.pick(pick));
        assert!(self.attempt().is_solved());
    }

    fn answer_wrongly(&mut self) {
        let drill = self.drill();
        let wrong = drill.position.candidates().iter().find(|&it| matches!(drill.mark(&[], it), Feedback::Wrong(_)));
        self.pick(wrong.unwrap());
    }

    fn mastery(&self, technique: Technique) -> Mastery {
        self.session().profile.mastery(technique.id())
    }
}

#[test]
fn a_first_visit_offers_the_rules_which_are_three_digits_and_then_the_first_lesson() {
    let mut tab = Tab::new();
    assert!(tab.controls().toolbar.can_play);
    tab.take_offer("Learn the rules");
    for round in 0..3 {
        assert_eq!(tab.drill().kind, DrillKind::Rules(round));
        tab.solve_drill();
        tab.act(LessonMessage::Next);
    }
    assert!(matches!(tab.lesson(), Some(Lesson::Reading(it)) if it.topic == Topic::Lesson(0)));
    assert_eq!(tab.reopened().said(), "");
}

#[test]
fn a_drill_leaves_the_game_its_clock_and_the_list_as_they_were() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.enter(0, 1);
    let before = tab.game().clone();
    tab.act(LessonMessage::Practise(Topic::of(Technique::XWing)));
    tab.wait(5);
    for message in [Input::Clear.into(), UNDO, FINISH, PAUSE, HINT] {
        tab.act(message);
    }
    tab.solve_drill();
    tab.act(ESCAPE);
    assert_eq!((tab.game(), tab.games(), tab.stage().is_none()), (&before, 1, true));
    assert!(!tab.session().current.is_paused());
}

#[test]
fn three_right_in_a_row_master_a_technique_and_that_is_stored_and_backed_up() {
    let mut tab = Tab::new();
    tab.act(LessonMessage::Practise(Topic::of(Technique::Pointing)));
    tab.answer_wrongly();
    tab.solve_drill();
    assert_eq!(tab.mastery(Technique::Pointing), Mastery::Missed);
    for expected in [Mastery::Begun(1), Mastery::Begun(2), Mastery::Mastered] {
        tab.act(LessonMessage::Next);
        tab.solve_drill();
        assert_eq!(tab.mastery(Technique::Pointing), expected);
    }
    let syllabus = Syllabus::of(Topic::course(), tab.reopened().session());
    assert_eq!(syllabus.next(), Some(Topic::of(Technique::Claiming)));

    tab.act(BACKUP);
    let Some(Effect::Download { text, .. }) = tab.effects.pop() else { panic!("no backup") };
    let mut other = Tab::new();
    other.act(LessonMessage::Read(Topic::of(Technique::Pointing), LessonPage::Idea));
    other.upload(text.as_bytes());
    assert_eq!(other.mastery(Technique::Pointing), Mastery::Mastered);
}

#[test]
fn hint_nudges_and_then_shows_the_answer_which_counts_as_a_miss() {
    let mut tab = Tab::new();
    tab.act(LessonMessage::Practise(Topic::of(Technique::NakedPair)));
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
        tab.act(LessonMessage::Read(Topic::of(technique), LessonPage::Idea));
    }
    tab.act(LessonMessage::Practise(Topic::of(Technique::Skyscraper)));
    tab.act(LessonMessage::ShowMe);
    tab.act(LessonMessage::Mixed);
    let missed = DrillKind::Mixed(Topic::of(Technique::Skyscraper));
    assert_eq!((tab.drill().kind, &*tab.heading().title.english()), (missed, "Mixed drill"));
    tab.act(LessonMessage::Next);
    assert_ne!(tab.drill().kind, missed);
    tab.act(LessonMessage::Next);
    assert_eq!(tab.drill().kind, missed);
}

#[test]
fn every_technique_has_a_lesson_or_a_rule_to_link_to() {
    let mut tab = Tab::new();
    for &technique in Technique::ALL {
        tab.act(LessonMessage::Read(Topic::of(technique), LessonPage::Idea));
        let Some(Lesson::Reading(reading)) = tab.lesson() else { panic!("{technique:?}") };
        let idea = Text::sentences(reading.content.idea.clone()).english();
        assert!(reading.topic.technique() == technique && idea.len() > 40, "{technique:?}");
        assert_eq!(reading.content.example.is_some(), reading.topic.has_drills(), "{technique:?}");
    }
}

#[test]
fn a_lesson_goes_from_its_idea_to_its_example_its_near_miss_and_its_drills() {
    let (mut tab, topic) = (Tab::new(), Topic::of(Technique::XWing));
    tab.act(LessonMessage::Read(topic, LessonPage::Idea));
    let Some(Lesson::Reading(reading @ LessonReading { page: LessonPage::Idea, .. })) = tab.lesson() else { panic!() };
    assert_eq!(reading.pages(), [LessonPage::Idea, LessonPage::Example, LessonPage::NearMiss]);
    let count = |tab: &Tab, mark| tab.cells().iter().filter(|cell| cell.marks.contains(&Some(mark))).count();
    let drawn =
        |tab: &Tab| [CandidateMark::Role(Role::Main), CandidateMark::Role(Role::Special)].map(|mark| count(tab, mark));
    assert_eq!((drawn(&tab), count(&tab, CandidateMark::Removed)), ([0, 0], 0));
    tab.act(LessonMessage::Turn(LessonPage::Example));
    assert!(drawn(&tab) == [4, 0] && count(&tab, CandidateMark::Removed) > 0);
    tab.act(LessonMessage::Turn(LessonPage::NearMiss));
    assert_eq!((drawn(&tab), count(&tab, CandidateMark::Removed)), ([4, 1], 0));
    tab.act(LessonMessage::Practise(topic));
    assert_eq!(tab.drill().kind, DrillKind::Named(topic));
    assert_eq!(topic.part().unwrap().english(), "One digit at a time");
    assert_eq!(topic.next(), Some(Topic::of(Technique::Swordfish)));
    tab.act(Dialog::Practice);
    assert!(tab.shows("XY-Chain"));
}

#[test]
fn the_way_back_from_a_lesson_leads_to_the_hint_that_opened_it() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.act(HINT);
    tab.act(HINT);
    let hint = tab.shown_hint().cloned().unwrap();
    tab.act(LessonMessage::Read(Topic::of(Technique::FullHouse), LessonPage::Idea));
    tab.act(LessonMessage::Practise(Topic::of(Technique::FullHouse)));
    tab.act(ESCAPE);
    assert_eq!(tab.shown_hint(), Some(&hint));
}

#[test]
fn in_a_drill_export_gives_its_board_and_the_rescue_gives_the_game() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.act(LessonMessage::Practise(Topic::of(Technique::XWing)));
    assert_eq!(tab.export().unwrap().board.grid(), tab.drill().position.grid());
    let rescued = tab.download(ShareMessage::SaveGame);
    assert_eq!(rescued, crate::engine::formats::write(Form::Numbers, &puzzle_without(9).into()));
}

#[test]
fn printing_a_lesson_keeps_the_way_back_to_its_hint() {
    let mut tab = Tab::with(&puzzle_without(9));
    tab.act(HINT);
    tab.act(LessonMessage::Read(Topic::of(Technique::FullHouse), LessonPage::Idea));
    tab.act(ShareMessage::Print);
    tab.act(ESCAPE);
    assert!(tab.shown_hint().is_some());
}

#[test]
fn the_download_of_a_mixed_drill_does_not_name_its_technique() {
    let mut tab = Tab::new();
    for technique in [Technique::FullHouse, Technique::Claiming, Technique::XyWing] {
        tab.act(LessonMessage::Read(Topic::of(technique), LessonPage::Idea));
    }
    tab.act(LessonMessage::Mixed);
    tab.act(ShareMessage::Download(Form::Numbers, ExportScope::Position));
    let Some(Effect::Download { name, .. }) = tab.effects.pop() else { panic!("no download") };
    assert_eq!(name, "Mixed drill.txt");
}

#[test]
fn each_drill_of_the_rules_takes_only_the_gap_that_it_points_out() {
    for rule in 0..3 {
        let mut tab = Tab::new();
        tab.act(LessonMessage::Rules(rule));
        assert_eq!(tab.drill().answers.len(), 1);
    }
}

#[test]
fn a_drill_counts_no_digits_left_and_takes_digit_first_input() {
    let mut tab = Tab::new();
    tab.act(SettingsMessage::DigitFirst(true));
    tab.act(LessonMessage::Practise(Topic::of(Technique::NakedSingle)));
    assert_eq!(tab.controls().keypad.placed, None);
    let answer = tab.drill().answers[0].place[0];
    tab.act(Input::Keypad(Key::Digit(answer.digit)));
    tab.tap(answer.cell.index());
    assert!(tab.attempt().is_solved());
}

#[test]
fn a_mixed_drill_credits_the_technique_that_the_player_found() {
    let (mut tab, mut found) = (Tab::new(), None);
    while found.is_none() {
        tab.act(LessonMessage::Mixed);
        let drill = tab.drill();
        let (own, others) = drill.answers.split_at(drill.own_answers);
        found = others.iter().find(|other| own.iter().all(|it| it.place != other.place)).map(|it| it.place[0]);
    }
    tab.pick(found.unwrap());
    let (set, credited) = (tab.drill().kind.topic(), tab.attempt().credited_topic());
    let mastery = |topic: Topic| tab.session().profile.mastery(topic.id());
    assert_eq!((mastery(set), mastery(credited)), (Mastery::New, Mastery::Begun(1)));
}
