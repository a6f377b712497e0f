//! Steps as forums write them, and a net's outline.

use super::cases::{has_effect, steps};
use super::position;
use super::soundness::NEEDS_NESTED_NETS;
use crate::engine::logic::Technique::{self, *};
use crate::engine::logic::{Explanation, Rating, Role, Uniqueness, path};

fn written(technique: Technique, sketch: &str, effect: &str) -> String {
    steps(technique, sketch).iter().find(|step| has_effect(step, effect)).expect(sketch).notation()
}

#[test]
fn chains_are_written_in_eureka_and_other_steps_by_their_digits_and_cells() {
    for (technique, sketch, effect, notation) in [
        (Skyscraper, "5@r1:14 5@r5:15", "r2c5-5", "(5)r1c4 = (5)r1c1 - (5)r5c1 = (5)r5c5 => r23c5,r46c4<>5"),
        (
            XyChain,
            "r1c1:12 r1c5:23 r5c5:34 r5c9:14",
            "r1c9-1",
            "(1=4)r5c9 - (4=3)r5c5 - (3=2)r1c5 - (2=1)r1c1 => r1c9,r5c1<>1",
        ),
        (AlsXz, "r1c1:12 r1c2:23 r5c1:14 r5c3:34", "r4c2-3", "(3=41)r5c13 - (1=23)r1c12 => r123c3,r456c2<>3"),
        (
            AlternatingInferenceLoop,
            "1@r1:15 2@c5:15 r5c1:12",
            "r1c5-3",
            "(1=2)r5c1 - (2)r5c5 = (2-1)r1c5 = (1)r1c1 - loop => r2346789c1<>1, r5c2346789<>2, r1c5<>3456789",
        ),
        (
            DeathBlossom,
            "r5c5:123 r5c1:14 r5c2:24 r4c4:34",
            "r5c4-4",
            "(1)r5c5 - (1=4)r5c1\n|| (2)r5c5 - (2=4)r5c2\n|| (3)r5c5 - (3=4)r4c4 => r4c123,r5c46<>4",
        ),
        (ForcingNet, "r1c1:12 r1c5:13 r5c1:23", "r5c5-3", "r5c5=3 -> r1c5=1, r5c1=2, r1c1 empty => r5c5<>3"),
        (HiddenSingle, "5@b1:1", "r1c1=5", "r1c1=5"),
        (NakedPair, "r1c1:12 r1c5:12", "r1c9-1", "(12)r1c15 => r1c2346789<>12"),
        (XWing, "5@r1:25 5@r4:25", "r7c2-5", "(5)r14c25 => r2356789c25<>5"),
    ] {
        assert_eq!(written(technique, sketch, effect), notation);
    }
}

fn nets() -> impl Iterator<Item = Explanation> {
    let steps = path(&position(NEEDS_NESTED_NETS), Uniqueness::Proven, Rating::MAX);
    steps.filter(|step| matches!(step.kind(), ForcingNet | NestedForcingNet)).map(|step| step.explanation())
}

#[test]
fn a_large_net_leads_with_a_few_marks_in_order() {
    let large: Vec<Explanation> = nets().filter(|net| net.proof.len() > 8).collect();
    assert!(large.len() >= 5 && large.iter().any(|net| net.technique == NestedForcingNet));
    for Explanation { text, diagram, .. } in large {
        let text = text.english();
        assert!(text.starts_with("This is an outline") && text.contains(". Then "), "{text}");
        assert!(diagram.candidates.len() <= 15 && diagram.arrows.len() <= 6, "{text}");
        assert!(diagram.numbers[0].1 == 1 && diagram.numbers.is_sorted_by(|one, next| one.1 < next.1), "{text}");
    }
}

#[test]
fn a_nets_links_count_up_and_agree_with_its_outline() {
    for net in nets() {
        let trail = std::iter::successors(net.proof.last(), |frame| net.proof.get(frame.after? as usize));
        let mut numbers: Vec<_> = trail.flat_map(|frame| frame.diagram.numbers.clone()).collect();
        numbers.reverse();
        assert!(numbers.iter().zip(1..).all(|(&(_, number), turn)| number == turn), "{}", net.text.english());
        for numbered in &net.diagram.numbers {
            assert!(numbers.contains(numbered), "{}", net.text.english());
            assert!(net.diagram.candidates.iter().any(|&(it, role)| it == numbered.0 && role != Role::Other));
        }
    }
}

#[test]
fn a_trial_can_be_passed_over() {
    let net = nets().find(|net| net.technique == NestedForcingNet).unwrap();
    let trial = net.proof.iter().position(|frame| frame.text.english().starts_with("Now start a trial")).unwrap();
    assert!(net.proof[net.past_the_part(trial).unwrap()].text.english().starts_with("That trial fails"));
    assert_eq!(net.past_the_part(0), None);
}
