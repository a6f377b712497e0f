//! Files that hold no board, and what the player is told.

use super::*;

/// Templates whose first nine lines are the rows, each with a blank that suits it.
fn forms() -> Vec<(&'static str, &'static str)> {
    vec![
        ("@ @ @ @ @ @ @ @ @", "0"),
        ("@@@@@@@@@", "."),
        ("@@@@@@@@@", "x"),
        ("@@@|@@@|@@@", "."),
        ("@,@,@,@,@,@,@,@,@", "0"),
        ("@,@,@,@,@,@,@,@,@", ""),
        ("@\t@\t@\t@\t@\t@\t@\t@\t@", ""),
        ("[@, @, @, @, @, @, @, @, @],", "0"),
    ]
}

#[test]
fn a_refusal_names_the_line_quotes_it_and_gives_the_cause() {
    let text = format!("Tuesday\n{}", with_line(&spaced(PUZZLE), 3, |line| line[2..].to_owned()));
    assert_eq!(givens(text), Err("Line 4 (“8 7 0 1 0 0 0 0”): Row 3 has 8 cells; it needs 9.".to_owned()));
}

#[test]
fn line_numbers_have_no_thousands_separator() {
    let gap = "\n".repeat(1233);
    assert_all_refused([(format!("{gap}{}", &PUZZLE[1..]), "Line 1234 (“")]);
    let lettered = format!("{}\n", OTHER.replace('0', "e"));
    assert!(remarks(&format!("{PUZZLE}{gap}{lettered}"))[0].starts_with("Line 1234: "));
    assert!(remarks(&format!("{gap}{lettered}{lettered}"))[0].starts_with("Line 1234 and later: "));
}

#[test]
fn a_refusal_is_readable_when_debugged() {
    assert!(format!("{:?}", nonet::read(b"").unwrap_err()).contains("This file is empty."));
}

#[test]
fn a_missing_or_extra_row_is_refused_wherever_it_is() {
    for (row, blank) in forms() {
        for text in [rows(row), banded(row, "\n"), banded(row, "---+---\n"), rows(&format!("{row}\n"))] {
            let text = fill(&text, PUZZLE, blank);
            let numbers =
                || (1..).zip(text.lines()).filter(|(_, line)| line.contains(char::is_numeric)).map(|(at, _)| at);
            assert_all_refused(numbers().map(|at| (with_line(&text, at, |_| String::new()), "has 8 rows; it needs 9")));
            assert_all_refused(
                numbers().map(|at| (with_line(&text, at, |it| it.repeat(2)), "has 10 rows; it needs 9")),
            );
        }
    }
}

#[test]
fn a_short_or_long_row_is_refused_by_its_number() {
    for (row, blank) in forms() {
        let step = &row[row.find('@').unwrap()..][..row.split('@').nth(1).unwrap().len() + 1];
        let changed =
            |at, new: &str, board| fill(&with_line(&rows(row), at, |line| line.replacen(step, new, 1)), board, blank);
        assert_all_refused([
            (changed(1, "", &PUZZLE[1..]), "Row 1 has 8 cells; it needs 9"),
            (changed(9, "", &PUZZLE[1..]), "Row 9 has 8 cells; it needs 9"),
            (changed(1, &step.repeat(2), &format!("3{PUZZLE}")), "Row 1 has 10 cells; it needs 9"),
            (changed(5, &step.repeat(2), &format!("{PUZZLE}0")), "Row 5 has 10 cells; it needs 9"),
            (
                fill(&rows(&row.replacen(step, &step.repeat(2), 1)), &PUZZLE.repeat(2)[7..97], blank),
                "Row 1 has 10 cells",
            ),
            (fill(&rows(&row.replacen(step, "", 1)), &PUZZLE[..72], blank), "Row 1 has 8 cells"),
        ]);
    }
}

#[test]
fn a_short_row_is_not_made_up_for_by_a_long_one() {
    let uneven = |row: &str| {
        let short = with_line(&rows(row), 2, |line| line.replacen("@ ", "", 1));
        fill(&with_line(&short, 3, |line| line.replacen("@ ", "@ @ ", 1)), PUZZLE, "0")
    };
    let (plain, listed) = (uneven("@ @ @ @ @ @ @ @ @"), uneven("[@ @ @ @ @ @ @ @ @]"));
    let texts = [format!("[{plain}]"), plain.replace('\n', ";"), listed.replace('\n', ","), listed, plain];
    assert_all_refused(texts.map(|text| (text, "Row 2 has 8 cells; it needs 9")));
}

#[test]
fn a_stray_cell_is_refused_by_its_place() {
    let csv = spaced(PUZZLE).replace(' ', ",");
    let stray = |text: &str| with_line(&spaced(PUZZLE), 5, |line| line.replacen('8', text, 1));
    assert_all_refused([
        (stray("a"), "Row 5 has “a” in column 4"),
        (stray("10"), "Row 5 has “10” in column 4"),
        (stray("12"), "Row 5 has “12” in column 4"),
        (stray("5.5"), "Row 5 has “5.5” in column 4"),
        (stray("-31"), "Row 5 has “-31” in column 4"),
        (stray("eight"), "Row 5 has “eight” in column 4"),
        (stray("é"), "Row 5 has “é” in column 4"),
        (stray("$").replace(' ', ""), "Row 5 has “$” in column 4"),
        (stray("B").replace(' ', ",").replace('0', ""), "Row 5 has “B” in column 4"),
        (stray("O").replace([' ', '\n'], ""), "Row 5 has “O” in column 4"),
        (stray("O").replace('\n', " "), "Row 5 has “O” in column 4"),
        (csv.replace('0', "").replacen('2', "#REF!", 1), "Row 2 has “#REF!” in column 9"),
        (csv.replacen('0', "Infinity", 1), "Row 1 has “Infinity” in column 1"),
        (csv.replacen('0', "#DIV/0!", 1), "Row 1 has “#DIV/0!” in column 1"),
        (csv.replacen('5', "#N/A", 1).replace(',', "\t"), "Row 2 has “#N/A” in column 1"),
        (csv.replacen('5', "about 5", 1), "Row 2 has “about 5” in column 1"),
        (stray("y").replace('0', "x"), "Row 5 has “y” in column 4"),
    ]);
}

#[test]
fn one_slip_never_moves_other_cells_in_silence() {
    let mut texts: Vec<String> = forms().iter().map(|(row, blank)| fill(&rows(row), PUZZLE, blank)).collect();
    texts.extend([
        fill(&banded("% | @ @ @ | @ @ @ | @ @ @ |", "---+---\n"), PUZZLE, " "),
        fill(&banded("|@@@|@@@|@@@|", "|---|---|---|\n"), PUZZLE, "-"),
        fill(&["@"; 81].join(","), PUZZLE, ""),
        fill(&["@@@@@@@@@"; 9].join(" "), PUZZLE, "."),
        fill(&format!("[{}]", ["[@,@,@,@,@,@,@,@,@]"; 9].join(",")), PUZZLE, "0"),
        PUZZLE.to_owned(),
    ]);
    for text in &texts {
        let slips =
            |at| ["", "\n", " ", "55", "7 ", ",", "--", "ab"].map(|it| [&text[..at], it, &text[at + 1..]].concat());
        for slipped in (0..text.len()).flat_map(slips) {
            let Ok(boards) = givens(&slipped) else { continue };
            let changed = boards[0].chars().zip(PUZZLE.chars()).filter(|(read, meant)| read != meant).count();
            assert!(changed <= 1 || !remarks(&slipped).is_empty(), "{slipped}\n=> {boards:?}");
        }
    }
}

#[test]
fn padding_or_a_doubled_row_never_moves_a_spreadsheet_in_silence() {
    let without = |is_gone: fn(usize) -> bool| -> String {
        PUZZLE.char_indices().map(|(at, digit)| if is_gone(at) { '0' } else { digit }).collect()
    };
    let edges: [fn(usize) -> bool; 7] = [
        |_| false,
        |at| at % 9 == 0,
        |at| at % 9 == 8,
        |at| at < 9,
        |at| at >= 72,
        |at| at / 9 == 4,
        |at| !(9..72).contains(&at),
    ];
    for (board, delimiter) in edges.map(without).iter().flat_map(|board| [",", "\t", ";"].map(|it| (board, it))) {
        let row = ["@"; 9].join(delimiter);
        let plain = fill(&rows(&row), board, "");
        let mut texts: Vec<String> = (1..=9).map(|at| with_line(&plain, at, |line| line.repeat(2))).collect();
        for (left, right) in [(1, 0), (0, 1), (1, 1), (2, 0)] {
            texts.push(fill(&rows(&(delimiter.repeat(left) + &row + &delimiter.repeat(right))), board, ""));
        }
        for text in texts {
            let Ok(boards) = givens(&text) else { continue };
            assert!(boards == [board.as_str()] || !remarks(&text).is_empty(), "{text}\n=> {boards:?}");
        }
    }
}

#[test]
fn a_run_of_the_wrong_length_is_refused_by_its_length() {
    let spread = |text: &str, between: &str| text.chars().map(String::from).collect::<Vec<_>>().join(between);
    assert_all_refused([
        (PUZZLE[1..].to_owned(), "has 80 cells; it needs 81"),
        (PUZZLE[..40].to_owned(), "has 40 cells; it needs 81"),
        (PUZZLE[..20].to_owned(), "has 20 cells; it needs 81"),
        (format!("{PUZZLE}4"), "has 82 cells; it needs 81"),
        (format!("{PUZZLE}0").replace('0', "."), "has 82 cells; it needs 81"),
        (format!("{},{SOLUTION}", &PUZZLE[1..]), "has 80 cells; it needs 81"),
        (format!("https://example.org/#p={}", &PUZZLE[3..]), "has 78 cells; it needs 81"),
        (format!(":0000:x:{}:::", &PUZZLE[1..]), "has 80 cells; it needs 81"),
        (spread(&PUZZLE[1..], " "), "has 80 cells; it needs 81"),
        (format!("{{\"cells\": [{}]}}", spread(&PUZZLE[1..], ", ")), "has 80 cells; it needs 81"),
        (format!("9\n{}", spread(PUZZLE, "\n")), "has 82 cells; it needs 81"),
        (format!("{}\n{}\n{}", &PUZZLE[..27], &PUZZLE[27..54], &PUZZLE[55..]), "has 80 cells; it needs 81"),
    ]);
}

#[test]
fn boards_of_other_sizes_are_named() {
    let board = |side: usize, between: &str, cell: fn(usize) -> String| -> String {
        let shown = |at: usize| if at.is_multiple_of(3) { cell(at * 7 % side + 1) } else { ".".to_owned() };
        (0..side).map(|row| (0..side).map(|it| shown(row + it)).collect::<Vec<_>>().join(between) + "\n").collect()
    };
    let (decimal, hex) = (|value: usize| value.to_string(), |value: usize| format!("{:X}", value - 1));
    assert_all_refused([
        (board(16, " ", decimal), "16x16"),
        (board(16, ",", decimal).replace('.', ""), "16x16"),
        (board(16, "", hex), "16x16"),
        (board(16, "", hex).replace('\n', ""), "16x16"),
        (board(25, " ", decimal), "25x25"),
        (board(12, " ", decimal), "12x12"),
        (board(6, "", decimal), "6x6"),
        (format!("6\n{}", board(6, " ", decimal)), "6x6"),
        ("1,,,4\n,,,\n2,,,3\n,3,2,".to_owned(), "4x4"),
        (board(4, " ", decimal), "This is a Sudoku of size 4x4."),
        (board(4, ",", decimal).replace('.', ""), "4x4"),
        (board(6, ";", decimal).replace('.', ""), "6x6"),
        ("[[1,0,0,4],[0,0,1,0],[0,1,0,0],[4,0,0,1]]".to_owned(), "4x4"),
    ]);
}

#[test]
fn numbers_that_only_add_up_to_81_are_no_board() {
    let clues = PUZZLE.chars().enumerate().filter(|(_, digit)| *digit != '0').take(26);
    let triples: String = clues.map(|(at, digit)| format!("{} {} {digit}\n", at / 9 + 1, at % 9 + 1)).collect();
    let triples = triples + "1 9 3\n";
    let squeezed = spaced(PUZZLE).replace("0 ", "").replace('0', "");
    let labelled = "A,B,C,D,E,F,G,H\n".to_owned() + &fill(&rows("@,@,@,@,@,@,@,@"), &PUZZLE[..72], "");
    assert_all_refused([(labelled, "Row 1 has 8 cells")]);
    assert_all_refused([(triples, "do not fall into nine rows"), (squeezed, "do not line up as nine columns")]);
}

#[test]
fn other_kinds_of_file_are_named() {
    assert_all_refused([
        (&b""[..], "empty"),
        (b"\xEF\xBB\xBF \r\n\r\n", "empty"),
        (b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", "picture"),
        (b"\xFF\xD8\xFF\xE0\0\x10JFIF", "picture"),
        (b"PK\x03\x04\x14\0boards.txt", "archive"),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0", "Save the board as .xlsx"),
        (b"%PDF-1.7", "PDF"),
        (b"\x7FELF\x02\x01\x01\0\0\0\0\0\x03\0>", "not text"),
        (b"\nDear Sir or Madam", "Line 2 (“Dear Sir or Madam”): No board was found."),
        (b"https://example.org/play?id=4711", "This link has no board in it"),
    ]);
}

#[test]
fn text_that_is_not_in_utf_8_is_told_how_to_be_saved() {
    let unmarked = |bytes: fn(u16) -> [u8; 2]| spaced(PUZZLE).encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let middle_dots = |text: String| text.bytes().map(|byte| if byte == b'0' { 0xB7 } else { byte }).collect();
    assert_all_refused([
        (unmarked(u16::to_le_bytes), "UTF-16 without a byte-order mark. Save the board as plain text in UTF-8."),
        (unmarked(u16::to_be_bytes), "UTF-16 without a byte-order mark"),
        (middle_dots(spaced(PUZZLE)), "not in UTF-8"),
        (middle_dots(PUZZLE.to_owned()), "not in UTF-8"),
    ]);
}

#[test]
fn a_row_past_its_limit_is_named() {
    let csv = spaced(PUZZLE).replace(' ', ",");
    let padded = |line: &str| line.replace('\n', &format!("{}\n", ",".repeat(1000)));
    assert_all_refused([
        (padded(&csv), "Line 1 (“0,0,0,0,0,0,0,0,7,"),
        (padded(&csv), "The limit is 1,000 bytes for a row"),
        (with_line(&csv, 5, padded), "Line 5 (“2,7,0,8,0,0,0,4,0,"),
        (spaced(PUZZLE).replace(' ', &" ".repeat(200)), "1,000 bytes"),
        (fill(&["@"; 81].join(&" ".repeat(200)), PUZZLE, "0"), "8 KiB"),
    ]);
    assert!(remarks(&format!("{OTHER}\n{}", padded(&csv)))[0].contains("too long"));
}
