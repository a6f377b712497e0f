//! Killers through the public interface, judged by a plain backtracker.

mod backtracker;

use backtracker::Backtracker;
use nonet::{Kind, Level, Puzzle, Rules, RulesError, Solutions, Step};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

/// Cages of any cells around a solution of these rules, a few givens, and now and then a wrong sum.
fn random_killer(rules: &Rules, random: &mut SplitMix64) -> Option<Puzzle> {
    let (count, mut below) = (rules.size().pow(2), |bound: usize| random.next_u32() as usize % bound);
    let solution = rules.cells_of(&Puzzle::new(rules.clone(), &vec![0; count]).ok()?.solve().any()?);
    let (mut cells, mut caged): (Vec<usize>, _) = ((0..count).collect(), rules.clone());
    cells.sort_by_cached_key(|&cell| cell + below(5));
    let mut rest = &cells[below(3)..];
    while !rest.is_empty() {
        let (cage, after) = rest.split_at((1 + below(4)).min(rest.len()));
        let sum: usize = cage.iter().map(|&cell| usize::from(solution[cell])).sum();
        caged = caged.with_cage(sum + usize::from(below(90) == 0), cage).unwrap_or(caged);
        rest = after;
    }
    Puzzle::new(caged, &solution.iter().map(|&digit| if below(7) == 0 { digit } else { 0 }).collect::<Vec<_>>()).ok()
}

#[test]
fn the_solver_agrees_with_a_backtracker_on_random_cages() {
    let (mut random, mut verdicts) = (SplitMix64::seed_from_u64(0), [0; 3]);
    let (four, six) = (Rules::of_size(4).unwrap(), Rules::of_size(6).unwrap());
    let five = Rules::with_regions(b"1112211322433324435544555").unwrap();
    let kinds = [four.with_diagonals().unwrap(), four, five, six.with_diagonals().unwrap(), six];
    for puzzle in kinds.iter().cycle().take(400).filter_map(|rules| random_killer(rules, &mut random)) {
        let (judge, solutions) = (Backtracker::new(puzzle.rules()), puzzle.solve());
        let count = usize::from(solutions != Solutions::None) + usize::from(matches!(solutions, Solutions::Many(_)));
        assert_eq!(count, judge.solutions(&puzzle.cells()), "{puzzle}");
        assert!(solutions.any().is_none_or(|grid| judge.solutions(&puzzle.rules().cells_of(&grid)) == 1), "{puzzle}");
        verdicts[count] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 30), "{verdicts:?}");
}

#[test]
fn a_new_killer_is_covered_by_cages_has_one_solution_and_givens_only_when_easy() {
    for (&level, seed) in Level::ALL.iter().flat_map(|level| [0, u64::MAX].map(|seed| (level, seed))) {
        let puzzle = Puzzle::generate(Kind::Killer, level, seed).unwrap();
        let (cages, steps) = (puzzle.rules().cage_list(), puzzle.explain());
        assert_eq!(cages.iter().map(|cage| cage.0).sum::<usize>(), 405);
        assert!(cages.iter().all(|cage| cage.1.len() > 1), "{puzzle}");
        assert_eq!(puzzle.cells().iter().any(|&digit| digit > 0), level == Level::Easy);
        assert_eq!(steps.iter().map(Step::rating).max().map(Level::of), Some(level));
        // Steps that fill the board prove it unique. The harder ones would keep the backtracker for minutes.
        assert!(steps.iter().all(|step| step.technique() != "Search"));
        assert!(level > Level::Medium || Backtracker::new(puzzle.rules()).solutions(&puzzle.cells()) == 1, "{puzzle}");
    }
}

/// The daily Killer rests on this. The fixture has those of the first week of 2027, and then one of each level.
#[test]
fn a_seed_keeps_its_killer() {
    let seeds = (20_819..20_826).map(|day| (Level::Medium, day)).chain(Level::ALL.iter().map(|&level| (level, 2024)));
    let puzzles = seeds.map(|(level, seed)| Puzzle::generate(Kind::Killer, level, seed).unwrap().to_string());
    assert_eq!(puzzles.collect::<Vec<_>>(), include_str!("fixtures/killers.txt").lines().collect::<Vec<_>>());
}

#[test]
fn a_cage_that_cannot_be_is_named() {
    let rules = Rules::of_size(6).unwrap().with_cage(3, &[0, 1]).unwrap();
    let why = |sum, cells: &[usize]| rules.with_cage(sum, cells).unwrap_err().to_string();
    assert_eq!(
        why(12, &[8, 9]),
        "The cage at r2c3 cannot add up to 12. With 2 cells, the least is 3 and the most is 11."
    );
    assert_eq!(why(5, &[7, 1]), "Two cages overlap in r1c2.");
    assert!(why(28, &[6, 7, 8, 9, 10, 11, 12]).contains("has 7 cells, but there are only 6 different digits"));
    for cells in [&[][..], &[5, 5], &[36]] {
        assert_eq!(rules.with_cage(3, cells), Err(RulesError::CageCells));
    }
}

#[test]
fn cages_stay_when_houses_are_added_and_read_back_from_the_puzzles_text() {
    let rules = Rules::of_size(4).unwrap().with_cage(7, &[5, 0]).unwrap().with_diagonals().unwrap();
    let puzzle = Puzzle::new(rules, &[0; 16]).unwrap();
    assert_eq!(puzzle.to_string(), "0000000000000000-x-k0721122");
    assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    for damaged in ["-k", "-k07", "-k07211", "-k0721199", "-k070", "-k07é1122"] {
        assert!(format!("{:0<16}{damaged}", "").parse::<Puzzle>().is_err(), "{damaged}");
    }
}

#[test]
fn sums_that_miss_the_boards_total_have_no_solution() {
    let cages = Puzzle::generate(Kind::Killer, Level::Master, 1).unwrap().rules().cage_list();
    let add = |rules: Rules, (at, (sum, cells)): (usize, &(usize, Vec<usize>))| {
        rules.with_cage(sum + usize::from(at == 9), cells).or_else(|_| rules.with_cage(sum - 1, cells)).unwrap()
    };
    let rules = cages.iter().enumerate().fold(Rules::default(), add);
    assert_eq!(Puzzle::new(rules, &[0; 81]).unwrap().solve(), Solutions::None);
}
