//! The famous patterns: their forms, their near misses, and the puzzles that they are known from.

use super::cases::{has_effect, steps};
use super::{checker, explanations, position, soundness};
use crate::engine::board::{Position, shuffled};
use crate::engine::logic::Technique::{JuniorExocet, Medusa, MultiSectorLockedSet, SkLoop, Tridagon};
use crate::engine::logic::{Rating, Step, Technique, Uniqueness, instances, path, scan, steps_up_to, way_to_digit};
use crate::engine::search::solve;

pub(super) const EASTER_MONSTER: &str =
    "100000002090400050006000700050903000000070000000850040700000600030009080002000001";
pub(super) const GOLDEN_NUGGET: &str =
    "000000039000001005003050800008090006070002000100400000009080050020000600400700000";

/// The base r1c1 and r1c2, and the targets r2c4 and r3c7. Rows 4 and 7 cover columns 3, 4 and 7.
const EXOCET: &str = "r1c1:123 r1c2:123 123@c3:12347 123@c4:1247 123@c7:1347";
/// All but the rising diagonal of box 5.
const THREE_DIAGONALS: &str = "r1c1:123 r2c2:123 r3c3:123 r1c4:123 r2c5:123 r3c6:123 r4c1:123 r5c2:123 r6c3:123";

/// The technique's steps, each checked for its logic and its words.
fn checked(technique: Technique, sketch: &str) -> Vec<Step> {
    let steps = steps(technique, sketch);
    steps.iter().for_each(|step| checker::check(step).unwrap());
    steps.iter().for_each(explanations::check);
    steps
}

/// Whether one step has all these effects.
fn gives(technique: Technique, sketch: &str, effects: &str) -> bool {
    checked(technique, sketch).iter().any(|step| effects.split(' ').all(|effect| has_effect(step, effect)))
}

/// Where singles, intersections, subsets and all else up to a hidden quad have run out.
fn stalled(puzzle: &Position) -> Position {
    let mut position = puzzle.clone();
    path(puzzle, Uniqueness::Proven, Rating::from_tenths(54)).for_each(|step| step.apply(&mut position));
    position
}

/// A loop around r2c2, r2c8, r8c8 and r8c2, whose links have these digits, clockwise from row 2.
fn sk_loop(links: [&str; 8]) -> String {
    let pairs =
        ["r2c7 r2c9", "r1c8 r3c8", "r7c8 r9c8", "r8c7 r8c9", "r8c1 r8c3", "r7c2 r9c2", "r1c2 r3c2", "r2c1 r2c3"];
    let cells = pairs.iter().enumerate().flat_map(|(at, pair)| pair.split(' ').map(move |cell| (at, cell)));
    cells.map(|(at, cell)| format!("{cell}:{}{} ", links[at], links[(at + 1) % 8])).collect()
}

#[test]
fn the_famous_puzzles_have_their_patterns_however_they_are_shuffled() {
    for (puzzle, technique, removals) in
        [(EASTER_MONSTER, SkLoop, 13), (EASTER_MONSTER, MultiSectorLockedSet, 13), (GOLDEN_NUGGET, JuniorExocet, 1)]
    {
        for seed in 0..12 {
            let position = stalled(&shuffled(&position(puzzle), seed));
            let (steps, solution) = (instances(&position, technique), solve(&position.givens).any().unwrap());
            assert!(steps.iter().any(|step| step.remove.len() >= removals), "{technique:?} {seed}");
            steps.iter().for_each(|step| soundness::check(step, &solution));
        }
    }
}

#[test]
fn each_is_written_for_a_forum_with_its_parts_named() {
    for (technique, sketch, notation) in [
        (SkLoop, EASTER_MONSTER, "16 cells r1379c28,r28c1379; 16 links 38r2 16b3 39c8 27b9 45r8 16b7 48c2 27b1"),
        (JuniorExocet, GOLDEN_NUGGET, "base (1247)r12c7; targets r4c8,r7c9; cross lines r347"),
        (
            Tridagon,
            &format!("{THREE_DIAGONALS} r4c6:123 r5c5:123 r6c4:1234"),
            "(123)r1c14,r25c25,r3c36,r4c16,r6c34; guardians (4)r6c4",
        ),
        (
            Medusa,
            "r1c1:12 1@r1:15 2@c1:15 r5c1:23 r5c5:13",
            "first colour (1)r1c1 (2)r5c1; second colour (1)r1c5 (2)r1c1 (3)r5c1; second empties r5c5",
        ),
    ] {
        assert_eq!(steps(technique, sketch)[0].notation().split(" => ").next(), Some(notation));
    }
}

#[test]
fn a_tridagon_is_found_however_it_is_shuffled() {
    let sketch = position(&format!("{THREE_DIAGONALS} r4c6:1234 r5c5:123 r6c4:123"));
    for seed in 0..24 {
        let steps = instances(&shuffled(&sketch, seed), Tridagon);
        assert!(matches!(&steps[..], [step] if step.place.len() == 1), "{seed}");
        checker::check(&steps[0]).unwrap();
    }
}

#[test]
fn the_extras_are_listed_but_never_rate_a_puzzle_or_make_a_hint() {
    let position = stalled(&position(EASTER_MONSTER));
    assert!(scan(&position, Uniqueness::Proven).iter().any(|step| step.kind() == SkLoop));
    assert!(path(&position, Uniqueness::Proven, Rating::from_tenths(98)).all(|step| !step.rung.is_extra));
    assert!(steps_up_to(&position, Rating::MAX).iter().all(|step| !step.rung.is_extra));
    let tridagon = super::position(&format!("{THREE_DIAGONALS} r4c6:1234 r5c5:123 r6c4:123"));
    assert!(way_to_digit(&tridagon, Uniqueness::Unproven, None).iter().all(|step| !step.rung.is_extra));
}

#[test]
fn an_sk_loop_may_have_uneven_links_and_filled_cells() {
    let even = sk_loop(["12", "34", "56", "78", "12", "34", "56", "78"]);
    assert!(gives(SkLoop, &even, "r2c5-1 r1c7-3 r5c8-6"));
    assert!(gives(SkLoop, &format!("{even} r2c1=1"), "r2c5-2 r1c7-3 r5c8-6"));
    assert!(gives(SkLoop, &sk_loop(["1", "234", "5", "678", "9", "123", "4", "567"]), "r2c5-1 r1c7-4 r8c5-9"));
    assert!(checked(SkLoop, &format!("{even} r2c1+9")).is_empty());
}

#[test]
fn a_multi_sector_locked_set_draws_on_rows_columns_and_boxes() {
    let cell = |(row, home), (column, away)| format!("r{row}c{column}:{home}{away} ");
    let (rows, columns) = ([(1, 12), (2, 34), (4, 13), (7, 24)], [(1, 56), (2, 78), (4, 57), (7, 68)]);
    let block: String = rows.into_iter().flat_map(|row| columns.map(|column| cell(row, column))).collect();
    assert!(gives(MultiSectorLockedSet, &block, "r1c9-1 r7c9-4 r9c1-5 r9c7-8"));
    assert!(checked(MultiSectorLockedSet, &format!("{block} r1c1+9")).is_empty());
    let by_box = format!("{block} r1c1-1 r1c2-1 r1c4-1 r1c7-1 r1c1+9 r2c2+9");
    assert!(gives(MultiSectorLockedSet, &by_box, "r3c3-9 r9c1-5"));
}

#[test]
fn an_exocet_clears_its_targets_in_one_line_or_two() {
    assert!(gives(JuniorExocet, EXOCET, "r2c4-4 r3c7-9"));
    assert!(gives(JuniorExocet, &format!("{EXOCET} r2c7+123 r3c7-123"), "r2c4-4 r2c7-9"));
}

#[test]
fn an_exocet_needs_two_covers_and_companions_without_a_base_digit() {
    for spoiler in ["r5c3+1", "r3c4+1", "r1c1+4"] {
        assert!(checked(JuniorExocet, &format!("{EXOCET} {spoiler}")).is_empty(), "{spoiler}");
    }
    assert!(!gives(JuniorExocet, &format!("{EXOCET} r3c4#1"), "r3c7-9"));
}

#[test]
fn an_exocet_has_sequels() {
    for (change, effects) in [
        ("r7c3-3 r7c4-3 r7c7-3", "r1c1-3 r2c4-3 r3c7-3"),
        ("r3c8-1 r3c9-1", "r2c4-1"),
        ("r2c4-23", "r1c9-1 r3c7-1"),
        ("r2c4-3 r3c7-3", "r1c1-3 r1c2-3"),
        ("r3c8-123", "r3c9-9"),
        ("r3c8-123 r3c9-1 r2c5-1 r2c6-1", "r1c1-1 r3c9-9"),
    ] {
        assert!(gives(JuniorExocet, &format!("{EXOCET} {change}"), effects), "{change}");
        assert!(effects.split(' ').all(|effect| !gives(JuniorExocet, EXOCET, effect)), "{change}");
    }
}

#[test]
fn a_tridagons_guardians_lie_in_one_cell_or_are_of_one_digit() {
    let with = |last: &str| format!("{THREE_DIAGONALS} {last}");
    assert!(gives(Tridagon, &with("r4c6:12345 r5c5:123 r6c4:123"), "r4c6-1 r4c6-2 r4c6-3"));
    assert!(gives(Tridagon, &with("r4c6:1234 r5c5:1234 r6c4:123"), "r4c4-4 r6c6-4"));
    assert!(gives(Tridagon, &with("r4c6:1234 r5c5:123 r6c4:123 r4c1+4"), "r4c9-4"));
    assert!(gives(Tridagon, &with("r4c6:134 r5c5:23 r6c4:123 r1c1-2"), "r4c6=4"));
    assert!(checked(Tridagon, &with("r4c6:1234 r5c5:1235 r6c4:123")).is_empty());
}

#[test]
fn four_diagonals_of_one_slope_are_no_tridagon() {
    assert!(checked(Tridagon, &format!("{THREE_DIAGONALS} r4c4:1234 r5c5:123 r6c6:123")).is_empty());
}

#[test]
fn a_medusa_has_six_rules() {
    for (rest, effects, reason) in [
        ("r5c1:23 3@r5:15 1@c5:15", "r1c1-1 r5c1-2 r5c5-1 r5c5-3", "make r5c5 both 1 and 3"),
        ("r5c1:23 3@r5:15 r1c5:13", "r1c1-1 r5c1-2 r1c5-3 r5c5-3", "put two 3s in column 5, in r1c5 and r5c5"),
        ("2@r5:15 1@c5:15", "r5c5-3 r5c5-9", "by the 1 in r5c5"),
        ("r5c1:23 r1c5:13", "r5c5-3", "by the 3 in r1c5"),
        ("r5c1:23 3@r5:15", "r5c5-1", "by the 3 in r5c5"),
        ("r5c1:23 r5c5:13", "r1c1-2 r1c5-1 r5c1-3", "leave no digit for r5c5"),
    ] {
        let sketch = format!("r1c1:12 1@r1:15 2@c1:15 {rest}");
        assert!(gives(Medusa, &sketch, effects), "{rest}");
        let steps = steps(Medusa, &sketch);
        let [step] = &steps[..] else { panic!("{rest}") };
        assert!(step.explanation().proof.iter().any(|frame| frame.text.english().contains(reason)), "{}", step.text());
    }
}

#[test]
fn a_medusa_leaves_out_the_colouring_that_it_does_not_need() {
    let needed = "r1c1:12 1@r1:15 2@c1:15 r5c1:23 r1c5:13";
    let [bare, with_twig] = [needed, &format!("{needed} 3@b2:29")].map(|sketch| checked(Medusa, sketch)[0].scope());
    assert_eq!(bare, with_twig);
}
