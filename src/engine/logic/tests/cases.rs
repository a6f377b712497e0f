//! Each technique on a position where it applies, and on a near miss.

use super::{checker, position};
use crate::engine::logic::ladder::LADDER;
use crate::engine::logic::state::State;
use crate::engine::logic::survey::{Survey, Want};
use crate::engine::logic::{Rating, Step, Technique};

struct Case {
    technique: Technique,
    position: &'static str,
    effect: &'static str,
    spoiler: &'static str,
}

fn cases() -> impl Iterator<Item = Case> {
    include_str!("cases.txt").lines().filter(|line| !line.starts_with('#')).map(|line| {
        let [id, position, effect, spoiler] = line.split(" | ").collect::<Vec<_>>()[..] else { panic!("{line}") };
        Case { technique: Technique::from_id(id).expect(id), position, effect, spoiler }
    })
}

pub(super) fn steps(technique: Technique, sketch: &str) -> Vec<Step> {
    let state = State::new(&position(sketch)).filter(State::is_playable).expect(sketch);
    Survey::new(&state, Want::All).steps(LADDER.iter().filter(|it| it.technique == technique), Rating::MAX)
}

pub(super) fn has_effect(step: &Step, effect: &str) -> bool {
    let placed = step.place.iter().map(|it| format!("{}={}", it.cell, it.digit));
    placed.chain(step.remove.iter().map(|it| format!("{}-{}", it.cell, it.digit))).any(|it| it == effect)
}

#[test]
fn each_technique_applies_to_its_case() {
    for Case { technique, position, effect, .. } in cases() {
        let steps = steps(technique, position);
        assert!(steps.iter().any(|step| has_effect(step, effect)), "{technique:?} misses {effect} in {position}");
        steps.iter().for_each(|step| checker::check(step).unwrap());
        steps.iter().for_each(super::explanations::check);
    }
}

#[test]
fn no_technique_applies_to_its_near_miss() {
    for Case { technique, position, effect, spoiler } in cases() {
        let steps = steps(technique, &format!("{position} {spoiler}"));
        assert!(!steps.iter().any(|step| has_effect(step, effect)), "{technique:?} ignores {spoiler} in {position}");
    }
}

/// Nested nets have theirs beside the code: on a board with many solutions, only a fixed depth is sure to end.
#[test]
fn every_technique_has_a_case() {
    for technique in LADDER.iter().map(|rung| rung.technique).filter(|&it| it != Technique::NestedForcingNet) {
        assert!(cases().any(|case| case.technique == technique), "{technique:?}");
    }
}

#[test]
fn a_rectangle_in_four_boxes_is_not_deadly() {
    assert!(steps(Technique::UniqueRectangleType1, "r1c1:12 r1c4:12 r4c1:12").is_empty());
}

#[test]
fn ratings_follow_the_shape() {
    let rating = |technique, sketch| steps(technique, sketch).iter().map(Step::rating).min().unwrap().tenths();
    assert_eq!(rating(Technique::HiddenSingle, "5@b1:1"), 12);
    assert_eq!(rating(Technique::HiddenSingle, "5@r1:1"), 15);
    assert_eq!(rating(Technique::Pointing, "5@b1:12"), 26);
    assert_eq!(rating(Technique::Pointing, "5@b1:12 5@b2:15"), 17);
    assert_eq!(rating(Technique::Claiming, "5@r1:12"), 28);
    assert_eq!(rating(Technique::Claiming, "5@r1:12 5@r2:19"), 19);
    assert_eq!(rating(Technique::HiddenPair, "12@r1:15"), 34);
    assert_eq!(rating(Technique::HiddenPair, "12@r1:15 3@r1:19"), 20);
    assert_eq!(rating(Technique::XyChain, "r1c1:12 r1c5:23 r5c5:34 r5c9:14"), 66);
    assert_eq!(rating(Technique::XyChain, "r1c1:12 r1c5:23 r2c6:34 r5c6:45 r5c9:15"), 67);
}

#[test]
fn six_cells_with_three_in_a_row_are_no_unique_loop() {
    assert!(steps(Technique::UniqueLoop, "r1c1:12 r1c4:12 r1c7:123 r2c1:12 r2c4:123 r2c7:12").is_empty());
}

#[test]
fn the_two_sides_of_a_sue_de_coq_share_no_cell() {
    let sketch = "r1c1:1234 r1c2:1234 r1c3:56 r1c4:125 r1c5:126 r2c1:345 r2c2:346";
    let sides = |step: &Step| step.context().unwrap().1.sets;
    assert!(steps(Technique::SueDeCoq, sketch).iter().map(sides).all(|sides| (sides[0] & sides[1]).is_empty()));
}
