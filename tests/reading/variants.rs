//! Variants, which `read` refuses by name.

use super::*;

/// The usual boxes, except that the first and the fourth have traded cells.
const JIGSAW: &str = "111222333111222333114222333144555666444555666444555666777888999777888999777888999";
const BOXES: &str = "111222333111222333111222333444555666444555666444555666777888999777888999777888999";

#[test]
fn a_rule_in_a_document_names_its_variant() {
    let rules = [
        (r#""killercage":[{"cells":["R1C1","R1C2"],"value":"7"}]"#, "This is a Killer Sudoku."),
        (r#""thermometer":[{"lines":[["R1C1","R1C2"]]}]"#, "Thermo"),
        (r#""diagonal-":true"#, "Diagonal"),
        (r#""antiKnight":"true""#, "Anti-Knight"),
        (r#""rules":{"arrows":[[1,2]],"diagonal":false}"#, "Arrow"),
        (r#""kind":["http://ipuz.org/sudoku/diagonalsudoku#1"]"#, "Diagonal"),
        (r#""ruleset":"Normal rules apply. Digits a knight's move apart differ.""#, "Anti-Knight"),
        (r#""odd":[{"cell":"R1C1"}]"#, "Odd/Even"),
        (r#""cages":[{"value":"title: Dawn"},{"value":"rules: Digits do not repeat on a diagonal."}]"#, "Diagonal"),
        (r#""cage":[{"cells":["R1C1"],"value":"antiknight: true"}]"#, "Anti-Knight"),
        (r#""ruleset":"Clues outside the grid count the skyscrapers in sight.""#, "Skyscraper"),
        (r#""type":"skyscraper""#, "Skyscraper"),
        (r#""boxes":false"#, "without boxes"),
        (r#""boxes":false,"cages":[{"cells":[[1,1],[1,2]],"value":3}]"#, "without boxes"),
        (r#""zones":[{"cells":[[2,2],[2,3],[2,4],[3,2],[3,3],[3,4],[4,2],[4,3],[4,4]]}]"#, "extra regions"),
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
        (f_puzzles("").replacen("{}", r#"{"region":4}"#, 1), "Region 1 has 8 cells"),
        (format!(r#"{{"regions":"{JIGSAW}","puzzle":"{PUZZLE}"}}"#), "Jigsaw"),
        (format!(r#"<sudoku type="killer"><grid>{PUZZLE}</grid></sudoku>"#), "Killer"),
        (coach(r#""gridSize":9,"givenConstraints":[{"type":"thermo"}]"#), "Thermo"),
        (coach(r#""gridSize":12"#), "12x12"),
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
        format!(r#""regions":{:?}"#, pairs.clone().collect::<Vec<_>>()),
        format!(r#""boxes":false,"zones":{:?}"#, pairs.collect::<Vec<_>>()),
        r##""cageborder":"dashed","cageColor":"#a0a","showCages":true,"arrowWidth":2,"boxes":true,"zones":[]"##
            .to_owned(),
        r#""rules":"No cages, arrows or diagonals. A Skyscraper narrows it down.""#.to_owned(),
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
        (format!("https://sudokupad.app/scf{PUZZLE}*w"), "Windoku"),
        (format!("https://sudokupad.app/scf?puzzleid=scf{PUZZLE}%2Ax&theme=dark"), "Diagonal"),
        ("https://puzz.link/p?sudoku/v:/9/9/n75g4".to_owned(), "variant with extra rules"),
        ("3x3:d:k:1280:1280:3841:".to_owned(), "Killer"),
        ("SumoCueV1=5+0=15+2".to_owned(), "Killer"),
        ("3x3x:b1zzz".to_owned(), "Diagonal"),
        ("https://example.org/solo.html#3x3k:zzzc".to_owned(), "Killer"),
        ("3x3k:zzzc,a_b,7a8".to_owned(), "Killer"),
        ("9j:b1zzz".to_owned(), "Jigsaw"),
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

#[test]
fn rules_in_words_that_name_no_variant_are_quoted() {
    let with_rules = |rules: &str| {
        [
            format!(r#","ruleset":"{rules}""#),
            format!(r#","cages":[{{"value":"rules: {rules}"}}]"#),
            format!(r#","metadata":{{"rules":"{rules}"}}"#),
        ]
        .map(|field| remarks(&f_puzzles(&field)))
    };
    for remarks in with_rules("Normal rules apply. Neighbours never add up to 10.") {
        assert!(
            matches!(&remarks[..], [it] if it.starts_with("The file's rules say “Neighbours never add up to 10”."))
        );
    }
    for classic in ["Normal sudoku rules apply. Enjoy!", "Put 1 to 9 once in each row, column and box."] {
        assert_eq!(with_rules(classic).concat(), [""; 0]);
    }
}

#[test]
fn rules_that_list_cells_in_a_way_that_is_not_read_refuse_their_grid() {
    let empty = compact(&"0".repeat(81));
    assert_all_refused([
        (format!("{}thermo r1c1 r1c2 r1c3", compact(PUZZLE)), "Thermo"),
        (format!("{empty}The first cage adds up to 11."), "Killer"),
        (empty + &"11 0 1 9\n15 2 3\n".repeat(9), "variant with extra rules"),
    ]);
}

#[test]
fn a_solvers_log_is_no_list_of_cages() {
    let logs = [
        "r1c1=1\nr1c2=6\nr1c3=2",
        "r1c1,r1c2<>5\nr2c2,r3c1<>8",
        "Skyscraper: 5 r1c1 r1c2",
        "r1c2 r1c3 = 26",
        "r1c1=1 r1c2=6\nr1c3=2 r1c4=4",
    ];
    assert_all_read(logs.map(|log| format!("{}\n{log}", compact(PUZZLE))), &[PUZZLE]);
}

#[test]
fn a_title_names_a_variant_only_where_the_givens_are_not_enough() {
    let titled = |givens: usize| format!("Windoku 12\n{:0<81}", &PUZZLE[..givens]);
    assert_all_refused([(titled(20), "seems to be a Windoku")]);
    assert!(remarks(&titled(63))[0].starts_with("Going by its title, this is a Windoku (Hyper Sudoku)."));
    assert_eq!(remarks(&titled(81)), [""; 0]);
}
