//! One board, in the many ways that people write it.

use super::*;

/// Its outer rows and columns are empty, and so is one row inside.
const HOLLOW: &str = "000000000004000900087010000000000000070800040001530260000080500026054080000000000";

/// Each template, with each blank, reads as the board that it was filled with.
fn assert_reads(board: &str, blanks: &[&str], templates: &[String]) {
    let texts = templates.iter().flat_map(|template| blanks.iter().map(move |blank| fill(template, board, blank)));
    assert_all_read(texts, &[board]);
}

fn framed(edge: &str, row: &str, rule: &str) -> String {
    format!("{edge}\n{}{edge}\n", banded(row, &format!("{rule}\n")))
}

fn frames() -> Vec<String> {
    let cell_rule = "+---+---+---+---+---+---+---+---+---+";
    vec![
        framed("+-------+-------+-------+", "| @ @ @ | @ @ @ | @ @ @ |", "+-------+-------+-------+"),
        framed("*-----------*", "|@@@|@@@|@@@|", "|---+---+---|"),
        framed("+---+---+---+", "|@@@|@@@|@@@|", "|---|---|---|"),
        framed("╔═══════╦═══════╦═══════╗", "║ @ @ @ ║ @ @ @ ║ @ @ @ ║", "╠═══════╬═══════╬═══════╣"),
        framed(".-------.-------.-------.", ": @ @ @ : @ @ @ : @ @ @ :", ":-------+-------+-------:"),
        framed("", "|  @  @  @  ||  @  @  @  ||  @  @  @  |", "=========================="),
        banded("@ @ @ |@ @ @ |@ @ @ ", "------+------+------\n"),
        banded("@@@!@@@!@@@", "---!---!---\n"),
        banded("@ @ @  | @ @ @  | @ @ @", "- - - - - - - - - - - - -\n"),
        format!("{cell_rule}\n{}", rows(&format!("| @ | @ | @ | @ | @ | @ | @ | @ | @ |\n{cell_rule}"))),
        rows("|| @ | @ | @ || @ | @ | @ || @ | @ | @ ||"),
        format!("    1 2 3   4 5 6   7 8 9\n{}", framed("  +---", "$ | @ @ @ | @ @ @ | @ @ @ | $", "  +---")),
        format!("    A B C   D E F   G H I\n{}", banded("% | @ @ @ | @ @ @ | @ @ @ |", "  ------------\n")),
    ]
}

#[test]
fn any_blank_reads_with_any_separator() {
    let mut templates = frames();
    for between in ["", " ", "   ", "\t", ",", ", ", ";", "|", " | ", " & "] {
        templates.push(rows(&["@"; 9].join(between)));
        templates.push(banded(&format!("@{between}").repeat(9), "\n"));
        templates.push(["@"; 81].join(between));
    }
    templates.extend([rows("@@@ @@@ @@@"), rows("@ @ @ @ @ @ @ @ @\n"), banded("@ @ @ @ @ @ @ @ @\n", "\n")]);
    for board in [PUZZLE, HOLLOW] {
        assert_reads(board, &["0", ".", "_", "-", "*", "+", "?", "#", "·", "x", "X", "o", "□"], &templates);
    }
}

#[test]
fn spaces_are_empty_cells_in_fixed_columns() {
    assert_reads(PUZZLE, &[" ", "\u{A0}"], &frames());
    assert_reads(HOLLOW, &[" "], &frames());
    let bare =
        [rows("@@@@@@@@@"), rows("@ @ @ @ @ @ @ @ @"), rows("    @@@ @@@ @@@"), rows("[@][@][@][@][@][@][@][@][@]")];
    assert_reads(PUZZLE, &[" "], &bare);
    let trimmed =
        |template: &String| fill(template, PUZZLE, " ").lines().map(|it| it.trim_end().to_owned() + "\n").collect();
    assert_all_read(bare.iter().map::<String, _>(trimmed), &[PUZZLE]);
    assert_reads(PUZZLE, &[" "], &["@".repeat(81), format!("9\n{}", bare[0])]);
}

#[test]
fn a_frame_may_be_drawn_with_a_blank_character() {
    let templates = [
        framed("#############", "#@@@#@@@#@@@#", "#############"),
        framed("*************************", "* @ @ @ * @ @ @ * @ @ @ *", "*************************"),
        banded("@ @ @ + @ @ @ + @ @ @", "+ + + + + + + + + + +\n"),
    ];
    assert_reads(PUZZLE, &["0", ".", " "], &templates);
    assert_reads(PUZZLE, &["0"], &["-", ".", "_"].map(|joint| rows(&["@"; 9].join(joint))));
    assert_reads(PUZZLE, &["_"], &[rows(&format!("|{}", "_@_|".repeat(9)))]);
    assert_reads(
        PUZZLE,
        &["0", "."],
        &[banded("@@@-@@@-@@@", "---------\n"), banded("@ @ @ @ @ @ @ @ @", "- - - - - - - - -\n")],
    );
}

#[test]
fn spreadsheets_read_with_titles_labels_and_padding() {
    let row = "@,@,@,@,@,@,@,@,@";
    let templates = [
        format!("Monday's puzzle,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\nFrom page 12,,,,,,,,\n", rows(row)),
        format!(",,,,,,,,,,,\n{},,,,,,,,,,,\n", rows(&format!(",{row},,"))),
        format!("sep=;\n{}", rows(&row.replace(',', ";"))),
        format!("A,B,C,D,E,F,G,H,I\n{}", rows(row)),
        format!("0,1,2,3,4,5,6,7,8\n{}", rows(row)),
        format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", rows(row)),
        format!("Column1,Column2,Column3,Column4,Column5,Column6,Column7,Column8,Column9\n{}", rows(row)),
        format!(
            "\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\",\"V6\",\"V7\",\"V8\",\"V9\"\n{}",
            rows(&format!("\"%\",{row}"))
        ),
        format!(",1,2,3,4,5,6,7,8,9\n{}", rows(&format!("Row %,{row}"))),
        format!("\t1\t2\t3\t4\t5\t6\t7\t8\t9\n{}", rows(&format!("$,{row}").replace(',', "\t"))),
        banded("@,@,@,,@,@,@,,@,@,@", ",,,,,,,,,,\n"),
        rows(&row.replace('@', "\"@\"")),
        rows(&format!("\"{row}\"")),
        with_line(&rows(&format!("{row},")), 2, |line| line.replace('\n', "check this row\n")),
        with_line(&rows(row), 5, |line| format!("{line},,,,,,,,\n")),
    ];
    assert_reads(PUZZLE, &["", " ", "0", "."], &templates);
    assert_reads(HOLLOW, &[""], &[rows(row), rows(&row.replace(',', "\t")), rows(&format!("%,{row}"))]);
    let trimmed =
        fill(&rows(row), PUZZLE, "").lines().map(|it| it.trim_end_matches(',').to_owned() + "\n").collect::<String>();
    assert_all_read([trimmed.replace(',', "\t"), trimmed], &[PUZZLE]);
}

#[test]
fn numbers_may_be_spelt_as_programs_spell_them() {
    for cell in ["@.0", "@.", "0@", "@.00", "@.000000000000000000e+00", "+@", "\"@\"", "[@]"] {
        assert_reads(PUZZLE, &["0"], &[" ", ","].map(|between| rows(&[cell; 9].join(between))));
    }
    assert_reads(PUZZLE, &["0"], &[rows(&["@,0"; 9].join(";")), rows("@, @, @, @, @, @, @, @, @.")]);
    assert_reads(
        PUZZLE,
        &["-1", "NaN", "NA", "None", "null", "nil"],
        &[rows("@ @ @ @ @ @ @ @ @"), ["@"; 81].join(",")],
    );
    let wide = |symbol: char| if symbol == '\n' { symbol } else { char::from_u32(symbol as u32 + 0xFEE0).unwrap() };
    assert_all_read(
        [compact(PUZZLE).chars().map(wide).collect::<String>(), compact(PUZZLE).replace("...", "…")],
        &[PUZZLE],
    );
}

#[test]
fn lists_in_source_code_read() {
    let list = |open: &str, row: &str, between: &str, close: &str| format!("{open}{}{close}", [row; 9].join(between));
    let row = "@, @, @, @, @, @, @, @, @";
    let templates = [
        list("board = [", &format!("[{row}]"), ",\n         ", "]\nsolve(board, 0, 0)\n"),
        list("{\"id\": 7, \"grid\": [", &format!("[{row}]"), ",", "], \"size\": [9, 9]}"),
        list("[\n", &format!("  [\n    {}\n  ]", row.replace(' ', "\n    ")), ",\n", "\n]\n"),
        list(
            "int main() {\n  int grid[9][9] = {\n",
            &format!("    {{{row}}}"),
            ", // a row\n",
            "\n  };\n  return 0;\n}\n",
        ),
        list("int[][] grid = new int[][] {\n", &format!("new int[] {{{row}}}"), ",\n", "};"),
        list("[\n", &format!("[{row}]"), ",\n\n", "]"),
        list("let grid = vec![", &format!("vec![{row}]"), ",\n", "];"),
        list("array([", &format!("[{row}]"), ",\n       ", "], dtype=int8)"),
        list("[", "[@ @ @ @ @ @ @ @ @]", "\n ", "]"),
        list("'(", "(@ @ @ @ @ @ @ @ @)", "\n  ", ")"),
        list("A = [", "@ @ @ @ @ @ @ @ @", ";\n     ", "];"),
        list("A = [", "@ @ @ @ @ @ @ @ @", "; ", "];"),
        list("grid <- matrix(c(\n", row, ",\n", "), nrow = 9, byrow = TRUE)"),
        list("{\"cells\": [", row, ", ", "]}"),
        list("[\n  ", &row.replace(' ', "\n  "), ",\n  ", "\n]"),
        list("board:\n", &format!("  - [{row}]"), "\n", "\n"),
        list("", &format!("board.append([{row}])"), "\n", ""),
        list("", &format!("rows[i] = [{row}]"), "\n", ""),
        list("[", &format!("{{\"row\": [{row}]}}"), ", ", "]"),
        list("{\"b\": \"", row, ", ", "\"}"),
        list("start = [|", row, "\n |", "|];"),
        format!("{{\n{}}}", rows(&format!("  \"row%\": [{row}],"))),
    ];
    assert_reads(PUZZLE, &["0", "_", "null", "None"], &templates);
    assert_reads(HOLLOW, &["0", "null", "\"\"", "' '", "\".\""], &templates[..4]);
    let strings = [
        list("[", "\"@@@@@@@@@\"", ", ", "]"),
        list("String[] rows = {\n", "  \"@@@@@@@@@\"", ",\n", "\n};"),
        list("String grid = ", "\"@@@@@@@@@\"", " +\n    ", ";"),
        list("grid = \"\"\"", "@@@ @@@ @@@", "\n", "\"\"\"\n"),
        list("grid = parse(\"\"\"\n", "  @ @ @ | @ @ @ | @ @ @", "\n", "\n\"\"\")\n"),
        list("{\"puzzle\": \"", "@@@@@@@@@", "\\n", "\"}"),
        list("", "\"@@@@@@@@@\\n\"", "\n", ";"),
        list("[", "[[@,@,@],[@,@,@],[@,@,@]]", ",\n", "]"),
    ];
    assert_reads(PUZZLE, &["0", "."], &strings);
}

#[test]
fn tables_in_markup_read() {
    let (row, rule) = ("| @ | @ | @ | @ | @ | @ | @ | @ | @ |", "|---|---|---|---|---|---|---|---|---|\n");
    let templates = [
        format!("|   |   |   |   |   |   |   |   |   |\n{rule}{}", rows(row)),
        format!("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{rule}{}", rows(row)),
        format!("| |1|2|3|4|5|6|7|8|9|\n|:-:{rule}{}", rows(&format!("| **$** {row}"))),
        with_line(&rows(row), 1, |line| format!("{line}{rule}")),
        format!(
            "<html><body><h1>Puzzle 3</h1><table>{}</table>",
            rows(&format!("<tr>{}</tr>", "<td>@</td>".repeat(9)))
        ),
        format!("<TABLE>\n{}</TABLE>", rows(&format!("<TR>\n{}", "  <TD class=\"c3\"><b>@</b></TD>\n".repeat(9)))),
        format!(
            "<table>{}</table>",
            format!("<tr id='a'>{}", "<td><input size=\"2\" value=\"@\">".repeat(9)).repeat(9)
        ),
        format!(
            "\\begin{{tabular}}{{ccccccccc}}\n{}\\end{{tabular}}",
            banded(&(["@"; 9].join(" & ") + " \\\\"), "\\hline\n")
        ),
    ];
    assert_reads(PUZZLE, &["", " ", "0", "."], &templates);
    assert_reads(PUZZLE, &["&nbsp;"], &templates[4..6]);
    assert_reads(PUZZLE, &["0", "."], &[rows("  <row>@ @ @ @ @ @ @ @ @</row>"), rows("@@@@@@@@@<br>")]);
}

#[test]
fn text_around_a_grid_is_not_part_of_it() {
    let grid = rows("@ @ @ @ @ @ @ @ @");
    let above =
        ["9", "9 9", "1\n9 3 3", "2024-03-17", "17/03/2024", "Sudoku 12345678", "Seed: 123456789", "1 2 3 4 5 6 7 8 9"];
    let below = ["Time: 0.0649263", "2024-03-17", "1 2 3 4 5 6 7 8 9", "42", "See https://example.org/4711", "\u{1A}"];
    let mut templates: Vec<String> = above.iter().map(|text| format!("{text}\n{grid}")).collect();
    templates.extend(below.iter().map(|text| format!("{grid}{text}")));
    templates.extend([
        format!("On Monday you wrote:\n>\n{}>\n", banded("> > @ @ @ | @ @ @ | @ @ @", "> > ------+-------+------\n")),
        format!("Stuck here:\n```text\n{grid}```\nAny ideas?"),
        banded("@ @ @ @ @ @ @ @ @", "# next band\n"),
        with_line(&grid, 2, |line| format!("{line}\n")),
        rows("@ @ @ @ @ @ @ @ @  # row %"),
        rows("@ @ @ @ @ @ @ @ @  // row %"),
        rows("Row %: @ @ @ @ @ @ @ @ @"),
        rows("%. @@@@@@@@@"),
        rows("@, @, @, @, @, @, @, @, @;"),
        rows("r% @@@ @@@ @@@"),
        rows(" [%,]  @  @  @  @  @  @  @  @  @"),
        rows("\u{1B}[1;34m@\u{1B}[0m @ @ @ @ @ @ @ @"),
        with_line(&rows("| @ @ @ | @ @ @ | @ @ @ |"), 3, |line| line.replace('\n', "   Level: hard\n")),
    ]);
    assert_reads(PUZZLE, &["0", "."], &templates);
}

#[test]
fn a_line_may_have_anything_before_and_after() {
    let line = "@".repeat(81);
    let around = [
        "17 ~ 4.5",
        "Puzzle 3: ~ (hard)",
        "easy_~",
        "~#17 clues",
        "# ~",
        "#p=~",
        "https://example.org/nonet/#p=~",
        "https://example.org/solve?bd=~&theme=2",
        "<game data=\"~\"/>",
        "{\"puzzle\":\"~\",\"clues\":28}",
        "~ ED=7.1/1.2/1.2",
    ];
    assert_reads(PUZZLE, &["0", "."], &around.map(|text| text.replace('~', &line)));
    assert_reads(PUZZLE, &["0"], &[format!("Try {line}.")]);
    let cells = ["@"; 81].join(" ");
    let mut runs = vec![format!("Puzzle 1: {cells}"), format!("12. {cells} 4.5 hard"), ["@@@"; 27].join(" ")];
    runs.extend([" ", "/", "|", ",", ";"].map(|between| ["@@@@@@@@@"; 9].join(between)));
    runs.extend([frames()[0].replace('\n', " "), rows("@ @ @ @ @ @ @ @ @").replace('\n', "")]);
    assert_reads(PUZZLE, &["0", "."], &runs);
    assert_reads(PUZZLE, &[""], &[["@"; 81].join(",")]);
}

#[test]
fn a_line_may_hold_fewer_or_more_cells_than_a_row() {
    let wrapped = |width: usize, between: &str| ["@"; 81].chunks(width).map(|it| it.join(between) + "\n").collect();
    let templates: Vec<String> =
        [1, 3, 18, 27, 40, 72, 76, 80].iter().flat_map(|&width| ["", " ", ","].map(|it| wrapped(width, it))).collect();
    assert_reads(PUZZLE, &["0", "."], &templates);
}

#[test]
fn threes_are_read_box_by_box_where_rows_would_clash() {
    let index = |at: usize| at / 27 * 27 + at / 9 % 3 * 3 + at / 3 % 3 * 9 + at % 3;
    let by_boxes: String = (0..81).map(|at| &PUZZLE[index(at)..=index(at)]).collect();
    let text = fill(&"@ @ @\n@ @ @\n@ @ @\n\n".repeat(9), &by_boxes, "0");
    assert_all_read([&text], &[PUZZLE]);
    assert_eq!(remarks(&text), ["The cells come in threes, and were read box by box."]);
}

#[test]
fn boards_that_are_empty_full_or_clashing_read() {
    let ruled = format!("123456789{}", "0".repeat(72));
    for board in [&"0".repeat(81), SOLUTION, &"5".repeat(81), &ruled] {
        assert_reads(board, &["0", "."], &["@".repeat(81), ["@"; 81].join(" "), rows("@@@@@@@@@"), frames().remove(0)]);
    }
}

#[test]
fn utf_8_and_marked_utf_16_read() {
    let text = format!("\u{FEFF}Rätsel 7\r\n{}", spaced(PUZZLE).replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for file in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(givens(&file), Ok(vec![PUZZLE.to_owned()]), "{file:?}");
        assert_eq!(nonet::read(&file).unwrap().boards()[0].title(), Some("Rätsel 7"));
    }
}

#[test]
fn a_board_under_a_title_in_an_old_encoding_reads() {
    // Windows-1252, Windows-1251, Shift JIS and GBK.
    let titles: [&[u8]; 4] = [
        b"R\xE4tsel \x937\x94",
        b"\xD1\xF3\xE4\xEE\xEA\xF3 123456789",
        b"\x90\x94\x93\xC6 \x95\\1",
        b"\xCA\xFD\xB6\xC0",
    ];
    for title in titles {
        for board in [spaced(PUZZLE), compact(PUZZLE).replace('\n', "\r"), PUZZLE.to_owned()] {
            let file = [title, b"\r\n", board.as_bytes(), b"\0\0"].concat();
            assert_eq!(givens(&file), Ok(vec![PUZZLE.to_owned()]), "{file:?}");
        }
    }
}

#[test]
fn a_title_that_begins_like_a_files_signature_is_a_title() {
    assert_all_read(["BMW cup", "GIF round", "MZ 12", "%!puzzle"].map(|it| format!("{it}\n{PUZZLE}")), &[PUZZLE]);
}

#[test]
fn other_scripts_digits_read() {
    let scripts =
        ["٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹", "०१२३४५६७८९", "๐๑๒๓๔๕๖๗๘๙", "〇一二三四五六七八九", ".①②③④⑤⑥⑦⑧⑨", "𝟎𝟏𝟐𝟑𝟒𝟓𝟔𝟕𝟖𝟗"];
    for digits in scripts {
        let written = |text: &str| -> String {
            text.chars().map(|it| it.to_digit(10).map_or(it, |at| digits.chars().nth(at as usize).unwrap())).collect()
        };
        assert_all_read(
            [spaced(PUZZLE), spaced(PUZZLE).replace(' ', "، "), PUZZLE.into()].map(|it| written(&it)),
            &[PUZZLE],
        );
    }
    assert_eq!(nonet::read(format!("星期三\n{PUZZLE}").as_bytes()).unwrap().boards()[0].title(), Some("星期三"));
}

#[test]
fn a_board_reads_from_one_cell_of_a_table() {
    let rows = |between: &str| ["@@@@@@@@@"; 9].join(between);
    let boards = [rows(" "), rows("/"), rows("<br>"), ["@"; 81].join(" "), rows("")];
    let tables = [
        "| Try 4 | 28 / 81 | 100 % | `~` |".to_owned(),
        "| No. | Board | Rating |\n|---|---|---|\n| 7 | ~ | 4 |".to_owned(),
        "7,~,4,5".to_owned(),
        "7\t~\t4".to_owned(),
        "<table><tr><td>7</td><td>~</td></tr></table>".to_owned(),
        format!("7;~;{SOLUTION}"),
    ];
    let mut templates: Vec<String> =
        tables.iter().flat_map(|table| boards.iter().map(|it| table.replace('~', it))).collect();
    templates.push(format!("7,\"{}\",4", ["@"; 81].join(",")));
    templates.push(format!("name,board,level\nMonday,\"{}\",very hard", rows("\n")));
    assert_reads(PUZZLE, &["0", "."], &templates);
}

#[test]
fn a_cell_to_a_line_may_leave_its_empty_cells_blank() {
    let column = "@\n".repeat(81);
    assert_reads(PUZZLE, &[" ", "", "\"\""], &[format!("Monday\n{column}"), column.clone()]);
    assert_reads(PUZZLE, &[" "], &[format!("Monday\n\n{column}\n\n")]);
}

#[test]
fn plain_files_need_no_remark_and_guesses_get_one() {
    for text in
        [spaced(PUZZLE), compact(PUZZLE), fill(&rows("@,@,@,@,@,@,@,@,@"), HOLLOW, ""), fill(&frames()[0], HOLLOW, " ")]
    {
        assert_eq!(remarks(&text), [""; 0], "{text}");
    }
    let guesses = [
        (spaced(PUZZLE).replace('0', "-1"), "Each -1 was read as an empty cell."),
        (spaced(PUZZLE).replacen('0', "?", 1), "Both “?” and “0” were read as empty cells."),
        (spaced(SOLUTION).replacen('1', "l", 1), "The letter “l” was read as an empty cell."),
        (spaced(PUZZLE).replace('7', "(7)"), "were both read as givens."),
        (spaced(PUZZLE).replacen('0', "NaN", 1), "Both “0” and cells with no value"),
        (fill(&format!(",,,,,,,,\n{}", rows("@,@,@,@,@,@,@,@,@")), HOLLOW, ""), "Check its empty rows."),
        (format!("2024-03-17\n{}", spaced(PUZZLE)), "were taken as a heading, not as a row."),
        (with_line(&spaced(PUZZLE), 1, |_| "1 2 3 4 5 6 7 8 9\n".into()), "was read as cells, not labels."),
        (fill(&rows(",@,@,@,@,@,@,@,@,@,"), HOLLOW, ""), "may be shifted sideways."),
    ];
    for (text, remark) in guesses {
        assert!(remarks(&text).iter().any(|it| it.contains(remark)), "{text}\n{:?}", remarks(&text));
    }
}

#[test]
fn of_two_ways_to_take_a_spreadsheets_columns_the_one_with_a_single_solution_wins() {
    // Its last column is empty. Moved one column to the right, it has no clash and no solution.
    let puzzle = "162490030000600910987000650000041000070869040401537200000183520006054700800726090";
    for row in [",@,@,@,@,@,@,@,@,@", "@,@,@,@,@,@,@,@,@,"] {
        assert_eq!(givens(fill(&rows(row), puzzle, "")), Ok(vec![puzzle.to_owned()]));
    }
}
