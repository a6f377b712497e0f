//! Variants, which are refused by name.

use super::*;

/// The usual boxes, except that the first and the fourth have traded cells.
const JIGSAW: &str = "111222333111222333114222333144555666444555666444555666777888999777888999777888999";
const BOXES: &str = "111222333111222333111222333444555666444555666444555666777888999777888999777888999";

#[test]
fn a_rule_in_a_document_names_its_variant() {
    let rules = [
        (
            r#""killercage":[{"cells":["R1C1","R1C2"],"value":"7"}]"#,
            "This is a Killer Sudoku. Nonet plays classic 9x9 only.",
        ),
        (r#""thermometer":[{"lines":[["R1C1","R1C2"]]}]"#, "Thermo"),
        (r#""diagonal-":true"#, "Diagonal"),
        (r#""antiKnight":"true""#, "Anti-Knight"),
        (r#""rules":{"arrows":[[1,2]],"diagonal":false}"#, "Arrow"),
        (r#""kind":["http://ipuz.org/sudoku/diagonalsudoku#1"]"#, "Diagonal"),
        (r#""ruleset":"Normal rules apply. Digits a knight's move apart differ.""#, "Anti-Knight"),
        (r#""odd":[{"cell":"R1C1"}]"#, "Odd/Even"),
        (r#""entropicline":[{"lines":[["R1C1","R1C2"]]}]"#, "variant with extra rules"),
        (r#""lines":[{"wayPoints":[[0.5,0.5],[1.5,1.5]]}]"#, "variant with extra rules"),
    ];
    for (rule, name) in rules {
        let json = f_puzzles(&format!(",{rule}"));
        let link = format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&json));
        assert_all_refused([(json, name), (link, name)]);
    }
    let coach = |more: &str| coach_code(&format!(r#"{{"givenDigits":"{PUZZLE}",{more}}}"#));
    assert_all_refused([
        (f_puzzles("").replacen("{}", r#"{"region":4}"#, 1), "Jigsaw"),
        (format!(r#"{{"regions":"{JIGSAW}","puzzle":"{PUZZLE}"}}"#), "Jigsaw"),
        (format!(r#"<sudoku type="killer"><grid>{PUZZLE}</grid></sudoku>"#), "Killer"),
        (coach(r#""gridSize":9,"givenConstraints":[{"type":"thermo"}]"#), "Thermo"),
        (coach(r#""gridSize":6"#), "6x6"),
    ]);
}

#[test]
fn a_rule_that_is_off_or_usual_is_no_variant() {
    let pairs =
        (0..9).map(|block| (0..9).map(|at| [block / 3 * 3 + at / 3, block % 3 * 3 + at % 3]).collect::<Vec<_>>());
    let harmless = [
        r#""thermo":[],"diagonal":false,"cages":null,"type":"classic","difficulty":"killer""#.to_owned(),
        r#""cages":[{"value":"title: Dawn"}],"rules":"Normal rules, no diagonals.""#.to_owned(),
        format!(r#""regions":"{BOXES}""#),
        format!(r#""regions":{:?}"#, pairs.collect::<Vec<_>>()),
    ];
    assert_all_read(harmless.iter().map(|fields| format!(r#"{{"puzzle":"{PUZZLE}",{fields}}}"#)), &[PUZZLE]);
    let yaml = format!("rules:\n  diagonals: false\ncages: []\nregions: {BOXES}\nclues: {PUZZLE}\n");
    assert_all_read([yaml, format!("Killer: {PUZZLE}"), format!("The diagonal one\n{}", spaced(PUZZLE))], &[PUZZLE]);
}

#[test]
fn a_setting_in_yaml_or_code_names_its_variant() {
    let settings = [
        ("rules:\n  anti_knight: true", "Anti-Knight"),
        ("variant: Sudoku X", "Diagonal"),
        ("constraints:\n  - thermo", "Thermo"),
        ("cages:\n- sum: 7\n  cells: [r1c1, r1c2]", "Killer"),
        ("game = {'arrows': [(1, 2)]}", "Arrow"),
    ];
    assert_all_refused(settings.map(|(setting, name)| (format!("{setting}\nclues: {PUZZLE}\n"), name)));
}

#[test]
fn an_address_names_its_variant_or_size() {
    assert_all_refused([
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={PUZZLE}"), "Diagonal"),
        (format!("https://example.org/solve?bd={PUZZLE}&jigmap={JIGSAW}"), "Jigsaw"),
        (format!("https://sudokupad.app/scf{PUZZLE}w"), "Windoku"),
        ("3x3x:a1zzz".to_owned(), "Diagonal"),
        ("https://example.org/solo.html#3x3k:zzzc,aa_b,7a8".to_owned(), "Killer"),
        ("9j:a1zzz,b_c".to_owned(), "Jigsaw"),
        ("2x3:a1b2c3d4e5f6i".to_owned(), "6x6"),
        ("https://puzz.link/p?sudoku/4/4/1j2j3k".to_owned(), "4x4"),
    ]);
}

#[test]
fn a_map_of_regions_makes_a_jigsaw_before_or_after_its_puzzle() {
    let from = |first: u8| JIGSAW.bytes().map(|region| char::from(region - b'1' + first)).collect::<String>();
    for map in [from(b'0'), from(b'1'), from(b'A'), from(b'a')] {
        let grid = fill(&rows("@@@@@@@@@"), &map, "0");
        let texts = [
            compact(PUZZLE) + "\n" + &grid,
            grid + &compact(PUZZLE),
            format!("{PUZZLE} {map}"),
            format!("{map}\n{PUZZLE}"),
        ];
        assert_all_refused(texts.map(|text| (text, "Jigsaw")));
    }
}

#[test]
fn candidates_without_givens_are_a_pencil_mark_puzzle() {
    assert_all_refused([("12.4...8.".repeat(81), "Sukaku")]);
}

#[test]
fn the_classic_puzzles_beside_a_variant_open() {
    let text = format!(r#"[{{"grid":"{PUZZLE}"}},{{"grid":"{OTHER}","diagonal":true}},{{"cages":[[1,2]]}}]"#);
    assert_all_read([&text], &[PUZZLE]);
    assert!(matches!(&remarks(&text)[..], [one, other] if one.contains("Diagonal") && other.contains("Killer")));
}
