use super::bank::Source;
use super::lessons::LESSONS;
use super::*;
use crate::engine::board::{Candidate, Candidates, Cell, Digit, Position};
use crate::engine::explain::scan;
use crate::engine::logic::{Family, Step, Technique};
use crate::engine::search::solve;

fn drill(subject: Subject, round: usize) -> Drill {
    Drill::set(Order::Named(subject), round, round as u64).unwrap_or_else(|| panic!("{subject:?}"))
}

fn effects(step: &Step) -> Vec<Candidate> {
    [step.placements(), step.removals()].concat()
}

fn scanned(position: &Position, technique: Technique) -> Vec<Vec<Candidate>> {
    scan(position).iter().filter(|step| step.kind() == technique).map(effects).collect()
}

/// Players' progress is stored under these. Add to the list, and never change or drop one.
#[test]
fn lessons_keep_their_ids() {
    let own: Vec<_> = LESSONS.iter().filter(|it| it.id != it.technique.id()).map(|it| it.id).collect();
    assert_eq!(own, ["hidden-single-in-line", "notes"]);
    assert!(LESSONS.len() >= 20);
}

#[test]
fn every_example_is_a_step_of_its_position_and_no_near_miss_is() {
    for subject in Subject::course() {
        let (Primer { example, miss, .. }, technique) = (Primer::of(subject), subject.technique());
        let ((position, step), miss) = example.zip(miss).unwrap_or_else(|| panic!("{subject:?}"));
        let shown = [step.place, step.remove].concat();
        assert!(step.technique == technique && scanned(&position, technique).contains(&shown), "{}", subject.id());

        let finds_it = |position: &Position| scanned(position, technique).concat().iter().any(|it| shown.contains(it));
        assert!(!finds_it(&miss.position), "{}", subject.id());
        let gaps = (step.region - miss.position.grid().filled()).len();
        assert!(technique != Technique::FullHouse || gaps == 2);
        let Candidate { cell, digit } = miss.spoiler;
        assert!(miss.position.candidates()[cell].contains(digit) && !position.candidates()[cell].contains(digit));
        assert!(subject.has_notes() || [position.struck, miss.position.struck] == [Candidates::NONE; 2]);
    }
}

#[test]
fn no_term_comes_before_the_lesson_that_teaches_it() {
    let terms = [
        ("r3c5", "full-house"),
        ("hidden single", "hidden-single"),
        ("naked single", "naked-single"),
        ("candidate", "notes"),
        ("note", "notes"),
        ("naked pair", "naked-pair"),
        ("fish", "x-wing"),
        (" fin ", "finned-x-wing"),
        (" sees ", "skyscraper"),
        ("strong link", "skyscraper"),
        ("pivot", "xy-wing"),
        ("pincer", "xy-wing"),
        ("weak link", "x-chain"),
        ("chain", "x-chain"),
    ];
    let texts: Vec<_> = Subject::course()
        .map(|subject| {
            let Primer { idea, spot, example, miss } = Primer::of(subject);
            let steps = (0..4).flat_map(|round| drill(subject, round).answers).chain(example.map(|it| it.1));
            let worked: String = steps.flat_map(|step| [step.text, step.nudge]).collect();
            (
                subject.id(),
                format!("{} {idea}", subject.title()).to_lowercase(),
                [idea, subject.task().unwrap_or_default().into(), spot.unwrap(), miss.unwrap().text, worked]
                    .concat()
                    .to_lowercase(),
            )
        })
        .collect();
    for (term, id) in terms {
        let taught = texts.iter().position(|it| it.0 == id).unwrap();
        assert!(texts[taught].1.contains(term), "{id} does not teach {term}");
        assert_eq!(texts[..taught].iter().find(|it| it.2.contains(term)).map(|it| it.0), None, "{term}");
    }
}

#[test]
fn every_technique_but_nested_nets_and_exotic_patterns_has_sound_drills_that_do_not_repeat() {
    let undrilled = Technique::ALL.iter().filter(|it| it.family() == Family::Exotic).count();
    assert_eq!(Subject::all().count(), Technique::ALL.len() - undrilled);
    for subject in Subject::all() {
        let count = Source::all(subject).len();
        let drills: Vec<_> = (0..=count).map(|round| drill(subject, round)).collect();
        for (index, Drill { position, answers, solution, .. }) in drills.iter().enumerate() {
            assert!(drills[..index].iter().all(|earlier| earlier.position.givens != position.givens));
            assert!(position.grid().is_within(solution) && solve(&position.givens).any() == Some(*solution));
            assert!(position.struck.iter().all(|it| solution.get(it.cell) != Some(it.digit)));
            assert!(answers.iter().all(|answer| answer.technique == subject.technique()), "{}", subject.id());
        }
        assert!(count >= 3, "{} has {count}", subject.id());
    }
}

#[test]
fn every_position_of_the_bank_has_its_technique() {
    for subject in Subject::all() {
        for source in Source::all(subject) {
            assert!(
                !crate::engine::logic::instances(&source.position(), subject.technique()).is_empty(),
                "{}",
                subject.id()
            );
        }
    }
}

#[test]
fn marking_agrees_with_scan_on_every_key_in_every_cell() {
    for subject in Subject::all().filter(|subject| subject.technique().family() != Family::Forcing) {
        let drill = drill(subject, 1);
        let is_placing = |picks: &[Candidate]| drill.solution.get(picks[0].cell) == Some(picks[0].digit);
        let mut steps = scanned(&drill.position, subject.technique());
        steps.retain(|step| is_placing(step) == (drill.goal == Goal::Place));
        for pick in Cell::all().flat_map(|cell| Digit::all().map(move |digit| Candidate::new(cell, digit))) {
            let is_open = match drill.goal {
                Goal::Place => drill.position.grid().get(pick.cell).is_none(),
                Goal::Remove => drill.position.candidates()[pick.cell].contains(pick.digit),
            };
            let (is_true, is_step) =
                (is_placing(&[pick]) == (drill.goal == Goal::Place), steps.concat().contains(&pick));
            let is_right = match drill.mark(&[], pick) {
                Mark::Solved(_) => steps.contains(&vec![pick]),
                Mark::Begun(_) => is_step && !steps.contains(&vec![pick]),
                Mark::Aside(_) => is_open && is_true && !is_step,
                Mark::Wrong(_) => is_open && !is_true,
                Mark::Void(_) => !is_open,
            };
            assert!(is_right, "{} {pick:?}: {:?}", subject.id(), drill.mark(&[], pick));
        }
        for step in steps {
            let (last, earlier) = step.split_last().unwrap();
            assert!(matches!(drill.mark(earlier, *last), Mark::Solved(_)), "{}", subject.id());
        }
    }
}

#[test]
fn a_true_answer_by_another_technique_is_named_and_counts_only_in_a_mixed_drill() {
    let subject = Subject::of(Technique::NakedPair);
    let aside = |round| {
        let drill = drill(subject, round);
        let pick = drill.others.iter().find(|it| matches!(drill.mark(&[], it.0), Mark::Aside(_))).copied()?;
        Some((round, drill, pick))
    };
    let (round, named, (pick, technique)) = (0..10).find_map(aside).unwrap();
    assert!(matches!(named.mark(&[], pick), Mark::Aside(text) if text.contains(technique.name())));
    let mixed = Drill::set(Order::Mixed(subject), round, round as u64).unwrap();
    assert!(matches!(mixed.mark(&[], pick), Mark::Solved(_) | Mark::Begun(_)));
}

#[test]
fn a_digit_that_clashes_is_told_where() {
    let drill = drill(Subject::Lesson(0), 0);
    let cell = drill.answers[0].place[0].cell;
    let (holder, digit) = drill.position.grid().digits().find(|(other, _)| other.row() == cell.row()).unwrap();
    let why = format!("{cell} cannot be {digit}: row {} already has one, in {holder}.", cell.row() + 1);
    assert_eq!(drill.mark(&[], Candidate::new(cell, digit)), Mark::Wrong(why));
}

#[test]
fn the_rules_go_through_a_row_a_column_and_a_box() {
    for (round, seed) in (0..3).flat_map(|round| (0..10).map(move |seed| (round, seed))) {
        let drill = Drill::set(Order::Rules(round), seed, seed as u64).unwrap();
        assert_eq!(drill.answers[0].picture.houses[0].0.kind(), Order::RULES[round]);
    }
}
