use super::*;

const JIGSAW: &[u8] = b"AAABCABBCCDBCDDD";

#[test]
fn a_cell_sees_just_the_cells_that_share_a_house() {
    let rules = Rules::classic().with_diagonals().unwrap();
    let block = |cell: Cell| (cell.row() / 3, cell.column() / 3);
    for (cell, other) in Cell::all().flat_map(|cell| Cell::all().map(move |other| (cell, other))) {
        let classic = cell.row() == other.row() || cell.column() == other.column() || block(cell) == block(other);
        let diagonal = [cell, other].iter().all(|it| it.row() == it.column())
            || [cell, other].iter().all(|it| it.row() + it.column() == 8);
        assert_eq!(Rules::classic().sees(cell, other), classic && cell != other);
        assert_eq!(rules.sees(cell, other), (classic || diagonal) && cell != other);
    }
}

#[test]
fn both_cells_of_a_clash_are_found() {
    let grid: Grid = format!("{:.<80}5", "5.3.....3").parse().unwrap();
    assert_eq!(Rules::classic().clashes(&grid), [2, 8].map(Cell::at).into_iter().collect());
    assert_eq!(Rules::classic().with_diagonals().unwrap().clashes(&grid).len(), 4);
}

#[test]
fn a_small_board_has_only_its_own_cells_and_digits() {
    let Puzzle { rules, givens } = "1000000000000004".parse().unwrap();
    let candidates = rules.candidates(&givens);
    assert_eq!((rules.empty_cells(&givens).len(), candidates.iter().count()), (14, 42));
    assert_eq!(rules.cells_of(&rules.rotate(&givens)).first(), Some(&4));
    assert!(rules.is_solved(&"1234341221434321".parse::<Puzzle>().unwrap().givens));
}

#[test]
fn the_same_rules_are_equal_however_they_were_given() {
    let relabelled: Vec<u8> = Rules::classic().region_map().iter().map(|region| 10 - region).collect();
    assert!(Rules::with_regions(&relabelled).unwrap().is_classic());
    assert!(Rules::classic().with_house(&[0, 1, 2, 3, 4, 5, 6, 7, 8]).unwrap().is_classic());
    let four = Rules::of_size(4).unwrap();
    assert_eq!(four.with_house(&[12, 9, 6, 3]).unwrap().with_house(&[0, 5, 10, 15]), four.with_diagonals());
    let jigsaw = Rules::with_regions(b"AAABACBBCCDBCDDD").unwrap();
    assert_eq!(jigsaw.rotated().rotated(), jigsaw);
    for kind in Kind::ALL {
        assert!(kind.rules().is_none_or(|rules| rules.kind() == Some(*kind) && rules.rotated() == rules));
    }
}

#[test]
fn a_puzzle_reads_back_from_its_text() {
    let jigsaw = Rules::with_regions(JIGSAW).unwrap();
    let all = [jigsaw.with_house(&[0, 5, 10, 15]), Rules::of_size(8), Rules::classic().with_windows()];
    for rules in all.map(Result::unwrap) {
        for rules in [rules.with_diagonals().unwrap(), rules] {
            let puzzle = Puzzle { rules, givens: format!("{:.<81}", "12.......3").parse().unwrap() };
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
    }
}

#[test]
fn a_text_that_is_no_puzzle_names_its_fault() {
    let fault = |cells: usize, rest: &str| format!("{}{rest}", "0".repeat(cells)).parse::<Puzzle>().unwrap_err();
    assert_eq!(fault(17, ""), RulesError::CellCount(17));
    assert_eq!(fault(25, ""), RulesError::Size(5));
    assert_eq!(fault(15, "5"), RulesError::Digit(4));
    assert_eq!(fault(16, "-j1111122233334444"), RulesError::Region { number: 1, cells: 5, size: 4 });
    assert_eq!(fault(16, "-h11111213"), RulesError::House(4));
    assert_eq!(fault(36, "-w"), RulesError::Windows);
    assert_eq!(["-k", "-é", "-h1", "-h09"].map(|rest| fault(81, rest)), [RulesError::Syntax; 4]);
}
