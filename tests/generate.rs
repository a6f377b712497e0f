//! New puzzles, through the public interface.

mod backtracker;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use backtracker::Backtracker;
use nonet::{Grid, Kind, Level, Puzzle, Solutions, Step, explain, generate, solve};

const LEVELS: [(Level, RangeInclusive<u8>); 5] = [
    (Level::Easy, 10..=15),
    (Level::Medium, 16..=28),
    (Level::Hard, 29..=44),
    (Level::Expert, 45..=70),
    (Level::Master, 71..=119),
];

fn puzzles(level: Level) -> impl Iterator<Item = Grid> {
    [0, 1, 2, 3, 1 << 32, u64::MAX].into_iter().map(move |seed| generate(level, seed).unwrap())
}

fn given_cells(puzzle: &Grid) -> Vec<bool> {
    puzzle.to_string().chars().map(|cell| cell != '0').collect()
}

#[test]
fn a_puzzle_has_one_solution_is_symmetric_and_is_of_its_level() {
    for (level, ratings) in LEVELS {
        for puzzle in puzzles(level) {
            assert!(matches!(solve(&puzzle), Solutions::One(_)), "{puzzle}");
            let given = given_cells(&puzzle);
            assert!(given.iter().eq(given.iter().rev()), "{puzzle}");
            let rating = explain(&puzzle).iter().map(Step::rating).max().unwrap();
            assert!(ratings.contains(&rating.tenths()), "{level} {puzzle} is rated {rating}");
        }
    }
}

#[test]
fn an_easy_puzzle_has_plenty_of_givens() {
    assert!(puzzles(Level::Easy).all(|puzzle| given_cells(&puzzle).iter().filter(|&&given| given).count() >= 37));
}

#[test]
fn no_two_seeds_or_levels_share_a_solution() {
    let solutions: Vec<_> =
        LEVELS.into_iter().flat_map(|(level, _)| puzzles(level)).map(|it| solve(&it).any()).collect();
    assert_eq!(solutions.iter().collect::<HashSet<_>>().len(), solutions.len());
}

/// The daily puzzle rests on this. A change to the ratings may move the harder ones; do that knowingly.
#[test]
fn a_seed_keeps_its_puzzle() {
    let puzzle = |level| generate(level, 2024).unwrap().to_string();
    assert_eq!(
        puzzle(Level::Easy),
        "502680001070014528800705690000030800000502000001040000095108004148250070200097105"
    );
    assert_eq!(
        puzzle(Level::Master),
        "001008003084000007000000060400102000390050014000703002050000000200000980100600400"
    );
}

/// A daily puzzle's seed is its day, counted from 1970. The fixture has those of December 2026, level by level.
#[test]
fn a_month_of_days_keep_their_puzzles() {
    let levels = [Level::Easy, Level::Medium, Level::Hard].into_iter();
    let month = levels.flat_map(|level| (20_788..20_819).map(move |day| generate(level, day).unwrap().to_string()));
    assert_eq!(month.collect::<Vec<_>>(), include_str!("fixtures/dailies.txt").lines().collect::<Vec<_>>());
}

/// Killers are in `killer.rs`.
fn other_kinds() -> impl Iterator<Item = Kind> {
    Kind::ALL.iter().copied().filter(|kind| !matches!(kind, Kind::Classic | Kind::Killer))
}

#[test]
fn every_kind_has_symmetric_puzzles_with_one_solution_at_its_levels_and_at_no_others() {
    for kind in other_kinds() {
        for (level, ratings) in LEVELS {
            for seed in [0, 1, u64::MAX] {
                let puzzle = Puzzle::generate(kind, level, seed);
                assert_eq!(puzzle.is_some(), kind.levels().contains(&level), "{level} {kind:?}");
                let Some(puzzle) = puzzle else { continue };
                assert_eq!(puzzle.rules().kind(), Some(kind));
                assert_eq!(Backtracker::new(puzzle.rules()).solutions(&puzzle.cells()), 1, "{puzzle}");
                let given: Vec<_> = puzzle.cells().iter().map(|&number| number != 0).collect();
                assert!(given.iter().eq(given.iter().rev()), "{puzzle}");
                let givens = given.iter().filter(|&&given| given).count();
                assert!(level != Level::Easy || 100 * givens >= 45 * given.len(), "{puzzle}");
                let rating = puzzle.explain().iter().map(Step::rating).max().unwrap();
                assert!(ratings.contains(&rating.tenths()), "{level} {puzzle} is rated {rating}");
            }
        }
    }
}

#[test]
fn jigsaws_have_fresh_symmetric_layouts_of_connected_regions_that_are_neither_boxes_nor_snakes() {
    let layout = |seed| Puzzle::generate(Kind::Jigsaw, Level::Easy, seed).unwrap().rules().region_map();
    let layouts: HashSet<_> = (0..30).map(layout).collect();
    assert_eq!(layouts.len(), 30);
    let touch = |one: usize, other: usize| (one / 9).abs_diff(other / 9) + (one % 9).abs_diff(other % 9) == 1;
    for map in layouts {
        for region in 1..=9 {
            let cells: Vec<_> = (0..81).filter(|&cell| map[cell] == region).collect();
            assert!(cells.iter().all(|cell| map[80 - cell] == map[80 - cells[0]]), "{map:?}");
            let beside = |cell| cells.iter().copied().filter(move |&other| touch(cell, other));
            // A snake has 8 pairs of touching cells, and a box has 12.
            assert!((9..12).contains(&(cells.iter().flat_map(|&cell| beside(cell)).count() / 2)), "{map:?}");
            let mut reached = HashSet::from([cells[0]]);
            (0..8).for_each(|_| reached.extend(reached.clone().into_iter().flat_map(beside)));
            assert_eq!(reached.len(), 9, "{map:?}");
        }
    }
}

/// The daily 6x6 rests on this.
#[test]
fn a_seed_keeps_its_puzzle_of_each_kind() {
    let puzzle = |kind, level| Puzzle::generate(kind, level, 2024).unwrap().to_string();
    assert_eq!(puzzle(Kind::Four, Level::Easy), "2400304003010034");
    assert_eq!(puzzle(Kind::Six, Level::Easy), "103000062041050130021060410250000604");
    assert_eq!(puzzle(Kind::Six, Level::Medium), "005200020030500100004003050060001300");
    assert_eq!(
        puzzle(Kind::Diagonal, Level::Easy),
        "051000920000000830400802105732089010060040090040620783905203008086000000014000350-x"
    );
    assert_eq!(
        puzzle(Kind::Windoku, Level::Easy),
        "910050680032490571000000400071082000020030010000140720007000000265019840093070056-w"
    );
    assert_eq!(
        puzzle(Kind::Jigsaw, Level::Easy),
        "215683000004000018706109805060900300100000004009007020803405106450000700000841253\
         -j111112333111222333122245533662244553666444555766448855776648889777888999777899999"
    );
}
