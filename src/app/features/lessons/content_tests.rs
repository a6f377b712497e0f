use super::bank::BankPosition;
use super::content::LessonContent;
use super::course::{LESSONS, Setting};
use super::drill::{Drill, DrillKind, Goal};
use super::marking::Feedback;
use super::topic::Topic;
use crate::engine::board::{Candidate, Candidates, Kind, Position};
use crate::engine::explain::scan;
use crate::engine::logic::{Family, Role, Step, Technique};
use crate::language::Text;

fn drill(topic: Topic, round: usize) -> Drill {
    Drill::set(DrillKind::Named(topic), round, round as u64).unwrap_or_else(|| panic!("{topic:?}"))
}

fn banked() -> impl Iterator<Item = Topic> {
    Topic::all().filter(|topic| !matches!(topic.setting(), Setting::OfKind(..)))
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
    assert_eq!(own, ["hidden-single-in-line", "notes", "6x6", "diagonal", "windoku", "jigsaw"]);
    assert!(LESSONS.len() >= 20);
}

#[test]
fn every_example_is_a_step_of_its_position_and_no_near_miss_is() {
    for topic in Topic::course() {
        let (LessonContent { example, miss, .. }, technique) = (LessonContent::of(topic), topic.technique());
        let (position, step) = example.unwrap_or_else(|| panic!("{}", topic.id()));
        let shown = [step.place, step.remove].concat();
        assert!(step.technique == technique && scanned(&position, technique).contains(&shown), "{}", topic.id());
        assert_eq!(miss.is_none(), topic.lesson().unwrap().miss.is_empty());
        let Some(miss) = miss else { continue };

        let finds_it = |position: &Position| scanned(position, technique).concat().iter().any(|it| shown.contains(it));
        assert!(!finds_it(&miss.position), "{}", topic.id());
        let gaps = (step.region - miss.position.grid().filled()).len();
        assert!(technique != Technique::FullHouse || gaps == 2);
        let Candidate { cell, digit } = miss.spoiler;
        assert!(miss.position.candidates()[cell].contains(digit) && !position.candidates()[cell].contains(digit));
        assert!(topic.has_notes() || [position.struck, miss.position.struck] == [Candidates::NONE; 2]);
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
    let texts: Vec<_> = Topic::course()
        .map(|topic| {
            let LessonContent { idea, spot, example, miss } = LessonContent::of(topic);
            let steps = (0..4).flat_map(|round| drill(topic, round).answers).chain(example.map(|it| it.1));
            let worked = Text::sentences(steps.flat_map(|step| [step.text, step.nudge]));
            let idea = Text::sentences(idea);
            let taught = topic.title().then(idea.clone());
            let used = Text::sentences([
                idea,
                topic.task().unwrap_or_default(),
                spot.unwrap(),
                miss.map(|it| it.text).unwrap_or_default(),
                worked,
            ]);
            (topic.id(), taught.english().to_lowercase(), used.english().to_lowercase())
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
    assert_eq!(banked().count(), Technique::ALL.len() - undrilled);
    for topic in banked() {
        let count = BankPosition::all(topic).len();
        let drills: Vec<_> = (0..=count).map(|round| drill(topic, round)).collect();
        for (index, Drill { position, answers, solution, .. }) in drills.iter().enumerate() {
            assert!(drills[..index].iter().all(|earlier| earlier.position.puzzle() != position.puzzle()));
            assert!(position.grid().is_within(solution) && position.puzzle().solve().any() == Some(*solution));
            assert!(position.struck.iter().all(|it| solution.get(it.cell) != Some(it.digit)));
            assert!(answers.iter().all(|answer| answer.technique == topic.technique()), "{}", topic.id());
        }
        assert!(count >= 3, "{} has {count}", topic.id());
    }
}

#[test]
fn every_position_of_the_bank_has_its_technique() {
    for topic in Topic::all() {
        for source in BankPosition::all(topic) {
            assert!(
                !crate::engine::logic::instances(&source.position(), topic.technique()).is_empty(),
                "{}",
                topic.id()
            );
        }
    }
}

#[test]
fn marking_agrees_with_scan_on_every_key_in_every_cell() {
    for topic in Topic::all().filter(|topic| topic.technique().family() != Family::Forcing) {
        let drill = drill(topic, 1);
        let is_placing = |picks: &[Candidate]| drill.solution.get(picks[0].cell) == Some(picks[0].digit);
        let mut steps = scanned(&drill.position, topic.technique());
        steps.retain(|step| is_placing(step) == (drill.goal == Goal::Place));
        if matches!(topic.setting(), Setting::InBox | Setting::InLine) {
            let is_in_box = |it: Candidate| {
                let places = drill
                    .position
                    .rules
                    .region_of(it.cell)
                    .cells()
                    .iter()
                    .filter(|&cell| drill.position.candidates()[cell].contains(it.digit));
                places.count() == 1
            };
            // One that is alone in its line too may be found either way.
            steps.retain(|step| {
                is_in_box(step[0]) == (topic == Topic::of(Technique::HiddenSingle))
                    || drill.answers.iter().any(|it| it.place == *step)
            });
            assert!(topic != Topic::of(Technique::HiddenSingle) || steps.iter().all(|step| is_in_box(step[0])));
        }
        let rules = &drill.position.rules;
        for pick in
            rules.cells().iter().flat_map(|cell| rules.digits().iter().map(move |digit| Candidate::new(cell, digit)))
        {
            let is_open = match drill.goal {
                Goal::Place => drill.position.grid().get(pick.cell).is_none(),
                Goal::Remove => drill.position.candidates()[pick.cell].contains(pick.digit),
            };
            let (is_true, is_step) =
                (is_placing(&[pick]) == (drill.goal == Goal::Place), steps.concat().contains(&pick));
            let is_right = match drill.mark(&[], pick) {
                Feedback::Solved(_) => steps.contains(&vec![pick]),
                Feedback::Begun(_) => is_step && !steps.contains(&vec![pick]),
                Feedback::Aside(_) => is_open && is_true && !is_step,
                Feedback::Wrong(why) => {
                    is_open && (!is_true || (!is_step && why.english().contains("part of the pattern")))
                }
                Feedback::Void(_) => !is_open,
            };
            assert!(is_right, "{} {pick:?}: {:?}", topic.id(), drill.mark(&[], pick));
        }
        for step in steps {
            let (last, earlier) = step.split_last().unwrap();
            assert!(matches!(drill.mark(earlier, *last), Feedback::Solved(_)), "{}", topic.id());
        }
    }
}

#[test]
fn a_true_answer_by_another_technique_is_named_and_counts_only_in_a_mixed_drill() {
    let topic = Topic::of(Technique::NakedPair);
    let aside = |round| {
        let drill = drill(topic, round);
        let pick = drill.others.iter().find(|it| matches!(drill.mark(&[], it.0), Feedback::Aside(_))).copied()?;
        Some((round, drill, pick))
    };
    let (round, named, (pick, technique)) = (0..10).find_map(aside).unwrap();
    assert!(
        matches!(named.mark(&[], pick), Feedback::Aside(text) if text.english().contains(&technique.name().english()))
    );
    let mixed = Drill::set(DrillKind::Mixed(topic), round, round as u64).unwrap();
    assert!(matches!(mixed.mark(&[], pick), Feedback::Solved(_) | Feedback::Begun(_)));
}

#[test]
fn a_digit_that_clashes_is_told_where() {
    let drill = drill(Topic::Lesson(0), 0);
    let cell = drill.answers[0].place[0].cell;
    let (holder, digit) = drill.position.grid().digits().find(|(other, _)| other.row() == cell.row()).unwrap();
    let why = format!("{cell} cannot be {digit}: row {} already has one, in {holder}.", cell.row() + 1);
    let Feedback::Wrong(said) = drill.mark(&[], Candidate::new(cell, digit)) else { panic!("not marked as wrong") };
    assert_eq!(said.english(), why);
}

#[test]
fn the_rules_go_through_a_row_a_column_and_a_box() {
    for (round, seed) in (0..3).flat_map(|round| (0..10).map(move |seed| (round, seed))) {
        let drill = Drill::set(DrillKind::Rules(round), seed, seed as u64).unwrap();
        assert_eq!(drill.answers[0].diagram.houses[0].0.kind(), DrillKind::RULES[round]);
        assert_eq!(drill.position.rules.kind(), Some(Kind::Four));
    }
}

#[test]
fn a_note_of_the_pattern_is_never_praised_even_if_it_is_false() {
    let drill = drill(Topic::of(Technique::XWing), 1);
    for &(corner, _) in drill.answers[0].diagram.candidates.iter().filter(|it| it.1 == Role::Main) {
        assert!(
            matches!(drill.mark(&[], corner), Feedback::Wrong(why) if why.english().contains("part of the pattern"))
        );
    }
}

#[test]
fn in_a_mixed_drill_the_drills_own_step_is_not_cut_short_by_another() {
    let topic = Topic::of(Technique::XWing);
    for round in 0..12 {
        let drill = Drill::set(DrillKind::Mixed(topic), round, round as u64).unwrap();
        let removals = &drill.answers[0].remove;
        let marks: Vec<Feedback> =
            (0..removals.len()).map(|made| drill.mark(&removals[..made], removals[made])).collect();
        let solved =
            marks.iter().find_map(|mark| if let Feedback::Solved(answer) = mark { Some(*answer) } else { None });
        assert_eq!(drill.answers[solved.unwrap()].technique, Technique::XWing, "{round}");
    }
}
