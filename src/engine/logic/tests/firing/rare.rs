//! Puzzles for the techniques that generated ones all but never have.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::RngCore;

use super::near::pick;
use crate::engine::board::{Cell, Digit, Grid, Position, shuffled};
use crate::engine::logic::tests::position;
use crate::engine::logic::tests::soundness::NEEDS_NESTED_NETS;
use crate::engine::logic::{Rating, Technique, Uniqueness, path};
use crate::engine::search::{Solutions, solve, solve_position};

/// The most that a net without nets inside it is rated.
pub(super) const PLAIN_NETS: Rating = Rating::from_tenths(98);

/// Where plain nets give out, in puzzles that are bred from one such by moving or adding a given.
/// No two stall with the same digits on the board.
pub(super) fn needing_nested_nets(mut random: SplitMix64) -> impl Iterator<Item = Position> {
    let (mut parents, mut stalls) = (vec![NEEDS_NESTED_NETS.parse::<Grid>().unwrap()], Vec::new());
    let child = move || {
        let mut givens = *pick(&parents, &mut random)?;
        // Moves alone soon run out of new puzzles.
        if !random.next_u32().is_multiple_of(32) {
            givens.set(pick(givens.filled(), &mut random)?, None);
        }
        let added = pick(Position::from(givens).candidates().iter(), &mut random)?;
        givens.set(added.cell, Some(added.digit));
        let Solutions::One(solution) = solve(&givens) else { return None };
        let mut position = Position::from(givens);
        path(&position, Uniqueness::Proven, PLAIN_NETS).for_each(|step| step.apply(&mut position));
        (position.grid() != solution && !stalls.contains(&position.grid())).then(|| {
            parents.push(givens);
            stalls.push(position.grid());
            position
        })
    };
    std::iter::repeat_with(child).flatten()
}

/// Each form of an exotic pattern, on an empty board.
fn sketches(technique: Technique) -> Vec<String> {
    let crossing = |rows: &[(u8, &str)], columns: &[(u8, &str)]| -> String {
        let cell = |(row, home), (column, away)| format!("r{row}c{column}:{home}{away} ");
        rows.iter().flat_map(|&row| columns.iter().map(move |&column| cell(row, column))).collect()
    };
    let ring = |links: [&str; 8]| -> String {
        let pairs = "r2c7 r2c9 r1c8 r3c8 r7c8 r9c8 r8c7 r8c9 r8c1 r8c3 r7c2 r9c2 r1c2 r3c2 r2c1 r2c3".split(' ');
        pairs.enumerate().map(|(at, cell)| format!("{cell}:{}{} ", links[at / 2], links[(at / 2 + 1) % 8])).collect()
    };
    let diagonals = "r1c1:123 r2c2:123 r3c3:123 r1c4:123 r2c5:123 r3c6:123 r4c1:123 r5c2:123 r6c3:123 \
                     r4c6:1234 r5c5:123 r6c4:123";
    let exocet = |base| format!("r1c1:{base} r1c2:{base} {base}@c3:12347 {base}@c4:1247 {base}@c7:1347");
    let wide_exocet = "r1c1:1234 r1c2:1234 12@c3:12347 12@c4:1247 12@c7:1347 34@c3:12358 34@c4:1258 34@c7:1358";
    match technique {
        Technique::SkLoop => vec![
            ring(["12", "34", "56", "78", "12", "34", "56", "78"]),
            ring(["1", "234", "5", "678", "9", "123", "4", "567"]),
        ],
        Technique::MultiSectorLockedSet => vec![
            crossing(&[(1, "12"), (2, "34"), (4, "13"), (7, "24")], &[(1, "56"), (2, "78"), (4, "57"), (7, "68")]),
            crossing(&[(1, "12"), (4, "23"), (7, "13")], &[(1, "45"), (2, "6"), (4, "56"), (7, "4")]),
        ],
        Technique::JuniorExocet => {
            vec![
                exocet("123"),
                exocet("123") + " r2c7+123 r3c7-123",
                exocet("123") + " r3c8-123",
                wide_exocet.to_owned(),
            ]
        }
        Technique::Tridagon => ["", "r4c6+5", "r5c5+4", "r4c1+4"].map(|more| format!("{diagonals} {more}")).into(),
        _ => panic!("{technique:?} has no sketch"),
    }
}

/// A puzzle with one solution that is built around a pattern. What its givens leave in the pattern's way is struck,
/// and all of that is false. The givens may still spoil the pattern.
pub(super) fn planted(technique: Technique, random: &mut SplitMix64) -> Position {
    let mut planted = shuffled(&position(&pick(sketches(technique), random).unwrap()), random.next_u64());
    let mut cells: Vec<Cell> = Cell::all().collect();
    cells.sort_by_cached_key(|_| random.next_u32());
    for &cell in &cells {
        let fits = |&digit: &Digit| {
            let mut tried = planted.clone();
            tried.givens.set(cell, Some(digit));
            solve_position(&tried).any().is_some()
        };
        let digit = pick(planted.candidates()[cell].iter().filter(fits), random);
        planted.givens.set(cell, digit);
    }
    // The givens that take most from the pattern go first.
    let harm = |&cell: &Cell| {
        let digit = planted.givens.get(cell).unwrap();
        let keeps = |peer: &Cell| !planted.struck[*peer].is_empty() && !planted.struck[*peer].contains(digit);
        (!planted.struck[cell].is_empty(), planted.rules.peers(cell).iter().filter(keeps).count())
    };
    cells.sort_by_cached_key(harm);
    for &cell in cells.iter().rev() {
        let mut sparser = planted.givens;
        sparser.set(cell, None);
        if matches!(solve(&sparser), Solutions::One(_)) {
            planted.givens = sparser;
        }
    }
    planted
}
