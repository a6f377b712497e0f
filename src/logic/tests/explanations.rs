//! What the player is told and shown.

use super::cases::steps;
use crate::board::{Cell, CellSet};
use crate::logic::ladder::LADDER;
use crate::logic::{Picture, Role, Step, Technique, catalogue};

fn is_prose(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
        && text.ends_with(['.', '?', ')'])
        && !["  ", " ,", " .", "()", "{"].iter().any(|flaw| text.contains(flaw))
}

/// What holds of every step's explanation.
pub(super) fn check(step: &Step) {
    let (explanation, state) = (step.explanation(), step.context().unwrap().1.state);
    for text in [&explanation.nudge, &explanation.text, &explanation.how_it_works]
        .into_iter()
        .chain(explanation.proof.iter().map(|it| &it.text))
    {
        assert!(is_prose(text), "{text}");
    }
    assert!(explanation.text.len() < 800, "{}", explanation.text);
    for effect in explanation.place.iter().chain(&explanation.remove) {
        assert!(explanation.text.contains(&effect.cell.to_string()), "{}", explanation.text);
        assert!(!explanation.nudge.contains(&effect.cell.to_string()), "{}", explanation.nudge);
    }
    assert!(explanation.region.len() > 1, "{}", explanation.nudge);
    assert_ne!(explanation.picture, Picture::default());
    for picture in explanation.proof.iter().map(|frame| &frame.picture).chain([&explanation.picture]) {
        let ends = picture.arrows.iter().flat_map(|arrow| [arrow.from, arrow.to]);
        let mut drawn = picture.candidates.iter().map(|&(candidate, _)| candidate).chain(ends);
        assert!(drawn.all(|it| state.digits(it.cell).contains(it.digit)), "{}", explanation.text);
    }
    assert!(
        explanation.proof.iter().zip(0..).all(|(frame, index)| frame.after.map_or(index == 0, |after| after < index))
    );
}

#[test]
fn a_hidden_single_shows_the_digits_that_rule_out_the_other_cells() {
    let explanation = steps(Technique::HiddenSingle, "r2c4#5 r3c7#5 r4c1#5 r7c2#5 r9c9#5")[0].explanation();
    assert_eq!(explanation.nudge, "Where can a 5 go in box 1?");
    let blockers: CellSet = [12, 24, 27, 55].into_iter().map(Cell::at).collect();
    assert_eq!(explanation.picture.cells, [(blockers, Role::Special)]);
}

#[test]
fn a_single_that_rests_on_a_struck_candidate_says_so() {
    let text = steps(Technique::HiddenSingle, "r2c4#5 r3c7#5 r4c1#5 r1c2-5")[0].text();
    assert!(text.contains("5 has already been ruled out of r1c2"), "{text}");
}

#[test]
fn a_chain_is_told_link_by_link() {
    let explanation = steps(Technique::Skyscraper, "5@r1:14 5@r5:15")[0].explanation();
    assert_eq!(
        explanation.proof.iter().map(|frame| frame.text.as_str()).collect::<Vec<_>>()[..4],
        [
            "Suppose that r1c4 is not 5.",
            "Then r1c1 is 5, as row 1 has nowhere else for its 5.",
            "Then r5c1 is not 5, as column 1 already has its 5 in r1c1.",
            "Then r5c5 is 5, as row 5 has nowhere else for its 5.",
        ]
    );
    assert_eq!(explanation.picture.arrows.iter().map(|arrow| arrow.strong).collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn a_net_gives_the_reason_for_each_lost_option() {
    let explanation = steps(Technique::ForcingNet, "r1c1:12 r1c5:13 r5c1:23")[0].explanation();
    assert_eq!(
        explanation.proof[3].text,
        "Now r1c1 cannot be 1 (r1c5 is 1), nor 2 (r5c1 is 2). So no digit fits in r1c1, which is impossible."
    );
}

#[test]
fn the_catalogue_is_in_order_and_names_each_technique_once() {
    let topics = catalogue();
    assert!(topics.is_sorted_by_key(|topic| topic.rating));
    let listed: Vec<_> = topics.iter().map(|topic| topic.technique).chain([Technique::Search]).collect();
    assert_eq!(listed, Technique::ALL);
}

#[test]
fn the_manual_lists_the_ladder() {
    let manual = include_str!("../../../docs/techniques.md");
    for rung in LADDER {
        let row = manual.lines().find(|line| line.starts_with(&format!("| {} |", rung.technique.name())));
        assert!(row.is_some_and(|row| row.contains(&format!("| {}", rung.rating))), "{}", rung.technique.name());
    }
}
