//! Several boards in a file, and the solutions and bad boards among them.

use super::*;

fn each_form(text: impl Fn(&dyn Fn(&str) -> String) -> String) -> Vec<String> {
    let templates = [
        "@".repeat(81) + "\n",
        ["@"; 81].join(" ") + "\n",
        rows("@@@@@@@@@"),
        rows("@,@,@,@,@,@,@,@,@"),
        banded("@@@ @@@ @@@", "\n"),
        banded("@ @ @ | @ @ @ | @ @ @", "------+-------+------\n"),
        format!("[{}]\n", rows("[@,@,@,@,@,@,@,@,@],")),
        rows("[@, @, @, @, @, @, @, @, @]"),
    ];
    templates.iter().map(|template| text(&|board| fill(template, board, "0"))).collect()
}

#[test]
fn boards_may_be_parted_by_anything_or_nothing() {
    for between in [
        "",
        "\n",
        "\n\n\n",
        "---------\n",
        "=====\n",
        "Grid 02\n",
        "2\n",
        "\n2.\n\n",
        "# 2\n",
        "%\n",
        ".........\n",
        "=== 2 ===\n",
    ] {
        assert_all_read(each_form(|form| [PUZZLE, OTHER, PUZZLE].map(form).join(between)), &[PUZZLE, OTHER, PUZZLE]);
    }
}

#[test]
fn boards_may_share_their_lines() {
    let (one, other) = (spaced(PUZZLE), spaced(OTHER));
    let side_by_side: String =
        one.lines().zip(other.lines()).map(|(left, right)| format!("{left}    {right}\n")).collect();
    let listed = |board| fill(&format!("[{}]", ["[@,@,@,@,@,@,@,@,@]"; 9].join(",")), board, "0");
    let texts = [
        side_by_side,
        format!("{PUZZLE}{OTHER}"),
        format!("{PUZZLE}-{OTHER}"),
        format!("['{PUZZLE}', '{OTHER}']"),
        format!("[{},{}]", listed(PUZZLE), listed(OTHER)),
        format!("[{{\"grid\":{},\"solved\":\"{SOLUTION}\"}},{{\"grid\":\"{OTHER}\"}}]", listed(PUZZLE)),
    ];
    assert_all_read(texts, &[PUZZLE, OTHER]);
}

#[test]
fn a_programs_tables_beside_a_board_are_not_boards() {
    let listed = |board: &str| fill(&format!("[{}]", ["@"; 81].join(",")), board, "0");
    let tables = [PUZZLE.replace(|digit| digit != '0', "1"), "0".repeat(81)];
    assert_all_read(
        tables.map(|it| format!("{{\"board\": {}, \"more\": {}}}", listed(PUZZLE), listed(&it))),
        &[PUZZLE],
    );
    assert_all_read([[PUZZLE, OTHER, PUZZLE, OTHER].join(" [1,2,3,4]\n")], &[PUZZLE, OTHER, PUZZLE, OTHER]);
}

#[test]
fn a_solution_is_not_another_board() {
    for order in [[PUZZLE, SOLUTION, OTHER, OTHER_SOLUTION], [PUZZLE, OTHER, SOLUTION, OTHER_SOLUTION]] {
        assert_all_read(each_form(|form| order.map(form).join("\n")), &[PUZZLE, OTHER]);
    }
    assert_all_read(each_form(|form| format!("Solution\n{}Puzzle\n{}", form(SOLUTION), form(PUZZLE))), &[PUZZLE]);
    assert_all_read([format!("{SOLUTION},{PUZZLE}\n{OTHER_SOLUTION},{OTHER}")], &[PUZZLE, OTHER]);
    assert_all_read(each_form(|form| [PUZZLE, OTHER_SOLUTION].map(form).join("\n")), &[PUZZLE, OTHER_SOLUTION]);
}

#[test]
fn a_bad_board_is_reported_and_the_good_ones_open() {
    let spoilers: [fn(&str) -> String; 3] = [
        |text| text.replacen('7', "q", 1),
        |text| text.replacen('7', "77", 1),
        |text| if text.lines().count() > 1 { with_line(text, 2, |_| String::new()) } else { text[18..].to_owned() },
    ];
    for (spoil, between) in spoilers.iter().flat_map(|spoil| ["\n", "Next\n"].map(|between| (spoil, between))) {
        let texts = each_form(|form| [form(OTHER), spoil(&form(PUZZLE)), form(SOLUTION), form(OTHER)].join(between));
        assert_all_read(&texts, &[OTHER, OTHER]);
        for text in texts {
            let remarks = remarks(&text);
            assert!(matches!(&remarks[..], [remark] if remark.starts_with("Line ")), "{text}{remarks:?}");
        }
    }
}

#[test]
fn rows_without_a_break_are_refused_together_if_one_is_missing() {
    let text = with_line(&[PUZZLE, OTHER, PUZZLE].map(compact).concat(), 4, |_| String::new());
    assert_eq!(givens(text), Err("Line 1 (“........7”): The 26 rows from here do not make boards of 9 rows.".into()));
}

#[test]
fn rows_without_a_break_survive_a_bad_cell() {
    let text = with_line(&[PUZZLE, OTHER, PUZZLE].map(compact).concat(), 12, |line| line.replace('8', "B"));
    assert_all_read([&text], &[PUZZLE, PUZZLE]);
    assert!(remarks(&text)[0].starts_with("Line 12 "), "{:?}", remarks(&text));
}

#[test]
fn an_assumption_is_said_once_with_its_first_line() {
    let text = [spaced(PUZZLE), spaced(OTHER).replace('0', "-1"), spaced(PUZZLE).replace('0', "-1")].join("\n");
    assert_eq!(remarks(&text), ["Line 11 and later: Each -1 was read as an empty cell."]);
}

#[test]
fn giving_up_on_a_file_is_said_however_many_faults_came_before() {
    let bad = format!("{}\n", &PUZZLE[1..]).repeat(30);
    let remarks = remarks(&format!("{PUZZLE}\n{bad}{}{OTHER}", "12\nab\n".repeat(25_000)));
    assert!(remarks.iter().any(|remark| remark.contains("Reading stopped here")), "{remarks:?}");
}

#[test]
fn remarks_give_assumptions_first_and_are_capped() {
    let text = format!("{}{PUZZLE}\n# {OTHER}\n", format!("{}\n", &PUZZLE[1..]).repeat(50));
    let remarks = remarks(&text);
    assert_eq!(remarks.len(), 22);
    assert_eq!(remarks[0], "Boards in comment lines were left out.");
    assert!(remarks[1].starts_with("Line 1 (“"));
    assert_eq!(remarks[21], "30 more boards could not be read.");
}

#[test]
fn a_row_of_nine_dashes_is_a_row_where_dashes_are_the_empty_cells() {
    let without = |board: &str, row: usize| [&board[..9 * row], "000000000", &board[9 * row + 9..]].concat();
    for (one, other) in (0..9).flat_map(|one| [0, 4, 8].map(|other| (without(PUZZLE, one), without(OTHER, other)))) {
        for row in ["@@@@@@@@@", "@ @ @ @ @ @ @ @ @"] {
            let grid = |board: &str| fill(&rows(row), board, "-");
            let texts = [
                format!("# 1\n{}{}# 2\n{}{}", grid(&one), grid(SOLUTION), grid(&other), grid(OTHER_SOLUTION)),
                [&one, SOLUTION, &other, OTHER_SOLUTION].map(grid).concat(),
                [&one, &other].map(|it| grid(it)).join("\n"),
                [&one, &other].map(|it| grid(it)).concat(),
            ];
            assert_all_read(texts, &[&one, &other]);
        }
    }
}

#[test]
fn a_board_has_the_title_that_the_file_gives_it() {
    let grid = spaced(PUZZLE);
    let titles = [
        (format!("Grid 01\n{grid}"), Some("Grid 01")),
        (format!("# Monday (hard)\n\n{grid}"), Some("Monday (hard)")),
        (format!("#A Someone\n#D Corner case\n#H 28\n[Puzzle]\n{grid}"), Some("Corner case")),
        (format!("{PUZZLE} 7.1 # two wings"), Some("two wings")),
        (format!("Week 3: {PUZZLE}"), Some("Week 3")),
        (format!("puzzle,solution\n{PUZZLE},{SOLUTION}"), None),
        (format!("00af15c6c3de {PUZZLE} 7.2"), None),
        (format!("https://example.org/#p={PUZZLE}"), None),
        (format!("{{\"givens\": \"{PUZZLE}\"}}"), None),
        (grid.clone(), None),
    ];
    for (text, title) in titles {
        assert_eq!(nonet::read(text.as_bytes()).unwrap().boards()[0].title(), title, "{text}");
    }
    let long = nonet::read(format!("{}\n{grid}", "längere ".repeat(20)).as_bytes()).unwrap();
    assert_eq!(long.boards()[0].title().unwrap().chars().count(), 61);
}

#[test]
fn an_empty_top_row_of_dashes_is_not_made_up_for_by_the_solutions_first_row() {
    // With the rule that follows the solution, the rows would come out even if they were all shifted.
    let puzzle = format!("000000000{}", SOLUTION[9..].replace(['1', '5'], "0").replacen('0', "5", 1));
    let [grid, solution, other] = [&puzzle, SOLUTION, OTHER].map(|it| fill(&rows("@@@@@@@@@"), it, "-"));
    assert_all_read([format!("{grid}{solution}---------\n\n{other}")], &[&puzzle, OTHER]);
}
