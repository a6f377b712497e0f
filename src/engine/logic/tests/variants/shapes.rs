//! What other rules change in a pattern, and in its words.

use crate::engine::board::{Puzzle, Rules};
use crate::engine::logic::Step;
use crate::engine::logic::Technique::{self, *};
use crate::engine::logic::tests::cases::{has_effect, steps};
use crate::engine::logic::tests::{checker, explanations};

/// Rows 1 and 2 have r2c3 where regions 1 and 2 have r3c1.
const JIGSAW: &str = "000000000000000000000000000000000000-j111222113222133444333444555666555666";

fn empty(rules: &str) -> String {
    format!("{}{rules}", Puzzle::empty(Rules::default()))
}

fn step(technique: Technique, sketch: &str, effect: &str) -> Step {
    let step = steps(technique, sketch).into_iter().find(|step| has_effect(step, effect)).expect(sketch);
    checker::check(&step).unwrap();
    explanations::check(&step);
    step
}

#[test]
fn a_house_with_one_corner_of_a_rectangle_forbids_the_swap() {
    let fires = |rules, corners| !steps(UniqueRectangleType1, &format!("{} {corners}", empty(rules))).is_empty();
    let (on_diagonal, in_window) = ("r1c1:12 r1c4:12 r2c1:12", "r1c2:12 r1c5:12 r2c2:12");
    assert!(fires("", on_diagonal) && !fires("-x", on_diagonal));
    assert!(fires("", in_window) && !fires("-w", in_window));
    assert!(fires("-x", "r1c2:12 r1c3:12 r5c2:12") && fires("-w", "r2c2:12 r2c3:12 r5c2:12"));
}

#[test]
fn any_two_houses_intersect() {
    let diagonal = step(Pointing, &format!("{} 5@b1:15", empty("-x")), "r9c9-5");
    assert!(diagonal.text().contains("that is also the 5 of the main diagonal"), "{}", diagonal.text());
    step(Claiming, &format!("{} 5@r2:34", empty("-w")), "r4c2-5");
    step(Claiming, &format!("{:0<36}-j111112122222333333444444555555666666 5@r1:12345", ""), "r2c1-5");
}

#[test]
fn a_cell_that_sees_all_of_a_houses_places_loses_the_digit() {
    let seen = step(Claiming, &format!("{} 5@r1:15", empty("-x")), "r5c5-5");
    assert_eq!(seen.text(), "Row 1 must have its 5 in r1c1 or r1c5. As r5c5 sees both, it cannot be 5.");
    assert_eq!(seen.rating().tenths(), 31);
}

#[test]
fn the_law_of_leftovers_names_its_houses_and_its_two_sides() {
    let placing = step(LawOfLeftovers, &format!("{JIGSAW} r3c1#5"), "r2c3=5");
    assert_eq!(
        placing.text(),
        "Rows 1 and 2 hold the same digits as regions 1 and 2. Take away the cells that they share, and what is left \
         must match too: r2c3 on one side, and r3c1 on the other. The 5 in r3c1 needs a match on the other side, which \
         has only one place for it. So r2c3 must be 5."
    );
    let removing = step(LawOfLeftovers, &format!("{JIGSAW} r3c1:1234"), "r2c3-5");
    assert_eq!(removing.notation(), "r12 / b12; leftovers r2c3 = r3c1 => r2c3<>56");
}

#[test]
fn a_rule_says_what_the_puzzle_changes_in_it() {
    let rule = |technique, sketch: String| steps(technique, &sketch)[0].explanation().how_it_works.english();
    assert!(rule(HiddenSingle, format!("{JIGSAW} 5@r1:1")).ends_with("the regions take the place of boxes."));
    assert!(rule(NakedSingle, format!("{JIGSAW} r1c1:5")).starts_with("When every digit but one"));
    let both = rule(HiddenSingle, format!("{} 5@r1:1", empty("-x-w")));
    assert!(both.contains("diagonal") && both.contains("window") && !both.contains("region"), "{both}");
}
