//! What the player is told and shown.

use std::collections::BTreeSet;

use super::cases::steps;
use super::position;
use super::soundness::NEEDS_NESTED_NETS;
use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::engine::logic::ladder::LADDER;
use crate::engine::logic::links::Rule;
use crate::engine::logic::proof::{Branch, Inference, Proof};
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::{ArrowKind, Diagram, Explanation, Role, Step, Technique, instances, rule_of};
use crate::language::{ENGLISH, Text, text};

fn is_prose(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
        && text.ends_with(['.', '?', ')'])
        && !["  ", " ,", " .", "()", "{"].iter().any(|flaw| text.contains(flaw))
}

/// The words of a text, without their punctuation.
fn words(text: &str) -> Vec<&str> {
    text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

fn cell(word: &str) -> Option<Cell> {
    let &[b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9'] = word.as_bytes() else { return None };
    Some(Cell::meeting(usize::from(row - b'1'), usize::from(column - b'1')))
}

fn digit(word: &str) -> Option<Digit> {
    Digit::new(word.parse().ok()?)
}

/// Each pair of a cell and a digit that a clause joins, as "r1c2 or r1c3 is 4" and "the 4 in r1c2" do.
fn spoken_of(text: &str) -> CandidateSet {
    const JOINING: &str = "and or is are not must can cannot each both be only were would will \
                           hold all but one of have candidates left with";
    let named = |run: &[&str]| match *run {
        ["the" | "The", number, "in", place] => Some(Candidate::new(cell(place)?, digit(number)?)),
        _ => None,
    };
    let mut spoken: CandidateSet = words(text).windows(4).filter_map(named).collect();
    // "The 21 cage at r7c1" names a cage by its corner, and says nothing of that cell.
    let text = text.replace("the candidates", "candidates").replace("cage at ", "cage");
    for clause in text.split(['.', ':']) {
        let (mut cells, mut has_digit) = (CellSet::EMPTY, false);
        for word in words(clause) {
            if let Some(cell) = cell(word) {
                cells = CellSet::of(cell) | if std::mem::take(&mut has_digit) { CellSet::EMPTY } else { cells };
            } else if let Some(digit) = digit(word) {
                spoken |= CandidateSet::of(cells, DigitSet::of(digit));
                has_digit = true;
            } else if !JOINING.split(' ').any(|joining| joining == word) {
                cells = CellSet::EMPTY;
            }
        }
    }
    spoken
}

/// The indices of the sets that a text names. Each must be marked as one, so that the page can point at it.
fn named_sets(text: &Text) -> BTreeSet<u8> {
    let wording = ENGLISH.word(text);
    let marked: Vec<u8> = wording.places.iter().filter_map(|(_, place)| place.set).collect();
    let named = |pair: &[&str]| match (pair[0], pair[1].as_bytes()) {
        ("set" | "Set", &[letter @ b'A'..=b'Z']) => Some(letter - b'A'),
        _ => None,
    };
    assert_eq!(words(&wording.words).windows(2).filter_map(named).collect::<Vec<_>>(), marked, "{}", wording.words);
    marked.into_iter().collect()
}

fn coloured_sets(diagram: &Diagram) -> BTreeSet<u8> {
    diagram.cells.iter().filter_map(|&(_, role)| if let Role::Set(index) = role { Some(index) } else { None }).collect()
}

/// The page draws nothing but the diagram and the step's `effects`, so they must show all that the text speaks of.
fn check_picture(text: &str, diagram: &Diagram, effects: CandidateSet, state: &State) {
    let drawn: CandidateSet = diagram.candidates.iter().map(|&(candidate, _)| candidate).collect();
    assert_eq!(drawn.len(), diagram.candidates.len(), "a candidate has two colours: {text}");
    assert!((drawn - state.candidates()).is_empty(), "what is drawn is no candidate: {text}");
    assert!(diagram.arrows.iter().all(|arrow| drawn.contains(arrow.from) && drawn.contains(arrow.to)), "{text}");
    let missing: Vec<_> = ((spoken_of(text) & state.candidates()) - drawn - effects).iter().collect();
    assert_eq!(missing, [], "{text}");
    let marked: CellSet =
        (drawn | effects).iter().map(|it| it.cell).chain(diagram.cells.iter().flat_map(|it| it.0)).collect();
    let lit =
        |cell: Cell| marked.contains(cell) || diagram.houses.iter().any(|(house, _)| house.cells().contains(cell));
    assert!(words(text).into_iter().filter_map(cell).all(lit), "a cell is not shown: {text}");
}

/// What holds of every step's explanation.
pub(super) fn check(step: &Step) {
    let Explanation { nudge, region, text, how_it_works, diagram, proof, place, remove, .. } = step.explanation();
    let (evidence, context) = step.context().unwrap();
    let (sets, [nudge, text, how_it_works]) = (named_sets(&text), [nudge, text, how_it_works].map(|it| it.english()));
    let frames: Vec<String> = proof.iter().map(|frame| frame.text.english()).collect();
    for text in [&nudge, &text, &how_it_works].into_iter().chain(&frames) {
        assert!(is_prose(text) && !text.contains("no chain"), "{text}");
    }
    assert!(text.len() < 800 + 100 * context.sets.len(), "{text}");

    let has_rating = nudge.as_bytes().windows(2).any(|pair| pair[0] == b'.' && pair[1].is_ascii_digit());
    assert!(!has_rating && words(&nudge).into_iter().all(|word| cell(word).is_none()), "{nudge}");
    assert!(region.len() > 1, "{nudge}");

    let effects: CandidateSet = place.iter().chain(&remove).copied().collect();
    for conclusion in [&text].into_iter().chain(frames.last()) {
        assert!(effects.iter().all(|effect| conclusion.contains(&effect.cell.to_string())), "{conclusion}");
    }
    assert_ne!(diagram, Diagram::default());
    check_picture(&text, &diagram, effects, context.state);
    assert_eq!(sets, coloured_sets(&diagram), "{text}");
    for ((frame, words), index) in proof.iter().zip(&frames).zip(0..) {
        let is_last = index as usize + 1 == proof.len();
        check_picture(words, &frame.diagram, if is_last { effects } else { CandidateSet::EMPTY }, context.state);
        assert!(frame.after.map_or(index == 0, |after| after < index));
        assert!(is_last || named_sets(&frame.text) == coloured_sets(&frame.diagram), "{words}");
    }
    for link in evidence.proof().iter().flat_map(Proof::branches).flat_map(|branch| &branch.links) {
        if let Inference::Strong { rule: Rule::Set(cells), .. } = link {
            assert!(diagram.cells.iter().any(|(set, role)| set == cells && matches!(role, Role::Set(_))), "{text}");
        }
    }
}

#[test]
fn each_almost_locked_set_has_a_name_and_a_colour_and_shows_all_its_candidates() {
    let shown = steps(Technique::AlsXz, "r1c1:12 r1c2:23 r5c1:14 r5c3:34")[0].explanation();
    let text = shown.text.english();
    assert!(text.starts_with("Set A (r5c1 and r5c3) will hold all but one of 1, 3 and 4."), "{text}");
    let cells = |indices: [usize; 2]| indices.into_iter().map(Cell::at).collect();
    assert_eq!(shown.diagram.cells, [(cells([36, 38]), Role::Set(0)), (cells([0, 1]), Role::Set(1))]);
    assert_eq!(shown.diagram.candidates.len(), 8);
    assert_eq!(shown.diagram.candidates.iter().filter(|(_, role)| *role == Role::Plain).count(), 4);
}

#[test]
fn a_naked_single_shows_a_digit_for_each_that_it_cannot_be() {
    let shown =
        steps(Technique::NakedSingle, "r1c4#1 r1c5#2 r1c6#3 r4c1#4 r5c1#5 r6c1#6 r2c2#7 r3c3#8")[0].explanation();
    let witnesses: CellSet = [3, 4, 5, 27, 36, 45, 10, 20].into_iter().map(Cell::at).collect();
    assert!(shown.diagram.cells.contains(&(witnesses, Role::Special)));
}

#[test]
fn a_hidden_single_shows_the_digits_that_rule_out_the_other_cells() {
    let explanation = steps(Technique::HiddenSingle, "r2c4#5 r3c7#5 r4c1#5 r7c2#5 r9c9#5")[0].explanation();
    assert_eq!(explanation.nudge.english(), "Where can the 5 go in box 1?");
    let blockers: CellSet = [12, 24, 27, 55].into_iter().map(Cell::at).collect();
    assert_eq!(explanation.diagram.cells, [(blockers, Role::Special)]);
}

#[test]
fn a_single_that_rests_on_a_struck_candidate_says_so() {
    let Explanation { text, diagram, .. } =
        steps(Technique::HiddenSingle, "r2c4#5 r3c7#5 r4c1#5 r1c2-5")[0].explanation();
    assert!(diagram.cells.contains(&(CellSet::of(Cell::at(1)), Role::Other)));
    let text = text.english();
    assert!(text.contains("5 has already been ruled out of r1c2"), "{text}");
}

#[test]
fn a_chain_is_told_link_by_link() {
    let explanation = steps(Technique::Skyscraper, "5@r1:14 5@r5:15")[0].explanation();
    assert_eq!(
        explanation.proof.iter().map(|frame| frame.text.english()).collect::<Vec<_>>()[..4],
        [
            "Suppose that r1c4 is not 5.",
            "Then r1c1 is 5, as row 1 has nowhere else for its 5.",
            "Then r5c1 is not 5, as column 1 already has its 5 in r1c1.",
            "Then r5c5 is 5, as row 5 has nowhere else for its 5.",
        ]
    );
    let kinds: Vec<_> = explanation.diagram.arrows.iter().map(|arrow| arrow.kind).collect();
    assert_eq!(kinds, [ArrowKind::Strong, ArrowKind::Weak, ArrowKind::Strong]);
}

#[test]
fn a_case_that_contradicts_itself_says_so() {
    const SAID: &str = "That contradicts the start of this case";
    let mut told = 0;
    for step in instances(&position(NEEDS_NESTED_NETS), Technique::CellForcingChain) {
        let proof = step.context().unwrap().0.proof().unwrap();
        let cases = proof.branches();
        let is_impossible = |case: &&Branch| case.supposed.excludes(case.end(), step.state().unwrap());
        let impossible = cases.iter().filter(is_impossible).count();
        assert_eq!(step.explanation().proof.iter().filter(|it| it.text.english().contains(SAID)).count(), impossible);
        assert!(cases.len() > 4 || step.text().matches(SAID).count() == impossible, "{}", step.text());
        told += impossible;
    }
    assert!(told > 0);
}

#[test]
fn a_net_gives_the_reason_for_each_lost_option() {
    let explanation = steps(Technique::ForcingNet, "r1c1:12 r1c5:13 r5c1:23")[0].explanation();
    assert_eq!(
        explanation.proof[3].text.english(),
        "Now r1c1 cannot be 1 or 2, because of the 1 in r1c5 and the 2 in r5c1. That leaves no digit for r1c1, which \
         is impossible."
    );
}

#[test]
fn a_conclusion_has_a_sentence_for_each_group_of_cells_that_lose_the_same_digits() {
    for (sketch, ending) in [
        ("12@r1:15 r1c1:123 r1c5:123", " So r1c1 and r1c5 cannot be 3."),
        ("12@r1:15 r1c1:123 r1c5:1245", " So r1c1 cannot be 3. Also, r1c5 cannot be 4 or 5."),
    ] {
        let text = steps(Technique::HiddenPair, sketch)[0].text();
        assert!(text.ends_with(ending), "{text}");
    }
}

#[test]
fn many_removals_are_listed_by_digit_or_by_cell_whichever_is_shorter() {
    for (sketch, ending) in [
        ("123@r1:159 r1c1:1234 r1c5:12345 r1c9:1235", " So remove 4 from r1c1 and r1c5. Remove 5 from r1c5 and r1c9."),
        (
            "123@r1:159 r1c1:12345 r1c5:12356 r1c9:1237",
            " So remove 4 and 5 from r1c1. Remove 5 and 6 from r1c5. Remove 7 from r1c9.",
        ),
    ] {
        let text = steps(Technique::HiddenTriple, sketch)[0].text();
        assert!(text.ends_with(ending), "{text}");
    }
}

#[test]
fn a_rule_explains_seeing_just_where_it_speaks_of_it() {
    for &technique in Technique::ALL {
        let rule = rule_of(technique).english();
        let own_words = rule.strip_suffix(&text!(HowSeeing).english());
        assert_eq!(own_words.unwrap_or(&rule).contains(" sees "), own_words.is_some(), "{rule}");
    }
}

#[test]
fn the_ladder_is_in_order_and_names_each_technique_once() {
    assert!(LADDER.is_sorted_by_key(|rung| rung.rating));
    let listed: Vec<_> = LADDER.iter().map(|rung| rung.technique).chain([Technique::Search]).collect();
    assert_eq!(listed, Technique::ALL);
}

#[test]
fn the_manual_lists_the_ladder() {
    let manual = include_str!("../../../../docs/techniques.md");
    for rung in LADDER {
        let name = rung.technique.name().english();
        let row = manual.lines().find(|line| line.starts_with(&format!("| {name} |")));
        assert!(row.is_some_and(|row| row.contains(&format!("| {}", rung.rating))), "{name}");
    }
}
