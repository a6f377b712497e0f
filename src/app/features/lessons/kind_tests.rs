//! The lessons that are not taught on a classic board.

use super::course::Setting;
use super::drill::{Drill, DrillKind};
use super::marking::Feedback;
use crate::app::saves::Mastery;
use crate::app::shell::tests::*;
use crate::engine::board::{HouseKind, Kind, Rules};
use crate::engine::logic;

fn kind_lessons() -> impl Iterator<Item = (Topic, Kind, HouseKind)> {
    Topic::course().filter_map(|topic| match topic.setting() {
        Setting::OfKind(kind, own) => Some((topic, kind, own)),
        _ => None,
    })
}

fn drill(id: &str, seed: u64) -> Drill {
    Drill::set(DrillKind::Named(Topic::with_id(id).unwrap()), 0, seed).unwrap()
}

#[test]
fn each_kinds_drill_shows_one_place_in_its_own_house_and_leads_back_to_its_lesson() {
    for (topic, kind, own) in kind_lessons() {
        for seed in 0..8 {
            let Drill { position, answers, .. } = drill(topic.id(), seed);
            assert_eq!(position.rules.kind(), Some(kind));
            assert_eq!(answers[0].diagram.main_house().unwrap().kind(), own);
            // A box is a box on any board.
            let lesson = if own == HouseKind::Box { Topic::of(Technique::HiddenSingle) } else { topic };
            assert_eq!(Topic::of_step(&answers[0]), lesson);
        }
    }
}

#[test]
fn a_diagonal_or_windoku_drill_has_no_single_by_the_classic_rules() {
    for (id, seed) in ["diagonal", "windoku"].into_iter().flat_map(|id| (0..8).map(move |seed| (id, seed))) {
        let classic = Position { rules: Rules::default(), ..drill(id, seed).position };
        for technique in [Technique::FullHouse, Technique::HiddenSingle, Technique::NakedSingle] {
            assert!(logic::instances(&classic, technique).is_empty(), "{id} {seed}");
        }
    }
}

#[test]
fn a_digit_that_clashes_only_on_a_diagonal_is_told_so() {
    let drill = drill("diagonal", 0);
    let (classic, own) = (Rules::classic().candidates(&drill.position.grid()), drill.position.candidates());
    let pick = classic.iter().find(|it| !own[it.cell].contains(it.digit)).unwrap();
    assert!(matches!(drill.mark(&[], pick), Feedback::Wrong(why) if why.english().contains("diagonal already has")));
}

#[test]
fn each_kinds_drills_are_credited_to_its_lesson_whether_named_or_mixed() {
    for topic in kind_lessons().map(|it| it.0).chain([Topic::of(Technique::LawOfLeftovers)]) {
        let mut tab = Tab::new();
        for (message, streak) in [(LessonMessage::Practise(topic), 1), (LessonMessage::Mixed, 2)] {
            tab.act(message);
            assert_eq!(tab.drill().kind.topic(), topic);
            tab.solve_drill();
            assert_eq!(tab.session().profile.mastery(topic.id()), Mastery::Begun(streak), "{}", topic.id());
        }
    }
}

#[test]
fn a_mixed_drill_states_its_extra_rule() {
    let mut tab = Tab::new();
    tab.act(LessonMessage::Read(Topic::with_id("windoku").unwrap(), LessonPage::Idea));
    tab.act(LessonMessage::Mixed);
    assert!(tab.attempt().prompt().unwrap().text.english().starts_with("Each shaded window"));
}

#[test]
fn a_classic_drill_has_its_whole_board_over_a_small_game() {
    let mut tab = Tab::new();
    tab.act(NewMessage::Generate(Kind::Four, Level::Easy));
    for _ in 0..4 {
        tab.act(LessonMessage::Practise(Topic::of(Technique::XWing)));
        tab.solve_drill();
    }
}

#[test]
fn the_rules_end_by_offering_a_small_game() {
    let mut tab = Tab::new();
    tab.act(LessonMessage::Rules(2));
    tab.solve_drill();
    assert!(["Play 4×4", "First lesson", "My game"].into_iter().all(|label| tab.shows(label)));
    tab.act(NewMessage::Generate(Kind::Four, Level::Easy));
    assert!(tab.stage().is_none());
    assert_eq!(tab.game().puzzle().rules().kind(), Some(Kind::Four));
}
