//! JSON and XML.

use super::*;

fn listed(board: &str) -> String {
    fill(&format!("[{}]", ["[@,@,@,@,@,@,@,@,@]"; 9].join(",")), board, "0")
}

#[test]
fn an_object_or_element_for_each_cell_reads() {
    let nine =
        |row: &str, cell: &str, between: &str| [row.replace('~', &[cell; 9].join(between)).as_str(); 9].join(between);
    let templates = [
        format!("[{}]", nine("~", r#"{"val": "@"}"#, ",\n")),
        format!(r#"{{"board": [{}]}}"#, nine("[~]", r#"{"solution": 4, "digit": "@"}"#, ",")),
        format!(r#"{{"rows": [{}]}}"#, nine(r#"{"cells": [~]}"#, r#"{"value": "@"}"#, ",")),
        format!("<board>{}</board>", nine("~", "<cell>@</cell>", "\n")),
        format!(
            "<?xml version=\"1.0\"?>\n<!-- a game -->\n<grid>{}</grid>",
            nine("<row>~</row>", "<c value='@'/>", "")
        ),
        format!("const saved = [{}];", nine("~", r#"{"cellValue": "@", "wrong": false}"#, ",")),
        format!(
            "[{}]",
            rows(&format!("{{{}}},", rows(r#""col%": "@","#).trim_end().trim_end_matches(',')))
                .trim_end()
                .trim_end_matches(',')
        ),
        format!("```json\n[{}]\n```", nine("[~]", r#"{"v": "@"}"#, ",")),
    ];
    assert_all_read(templates.iter().flat_map(|it| ["", "0", "."].map(|blank| fill(it, PUZZLE, blank))), &[PUZZLE]);
    assert_all_read([fill(&format!("<s>{}</s>", rows("<row n=\"%\">@@@@@@@@@</row>")), PUZZLE, ".")], &[PUZZLE]);
}

#[test]
fn cells_with_places_read_in_any_order_and_from_0_or_1() {
    let forms = [
        ("[~]", r#"{"row": R, "col": C, "value": D}"#, ","),
        ("[~]", r#"{"digit": "D", "x": "C", "y": "R"}"#, ","),
        (r#"{"cells": [~]}"#, r#"{"position": [R, C], "value": D, "fixed": true}"#, ","),
        (r#"{"clues": [~]}"#, "[R, C, D]", ","),
        ("{~}", r#""rRcC": D"#, ","),
        ("~", r#"{"r": R, "c": C, "v": D}"#, "\n"),
        ("<sudoku>~</sudoku>", r#"<cell column="C" row="R">D</cell>"#, "\n"),
        ("<sudoku>~</sudoku>", "<cell><row>R</row><col>C</col><value>D</value></cell>", ""),
    ];
    for ((whole, cell, between), base) in forms.into_iter().flat_map(|form| [(form, 0), (form, 1)]) {
        let cell = |(row, column, digit): (usize, usize, char)| {
            cell.replace('R', &(row + base).to_string())
                .replace('C', &(column + base).to_string())
                .replace('D', &digit.to_string())
        };
        let mut cells: Vec<String> = clues().map(cell).collect();
        cells.reverse();
        assert_all_read([whole.replace('~', &cells.join(between))], &[PUZZLE]);
    }
}

#[test]
fn a_flag_parts_givens_from_entries() {
    let cells = |between, form: &str| {
        begun(between, |at, digit| {
            let is_given = at > 0 && digit != '0';
            let form = form.replace('@', &digit.to_string()).replace('#', if at == 1 { "3,6" } else { "" });
            form.replace('+', &is_given.to_string()).replace('!', &(!is_given).to_string())
        })
    };
    let texts = [
        f_puzzles(r#","author":"“Me”","diagonal+":false,"killercage":[]"#),
        format!("[{}]", cells(",", r#"{"value":@,"fixed":+,"earmarks":[#]}"#)),
        format!("[{}]", cells(",", r##"{"notes":"#","isEditable":!,"number":"@"}"##)),
        format!("<game>{}</game>", cells("", r##"<cell given="+" candidates="#">@</cell>"##)),
    ];
    assert_all_begun(&texts, "36");
    assert_eq!(nonet::read(texts[0].as_bytes()).unwrap().boards()[0].title(), Some("Dawn"));
}

#[test]
fn the_grids_of_one_object_are_one_game_in_any_order() {
    let (puzzle, state) = (listed(PUZZLE), listed(&begun("", |_, digit| digit.into())));
    let flags = begun(",", |at, digit| (at > 0 && digit != '0').to_string());
    let notes = format!(r#""notes":[{}]"#, begun(",", |at, _| if at == 1 { "[3,6]" } else { "[]" }.into()));
    let games = [
        [format!(r#""initial":{puzzle}"#), format!(r#""board":{state}"#)],
        [format!(r#""grid":{puzzle}"#), format!(r#""entries":"{:0<81}""#, 1)],
        [format!(r#""values":{state}"#), format!(r#""fixed":[{flags}]"#)],
    ];
    for [one, other] in games {
        let answer = format!(r#""answer":"{SOLUTION}""#);
        assert_all_begun(
            &[format!("{{{one},{other},{notes},{answer}}}"), format!("{{{answer},{notes},{other},{one}}}")],
            "36",
        );
    }
    assert_all_read([format!(r#"{{"easy":{puzzle},"hard":"{OTHER}"}}"#)], &[PUZZLE, OTHER]);
}

#[test]
fn a_solution_is_never_the_puzzle() {
    let alone = [
        format!(r#"{{"puzzle":"4711","solution":{}}}"#, listed(SOLUTION)),
        format!("<game><answer>{SOLUTION}</answer></game>"),
        format!("title: Dawn\nsolution: {SOLUTION}"),
        format!("game = {{'solution': '{SOLUTION}'}}"),
    ];
    assert_all_refused(alone.map(|text| (text, "a solution, but no puzzle")));
    assert_all_read([format!(r#"{{"solution":"{OTHER_SOLUTION}","puzzle":"{PUZZLE}"}}"#)], &[PUZZLE]);
}

#[test]
fn cells_that_hold_their_answers_give_only_the_givens() {
    let forms = [r#"{"answer":@,"given":?}"#, r#"{"value":@,"visible":?}"#];
    let cell = |form: &str, at: usize| {
        form.replace('@', &SOLUTION[at..=at]).replace('?', &(&PUZZLE[at..=at] != "0").to_string())
    };
    assert_all_read(forms.map(|form| format!("[{}]", begun(",", |at, _| cell(form, at)))), &[PUZZLE]);
}

#[test]
fn objects_with_unknown_keys_are_not_an_empty_board() {
    assert_all_refused([(fill(&format!("[{}]", [r#"{"zahl":@}"#; 81].join(",")), PUZZLE, "0"), "No board")]);
}

#[test]
fn json_inside_a_string_reads() {
    assert_all_begun(&[serde_json::json!({ "save": f_puzzles("") }).to_string()], "36");
}

#[test]
fn a_bad_table_is_refused_by_its_line() {
    let cell = |(row, column, digit)| format!(r#"{{"row":{row},"col":{column},"value":{digit}}}"#);
    assert_all_refused([
        (format!("{{\n\"grid\":\n{}}}", listed(PUZZLE).replacen("5,0,", "5,", 1)), "Line 3 (“[[0,"),
        (listed(PUZZLE).replacen("5,0,", "5,", 1), "Row 2 has 8 cells"),
        (f_puzzles("")[..600].to_owned(), "This JSON is damaged or cut short here"),
        (listed(PUZZLE).replacen('5', "50", 1), "Row 2 has “50” in column 1"),
        (format!("[{}]", clues().chain([(0, 8, '3')]).map(cell).collect::<Vec<_>>().join(",")), "listed twice"),
        (fill(&format!("<b>{}</b>", "<c>@</c>".repeat(80)), &PUZZLE[1..], ""), "has 80 cells"),
    ]);
}

#[test]
fn ksudoku_goes_column_by_column() {
    let letter = |at: usize| char::from(b"_bcdefghij"[usize::from(PUZZLE.as_bytes()[at % 9 * 9 + at / 9] - b'0')]);
    let values: String = (0..81).map(letter).collect();
    let save = |kind| {
        format!(
            r#"<ksudoku><puzzle><graph order="9" specific-type="{kind}"/><values>{values}</values></puzzle></ksudoku>"#
        )
    };
    assert_all_read([save("Plain")], &[PUZZLE]);
    assert_all_refused([(save("XSudoku"), "Diagonal")]);
}

#[test]
fn xml_that_does_not_parse_is_named_with_its_line() {
    let cell = |(row, column, digit)| format!("<cell row='{row}' col='{column}'>{digit}</cell>\n");
    let xml = format!("<sudoku>\n{}</sudoku>", clues().map(cell).collect::<String>());
    assert_all_refused([
        (
            with_line(&xml, 4, |line| line.replace("</cell>", "</cel>")),
            "Line 4 (“</cel>”): This XML is damaged or cut short",
        ),
        (with_line(&xml, 4, |line| line.replacen('\'', "", 2)), "Line 4 (“<cell row=1"),
        (xml[..300].to_owned(), "This XML is damaged or cut short"),
        (xml.replace("</sudoku>", ""), "This XML is damaged or cut short"),
    ]);
    assert!(remarks(&format!("<sudoku><grid>{PUZZLE}</grid><ca"))[0].contains("XML is damaged or cut short"));
}

#[test]
fn json_that_was_edited_by_hand_reads() {
    assert_all_begun(&[f_puzzles(", // mine\n").replacen('{', "{ /* Dawn */", 1)], "36");
}
