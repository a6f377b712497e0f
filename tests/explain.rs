//! Explanations, through the public interface.

use nonet::{Grid, Language, Level, Puzzle, Step, explain, generate, hint, rate, read, scan, solve};

/// The grid once the steps' digits are in.
fn filled(givens: &Grid, steps: &[Step]) -> Grid {
    let mut cells = givens.cells();
    for placed in steps.iter().flat_map(Step::placements) {
        let cell = &mut cells[usize::from(9 * (placed.row() - 1) + placed.column() - 1)];
        assert_eq!(*cell, 0, "a step fills a cell that is not empty");
        *cell = placed.digit();
    }
    Grid::from_cells(cells).unwrap()
}

#[test]
fn a_puzzle_with_one_solution_needs_no_search() {
    let puzzle = generate(Level::Master, 1).unwrap();
    let steps = explain(&puzzle);
    assert_eq!(Some(filled(&puzzle, &steps)), solve(&puzzle).any());
    assert!(steps.iter().all(|step| step.technique() != "Search" && !step.text().is_empty()));
}

#[test]
fn a_puzzle_is_explained_by_its_own_rules() {
    let [plain, diagonal]: [Puzzle; 2] = ["1230300000000000", "1230300000000000-x"].map(|line| line.parse().unwrap());
    assert_eq!((plain.rate(), plain.explain().last().map(Step::technique)), (None, Some("Search")));
    for steps in [diagonal.explain(), diagonal.short_solution()] {
        assert_eq!(steps.iter().flat_map(Step::placements).count(), 12);
        assert!(steps.iter().all(|step| step.technique() != "Search"));
    }
    assert!(diagonal.rate().is_some() && !hint(&diagonal.into()).is_empty());
}

#[test]
fn a_step_is_worded_in_every_language_and_in_english_by_default() {
    for step in explain(&generate(Level::Hard, 1).unwrap()) {
        assert_eq!(step.technique_in(Language::ENGLISH), step.technique());
        assert_eq!(step.text_in(Language::ENGLISH), step.text());
        for language in Language::all() {
            let text = step.text_in(language);
            let mut cells =
                step.placements().iter().chain(step.removals()).map(|it| format!("r{}c{}", it.row(), it.column()));
            assert!(!step.technique_in(language).is_empty() && cells.all(|cell| text.contains(&cell)), "{text}");
        }
    }
}

#[test]
fn a_board_with_several_solutions_ends_in_search() {
    let board: Grid = format!("{:0<81}", "12345678").parse().unwrap();
    let steps = explain(&board);
    assert_eq!(steps.first().map(Step::technique), Some("Full house"));
    assert_eq!(steps.last().map(Step::technique), Some("Search"));
    let full = filled(&board, &steps);
    assert_eq!(solve(&full).any(), Some(full));
}

#[test]
fn a_board_with_no_solution_has_no_steps() {
    let board: Grid = format!("{:0<81}", "123456780000000009").parse().unwrap();
    assert!(explain(&board).is_empty());
    assert!(scan(&board.into()).is_empty() && hint(&board.into()).is_empty());
    assert_eq!(rate(&board), None);
}

#[test]
fn a_scan_begins_with_a_step_as_easy_as_the_explanations_first() {
    let puzzle = generate(Level::Hard, 1).unwrap();
    assert_eq!(scan(&puzzle.into())[0].rating(), explain(&puzzle)[0].rating());
}

#[test]
fn a_scan_has_chains_but_nothing_that_is_called_forcing() {
    let names: Vec<_> = scan(&generate(Level::Master, 1).unwrap().into()).iter().map(Step::technique).collect();
    assert!(names.contains(&"Alternating inference chain"));
    assert!(!names.iter().any(|name| name.to_lowercase().contains("forcing")), "{names:?}");
}

#[test]
fn a_position_whose_true_candidate_is_struck_has_no_steps() {
    let puzzle = generate(Level::Hard, 1).unwrap();
    let solution = solve(&puzzle).any().unwrap().cells();
    let striking = |cell: usize, digit: u8| {
        let line = format!(":0000:x:{puzzle}:{digit}{}{}:::", cell / 9 + 1, cell % 9 + 1);
        read(line.as_bytes()).unwrap().boards()[0].position()
    };
    for cell in (0..81).filter(|&cell| puzzle.cells()[cell] == 0) {
        let (wrong, right) = (striking(cell, solution[cell]), striking(cell, solution[cell] % 9 + 1));
        assert!(scan(&wrong).is_empty() && hint(&wrong).is_empty());
        assert!(!hint(&right).is_empty());
    }
}
